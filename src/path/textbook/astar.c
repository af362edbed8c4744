/* A search from nothing for every query. The settings make it A*, Dijkstra, greedy or weighted. */
#include "path/tree.h"

struct astar {
    struct tree tree;
    struct int_list backward; /* the latest route, from its target */
};

static void *create(const struct search_context *context)
{
    struct astar *astar = memory_new(1, sizeof *astar);
    tree_init(&astar->tree, context, false);
    return astar;
}

static void destroy(void *state)
{
    struct astar *astar = state;
    tree_release(&astar->tree);
    free(astar->backward.items);
    free(astar);
}

static void search(void *state, struct plan *plan)
{
    struct astar *astar = state;
    tree_begin(&astar->tree, plan->hunter, plan->from, plan->to);
    plan->expanded = tree_grow(&astar->tree);
    plan->cost = tree_g(&astar->tree, plan->to);
    astar->backward.count = 0;
    for (int cell = plan->to; cell != plan->from; cell = tree_parent(&astar->tree, cell)) {
        int_list_add(&astar->backward, cell);
        plan->next = cell;
    }
}

static void copy_route(void *state, const struct plan *plan, struct int_list *route)
{
    const struct astar *astar = state;
    int_list_add(route, plan->from);
    for (size_t i = astar->backward.count; i--;)
        int_list_add(route, astar->backward.items[i]);
}

const struct algorithm_type astar_type = {
    .create = create,
    .destroy = destroy,
    .plan = search,
    .route = copy_route,
};
