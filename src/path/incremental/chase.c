/*
 * The tree stays rooted where the hunter stood when it began. No route from the hunter can cost
 * less than g(target) - g(hunter), so a route that costs just that is a cheapest one. Each tick
 * grows the tree to the target and looks for such a route; if there is none, it drops the branch
 * behind a cut and tries again, and failing that the search starts anew. docs/planner.md has the
 * proof.
 */
#include "path/incremental/chase.h"

/* In one tick. Past a few cuts, a new search is the cheaper way. */
enum { MOST_PRUNINGS = 3 };

/* Expansions that a kept tree may spend on one tick, however small it is. */
enum { LEAST_ALLOWANCE = 1024 };

struct chase_search *chase_search_new(const struct search_context *context)
{
    struct chase_search *search = memory_new(1, sizeof *search);
    tree_init(&search->tree, context, true);
    corner_tree_init(&search->corners, context);
    cell_map_init(&search->walker.dead_ends, context->grid);
    return search;
}

void chase_search_free(struct chase_search *search)
{
    if (!search)
        return;
    tree_release(&search->tree);
    corner_tree_release(&search->corners);
    memory_free(search->frames);
    cell_map_release(&search->walker.dead_ends);
    memory_free(search->walker.stack);
    memory_free(search);
}

size_t chase_search_memory(const struct chase_search *search)
{
    enum { BLOCKS = 18 }; /* outside its queues */
    return sizeof *search + BLOCKS * BLOCK_OVERHEAD +
           search->frame_capacity * sizeof *search->frames + tree_memory(&search->tree) +
           corner_tree_memory(&search->corners) + cell_map_memory(&search->walker.dead_ends) +
           search->walker.capacity * sizeof *search->walker.stack;
}

void chase_forget(struct chase *chase)
{
    chase->trail.first = chase->trail.count = 0;
    if (chase->search)
        chase->search->rooted = false;
}

void chase_arrive(struct chase *chase, const struct search_context *context, struct plan *plan)
{
    chase_forget(chase);
    SEARCH_REPORT(context, .kind = SEARCH_BEGIN, .hunter = plan->hunter, .cell = plan->from);
    trail_begin(&chase->trail, plan->from, 0);
    trail_answer(&chase->trail, context, plan);
}

bool chase_follow(struct chase *chase, const struct search_context *context, struct plan *plan)
{
    struct trail *trail = &chase->trail;
    if (!trail->count || chase->revision != context->grid->revision ||
        trail->steps[trail->count - 1].cell != plan->to ||
        !trail_advance(trail, context, plan->from))
        return false;
    trail_answer(trail, context, plan);
    plan->outcome = PLAN_UNCHANGED;
    return true;
}

/* Makes the trail one cell long, and drops what was learned about ways from its old start. */
static void begin_trail(struct chase *chase, int cell)
{
    trail_begin(&chase->trail, cell, tree_g(&chase->search->tree, cell));
    trail_walker_forget(&chase->search->walker);
}

/*
 * The least g with which a route as cheap as the trail could come next to a cell, or COST_NO_ROUTE.
 * Most changes are far enough from the chase for that.
 */
static int64_t earliest_g_near(const struct chase *chase, const struct estimator *at_hunter,
                               int cell)
{
    const struct tree *tree = &chase->search->tree;
    const struct trail *trail = &chase->trail;
    int64_t earliest = COST_NO_ROUTE, total = trail->steps[trail->count - 1].g;
    int cells[GRID_MAX_STEPS + 1];
    for (int i = grid_vicinity(tree->grid, tree->context->settings.moves, cell, cells); i--;) {
        int near = cells[i];
        int64_t g = tree_g(tree, near);
        if (g > total && tree->floor > total)
            continue;
        int64_t h = estimator_at(&tree->estimator, near).cost;
        if (g > tree->floor - h)
            g = tree->floor - h;
        if (g < earliest && g + h <= total &&
            trail->steps[trail->first].g + estimator_at(at_hunter, near).cost + h <= total)
            earliest = g;
    }
    return earliest;
}

/*
 * A dearer cell leaves every g a lower bound, so it matters only where the trail crosses it. A
 * cheaper one puts its surroundings back on the open list, and casts doubt on the trail from there
 * on. Says whether the trail or the tree changed.
 */
