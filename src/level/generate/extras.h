/* More things for a level that has been generated. */
#ifndef LEVEL_GENERATE_EXTRAS_H
#define LEVEL_GENERATE_EXTRAS_H

#include "level/generate/generate.h"

/*
 * Adds up to `count` of a tile where that kind belongs: a bale in a thin wall, an enemy far from
 * the fox, anything else on floor. For a portal it adds that many pairs, on digits that are free.
 */
void extras_add(struct level *level, uint64_t seed, enum tile_kind kind, int count);

#endif
