/*
 * A row is: bucket, map, width, height, start x, start y, goal x, goal y, length. The oldest files
 * have no version line, width or height. Rows are read from the right, since a map's path may hold
 * blanks; the path itself is ignored, as it often names the wrong folder.
 */
#include "level/format/scenario.h"

#include "base/file.h"
#include "base/lines.h"
#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum column { WIDTH, HEIGHT, START_X, START_Y, GOAL_X, GOAL_Y, LENGTH, NUMBER_COLUMNS };
enum { SHORT_ROW = 7, FULL_ROW = 9 };

static const char *const column_names[] = {"width",   "height", "start x",
                                           "start y", "goal x", "goal y"};

/* Keeps the last words of a line, and returns how many it has in all. */
static int take_last_words(struct span line, struct span words[NUMBER_COLUMNS])
{
    int count = 0;
    for (struct span word; span_next_word(&line, &word); count++) {
        memmove(words, words + 1, (NUMBER_COLUMNS - 1) * sizeof word);
        words[NUMBER_COLUMNS - 1] = word;
    }
    return count;
}

/* `above` is the row before, or NULL. A file has one form, so a row cut short is not misread. */
static bool read_row(struct span line, const struct scenario_row *above, struct scenario_row *row,
                     struct error *error)
{
    struct span words[NUMBER_COLUMNS] = {};
    int count = take_last_words(line, words);
    bool full = above ? above->width > 0 : count != SHORT_ROW;
    if (full ? count < FULL_ROW : count != SHORT_ROW)
        return error_set(error,
                         "expected %d columns with tabs or spaces between them (bucket, map, "
                         "%sstart x, start y, goal x, goal y, length), but found %d",
                         full ? FULL_ROW : SHORT_ROW, full ? "width, height, " : "", count);

    int64_t numbers[LENGTH] = {};
    for (int i = full ? WIDTH : START_X; i < LENGTH; i++)
        if (!span_to_integer(words[i], i < START_X, INT32_MAX, &numbers[i]))
            return error_set(error, "the %s is '%.*s'; it must be a whole number from %d",
                             column_names[i], span_quoted_size(words[i]), words[i].start,
                             i < START_X);
    if (!span_to_real(words[LENGTH], &row->length) || row->length < 0)
        return error_set(error, "the length is '%.*s'; it must be a number such as 12.5",
                         span_quoted_size(words[LENGTH]), words[LENGTH].start);

    row->width = (int)numbers[WIDTH];
    row->height = (int)numbers[HEIGHT];
    row->from = (struct point){(int)numbers[START_X], (int)numbers[START_Y]};
    row->to = (struct point){(int)numbers[GOAL_X], (int)numbers[GOAL_Y]};
    if (row->length == 0 && (row->from.x != row->to.x || row->from.y != row->to.y))
        row->length = -1;
    return true;
}

static bool discard(struct scenario *scenario)
{
    free(scenario->rows);
    *scenario = (struct scenario){};
    return false;
}

bool scenario_read(struct scenario *scenario, const char *name, const char *bytes, size_t size,
                   struct error *error)
{
    *scenario = (struct scenario){};
    if (memchr(bytes, '\0', size))
        return error_set(error, "%s:1: this is binary or UTF-16; save it as UTF-8 text", name);

    size_t capacity = 0;
    struct lines lines = lines_start(bytes, size);
    for (struct span line, word; lines_next(&lines, &line);) {
        struct span rest = line = span_trim(line);
        /* Files joined end to end have several version lines. */
        if (!span_next_word(&rest, &word) || span_is(word, "version"))
            continue;
        struct scenario_row row = {.line = lines.number};
        struct error cause;
        if (!read_row(line, scenario->count ? &scenario->rows[scenario->count - 1] : nullptr, &row,
                      &cause)) {
            error_set(error, "%s:%d: %s", name, lines.number, cause.message);
            return discard(scenario);
        }
        scenario->rows = memory_reserve(scenario->rows, &capacity, scenario->count + 1, sizeof row);
        scenario->rows[scenario->count++] = row;
    }
    return scenario->count || error_set(error, "%s:1: the scenario has no rows", name);
}

bool scenario_open(struct scenario *scenario, const char *path, const struct grid *map,
                   struct error *error)
{
    *scenario = (struct scenario){};
    size_t size;
    char *bytes = file_read(path, FILE_LIMIT, &size, error);
    bool valid = bytes && scenario_read(scenario, file_label(path), bytes, size, error);
    free(bytes);
    for (size_t i = 0; i < scenario->count; i++) {
        const struct scenario_row *row = &scenario->rows[i];
        struct point end = grid_contains(map, row->from.x, row->from.y) ? row->to : row->from;
        if (!grid_contains(map, end.x, end.y)) {
            error_set(error, "%s:%d: %d,%d is outside the %dx%d map; is this the right map?",
                      file_label(path), row->line, end.x, end.y, map->width, map->height);
            return discard(scenario);
        }
    }
    return valid;
}

bool scenario_row_agrees(const struct scenario_row *row, int64_t cost)
{
    if (cost == COST_NO_ROUTE || row->length < 0)
        return cost == COST_NO_ROUTE && row->length < 0;
    return fabs(cost_in_steps(cost) - row->length) <= 0.01;
}
