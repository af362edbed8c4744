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

/* Sorts a folder's *.map files by size. False with the cause, as when none is large. */
bool bench_maps_read(struct bench_maps *large, struct bench_maps *small, const char *folder,
                     struct error *error);

/* Adds a level of each generated kind. `plain` leaves only its floor and walls. */
void bench_maps_generate(struct bench_maps *maps, int width, int height, bool plain);

void bench_maps_release(struct bench_maps *maps);

#endif
