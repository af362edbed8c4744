/*
 * The default planner. It chooses how each query is answered, and shares out the memory.
 *
 * A hunter has a chase of its own: by jumps where the map has a jump graph, and otherwise
 * over cells. Hunters with one target share a distance field instead if they are a crowd, or if
 * their own chases would cost more. But for the crowd rule, every way gives the same route.
 */
#include "path/incremental/guide.h"
#include "path/incremental/jump.h"

enum {
    /* On a map that can be taken in at a glance, so few hunters always search for themselves. */
    SMALL_GROUP = 8,
    /* A group's chases may expand one cell for every so many that a field could, on one tick. */
    FIELD_SHARE = 24,
    /* The last of them may take the group to this many, which is only a few milliseconds. */
    QUICK_SEARCH = 1 << 16,
    LONGEST_REST = 255,
    /* A jump point takes about as long to expand as so many cells. */
    JUMP_WORK = 3,
    /* Landmarks would not soon repay searches of so many jump points, and one per so many cells. */
    SHORT_SEARCH = 128,
    SHORT_SHARE = 512,
    /* After a query with no route, so many with one are checked against the regions first. */
    WARY_QUERIES = 256,
};

struct hunter {
    struct chase chase;
    size_t memory;
    int leader;   /* the hunter whose field answered it last, or -1 */
    bool forward; /* it was one of a crowd */

    /* As the first of a group. */
    struct distance_field *field;
    int chased;             /* how many had their own answers when the field was last needed */
    int rest, longest_rest; /* ticks for which the group goes straight to the field */
    uint64_t revision;      /* of the grid, on its latest tick */
    bool jostled;           /* that tick brought many changes */
};

struct incremental {
    const struct search_context *context;
    struct jump_graph *graph; /* or NULL */
    int generation;           /* rises when the graph comes or goes */
    bool may_jump;            /* as the context says, unless a graph proved too large */
    unsigned estimates;       /* the heuristic's version, when the graph was last used */
    int wary;
    struct guide guide;
    struct hunter *hunters;
    struct plan **waiting; /* of a group, those left for its field */
    size_t hunter_count, hunter_capacity;
    size_t memory, budget;
    struct hunter spare; /* holds the search and the field that are lent past the budget */
};

/* Trails are small beside what they save, so they are kept for this far past the budget. */
#define TRAIL_ALLOWANCE ((size_t)32 << 20)

/*
 * Past the budget, hunters that hold nothing borrow a search and give it back. A few dozen hunters
 * may each fill the map with a search of their own; more than that get a few maps' worth in all.
 */
static size_t memory_budget(const struct search_context *context)
{
    enum { FEW_HUNTERS = 64 };
    const size_t base = (size_t)40 << 20, most = (size_t)128 << 20;
    size_t per_cell = context->hunters <= FEW_HUNTERS ? 512 : 48;
    size_t cells = context->grid->cell_count;
    return cells < (most - base) / per_cell ? base + cells * per_cell : most;
}

/* Makes or drops the jump graph, as suits the map now. */
static void review_graph(struct incremental *planner)
{
    const struct search_context *context = planner->context;
    bool wanted = planner->may_jump && jump_graph_suits(context->grid);
    if (planner->graph ? wanted && !jump_graph_is_spent(planner->graph) : !wanted)
        return;
    jump_graph_free(planner->graph);
    planner->graph = NULL;
    planner->generation++;
    if (wanted) {
        planner->graph = jump_graph_new(context->grid, context->settings.moves);
        planner->may_jump = planner->graph != NULL;
    }
}

/* Whether the planner spends time at setup, so that no tick need be slow. */
static bool is_prepared(const struct search_context *context)
{
    return context->heuristic.account && !context->settings.short_life;
}

