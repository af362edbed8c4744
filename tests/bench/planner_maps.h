/* The maps of the planner benchmark. */
#ifndef BENCH_PLANNER_MAPS_H
#define BENCH_PLANNER_MAPS_H

#include "base/error.h"
#include "grid/grid.h"

enum { LARGE_MAP_CELLS = 200000 };

struct bench_map {
    char *name;
    char *scenario; /* the path of its scenario file, or NULL */
    struct grid *grid;
};

struct bench_maps {
    struct bench_map *items;
    size_t count;
};

/* Adds the large ones of a folder's *.map files. False with the cause, as when there are none. */
bool bench_maps_read(struct bench_maps *maps, const char *folder, struct error *error);

/* Adds a level of each generated kind. `plain` leaves only its floor and walls. */
void bench_maps_generate(struct bench_maps *maps, int width, int height, bool plain);

void bench_maps_release(struct bench_maps *maps);

#endif
