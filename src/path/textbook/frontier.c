#include "path/textbook/frontier.h"

void frontier_init(struct frontier *frontier, const struct search_context *context, bool backward)
{
    *frontier = (struct frontier){.context = context, .backward = backward};
    cell_map_init(&frontier->nearness, context->grid);
    cell_map_init(&frontier->links, context->grid);
    open_list_init(&frontier->open, context);
}

void frontier_release(struct frontier *frontier)
{
    cell_map_release(&frontier->nearness);
    cell_map_release(&frontier->links);
    open_list_release(&frontier->open);
}

void frontier_report(const struct frontier *frontier, enum search_event_kind kind, int cell)
{
    SEARCH_REPORT(frontier->context, .kind = kind, .hunter = frontier->hunter, .cell = cell,
                  .parent = frontier_parent(frontier, cell), .g = frontier_g(frontier, cell),
                  .h = frontier_h(frontier, cell), .backward = frontier->backward);
}

void frontier_begin(struct frontier *frontier, const struct plan *plan)
{
    cell_map_clear(&frontier->nearness);
    cell_map_clear(&frontier->links);
    open_list_clear(&frontier->open);
    frontier->hunter = plan->hunter;
    bool backward = frontier->backward;
    estimator_init(&frontier->context->heuristic, backward ? plan->from : plan->to,
                   &frontier->estimator);
    if (!backward)
        SEARCH_REPORT(frontier->context, .kind = SEARCH_BEGIN, .hunter = plan->hunter,
                      .cell = plan->from);
    frontier_offer(frontier, backward ? plan->to : plan->from, GRID_NO_CELL, 0);
}

bool frontier_offer(struct frontier *frontier, int cell, int parent, int64_t g)
{
    if ((g >= frontier_g(frontier, cell) && frontier->open.order != ORDER_STACK) ||
        frontier_is_closed(frontier, cell))
        return false;
    cell_map_set(&frontier->nearness, cell, COST_NO_ROUTE - g);
    cell_map_set(&frontier->links, cell, (uint64_t)parent << 1);
    int64_t h = frontier_h(frontier, cell);
    open_list_add(&frontier->open, cell, search_priority(frontier->context, g, h), h);
    frontier_report(frontier, SEARCH_OPEN, cell);
    return true;
}

/* A cell opened again may stand in the list more than once; only its first turn counts. */
int frontier_take(struct frontier *frontier)
{
    for (int cell; (cell = open_list_take(&frontier->open)) != GRID_NO_CELL;) {
        uint64_t link = cell_map_get(&frontier->links, cell);
        if (!(link & 1)) {
            cell_map_set(&frontier->links, cell, link | 1);
            return cell;
        }
    }
    return GRID_NO_CELL;
}