static void *create(const struct search_context *context)
{
    struct incremental *planner = memory_new(1, sizeof *planner);
    planner->context = context;
    planner->may_jump = context->may_jump;
    review_graph(planner);
    if (!planner->graph) /* every search of cells needs them, and the first is slow enough */
        regions_update(context->regions);
    /* Touching a field's memory takes as long as a flood. */
    if (is_prepared(context) && context->hunters > 1) {
        planner->spare.field = distance_field_new(context);
        memset(planner->spare.field->values, 0, context->grid->cell_count * sizeof(int64_t));
    }
    return planner;
}

static void release(struct hunter *hunter)
{
    chase_search_free(hunter->chase.search);
    distance_field_free(hunter->field);
    memory_free(hunter->chase.trail.steps);
}

static void destroy(void *state)
{
    struct incremental *planner = state;
    for (size_t i = 0; i < planner->hunter_count; i++)
        release(&planner->hunters[i]);
    release(&planner->spare);
    jump_graph_free(planner->graph);
    guide_release(&planner->guide);
    memory_free(planner->hunters);
    memory_free(planner->waiting);
    memory_free(planner);
}

static void forget_one(struct hunter *hunter)
{
    chase_forget(&hunter->chase);
    hunter->chased = hunter->rest = hunter->longest_rest = 0;
    if (hunter->field)
        hunter->field->target = GRID_NO_CELL;
}

static void forget(void *state)
{
    struct incremental *planner = state;
    for (size_t i = 0; i < planner->hunter_count; i++)
        forget_one(&planner->hunters[i]);
    forget_one(&planner->spare);
}

static void recount_memory(struct incremental *planner, struct hunter *hunter)
{
    planner->memory -= hunter->memory;
    hunter->memory = BLOCK_OVERHEAD + hunter->chase.trail.capacity * sizeof(struct trail_step) +
                     (hunter->chase.search ? chase_search_memory(hunter->chase.search) : 0) +
                     (hunter->field ? distance_field_memory(hunter->field) : 0);
    planner->memory += hunter->memory;
}

static void give_up_search(struct incremental *planner, struct hunter *hunter)
{
    if (!hunter->chase.search)
        return;
    chase_search_free(planner->spare.chase.search);
    planner->spare.chase.search = hunter->chase.search;
    hunter->chase.search->rooted = false;
    hunter->chase.search = NULL;
    recount_memory(planner, hunter);
}

static void give_up_field(struct incremental *planner, struct hunter *hunter)
{
    if (!hunter->field)
        return;
    distance_field_free(planner->spare.field);
    planner->spare.field = hunter->field;
    hunter->field = NULL;
    recount_memory(planner, hunter);
}

static void give_up_trail(struct incremental *planner, struct hunter *hunter)
{
    memory_free(hunter->chase.trail.steps);
    hunter->chase.trail = (struct trail){0};
    recount_memory(planner, hunter);
}

/* Follows everything that can make a hunter hold more, so that nothing escapes the budget. */
static void keep_to_budget(struct incremental *planner, struct hunter *hunter)
{
    recount_memory(planner, hunter);
    if (planner->memory <= planner->budget)
        return;
    give_up_search(planner, hunter);
    if (planner->memory > planner->budget)
        give_up_field(planner, hunter);
    if (planner->memory > planner->budget + TRAIL_ALLOWANCE)
        give_up_trail(planner, hunter);
}

static void add_hunters(struct incremental *planner)
{
    size_t old_budget = planner->budget;
    size_t count = planner->context->hunters;
    planner->hunters = memory_reserve(planner->hunters, &planner->hunter_capacity, count,
                                      sizeof *planner->hunters);
    planner->waiting =
        memory_resize(planner->waiting, planner->hunter_capacity, sizeof(struct plan *));
    while (planner->hunter_count < count)
        planner->hunters[planner->hunter_count++] = (struct hunter){.leader = -1};
    planner->budget = memory_budget(planner->context);
    for (size_t i = 0;
         i < count && planner->budget < old_budget && planner->memory > planner->budget; i++) {
        give_up_search(planner, &planner->hunters[i]); /* more hunters can lower the budget */
        give_up_field(planner, &planner->hunters[i]);
    }
}

