#include "game/meddle.h"

#include "base/memory.h"
#include "game/board.h"
#include "game/fox.h"
#include "game/pack.h"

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

bool game_move_enemy(struct game *game, int enemy, int cell)
{
    if (!game->grid->costs[cell])
        return false;
    pack_place(game, &game->enemies[enemy], cell);
    return finish(game);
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
