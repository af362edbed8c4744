/* What a step onto a tile means. The game, the solver's distances and the checker all ask here. */
#ifndef LEVEL_MOVEMENT_H
#define LEVEL_MOVEMENT_H

#include "level/tile.h"

/* What can hold someone back: the doors of each letter, from 0, and the gates. */
enum { LOCK_DOORS = 4, LOCK_GATES = LOCK_DOORS, LOCK_COUNT, LOCK_NONE = LOCK_COUNT };

/* The lock that keeps a tile shut, or LOCK_NONE. */
static inline int movement_lock(char symbol, bool gates_swapped)
{
    enum tile_kind kind = tile_kind_of(symbol);
    if (tile_has(kind, TILE_IS_GATE))
        return (tile_types[kind].cost > 0) == gates_swapped ? LOCK_GATES : LOCK_NONE;
    return tile_has(kind, TILE_IS_LOCKED) ? tile_variant(symbol) : LOCK_NONE;
}

/* In floor steps, or 0 if it is blocked. `unlocked` has a bit for each lock that does not count. */
static inline int movement_cost(char symbol, bool gates_swapped, unsigned unlocked)
{
    enum tile_kind kind = tile_kind_of(symbol);
    if (!tile_has(kind, TILE_IS_GATE | TILE_IS_LOCKED))
        return tile_types[kind].cost;
    return (int)((unlocked | 1U << LOCK_NONE) >> movement_lock(symbol, gates_swapped) & 1);
}

/* The bit of `unlocked` that the fox gains there, or 0. */
static inline unsigned movement_key(char symbol)
{
    return tile_has(tile_kind_of(symbol), TILE_UNLOCKS) ? 1U << tile_variant(symbol) : 0;
}

/* Whether the fox's step swaps the gates. */
static inline bool movement_swaps_gates(char symbol)
{
    return tile_has(tile_kind_of(symbol), TILE_SWAPS_GATES);
}

/* Whether a tile is bare floor, which takes a bale, or will be once its thing has gone. */
static inline bool movement_may_be_bare(char symbol)
{
    return symbol == '.' ||
           tile_has(tile_kind_of(symbol), TILE_IS_START | TILE_IS_TAKEN | TILE_IS_PUSHED);
}

/* Whether the fox's next step is to the tile's twin. */
static inline bool movement_carries(char symbol)
{
    return tile_has(tile_kind_of(symbol), TILE_CARRIES);
}

#endif