/* Notes who answers a hunter. A field that it led is then of no more use to it. */
static void set_leader(struct incremental *planner, int number, int leader)
{
    struct hunter *hunter = &planner->hunters[number];
    if (hunter->leader == number && leader != number) {
        give_up_field(planner, hunter);
        if (planner->spare.field && planner->spare.field->hunter == number)
            planner->spare.field->hunter = -1;
    }
    hunter->leader = leader;
}

/* Landmarks know nothing of walls that stood before them, so none of those may be put off. */
static bool search_by_jumps(struct incremental *planner, struct chase *chase, int64_t most,
                            struct plan *plan)
{
    const struct heuristic *heuristic = &planner->context->heuristic;
    struct jump_map *map = &planner->graph->map;
    if (map->revision != map->grid->revision)
        jump_map_update(map);
    if (heuristic->landmarks && planner->estimates != heuristic->version)
        jump_map_catch_up(map);
    planner->estimates = heuristic->version;
    bool answered = chase_plan_by_jumps(chase, planner->graph, most, plan);
    bool anew = plan->outcome == PLAN_SEARCHED || plan->outcome == PLAN_RESTARTED;
    int64_t usual =
        anew && !heuristic->own_landmarks ? SHORT_SEARCH + map->grid->open_cells / SHORT_SHARE : 0;
    heuristic_pay(heuristic, (plan->expanded - usual) * JUMP_WORK);
    if (plan->outcome == PLAN_UNREACHABLE)
        planner->wary = WARY_QUERIES;
    return answered;
}

/* Leaves the route in the hunter's trail. False if that would be more work than `most` cells. */
static bool search_alone(struct incremental *planner, struct plan *plan, int64_t most)
{
    struct chase *chase = &planner->hunters[plan->hunter].chase, *spare = &planner->spare.chase;
    if (planner->graph && plan->from == plan->to) {
        chase_arrive(chase, planner->context, plan);
        return true;
    }
    if (!chase->search) {
        chase->search = spare->search ? spare->search : chase_search_new(planner->context);
        spare->search = NULL;
    }
    if (chase->search->generation != planner->generation)
        chase_forget(chase);
    chase->search->generation = planner->generation;
    return planner->graph ? search_by_jumps(planner, chase, most, plan)
                          : chase_plan(chase, most, plan);
}

static bool plan_alone(struct incremental *planner, struct plan *plan, int64_t most)
{
    set_leader(planner, plan->hunter, -1);
    bool answered = search_alone(planner, plan, most);
    keep_to_budget(planner, &planner->hunters[plan->hunter]);
    return answered;
}

/* The field that a leader holds, or else the one that is lent. */
static struct distance_field *field_of(struct incremental *planner, const struct hunter *leader)
{
    if (!leader->field && !planner->spare.field)
        planner->spare.field = distance_field_new(planner->context);
    return leader->field ? leader->field : planner->spare.field;
}

static void plan_together(struct incremental *planner, struct plan *const *plans, int count)
{
    bool crowd = count >= PLANNER_CROWD_SIZE;
    for (int i = 0; i < count; i++) {
        struct hunter *hunter = &planner->hunters[plans[i]->hunter];
        set_leader(planner, plans[i]->hunter, plans[0]->hunter);
        /* A long search is worth resuming, but to an observer the field has replaced it. */
        if (crowd || planner->context->observer || !planner->context->may_jump)
            chase_forget(&hunter->chase);
        hunter->forward = crowd;
        if (crowd)
            give_up_search(planner, hunter);
    }
    struct hunter *leader = &planner->hunters[plans[0]->hunter];
    struct distance_field *field = field_of(planner, leader);
    if (!leader->field && planner->memory + distance_field_memory(field) < planner->budget) {
        leader->field = field;
        planner->spare.field = NULL;
    }
    distance_field_update(field, plans, count);
    distance_field_answer(field, plans, count, crowd);
    keep_to_budget(planner, leader);
    if (!crowd && !leader->jostled) /* those have no use for landmarks */
        heuristic_pay(&planner->context->heuristic, plans[0]->expanded / 2);
}

