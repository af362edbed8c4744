/*
 * The chase of chase.c, over corners in place of cells. The trail holds the corners of the route,
 * with a line from each to the next. A cut route is searched for again from where the hunter is.
 *
 * The tree's root and its target are any two cells, joined to the graph by the corners that they
 * see. As in tree.h, the one invariant is that no edge out of a closed corner, or out of the root,
 * would lower the g of the corner that it leads to. A spur (see rays.c) leads to no other
 * corner, so it need not open its end: the g that it offers is only noted, for the target and the
 * walk.
 */
#include "path/incremental/corners.h"

/* A corner on the walk back from the target. */
struct corner_frame {
    int next, end; /* its edges that are still to try */
    int number;
    bool sees_hunter; /* at the right cost, so that the walk ends here if those edges fail */
};

struct corner_tree {
    const struct search_context *context;
    struct corner_graph *graph;
    const struct corner_landmarks *landmarks;
    int hunter;
    uint64_t log_read, landmarks_version;
    struct cell_map nodes;       /* by corner: TREE_FAR - g, above a closed flag */
    struct cell_map spur_offers; /* by corner: TREE_FAR less the least g that a spur has offered */
    int64_t expanded, limit;     /* as in `struct tree` */

    /* A first search mostly has no use for spurs, and only lists the corners that have many. */
    bool defers;
    struct int_list deferred;

    int root, target; /* cells */
    int64_t root_g, target_g;
    struct corner_estimator at_target;
    struct corner_estimator at_root; /* only once `ties` is below 0 */
    int64_t ties; /* how many more corners whose f equals `target_g` may be expanded */

    /* The open list. A corner is sorted by facet only if it is still open when the target moves. */
    struct int_list ready; /* corners whose f is `floor`, to be taken latest first */
    struct queue recent;   /* by f */
    struct facets older;
    int64_t floor; /* once grown, no open corner has a lower f */

    struct corner_frame *frames; /* of the walk back, beside the walker's stack */
    size_t frame_capacity;
};

/* TREE_FAR for an unreached corner. */
static inline int64_t corner_tree_g(const struct corner_tree *tree, int number)
{
    return TREE_FAR - (int64_t)(cell_map_get(&tree->nodes, number) >> 1);
}

/* The same, but counting spurs too. */
static inline int64_t corner_tree_least_g(const struct corner_tree *tree, int number)
{
    int64_t g = corner_tree_g(tree, number);
    int64_t by_spur = TREE_FAR - (int64_t)cell_map_get(&tree->spur_offers, number);
    return by_spur < g ? by_spur : g;
}

static inline int64_t corner_tree_h(const struct corner_tree *tree, int number)
{
    return corner_estimator_at(&tree->at_target, tree->landmarks, number);
}

enum { CLOSED = 1 };

/* Fewer spurs than this from one cell are quicker to treat as any other edges. */
enum { MANY_SPURS = 6 };

/*
 * Expanding corners whose f equals the target's g is quicker than trying them on the walk, unless
 * they are very many, as they can be with 4 moves. A tree then stops after this many.
 */
enum { MOST_TIES = 96 };

struct corner_tree *corner_tree_new(const struct search_context *context)
{
    struct corner_tree *tree = memory_new(1, sizeof *tree);
    tree->context = context;
    cell_map_init(&tree->nodes, context->grid);
    cell_map_init(&tree->spur_offers, context->grid);
    return tree;
}

void corner_tree_free(struct corner_tree *tree)
{
    if (!tree)
        return;
    cell_map_release(&tree->nodes);
    cell_map_release(&tree->spur_offers);
    memory_free(tree->ready.items);
    memory_free(tree->deferred.items);
    queue_release(&tree->recent);
    facets_release(&tree->older);
    memory_free(tree->frames);
    memory_free(tree);
}

