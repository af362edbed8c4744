/*
 * Remembers the first step of routes, by the state of the grid and their two ends. That is sound
 * for fewer than PLANNER_CROWD_SIZE enemies, where a route depends on nothing else.
 */
#ifndef GAME_ROUTE_CACHE_H
#define GAME_ROUTE_CACHE_H

#include "path/planner.h"

/* The caller frees it with free(). */
struct route_cache *route_cache_new(const struct grid *grid);

/* Answers from the cache, and asks the planner for the rest. Returns the work beyond its
 * expansions. */
int route_cache_plan(struct route_cache *cache, struct planner *planner, uint64_t grid_hash,
                     struct plan *plans, int count);

#endif
