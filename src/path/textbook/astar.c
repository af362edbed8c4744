/*
 * The textbook's one loop: take the first open cell, and open its neighbours. Ordered by f = g + h
 * it is A*. Other orders make it Dijkstra's, greedy, weighted, breadth-first or depth-first search.
 */
#include "path/textbook/frontier.h"

static void *create(const struct search_context *context)
{
    struct frontier *frontier = memory_new(1, sizeof *frontier);
    frontier_init(frontier, context);
    frontier->stacks_lowest = context->info.order == ORDER_LOWEST_F;
    return frontier;
}

static void destroy(void *state)
{
    frontier_release(state);
    memory_free(state);
}

/*
 * The exits from a cell with this g, but for those that could not gain even over floor.
 * Ruling those out all at once is quicker than guessing wrong at a branch for each.
 */
static unsigned promising_exits(const struct frontier *frontier, int cell, int64_t g)
{
    const int *offsets = frontier->context->grid->offsets;
    unsigned exits = search_exits(frontier->context, cell), promising = 1U << DIRECTION_PORTAL;
#pragma GCC unroll 8
    for (int direction = 0; direction < 8; direction++) {
        if (direction == frontier->context->settings.moves)
            break;
        int64_t least = g + (direction < DIRECTION_UP_RIGHT ? COST_STEP : COST_DIAGONAL);
        promising |= (unsigned)frontier_exceeds(frontier, cell + offsets[direction], least)
                     << direction;
    }
    return exits & promising;
}

static void expand(struct frontier *frontier, int cell)
{
    const struct search_context *context = frontier->context;
    const struct grid *grid = context->grid;
    bool counts_steps = context->info.counts_steps, is_stack = context->info.order == ORDER_STACK;
    int64_t own = frontier_g(frontier, cell);
    frontier_report(frontier, SEARCH_EXPAND, cell);
    unsigned exits =
        counts_steps ? search_exits(context, cell) : promising_exits(frontier, cell, own);
    while (exits) {
        struct grid_step step = grid_take_exit(grid, cell, &exits);
        int64_t g =
            own + (counts_steps ? COST_STEP : (int64_t)step.length * grid->costs[step.cell]);
        /* A stack takes an open cell whatever its g, so as to go on from the cell just expanded. */
        if (frontier_improves(frontier, step.cell, is_stack ? -1 : g))
            frontier_open(frontier, step.cell, cell, g);
    }
}

static void search(void *state, struct plan *plan, struct int_list *route)
{
    struct frontier *frontier = state;
    const struct search_context *context = frontier->context;
    frontier_begin(frontier, plan);
    frontier->reopens = search_reopens(context, frontier->estimator.table);
    for (int cell = GRID_NO_CELL; cell != plan->to; plan->expanded++) {
        cell = frontier_take(frontier);
        expand(frontier, cell);
    }
    frontier_route(frontier, plan->to, route);

    plan->cost = context->info.counts_steps ? 0 : frontier_g(frontier, plan->to);
    for (size_t i = 1; context->info.counts_steps && i < route->count; i++)
        plan->cost += grid_step_cost(context->grid, context->settings.moves, route->items[i - 1],
                                     route->items[i]);
}

const struct algorithm_type astar_type = {
    .create = create,
    .destroy = destroy,
    .plan = search,
};
