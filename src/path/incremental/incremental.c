/*
 * The default planner. Each hunter has a chase of its own, except that a crowd with one target
 * shares a distance field, which its first hunter holds. This file shares out the memory.
 */
#include "path/distance_field.h"
#include "path/incremental/chase.h"

struct hunter {
    struct chase chase;
    struct distance_field *field; /* held while it leads a crowd */
    int leader;                   /* of its crowd on this tick, or -1 */
    size_t memory;
};

struct incremental {
    const struct search_context *context;
    struct hunter *hunters;
    size_t memory, budget;
    struct hunter spare; /* holds the search and the field that are lent past the budget */
};

/*
 * Past the budget, hunters that hold nothing borrow a search and give it back. A few dozen hunters
 * may each fill the map with a search of their own; more than that get a few maps' worth in all.
 */
static size_t memory_budget(const struct search_context *context)
{
    enum { FEW_HUNTERS = 64 };
    const size_t base = (size_t)40 << 20, most = (size_t)1 << 30;
    size_t per_cell = context->hunters <= FEW_HUNTERS ? 512 : 48;
    size_t cells = context->grid->cell_count;
    return cells < (most - base) / per_cell ? base + cells * per_cell : most;
}

static void *create(const struct search_context *context)
{
    struct incremental *planner = memory_new(1, sizeof *planner);
    planner->context = context;
    planner->hunters = memory_new(context->hunters, sizeof *planner->hunters);
    planner->budget = memory_budget(context);
    return planner;
}

static void release(struct hunter *hunter)
{
    chase_search_free(hunter->chase.search);
    distance_field_free(hunter->field);
    free(hunter->chase.trail.steps);
}

static void destroy(void *state)
{
    struct incremental *planner = state;
    for (int i = 0; i < planner->context->hunters; i++)
        release(&planner->hunters[i]);
    release(&planner->spare);
    free(planner->hunters);
    free(planner);
}

static void forget(void *state)
{
    struct incremental *planner = state;
    for (struct hunter *hunter = planner->hunters;
         hunter < planner->hunters + planner->context->hunters; hunter++) {
        chase_forget(&hunter->chase);
        if (hunter->field)
            hunter->field->target = GRID_NO_CELL;
    }
}

static void recount_memory(struct incremental *planner, struct hunter *hunter)
{
    planner->memory -= hunter->memory;
    hunter->memory = hunter->chase.trail.capacity * sizeof *hunter->chase.trail.steps +
                     (hunter->chase.search ? chase_search_memory(hunter->chase.search) : 0) +
                     (hunter->field ? distance_field_memory(hunter->field) : 0);
    planner->memory += hunter->memory;
}

/* Frees the field of a hunter that no longer leads, or the search of one that joins a crowd. */
static void change_role(struct incremental *planner, struct hunter *hunter, int leader)
{
    if (hunter->leader == leader)
        return;
    release(hunter);
    *hunter = (struct hunter){.leader = leader, .memory = hunter->memory};
    recount_memory(planner, hunter);
}

static void plan_alone(struct incremental *planner, struct plan *plan)
{
    struct hunter *hunter = &planner->hunters[plan->hunter];
    struct chase *chase = &hunter->chase, *spare = &planner->spare.chase;
    change_role(planner, hunter, -1);
    if (planner->context->settings.unrelated)
        chase_forget(chase);
    if (chase_follow(chase, planner->context->grid, plan))
        return;
    if (!chase->search) {
        chase->search = spare->search ? spare->search : chase_search_new(planner->context);
        spare->search = NULL;
    }
    chase_plan(chase, plan);
    if (!plan->expanded)
        return;
    recount_memory(planner, hunter);
    if (planner->memory <= planner->budget)
        return;

    chase_search_free(spare->search);
    spare->search = chase->search;
    spare->search->rooted = false;
    chase->search = NULL;
    recount_memory(planner, hunter);
}

/* The field that a crowd's leader holds, or else the one that is lent. */
static struct distance_field *field_of(struct incremental *planner, const struct hunter *leader)
{
    if (!leader->field && !planner->spare.field)
        planner->spare.field = distance_field_new(planner->context);
    return leader->field ? leader->field : planner->spare.field;
}

static void plan_group(void *state, struct plan *const *plans, int count)
{
    struct incremental *planner = state;
    if (count < PLANNER_CROWD_SIZE) {
        for (int i = 0; i < count; i++)
            plan_alone(planner, plans[i]);
        return;
    }
    for (int i = 0; i < count; i++)
        change_role(planner, &planner->hunters[plans[i]->hunter], plans[0]->hunter);
    struct hunter *leader = &planner->hunters[plans[0]->hunter];
    if (!leader->field && planner->memory < planner->budget) {
        leader->field = distance_field_new(planner->context);
        recount_memory(planner, leader);
    }
    if (leader->field)
        distance_field_update(leader->field, plans[0]);
    else
        distance_field_build(field_of(planner, leader), plans[0]);
    distance_field_answer(field_of(planner, leader), plans, count);
}

static void copy_route(void *state, const struct plan *plan, struct int_list *route)
{
    struct incremental *planner = state;
    struct hunter *hunter = &planner->hunters[plan->hunter];
    if (hunter->leader >= 0) {
        distance_field_route(field_of(planner, &planner->hunters[hunter->leader]), plan, route);
        return;
    }
    const struct trail *trail = &hunter->chase.trail;
    for (size_t i = trail->first; i < trail->count; i++)
        int_list_add(route, trail->steps[i].cell);
}

const struct algorithm_type incremental_type = {
    .create = create,
    .destroy = destroy,
    .plan_group = plan_group,
    .route = copy_route,
    .forget = forget,
};
