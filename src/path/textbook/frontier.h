/*
 * What every best-first search holds: each cell's g and parent, and the open list. Its owner drives
 * it one cell at a time, and decides what a cell leads to, so a parent need not be a neighbour.
 *
 * Stored replays depend on the exact order in which cells are taken, among equals too.
 */
#ifndef PATH_TEXTBOOK_FRONTIER_H
#define PATH_TEXTBOOK_FRONTIER_H

#include "path/algorithm.h"
#include "path/queue.h"
#include "path/textbook/indexed_heap.h"

/* More than any route costs. */
constexpr int64_t FRONTIER_FAR = INT64_C(1) << 48;

struct frontier {
    const struct search_context *context;
    int hunter;
    bool backward; /* it runs from the target */
    bool reopens;  /* a closed cell is opened again if a cheaper way to it turns up */
    struct estimator estimator;
    int *parents; /* by cell; GRID_NO_CELL for the root */

    /*
     * By cell: twice the sum of `base` and g, plus 1 if the cell is closed. Each search lowers the
     * base by FRONTIER_FAR, so what earlier ones left counts as unreached, and nothing is cleared.
     */
    int64_t *values, base;

    /* The open list. The algorithm's order and the ties decide which of these hold it. */
    struct int_list list;     /* a plain queue, or a stack */
    size_t served;            /* cells that have left the front of the list */
    struct queue queue;       /* by f less `origin`, then the newest */
    struct indexed_heap heap; /* by f, then by other ties */
    int added;                /* to the heap so far */

    /* A* mostly goes on from a cell that it has just opened. Those with the lowest f, `floor`, can
     * therefore wait on the stack, and never enter the queue. */
    bool stacks_lowest;
    int64_t floor, origin;
};

void frontier_init(struct frontier *frontier, const struct search_context *context);
void frontier_release(struct frontier *frontier);

/*
 * Empties the search and opens its root: the plan's start, or its target if the search is backward.
 * Only a forward search reports SEARCH_BEGIN, so of a pair, begin that one first.
 */
void frontier_begin(struct frontier *frontier, const struct plan *plan);

/* Puts a cell on the open list. One that stands there already counts as new. */
void frontier_open(struct frontier *frontier, int cell, int parent, int64_t g);

/* Closes the first open cell and returns it, or GRID_NO_CELL if none is open. */
int frontier_take(struct frontier *frontier);

/* Adds the cells from the root to this one to an empty list. */
void frontier_route(const struct frontier *frontier, int cell, struct int_list *route);

/* COST_NO_ROUTE for an unreached cell. */
static inline int64_t frontier_g(const struct frontier *frontier, int cell)
{
    int64_t g = (frontier->values[cell] >> 1) - frontier->base;
    return g < FRONTIER_FAR ? g : COST_NO_ROUTE;
}

static inline int64_t frontier_h(const struct frontier *frontier, int cell)
{
    return estimator_at(&frontier->estimator, cell).cost;
}

static inline bool frontier_is_closed(const struct frontier *frontier, int cell)
{
    return frontier_g(frontier, cell) != COST_NO_ROUTE && frontier->values[cell] & 1;
}

/* Whether a cell's own g is above this. */
static inline bool frontier_exceeds(const struct frontier *frontier, int cell, int64_t g)
{
    return frontier->values[cell] > 2 * (frontier->base + g) + 1;
}

/* Whether a way to a cell at this g is worth opening it for. */
static inline bool frontier_improves(const struct frontier *frontier, int cell, int64_t g)
{
    return frontier_exceeds(frontier, cell, g) &&
           (frontier->reopens || !frontier_is_closed(frontier, cell));
}

/* The lowest f on the open list, or COST_NO_ROUTE. Not for one that uses its plain list. */
static inline int64_t frontier_lowest(const struct frontier *frontier)
{
    return frontier->heap.count ? frontier->heap.entries[1].key.first
                                : queue_lowest(&frontier->queue);
}

/* For a cell that has been reached. */
static inline void frontier_report(const struct frontier *frontier, enum search_event_kind kind,
                                   int cell)
{
    SEARCH_REPORT(frontier->context, .kind = kind, .hunter = frontier->hunter, .cell = cell,
                  .parent = frontier->parents[cell], .g = frontier_g(frontier, cell),
                  .h = frontier_h(frontier, cell), .backward = frontier->backward);
}

#endif
