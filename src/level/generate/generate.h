/* Level generators. Their arithmetic is exact, so a recipe gives one level on every machine. */
#ifndef LEVEL_GENERATE_GENERATE_H
#define LEVEL_GENERATE_GENERATE_H

#include "level/level.h"

enum { GENERATE_MIN_SIDE = 5, GENERATE_MAX_DIFFICULTY = 10 };

enum generate_kind {
    GENERATE_BRAID,
    GENERATE_PERFECT,
    GENERATE_ROOMS,
    GENERATE_CAVES,
    GENERATE_ARENA,
    GENERATE_KIND_COUNT,
};

/* The names that users type, and the same as a list that ends in NULL. */
#define GENERATE_KIND_NAMES "braid", "perfect", "rooms", "caves", "arena"
extern const char *const generate_kind_names[];

struct recipe {
    enum generate_kind kind;
    int width, height; /* from GENERATE_MIN_SIDE to GRID_MAX_SIDE; 39 x 21 fits 80 x 24 */
    uint64_t seed;
    int difficulty; /* from 1 to GENERATE_MAX_DIFFICULTY */
};

/* A named level of exactly that size, in which the checker finds no error. The caller frees it. */
struct level *level_generate(struct recipe recipe);

/*
 * Gives a generated level a bounty, bales to shove into the pack's way and, if it has no gates,
 * short cuts that tripwires work. Nothing that could be reached is shut off.
 */
void level_generate_traps(struct level *level, struct recipe recipe);

/*
 * Adds up to `count` of a tile where that kind belongs: a bale in a thin wall, an enemy far from
 * the fox, anything else on floor. For a portal it adds that many pairs, on digits that are free.
 */
void level_generate_extras(struct level *level, uint64_t seed, enum tile_kind kind, int count);

#endif
