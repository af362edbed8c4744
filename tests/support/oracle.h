/*
 * A second opinion on every route: a plain Dijkstra, written from the rules alone.
 *
 * It has its own costs, portals and corner rule, and counts in floating-point floor steps, so it
 * shares no logic with the planners or with the grid's moves.
 */
#ifndef SUPPORT_ORACLE_H
#define SUPPORT_ORACLE_H

#include "level/level.h"

constexpr double ORACLE_NO_ROUTE = -1.0;

struct oracle;

/* Open floor, with 4 or 8 moves. Free each oracle with oracle_free(). */
struct oracle *oracle_new(int width, int height, int moves);

/* A level as enemies see it at the start of play, by the oracle's own table of tiles. */
struct oracle *oracle_from_level(const struct level *level, int moves);

/* A copy of a grid's entry costs and portals, as they are now. */
struct oracle *oracle_from_grid(const struct grid *grid, int moves);

void oracle_free(struct oracle *oracle);

/* `cost` is the cost to enter, or 0 for blocked. Everything outside the map is blocked. */
void oracle_set_cost(struct oracle *oracle, struct point place, int cost);
int oracle_entry_cost(const struct oracle *oracle, struct point place);

void oracle_set_diagonals(struct oracle *oracle, bool cut_corners, double length);
void oracle_add_portal(struct oracle *oracle, struct point first, struct point second);

/* The cheapest cost, or ORACLE_NO_ROUTE, as when either end is blocked. */
double oracle_cost(struct oracle *oracle, struct point from, struct point to);

/* The same, for many questions in a row with one start. */
double oracle_cost_from(struct oracle *oracle, struct point from, struct point to);

/*
 * The route that the rule among equals picks, with its ties broken `forward` from the hunter or
 * back from the target. Returns its length, or 0. `places` needs room for every cell of the map.
 */
int oracle_route(struct oracle *oracle, struct point from, struct point to, bool forward,
                 struct point *places);

/* What it costs to walk these places in order; ORACLE_NO_ROUTE for none, or for a wrong move. */
double oracle_walk(const struct oracle *oracle, const struct point *places, int count);

/* The same for a planner's route. */
double oracle_walk_cells(const struct oracle *oracle, const struct grid *grid, const int *cells,
                         int count);

/* Whether a planner's cost, which may be COST_NO_ROUTE, is the oracle's. */
bool oracle_agrees(double expected, int64_t cost);

#endif
