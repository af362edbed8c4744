/*
 * The chase of chase.c, over jumps in place of moves. The trail holds the jump points of the route,
 * with a line from each to the next.
 *
 * The tree is an A* that notes every cheapest way to each point. Its target is no point of the
 * graph: it is joined to the closed points whose scans cover it, so a moved target is looked up.
 * It is begun again when the hunter is on no cheapest route from its root, and, unless it is
 * durable, when the map changes where it has scanned.
 */
#include "path/incremental/jump.h"

enum {
    JUMP_ALLOWANCE = 64, /* expansions that a kept tree may spend on one tick, however small */
    WINDOW = 12,         /* how far the target may go before the points near it are listed anew */
    COARSENESS = 14,     /* so keys are about a fifth of a step apart */
    KEY_WIDTH = 1 << COARSENESS,
    LARGE_TREE = 500,   /* closed points; with fewer, beginning again beats a repair */
    MOST_REPAIRS = 64,  /* of one tree, since each leaves some waste */
    LOOKS_PER_JUMP = 4, /* at closed points, that take as long as offering a jump */
    TIE_WORK = 4,       /* words of detours.c that take as long as a point */
    MOST_TRIES = 8,     /* routes that may run into walls put off, before all are taken in */
};

/*
 * One way to a point. The first with its g goes on the open list, and stands for the point.
 * Arrival 0 is none, and is as far away as can be.
 */
struct arrival {
    int64_t g;
    int point; /* 0 for the root */
    int from;  /* the arrival that it jumped from; 0 once it is beaten */
    int other; /* the arrival before it at the same cell with the same g, or 0 */
    int link; /* in the ring, the arrival under it; once closed, the latest walk through it, negated
               */
};

enum { ROOT = 1 };

struct closed_point {
    struct box seen;
    int arrival;
};

/* A step that the walk back has yet to try. */
struct way {
    int64_t rank;
    int arrival; /* 0 for the hunter */
    int depth;
};

struct jump_tree {
    const struct search_context *context;
    struct jump_graph *graph;
    int hunter;
    uint64_t changes;   /* the map's count, when it was last used */
    unsigned estimates; /* the heuristic's version, by which its open list is sorted */
    struct jump_point root;
    bool is_durable; /* it keeps each heading of a cell apart, and so can be repaired */
    int repairs;
    int64_t most_work; /* of the graph, at which this query is given up */
    int joined;        /* the root's cell, or the latest that join_hunter() has added */

    struct arrival *arrivals;
    size_t arrival_count, arrival_capacity;
    /* By eldest point, or if durable by point: its latest arrival with the lowest g, under that g's
       rough_worth(). */
    struct cell_map best;
    struct closed_point *closed;
    size_t closed_count, closed_capacity;

    /* A key is an f for some earlier target, plus `drift` as it was then. */
    struct ring ring;
    struct queue open;   /* what the ring does not span */
    int coarseness;      /* the bits that a key leaves out; none for an observer */
    int64_t drift;       /* the most that the target's moves can have lowered any estimate */
    struct facets older; /* where a large tree puts what has come to the front too soon */
    bool is_plain;       /* the estimate is the length of a line, and nobody is watching */
    struct estimator estimator;
    int target_twin;
    int64_t target_g;
    struct int_list last_turns; /* the closed arrivals that give the target that g */

    struct box window;    /* around the target */
    struct int_list near; /* of the first `sifted` closed points, those that saw into the window */
    size_t sifted;

