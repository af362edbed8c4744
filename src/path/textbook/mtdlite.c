/*
 * Moving Target D* Lite (Sun, Yeoh and Koenig, 2010), with its optimised deletion.
 *
 * A hunter follows its route for as long as the target stays on it and the map stays the same.
 * Otherwise its search takes in the changes, drops the part of the tree that the hunter has left
 * behind, and goes on. The route is read back from the target by always taking the first parent
 * that will do, so it does not depend on how the tree grew.
 */
#include "path/textbook/lpa_star.h"

/* A search has arrays for the whole map. Hunters past this budget take turns with one more. */
#define BUDGET ((size_t)256 << 20)

struct pursuit {
    struct lpa_star search;
    bool started;
    uint64_t revision;
    struct int_list route; /* from where the hunter once stood */
    size_t walked;         /* the index in it of where the hunter stands */
};

struct mtdlite {
    const struct search_context *context;
    struct pursuit *pursuits; /* one for each of the first `kept` hunters, and one to lend */
    int kept;
    struct int_list tail;
};

static void *create(const struct search_context *context)
{
    struct mtdlite *planner = memory_new(1, sizeof *planner);
    size_t each = context->grid->cell_count * (sizeof(struct lpa_star_node) + 2 * sizeof(int));
    size_t affordable = BUDGET > each ? BUDGET / each : 1;
    planner->context = context;
    planner->kept = affordable < (size_t)context->hunters ? (int)affordable : context->hunters;
    if (context->settings.unrelated)
        planner->kept = 0;
    planner->pursuits = memory_new(planner->kept + 1, sizeof *planner->pursuits);
    return planner;
}

static void destroy(void *state)
{
    struct mtdlite *planner = state;
    for (int i = 0; i <= planner->kept; i++) {
        lpa_star_release(&planner->pursuits[i].search);
        memory_free(planner->pursuits[i].route.items);
    }
    memory_free(planner->pursuits);
    memory_free(planner->tail.items);
    memory_free(planner);
}

static void forget(void *state)
{
    struct mtdlite *planner = state;
    for (int i = 0; i < planner->kept; i++)
        planner->pursuits[i].started = false;
}

/* The index of a cell on the route ahead, or the route's length. Values rise along the route. */
static size_t find_ahead(const struct pursuit *pursuit, int cell)
{
    const struct lpa_star_node *nodes = pursuit->search.nodes;
    const struct int_list *route = &pursuit->route;
    size_t low = pursuit->walked, high = route->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (nodes[route->items[middle]].rhs < nodes[cell].rhs)
            low = middle + 1;
        else
            high = middle;
    }
    return low < route->count && route->items[low] == cell ? low : route->count;
}

/* Keeps what lies between the hunter and the target, if they are both on the route. */
static bool follow_route(struct pursuit *pursuit, const struct plan *plan)
{
    pursuit->walked = find_ahead(pursuit, plan->from);
    size_t end = find_ahead(pursuit, plan->to);
    if (end == pursuit->route.count)
        return false;
    pursuit->route.count = end + 1;
    return true;
}

/* Walks back from the target until it meets what is left of the old route, which still holds. */
static void read_route(struct pursuit *pursuit, const struct plan *plan, struct int_list *tail)
{
    const struct lpa_star_node *nodes = pursuit->search.nodes;
    struct int_list *route = &pursuit->route;
    if (pursuit->walked == route->count) {
        pursuit->walked = route->count = 0;
        int_list_add(route, plan->from);
    }
    tail->count = 0;
    for (int cell = plan->to;; cell = lpa_star_first_parent(&pursuit->search, cell)) {
        while (nodes[route->items[route->count - 1]].rhs > nodes[cell].rhs)
            route->count--;
        if (route->items[route->count - 1] == cell)
            break;
        int_list_add(tail, cell);
    }
    while (tail->count)
        int_list_add(route, tail->items[--tail->count]);
}

/* Brings the kept search up to date with the map and both ends, or else begins a new one. */
static enum plan_outcome prepare(struct pursuit *pursuit, const struct plan *plan)
{
    struct lpa_star *search = &pursuit->search;
    const struct grid_change *changes;
    size_t count;
    if (pursuit->started &&
        grid_changes_since(search->context->grid, pursuit->revision, &changes, &count)) {
        if (count)
            pursuit->walked = pursuit->route.count;
        else if (follow_route(pursuit, plan))
            return PLAN_UNCHANGED;
        lpa_star_retarget(search, plan->to);
        for (size_t i = 0; i < count; i++)
            lpa_star_change(search, changes[i].cell);
        if (lpa_star_move_root(search, plan->from))
            return count ? PLAN_REPAIRED : PLAN_RESUMED;
    }
    pursuit->walked = pursuit->route.count;
    lpa_star_begin(search, plan);
    return pursuit->started ? PLAN_RESTARTED : PLAN_SEARCHED;
}

static void plan_route(void *state, struct plan *plan, struct int_list *route)
{
    struct mtdlite *planner = state;
    struct pursuit *pursuit =
        &planner->pursuits[plan->hunter < planner->kept ? plan->hunter : planner->kept];
    struct lpa_star *search = &pursuit->search;
    if (!search->nodes)
        lpa_star_init(search, planner->context);
    plan->outcome = prepare(pursuit, plan);
    if (plan->outcome != PLAN_UNCHANGED) {
        plan->expanded = lpa_star_settle(search);
        read_route(pursuit, plan, &planner->tail);
        if (!plan->expanded && plan->outcome != PLAN_SEARCHED && plan->outcome != PLAN_RESTARTED)
            plan->outcome = PLAN_REROUTED;
    }
    pursuit->started = plan->hunter < planner->kept;
    pursuit->revision = planner->context->grid->revision;
    plan->cost = search->nodes[plan->to].rhs - search->nodes[plan->from].rhs;
    for (size_t i = pursuit->walked; i < pursuit->route.count; i++)
        int_list_add(route, pursuit->route.items[i]);
}

const struct algorithm_type mtdlite_type = {
    .create = create,
    .destroy = destroy,
    .plan = plan_route,
    .forget = forget,
};
