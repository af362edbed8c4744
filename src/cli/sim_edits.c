/* --edit: changes to the map at set ticks, which give a planner something to repair. */
#include "cli/sim.h"

#include "game/meddle.h"

#include <inttypes.h>

struct edit {
    int64_t tick, x, y;
    char symbol;
};

static bool read_edit(struct span word, const struct grid *grid, struct edit *edit)
{
    struct span tick, x, y;
    if (!span_cut(&word, ':', &tick) || !span_cut(&word, ',', &x))
        return false;
    bool has_tile = span_cut(&word, '=', &y);
    if (has_tile && word.size != 1)
        return false;
    edit->symbol = (char)(has_tile ? *word.start : '#');
    return span_to_integer(tick, 1, INT64_MAX, &edit->tick) &&
           span_to_integer(x, 0, grid->width - 1, &edit->x) &&
           span_to_integer(y, 0, grid->height - 1, &edit->y) &&
           tile_has(tile_kind_of(edit->symbol), TILE_IS_TERRAIN);
}

bool sim_edits_check(const char *edits, const struct grid *grid)
{
    struct edit edit;
    for (struct span rest = span_from_text(edits), word; span_next_word(&rest, &word);)
        if (!read_edit(word, grid, &edit)) {
            report("--edit takes TICK:X,Y=TILE, not '%.*s': a tick from 1, a cell from 0,0 to "
                   "%d,%d, and one of # . , ~",
                   span_quoted_size(word), word.start, grid->width - 1, grid->height - 1);
            return false;
        }
    return true;
}

bool sim_edits_apply(const char *edits, struct game *game)
{
    struct edit edit;
    for (struct span rest = span_from_text(edits), word; span_next_word(&rest, &word);)
        if (read_edit(word, game->grid, &edit) && edit.tick == game->state.tick + 1 &&
            !game_set_tile(game, grid_cell(game->grid, (int)edit.x, (int)edit.y), edit.symbol)) {
            report("--edit cannot change %" PRId64 ",%" PRId64 " before tick %" PRId64
                   ": it holds a portal or a bale, or someone stands there",
                   edit.x, edit.y, edit.tick);
            return false;
        }
    return true;
}
