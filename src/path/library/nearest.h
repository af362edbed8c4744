/* Where a hunter goes when it cannot reach its target. */
#ifndef PATH_LIBRARY_NEAREST_H
#define PATH_LIBRARY_NEAREST_H

#include "path/planner.h"

/*
 * Moves the target of each plan, which starts on an open cell, to where hounded_plan_nearest()
 * says. The planner may be asked for other routes of these hunters on the way.
 */
void nearest_aim(struct planner *planner, struct plan *plans, int count);

/* What "nearest" is measured by. */
int nearest_squared_distance(const struct grid *grid, int cell, struct point centre);

#endif
