/*
 * The chase of chase.c, over jumps in place of moves. The trail holds the jump points of the route,
 * with a line from each to the next.
 *
 * The tree is begun again when the hunter is on no cheapest route from its root, and, unless it is
 * durable, when the map changes where it has scanned.
 */
#include "path/incremental/jump_tree.h"

enum {
    JUMP_ALLOWANCE = 64, /* expansions that a kept tree may spend on one tick, however small */
    LEAP = 12,           /* cells that a target moves, at least, for a tree to be given up */
    TIE_WORK = 4,        /* words of detours.c that take as long as a point */
    MOST_TRIES = 8,      /* routes that may run into walls put off, before all are taken in */
};

/* The walk back from the target, which tries the ways to each point in the order of their ranks. */
struct walk {
    struct jump_tree *tree;
    struct jump_point hunter;
    int64_t hunter_g;
    bool may_turn_back; /* and try another way than the first */
    struct point place; /* that it has come to */
    int depth;
    size_t first_way; /* of those to this place */
};

static inline int64_t rank_of(const struct walk *walk, int arrival)
{
    const struct jump_point *from = arrival ? point_of(walk->tree, arrival) : &walk->hunter;
    return jump_graph_rank(walk->tree->graph, from, walk->place);
}

/* Stacks a way, under those to the same place that come sooner. A lone way needs no rank. */
static inline void add_way(struct walk *walk, int arrival)
{
    struct jump_tree *tree = walk->tree;
    size_t i = tree->way_count++;
    tree->ways = memory_reserve(tree->ways, &tree->way_capacity, i + 1, sizeof *tree->ways);
    struct way *ways = tree->ways;
    if (i == walk->first_way + 1)
        ways[i - 1].rank = rank_of(walk, ways[i - 1].arrival);
    int64_t rank = i > walk->first_way ? rank_of(walk, arrival) : 0;
    for (; i > walk->first_way && ways[i - 1].rank < rank; i--)
        ways[i] = ways[i - 1];
    ways[i] = (struct way){rank, arrival, walk->depth};
}

/* Stacks the ways to an arrival's point, or for 0 those to the target. */
static void add_ways(struct walk *walk, int arrival, int64_t g)
{
    struct jump_tree *tree = walk->tree;
    const struct jump_graph *graph = tree->graph;
    bool portals = graph->map.grid->portal_count;
    walk->first_way = tree->way_count;
    if (!portals &&
        g < walk->hunter_g + line_cost(graph->moves, jump_point_place(&walk->hunter), walk->place) *
                                 graph->map.floor)
        return;
    int heading = arrival ? point_of(tree, arrival)->heading : ANY_HEADING;
    if (arrival && tree->repairs &&
        jump_map_is_rough(&graph->map, walk->place) != (heading == ANY_HEADING))
        return;
    if (jump_graph_holds(graph, &walk->hunter, walk->place, g - walk->hunter_g, heading)) {
        add_way(walk, 0);
        if (!portals) /* nothing else could be as cheap as a line, and come before it */
            return;
    }
    if (!arrival) {
        for (size_t i = 0; i < tree->last_turns.count; i++)
            add_way(walk, tree->last_turns.items[i]);
        return;
    }
    int point = tree->arrivals[arrival].point;
    int slot =
        tree->is_durable ? point : (int)cell_map_get(&graph->eldest, cell_of(tree, walk->place));
    for (int other = best_arrival(tree, slot); other; other = tree->arrivals[other].other) {
        int from = tree->arrivals[other].from;
        if (tree->arrivals[other].point == point &&
            (!tree->repairs || jump_graph_holds(graph, point_of(tree, from), walk->place,
                                                g - tree->arrivals[from].g, heading)))
            add_way(walk, from);
    }
}

