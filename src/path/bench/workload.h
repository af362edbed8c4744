/*
 * The benchmark's chase, which follows the usual protocol for moving-target search.
 *
 * The prey walks shortest routes to random cells of the largest region, and rests on every tenth
 * tick. Each hunter replans on every tick and takes one step of its own plan. A chase ends at the
 * first capture or after 500 ticks, and the next starts from fresh cells with no search kept.
 */
#ifndef PATH_BENCH_WORKLOAD_H
#define PATH_BENCH_WORKLOAD_H

#include "path/planner.h"

enum {
    WORKLOAD_DEFAULT_TICKS = 6000,
    WORKLOAD_DOORS = 64,     /* floor cells to change, which never cut the map in two */
    WORKLOAD_CUTS = 15,      /* a cut opens again when so many more have fallen due */
    WORKLOAD_DIG_EVERY = 25, /* ticks, in a run with cuts */
    WORKLOAD_SMALL_PACK = 8, /* with more hunters, a capture only moves the one that made it */
};

/* One tick, after its planning and before the hunters move. */
struct workload_tick {
    int number; /* from 1 */
    bool fresh; /* it starts a chase */
    const struct grid *grid;
    int prey;
    uint64_t revision; /* of the grid, before this tick's changes */
    const struct plan *plans;
    int plan_count;
};

struct workload {
    struct planner_settings settings;
    int ticks, enemies;
    int changes; /* how many doors flip on each tick */
    uint64_t seed;
    void (*observer)(void *context, const struct workload_tick *tick); /* untimed; or NULL */
    void *observer_context;
    /* Every so many ticks a cell of the first hunter's route shuts, unless that leaves it none. */
    int cut_every;
    bool crowding; /* a hunter's cell costs as much as water, so that they avoid one another */
};

/* Times are in nanoseconds, for one tick and all enemies together. */
struct workload_result {
    double mean;
    int64_t p99, slowest, setup;
    int64_t expanded;
    int no_route; /* ticks on which some hunter had none, and so took no search */
};

/* Runs on a copy of the map. False, with the cause, if the planner refuses it or gives up. */
bool workload_run(const struct workload *workload, const struct grid *map,
                  struct workload_result *result, struct error *error);

#endif
