/* Asks for a table of estimates, reads it, and judges it against Dijkstra's true costs. */
#include "learner/estimate_table.h"

#include "base/memory.h"
#include "path/queue.h"

#include <math.h>
#include <stdlib.h>

enum { BYTES_FOR_A_CELL = 64, SPARE_BYTES = 4096 }; /* of an answer */

/* Above the dearest route, yet far from overflowing when `weighted` multiplies it. */
constexpr int64_t HIGHEST_ESTIMATE = INT64_C(1) << 43;

/* Enough for numbers printed to six figures, as C's %g and awk do, but never a step's worth. */
constexpr double RELATIVE_ROUNDING = 1e-5;
constexpr double MOST_ROUNDING = 0.01;

struct trial {
    const struct grid *grid;
    int moves;
    const double *estimates;
    int64_t *truth; /* by cell: the cost to the target */
};

/*
 * Dijkstra's algorithm, backward from the cells in the queue: it lowers each value until none is
 * more than a step's cost above a neighbour's.
 */
static void lower_to_consistent(const struct trial *trial, struct queue *queue, int64_t *values)
{
    for (int64_t value; (value = queue_lowest(queue)) != COST_NO_ROUTE;) {
        int cell = queue_pop(queue);
        struct grid_step steps[GRID_MAX_STEPS];
        int count = value == values[cell] ? grid_steps(trial->grid, trial->moves, cell, steps) : 0;
        for (const struct grid_step *back = steps; back < steps + count; back++) {
            int64_t through = value + (int64_t)back->length * trial->grid->costs[cell];
            if (through < values[back->cell]) {
                values[back->cell] = through;
                queue_push(queue, through, back->cell);
            }
        }
    }
}

static bool is_fault(const struct witness *claim)
{
    double rounding = fmin(RELATIVE_ROUNDING * fmax(1, claim->estimate), MOST_ROUNDING);
    return claim->estimate > claim->cost + claim->onward + rounding;
}

static void admit(const struct trial *trial, struct witness *kept, struct witness found)
{
    found.count = ++kept->count;
    if (kept->cell == GRID_NO_CELL || trial->truth[found.cell] < trial->truth[kept->cell])
        *kept = found;
}

static void judge_cell(const struct trial *trial, int cell, struct verdict *verdict)
{
    double estimate = trial->estimates[cell];
    struct witness claim = {cell, verdict->target, estimate,
                            .cost = cost_in_steps(trial->truth[cell])};
    if (is_fault(&claim))
        admit(trial, &verdict->overestimate, claim);

    struct grid_step steps[GRID_MAX_STEPS];
    int count = grid_steps(trial->grid, trial->moves, cell, steps);
    for (const struct grid_step *step = steps; step < steps + count; step++) {
        claim.next = step->cell;
        claim.cost = cost_in_steps((int64_t)step->length * trial->grid->costs[step->cell]);
        claim.onward = trial->estimates[step->cell];
        if (is_fault(&claim)) {
            admit(trial, &verdict->drop, claim);
            return;
        }
    }
}

static bool is_meaningful(double estimate)
{
    return isfinite(estimate) && estimate >= -RELATIVE_ROUNDING;
}

static int64_t to_cost(double estimate)
{
    double cost = estimate * (double)COST_STEP;
    return cost < 0 ? 0 : cost < (double)HIGHEST_ESTIMATE ? llround(cost) : HIGHEST_ESTIMATE;
}

/* Queues each cell that has a neighbour to lower. With exact estimates there is none. */
static void queue_rounded(const struct trial *trial, const int64_t *costs, struct queue *queue)
{
    const struct grid *grid = trial->grid;
    for (int cell = 0; cell < grid->cell_count; cell++) {
        struct grid_step steps[GRID_MAX_STEPS];
        int count =
            trial->truth[cell] == COST_NO_ROUTE ? 0 : grid_steps(grid, trial->moves, cell, steps);
        bool lowers = false;
        for (const struct grid_step *back = steps; back < steps + count; back++)
            lowers |= costs[cell] + (int64_t)back->length * grid->costs[cell] < costs[back->cell];
        if (lowers)
            queue_push(queue, costs[cell], cell);
    }
}

struct verdict judge_estimates(const struct grid *grid, int moves, int target,
                               const double *estimates, int64_t *costs)
{
    struct trial trial = {grid, moves, estimates,
                          memory_new(grid->cell_count, sizeof *trial.truth)};
    struct queue queue = {};
    for (int cell = 0; cell < grid->cell_count; cell++)
        trial.truth[cell] = COST_NO_ROUTE;
    if (grid->costs[target]) {
        trial.truth[target] = 0;
        queue_push(&queue, 0, target);
    }
    lower_to_consistent(&trial, &queue, trial.truth);

    struct verdict verdict = {.target = target};
    for (int cell = 0; cell < grid->cell_count; cell++) {
        bool meaningful = is_meaningful(estimates[cell]);
        costs[cell] = meaningful ? to_cost(estimates[cell]) : COST_NO_ROUTE;
        if (trial.truth[cell] == COST_NO_ROUTE)
            continue;
        verdict.judged++;
        if (!meaningful && verdict.meaningless == GRID_NO_CELL)
            verdict.meaningless = cell;
        judge_cell(&trial, cell, &verdict);
    }

    for (int cell = 0; verdict_is_admissible(&verdict) && cell < grid->cell_count; cell++)
        costs[cell] = costs[cell] < trial.truth[cell] ? costs[cell] : trial.truth[cell];
    if (verdict_is_consistent(&verdict)) {
        queue_rounded(&trial, costs, &queue);
        lower_to_consistent(&trial, &queue, costs);
    }
    queue_release(&queue);
    free(trial.truth);
    return verdict;
}

struct phrase verdict_tell(const struct verdict *verdict, const struct witness *witness,
                           const struct grid *grid, const char *mark)
{
    /* Enough figures to show that the two sides differ. */
    double excess = witness->estimate - witness->cost - witness->onward;
    int figures = witness->estimate < 1000 && excess > witness->estimate / 100 ? 4 : 9;
    struct point cell = grid_point(grid, witness->cell), next = grid_point(grid, witness->next);
    struct phrase words;
    if (witness == &verdict->overestimate)
        snprintf(words.text, sizeof words.text, "at %d,%d%s h is %.*g, but the true cost is %.*g",
                 cell.x, cell.y, mark, figures, witness->estimate, figures, witness->cost);
    else
        snprintf(words.text, sizeof words.text,
                 "h falls from %.*g at %d,%d%s to %.*g at %d,%d, but that step costs %.*g", figures,
                 witness->estimate, cell.x, cell.y, mark, figures, witness->onward, next.x, next.y,
                 figures, witness->cost);
    return words;
}

void estimate_table_ask(struct program *program, const struct grid *grid, int moves, int target)
{
    struct buffer question;
    struct printer printer = {buffer_open(&question), .grid = grid};
    printer_open(&printer, nullptr, '{');
    program_print_board(&printer, moves);
    printer_cell(&printer, "target", target);
    printer_open(&printer, "costs", '[');
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            printer_integer(&printer, nullptr, grid->costs[grid_cell(grid, x, y)]);
    printer_close(&printer);
    printer_close(&printer);
    buffer_close(&question);
    program_ask(program, question.bytes,
                SPARE_BYTES + (size_t)BYTES_FOR_A_CELL * grid->width * grid->height);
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
    return nullptr;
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
                                                     : nullptr;
    free(values);
    return *table ? PROGRAM_ANSWERED : PROGRAM_FAILED;
}
