/* What the planner benchmark times. The rivals keep only the map, and search from nothing. */
#ifndef BENCH_RIVALS_H
#define BENCH_RIVALS_H

#include "path/library/hounded.h"

/* Entry costs in reading order, with 0 for a wall. */
struct bench_map {
    int width, height;
    unsigned char *costs;
};

/* Each serves one map at a time. */
struct racer {
    const char *name;
    void (*begin)(const struct bench_map *map, int moves);
    void (*set_cost)(struct hounded_point cell, int cost);
    void (*plan)(struct hounded_query *queries, int count); /* need only fill in the costs */
    void (*end)(void);
};

/* Jump point search on bit rows, for one query and costs of 0 and 1. */
extern const struct racer rival_jump;

/* A* for one query, over cells of any cost. */
extern const struct racer rival_astar;

/* One Dijkstra search back from the queries' common target, until it has reached every hunter. */
extern const struct racer rival_field;

/* Between its begin() and end(): the same search to the end, as hounded_distances(). */
void rival_measure(struct hounded_point goal, double *distances);

#endif