/*
 * Chases that overran their allowance get another on the next tick, so that searches are built up
 * a few at a time. If that brings no gain, the map is changing too fast for them, and they rest.
 */
static void note_overrun(struct hunter *first, int chased)
{
    if (chased <= first->chased) {
        first->longest_rest =
            first->longest_rest < LONGEST_REST ? 4 * first->longest_rest + 3 : LONGEST_REST;
        first->rest = first->longest_rest;
    }
    first->chased = first->rest ? 0 : chased;
}

static bool follows_trail(struct incremental *planner, struct plan *plan)
{
    struct chase *chase = &planner->hunters[plan->hunter].chase;
    if (planner->context->settings.unrelated)
        chase_forget(chase);
    return planner->hunters[plan->hunter].leader < 0 && chase_follow(chase, planner->context, plan);
}

/* After a rest, a search of cells is only a probe. A first one may be long and still pay. */
static int64_t most_work(const struct incremental *planner, const struct hunter *first,
                         int64_t share)
{
    if (!planner->graph && first->longest_rest)
        return 2 * share + 2;
    if (!planner->graph && !is_prepared(planner->context))
        return INT64_MAX;
    return share > QUICK_SEARCH ? share : QUICK_SEARCH;
}

/*
 * Lets a group's hunters search for themselves until they have used up their allowance, and leaves
 * the others to a field. It goes from the last to the first, so that the field keeps its leader.
 */
static void plan_within_allowance(struct incremental *planner, struct plan *const *plans, int count)
{
    struct hunter *first = &planner->hunters[plans[0]->hunter];
    struct plan **end = planner->waiting + count, **waiting = end;
    bool poor_estimates = planner->graph && planner->context->grid->portal_count &&
                          !planner->context->heuristic.landmarks;
    int64_t share = planner->context->grid->open_cells / FIELD_SHARE;
    int64_t allowance = first->rest || (poor_estimates && count > 1) ? -1 : share, spent = 0;
    int64_t longest = most_work(planner, first, share);
    for (int i = count; i--;) {
        if (follows_trail(planner, plans[i]))
            continue;
        bool has_room = planner->hunters[plans[i]->hunter].chase.search ||
                        planner->memory < planner->budget / 2;
        bool is_only = !i && waiting == end; /* so that a field would serve it alone */
        int64_t most = is_only && !poor_estimates ? INT64_MAX : longest - spent;
        int64_t before = planner->graph ? planner->graph->work : 0;
        if (!(is_only || (spent <= allowance && has_room)) || !plan_alone(planner, plans[i], most))
            *--waiting = plans[i];
        spent += 1 + (planner->graph ? planner->graph->work - before : plans[i]->expanded);
    }
    if (waiting < end)
        plan_together(planner, waiting, (int)(end - waiting));

    if (first->rest) {
        first->rest--;
    } else if (waiting < end && !poor_estimates) {
        note_overrun(first, (int)(waiting - planner->waiting));
    } else {
        first->chased = 0;
        first->longest_rest /= 2;
    }
}

static void plan_guided(struct incremental *planner, struct plan *plan)
{
    struct hunter *hunter = &planner->hunters[plan->hunter];
    set_leader(planner, plan->hunter, -1);
    give_up_search(planner, hunter);
    guide_plan(&planner->guide, planner->context, &hunter->chase, plan);
    keep_to_budget(planner, hunter);
}

/*
 * Whether tick after tick brings a pack many changes that no tree outlives: anywhere on a small
 * map, and on a large one under the hunters themselves.
 */