static bool absorb_changes(struct chase *chase, const struct grid_change *changes, size_t count)
{
    struct tree *tree = &chase->search->tree;
    struct trail *trail = &chase->trail;
    struct estimator at_hunter;
    estimator_init(tree->estimator.heuristic, trail->steps[trail->first].cell, &at_hunter);
    int64_t cheaper_from = COST_NO_ROUTE, dearer_from = COST_NO_ROUTE;
    for (size_t i = 0; i < count; i++) {
        int64_t *from = grid_change_is_cheaper(changes[i]) ? &cheaper_from : &dearer_from;
        int64_t g = earliest_g_near(chase, &at_hunter, changes[i].cell);
        *from = g < *from ? g : *from;
    }
    trail_shorten(trail, cheaper_from);
    bool changed = dearer_from != COST_NO_ROUTE && trail_cut(trail, tree->context);

    for (size_t i = 0; i < count; i++) {
        if (!grid_change_is_cheaper(changes[i]))
            continue;
        int around[GRID_MAX_STEPS + 1];
        int moves = tree->context->settings.moves;
        for (int j = grid_surroundings(tree->grid, moves, changes[i].cell, around); j--;) {
            trail_walker_doubt(&chase->search->walker, around[j]);
            changed |= tree_reopen(tree, around[j]);
        }
    }
    return changed;
}

/* Mends the trail from a grown tree, if the tree can prove a route. */
static bool prove_route(struct chase *chase, struct plan *plan)
{
    struct tree *tree = &chase->search->tree;
    int64_t bound = tree_g(tree, plan->to) - tree_g(tree, plan->from);
    int64_t estimate = estimator_at(&tree->estimator, plan->from).cost;
    if (!tree_is_closed(tree, plan->to) || bound < estimate)
        return false;
    /*
     * Where the estimate is exact, as over open ground, the ties may be a whole rectangle that the
     * walk crosses in a straight line. Elsewhere it is cheaper to expand them once than to search
     * them on every tick.
     */
    if (bound > estimate)
        plan->expanded += tree_settle_ties(tree);
    return tree->expanded < tree->limit && trail_mend(&chase->trail, tree, &chase->search->walker);
}

/*
 * Looks along the tree's own route to the target for a move that has become dearer, and prunes the
 * tree at the earliest. False if there is none ahead of the hunter.
 */
static bool prune_at_cut(struct tree *tree, const struct plan *plan)
{
    if (!tree_is_closed(tree, plan->to))
        return false;
    int cut = GRID_NO_CELL, moves = tree->context->settings.moves;
    for (int cell = plan->to, parent; (parent = tree_parent(tree, cell)); cell = parent)
        if (tree_g(tree, parent) + grid_step_cost(tree->grid, moves, parent, cell) >
            tree_g(tree, cell))
            cut = cell;
    if (cut == GRID_NO_CELL || tree_g(tree, cut) <= tree_g(tree, plan->from))
        return false;
    tree_prune(tree, cut);
    return true;
}

static bool grow_and_prove(struct chase *chase, struct plan *plan)
{
    struct tree *tree = &chase->search->tree;
    int64_t hunter_g = chase->trail.steps[chase->trail.first].g;
    tree_offer(tree, plan->from, hunter_g); /* a trail can run through ties never reached */
    plan->expanded += tree_grow(tree);
    if (tree_g(tree, plan->from) != hunter_g)
        begin_trail(chase, plan->from);
    return prove_route(chase, plan);
}

static bool resume(struct chase *chase, struct plan *plan)
{
    struct tree *tree = &chase->search->tree;
    struct trail *trail = &chase->trail;
    const struct grid_change *changes;
    size_t count;
    if (!grid_changes_since(tree->grid, chase->revision, &changes, &count))
        return false;
    if (!trail_advance(trail, tree->context, plan->from)) {
        if (!tree_is_closed(tree, plan->from))
            return false;
        begin_trail(chase, plan->from);
    }
    bool repaired = count && absorb_changes(chase, changes, count);
    bool same_target = plan->to == tree->estimator.target;

    /*
     * A small detour at the target can make the tree fill all the open ground back to its root. The
     * hunter is nearer by now, so a tree that would more than double is better begun again.
     */
    tree->limit =
        tree->expanded + (tree->expanded > LEAST_ALLOWANCE ? tree->expanded : LEAST_ALLOWANCE);
    tree_retarget(tree, plan->to);
    for (int prunings = 0; !grow_and_prove(chase, plan); prunings++) {
        if (prunings == MOST_PRUNINGS || tree->expanded == tree->limit || !prune_at_cut(tree, plan))
            return false;
        repaired = true;
    }
    plan->outcome = chase_outcome(repaired, plan->expanded, same_target);
    return true;
}

bool chase_plan(struct chase *chase, int64_t most, struct plan *plan)
{
    struct chase_search *search = chase->search;
    if (!search->rooted || !resume(chase, plan)) {
        tree_begin(&search->tree, plan->hunter, plan->from, plan->to);
        search->tree.limit = most;
        plan->expanded += tree_grow(&search->tree);
        begin_trail(chase, plan->from);
        if (!prove_route(chase, plan)) { /* from the root, only the limit can stop it */
            chase_forget(chase);
            return false;
        }
        plan->outcome = search->rooted ? PLAN_RESTARTED : PLAN_SEARCHED;
        search->rooted = true;
    }
    chase->revision = search->tree.grid->revision;
    trail_answer(&chase->trail, search->tree.context, plan);
    return true;
}
