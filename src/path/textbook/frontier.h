/*
 * A search that its owner drives one cell at a time, deciding for itself what a cell
 * leads to. A parent need not be a neighbour. A closed cell is never opened again.
 */
#ifndef PATH_TEXTBOOK_FRONTIER_H
#define PATH_TEXTBOOK_FRONTIER_H

#include "path/algorithm.h"
#include "path/cell_map.h"
#include "path/textbook/open_list.h"

struct frontier {
    const struct search_context *context;
    int hunter;
    bool backward;
    struct estimator estimator;
    struct cell_map nearness; /* COST_NO_ROUTE - g, so that an unwritten cell is unreached */
    struct cell_map links;    /* twice the parent, and 1 once closed */
    struct open_list open;
};

void frontier_init(struct frontier *frontier, const struct search_context *context, bool backward);
void frontier_release(struct frontier *frontier);

/*
 * Empties the search and opens its root: the plan's start, or its target if the search is backward.
 * Only a forward search reports SEARCH_BEGIN, so of a pair, begin that one first.
 */
void frontier_begin(struct frontier *frontier, const struct plan *plan);

/*
 * Opens a cell that is not closed, if this g is lower than its own, and says whether it did. A
 * stack takes it whatever its g, so that the search always goes on from the cell just expanded.
 */
bool frontier_offer(struct frontier *frontier, int cell, int parent, int64_t g);

/* Closes the first open cell and returns it, or GRID_NO_CELL if none is open. */
int frontier_take(struct frontier *frontier);

void frontier_report(const struct frontier *frontier, enum search_event_kind kind, int cell);

/* COST_NO_ROUTE for an unreached cell. */
static inline int64_t frontier_g(const struct frontier *frontier, int cell)
{
    return COST_NO_ROUTE - (int64_t)cell_map_get(&frontier->nearness, cell);
}

static inline int64_t frontier_h(const struct frontier *frontier, int cell)
{
    return estimator_at(&frontier->estimator, cell).cost;
}

/* GRID_NO_CELL for the root. */
static inline int frontier_parent(const struct frontier *frontier, int cell)
{
    return (int)(cell_map_get(&frontier->links, cell) >> 1);
}

static inline bool frontier_is_closed(const struct frontier *frontier, int cell)
{
    return cell_map_get(&frontier->links, cell) & 1;
}

#endif
