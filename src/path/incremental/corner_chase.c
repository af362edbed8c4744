/*
 * The chase of chase.c, over corners in place of cells. The trail holds the corners of the route,
 * with a line from each to the next. A cut route is searched for again from where the hunter is.
 */
#include "path/incremental/chase.h"

/* Expansions that a kept tree may spend on one tick, however small it is. */
enum { LEAST_ALLOWANCE = 64 };

static int rank_of(const struct corner_graph *graph, int from, int to)
{
    const struct grid *grid = graph->grid;
    return line_rank(line_between(graph->rays.moves, grid_point(grid, from), grid_point(grid, to)));
}

static struct corner_frame enter(struct corner_graph *graph, int number, int hunter, int64_t cost,
                                 bool may_see)
{
    int cell = graph->corners[number].cell;
    struct corner_frame frame = {.number = number};
    frame.sees_hunter = may_see && rays_cost(&graph->rays, hunter, cell) == cost;
    if (frame.sees_hunter && !graph->grid->portal_count)
        return frame; /* only a portal could make another way as cheap as a line and come before it
                       */
    struct span in = corner_graph_edges_in(graph, number);
    frame.next = in.start;
    frame.end = in.start + in.count;
    if (!frame.sees_hunter)
        return frame;

    /* Only the edges that come before the hunter's are worth trying. A portal comes last of all. */
    const struct grid *grid = graph->grid;
    frame.end -= grid->exits[cell] >> DIRECTION_PORTAL;
    if (grid_twin(grid, cell) == hunter && grid_cells_apart(grid, hunter, cell) > 1)
        return frame;
    while (frame.end > frame.next &&
           rank_of(graph, graph->corners[graph->edges.items[frame.end - 1].end].cell, cell) >=
               rank_of(graph, hunter, cell))
        frame.end--;
    return frame;
}

/* False if the tree, the estimates or an earlier walk show that the hunter cannot get there so. */
static inline bool may_reach(const struct chase_search *search, int number, int64_t g)
{
    const struct corner_tree *tree = &search->corners;
    bool tie = g < corner_tree_least_g(tree, number) || g > corner_tree_g(tree, number);
    if (tie && tree->floor > tree->target_g)
        return false;
    if (g < (int64_t)cell_map_get(&search->walker.dead_ends, number))
        return false;
    return !tie ||
           (g + corner_tree_h(tree, number) >= tree->floor &&
            g >= tree->root_g + corner_estimator_at(&tree->at_root, tree->landmarks, number));
}

/* As trail_mend(), along edges. */
static bool mend_trail(struct trail *trail, struct chase_search *search)
{
    const struct corner_tree *tree = &search->corners;
    struct corner_graph *graph = tree->graph;
    struct trail_walker *walker = &search->walker;
    struct trail_step hunter = trail->steps[trail->first];
    struct point start = grid_point(graph->grid, hunter.cell);
    bool portals = graph->grid->portal_count;

    int number = CORNER_TARGET;
    int64_t g = tree->target_g;
    for (size_t depth = 0, joint = trail->count - 1;;) {
        const struct corner *corner = &graph->corners[number];
        if (trail_meets(trail, &joint, corner->cell, g)) {
            trail_splice(trail, joint, walker->stack, depth);
            return true;
        }
        int64_t least = line_cost(graph->rays.moves, start, (struct point){corner->x, corner->y});
        if (g - hunter.g >= (portals ? 1 : least)) {
            walker->stack =
                memory_reserve(walker->stack, &walker->capacity, depth + 1, sizeof *walker->stack);
            search->frames = memory_reserve(search->frames, &search->frame_capacity, depth + 1,
                                            sizeof *search->frames);
            walker->stack[depth] = (struct trail_step){.g = g, .cell = corner->cell};
            /* A line costs its length, unless it is a single move. */
            bool may_see = g - hunter.g == least || ((graph->grid->costly_cells || portals) &&
                                                     g - hunter.g <= COST_DIAGONAL * UINT8_MAX);
            search->frames[depth++] = enter(graph, number, hunter.cell, g - hunter.g, may_see);
        }
        for (;;) {
            if (!depth)
                return false;
            struct corner_frame *top = &search->frames[depth - 1];
            g = walker->stack[depth - 1].g;
            const struct edge *edges = graph->edges.items;
            int next = top->next;
            while (next < top->end && !may_reach(search, edges[next].end, g - edges[next].cost))
                next++;
            if (next < top->end) {
                top->next = next + 1;
                number = edges[next].end;
                g -= edges[next].cost;
                break;
            }
            if (top->sees_hunter) {
                trail_splice(trail, trail->first, walker->stack, depth);
                return true;
            }
            if (--depth)
                cell_map_set(&walker->dead_ends, top->number, (uint64_t)g + 1);
        }
    }
}

