/*
 * The strongest exact rivals for a changing grid. Both search from nothing for each query and keep
 * only the map, of which there is one at a time.
 */
#ifndef BENCH_RIVALS_H
#define BENCH_RIVALS_H

#include "path/planner.h"

void rivals_begin(const struct grid *grid, int moves);
void rivals_set_cost(struct point cell, int cost);

/* Jump point search on bit rows, for costs of 0 and 1 only. It finds the cost, but no first step.
 */
int64_t rival_jump(struct point from, struct point to);

/* One Dijkstra search back from the queries' common target, until it has reached every hunter. */
void rival_field(const struct grid *grid, struct plan *queries, int count);

#endif
