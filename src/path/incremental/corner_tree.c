#include "path/incremental/corner_tree.h"

enum { CLOSED = 1 };

/* Fewer spurs than this from one cell are quicker to treat as any other edges. */
enum { MANY_SPURS = 6 };

/*
 * Expanding corners whose f equals the target's g is quicker than trying them on the walk, unless
 * they are very many, as they can be with 4 moves. A tree then stops after this many.
 */
enum { MOST_TIES = 96 };

#define HOT static inline __attribute__((always_inline))

void corner_tree_init(struct corner_tree *tree, const struct search_context *context)
{
    *tree = (struct corner_tree){.context = context};
    cell_map_init(&tree->nodes, context->grid);
    cell_map_init(&tree->glimpses, context->grid);
}

void corner_tree_release(struct corner_tree *tree)
{
    cell_map_release(&tree->nodes);
    cell_map_release(&tree->glimpses);
    memory_free(tree->ready.items);
    memory_free(tree->owing.items);
    queue_release(&tree->recent);
    facets_release(&tree->older);
}

size_t corner_tree_memory(const struct corner_tree *tree)
{
    return cell_map_memory(&tree->nodes) + cell_map_memory(&tree->glimpses) +
           (tree->ready.capacity + tree->owing.capacity) * sizeof(int) +
           queue_memory(&tree->recent) + facets_memory(&tree->older);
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

static void glimpse(struct corner_tree *tree, const struct edge *spurs, size_t count, int64_t g)
{
    const struct corner *corners = tree->graph->corners;
    for (const struct edge *spur = spurs; spur < spurs + count; spur++) {
        uint64_t *noted = cell_map_at(&tree->glimpses, spur->end);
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
        glimpse(tree, edges + count, spurs, g);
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

/* A corner whose edges have changed since is in the graph's log, and will be reopened. */
void corner_tree_catch_up(struct corner_tree *tree)
{
    int64_t target_g = tree->target_g; /* the graph may have another target by now */
    for (tree->defers = false; tree->owing.count;) {
        int number = tree->owing.items[--tree->owing.count];
        const struct corner *corner = &tree->graph->corners[number];
        const struct edge *end = tree->graph->edges.items + corner->out.start + corner->out.count;
        if (!corner->out_is_stale)
            glimpse(tree, end - corner->spurs, corner->spurs, corner_tree_g(tree, number));
    }
    tree->target_g = target_g;
}

void corner_tree_aim(struct corner_tree *tree, int target)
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

bool corner_tree_absorb(struct corner_tree *tree)
{
    const struct corner_graph *graph = tree->graph;
    if (tree->log_read < graph->forgotten)
        return false;
    for (size_t i = (size_t)(tree->log_read - graph->forgotten); i < graph->log.count; i++) {
        int number = graph->log.items[i];
        uint64_t node = cell_map_get(&tree->nodes, abs(number));
        if (number < 0 && corner_tree_least_g(tree, -number) < TREE_FAR) {
            cell_map_set(&tree->nodes, -number, 0);
            cell_map_set(&tree->glimpses, -number, 0);
        } else if (node & CLOSED && graph->corners[number].cell) {
            open_corner(tree, number, corner_tree_g(tree, number));
        }
    }
    tree->log_read = corner_graph_log_end(graph);
    return true;
}

const struct edge_list *corner_tree_move_root(struct corner_tree *tree, int root, int64_t g)
{
    const struct edge_list *seen = corner_graph_seen_from(tree->graph, root);
    tree->root = root;
    tree->root_g = g;
    if (tree->ties < 0)
        corner_estimator_init(&tree->at_root, tree->landmarks, root, seen->items, seen->count);
    relax(tree, seen->items, seen->count, seen->spurs, g);
    return seen;
}

void corner_tree_begin(struct corner_tree *tree, const struct corner_landmarks *landmarks,
                       const struct plan *plan)
{
    cell_map_clear(&tree->nodes);
    cell_map_clear(&tree->glimpses);
    tree->ties = landmarks->graph->rays.moves == 4 ? MOST_TIES : INT64_MAX;
    tree->ready.count = tree->owing.count = 0;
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
    corner_tree_move_root(tree, plan->from, 0);
}

static int64_t find_target_g(const struct corner_tree *tree)
{
    const struct corner_graph *graph = tree->graph;
    int64_t best = tree->root_g + rays_cost(&graph->rays, tree->root, tree->target);
    struct span in = graph->corners[CORNER_TARGET].in;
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
    struct span out = corner_graph_edges_out(tree->graph, number);
    size_t passed = tree->defers && corner->spurs >= MANY_SPURS ? corner->spurs : 0;
    if (passed)
        int_list_add(&tree->owing, number);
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
    struct span in = graph->corners[CORNER_TARGET].in;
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

void corner_tree_grow(struct corner_tree *tree)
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
        corner_tree_move_root(tree, tree->root, tree->root_g);
    if (tree->context->observer && tree->target_g < TREE_FAR)
        report_target(tree);
}
