/*
 * Which cells are corners, and which corners a cell can see.
 *
 * A corner is an open cell where a cheapest route may have to leave a line (see line.h): one
 * diagonally beside the tip of a wall, a portal, or one on or beside a costly cell. A cell sees
 * another if the line between them is open and has no corner inside it.
 *
 * A corner's ways on are the straight directions in which a route can come to it and go on to
 * another: with the tip of a wall just behind, with a corner straight ahead, or over uneven ground.
 * A line whose second leg comes in any other direction is a spur, and can only be a route's last.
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
    size_t spurs; /* of edges out: how many, at the end, are spurs */
};

struct rays {
    const struct grid *grid;
    int moves;
    uint8_t *marks; /* by cell; 0 for all but corners */
    int corner_count;

    /*
     * The map once for each direction, laid out so that a step that way is the next bit. A bit is
     * set where a ray must stop: on a corner, or where it cannot go on.
     */
    struct view {
        uint64_t *stops;
        size_t words;
        int origin, per_x, per_y;
        int per_step[8]; /* by the direction of the step */

        /*
         * A bit for each cell from which a ray this way ends on a corner. It is kept twice, laid
         * out for each of the directions, `crossed`, from which a line can turn into this one.
         */
        uint64_t *hits[2];
        int crossed[2];
    } views[8];
};

/* Finds the corners. False, with nothing held, if there are more than `most_corners`. */
bool rays_init(struct rays *rays, const struct grid *grid, int moves, int most_corners);
void rays_release(struct rays *rays);

/* A changed cell and the eight around it are all refreshed first, and then each is traced. */
void rays_refresh(struct rays *rays, int cell);
void rays_trace(struct rays *rays, int cell);

/* Needed for a corner that was refreshed, or is in line with such a cell. True if it has gained a
 * way. */
bool rays_find_ways_on(struct rays *rays, int cell);

/* Whether a route could come to an open cell by going straight on from the end of a spur. */
bool rays_is_past_spur(const struct rays *rays, int cell);

/* Lists the corners that an open cell sees, its twin included, with the cost of going to each. */
void rays_from(const struct rays *rays, int cell, struct edge_list *edges);

/*
 * The same from a corner that a route has come to. It can leave diagonally only if it came that
 * way, or around the tip of a wall, so the other diagonals are left out.
 */
void rays_onward(const struct rays *rays, int cell, struct edge_list *edges);

/* Lists the corners that see an open cell, in the order in which a walk back from it tries them. */
void rays_to(const struct rays *rays, int cell, struct edge_list *edges);

/* The cost from an open cell to one that it sees, or to its twin; otherwise COST_NO_ROUTE. */
int64_t rays_cost(const struct rays *rays, int from, int to);

static inline bool rays_is_corner(const struct rays *rays, int cell)
{
    return rays->marks[cell];
}

#endif
