/*
 * An open list that follows a moving target without being sorted again.
 *
 * It has a queue for each facet of the estimate (see heuristic.h). An item stands there under its f
 * less the facet's lead, so a new lead shifts the whole queue. Since the estimate is the largest of
 * its facets, every key plus its lead stays a lower bound on the item's f. Zeroed, it is empty.
 */
#ifndef PATH_FACETS_H
#define PATH_FACETS_H

#include "path/heuristic.h"
#include "path/queue.h"

struct facets {
    struct queue *queues[MOST_FACETS]; /* made when first needed */
    int64_t leads[MOST_FACETS];        /* the owner keeps those in use up to date */
    uint32_t made, in_use;             /* a bit for each queue */
};

void facets_clear(struct facets *facets);
void facets_release(struct facets *facets);
size_t facets_memory(const struct facets *facets);

/* Brings a facet into use, with this lead. */
void facets_add(struct facets *facets, int facet, int64_t lead);

static inline bool facets_has(const struct facets *facets, int facet)
{
    return facets->in_use >> facet & 1;
}

/* The lowest bound on f in a facet that is in use and not empty. */
static inline int64_t facets_lowest(const struct facets *facets, int facet)
{
    return queue_lowest(facets->queues[facet]) + facets->leads[facet];
}

static inline void facets_push(struct facets *facets, int facet, int64_t f, int item)
{
    queue_push(facets->queues[facet], f - facets->leads[facet], item);
}

/* The lowest bound of all, or COST_NO_ROUTE if there are no items. Stores the facet that has it. */
static inline int64_t facets_floor(const struct facets *facets, int *lowest)
{
    int64_t floor = COST_NO_ROUTE;
    *lowest = 0;
    for (uint32_t rest = facets->in_use; rest; rest &= rest - 1) {
        int facet = __builtin_ctz(rest);
        if (facets->queues[facet]->level_count && facets_lowest(facets, facet) < floor) {
            floor = facets_lowest(facets, facet);
            *lowest = facet;
        }
    }
    return floor;
}

#endif