/* Takes the next way that could lead back to the hunter. False if there is none. */
static bool take_way(struct walk *walk, struct way *way)
{
    struct jump_tree *tree = walk->tree;
    while (tree->way_count) {
        *way = tree->ways[--tree->way_count];
        if (!walk->may_turn_back)
            tree->way_count = 0;
        const struct arrival *arrival = &tree->arrivals[way->arrival];
        if (!way->arrival || (arrival->g > walk->hunter_g && arrival->link != -tree->walks))
            return true;
    }
    return false;
}

/*
 * Looks for a route from the trail's start to the target that costs exactly the difference of their
 * g. If there is one it becomes the trail, and this returns how many of its lines are new; else 0.
 * A step of the trail holds its arrival as `untried`.
 */
static size_t mend_trail(struct trail *trail, struct jump_tree *tree, struct trail_walker *walker)
{
    struct trail_step start = trail->steps[trail->first];
    struct point hunter = grid_point(tree->context->grid, start.cell);
    struct walk walk = {tree, jump_point_at(hunter, ANY_HEADING), start.g,
                        tree->graph->moves == 8 || tree->joined == start.cell,
                        .place = tree->estimator.point};
    struct trail_step step = {tree->target_g, .cell = tree->estimator.target};
    size_t joint = trail->count - 1;
    tree->way_count = 0;
    tree->walks++;
    do {
        trail_walker_put(walker, walk.depth++, step);
        add_ways(&walk, (int)step.untried, step.g);
        struct way way;
        if (!take_way(&walk, &way))
            return 0;
        walk.depth = way.depth;
        if (!way.arrival) {
            joint = trail->first;
            break;
        }
        tree->arrivals[way.arrival].link = -tree->walks;
        walk.place = jump_point_place(point_of(tree, way.arrival));
        step = (struct trail_step){tree->arrivals[way.arrival].g, cell_of(tree, walk.place),
                                   (unsigned)way.arrival};
    } while (!trail_meets(trail, &joint, step.cell, step.g) ||
             trail->steps[joint].untried != step.untried);
    trail_splice(trail, joint, walker->stack, walk.depth);
    return walk.depth;
}

/* Brings tree and trail up to date, and counts the trail's new lines. False if it cannot. */
static bool resume_jumps(struct chase *chase, struct plan *plan, size_t *new_lines)
{
    struct jump_tree *tree = chase->search->jumps;
    struct trail *trail = &chase->trail;
    if (grid_cells_apart(tree->context->grid, plan->to, tree->estimator.target) >
        LEAP + grid_cells_apart(tree->context->grid, plan->to, plan->from))
        return false; /* the target has leapt, and the hunter is the nearer to it */
    if (tree->estimates != tree->context->heuristic.version) {
        jump_tree_reorder(tree);
        trail_shorten(trail, trail->steps[trail->count - 1].g - 1); /* to join the target anew */
    }
    if (tree->changes != tree->graph->map.changes && !jump_tree_repair(tree, trail, plan))
        return false;
    *new_lines = 0;
    if (plan->to == trail->steps[trail->count - 1].cell && plan->to == tree->estimator.target)
        return true;
    int64_t allowance = (int64_t)tree->closed_count + JUMP_ALLOWANCE;
    if (plan->to == cell_of(tree, jump_point_place(&tree->root)))
        return false;
    jump_tree_retarget(tree, plan->to);
    do {
        if (!jump_tree_grow(tree, allowance, plan) || !tree->last_turns.count)
            return false;
        *new_lines = mend_trail(trail, tree, &chase->search->walker);
    } while (!*new_lines && jump_tree_join_hunter(tree, trail->steps[trail->first]));
    return *new_lines;
}

/* Answers with no search if the line to the target is all floor, and no portal could beat it. */
static bool go_straight(struct chase *chase, struct plan *plan)
{
    const struct jump_graph *graph = chase->search->jumps->graph;
    const struct grid *grid = graph->map.grid;
    if (grid->portal_count || grid->costs[plan->to] != graph->map.floor ||
        jump_graph_find_obstacle(graph, plan->from, plan->to))
        return false;
    int64_t length =
        line_cost(graph->moves, grid_point(grid, plan->from), grid_point(grid, plan->to));
    trail_splice(&chase->trail, 0,
                 &(struct trail_step){length * graph->map.floor, .cell = plan->to}, 1);
    return true;
}

