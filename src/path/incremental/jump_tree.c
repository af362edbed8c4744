/* The kept A* over jumps, and its open list. */
#include "path/incremental/jump_tree.h"

enum {
    WINDOW = 12,     /* how far the target may go before the points near it are listed anew */
    COARSENESS = 14, /* so keys are about a fifth of a step apart */
    KEY_WIDTH = 1 << COARSENESS,
    LARGE_TREE = 500,   /* closed points; with fewer, beginning again beats a repair */
    MOST_REPAIRS = 64,  /* of one tree, since each leaves some waste */
    LOOKS_PER_JUMP = 4, /* at closed points, that take as long as offering a jump */
};

void jump_tree_free(struct jump_tree *tree)
{
    if (!tree)
        return;
    memory_free(tree->arrivals);
    cell_map_release(&tree->best);
    memory_free(tree->closed);
    queue_release(&tree->open);
    facets_release(&tree->older);
    memory_free(tree->last_turns.items);
    memory_free(tree->near.items);
    memory_free(tree->ways);
    memory_free(tree);
}

size_t jump_tree_memory(const struct jump_tree *tree)
{
    enum { BLOCKS = 9 };
    return sizeof *tree + BLOCKS * BLOCK_OVERHEAD + cell_map_memory(&tree->best) +
           (tree->last_turns.capacity + tree->near.capacity) * sizeof(int) +
           tree->arrival_capacity * sizeof *tree->arrivals +
           tree->closed_capacity * sizeof *tree->closed + tree->way_capacity * sizeof *tree->ways +
           queue_memory(&tree->open) + tree->older.memory;
}

HOT int64_t estimate_jump(const struct jump_tree *tree, struct point place)
{
    const struct jump_graph *graph = tree->graph;
    return tree->is_plain ? line_cost(graph->moves, place, tree->estimator.point) * graph->map.floor
                          : estimator_at(&tree->estimator, cell_of(tree, place)).cost;
}

/* Points whose f is nearly the same share a key, which saves more sorting than it wastes work. */
static inline int64_t key_of(const struct jump_tree *tree, int64_t f)
{
    return (f + tree->drift) >> tree->coarseness;
}

static inline void open_arrival(struct jump_tree *tree, int64_t key, int number)
{
    if (ring_spans(&tree->ring, key))
        tree->arrivals[number].link = ring_push(&tree->ring, key, number);
    else
        queue_push(&tree->open, key, number);
}

static inline int take_from_ring(struct jump_tree *tree)
{
    int number = ring_top(&tree->ring);
    ring_pop(&tree->ring, tree->arrivals[number].link);
    return number;
}

void jump_tree_report(const struct jump_tree *tree, enum search_event_kind kind, struct point place,
                      int64_t g, int from)
{
    SEARCH_REPORT(tree->context, .kind = kind, .hunter = tree->hunter, .cell = cell_of(tree, place),
                  .parent =
                      from ? cell_of(tree, jump_point_place(point_of(tree, from))) : GRID_NO_CELL,
                  .g = g, .h = estimate_jump(tree, place));
}

/* Joins the target to a closed point, if that reaches it and is no worse than those that do. */
static void offer_to_target(struct jump_tree *tree, int arrival)
{
    const struct jump_graph *graph = tree->graph;
    const struct jump_point *point = point_of(tree, arrival);
    struct point target = tree->estimator.point;
    bool by_portal = tree->target_twin == cell_of(tree, jump_point_place(point));
    int64_t length =
        by_portal ? COST_STEP : line_cost(graph->moves, jump_point_place(point), target);
    int64_t g = tree->arrivals[arrival].g + length * graph->map.costs[tree->estimator.target];
    if (g > tree->target_g || !length || !(by_portal || jump_graph_reaches(graph, point, target)))
        return;
    if (g < tree->target_g)
        tree->last_turns.count = 0;
    tree->target_g = g;
    int_list_add(&tree->last_turns, arrival);
}