size_t corner_tree_memory(const struct corner_tree *tree)
{
    return sizeof *tree + tree->frame_capacity * sizeof *tree->frames +
           cell_map_memory(&tree->nodes) + cell_map_memory(&tree->spur_offers) +
           (tree->ready.capacity + tree->deferred.capacity) * sizeof(int) +
           queue_memory(&tree->recent) + tree->older.memory;
}

static inline uint64_t open_node(int64_t g)
{
    return (uint64_t)(TREE_FAR - g) << 1;
}

static inline bool is_open(const struct corner_tree *tree, int number)
{
    uint64_t node = cell_map_get(&tree->nodes, number);
    return node && !(node & CLOSED);
}

/* The tree keeps no parents, so for an observer one is looked for among the edges. */
static void report(const struct corner_tree *tree, enum search_event_kind kind, int number,
                   int64_t g)
{
    struct corner_graph *graph = tree->graph;
    int cell = graph->corners[number].cell, parent = tree->root;
    struct edge_list seen = {0};
    rays_to(&graph->rays, cell, &seen);
    for (size_t i = seen.count; i--;) {
        int before = graph->numbers[seen.items[i].end];
        int64_t known = number ? corner_tree_g(tree, before) : corner_tree_least_g(tree, before);
        if (known + seen.items[i].cost == g)
            parent = seen.items[i].end;
    }
    memory_free(seen.items);
    SEARCH_REPORT(tree->context, .kind = kind, .hunter = tree->hunter, .cell = cell,
                  .parent = parent == cell ? GRID_NO_CELL : parent, .g = g,
                  .h = number == CORNER_TARGET ? 0 : corner_tree_h(tree, number));
}

HOT void open_corner(struct corner_tree *tree, int number, int64_t g)
{
    cell_map_set(&tree->nodes, number, open_node(g));
    if (__builtin_expect(tree->context->observer != NULL, 0))
        report(tree, SEARCH_OPEN, number, g);
    int64_t f = g + corner_estimator_at(&tree->at_target, tree->landmarks, number);
    if (f == tree->floor)
        int_list_add(&tree->ready, number);
    else
        queue_push(&tree->recent, f, number);
}

HOT void offer_to_target(struct corner_tree *tree, const struct corner *corner, int64_t g)
{
    if (corner->to_target && g + corner->to_target < tree->target_g)
        tree->target_g = g + corner->to_target;
}

static void note_spurs(struct corner_tree *tree, const struct edge *spurs, size_t count, int64_t g)
{
    const struct corner *corners = tree->graph->corners;
    for (const struct edge *spur = spurs; spur < spurs + count; spur++) {
        uint64_t *noted = cell_map_at(&tree->spur_offers, spur->end);
        uint64_t offered = (uint64_t)(TREE_FAR - g - spur->cost);
        *noted = offered > *noted ? offered : *noted;
        offer_to_target(tree, &corners[spur->end], g + spur->cost);
    }
}

HOT void relax(struct corner_tree *tree, const struct edge *edges, size_t count, size_t spurs,
               int64_t g)
{
    if (spurs >= MANY_SPURS) {
        count -= spurs;
        note_spurs(tree, edges + count, spurs, g);
    }
    /* Testing a batch of edges first is quicker than guessing wrong at a branch for each. */
    while (count) {
        size_t batch = count < 64 ? count : 64;
        uint64_t better = 0;
        for (size_t i = 0; i < batch; i++)
            better |=
                (uint64_t)(open_node(g + edges[i].cost) > cell_map_get(&tree->nodes, edges[i].end))
                << i;
        for (; better; better &= better - 1) {
            const struct edge *edge = &edges[__builtin_ctzll(better)];
            open_corner(tree, edge->end, g + edge->cost); /* a twin comes last, and is no dearer */
        }
        edges += batch;
        count -= batch;
    }
}

static void sort_by_facet(struct corner_tree *tree, int number, struct estimate h)
{
    if (!facets_has(&tree->older, h.facet))
        facets_add(&tree->older, h.facet, corner_estimator_lead(&tree->at_target, h.facet));
    facets_push(&tree->older, h.facet, corner_tree_g(tree, number) + h.cost, number);
}