/* Leaves a route in the trail, unless there is none. False if that is too much work. */
static bool find_route(struct chase *chase, struct plan *plan)
{
    struct chase_search *search = chase->search;
    struct jump_tree *tree = search->jumps;
    struct trail *trail = &chase->trail;
    const struct grid_change *changes = NULL;
    size_t count = 0, new_lines;
    enum plan_outcome anew = search->rooted ? PLAN_RESTARTED : PLAN_SEARCHED;
    plan->outcome = plan->to == tree->estimator.target ? PLAN_UNCHANGED : PLAN_REROUTED;
    bool goes_on = trail->count && trail_advance(trail, tree->context, plan->from);
    search->rooted = search->rooted && goes_on &&
                     grid_changes_since(tree->context->grid, chase->revision, &changes, &count);
    tree->is_durable &= search->rooted;
    /*
     * A wall across the old route would most likely be met by the new one, and cost a second
     * search. On a rough map trees are repaired instead, and each wall taken in is work for them
     * all.
     */
    if (count && !tree->graph->map.has_rough &&
        jump_graph_check_trail(tree->graph, trail, 0, changes, count))
        count = 0;
    for (int tries = 1;; tries++) {
        if (tries == MOST_TRIES)
            jump_map_catch_up(&tree->graph->map);
        if (!search->rooted || !resume_jumps(chase, plan, &new_lines)) {
            plan->outcome = anew;
            search->rooted = false;
            trail_begin(trail, plan->from, 0);
            SEARCH_REPORT(tree->context, .kind = SEARCH_BEGIN, .hunter = plan->hunter,
                          .cell = plan->from);
            if (go_straight(chase, plan))
                return true;
            /* A tree is worth its ties only to a chase that goes on. */
            if (!goes_on && !tree->context->observer &&
                detours_find_route(tree->graph, chase, plan)) {
                if (jump_graph_check_trail(tree->graph, trail, trail->count - 1, NULL, 0))
                    return true;
                continue;
            }
            jump_tree_begin(tree, plan);
            if (!jump_tree_grow(tree, INT64_MAX, plan))
                return false;
            if (!tree->last_turns.count)
                return true;
            search->rooted = true;
            tree->graph->tie_credit += goes_on ? 0 : TIE_WORK * tree->ties;
            new_lines = mend_trail(trail, tree, &search->walker); /* from the root, it always can */
        }
        if (jump_graph_check_trail(tree->graph, trail, new_lines, changes, count))
            break;
    }
    if (plan->outcome != anew && plan->outcome != PLAN_REPAIRED && plan->expanded)
        plan->outcome = PLAN_RESUMED;
    if (tree->context->observer && new_lines)
        jump_tree_report(tree, SEARCH_OPEN, tree->estimator.point, tree->target_g,
                         tree->last_turns.items[0]);
    return true;
}

bool chase_plan_by_jumps(struct chase *chase, struct jump_graph *graph, int64_t most,
                         struct plan *plan)
{
    struct chase_search *search = chase->search;
    if (!search->jumps)
        search->jumps = memory_new(1, sizeof *search->jumps);
    struct jump_tree *tree = search->jumps;
    tree->context = search->context;
    tree->graph = graph;
    tree->hunter = plan->hunter;
    tree->most_work = most < INT32_MAX ? graph->work + most : INT64_MAX;
    bool answered = find_route(chase, plan);
    if (!answered || chase->trail.count == 1) {
        chase_forget(chase);
        plan->outcome = answered ? PLAN_UNREACHABLE : PLAN_SEARCHED;
        return answered;
    }
    chase->revision = graph->map.revision;
    trail_answer(&chase->trail, tree->context, plan);
    return true;
}
