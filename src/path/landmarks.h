/*
 * Distances from a few far-apart cells to every cell. By the triangle inequality, two cells are at
 * least as far apart as their distances from any landmark differ.
 *
 * The distances are those of an easier map, so that they are lower bounds on every map so far: each
 * cell has the lowest cost that it has had, and a step costs by the cheaper of its two ends, which
 * makes it the same both ways. They are measured a slice at a time, and of no use until that ends.
 */
#ifndef PATH_LANDMARKS_H
#define PATH_LANDMARKS_H

#include "path/queue.h"

enum {
    LANDMARK_COUNT = 8,
    /* Distances are held in units of this cost: 169 to a step and, rounded down, 239 a diagonal. */
    LANDMARK_UNIT = 478,
    /* Where distances stop growing, so that a difference times 16 fits in 32 bits. */
    LANDMARK_FAR = (1 << 27) - 1,
};

struct landmarks {
    /* By cell: LANDMARK_FAR less the distance, so that zeroed memory is unreached. */
    int32_t (*nearness)[LANDMARK_COUNT];
    struct grid *easiest;
    uint8_t *first_costs; /* of the map that they were placed on; NULL if they keep every easing */
    const struct grid *grid;
    int moves;
    uint64_t revision;

    int cells[LANDMARK_COUNT], placed; /* how many have been measured once */
    int32_t *newest; /* by cell, while the next is first measured: apart, it stays in the cache */
    struct queue queues[LANDMARK_COUNT]; /* the cells from which each has yet to spread */
    struct int_list waves[3];            /* while one spreads: the cells of the next few keys */

    /* The pass that copies `newest` in, and finds the cell farthest from them all for the next. */
    int copied, best_cell;
    int32_t best_nearness;
};

/*
 * Landmarks for the region that holds `cell`, with nothing measured. If they are `repeatable`,
 * their distances depend only on the map then and now, at the price of measuring again when a cell
 * that opened shuts.
 */
struct landmarks *landmarks_new(const struct grid *grid, int moves, int cell, bool repeatable);
void landmarks_free(struct landmarks *landmarks);

/* Reads the grid's changes, and says whether any distance may have to change. */
bool landmarks_update(struct landmarks *landmarks);

/* Does what `work` allows, in cells expanded, and takes that from it. True once all is measured. */
bool landmarks_measure(struct landmarks *landmarks, int64_t *work);

#endif
