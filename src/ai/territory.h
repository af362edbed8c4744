/* Finds the places that belong to each enemy, once, by a short walk from its home. */
#ifndef AI_TERRITORY_H
#define AI_TERRITORY_H

#include "ai/enemy.h"

/* For enemies that stand at home. `tiles` has each cell's symbol. The caller frees the result. */
struct territory *territory_find_all(const struct grid *grid, const char *tiles,
                                     const struct enemy *enemies, int count);

#endif
