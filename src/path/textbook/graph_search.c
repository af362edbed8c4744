/*
 * The textbook's one loop: take an open cell, and open its neighbours. The frontier's order makes
 * it breadth first, depth first, or best first with ties that the quicker path/tree.c cannot break.
 */
#include "path/textbook/frontier.h"

static void *create(const struct search_context *context)
{
    struct frontier *frontier = memory_new(1, sizeof *frontier);
    frontier_init(frontier, context, false);
    return frontier;
}

static void destroy(void *state)
{
    frontier_release(state);
    memory_free(state);
}

static void expand(struct frontier *frontier, int cell)
{
    const struct search_context *context = frontier->context;
    int64_t g = frontier_g(frontier, cell);
    frontier_report(frontier, SEARCH_EXPAND, cell);
    for (unsigned exits = search_exits(context, cell); exits;) {
        struct grid_step step = grid_take_exit(context->grid, cell, &exits);
        int64_t cost = (int64_t)step.length * context->grid->costs[step.cell];
        frontier_offer(frontier, step.cell, cell,
                       g + (context->info.counts_steps ? COST_STEP : cost));
    }
}

static void search(void *state, struct plan *plan, struct int_list *route)
{
    struct frontier *frontier = state;
    const struct search_context *context = frontier->context;
    frontier_begin(frontier, plan);
    for (; !frontier_is_closed(frontier, plan->to); plan->expanded++)
        expand(frontier, frontier_take(frontier));

    /* g may count steps, so the cost is added up along the route. */
    plan->cost = 0;
    for (int cell = plan->to; cell != plan->from;) {
        int parent = frontier_parent(frontier, cell);
        plan->cost += grid_step_cost(context->grid, context->settings.moves, parent, cell);
        int_list_add(route, cell);
        cell = parent;
    }
    int_list_add(route, plan->from);
    int_list_reverse(route);
}

const struct algorithm_type graph_search_type = {
    .create = create,
    .destroy = destroy,
    .plan = search,
};
