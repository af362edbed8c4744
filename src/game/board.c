/* What each cell holds and costs now, and how play changes that. */
#include "game/board.h"

#include "base/memory.h"
#include "game/snapshot.h"

#include <stdlib.h>
#include <string.h>

enum { WORD_BITS = 64 };

struct board *board_new(const struct level *level, const struct grid *grid)
{
    struct board *board = memory_new(1, sizeof *board);
    board->tiles = memory_new(grid->cell_count, sizeof *board->tiles);
    board->gone = memory_new(grid->cell_count, sizeof *board->gone);
    board->occupants = memory_new(grid->cell_count, sizeof *board->occupants);
    for (int y = 0; y < level->height; y++)
        memcpy(board->tiles + grid_cell(grid, 0, y), level->tiles + y * level->width, level->width);

    size_t bale_capacity = 0;
    for (int cell = 0; cell < grid->cell_count; cell++) {
        char symbol = board->tiles[cell];
        if (symbol == '.' || symbol == '#')
            continue;
        enum tile_kind kind = tile_kind_of(symbol);
        if (tile_has(kind, TILE_IS_TAKEN))
            int_list_add(&board->things, cell);
        if (tile_has(kind, TILE_IS_GATE))
            int_list_add(&board->gates, cell);
        if (tile_has(kind, TILE_IS_LOCKED))
            board->door_letters |= 1U << tile_variant(symbol);
        if (tile_has(kind, TILE_IS_PUSHED)) {
            board->bales = memory_reserve(board->bales, &bale_capacity,
                                          (size_t)board->bale_count + 1, sizeof *board->bales);
            board->bales[board->bale_count++] = (struct bale){cell, cell, '.'};
        }
        board->has_lever |= movement_swaps_gates(symbol);
    }
    board->taken_words = (int)board->things.count / WORD_BITS + 1;
    board->taken = memory_new(board->taken_words, sizeof *board->taken);
    return board;
}

void board_free(struct board *board)
{
    free(board->tiles);
    free(board->gone);
    free(board->occupants);
    free(board->things.items);
    free(board->taken);
    free(board->gates.items);
    free(board->bales);
    free(board->edits);
    free(board->stale.items);
    free(board);
}

char game_tile(const struct game *game, int cell)
{
    const struct board *board = game->board;
    char symbol = board_symbol(board, cell);
    if (tile_has(tile_kind_of(symbol), TILE_IS_GATE)) {
        bool open = board->occupants[cell] || movement_cost(symbol, game->state.gates_swapped, 0);
        return tile_types[open ? TILE_GATE_OPEN : TILE_GATE_SHUT].first;
    }
    return tile_has(tile_kind_of(symbol), TILE_IS_START) ? '.' : symbol;
}

bool game_is_occupied(const struct game *game, int cell)
{
    return game->board->occupants[cell];
}

int game_barricade_at(const struct game *game, int cell)
{
    for (int i = 0; i < game->state.standing_count; i++)
        if (game->state.standing[i].cell == cell)
            return game->state.standing[i].ticks_left;
    return 0;
}

/* Nothing ever shuts under anyone: a gate or a barricade waits until its cell is vacated. */
static int enemy_cost(const struct game *game, int cell)
{
    int cost = board_cost(game, cell, 0);
    if (game->board->occupants[cell])
        return cost ? cost : 1;
    return game_barricade_at(game, cell) ? GRID_BLOCKED : cost;
}

static int compare_cells(const void *first, const void *second)
{
    return *(const int *)first - *(const int *)second;
}

static bool is_gem_left(const struct board *board, int thing)
{
    int cell = board->things.items[thing];
    return !board->gone[cell] && board->tiles[cell] == '*';
}

void board_seek_first_gem(struct game *game)
{
    int *thing = &game->state.first_gem;
    while (*thing < (int)game->board->things.count && !is_gem_left(game->board, *thing))
        ++*thing;
}

