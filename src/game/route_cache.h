/*
 * Remembers the first step of routes, by the state of the grid and their two ends. That is sound
 * for fewer than PLANNER_CROWD_SIZE enemies, where a route depends on nothing else.
 */
#ifndef GAME_ROUTE_CACHE_H
#define GAME_ROUTE_CACHE_H

#include "game/game.h"

/* The caller frees it with free(). */
struct route_cache *route_cache_new(void);

/* Answers the game's plans from its cache, and asks its planner for those that are not there. */
void route_cache_plan(struct game *game);

#endif
