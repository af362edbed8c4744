/* A crowd of hunters that block their own cells, planned with one search and not one each. */
#ifndef PATH_LIBRARY_CROWD_H
#define PATH_LIBRARY_CROWD_H

#include "path/planner.h"

/*
 * Whether these plans for one target would take longer with a search each. Routes depend on the
 * answer, so it depends on nothing but the map and the plans.
 */
bool crowd_should_share(const struct planner *planner, const struct plan *plans, int count);

/* Takes an answer, and the cells of its route that follow `from`. */
typedef void crowd_listener(void *context, const struct plan *plan, const int *cells, int count);

/*
 * Answers plans that have one target and start on blocked cells, as hounded_plan_nearest() says.
 * It uses the planner's hunters from `first_unused` on, and none before.
 */
void crowd_step_off(struct planner *planner, const struct plan *plans, int count, int first_unused,
                    crowd_listener *listener, void *context);

#endif
