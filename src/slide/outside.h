/* The blanks round a shaped maze. They are floor to a planner, but a picture is clearer without. */
#ifndef SLIDE_OUTSIDE_H
#define SLIDE_OUTSIDE_H

#include "level/level.h"
#include "path/planner.h"

/*
 * By cell of `grid`, which is the level's map as it now stands: whether walls part it from every
 * start and thing, and from the ends of `plan`, which may be NULL. The caller frees it. NULL for a
 * map whose rows are all of one length, which has no outside.
 */
bool *outside_find(const struct level *level, const struct grid *grid, const struct plan *plan);

#endif
