#include "learner/estimate_table.h"

#include "base/memory.h"
#include "base/text.h"
#include "learner/question.h"

#include <math.h>

enum { BYTES_FOR_A_CELL = 64, SPARE_BYTES = 4096 };

void estimate_table_ask(struct program *program, const struct grid *grid, int moves, int target)
{
    struct buffer question;
    question_write_target(buffer_open(&question), grid, moves, target);
    buffer_close(&question);
    program_ask(program, (struct span){question.bytes, question.size},
                SPARE_BYTES + (size_t)BYTES_FOR_A_CELL * grid->width * grid->height);
    free(question.bytes);
}

/* A wall may well be given no number: Python then writes Infinity or NaN, and JavaScript null. */
static bool read_number(struct span item, double *value)
{
    char *end;
    if (span_is(item, "null")) {
        *value = NAN;
        return true;
    }
    *value = strtod(item.start, &end); /* the array's ']' stops it at the latest */
    return item.size && end == item.start + item.size;
}

/* Fills in `values`, by cell. False once the answer has been rejected. */
static bool read_array(struct program *program, const struct grid *grid, struct span line,
                       double *values)
{
    int count = 0, wanted = grid->width * grid->height;
    if (line.size < 2 || *line.start != '[' || line.start[line.size - 1] != ']') {
        program_reject(program,
                       "It must answer a JSON array of %d numbers on one line" PROGRAM_DEBUG_HINT,
                       wanted);
        return false;
    }
    struct span rest = span_trim((struct span){line.start + 1, line.size - 2}), item;
    for (bool more = rest.size > 0; more; count++) {
        more = span_cut(&rest, ',', &item);
        item = span_trim(item);
        double value;
        if (!read_number(item, &value)) {
            program_reject(program, "Item %d is not a number%s", count + 1,
                           *item.start == '[' ? ": give one flat array, not one for each row" : "");
            return false;
        }
        if (count < wanted)
            values[grid_cell(grid, count % grid->width, count / grid->width)] = value;
    }
    if (count != wanted)
        program_reject(program, "The array's length is %d, and a map of %d x %d needs %d", count,
                       grid->width, grid->height, wanted);
    return count == wanted;
}

/* NULL once the answer has been rejected. */
static struct estimate_table *judge(struct program *program, const struct grid *grid, int moves,
                                    int target, const double *values)
{
    struct estimate_table *table =
        memory_new(1, sizeof *table + grid->cell_count * sizeof *table->costs);
    table->verdict = judge_estimates(grid, moves, target, values, table->costs);
    int cell = table->verdict.meaningless;
    if (cell == GRID_NO_CELL)
        return table;
    struct point place = grid_point(grid, cell);
    program_reject(program, "Its estimate at %d,%d is %s, but that cell has a route to the target",
                   place.x, place.y, values[cell] < 0 ? "negative" : "not a finite number");
    free(table);
    return NULL;
}

enum program_news estimate_table_listen(struct program *program, const struct grid *grid, int moves,
                                        int target, int64_t patience, struct estimate_table **table)
{
    struct span line;
    enum program_news news = program_listen(program, patience, &line);
    if (news != PROGRAM_ANSWERED)
        return news;
    double *values = memory_new(grid->cell_count, sizeof *values);
    *table = read_array(program, grid, line, values) ? judge(program, grid, moves, target, values)
                                                     : NULL;
    free(values);
    return *table ? PROGRAM_ANSWERED : PROGRAM_FAILED;
}
