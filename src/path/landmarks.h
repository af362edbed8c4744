/*
 * Distances from a few far-apart cells to every cell. By the triangle inequality, two cells are at
 * least as far apart as their distances from any landmark differ.
 */
#ifndef PATH_LANDMARKS_H
#define PATH_LANDMARKS_H

#include "grid/grid.h"

enum {
    LANDMARK_COUNT = 8,
    /* Distances are held in units of this cost: 169 to a step and, rounded down, 239 a diagonal. */
    LANDMARK_UNIT = 478,
    /* Where distances stop growing, so that a difference times 16 fits in 32 bits. */
    LANDMARK_FAR = (1 << 27) - 1,
};

struct landmarks {
    int32_t (*distances)[LANDMARK_COUNT]; /* by cell */
    struct grid *easiest;                 /* each cell at the lowest cost that it has had */
    uint8_t *first_costs; /* of the map that they were placed on; NULL if they keep every easing */
    int cells[LANDMARK_COUNT];
    const struct grid *grid;
    int moves;
    uint64_t revision;
};

/*
 * Spreads the landmarks over the region that holds `cell`. With `repeatable`, the distances depend
 * only on the map then and now, at the price of measuring again when a cell that opened shuts.
 */
struct landmarks *landmarks_new(const struct grid *grid, int moves, int cell, bool repeatable);
void landmarks_free(struct landmarks *landmarks);

/* Reads the grid's changes, and says whether any distance may have changed. */
bool landmarks_update(struct landmarks *landmarks);

#endif
