/* A search from nothing for every query. The settings make it A*, Dijkstra, greedy or weighted. */
#include "path/tree.h"

static void *create(const struct search_context *context)
{
    struct tree *tree = memory_new(1, sizeof *tree);
    tree_init(tree, context, false);
    return tree;
}

static void destroy(void *state)
{
    tree_release(state);
    memory_free(state);
}

static void search(void *state, struct plan *plan, struct int_list *route)
{
    struct tree *tree = state;
    tree_begin(tree, plan->hunter, plan->from, plan->to);
    plan->expanded = tree_grow(tree);
    plan->cost = tree_g(tree, plan->to);
    for (int cell = plan->to; cell != GRID_NO_CELL; cell = tree_parent(tree, cell))
        int_list_add(route, cell);
    int_list_reverse(route);
}

const struct algorithm_type astar_type = {
    .create = create,
    .destroy = destroy,
    .plan = search,
};
