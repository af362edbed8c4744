/*
 * Which cells can reach one another, kept true as the grid changes.
 *
 * Unless diagonals cut corners, the regions are the same for 4 and 8 moves.
 */
#ifndef PATH_REGIONS_H
#define PATH_REGIONS_H

#include "grid/grid.h"

struct regions;

struct regions *regions_new(const struct grid *grid);

/* Puts off the work until the first regions_update(), which must come before any label is read. */
struct regions *regions_new_unlabelled(const struct grid *grid);
void regions_free(struct regions *regions);

/* Reads the grid's changes. Shutting a cell costs at most the smaller side of what it cuts. */
void regions_update(struct regions *regions);

/* A number that two cells share only if there is a route between them; 0 for a blocked cell. */
int regions_label(struct regions *regions, int cell);

/* A cell of the region with the most cells, or GRID_NO_CELL if none is open. Reads the whole map.
 */
int regions_largest(struct regions *regions);

#endif
