/* The blanks round a shaped maze are floor to a planner, but a picture is clearer without them. */
#ifndef LEVEL_INSIDE_H
#define LEVEL_INSIDE_H

#include "level/level.h"

/* Whether a place is a wall now. Walls may have been built or razed since the start. */
typedef bool inside_wall_test(const void *context, int x, int y);

/*
 * By row and column: whether a place is joined to any start or thing, or to one of `also`. The
 * caller frees it. NULL if there is nothing to be joined to.
 */
bool *inside_find(const struct level *level, inside_wall_test *is_wall, const void *context,
                  const struct point *also, int also_count);

#endif
