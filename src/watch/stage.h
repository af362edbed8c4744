/* Sets the stage for watching: who is on the map, and which planners the level asks for. */
#ifndef WATCH_STAGE_H
#define WATCH_STAGE_H

#include "watch/hunt.h"

enum { STAGE_USUAL_SEED = 1 };

/* What the viewer asked for, over the level's header. Zeros leave everything to the level. */
struct stage_wishes {
    int algorithms[HISTORY_MAX_LANES], algorithm_count; /* enum algorithm */
    int heuristics[HISTORY_MAX_LANES], heuristic_count; /* enum heuristic_kind */
    int weight, moves;
    uint64_t seed;
};

/* One lane for each algorithm, or for each heuristic if only they are many. */
int stage_lane_count(const struct stage_wishes *wishes);

/*
 * Starts a hunt on any map. A missing fox or pack is placed at random from the seed, where they can
 * reach each other. NULL, with the cause, if there is no room, a planner cannot serve the map, or
 * the lists of algorithms and heuristics do not pair up.
 */
struct hunt *stage_hunt(const struct level *level, const struct stage_wishes *wishes,
                        struct error *error);

/* The moment shown as a level that asks for the same planners. The caller frees it. */
struct level *stage_export(const struct hunt *hunt);

#endif