static void aim_estimates(struct corner_tree *tree, int target)
{
    corner_estimator_for_target(&tree->at_target, tree->landmarks, target);
    tree->target = target;
    tree->landmarks_version = tree->landmarks->version;
    tree->floor = -1;
}

/*
 * Notes the spurs that the first search passed over. Needed before the tree is used again. A corner
 * whose edges have changed since is in the graph's log, and will be reopened.
 */
static void note_deferred_spurs(struct corner_tree *tree)
{
    int64_t target_g = tree->target_g; /* the graph may have another target by now */
    for (tree->defers = false; tree->deferred.count;) {
        int number = tree->deferred.items[--tree->deferred.count];
        const struct corner *corner = &tree->graph->corners[number];
        const struct edge *end = tree->graph->edges.items + corner->out.start + corner->out.count;
        if (!corner->out_is_stale)
            note_spurs(tree, end - corner->spurs, corner->spurs, corner_tree_g(tree, number));
    }
    tree->target_g = target_g;
}

/* Aims the tree at a target. Do this whenever it is resumed, even if that is the same. */
static void aim_tree(struct corner_tree *tree, int target)
{
    struct facets *older = &tree->older;
    queue_empty_into(&tree->recent, &tree->ready);
    if (tree->landmarks_version != tree->landmarks->version) {
        for (; older->in_use; older->in_use &= older->in_use - 1)
            queue_empty_into(older->queues[__builtin_ctz(older->in_use)], &tree->ready);
    }
    aim_estimates(tree, target);
    for (uint32_t rest = older->in_use; rest; rest &= rest - 1)
        older->leads[__builtin_ctz(rest)] =
            corner_estimator_lead(&tree->at_target, __builtin_ctz(rest));
    for (size_t i = 0; i < tree->ready.count; i++) {
        int number = tree->ready.items[i];
        if (is_open(tree, number))
            sort_by_facet(tree, number,
                          corner_estimator_facet(&tree->at_target, tree->landmarks, number));
    }
    tree->ready.count = 0;
}

/* Reopens the corners that the graph has logged since. False if its log no longer has them all. */
static bool reopen_logged_corners(struct corner_tree *tree)
{
    const struct corner_graph *graph = tree->graph;
    if (tree->log_read < graph->forgotten)
        return false;
    for (size_t i = (size_t)(tree->log_read - graph->forgotten); i < graph->log.count; i++) {
        int number = graph->log.items[i];
        uint64_t node = cell_map_get(&tree->nodes, abs(number));
        if (number < 0 && corner_tree_least_g(tree, -number) < TREE_FAR) {
            cell_map_set(&tree->nodes, -number, 0);
            cell_map_set(&tree->spur_offers, -number, 0);
        } else if (node & CLOSED && graph->corners[number].cell) {
            open_corner(tree, number, corner_tree_g(tree, number));
        }
    }
    tree->log_read = corner_graph_log_end(graph);
    return true;
}

/* Roots the tree anew at a cell with this g, keeping all that it has. Returns what that cell sees.
 */
static const struct edge_list *move_root(struct corner_tree *tree, int root, int64_t g)
{
    const struct edge_list *seen = corner_graph_seen_from(tree->graph, root);
    tree->root = root;
    tree->root_g = g;
    if (tree->ties < 0)
        corner_estimator_init(&tree->at_root, tree->landmarks, root, seen->items, seen->count);
    relax(tree, seen->items, seen->count, seen->spurs, g);
    return seen;
}

