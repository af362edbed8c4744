/*
 * Bidirectional A*, in the form known as NBA*: a search from each end, taking turns.
 *
 * Their first meeting gives a route, though not always the cheapest. They go on until one of them
 * has no open cell with an f below the best route's cost. Neither enters what the other has closed.
 */
#include "path/textbook/frontier.h"

struct bidirectional {
    struct frontier forward, backward;
    int meeting;  /* where the best route so far passes from one search to the other */
    int64_t cost; /* of that route */
};

static const char *objection(const struct search_context *context)
{
    if (context->heuristic.custom)
        return "a search from both ends needs estimates to each, and a custom heuristic gives "
               "them only to the target";
    return nullptr;
}

static void *create(const struct search_context *context)
{
    struct bidirectional *search = memory_new(1, sizeof *search);
    frontier_init(&search->forward, context);
    frontier_init(&search->backward, context);
    search->backward.backward = true;
    return search;
}

static void destroy(void *state)
{
    struct bidirectional *search = state;
    frontier_release(&search->forward);
    frontier_release(&search->backward);
    memory_free(search);
}

static void try_meeting(struct bidirectional *search, int cell)
{
    int64_t cost = frontier_g(&search->forward, cell) + frontier_g(&search->backward, cell);
    if (cost < search->cost) {
        search->cost = cost;
        search->meeting = cell;
    }
}

static void expand(struct bidirectional *search, struct frontier *side,
                   const struct frontier *other, int cell)
{
    const struct grid *grid = side->context->grid;
    int64_t g = frontier_g(side, cell);
    frontier_report(side, SEARCH_EXPAND, cell);
    for (unsigned exits = search_exits(side->context, cell); exits;) {
        struct grid_step step = grid_take_exit(grid, cell, &exits);
        /* The backward search goes against the hunter, who would be entering `cell`. */
        int entered = side->backward ? cell : step.cell;
        int64_t onward = g + step.length * grid->costs[entered];
        if (frontier_improves(side, step.cell, onward) && !frontier_is_closed(other, step.cell)) {
            frontier_open(side, step.cell, cell, onward);
            try_meeting(search, step.cell);
        }
    }
}

/* The other search's lowest f, less its estimate here, is a bound on the rest of the way. */
static bool is_hopeless(const struct bidirectional *search, const struct frontier *side,
                        const struct frontier *other, int cell)
{
    return search->cost != COST_NO_ROUTE &&
           frontier_g(side, cell) + frontier_lowest(other) - frontier_h(other, cell) >=
               search->cost;
}

static void search_both_ways(void *state, struct plan *plan, struct int_list *route)
{
    struct bidirectional *search = state;
    struct frontier *side = &search->forward, *other = &search->backward;
    frontier_begin(side, plan);
    frontier_begin(other, plan);
    search->cost = COST_NO_ROUTE;
    try_meeting(search, plan->from);

    while (frontier_lowest(side) < search->cost && frontier_lowest(other) < search->cost) {
        int cell = frontier_take(side);
        if (cell != GRID_NO_CELL) {
            if (frontier_is_closed(other, cell) || is_hopeless(search, side, other, cell)) {
                frontier_report(side, SEARCH_DROP, cell);
            } else {
                expand(search, side, other, cell);
                plan->expanded++;
            }
        }
        struct frontier *rested = other;
        other = side;
        side = rested;
    }

    plan->cost = search->cost;
    frontier_route(&search->forward, search->meeting, route);
    for (int cell = search->meeting; cell != plan->to;) {
        cell = search->backward.parents[cell];
        int_list_add(route, cell);
    }
}

const struct algorithm_type bidirectional_type = {
    .objection = objection,
    .create = create,
    .destroy = destroy,
    .plan = search_both_ways,
};
