/*
 * When a planner has a corner graph, and how much work goes into it.
 *
 * A large map gets one when the planner is made, unless only a few queries will come. The graph is
 * dropped when much of the map changes at once. Searches earn credit for half of what they expand,
 * and that pays for building it again and for mending its landmarks. So upkeep never costs much
 * more than the searches that it would speed up.
 */
#ifndef PATH_INCREMENTAL_CORNER_UPKEEP_H
#define PATH_INCREMENTAL_CORNER_UPKEEP_H

#include "path/algorithm.h"
#include "path/incremental/corner_landmarks.h"

struct corner_upkeep {
    const struct search_context *context;
    struct corner_graph *graph; /* or NULL, and then so are the landmarks */
    struct corner_landmarks *landmarks;
    int generation;    /* rises when the graph comes or goes */
    int64_t earned;    /* expansions on this tick; searches add to it */
    int64_t credit;    /* what is left of earlier ticks' */
    uint64_t revision; /* of the grid, on the last tick */
};

void corner_upkeep_init(struct corner_upkeep *upkeep, const struct search_context *context);
void corner_upkeep_release(struct corner_upkeep *upkeep);

/* The landmarks and their graph, up to date with the map, or NULL if cells must be searched. */
const struct corner_landmarks *corner_upkeep_prepare(struct corner_upkeep *upkeep);

/* Whether portals weaken the geometric estimate, and most landmarks are out of use as well. */
bool corner_upkeep_is_blind(struct corner_upkeep *upkeep);

/* Does a tick's share of the work that the credit pays for. Only if the context allows corners. */
void corner_upkeep_spend(struct corner_upkeep *upkeep);

/* The estimate that a search of corners would use, or -1 if it has none, or none that is finite. */
int64_t corner_upkeep_estimate(struct corner_upkeep *upkeep, int from, int to);

#endif
