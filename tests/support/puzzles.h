/* What shipped and generated puzzles must both be, for tests. */
#ifndef SUPPORT_PUZZLES_H
#define SUPPORT_PUZZLES_H

#include "level/level.h"

/* The fewest moves once every one of `symbols` is floor, or 0 for no win. */
int puzzles_moves_without(const struct level *level, const char *symbols);

/* Whether the hounds at least double the fewest moves, or there is no win without them. */
bool puzzles_hounds_matter(const struct level *level);

/* Fails, with the level's name, unless its par is its fewest moves and needs every piece. */
void assert_tight_puzzle(const struct level *level);

/* Fails, with the level's name, if it has a wall that touches nowhere the fox might go. */
void assert_no_stray_wall(const struct level *level);

#endif