/* The higher, the lower g is. It turns most jumps away before their rival has to be read. */
static inline uint64_t rough_worth(int64_t g)
{
    return g >> COARSENESS < UINT32_MAX ? ~(uint64_t)(g >> COARSENESS) << 32 : 0;
}

HOT void offer_jump(struct jump_tree *tree, const struct jump *jump, int slot, int from, int64_t g)
{
    struct arrival *arrivals = tree->arrivals;
    uint64_t *best = cell_map_at(&tree->best, slot);
    int rival = (int)(*best & INT32_MAX);
    if (g > arrivals[rival].g)
        return;
    int number = (int)tree->arrival_count++;
    int other = g == arrivals[rival].g ? rival : 0;
    arrivals[number] = (struct arrival){g, jump->point, from, .other = other};
    *best = rough_worth(g) | (uint64_t)number;
    for (; !other && rival; rival = arrivals[rival].other)
        arrivals[rival].from = 0; /* beaten, so it is not to be expanded */
    for (; other; other = arrivals[other].other)
        if (arrivals[other].point == jump->point)
            return;
    struct point place = {jump->x, jump->y};
    PREFETCH(tree->graph->points + jump->point);
    open_arrival(tree, key_of(tree, g + estimate_jump(tree, place)), number);
    if (!tree->is_plain)
        jump_tree_report(tree, SEARCH_OPEN, place, g, from);
}

static inline void add_closed(struct jump_tree *tree, int arrival, struct box seen)
{
    tree->closed = memory_reserve(tree->closed, &tree->closed_capacity, tree->closed_count + 1,
                                  sizeof *tree->closed);
    tree->closed[tree->closed_count++] = (struct closed_point){seen, arrival};
}

HOT void offer_jumps(struct jump_tree *tree, int arrival, const struct jump_point *point, int64_t g)
{
    if (tree->best.directory_size * CELL_MAP_PAGE < tree->graph->point_count)
        cell_map_widen(&tree->best, 2 * tree->graph->point_count);
    tree->arrivals =
        memory_reserve(tree->arrivals, &tree->arrival_capacity,
                       tree->arrival_count + point->jump_count, sizeof *tree->arrivals);
    const struct jump *jump = tree->graph->jumps + point->first_jump;
    tree->graph->work += 1 + point->jump_count;
    const struct landmarks *landmarks = tree->context->heuristic.landmarks;
    for (int i = 0; landmarks && i < point->jump_count; i++)
        PREFETCH(landmarks->nearness[cell_of(tree, (struct point){jump[i].x, jump[i].y})]);
    for (int left = point->jump_count; left; left--, jump++) {
        int slot = tree->is_durable ? jump->point : jump->eldest;
        int64_t further = g + (int64_t)jump->length * jump->entry;
        if ((rough_worth(further) | UINT32_MAX) >= cell_map_get(&tree->best, slot))
            offer_jump(tree, jump, slot, arrival, further);
    }
}

HOT void expand_jumps(struct jump_tree *tree, int arrival, const struct jump_point *point)
{
    int64_t g = tree->arrivals[arrival].g;
    if (!tree->is_plain)
        jump_tree_report(tree, SEARCH_EXPAND, jump_point_place(point), g,
                         tree->arrivals[arrival].from);
    if (tree->target_twin || box_meets(point->seen, box_around(tree->estimator.point, 0)))
        offer_to_target(tree, arrival);
    add_closed(tree, arrival, point->seen);
    offer_jumps(tree, arrival, point, g);
}

/*
 * Puts an arrival back if its f has risen past this key. As the target moves on, a large tree's
 * many would keep coming to the front again, so they go under their facets.
 */
