/*
 * An A* search that can be stopped, aimed at another target and resumed.
 *
 * A cell is unreached, open or closed. The one invariant: no move out of a closed cell would lower
 * the g of the cell that it leads to.
 */
#ifndef PATH_INCREMENTAL_TREE_H
#define PATH_INCREMENTAL_TREE_H

#include "path/algorithm.h"
#include "path/cell_map.h"
#include "path/queue.h"

/*
 * An open list that follows a moving target without being sorted again.
 *
 * It has a queue for each facet of the estimate (see heuristic.h). An item stands there under its f
 * less the facet's lead, so a new lead shifts the whole queue. Since the estimate is the largest of
 * its facets, every key plus its lead stays a lower bound on the item's f. Zeroed, it is empty.
 */
struct facets {
    struct queue *queues[MOST_FACETS]; /* made when first needed */
    int64_t leads[MOST_FACETS];
    uint32_t in_use;
    size_t memory; /* of the queues, in use or not */
};

void facets_clear(struct facets *facets);
void facets_release(struct facets *facets);

/* Moves an estimator to another target, and every lead with it. */
void facets_retarget(struct facets *facets, struct estimator *estimator, int target);

/* Adds every item to a list, in no order, and clears the facets. */
void facets_empty_into(struct facets *facets, struct int_list *items);

/* The slow half of facets_lead(). */
void facets_add(struct facets *facets, const struct estimator *estimator, int facet);

static inline bool facets_has(const struct facets *facets, int facet)
{
    return facets->in_use >> facet & 1;
}

/* The lowest bound on f in a facet that is in use. If it is empty, that is above any f. */
static inline int64_t facets_lowest(const struct facets *facets, int facet)
{
    return queue_lowest(facets->queues[facet]) + facets->leads[facet];
}

/* A facet's lead, which an item's key there leaves out. Brings the facet into use. */
static inline int64_t facets_lead(struct facets *facets, const struct estimator *estimator,
                                  int facet)
{
    if (!facets_has(facets, facet))
        facets_add(facets, estimator, facet);
    return facets->leads[facet];
}

/* The lowest bound of all, or COST_NO_ROUTE if there are no items. Stores the facet that has it. */
static inline int64_t facets_floor(const struct facets *facets, int *lowest)
{
    int64_t floor = COST_NO_ROUTE;
    *lowest = 0;
    for (uint32_t rest = facets->in_use; rest; rest &= rest - 1) {
        int facet = bits_lowest(rest);
        if (facets->queues[facet]->level_count && facets_lowest(facets, facet) < floor) {
            floor = facets_lowest(facets, facet);
            *lowest = facet;
        }
    }
    return floor;
}

/*
 * A node is 64 bits: TREE_FAR - g, above a closed flag and the direction of the move that reached
 * it. An unwritten node, 0, is then as far away as can be.
 */
#define TREE_FAR (INT64_C(1) << 56)
enum { TREE_DIRECTION = 15, TREE_CLOSED = 16, TREE_FLAG_BITS = 5 };

struct tree {
    const struct search_context *context;
    const struct grid *grid;
    int hunter; /* for events */
    struct cell_map nodes;
    struct estimator estimator;
    unsigned version; /* of the heuristic, that the open list is ordered by */
    int64_t expanded; /* since it began */
    int64_t limit;    /* growth stops short when `expanded` gets here; none when it begins */

    /* The open list. */
    struct facets queues;
    struct int_list ready; /* open cells whose f is `floor`, to be taken latest first */
    int64_t floor;         /* no open cell has a lower f */
    struct waves *waves;   /* stand before the queues during a long growth; or NULL */
};

void tree_init(struct tree *tree, const struct search_context *context);
void tree_release(struct tree *tree);
size_t tree_memory(const struct tree *tree);

/* Empties the tree, and opens its root. */
void tree_begin(struct tree *tree, int hunter, int root, int target);

/* Aims the tree at another target. */
void tree_retarget(struct tree *tree, int target);

/* Orders the open list anew, by the heuristic as it is now. */
void tree_reorder(struct tree *tree);

/* Opens a cell with this g, if that is lower than its own. */
void tree_offer(struct tree *tree, int cell, int64_t g);

/* Puts a closed cell back on the open list, and says whether it was closed. */
bool tree_reopen(struct tree *tree, int cell);

/*
 * Drops a cell and all that was reached through it, and reopens the cells around
 * them, from which they can be reached anew.
 */
void tree_prune(struct tree *tree, int cell);

/*
 * Expands cells until the target is closed and no open cell has an f below the
 * target's g; or until none is open. Returns how many.
 */
int64_t tree_grow(struct tree *tree);

/* Goes on to expand every cell whose f equals the target's g. Returns how many. */
int64_t tree_settle_ties(struct tree *tree);

/* The cell that a cell was reached from, or GRID_NO_CELL. */
int tree_parent(const struct tree *tree, int cell);

/* TREE_FAR for an unreached cell. */
static inline int64_t tree_g(const struct tree *tree, int cell)
{
    return TREE_FAR - (int64_t)(cell_map_get(&tree->nodes, cell) >> TREE_FLAG_BITS);
}

static inline bool tree_is_closed(const struct tree *tree, int cell)
{
    return cell_map_get(&tree->nodes, cell) & TREE_CLOSED;
}

#endif