/* Whether a corner whose edges changed could be on a route as cheap as the trail. */
static bool log_matters(const struct chase *chase)
{
    const struct corner_tree *tree = &chase->search->corners;
    const struct corner_graph *graph = tree->graph;
    if (tree->log_read < graph->forgotten || tree->landmarks_version != tree->landmarks->version)
        return true;
    for (size_t i = (size_t)(tree->log_read - graph->forgotten); i < graph->log.count; i++) {
        int number = graph->log.items[i];
        int64_t g = corner_tree_least_g(tree, abs(number));
        if (number < 0 && g < TREE_FAR)
            return true;
        if (number < 0)
            continue;
        if (tree->floor <= tree->target_g)
            g = tree->root_g + corner_estimator_at(&tree->at_root, tree->landmarks, number);
        if (g + corner_tree_h(tree, number) <= tree->target_g)
            return true;
    }
    return false;
}

/* Whether a change is near the lines from the hunter to what it sees, or to the trail's next cell.
 */
static bool is_in_sight(const struct chase *chase, const struct edge_list *seen,
                        const struct grid_change *changes, size_t count)
{
    const struct corner_graph *graph = chase->search->corners.graph;
    const struct trail *trail = &chase->trail;
    struct point low = grid_point(graph->grid, trail->steps[trail->first].cell), high = low;
    for (size_t i = 0; i <= seen->count; i++) {
        int cell = i < seen->count
                       ? graph->corners[seen->items[i].end].cell
                       : trail->steps[trail->first + (trail->first + 1 < trail->count)].cell;
        struct point point = grid_point(graph->grid, cell);
        low = (struct point){point.x < low.x ? point.x : low.x, point.y < low.y ? point.y : low.y};
        high = (struct point){point.x > high.x ? point.x : high.x,
                              point.y > high.y ? point.y : high.y};
    }
    for (size_t i = 0; i < count; i++) {
        struct point point = grid_point(graph->grid, changes[i].cell);
        if (point.x >= low.x - 1 && point.x <= high.x + 1 && point.y >= low.y - 1 &&
            point.y <= high.y + 1)
            return true;
    }
    return false;
}

static bool resume(struct chase *chase, int64_t most, struct plan *plan)
{
    struct chase_search *search = chase->search;
    struct corner_tree *tree = &search->corners;
    struct trail *trail = &chase->trail;
    const struct grid_change *changes;
    size_t count;
    if (!grid_changes_since(tree->graph->grid, chase->revision, &changes, &count) ||
        !trail_advance(trail, tree->context, plan->from))
        return false;
    corner_tree_catch_up(tree);
    struct trail_step hunter = trail->steps[trail->first];
    bool same_target = plan->to == tree->target, doubted = count && log_matters(chase);
    bool outdated = count || tree->landmarks_version != tree->landmarks->version;

    int64_t before = tree->expanded;
    int64_t allowance = before > LEAST_ALLOWANCE ? before : LEAST_ALLOWANCE;
    tree->limit = before + (allowance < most ? allowance : most);
    corner_tree_aim(tree, plan->to);
    if (!corner_tree_absorb(tree))
        return false;
    if (outdated)
        doubted |=
            is_in_sight(chase, corner_tree_move_root(tree, hunter.cell, hunter.g), changes, count);
    if (count) {
        trail_walker_forget(&search->walker);
        trail_shorten(trail, doubted ? hunter.g : trail->steps[trail->count - 1].g - 1);
    }
    corner_tree_grow(tree);
    plan->expanded = tree->expanded - before;
    if (tree->expanded == tree->limit || !mend_trail(trail, search))
        return false;
    plan->outcome = chase_outcome(doubted, plan->expanded, same_target);
    return true;
}

bool chase_plan_by_corners(struct chase *chase, const struct corner_landmarks *landmarks,
                           int64_t most, struct plan *plan)
{
    struct chase_search *search = chase->search;
    struct corner_tree *tree = &search->corners;
    if (!search->rooted || !resume(chase, most, plan)) {
        corner_tree_begin(tree, landmarks, plan);
        tree->limit = most - plan->expanded;
        corner_tree_grow(tree);
        plan->expanded += tree->expanded;
        if (tree->expanded >= tree->limit) {
            chase_forget(chase);
            return false;
        }
        trail_begin(&chase->trail, plan->from, 0);
        trail_walker_forget(&search->walker);
        mend_trail(&chase->trail, search); /* from the root, it always can */
        plan->outcome = search->rooted ? PLAN_RESTARTED : PLAN_SEARCHED;
        search->rooted = true;
    }
    chase->revision = tree->graph->grid->revision;
    trail_answer(&chase->trail, tree->context, plan);
    return true;
}
