/* The maps of the planner benchmark, in the sets that it reports on. */
#ifndef BENCH_PLANNER_MAPS_H
#define BENCH_PLANNER_MAPS_H

#include "base/error.h"
#include "grid/grid.h"

enum map_set {
    MAPS_REAL,      /* large, of games and cities */
    MAPS_SCENARIOS, /* of the competition's dynamic track */
    MAPS_DUNGEONS,  /* small enough for a pack; such a map may be in another set too */
    MAPS_SYNTHETIC, /* large mazes, rooms and scattered walls */
    MAPS_LEVELS,    /* the game's own, at 39 x 21 */
    MAP_SET_COUNT,
};

struct named_map {
    char *name;
    char *path;        /* of a scenario, which has no grid */
    struct grid *grid; /* only floor and walls, but for a level */
};

struct map_list {
    struct named_map *items;
    size_t count;
};

/* Sorts a folder's MovingAI maps and dynamic scenarios. False with the cause, as if it has none. */
bool maps_read(struct map_list sets[MAP_SET_COUNT], const char *folder, struct error *error);

/* Adds a map of each generated kind to a set. */
void maps_generate(struct map_list sets[MAP_SET_COUNT], enum map_set set, int width, int height);

void maps_release(struct map_list sets[MAP_SET_COUNT]);

#endif