static bool is_jostled(struct incremental *planner, struct plan *const *plans, int count)
{
    const struct grid *grid = planner->context->grid;
    if (count <= SMALL_GROUP)
        return false;
    struct hunter *first = &planner->hunters[plans[0]->hunter];
    const struct grid_change *changes;
    size_t change_count;
    grid_changes_since(grid, first->revision, &changes, &change_count);
    bool was_jostled = first->jostled, near = grid->cell_count < PLANNER_LARGE_MAP;
    for (size_t i = 0; !near && i < change_count; i++)
        near = changes[i].cell == plans[0]->from;
    first->jostled = near && change_count > SMALL_GROUP;
    first->revision = grid->revision;
    return was_jostled && first->jostled;
}

/*
 * A search by jumps finds out by itself that there is no route. So for a planner that spares its
 * setup, regions are not worth labelling or keeping up while every query has one.
 */
static bool may_have_route(struct incremental *planner, const struct plan *plan)
{
    const struct search_context *context = planner->context;
    if (planner->graph && context->settings.short_life && !planner->wary && !planner->guide.field &&
        !planner->guide.dear_rounds)
        return context->grid->costs[plan->from] && context->grid->costs[plan->to];
    regions_update(context->regions);
    bool has_route = search_has_route(context, plan);
    planner->wary -= has_route && planner->wary;
    return has_route;
}

static void plan_group(void *state, struct plan *const *plans, int count)
{
    struct incremental *planner = state;
    const struct search_context *context = planner->context;
    if (planner->hunter_count < (size_t)context->hunters)
        add_hunters(planner);
    review_graph(planner);
    if (count == 1 && !may_have_route(planner, plans[0])) {
        plans[0]->outcome = PLAN_UNREACHABLE;
        return;
    }
    if (count == 1 && !context->observer && guide_takes_turn(&planner->guide, context, plans[0])) {
        plan_guided(planner, plans[0]);
    } else if (count >= PLANNER_CROWD_SIZE || is_jostled(planner, plans, count)) {
        plan_together(planner, plans, count);
    } else if (count > (context->grid->cell_count < PLANNER_LARGE_MAP ? SMALL_GROUP : 0)) {
        plan_within_allowance(planner, plans, count);
    } else {
        for (int i = 0; i < count; i++)
            if (!follows_trail(planner, plans[i]))
                plan_alone(planner, plans[i], INT64_MAX);
    }
    if (count == 1 && !planner->guide.field)
        planner->guide.round.expanded += plans[0]->expanded * (planner->graph ? JUMP_WORK : 1);
}

static void copy_route(void *state, const struct plan *plan, struct int_list *route)
{
    struct incremental *planner = state;
    struct hunter *hunter = &planner->hunters[plan->hunter];
    if (hunter->leader >= 0) {
        struct hunter *leader = &planner->hunters[hunter->leader];
        distance_field_route(field_of(planner, leader), plan, hunter->forward, route);
        recount_memory(planner, leader);
        if (planner->memory > planner->budget)
            give_up_field(planner, leader);
    } else if (hunter->chase.trail.count) {
        trail_copy(&hunter->chase.trail, planner->context, route);
    } else {
        search_alone(planner, &(struct plan){plan->hunter, plan->from, .to = plan->to}, INT64_MAX);
        trail_copy(&hunter->chase.trail, planner->context, route);
        give_up_search(planner, hunter);
        give_up_trail(planner, hunter);
    }
}

static bool keeps_route(const void *state, int number)
{
    const struct hunter *hunter = &((const struct incremental *)state)->hunters[number];
    return hunter->leader < 0 && hunter->chase.trail.count;
}

const struct algorithm_type incremental_type = {
    .create = create,
    .destroy = destroy,
    .plan_group = plan_group,
    .route = copy_route,
    .keeps_route = keeps_route,
    .checks_lone_query = true,
    .forget = forget,
};

struct planner *planner_new_default(const struct grid *grid, int moves)
{
    struct planner *planner =
        planner_prepare(grid, (struct planner_settings){.moves = moves, .short_life = true},
                        (struct algorithm_info){0}, 1);
    planner->type = &incremental_type;
    planner->state = create(&planner->context);
    return planner;
}
