/*
 * The tree stays rooted where the hunter stood when it began. No route from the hunter can cost
 * less than g(target) - g(hunter), so a route that costs just that is a cheapest one. Each tick
 * grows the tree to the target and looks for such a route; if there is none, it drops the branch
 * behind a cut and tries again, and failing that the search starts anew. docs/planner.md has the
 * proof.
 */
#include "path/incremental/chase.h"

#include "path/incremental/jump.h"

/* How many cells along its trail a hunter is looked for. */
enum { LOOK_AHEAD = 4 };

static void trail_walker_forget(struct trail_walker *walker)
{
    cell_map_clear(&walker->dead_ends);
    walker->used_tree = false;
}

/* Forgets the dead ends, if a new or cheaper move at this cell could open one of them. */
static void trail_walker_doubt(struct trail_walker *walker, int cell)
{
    if (walker->used_tree || cell_map_get(&walker->dead_ends, cell))
        trail_walker_forget(walker);
}

void trail_begin(struct trail *trail, int cell, int64_t g)
{
    trail->steps = memory_reserve(trail->steps, &trail->capacity, 1, sizeof *trail->steps);
    trail->steps[0] = (struct trail_step){.g = g, .cell = cell};
    trail->first = 0;
    trail->count = 1;
}

/* A line that is longer than one move crosses only floor. */
static struct trail_step step_along_line(const struct search_context *context,
                                         struct trail_step from, struct trail_step to)
{
    const struct grid *grid = context->grid;
    if (grid_twin(grid, from.cell) == to.cell)
        return to;
    int moves = context->settings.moves;
    struct point start = grid_point(grid, from.cell), end = grid_point(grid, to.cell);
    struct sight_line line = line_between(moves, start, end);
    int direction = line.legs[line.legs[1].steps > 0].direction;
    int64_t length = line_cost(moves, start, end);
    int64_t floor = to.g - from.g == length ? 1 : (to.g - from.g) / length;
    struct trail_step next = {
        from.g + floor * (direction < DIRECTION_UP_RIGHT ? COST_STEP : COST_DIAGONAL),
        .cell = from.cell - grid->offsets[direction]};
    return next.cell == to.cell ? to : next;
}

/* One move from a step toward the next. */
static inline struct trail_step step_toward(const struct search_context *context,
                                            struct trail_step from, struct trail_step to)
{
    return to.g - from.g <= COST_DIAGONAL ? to : step_along_line(context, from, to);
}

bool trail_advance(struct trail *trail, const struct search_context *context, int cell)
{
    size_t i = trail->first;
    struct trail_step step = trail->steps[i];
    for (int moves = 1; step.cell != cell; moves++) {
        if (moves == LOOK_AHEAD || i + 1 == trail->count)
            return false;
        step = step_toward(context, step, trail->steps[i + 1]);
        i += step.cell == trail->steps[i + 1].cell;
    }
    trail->first = i;
    trail->steps[i] = step;
    return true;
}

void trail_answer(const struct trail *trail, const struct search_context *context,
                  struct plan *plan)
{
    const struct trail_step *hunter = &trail->steps[trail->first];
    plan->cost = trail->steps[trail->count - 1].g - hunter->g;
    if (plan->cost)
        plan->next = step_toward(context, hunter[0], hunter[1]).cell;
}

void trail_copy(const struct trail *trail, const struct search_context *context,
                struct int_list *route)
{
    struct trail_step step = trail->steps[trail->first];
    int_list_add(route, step.cell);
    for (size_t i = trail->first + 1; i < trail->count; i += step.cell == trail->steps[i].cell) {
        step = step_toward(context, step, trail->steps[i]);
        int_list_add(route, step.cell);
    }
}

void trail_shorten(struct trail *trail, int64_t g)
{
    while (trail->count > trail->first + 1 && trail->steps[trail->count - 1].g > g)
        trail->count--;
}

/* Cuts the trail short before its first move that no longer costs what it did. Says if it did. */
static bool trail_cut(struct trail *trail, const struct search_context *context)
{
    const struct grid *grid = context->grid;
    const struct trail_step *steps = trail->steps;
    for (size_t i = trail->first + 1; i < trail->count; i++) {
        int64_t cost = steps[i].g - steps[i - 1].g;
        /* A straight move depends on nothing but the cell that it enters. */
        bool is_straight =
            cost == COST_STEP * grid->costs[steps[i].cell] && grid->diagonal.length != COST_STEP;
        if (!is_straight && cost != grid_step_cost(grid, context->settings.moves, steps[i - 1].cell,
                                                   steps[i].cell)) {
            trail->count = i;
            return true;
        }
    }
    return false;
}

void trail_splice(struct trail *trail, size_t joint, const struct trail_step *stack, size_t depth)
{
    if (joint + 1 + depth > trail->capacity) {
        joint -= trail->first;
        memmove(trail->steps, trail->steps + trail->first, (joint + 1) * sizeof *stack);
        trail->first = 0;
        trail->steps =
            memory_reserve(trail->steps, &trail->capacity, 2 * (joint + 1 + depth), sizeof *stack);
    }
    trail->count = joint + 1;
    while (depth)
        trail->steps[trail->count++] = stack[--depth];
}

/*
 * Looks for a route from the trail's start to the grown tree's target that costs exactly the
 * difference of their g, which no route can beat. If there is one, it becomes the trail. The tree's
 * ties must be settled, unless that difference is the estimate between the two.
 */
