/* The open list of a textbook search, in the order that its algorithm and its ties ask for. */
#include "path/textbook/frontier.h"

void frontier_init(struct frontier *frontier, const struct search_context *context)
{
    *frontier = (struct frontier){.context = context};
    frontier->values = memory_new(context->grid->cell_count, sizeof *frontier->values);
    frontier->parents = memory_new(context->grid->cell_count, sizeof *frontier->parents);
    if (context->settings.ties != TIES_NEWEST)
        indexed_heap_init(&frontier->heap, context->grid);
}

void frontier_release(struct frontier *frontier)
{
    memory_free(frontier->values);
    memory_free(frontier->parents);
    memory_free(frontier->list.items);
    queue_release(&frontier->queue);
    indexed_heap_release(&frontier->heap);
}

void frontier_begin(struct frontier *frontier, const struct plan *plan)
{
    const struct search_context *context = frontier->context;
    if (frontier->base < INT64_MIN / 4) {
        memset(frontier->values, 0, context->grid->cell_count * sizeof *frontier->values);
        frontier->base = 0;
    }
    frontier->base -= FRONTIER_FAR;
    frontier->list.count = frontier->served = 0;
    queue_clear(&frontier->queue);
    indexed_heap_clear(&frontier->heap);
    frontier->added = 0;
    frontier->hunter = plan->hunter;
    estimator_init(&context->heuristic, frontier->backward ? plan->from : plan->to,
                   &frontier->estimator);
    frontier->floor = frontier->stacks_lowest ? COST_NO_ROUTE : INT64_MIN;

    /* The queue's order among equals depends on its very keys, and replays fix them as these. */
    bool shifted = frontier->stacks_lowest && context->heuristic.faceted;
    frontier->origin = shifted ? estimator_lead(&frontier->estimator, 0) : 0;
    if (!frontier->backward)
        SEARCH_REPORT(context, .kind = SEARCH_BEGIN, .hunter = plan->hunter, .cell = plan->from);
    frontier_open(frontier, frontier->backward ? plan->to : plan->from, GRID_NO_CELL, 0);
}

static inline void add_by_f(struct frontier *frontier, int cell, int64_t f, int64_t h)
{
    enum ties ties = frontier->context->settings.ties;
    if (ties != TIES_NEWEST) {
        frontier->added++;
        int rank = ties == TIES_OLDEST ? frontier->added : -frontier->added;
        indexed_heap_set_ranked(&frontier->heap,
                                (struct heap_entry){{f, ties_key(ties, h)}, cell, rank});
    } else if (f > frontier->floor) {
        queue_push(&frontier->queue, f - frontier->origin, cell);
    } else {
        if (f < frontier->floor) {
            for (size_t i = 0; i < frontier->list.count; i++)
                queue_push(&frontier->queue, frontier->floor - frontier->origin,
                           frontier->list.items[i]);
            frontier->list.count = 0;
            frontier->floor = f;
        }
        int_list_add(&frontier->list, cell);
    }
}

void frontier_open(struct frontier *frontier, int cell, int parent, int64_t g)
{
    frontier->values[cell] = 2 * (frontier->base + g);
    frontier->parents[cell] = parent;
    if (frontier->context->info.order == ORDER_LOWEST_F) {
        int64_t h = frontier_h(frontier, cell);
        add_by_f(frontier, cell, search_priority(frontier->context, g, h), h);
    } else {
        int_list_add(&frontier->list, cell);
    }
    frontier_report(frontier, SEARCH_OPEN, cell);
}

static inline int take_first(struct frontier *frontier)
{
    struct int_list *list = &frontier->list;
    if (frontier->served < list->count)
        return list->items[frontier->context->info.order == ORDER_QUEUE ? frontier->served++
                                                                        : --list->count];
    if (frontier->queue.level_count) {
        if (frontier->stacks_lowest)
            frontier->floor = queue_lowest(&frontier->queue) + frontier->origin;
        return queue_pop(&frontier->queue);
    }
    if (!frontier->heap.count)
        return GRID_NO_CELL;
    int cell = frontier->heap.entries[1].cell;
    indexed_heap_remove(&frontier->heap, cell);
    return cell;
}

/* A cell opened again may stand in the list more than once; only its first turn counts. */
int frontier_take(struct frontier *frontier)
{
    for (int cell; (cell = take_first(frontier)) != GRID_NO_CELL;)
        if (!(frontier->values[cell] & 1)) {
            frontier->values[cell] |= 1;
            return cell;
        }
    return GRID_NO_CELL;
}

void frontier_route(const struct frontier *frontier, int cell, struct int_list *route)
{
    for (; cell != GRID_NO_CELL; cell = frontier->parents[cell])
        int_list_add(route, cell);
    int_list_reverse(route);
}
