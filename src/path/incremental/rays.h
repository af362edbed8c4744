/*
 * Which cells are corners, and which corners a cell can see.
 *
 * A corner is an open cell where a cheapest route may have to leave a line (see line.h): one
 * diagonally beside the tip of a wall, a portal, or one on or beside a costly cell. A cell sees
 * another if the line between them is open and has no corner inside it.
 */
#ifndef PATH_INCREMENTAL_RAYS_H
#define PATH_INCREMENTAL_RAYS_H

#include "path/incremental/line.h"

struct edge {
    int end; /* the other end: a cell here, and the corner's number in the graph */
    int cost;
};

struct edge_list {
    struct edge *items;
    size_t count, capacity;
};

struct rays {
    const struct grid *grid;
    int moves;
    uint64_t *corners; /* a bit for each cell */
    int corner_count;

    /*
     * The map once for each direction, laid out so that a step that way is the next bit. A bit is
     * set where a ray must stop: on a corner, or where it cannot go on.
     */
    struct view {
        uint64_t *stops;
        int origin, per_x, per_y;
        int per_step[8]; /* by the direction of the step */
    } views[8];
};

/* Finds the corners. False, with nothing held, if there are more than `most_corners`. */
bool rays_init(struct rays *rays, const struct grid *grid, int moves, int most_corners);
void rays_release(struct rays *rays);

/* Reads a cell again. Needed for a changed cell and the eight around it. */
void rays_refresh(struct rays *rays, int cell);

/* Lists the corners that an open cell sees, its twin included, with the cost of going to each. */
void rays_from(const struct rays *rays, int cell, struct edge_list *edges);

/* Lists the corners that see an open cell, in the order in which a walk back from it tries them. */
void rays_to(const struct rays *rays, int cell, struct edge_list *edges);

/* The cost from an open cell to one that it sees, or to its twin; otherwise COST_NO_ROUTE. */
int64_t rays_cost(const struct rays *rays, int from, int to);

static inline bool rays_is_corner(const struct rays *rays, int cell)
{
    return rays->corners[(unsigned)cell / 64] >> (unsigned)cell % 64 & 1;
}

#endif
