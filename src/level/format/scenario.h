/* MovingAI scenario files: queries on one map, each with the length of its cheapest route. */
#ifndef LEVEL_FORMAT_SCENARIO_H
#define LEVEL_FORMAT_SCENARIO_H

#include "base/error.h"
#include "grid/grid.h"

struct scenario_row {
    int line;
    int width, height; /* of the map that it was made for, or 0 where the file does not say */
    struct point from, to;
    double length; /* in floor steps; below 0 for no route */
};

struct scenario {
    struct scenario_row *rows; /* the caller frees this */
    size_t count;
};

/* False, with no rows and a cause that starts "NAME:LINE:", if the text is not a scenario. */
bool scenario_read(struct scenario *scenario, const char *name, const char *bytes, size_t size,
                   struct error *error);

/* The same for a file, or standard input for "-", whose ends must all lie on the map. */
bool scenario_open(struct scenario *scenario, const char *path, const struct grid *map,
                   struct error *error);

/* Whether a cost, or COST_NO_ROUTE, is the row's, to the 0.01 of the coarsest files. */
bool scenario_row_agrees(const struct scenario_row *row, int64_t cost);

#endif