/* Empties the tree, and roots it where a plan starts. */
static void begin_tree(struct corner_tree *tree, const struct corner_landmarks *landmarks,
                       const struct plan *plan)
{
    cell_map_clear(&tree->nodes);
    cell_map_clear(&tree->spur_offers);
    tree->ties = landmarks->graph->rays.moves == 4 ? MOST_TIES : INT64_MAX;
    tree->ready.count = tree->deferred.count = 0;
    queue_clear(&tree->recent);
    facets_clear(&tree->older);
    tree->graph = landmarks->graph;
    tree->landmarks = landmarks;
    tree->hunter = plan->hunter;
    tree->log_read = corner_graph_log_end(tree->graph);
    tree->expanded = 1;
    tree->limit = INT64_MAX;
    tree->defers = !rays_is_past_spur(&tree->graph->rays, plan->to);
    aim_estimates(tree, plan->to);

    SEARCH_REPORT(tree->context, .kind = SEARCH_BEGIN, .hunter = plan->hunter, .cell = plan->from);
    SEARCH_REPORT(tree->context, .kind = SEARCH_EXPAND, .hunter = plan->hunter, .cell = plan->from);
    int number = tree->graph->numbers[plan->from];
    if (number)
        cell_map_set(&tree->nodes, number, open_node(0) | CLOSED);
    move_root(tree, plan->from, 0);
}

static int64_t find_target_g(const struct corner_tree *tree)
{
    const struct corner_graph *graph = tree->graph;
    int64_t best = tree->root_g + rays_cost(&graph->rays, tree->root, tree->target);
    struct edge_range in = graph->corners[CORNER_TARGET].in;
    for (const struct edge *edge = graph->edges.items + in.start; in.count--; edge++) {
        int64_t g = corner_tree_least_g(tree, edge->end) + edge->cost;
        best = g < best ? g : best;
    }
    return best;
}

HOT void expand(struct corner_tree *tree, int number)
{
    const struct corner *corner = &tree->graph->corners[number];
    int64_t g = corner_tree_g(tree, number);
    cell_map_set(&tree->nodes, number, open_node(g) | CLOSED);
    tree->expanded++;
    if (__builtin_expect(tree->context->observer != NULL, 0))
        report(tree, SEARCH_EXPAND, number, g);
    offer_to_target(tree, corner, g);
    struct edge_range out = corner_graph_edges_out(tree->graph, number);
    size_t passed = tree->defers && corner->spurs >= MANY_SPURS ? corner->spurs : 0;
    if (passed)
        int_list_add(&tree->deferred, number);
    relax(tree, tree->graph->edges.items + out.start, out.count - passed, corner->spurs - passed,
          g);
}

/* Takes a corner from the older queues. If the target has crossed to another facet of it, it moves.
 */
static int take_older(struct corner_tree *tree, int facet)
{
    int number = queue_pop(tree->older.queues[facet]);
    if (!is_open(tree, number))
        return number;
    int64_t f = corner_tree_g(tree, number) + corner_tree_h(tree, number);
    if (f <= tree->floor)
        return number;
    struct estimate h = corner_estimator_facet(&tree->at_target, tree->landmarks, number);
    if (corner_tree_g(tree, number) + h.cost > tree->floor)
        sort_by_facet(tree, number, h);
    else /* no facet shows why it must wait */
        queue_push(&tree->recent, f, number);
    return CORNER_TARGET; /* which is never open */
}

/* A corner that only a spur has reached is shown if it is the target, or the target's parent. */
static void report_target(const struct corner_tree *tree)
{
    const struct corner_graph *graph = tree->graph;
    int own = graph->numbers[tree->target];
    if (own && corner_tree_g(tree, own) <= tree->target_g)
        return;
    struct edge_range in = graph->corners[CORNER_TARGET].in;
    for (const struct edge *edge = graph->edges.items + in.start; in.count--; edge++) {
        int64_t g = tree->target_g - edge->cost;
        if (corner_tree_least_g(tree, edge->end) > g)
            continue;
        if (corner_tree_g(tree, edge->end) > g)
            report(tree, SEARCH_OPEN, edge->end, g);
        break;
    }
    report(tree, SEARCH_OPEN, CORNER_TARGET, tree->target_g);
}

