/*
 * The map as a planner sees it: what each cell costs to enter, and which cells are portal twins.
 *
 * A cell is an index into rows with one blocked cell of padding all round, so a neighbour is an
 * addition and needs no bounds check. Every change is logged, for whoever keeps a search.
 */
#ifndef GRID_GRID_H
#define GRID_GRID_H

#include "base/compiler.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

enum {
    GRID_MAX_SIDE = 4096,
    GRID_MAX_PORTALS = 9, /* pairs */
    GRID_BLOCKED = 0,
    GRID_MAX_COST = 4,
    GRID_NO_CELL = 0, /* a corner of the padding */
    GRID_MAX_STEPS = 9,
    GRID_STRAIGHT_EXITS = 0xf, /* of a cell's `exits` */
};

/*
 * Route costs are integers. 114243 / 80782 is within 6e-11 of the square root of 2, so the dearest
 * route on the largest map is off by less than 0.01 of a step, and takes only 43 bits.
 */
#define COST_STEP INT64_C(80782)
#define COST_DIAGONAL INT64_C(114243)
#define COST_NO_ROUTE (INT64_C(1) << 60)

/* Straight ones first, clockwise. */
enum direction {
    DIRECTION_UP,
    DIRECTION_RIGHT,
    DIRECTION_DOWN,
    DIRECTION_LEFT,
    DIRECTION_UP_RIGHT,
    DIRECTION_DOWN_RIGHT,
    DIRECTION_DOWN_LEFT,
    DIRECTION_UP_LEFT,
    DIRECTION_PORTAL,
};

struct point {
    int x, y;
};

struct grid_change {
    int cell;
    uint8_t before, after;
};

/* How a diagonal is taken. The game's own needs both cells beside it open, and is longer. */
struct diagonal_rule {
    bool cuts_corners;
    int length; /* COST_DIAGONAL or COST_STEP */
};

/* Read the fields freely; change them only through the functions. */
struct grid {
    int width, height;
    int stride;          /* from a cell to the one below it */
    int cell_count;      /* padding included: the size of an array indexed by cell */
    uint64_t reciprocal; /* 2^40 / stride, rounded up */
    int offsets[8];      /* by direction */
    uint8_t *costs;      /* to enter each cell, in floor steps, or GRID_BLOCKED */
    uint16_t *exits;     /* a bit for each direction that can be taken from an open cell */
    struct diagonal_rule diagonal;
    int open_cells;
    int costly_cells;                 /* how many cost more than 1 */
    int cells_costing[UINT8_MAX + 1]; /* how many have each cost */
    int portal_count;
    int portals[2 * GRID_MAX_PORTALS]; /* twins stand side by side */
    uint64_t revision;                 /* changes so far */
    struct grid_change *log;
    size_t log_count, log_capacity;
};

/* A move to a neighbour. Its cost is `length` times the cost to enter `cell`. */
struct grid_step {
    int cell;
    int length;
};

/* `costs` holds `height` rows of `width` entry costs, and is copied. NULL gives open floor. */
struct grid *grid_new(int width, int height, const uint8_t *costs);
struct grid *grid_new_by_rule(int width, int height, const uint8_t *costs,
                              struct diagonal_rule diagonal);
struct grid *grid_copy(const struct grid *grid);
void grid_free(struct grid *grid);

/* Makes two cells twins. Portals are fixed once a planner has been made for the grid. */
void grid_add_portal(struct grid *grid, int first, int second);

/* Sets and logs a cell's cost. Setting the cost that it has is no change. */
void grid_set_cost(struct grid *grid, int cell, int cost);

/* The lowest cost of an open cell, or 1 if there is none. */
int grid_least_cost(const struct grid *grid);

/*
 * The changes after `revision`, oldest first, valid until the next change. False if the log, which
 * reaches back at least `cell_count` changes, no longer has them all.
 */
bool grid_changes_since(const struct grid *grid, uint64_t revision,
                        const struct grid_change **changes, size_t *count);

/* The other end of a portal, or GRID_NO_CELL. */
int grid_twin(const struct grid *grid, int cell);

/* The cost of one move with 4 or 8 `moves`, or COST_NO_ROUTE if it is not allowed. */
int64_t grid_step_cost(const struct grid *grid, int moves, int from, int to);

/* Lists a cell and its neighbours: every move that a cheaper cell helps starts at one of them. */
int grid_surroundings(const struct grid *grid, int moves, int cell, int cells[GRID_MAX_STEPS + 1]);

/* Lists a cell, its twin or GRID_NO_CELL, and the cells beside it, whether or not they are open. */
int grid_vicinity(const struct grid *grid, int moves, int cell, int cells[GRID_MAX_STEPS + 1]);

static inline bool grid_change_is_cheaper(struct grid_change change)
{
    return change.after && (!change.before || change.after < change.before);
}

static inline bool grid_contains(const struct grid *grid, int x, int y)
{
    return x >= 0 && y >= 0 && x < grid->width && y < grid->height;
}

static inline int grid_cell(const struct grid *grid, int x, int y)
{
    return (y + 1) * grid->stride + x + 1;
}

static inline struct point grid_point(const struct grid *grid, int cell)
{
    int row = (int)(((uint64_t)cell * grid->reciprocal) >> 40);
    return (struct point){cell - row * grid->stride - 1, row - 1};
}

/* Manhattan distance: the steps between two places, or two cells, on a map with no walls. */
static inline int point_distance(struct point first, struct point second)
{
    return abs(first.x - second.x) + abs(first.y - second.y);
}

static inline int grid_cells_apart(const struct grid *grid, int first, int second)
{
    return point_distance(grid_point(grid, first), grid_point(grid, second));
}

/* The bits of `exits` that count with 4 or 8 moves. */
static inline unsigned grid_move_mask(int moves)
{
    return moves == 8 ? 0x1ffU : 0x10fU;
}

/* What a move in this direction costs on floor, unless it is through a portal. */
static inline int64_t grid_length(const struct grid *grid, int direction)
{
    return direction < DIRECTION_UP_RIGHT ? COST_STEP : grid->diagonal.length;
}

/* Takes the first direction off a non-empty set of a cell's exits, and returns that move. */
static inline struct grid_step grid_take_exit(const struct grid *grid, int cell, unsigned *exits)
{
    int direction = bits_lowest(*exits);
    *exits &= *exits - 1;
    if (direction == DIRECTION_PORTAL)
        return (struct grid_step){grid_twin(grid, cell), COST_STEP};
    return (struct grid_step){cell + grid->offsets[direction], (int)grid_length(grid, direction)};
}

/* Lists the moves from a cell, in the order of `enum direction`. Each can also be made back. */
static inline int grid_steps(const struct grid *grid, int moves, int cell,
                             struct grid_step steps[GRID_MAX_STEPS])
{
    int count = 0;
    for (unsigned exits = grid->exits[cell] & grid_move_mask(moves); exits;)
        steps[count++] = grid_take_exit(grid, cell, &exits);
    return count;
}

/* A cost in floor steps, for showing. */
static inline double cost_in_steps(int64_t cost)
{
    return (double)cost / (double)COST_STEP;
}

#endif
