/*
 * The work goes over the map in passes, so that no slow cell holds up a quick one: small searches,
 * then large ones, and then whether each puzzle is sound. A later report replaces an earlier one.
 */
#include "ui/editor/what_if.h"

#include "base/memory.h"
#include "ui/editor/study.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_STATES = 2000 };

enum pass { PASS_SMALL, PASS_LARGE, PASS_SOUND, PASS_COUNT };

struct request {
    struct document *document;
    struct brush brush;
};

struct report {
    int cell;
    struct outcome outcome;
};

/* The text with one cell edited, read afresh. NULL if the edit changes nothing. */
static struct level_file *try_edit(struct document *document, struct brush brush,
                                   struct point place)
{
    const struct level *map = document->map;
    if (level_at(map, place) == glyph_symbol(brush.typed)) {
        bool on_edge =
            !place.x || !place.y || place.x == map->width - 1 || place.y == map->height - 1;
        if (brush.typed == '@' || (on_edge && level_at(map, place) == '#'))
            return nullptr;
        brush.typed = '.';
    }
    uint64_t revision = document->revision;
    paint_line(document, brush, place, place);
    struct level_file *file =
        document->revision == revision ? nullptr : document_read(document, LEVEL_NEED_PLAYABLE);
    document_roll_back(document);
    return file;
}

/* Returns the pass that the cell needs next. */
static enum pass judge(const struct level_file *file, enum pass pass, struct outcome *outcome)
{
    if (pass == PASS_SOUND) {
        outcome->is_sound = study_is_sound(file->level);
        return PASS_COUNT;
    }
    struct puzzle_answer answer = {.verdict = PUZZLE_NO_WIN};
    if (!file->findings.errors)
        answer = puzzle_solve_level(file->level,
                                    pass == PASS_SMALL ? FIRST_STATES : PUZZLE_QUICK_STATES);
    free(answer.commands);
    if (answer.verdict == PUZZLE_TOO_BIG && pass == PASS_SMALL)
        return PASS_LARGE;
    *outcome = (struct outcome){true, .moves = answer.verdict == PUZZLE_TOO_BIG ? PUZZLE_UNKNOWN
                                                                                : answer.moves};
    return answer.verdict == PUZZLE_WINNABLE && answer.ways == 1 ? PASS_SOUND : PASS_COUNT;
}

/* The fewest moves of the puzzle as it stands, if it is sound; or 0. */
static int moves_if_sound(const struct document *document)
{
    struct level_file *file = document_read(document, LEVEL_NEED_PLAYABLE);
    struct outcome outcome = {};
    for (enum pass pass = PASS_LARGE; pass < PASS_COUNT;)
        pass = judge(file, pass, &outcome);
    level_file_free(file);
    return outcome.is_sound ? outcome.moves : 0;
}

/* The document is the child's own copy. An edit is one of the tiles in one of the cells. */
static void try_each_cell(const void *context, FILE *answer)
{
    const struct request *request = context;
    struct document *document = request->document;
    struct brush brush = request->brush;
    bool any_tile = !brush.typed;
    int cells = (int)level_area(document->map);
    int edits = any_tile ? cells * (int)strlen(WHAT_IF_TILES) : cells;
    struct outcome *outcomes = memory_new(edits, sizeof *outcomes);
    enum pass *needs = memory_new(edits, sizeof *needs);
    document_commit(document, (struct point){0, 0}); /* a shape that is being stretched stays */
    int moves_had = any_tile ? moves_if_sound(document) : 0;
    for (enum pass pass = PASS_SMALL; pass < PASS_COUNT; pass++)
        for (int edit = 0; edit < edits && !ferror(answer); edit++) {
            int cell = edit % cells;
            struct point place = level_place(document->map, cell);
            if (any_tile)
                brush.typed = (glyph)WHAT_IF_TILES[edit / cells];
            /* Among all the tiles, floor does the erasing. */
            if (needs[edit] != pass ||
                (any_tile && level_at(document->map, place) == glyph_symbol(brush.typed)))
                continue;
            struct level_file *file = try_edit(document, brush, place);
            if (!file)
                continue;
            needs[edit] = judge(file, pass, &outcomes[edit]);
            if (moves_had && outcomes[edit].moves == moves_had)
                needs[edit] = PASS_COUNT;
            outcomes[edit].tile = glyph_symbol(brush.typed);
            level_file_free(file);
            fwrite(&(struct report){cell, outcomes[edit]}, sizeof(struct report), 1, answer);
            fflush(answer);
        }
    free(needs);
    free(outcomes);
}

void what_if_update(struct what_if *what_if, struct document *document, struct brush brush)
{
    if (what_if->tries_any_tile)
        brush.typed = 0;
    if (what_if->is_wanted && what_if->outcomes && what_if->revision == document->revision &&
        what_if->brush.typed == brush.typed && what_if->brush.mirror == brush.mirror)
        return;
    what_if_clear(what_if);
    if (!what_if->is_wanted)
        return;
    what_if->outcomes = memory_new(level_area(document->map), sizeof *what_if->outcomes);
    what_if->revision = document->revision;
    what_if->brush = brush;
    task_start(&what_if->task, try_each_cell, &(struct request){document, brush});
}

void what_if_collect(struct what_if *what_if)
{
    task_collect(&what_if->task);
    struct report report;
    for (; what_if->taken + sizeof report <= what_if->task.size; what_if->taken += sizeof report) {
        memcpy(&report, what_if->task.answer + what_if->taken, sizeof report);
        struct outcome *kept = &what_if->outcomes[report.cell];
        if (what_if->brush.typed || (report.outcome.is_sound && report.outcome.moves > kept->moves))
            *kept = report.outcome;
    }
}

void what_if_clear(struct what_if *what_if)
{
    task_stop(&what_if->task);
    free(what_if->outcomes);
    *what_if = (struct what_if){.is_wanted = what_if->is_wanted,
                                .tries_any_tile = what_if->tries_any_tile};
}