/* Sets `target_g`, expanding corners until none that is open has a lower f, or until the limit. */
static void grow_tree(struct corner_tree *tree)
{
    int facet;
    int64_t older_floor = facets_floor(&tree->older, &facet);
    bool had_ties = tree->ties >= 0;
    tree->target_g = find_target_g(tree);
    while (tree->expanded < tree->limit) {
        int64_t recent_floor = queue_lowest(&tree->recent);
        if (!tree->ready.count)
            tree->floor = recent_floor < older_floor ? recent_floor : older_floor;
        if (tree->floor > tree->target_g || (tree->floor == tree->target_g && tree->ties-- <= 0))
            break;
        int number;
        if (tree->ready.count) {
            number = tree->ready.items[--tree->ready.count];
        } else if (recent_floor <= older_floor) {
            number = queue_pop(&tree->recent);
        } else {
            number = take_older(tree, facet);
            const struct queue *queue = tree->older.queues[facet];
            if (!queue->level_count || facets_lowest(&tree->older, facet) != older_floor)
                older_floor = facets_floor(&tree->older, &facet);
        }
        if (is_open(tree, number))
            expand(tree, number);
    }
    if (had_ties && tree->ties < 0) /* the walk now needs `at_root` */
        move_root(tree, tree->root, tree->root_g);
    if (tree->context->observer && tree->target_g < TREE_FAR)
        report_target(tree);
}

/* Expansions that a kept tree may spend on one tick, however small it is. */
enum { LEAST_CORNER_ALLOWANCE = 64 };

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
    struct edge_range in = corner_graph_edges_in(graph, number);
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
    const struct corner_tree *tree = search->corners;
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
    struct corner_tree *tree = search->corners;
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
            tree->frames = memory_reserve(tree->frames, &tree->frame_capacity, depth + 1,
                                          sizeof *tree->frames);
            walker->stack[depth] = (struct trail_step){.g = g, .cell = corner->cell};
            /* A line costs its length, unless it is a single move. */
            bool may_see = g - hunter.g == least || ((graph->grid->costly_cells || portals) &&
                                                     g - hunter.g <= COST_DIAGONAL * UINT8_MAX);
            tree->frames[depth++] = enter(graph, number, hunter.cell, g - hunter.g, may_see);
        }
        for (;;) {
            if (!depth)
                return false;
            struct corner_frame *top = &tree->frames[depth - 1];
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
    const struct corner_tree *tree = chase->search->corners;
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
    const struct corner_graph *graph = chase->search->corners->graph;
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
    struct corner_tree *tree = search->corners;
    struct trail *trail = &chase->trail;
    const struct grid_change *changes;
    size_t count;
    if (!grid_changes_since(tree->graph->grid, chase->revision, &changes, &count) ||
        !trail_advance(trail, tree->context, plan->from))
        return false;
    note_deferred_spurs(tree);
    struct trail_step hunter = trail->steps[trail->first];
    bool same_target = plan->to == tree->target, doubted = count && log_matters(chase);
    bool outdated = count || tree->landmarks_version != tree->landmarks->version;

    int64_t before = tree->expanded;
    int64_t allowance = before > LEAST_CORNER_ALLOWANCE ? before : LEAST_CORNER_ALLOWANCE;
    tree->limit = before + (allowance < most ? allowance : most);
    aim_tree(tree, plan->to);
    if (!reopen_logged_corners(tree))
        return false;
    if (outdated)
        doubted |= is_in_sight(chase, move_root(tree, hunter.cell, hunter.g), changes, count);
    if (count) {
        trail_walker_forget(&search->walker);
        trail_shorten(trail, doubted ? hunter.g : trail->steps[trail->count - 1].g - 1);
    }
    grow_tree(tree);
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
    struct corner_tree *tree = search->corners;
    if (!search->rooted || !resume(chase, most, plan)) {
        begin_tree(tree, landmarks, plan);
        tree->limit = most - plan->expanded;
        grow_tree(tree);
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
