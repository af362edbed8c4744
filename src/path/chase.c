/*
 * The tree stays rooted where the hunter stood when it began. No route from the hunter can cost
 * less than g(target) - g(hunter), so a route that costs just that is a cheapest one. Each tick
 * grows the tree to the target and looks for such a route; only if there is none does the search
 * start again. docs/planner.md has the proof.
 */
#include "path/chase.h"

struct chase_search *chase_search_new(const struct search_context *context)
{
    struct chase_search *search = memory_new(1, sizeof *search);
    tree_init(&search->tree, context, true);
    cell_map_init(&search->walker.dead_ends, context->grid);
    return search;
}

void chase_search_free(struct chase_search *search)
{
    if (!search)
        return;
    tree_release(&search->tree);
    cell_map_release(&search->walker.dead_ends);
    free(search->walker.stack);
    free(search);
}

size_t chase_search_memory(const struct chase_search *search)
{
    return sizeof *search + tree_memory(&search->tree) +
           cell_map_memory(&search->walker.dead_ends) +
           search->walker.capacity * sizeof *search->walker.stack;
}

void chase_forget(struct chase *chase)
{
    chase->trail.first = chase->trail.count = 0;
    if (chase->search)
        chase->search->rooted = false;
}

static void answer(const struct trail *trail, struct plan *plan, enum plan_outcome outcome)
{
    plan->cost = trail->steps[trail->count - 1].g - trail->steps[trail->first].g;
    if (plan->cost)
        plan->next = trail->steps[trail->first + 1].cell;
    plan->outcome = outcome;
}

bool chase_follow(struct chase *chase, const struct grid *grid, struct plan *plan)
{
    struct trail *trail = &chase->trail;
    if (!trail->count || chase->revision != grid->revision ||
        trail->steps[trail->count - 1].cell != plan->to || !trail_advance(trail, plan->from))
        return false;
    answer(trail, plan, PLAN_UNCHANGED);
    return true;
}

/* Makes the trail one cell long, and drops what was learned about ways from its old start. */
static void begin_trail(struct chase *chase, int cell)
{
    trail_begin(&chase->trail, cell, tree_g(&chase->search->tree, cell));
    cell_map_clear(&chase->search->walker.dead_ends);
}

/*
 * A cheaper cell puts its surroundings back on the open list. A dearer one leaves every g a lower
 * bound, so it matters only where the trail crosses it. Says whether the trail or the tree changed.
 */
static bool absorb_changes(struct chase *chase, const struct grid_change *changes, size_t count)
{
    struct tree *tree = &chase->search->tree;
    const struct search_context *context = tree->context;
    bool cheaper = false, dearer = false, reopened = false;
    for (size_t i = 0; i < count; i++) {
        if (!grid_change_is_cheaper(changes[i])) {
            dearer = true;
            continue;
        }
        cheaper = true;
        int around[GRID_MAX_STEPS + 1];
        int moves = context->settings.moves;
        for (int j = grid_surroundings(context->grid, moves, changes[i].cell, around); j--;)
            reopened |= tree_reopen(tree, around[j]);
    }
    if (cheaper)
        begin_trail(chase, chase->trail.steps[chase->trail.first].cell);
    return (dearer && trail_cut(&chase->trail, context)) || reopened;
}

static bool resume(struct chase *chase, struct plan *plan)
{
    struct tree *tree = &chase->search->tree;
    struct trail *trail = &chase->trail;
    const struct grid_change *changes;
    size_t count;
    if (!grid_changes_since(tree->context->grid, chase->revision, &changes, &count))
        return false;
    bool same_target = plan->to == tree->aim.target;
    if (trail_advance(trail, plan->from))
        tree_offer(tree, plan->from, trail->steps[trail->first].g);
    else if (tree_is_closed(tree, plan->from))
        begin_trail(chase, plan->from);
    else
        return false;

    tree_aim(tree, plan->to);
    bool repaired = absorb_changes(chase, changes, count);
    plan->expanded = tree_grow(tree);
    if (tree_g(tree, plan->from) != trail->steps[trail->first].g)
        begin_trail(chase, plan->from);
    int64_t bound = tree_g(tree, plan->to) - tree_g(tree, plan->from);
    if (!tree_is_closed(tree, plan->to) || bound < aim_estimate(&tree->aim, plan->from).cost ||
        !trail_mend(trail, tree, &chase->search->walker))
        return false;
    answer(trail, plan,
           repaired         ? PLAN_REPAIRED
           : plan->expanded ? PLAN_RESUMED
           : same_target    ? PLAN_UNCHANGED
                            : PLAN_REROUTED);
    return true;
}

void chase_plan(struct chase *chase, struct plan *plan)
{
    struct chase_search *search = chase->search;
    if (!search->rooted || !resume(chase, plan)) {
        tree_begin(&search->tree, plan->hunter, plan->from, plan->to);
        plan->expanded += tree_grow(&search->tree);
        begin_trail(chase, plan->from);
        trail_mend(&chase->trail, &search->tree, &search->walker);
        answer(&chase->trail, plan, search->rooted ? PLAN_RESTARTED : PLAN_SEARCHED);
        search->rooted = true;
    }
    chase->revision = search->tree.context->grid->revision;
}
