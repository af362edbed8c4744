/*
 * Dijkstra's algorithm outward from a target, over a value for each cell.
 *
 * Values count from the target's own, which is far below 0, so that zeroed memory is unreached. A
 * flood visits only the cells whose values it changes.
 */
#ifndef PATH_FLOOD_H
#define PATH_FLOOD_H

#include "path/algorithm.h"
#include "path/queue.h"

struct flood {
    const struct search_context *context;
    int hunter;      /* for events */
    int target;      /* GRID_NO_CELL until the first flood */
    int64_t *values; /* by cell: twice the value, plus 1 until the cell is expanded */
    int64_t horizon; /* a flood that stops early lowers this to where it stopped */
    int64_t reach;   /* no flood stops before it has come this far from its target */
    struct int_list *waves, *tiles, busy_tiles;
    size_t list_memory; /* of the waves and the tiles, which are too many to add up */
    struct int_list raised, doubtful;
    struct queue queue;
};

void flood_init(struct flood *flood, const struct search_context *context);
void flood_release(struct flood *flood);

/*
 * Gives a new target this value, and lowers others from there until it has passed the start of each
 * of these plans; with none, to the end. Returns how many cells it expanded.
 */
int64_t flood_spread(struct flood *flood, int target, int64_t value, struct plan *const *plans,
                     int count);

/*
 * Moves the target to a neighbour that is within the horizon, at a cost of `step`. The values of
 * cells with a cheapest route through that neighbour stay; the others are raised. Returns how many
 * cells it expanded. If more than `most` need raising, it gives up, and leaves no value exact.
 */
int64_t flood_raise(struct flood *flood, int target, int64_t step, int64_t most);

static inline int64_t flood_value(const struct flood *flood, int cell)
{
    return flood->values[cell] >> 1;
}

/* A bit for each direction that starts a cheapest route; none at the target. */
static inline unsigned flood_ways(const struct flood *flood, int cell)
{
    const struct grid *grid = flood->context->grid;
    int64_t own = flood_value(flood, cell);
    unsigned exits = search_exits(flood->context, cell), ways = 0;
#pragma GCC unroll 8
    for (int direction = 0; direction < 8; direction++) {
        if (direction == DIRECTION_UP_RIGHT && !(exits >> direction))
            return ways & exits;
        int next = cell + grid->offsets[direction];
        int64_t length = direction < DIRECTION_UP_RIGHT ? COST_STEP : COST_DIAGONAL;
        ways |= (unsigned)(flood_value(flood, next) + length * grid->costs[next] <= own)
                << direction;
    }
    if (exits >> DIRECTION_PORTAL) {
        int twin = grid_twin(grid, cell);
        ways |= (unsigned)(flood_value(flood, twin) + COST_STEP * grid->costs[twin] <= own)
                << DIRECTION_PORTAL;
    }
    return ways & exits;
}

#endif
