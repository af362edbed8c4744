#include "game/edit_list.h"

#include "base/lines.h"
#include "base/memory.h"
#include "game/meddle.h"
#include "level/tile.h"

#include <inttypes.h>
#include <stdlib.h>

static bool read_edit(struct span word, const struct grid *grid, struct timed_edit *edit)
{
    struct span tick, column, row;
    if (!span_cut(&word, ':', &tick) || !span_cut(&word, ',', &column))
        return false;
    bool has_tile = span_cut(&word, '=', &row);
    int64_t x, y;
    if ((has_tile && word.size != 1) || !span_to_integer(tick, 1, INT64_MAX, &edit->tick) ||
        !span_to_integer(column, 0, grid->width - 1, &x) ||
        !span_to_integer(row, 0, grid->height - 1, &y))
        return false;
    edit->cell = grid_cell(grid, (int)x, (int)y);
    edit->symbol = (char)(has_tile ? *word.start : '#');
    return tile_has(tile_kind_of(edit->symbol), TILE_IS_TERRAIN);
}

bool edit_list_read(struct edit_list *list, const char *text, const struct grid *grid,
                    struct error *error)
{
    *list = (struct edit_list){0};
    for (struct span rest = span_from_text(text ? text : ""), word; span_next_word(&rest, &word);) {
        struct timed_edit edit;
        if (!read_edit(word, grid, &edit)) {
            free(list->items);
            *list = (struct edit_list){0};
            return error_set(
                error,
                "--edit takes TICK:X,Y=TILE, not '%.*s': a tick from 1, a cell from 0,0 to "
                "%d,%d, and one of # . , ~",
                span_quoted_size(word), word.start, grid->width - 1, grid->height - 1);
        }
        list->items = memory_reserve(list->items, &list->capacity, list->count + 1, sizeof edit);
        size_t at = list->count++;
        for (; at > 0 && list->items[at - 1].tick > edit.tick; at--)
            list->items[at] = list->items[at - 1];
        list->items[at] = edit;
    }
    return true;
}

int64_t edit_list_last_tick(const struct edit_list *list)
{
    return list->count ? list->items[list->count - 1].tick : 0;
}

bool edit_list_is_due(const struct edit_list *list, const struct game *game)
{
    return list->made < list->count && list->items[list->made].tick == game->state.tick + 1;
}

bool edit_list_apply(struct edit_list *list, struct game *game, struct error *error)
{
    for (; edit_list_is_due(list, game); list->made++) {
        const struct timed_edit *edit = &list->items[list->made];
        struct point place = grid_point(game->grid, edit->cell);
        if (!game_set_tile(game, edit->cell, edit->symbol))
            return error_set(error,
                             "--edit cannot change %d,%d before tick %" PRId64
                             ": it holds a portal or a bale, or someone stands there",
                             place.x, place.y, edit->tick);
    }
    return true;
}