static inline bool put_back(struct jump_tree *tree, int number, int64_t key)
{
    struct point place = jump_point_place(&tree->graph->points[tree->arrivals[number].point]);
    int64_t f = tree->arrivals[number].g + estimate_jump(tree, place);
    if (key_of(tree, f) <= key)
        return false;
    if (tree->closed_count < LARGE_TREE || key_of(tree, f - KEY_WIDTH) <= key) {
        open_arrival(tree, key_of(tree, f), number);
        return true;
    }
    int facet = estimator_at(&tree->estimator, cell_of(tree, place)).facet;
    int64_t lead = facets_lead(&tree->older, &tree->estimator, facet);
    queue_push(tree->older.queues[facet], (f - lead) & -KEY_WIDTH, number);
    return true;
}

bool jump_tree_grow(struct jump_tree *tree, int64_t most, struct plan *plan)
{
    for (;;) {
        int facet;
        struct queue *queue = &tree->open;
        int64_t key = queue_lowest(queue), older = facets_floor(&tree->older, &facet);
        if (older != COST_NO_ROUTE && key_of(tree, older) < key) {
            queue = tree->older.queues[facet];
            key = key_of(tree, older);
        }
        bool is_in_ring = ring_lowest(&tree->ring) <= key && tree->ring.count;
        key = is_in_ring ? tree->ring.front : key;
        if (key == COST_NO_ROUTE || key > key_of(tree, tree->target_g))
            return true;
        if (!tree->ring.count)
            tree->ring.front = key;
        int number = is_in_ring ? take_from_ring(tree) : queue_pop(queue);
        struct arrival arrival = tree->arrivals[number];
        if (!arrival.from || ((tree->drift || tree->older.in_use) && put_back(tree, number, key)))
            continue;
        if (most-- <= 0 || tree->graph->work > tree->most_work)
            return false;
        plan->expanded++;
        tree->ties += tree->last_turns.count > 0;
        expand_jumps(tree, number, jump_graph_point(tree->graph, arrival.point));
    }
}

/* Follows the estimator to a new target. */
static void aim(struct jump_tree *tree)
{
    const struct search_context *context = tree->context;
    tree->is_plain =
        !context->observer && !context->heuristic.landmarks && !context->grid->portal_count;
    tree->target_twin = grid_twin(context->grid, tree->estimator.target);
    tree->target_g = COST_NO_ROUTE;
    tree->last_turns.count = 0;
}

/* Expands a root with this g. The arrivals from an earlier one stay as they are. */
static void set_root(struct jump_tree *tree, struct trail_step root, struct plan *plan)
{
    struct point place = grid_point(tree->context->grid, root.cell);
    tree->root = jump_point_at(place, ANY_HEADING);
    tree->arrivals[ROOT] = (struct arrival){.g = root.g};
    tree->joined = root.cell;
    tree->changes = tree->graph->map.changes;
    if (!tree->ring.count)
        tree->ring.front = key_of(tree, root.g + estimate_jump(tree, place));
    jump_graph_scan_root(tree->graph, &tree->root);
    plan->expanded++;
    expand_jumps(tree, ROOT, &tree->root);
}

void jump_tree_begin(struct jump_tree *tree, struct plan *plan)
{
    cell_map_clear(&tree->best);
    memset(tree->ring.busy, 0, sizeof tree->ring.busy);
    tree->ring.count = 0;
    queue_clear(&tree->open);
    facets_clear(&tree->older);
    tree->arrivals =
        memory_reserve(tree->arrivals, &tree->arrival_capacity, ROOT + 1, sizeof *tree->arrivals);
    tree->arrivals[0] = (struct arrival){.g = COST_NO_ROUTE};
    tree->arrival_count = ROOT + 1;
    tree->closed_count = tree->sifted = tree->near.count = 0;
    tree->coarseness = tree->context->observer ? 0 : COARSENESS;
    tree->drift = tree->ties = tree->walks = tree->repairs = 0;
    tree->estimates = tree->context->heuristic.version;
    estimator_init(&tree->context->heuristic, plan->to, &tree->estimator);
    aim(tree);
    set_root(tree, (struct trail_step){.cell = plan->from}, plan);
}

