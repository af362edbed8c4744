/*
 * The maze as play has left it: what is taken, who stands where, and what each cell costs now.
 *
 * A cell's cost follows from the game's state. The grid lags behind it until board_settle(), so
 * that it changes once a tick, just before the enemies plan.
 */
#ifndef GAME_BOARD_H
#define GAME_BOARD_H

#include "base/memory.h"
#include "game/game.h"
#include "level/level.h"

struct board_edit {
    int cell;
    char before, after;
};

struct bale {
    int start;
    int cell;   /* GRID_NO_CELL while it is lifted */
    char under; /* the symbol that it hides */
};

struct board {
    char *tiles; /* by cell: the level's symbols, with any edits, and the bales where they are */
    bool *gone;  /* by cell: its thing has been taken */
    uint16_t *occupants; /* by cell, the fox included */

    struct int_list things; /* the cells of gems, keys, horns and doors, in order */

    uint64_t *taken; /* a bit for each of them */
    int taken_words;

    struct int_list gates;
    bool has_lever;
    unsigned door_letters; /* bit 0 for 'A' */

    struct bale *bales;
    int bale_count;

    struct board_edit *edits;
    size_t edit_capacity;

    struct int_list stale; /* cells whose cost in the grid may be out of date */
    bool grid_gates_swapped;
    uint64_t grid_hash; /* of how the grid differs from the level's */
};

struct board *board_new(const struct level *level, const struct grid *grid);
void board_free(struct board *board);

/* A cell's symbol in the level, or floor once its thing is taken. */
static inline char board_symbol(const struct board *board, int cell)
{
    char symbol = board->tiles[cell];
    return board->gone[cell] && tile_has(tile_kind_of(symbol), TILE_IS_TAKEN) ? '.' : symbol;
}

/* What a cell costs now to someone with these keys, barricades and other walkers apart. */
static inline int board_cost(const struct game *game, int cell, unsigned keys)
{
    return movement_cost(board_symbol(game->board, cell), game->state.gates_swapped, keys);
}

/* Removes the gem, key, horn or door at a cell, if there is one. */
void board_take(struct game *game, int cell);

/* Makes the set of things taken equal to `taken`, which need not be aligned. */
void board_restore_taken(struct game *game, const void *taken);

/* Moves `first_gem` on past whatever is no gem or is gone. */
void board_seek_first_gem(struct game *game);

/* Whether a bale may be pushed onto a cell: it is bare floor, with nobody on it. */
bool board_takes_bale(const struct game *game, int cell);

/* Pushes the bale at `from` to a cell that takes it. */
void board_push(struct game *game, int from, int to);

/* Takes every bale off the board. Each must then be put down, where no other lies. */
void board_lift_bales(struct game *game);
void board_put_bale(struct game *game, struct bale *bale, int cell);

/* Someone moves. Either cell may be GRID_NO_CELL, for an arrival or a departure. */
void board_move(struct game *game, int from, int to);

/* Notes that a cell's cost may have changed. */
static inline void board_touch(struct game *game, int cell)
{
    int_list_add(&game->board->stale, cell);
}

/* Swaps all gates, because of something at a cell. */
void board_swap_gates(struct game *game, int cell);

/* Brings the grid up to date. */
void board_settle(struct game *game);

static inline void game_announce(struct game *game, enum game_event event, int cell)
{
    game->events |= UINT32_C(1) << event;
    game->event_cells[event] = cell;
}

#endif
