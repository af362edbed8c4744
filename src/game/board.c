#include "game/board.h"

#include "base/memory.h"
#include "base/random.h"

#include <stdlib.h>
#include <string.h>

enum { WORD_BITS = 64 };

static bool is_thing(enum tile_kind kind)
{
    return kind == TILE_GEM || kind == TILE_KEY || kind == TILE_HORN || kind == TILE_DOOR;
}

static bool is_gate(enum tile_kind kind)
{
    return kind == TILE_GATE_SHUT || kind == TILE_GATE_OPEN;
}

static int *append_cell(int *cells, int *count, size_t *capacity, int cell)
{
    cells = memory_reserve(cells, capacity, (size_t)*count + 1, sizeof *cells);
    cells[(*count)++] = cell;
    return cells;
}

struct board *board_new(const struct level *level, const struct grid *grid)
{
    struct board *board = memory_new(1, sizeof *board);
    board->tiles = memory_new(grid->cell_count, sizeof *board->tiles);
    board->gone = memory_new(grid->cell_count, sizeof *board->gone);
    board->occupants = memory_new(grid->cell_count, sizeof *board->occupants);
    for (int y = 0; y < level->height; y++)
        memcpy(board->tiles + grid_cell(grid, 0, y), level->tiles + y * level->width, level->width);

    size_t thing_capacity = 0, gate_capacity = 0;
    for (int cell = 0; cell < grid->cell_count; cell++) {
        char symbol = board->tiles[cell];
        if (symbol == '.' || symbol == '#')
            continue;
        enum tile_kind kind = tile_kind_of(symbol);
        if (is_thing(kind))
            board->things = append_cell(board->things, &board->thing_count, &thing_capacity, cell);
        if (is_gate(kind))
            board->gates = append_cell(board->gates, &board->gate_count, &gate_capacity, cell);
        if (kind == TILE_DOOR)
            board->door_letters |= 1U << tile_variant(symbol);
        board->has_lever |= kind == TILE_LEVER;
    }
    board->taken_words = board->thing_count / WORD_BITS + 1;
    board->taken = memory_new(board->taken_words, sizeof *board->taken);
    return board;
}

void board_free(struct board *board)
{
    free(board->tiles);
    free(board->gone);
    free(board->occupants);
    free(board->things);
    free(board->taken);
    free(board->gates);
    free(board->edits);
    free(board->stale);
    free(board);
}

/* What stands at a cell, whoever stands there too. */
static enum tile_kind kind_at(const struct board *board, int cell, bool gates_swapped)
{
    enum tile_kind kind = tile_kind_of(board->tiles[cell]);
    if (is_gate(kind))
        return (kind == TILE_GATE_OPEN) != gates_swapped ? TILE_GATE_OPEN : TILE_GATE_SHUT;
    return is_thing(kind) && board->gone[cell] ? TILE_FLOOR : kind;
}

char game_tile(const struct game *game, int cell)
{
    enum tile_kind kind = kind_at(game->board, cell, game->state.gates_swapped);
    if (kind == TILE_FLOOR || kind == TILE_PLAYER || tile_is_enemy(kind))
        return '.';
    if (is_gate(kind))
        return tile_types[game->board->occupants[cell] ? TILE_GATE_OPEN : kind].first;
    return game->board->tiles[cell];
}

int game_barricade_at(const struct game *game, int cell)
{
    for (int i = 0; i < game->state.standing_count; i++)
        if (game->state.standing[i].cell == cell)
            return game->state.standing[i].ticks_left;
    return 0;
}

int board_ground_cost(const struct game *game, int cell, bool gates_swapped)
{
    return tile_types[kind_at(game->board, cell, gates_swapped)].cost;
}

int board_fox_cost(const struct game *game, int cell, bool gates_swapped, unsigned keys)
{
    enum tile_kind kind = kind_at(game->board, cell, gates_swapped);
    if (kind == TILE_DOOR)
        return (int)(keys >> tile_variant(game->board->tiles[cell]) & 1);
    return tile_types[kind].cost;
}

/* Nothing ever shuts under anyone: a gate or a barricade waits until its cell is vacated. */
static int enemy_cost(const struct game *game, int cell)
{
    int cost = board_ground_cost(game, cell, game->state.gates_swapped);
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
    int cell = board->things[thing];
    return !board->gone[cell] && board->tiles[cell] == '*';
}

void board_seek_first_gem(struct game *game)
{
    int *thing = &game->state.first_gem;
    while (*thing < game->board->thing_count && !is_gem_left(game->board, *thing))
        ++*thing;
}

void board_take(struct game *game, int cell)
{
    struct board *board = game->board;
    struct game_state *state = &game->state;
    if (board->gone[cell] || !is_thing(tile_kind_of(board->tiles[cell])))
        return;
    const int *found =
        bsearch(&cell, board->things, board->thing_count, sizeof cell, compare_cells);
    int thing = (int)(found - board->things);
    board->taken[thing / WORD_BITS] |= UINT64_C(1) << thing % WORD_BITS;
    board->gone[cell] = true;
    state->taken_hash ^= random_mix((uint64_t)cell);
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
            int cell = board->things[index * WORD_BITS + __builtin_ctzll(differing)];
            board->gone[cell] = !board->gone[cell];
            if (board->tiles[cell] != '*')
                board_touch(game, cell);
        }
        board->taken[index] = word;
    }
}

int board_first_gem(const struct game *game)
{
    return game->board->things[game->state.first_gem];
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

void board_touch(struct game *game, int cell)
{
    struct board *board = game->board;
    if (board->stale_count == board->stale_capacity)
        board->stale = memory_reserve(board->stale, &board->stale_capacity, board->stale_count + 1,
                                      sizeof cell);
    board->stale[board->stale_count++] = cell;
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
        for (int gate = 0; gate < board->gate_count; gate++)
            refresh(game, board->gates[gate]);
    }
    for (size_t i = 0; i < board->stale_count; i++)
        refresh(game, board->stale[i]);
    board->stale_count = 0;
}
