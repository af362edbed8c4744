/* One contender on one map, measured in a process of its own. */
#ifndef BENCH_PLANNER_TRIAL_H
#define BENCH_PLANNER_TRIAL_H

#include "bench/planner_maps.h"
#include "path/bench/workload.h"

struct entrant {
    const char *name;
    const struct contender *contender;
    enum algorithm algorithm;
};

struct trial {
    const struct bench_map *map;
    const struct entrant *entrant;
    int enemies; /* 0 for separate queries with 8 moves, in place of a chase with 4 */
    int changes;
    int length; /* in ticks or queries */
};

struct trial_result {
    double mean, slowest;       /* nanoseconds for a tick or a query */
    double peak_megabytes;      /* of the whole process */
    int64_t checked, differing; /* costs held against the default planner's */
};

/* Exits with 2, after a message, if the trial cannot be run. */
struct trial_result trial_run(const struct trial *trial);

#endif