void board_take(struct game *game, int cell)
{
    struct board *board = game->board;
    struct game_state *state = &game->state;
    if (board->gone[cell] || !tile_has(tile_kind_of(board->tiles[cell]), TILE_IS_TAKEN))
        return;
    const int *found =
        bsearch(&cell, board->things.items, board->things.count, sizeof cell, compare_cells);
    int thing = (int)(found - board->things.items);
    board->taken[thing / WORD_BITS] |= UINT64_C(1) << thing % WORD_BITS;
    board->gone[cell] = true;
    state->taken_hash ^= game_hash_cell(game, cell);
    state->gems_left -= board->tiles[cell] == '*';
    board_seek_first_gem(game);
    board_touch(game, cell);
}

void board_restore_taken(struct game *game, const void *taken)
{
    struct board *board = game->board;
    for (int index = 0; index < board->taken_words; index++) {
        uint64_t word;
        memcpy(&word, (const char *)taken + index * sizeof word, sizeof word);
        for (uint64_t differing = word ^ board->taken[index]; differing;
             differing &= differing - 1) {
            int cell = board->things.items[index * WORD_BITS + __builtin_ctzll(differing)];
            board->gone[cell] = !board->gone[cell];
            if (board->tiles[cell] != '*')
                board_touch(game, cell);
        }
        board->taken[index] = word;
    }
}

bool board_takes_bale(const struct game *game, int cell)
{
    return game_tile(game, cell) == '.' && !game->board->occupants[cell] &&
           !game_barricade_at(game, cell);
}

static void lift_bale(struct game *game, struct bale *bale)
{
    game->board->tiles[bale->cell] = bale->under;
    board_touch(game, bale->cell);
    bale->cell = GRID_NO_CELL;
}

void board_lift_bales(struct game *game)
{
    for (int i = 0; i < game->board->bale_count; i++)
        lift_bale(game, &game->board->bales[i]);
}

void board_put_bale(struct game *game, struct bale *bale, int cell)
{
    bale->cell = cell;
    bale->under = game->board->tiles[cell];
    game->board->tiles[cell] = tile_types[TILE_BALE].first;
    board_touch(game, cell);
}

void board_push(struct game *game, int from, int to)
{
    struct bale *bale = game->board->bales;
    while (bale->cell != from)
        bale++;
    lift_bale(game, bale);
    board_put_bale(game, bale, to);
    game->state.bale_hash ^= game_hash_cell(game, from) ^ game_hash_cell(game, to);
    game_announce(game, GAME_EVENT_PUSHED, to);
}

void board_swap_gates(struct game *game, int cell)
{
    game->state.gates_swapped = !game->state.gates_swapped;
    game_announce(game, GAME_EVENT_GATES, cell);
}

/* Most cells cost the same with or without anyone on them, and need no second look. */
static void touch_if_it_can_shut(struct game *game, int cell)
{
    if (game->board->tiles[cell] != '.' || game->state.standing_count)
        board_touch(game, cell);
}

void board_move(struct game *game, int from, int to)
{
    if (from != GRID_NO_CELL) {
        game->board->occupants[from]--;
        touch_if_it_can_shut(game, from);
    }
    if (to != GRID_NO_CELL) {
        game->board->occupants[to]++;
        touch_if_it_can_shut(game, to);
    }
}

static uint64_t hash_cost(int cell, int cost)
{
    return random_mix((uint64_t)cell * (GRID_MAX_COST + 1) + (uint64_t)cost);
}

static void refresh(struct game *game, int cell)
{
    int before = game->grid->costs[cell], after = enemy_cost(game, cell);
    if (before == after)
        return;
    game->board->grid_hash ^= hash_cost(cell, before) ^ hash_cost(cell, after);
    grid_set_cost(game->grid, cell, after);
    game->work += 4;
    game_announce(game, GAME_EVENT_MAP_CHANGED, cell);
}

void board_settle(struct game *game)
{
    struct board *board = game->board;
    if (board->grid_gates_swapped != game->state.gates_swapped) {
        board->grid_gates_swapped = game->state.gates_swapped;
        for (size_t gate = 0; gate < board->gates.count; gate++)
            refresh(game, board->gates.items[gate]);
    }
    for (size_t i = 0; i < board->stale.count; i++)
        refresh(game, board->stale.items[i]);
    board->stale.count = 0;
}
