/*
 * Iterative-deepening A*: depth-first search that turns back where f passes a threshold, run again
 * and again with the threshold raised to the lowest f that it turned back at.
 *
 * A grid has exponentially many ways to each cell, so a transposition table holds the lowest g seen
 * there and the round that last entered it. A round then enters each cell at most once. There can
 * still be as many rounds as cells, which is why the work is bounded.
 */
#include "path/algorithm.h"
#include "path/cell_map.h"

/*
 * A table entry holds FAR - g above the round, so an unwritten one is as far away as can be. Rounds
 * grow as they go, so the bound on work comes long before their bits run out.
 */
enum { ROUND_BITS = 18, ROUND_MASK = (1 << ROUND_BITS) - 1 };
constexpr int64_t FAR = INT64_C(1) << (63 - ROUND_BITS);

struct ida_frame {
    int cell;
    unsigned exits; /* not yet tried */
    int64_t g;
};

struct ida {
    const struct search_context *context;
    struct estimator estimator;
    struct cell_map table;
    struct ida_frame *stack; /* the way from the start to where the search stands */
    size_t depth, capacity;
    uint64_t round;
    int64_t threshold, next_threshold;
};

static void *create(const struct search_context *context)
{
    struct ida *ida = memory_new(1, sizeof *ida);
    ida->context = context;
    cell_map_init(&ida->table, context->grid);
    return ida;
}

static void destroy(void *state)
{
    struct ida *ida = state;
    cell_map_release(&ida->table);
    memory_free(ida->stack);
    memory_free(ida);
}

/* Steps onto a cell, unless a cheaper way there is known or its f is past the threshold. */
static inline void try_cell(struct ida *ida, struct plan *plan, int cell, int parent, int64_t g)
{
    const struct search_context *context = ida->context;
    uint64_t entry = cell_map_get(&ida->table, cell), round = entry & ROUND_MASK;
    if (g > FAR - (int64_t)(entry >> ROUND_BITS))
        return;
    int64_t h = estimator_at(&ida->estimator, cell).cost;
    bool enters = g + h <= ida->threshold;
    cell_map_set(&ida->table, cell,
                 (uint64_t)(FAR - g) << ROUND_BITS | (enters ? ida->round : round));
    if (round == ida->round)
        return;
    SEARCH_REPORT(context, .kind = enters ? SEARCH_EXPAND : SEARCH_OPEN, .hunter = plan->hunter,
                  .cell = cell, .parent = parent, .g = g, .h = h);
    if (!enters) {
        ida->next_threshold = g + h < ida->next_threshold ? g + h : ida->next_threshold;
        return;
    }
    plan->expanded++;
    if (ida->depth == ida->capacity)
        ida->stack = memory_reserve(ida->stack, &ida->capacity, ida->depth + 1, sizeof *ida->stack);
    ida->stack[ida->depth++] = (struct ida_frame){cell, search_exits(context, cell), g};
}

/* Leaves the route on the stack, if there is one within the threshold. */
static bool search_round(struct ida *ida, struct plan *plan)
{
    const struct grid *grid = ida->context->grid;
    ida->round++;
    ida->depth = 0;
    ida->threshold = ida->next_threshold;
    ida->next_threshold = COST_NO_ROUTE;
    SEARCH_REPORT(ida->context, .kind = SEARCH_BEGIN, .hunter = plan->hunter, .cell = plan->from);
    try_cell(ida, plan, plan->from, GRID_NO_CELL, 0);
    while (ida->depth) {
        struct ida_frame *top = &ida->stack[ida->depth - 1];
        if (top->cell == plan->to)
            return true;
        if (plan->expanded == IDA_MOST_EXPANSIONS)
            break;
        if (!top->exits) {
            ida->depth--;
            continue;
        }
        /* A portal goes first, since its twin may also be a dearer diagonal away. */
        unsigned portal = top->exits & 1U << DIRECTION_PORTAL;
        top->exits ^= portal;
        struct grid_step step = grid_take_exit(grid, top->cell, portal ? &portal : &top->exits);
        try_cell(ida, plan, step.cell, top->cell, top->g + step.length * grid->costs[step.cell]);
    }
    return false;
}

static void search(void *state, struct plan *plan, struct int_list *route)
{
    struct ida *ida = state;
    cell_map_clear(&ida->table);
    estimator_init(&ida->context->heuristic, plan->to, &ida->estimator);
    ida->round = 0;
    ida->next_threshold = estimator_at(&ida->estimator, plan->from).cost;
    while (!search_round(ida, plan))
        if (plan->expanded == IDA_MOST_EXPANSIONS) {
            plan->outcome = PLAN_GAVE_UP;
            return;
        }
    plan->cost = ida->stack[ida->depth - 1].g;
    for (size_t i = 0; i < ida->depth; i++)
        int_list_add(route, ida->stack[i].cell);
}

const struct algorithm_type ida_type = {
    .create = create,
    .destroy = destroy,
    .plan = search,
};