    struct way *ways;
    size_t way_count, way_capacity;
    int walks;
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

static inline const struct jump_point *point_of(const struct jump_tree *tree, int arrival)
{
    return arrival == ROOT ? &tree->root : &tree->graph->points[tree->arrivals[arrival].point];
}

static inline int cell_of(const struct jump_tree *tree, struct point place)
{
    return grid_cell(tree->context->grid, place.x, place.y);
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

static void report_jump(const struct jump_tree *tree, enum search_event_kind kind,
                        struct point place, int64_t g, int from)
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
        report_jump(tree, SEARCH_OPEN, place, g, from);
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
        report_jump(tree, SEARCH_EXPAND, jump_point_place(point), g, tree->arrivals[arrival].from);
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

/* Expands points until each open one has an f above the target's g. False if `most` are too few. */
static bool grow_jumps(struct jump_tree *tree, int64_t most, struct plan *plan)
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
        tree->graph->tie_credit += tree->last_turns.count ? TIE_WORK : 0;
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

static void empty(struct jump_tree *tree)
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
    tree->drift = tree->walks = tree->repairs = 0;
    tree->estimates = tree->context->heuristic.version;
}

/* Makes the open list fit a heuristic that has changed: all comes to the front, to be put back. */
static void reorder(struct jump_tree *tree)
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

/*
 * Offers the new jumps of each closed point that has seen a change, and makes the hunter the root.
 * What old jumps gave stays: it can only make a g too low, and then the walk fails. False if the
 * tree must be begun again.
 */
static bool repair(struct jump_tree *tree, struct trail *trail, struct plan *plan)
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

/* Aims a grown tree at another target, and joins that to the closed points. */
static void retarget(struct jump_tree *tree, int target)
{
    struct point old_target = tree->estimator.point;
    int old_cell = tree->estimator.target; /* shown as open, though it need be no point */
    if (tree->context->observer && !cell_map_get(&tree->graph->eldest, old_cell) &&
        old_cell != tree->joined)
        report_jump(tree, SEARCH_DROP, old_target, tree->target_g, 0);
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
    for (int other = (int)(cell_map_get(&tree->best, slot) & INT32_MAX); other;
         other = tree->arrivals[other].other) {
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

/*
 * With 4 moves, the hunter may go straight to a point that the root's lines pass in another
 * direction. The walk must know of those before it may take any way but the first. False if it
 * does.
 */
static bool join_hunter(struct jump_tree *tree, struct trail_step hunter)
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

/* Brings tree and trail up to date, and counts the trail's new lines. False if it cannot. */
static bool resume_jumps(struct chase *chase, struct plan *plan, size_t *new_lines)
{
    struct jump_tree *tree = chase->search->jumps;
    struct trail *trail = &chase->trail;
    if (grid_cells_apart(tree->context->grid, plan->to, tree->estimator.target) >
        WINDOW + grid_cells_apart(tree->context->grid, plan->to, plan->from))
        return false; /* the target has leapt, and the hunter is the nearer to it */
    if (tree->estimates != tree->context->heuristic.version) {
        reorder(tree);
        trail_shorten(trail, trail->steps[trail->count - 1].g - 1); /* to join the target anew */
    }
    if (tree->changes != tree->graph->map.changes && !repair(tree, trail, plan))
        return false;
    *new_lines = 0;
    if (plan->to == trail->steps[trail->count - 1].cell && plan->to == tree->estimator.target)
        return true;
    int64_t allowance = (int64_t)tree->closed_count + JUMP_ALLOWANCE;
    if (plan->to == cell_of(tree, jump_point_place(&tree->root)))
        return false;
    retarget(tree, plan->to);
    do {
        if (!grow_jumps(tree, allowance, plan) || !tree->last_turns.count)
            return false;
        *new_lines = mend_trail(trail, tree, &chase->search->walker);
    } while (!*new_lines && join_hunter(tree, trail->steps[trail->first]));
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
            empty(tree);
            estimator_init(&tree->context->heuristic, plan->to, &tree->estimator);
            aim(tree);
            set_root(tree, trail->steps[0], plan);
            if (!grow_jumps(tree, INT64_MAX, plan))
                return false;
            if (!tree->last_turns.count)
                return true;
            search->rooted = true;
            new_lines = mend_trail(trail, tree, &search->walker); /* from the root, it always can */
        }
        if (jump_graph_check_trail(tree->graph, trail, new_lines, changes, count))
            break;
    }
    if (plan->outcome != anew && plan->outcome != PLAN_REPAIRED && plan->expanded)
        plan->outcome = PLAN_RESUMED;
    if (tree->context->observer && new_lines)
        report_jump(tree, SEARCH_OPEN, tree->estimator.point, tree->target_g,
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