static bool trail_mend(struct trail *trail, const struct tree *tree, struct trail_walker *walker)
{
    const struct grid *grid = tree->context->grid;
    unsigned mask = grid_move_mask(tree->context->settings.moves);
    struct trail_step hunter = trail->steps[trail->first];
    struct estimator at_hunter;
    estimator_init(tree->estimator.heuristic, hunter.cell, &at_hunter);

    int cell = tree->estimator.target;
    int64_t total = tree_g(tree, cell), g = total;
    bool by_tree = tree->floor > total; /* otherwise the estimate is exact, and steers the walk */
    size_t depth = 0, joint = trail->count - 1;
    for (;;) {
        if (trail_meets(trail, &joint, cell, g)) {
            trail_splice(trail, joint, walker->stack, depth);
            return true;
        }
        trail_walker_put(walker, depth++, (struct trail_step){g, cell, grid->exits[cell] & mask});

        for (;;) {
            struct trail_step *top = &walker->stack[depth - 1];
            if (!top->untried) {
                cell_map_set(&walker->dead_ends, top->cell, (uint64_t)top->g + 1);
                walker->used_tree |= by_tree;
                if (!--depth)
                    return false;
                continue;
            }
            struct grid_step back = grid_take_exit(grid, top->cell, &top->untried);
            cell = back.cell;
            g = top->g - back.length * grid->costs[top->cell];
            if (by_tree && g != tree_g(tree, cell))
                continue;
            if (g >= (int64_t)cell_map_get(&walker->dead_ends, cell) &&
                ((by_tree && !hunter.g) || g >= hunter.g + estimator_at(&at_hunter, cell).cost))
                break;
        }
    }
}

/* In one tick. Past a few cuts, a new search is the cheaper way. */
enum { MOST_PRUNINGS = 3 };

/* Expansions that a kept tree may spend on one tick, however small it is. */
enum { LEAST_ALLOWANCE = 1024 };

/* Taking in a change costs about so many expansions, so after many a small tree is begun again. */
enum { CHANGE_WORK = 8, FEW_CHANGES = 16 };

struct chase_search *chase_search_new(const struct search_context *context)
{
    struct chase_search *search = memory_new(1, sizeof *search);
    search->context = context;
    return search;
}

void chase_search_free(struct chase_search *search)
{
    if (!search)
        return;
    tree_release(&search->tree);
    jump_tree_free(search->jumps);
    cell_map_release(&search->walker.dead_ends);
    memory_free(search->walker.stack);
    memory_free(search);
}

size_t chase_search_memory(const struct chase_search *search)
{
    enum { BLOCKS = 19 }; /* outside its queues */
    return sizeof *search + BLOCKS * BLOCK_OVERHEAD + tree_memory(&search->tree) +
           (search->jumps ? jump_tree_memory(search->jumps) : 0) +
           cell_map_memory(&search->walker.dead_ends) +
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

static bool resume(struct chase *chase, int64_t most, struct plan *plan)
{
    struct tree *tree = &chase->search->tree;
    struct trail *trail = &chase->trail;
    const struct grid_change *changes;
    size_t count;
    if (!grid_changes_since(tree->grid, chase->revision, &changes, &count) ||
        (count > FEW_CHANGES && (int64_t)count * CHANGE_WORK > tree->expanded))
        return false;
    /* New estimates need not hold for the old map, so they cannot tell what a change spares. */
    bool reordered = tree->version != tree->context->heuristic.version;
    if (reordered)
        tree_reorder(tree);
    if (reordered || !trail_advance(trail, tree->context, plan->from)) {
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
    int64_t allowance = tree->expanded > LEAST_ALLOWANCE ? tree->expanded : LEAST_ALLOWANCE;
    tree->limit = tree->expanded + (allowance < most ? allowance : most);
    tree_retarget(tree, plan->to);
    for (int prunings = 0; !grow_and_prove(chase, plan); prunings++) {
        if (prunings == MOST_PRUNINGS || tree->expanded >= tree->limit || !prune_at_cut(tree, plan))
            return false;
        repaired = true;
    }
    plan->outcome = repaired         ? PLAN_REPAIRED
                    : plan->expanded ? PLAN_RESUMED
                    : same_target    ? PLAN_UNCHANGED
                                     : PLAN_REROUTED;
    return true;
}

bool chase_plan(struct chase *chase, int64_t most, struct plan *plan)
{
    struct chase_search *search = chase->search;
    if (!search->tree.context) {
        tree_init(&search->tree, search->context);
        cell_map_init(&search->walker.dead_ends, search->context->grid);
    }
    if (!search->rooted || !resume(chase, most, plan)) {
        tree_begin(&search->tree, plan->hunter, plan->from, plan->to);
        search->tree.limit = most - plan->expanded;
        plan->expanded += tree_grow(&search->tree);
        begin_trail(chase, plan->from);
        if (!prove_route(chase, plan)) { /* from the root, only the limit can stop it */
            chase_forget(chase);
            return false;
        }
        plan->outcome = search->rooted ? PLAN_RESTARTED : PLAN_SEARCHED;
        search->rooted = true;
    }
    heuristic_pay(&search->tree.context->heuristic, plan->expanded);
    chase->revision = search->tree.grid->revision;
    trail_answer(&chase->trail, search->tree.context, plan);
    return true;
}
