/*
 * Answers the queries that have no route, and passes the rest on to an algorithm. It names none of
 * them, so the library links only the one that it uses.
 */
#include "path/planner.h"

#include "path/algorithm.h"

struct planner *planner_prepare(const struct grid *grid, struct planner_settings settings,
                                struct algorithm_info info, int hunters)
{
    struct planner *planner = memory_new(1, sizeof *planner);
    struct search_context *context = &planner->context;
    context->grid = grid;
    context->info = info;
    context->hunters = hunters;
    context->regions = regions_new_unlabelled(grid);
    context->may_jump =
        settings.heuristic == HEURISTIC_AUTO && grid->cell_count >= PLANNER_LARGE_MAP;
    heuristic_init(&context->heuristic, grid, settings, context->regions, !info.keeps_search);
    context->settings = settings;
    context->settings.heuristic = context->heuristic.kind;
    planner->asked = memory_new(hunters, sizeof(struct plan *));
    return planner;
}

void planner_free(struct planner *planner)
{
    if (!planner)
        return;
    if (planner->state)
        planner->type->destroy(planner->state);
    heuristic_release(&planner->context.heuristic);
    regions_free(planner->context.regions);
    memory_free(planner->asked);
    memory_free(planner->route.items);
    memory_free(planner);
}

void planner_serve(struct planner *planner, int hunters)
{
    if (hunters <= planner->context.hunters)
        return;
    planner->asked = memory_resize(planner->asked, hunters, sizeof(struct plan *));
    planner->context.hunters = hunters;
}

static int compare_targets(const void *first, const void *second)
{
    const struct plan *a = *(struct plan *const *)first, *b = *(struct plan *const *)second;
    return a->to != b->to ? a->to - b->to : a->hunter - b->hunter;
}

static void plan_by_target(struct planner *planner, int count)
{
    struct plan **asked = planner->asked;
    int sorted = 1;
    while (sorted < count && compare_targets(&asked[sorted - 1], &asked[sorted]) < 0)
        sorted++;
    if (sorted < count)
        qsort(asked, count, sizeof(struct plan *), compare_targets);
    for (int start = 0, end = 0; start < count; start = end) {
        while (end < count && asked[end]->to == asked[start]->to)
            end++;
        planner->type->plan_group(planner->state, asked + start, end - start);
    }
}

static void plan_one(struct planner *planner, struct plan *plan)
{
    planner->route.count = 0;
    planner->type->plan(planner->state, plan, &planner->route);
    planner->latest_hunter = plan->hunter;
    if (planner->route.count > 1)
        plan->next = planner->route.items[1];
}

void planner_plan(struct planner *planner, struct plan *plans, int count)
{
    struct heuristic *heuristic = &planner->context.heuristic;
    unsigned version = heuristic->version;
    heuristic_update(heuristic, count ? plans[0].to : GRID_NO_CELL);
    if (heuristic->kind == HEURISTIC_LANDMARKS && heuristic->version != version)
        planner_forget(planner); /* its open lists were ordered by the old distances */

    bool serves = !planner_objection(planner);
    bool checks = count > 1 || !planner->type->checks_lone_query;
    int asked = 0;
    if (checks && count)
        regions_update(planner->context.regions);
    for (struct plan *plan = plans; plan < plans + count; plan++) {
        *plan =
            (struct plan){plan->hunter, plan->from, plan->to, COST_NO_ROUTE, .next = plan->from};
        if (checks && !search_has_route(&planner->context, plan))
            plan->outcome = PLAN_UNREACHABLE;
        else if (!serves)
            plan->outcome = PLAN_GAVE_UP;
        else
            planner->asked[asked++] = plan;
    }

    if (planner->type->plan_group)
        plan_by_target(planner, asked);
    else
        for (int i = 0; i < asked; i++)
            plan_one(planner, planner->asked[i]);
}

int planner_route(struct planner *planner, const struct plan *plan, const int **cells)
{
    search_observer *observer = planner->context.observer;
    planner->context.observer = NULL;
    bool found = plan->cost != COST_NO_ROUTE;
    if (found && planner->type->route) {
        planner->route.count = 0;
        planner->type->route(planner->state, plan, &planner->route);
    } else if (found && planner->latest_hunter != plan->hunter) {
        plan_one(planner, &(struct plan){plan->hunter, plan->from, .to = plan->to});
    }
    planner->context.observer = observer;
    *cells = planner->route.items;
    return found ? (int)planner->route.count : 0;
}

bool planner_keeps_route(const struct planner *planner, const struct plan *plan)
{
    return plan->cost == COST_NO_ROUTE ||
           (planner->type->keeps_route && planner->type->keeps_route(planner->state, plan->hunter));
}

void planner_forget(struct planner *planner)
{
    if (planner->type->forget)
        planner->type->forget(planner->state);
}

void planner_observe(struct planner *planner, search_observer *observer, void *context)
{
    if (observer)
        planner_forget(planner);
    planner->context.observer = observer;
    planner->context.observer_context = context;
}

struct planner_settings planner_settings(const struct planner *planner)
{
    return planner->context.settings;
}

bool planner_adds_landmarks(const struct planner *planner)
{
    return planner->context.heuristic.account && planner->context.heuristic.landmarks;
}

int64_t planner_estimate(const struct planner *planner, int from, int to)
{
    struct estimator estimator;
    estimator_init(&planner->context.heuristic, to, &estimator);
    return estimator_at(&estimator, from).cost;
}
