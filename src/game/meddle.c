/* Changes from outside the rules, by hand or from a list, and a game in play turned back into a
 * level. */
#include "game/meddle.h"

#include "base/lines.h"
#include "base/memory.h"
#include "game/tick.h"

#include <inttypes.h>
#include <stdlib.h>

static bool finish(struct game *game)
{
    board_settle(game);
    game->plan_count = 0;
    game->meddled++;
    return true;
}

bool game_set_tile(struct game *game, int cell, char symbol)
{
    struct board *board = game->board;
    enum tile_kind kind = tile_kind_of(symbol);
    if (!tile_has(kind, TILE_IS_TERRAIN) ||
        tile_has(tile_kind_of(board->tiles[cell]), TILE_CARRIES | TILE_IS_PUSHED) ||
        (!tile_types[kind].cost && board->occupants[cell]))
        return false;
    if (board->tiles[cell] == symbol)
        return true;
    board_take(game, cell);
    size_t count = (size_t)++game->state.edit_count;
    board->edits = memory_reserve(board->edits, &board->edit_capacity, count, sizeof *board->edits);
    board->edits[count - 1] = (struct board_edit){cell, board->tiles[cell], symbol};
    board->tiles[cell] = symbol;
    board_touch(game, cell);
    return finish(game);
}

void game_swap_gates(struct game *game)
{
    game->state.gates_swapped = !game->state.gates_swapped;
    finish(game);
}

bool game_move_fox(struct game *game, int cell)
{
    if (!board_cost(game, cell, 0))
        return false;
    fox_place(game, cell);
    return finish(game);
}

bool game_suppose_fox(struct game *fork, int cell)
{
    struct fox fox = fork->state.fox;
    if (cell != fox.cell && !board_cost(fork, cell, 0))
        return false;
    fox_place(fork, cell);
    fox.previous = fox.previous == fox.cell ? cell : cell - fork->grid->offsets[fox.heading];
    fox.cell = cell;
    fork->state.fox = fox;
    return finish(fork);
}

bool game_move_enemy(struct game *game, int enemy, int cell)
{
    if (!game->grid->costs[cell])
        return false;
    enemies_place(game, &game->enemies[enemy], cell);
    return finish(game);
}

void game_reorder_enemies(struct game *game, const int *order)
{
    struct enemy *enemies = memory_copy(game->enemies, game->enemy_count, sizeof *enemies);
    struct territory *homes = memory_copy(game->territories, game->enemy_count, sizeof *homes);
    for (int i = 0; i < game->enemy_count; i++) {
        game->enemies[i] = enemies[order[i]];
        game->territories[i] = homes[order[i]];
    }
    free(enemies);
    free(homes);
}

void game_suppose(struct game *fork, struct supposition guess, int safe_ticks)
{
    fork->rules.enemy_pace = guess.enemy_pace;
    for (int i = 0; guess.all_are_hounds && i < fork->enemy_count; i++)
        if (!enemy_types[fork->enemies[i].kind].guards)
            fork->enemies[i].kind = TILE_HOUND;
    if (fork->state.safety_left <= safe_ticks)
        fork->state.safety_left = safe_ticks + 1; /* it runs down as a tick begins */
}

bool game_set_planner(struct game *game, struct planner_settings settings, struct error *error)
{
    if (!settings.moves)
        settings.moves = game->level->numbers[LEVEL_MOVES];
    struct planner *planner = planner_new(game->grid, settings, game->enemy_count, error);
    if (!planner)
        return false;
    planner_free(game->planner);
    game->planner = planner;
    game->options.planner = settings;
    return finish(game);
}

/*
 * A tile holds one thing only, so someone who stands on another, or on more than bare ground, is
 * put on the nearest floor that a square spiral finds. With none anywhere, only the fox is kept.
 */
static void put(struct level *level, struct point place, char symbol)
{
    int reach = level->width > level->height ? level->width : level->height;
    for (int ring = 0; ring < reach; ring++) {
        for (int y = place.y - ring; y <= place.y + ring; y++) {
            bool edge = y == place.y - ring || y == place.y + ring;
            for (int x = place.x - ring; x <= place.x + ring; x += edge ? 1 : 2 * ring) {
                if (level_tile(level, x, y) == '.') {
                    level->tiles[y * level->width + x] = symbol;
                    return;
                }
            }
        }
    }
    if (symbol == '@')
        level->tiles[place.y * level->width + place.x] = symbol;
}

/* A level cannot give the fox keys in hand, so the doors that they open are left out. */
static char exported_tile(const struct game *game, int cell)
{
    char symbol = game_tile(game, cell);
    if (tile_has(tile_kind_of(symbol), TILE_IS_LOCKED) && board_cost(game, cell, game->state.keys))
        return '.';
    return symbol;
}

struct level *game_export(const struct game *game)
{
    const struct grid *grid = game->grid;
    struct level *level = level_copy(game->level);
    level->numbers[LEVEL_MOVES] = game->options.planner.moves;
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            level->tiles[y * level->width + x] = exported_tile(game, grid_cell(grid, x, y));
    put(level, grid_point(grid, game->state.fox.cell), '@');
    for (int i = 0; i < game->enemy_count; i++)
        put(level, grid_point(grid, game->enemies[i].cell),
            tile_types[game->enemies[i].kind].first);
    return level;
}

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
    *list = (struct edit_list){};
    for (struct span rest = span_from_text(text ? text : ""), word; span_next_word(&rest, &word);) {
        struct timed_edit edit;
        if (!read_edit(word, grid, &edit)) {
            free(list->items);
            *list = (struct edit_list){};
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