/* All comes to the front, and with some drift, is put back from there. */
void jump_tree_reorder(struct jump_tree *tree)
{
    struct int_list *open = &tree->near;
    open->count = tree->sifted = 0;
    while (ring_lowest(&tree->ring) != COST_NO_ROUTE)
        int_list_add(open, take_from_ring(tree));
    queue_empty_into(&tree->open, open);
    facets_empty_into(&tree->older, open);
    estimator_init(&tree->context->heuristic, tree->estimator.target, &tree->estimator);
    aim(tree);
    tree->drift++;
    tree->estimates = tree->context->heuristic.version;
    while (open->count)
        queue_push(&tree->open, 0, open->items[--open->count]);
}

bool jump_tree_repair(struct jump_tree *tree, struct trail *trail, struct plan *plan)
{
    const struct jump_map *map = &tree->graph->map;
    bool touched = false;
    tree->graph->work += (int64_t)tree->closed_count / LOOKS_PER_JUMP;
    for (struct closed_point *closed = tree->closed; closed < tree->closed + tree->closed_count;
         closed++) {
        if (!jump_map_changed(map, closed->seen, tree->changes))
            continue;
        if (!tree->is_durable || tree->repairs == MOST_REPAIRS) {
            tree->is_durable |= tree->closed_count > LARGE_TREE || map->has_rough;
            return false;
        }
        touched = true;
        if (closed->arrival == ROOT)
            continue;
        struct arrival arrival = tree->arrivals[closed->arrival];
        const struct jump_point *point = jump_graph_point(tree->graph, arrival.point);
        closed->seen = point->seen;
        offer_jumps(tree, closed->arrival, point, arrival.g);
    }
    tree->changes = map->changes;
    if (touched) {
        tree->repairs++;
        tree->sifted = 0;
        trail->count = trail->first + 1;
        set_root(tree, trail->steps[trail->first], plan);
        plan->outcome = PLAN_REPAIRED;
    }
    return true;
}

void jump_tree_retarget(struct jump_tree *tree, int target)
{
    struct point old_target = tree->estimator.point;
    int old_cell = tree->estimator.target; /* shown as open, though it need be no point */
    if (tree->context->observer && !cell_map_get(&tree->graph->eldest, old_cell) &&
        old_cell != tree->joined)
        jump_tree_report(tree, SEARCH_DROP, old_target, tree->target_g, 0);
    facets_retarget(&tree->older, &tree->estimator, target);
    aim(tree);
    tree->drift += estimate_jump(tree, old_target);
    struct box spot = box_around(tree->estimator.point, 0);
    if (!tree->sifted || !box_meets(tree->window, spot)) {
        tree->window = box_around(tree->estimator.point, WINDOW);
        tree->near.count = tree->sifted = 0;
    }
    for (; tree->sifted < tree->closed_count; tree->sifted++)
        if (box_meets(tree->closed[tree->sifted].seen, tree->window))
            int_list_add(&tree->near, (int)tree->sifted);

    /* The latest come first, since they are the likeliest to be best. */
    for (size_t i = tree->target_twin ? tree->closed_count : tree->near.count; i--;) {
        struct closed_point closed = tree->closed[tree->target_twin ? (int)i : tree->near.items[i]];
        if (tree->target_twin || box_meets(closed.seen, spot))
            offer_to_target(tree, closed.arrival);
    }
}

bool jump_tree_join_hunter(struct jump_tree *tree, struct trail_step hunter)
{
    if (tree->graph->moves == 8 || tree->joined == hunter.cell)
        return false;
    tree->joined = hunter.cell;
    struct point place = grid_point(tree->context->grid, hunter.cell);
    struct jump_point point = jump_point_at(place, STRAIGHT_HEADINGS);
    jump_graph_scan_root(tree->graph, &point);
    add_closed(tree, ROOT, point.seen);
    offer_jumps(tree, ROOT, &point, hunter.g);
    return true;
}
