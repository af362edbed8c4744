/* The default planner against the rivals of rivals.h, on the very same queries and changes. */
#ifndef BENCH_PLANNER_RACE_H
#define BENCH_PLANNER_RACE_H

#include "path/bench/workload.h"

enum race_side { RACE_OURS, RACE_RIVAL, RACE_SIDES };

struct race_result {
    double mean[RACE_SIDES], slowest[RACE_SIDES]; /* nanoseconds for a tick */
    int64_t checked, differing;                   /* costs */
};

/*
 * Records the workload, and replays it three times on each side; a tick counts its least time. With
 * no enemies, each tick is one query between random cells. Exits with 2 if it cannot be run.
 */
struct race_result race_run(struct workload workload, const struct grid *map);

#endif
