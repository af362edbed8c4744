/*
 * The chase of chase.c, over jumps in place of moves. The trail holds the jump points of the route,
 * with a line from each to the next.
 *
 * The tree is an A* that notes every cheapest way to each point. Its target is no point of the
 * graph: it is joined to the closed points whose scans cover it, so a moved target is looked up.
 * The tree is begun again when the map changes where it has scanned, or when the hunter is on no
 * cheapest route from its root.
 */
#include "path/incremental/jump.h"

enum {
    LEAST_ALLOWANCE = 64, /* expansions that a kept tree may spend on one tick, however small */
    WINDOW = 12,          /* how far the target may go before the points near it are listed anew */
    MOST_TRIES = 8,       /* routes that may run into walls put off, before all are taken in */
    MOST_COMPARED = 32,   /* changes that are compared with each line, to save following it */
};

/*
 * One way to a point. The first with its g goes on the open list, and stands for the point.
 * Arrival 0 is none, and is as far away as can be.
 */
struct arrival {
    int64_t g;
    int point;     /* 0 for the root */
    int from;      /* the arrival that it jumped from */
    int other;     /* the arrival before it at the same cell with the same g, or 0 */
    unsigned walk; /* the latest that came through it */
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
    unsigned estimates; /* the heuristic's version, when it began */
    struct jump_point root;
    int joined; /* the root's cell, or the latest that join_hunter() has added */

    struct arrival *arrivals;
    size_t arrival_count, arrival_capacity;
    int *best; /* by eldest point: the latest arrival with its cell's lowest g */
    size_t best_count;
    struct int_list reached; /* where `best` is not 0 */
    struct closed_point *closed;
    size_t closed_count, closed_capacity;

    /* A key is an f for some earlier target, plus `drift` as it was then. */
    struct queue open;
    int64_t drift; /* the most that the target's moves can have lowered any estimate */
    bool is_plain; /* the estimate is the length of a line, and nobody is watching */
    struct estimator estimator;
    int target_twin;
    int64_t target_g;
    struct int_list last_turns; /* the closed arrivals that give the target that g */

    struct box window;    /* around the target */
    struct int_list near; /* of the first `sifted` closed points, those that saw into the window */
    size_t sifted;

    struct way *ways;
    size_t way_count, way_capacity;
    unsigned walks;
};

void jump_tree_free(struct jump_tree *tree)
{
    if (!tree)
        return;
    memory_free(tree->arrivals);
    memory_free(tree->best);
    memory_free(tree->reached.items);
    memory_free(tree->closed);
    queue_release(&tree->open);
    memory_free(tree->last_turns.items);
    memory_free(tree->near.items);
    memory_free(tree->ways);
    memory_free(tree);
}

size_t jump_tree_memory(const struct jump_tree *tree)
{
    enum { BLOCKS = 8 };
    size_t numbers =
        tree->best_count + tree->reached.capacity + tree->last_turns.capacity + tree->near.capacity;
    return sizeof *tree + BLOCKS * BLOCK_OVERHEAD + numbers * sizeof(int) +
           tree->arrival_capacity * sizeof *tree->arrivals +
           tree->closed_capacity * sizeof *tree->closed + tree->way_capacity * sizeof *tree->ways +
           queue_memory(&tree->open);
}

static inline const struct jump_point *point_of(const struct jump_tree *tree, int arrival)
{
    return arrival == ROOT ? &tree->root : &tree->graph->points[tree->arrivals[arrival].point];
}

static inline struct point place_of(const struct jump_point *point)
{
    return (struct point){point->x, point->y};
}

static inline int cell_of(const struct jump_tree *tree, struct point place)
{
    return grid_cell(tree->context->grid, place.x, place.y);
}

HOT int64_t estimate(const struct jump_tree *tree, struct point place)
{
    const struct jump_graph *graph = tree->graph;
    return tree->is_plain ? line_cost(graph->moves, place, tree->estimator.point) * graph->map.floor
                          : estimator_at(&tree->estimator, cell_of(tree, place)).cost;
}

static void report(const struct jump_tree *tree, enum search_event_kind kind, struct point place,
                   int64_t g, int from)
{
    SEARCH_REPORT(tree->context, .kind = kind, .hunter = tree->hunter, .cell = cell_of(tree, place),
                  .parent = from ? cell_of(tree, place_of(point_of(tree, from))) : GRID_NO_CELL,
                  .g = g, .h = estimate(tree, place));
}

/* Joins the target to a closed point, if that reaches it and is no worse than those that do. */
static void offer_to_target(struct jump_tree *tree, int arrival)
{
    const struct jump_graph *graph = tree->graph;
    const struct jump_point *point = point_of(tree, arrival);
    struct point target = tree->estimator.point;
    bool by_portal = tree->target_twin == cell_of(tree, place_of(point));
    int64_t length = by_portal ? COST_STEP : line_cost(graph->moves, place_of(point), target);
    int64_t g = tree->arrivals[arrival].g + length * graph->map.costs[tree->estimator.target];
    if (g > tree->target_g || !length || !(by_portal || jump_graph_reaches(graph, point, target)))
        return;
    if (g < tree->target_g)
        tree->last_turns.count = 0;
    tree->target_g = g;
    int_list_add(&tree->last_turns, arrival);
}

HOT void offer(struct jump_tree *tree, const struct jump *jump, int from, int64_t g)
{
    struct arrival *arrivals = tree->arrivals;
    int rival = tree->best[jump->eldest], number = (int)tree->arrival_count++;
    int other = g == arrivals[rival].g ? rival : 0;
    arrivals[number] = (struct arrival){g, jump->point, from, .other = other};
    tree->best[jump->eldest] = number;
    tree->reached.items[tree->reached.count] = jump->eldest;
    tree->reached.count += !rival;
    for (; !other && rival; rival = arrivals[rival].other)
        arrivals[rival].from = 0; /* beaten, so it is not to be expanded */
    for (; other; other = arrivals[other].other)
        if (arrivals[other].point == jump->point)
            return;
    struct point place = place_of(&tree->graph->points[jump->point]);
    queue_push(&tree->open, g + estimate(tree, place) + tree->drift, number);
    if (!tree->is_plain)
        report(tree, SEARCH_OPEN, place, g, from);
}

/* Makes room for an expansion of this point. */
static inline void make_room(struct jump_tree *tree, const struct jump_point *point)
{
    size_t points = tree->graph->point_capacity;
    if (tree->best_count < points) {
        tree->best = memory_resize(tree->best, points, sizeof *tree->best);
        memset(tree->best + tree->best_count, 0, (points - tree->best_count) * sizeof *tree->best);
        tree->best_count = points;
    }
    int_list_reserve(&tree->reached, point->jump_count);
    tree->arrivals =
        memory_reserve(tree->arrivals, &tree->arrival_capacity,
                       tree->arrival_count + point->jump_count, sizeof *tree->arrivals);
    tree->closed = memory_reserve(tree->closed, &tree->closed_capacity, tree->closed_count + 1,
                                  sizeof *tree->closed);
}

HOT void offer_jumps(struct jump_tree *tree, int arrival, const struct jump_point *point, int64_t g)
{
    make_room(tree, point);
    tree->closed[tree->closed_count++] = (struct closed_point){point->seen, arrival};
    const struct jump *jump = tree->graph->jumps + point->first_jump;
    for (int left = point->jump_count; left; left--, jump++)
        if (g + jump->cost <= tree->arrivals[tree->best[jump->eldest]].g)
            offer(tree, jump, arrival, g + jump->cost);
}

HOT void expand(struct jump_tree *tree, int arrival, const struct jump_point *point)
{
    int64_t g = tree->arrivals[arrival].g;
    if (!tree->is_plain)
        report(tree, SEARCH_EXPAND, place_of(point), g, tree->arrivals[arrival].from);
    if (tree->target_twin || box_meets(point->seen, box_around(tree->estimator.point, 0)))
        offer_to_target(tree, arrival);
    offer_jumps(tree, arrival, point, g);
}

/* Expands points until every open one has an f above the target's g. False if `most` are too few.
 */
static bool grow(struct jump_tree *tree, int64_t most, struct plan *plan)
{
    for (int64_t key; tree->open.level_count &&
                      (key = queue_lowest(&tree->open)) <= tree->target_g + tree->drift;) {
        int number = queue_pop(&tree->open);
        struct arrival arrival = tree->arrivals[number];
        if (!arrival.from)
            continue;
        if (tree->drift) {
            struct point place = place_of(&tree->graph->points[arrival.point]);
            int64_t true_key = arrival.g + estimate(tree, place) + tree->drift;
            if (true_key > key) {
                queue_push(&tree->open, true_key, number);
                continue;
            }
        }
        if (most-- <= 0)
            return false;
        plan->expanded++;
        expand(tree, number, jump_graph_point(tree->graph, arrival.point));
    }
    return true;
}

static void aim(struct jump_tree *tree, int target)
{
    const struct search_context *context = tree->context;
    estimator_init(&context->heuristic, target, &tree->estimator);
    tree->is_plain =
        !context->observer && !context->heuristic.landmarks && !context->grid->portal_count;
    tree->target_twin = grid_twin(context->grid, target);
    tree->target_g = COST_NO_ROUTE;
    tree->last_turns.count = 0;
}

static void begin(struct jump_tree *tree, struct plan *plan)
{
    struct point root = grid_point(tree->context->grid, plan->from);
    while (tree->reached.count)
        tree->best[tree->reached.items[--tree->reached.count]] = 0;
    queue_clear(&tree->open);
    tree->arrivals =
        memory_reserve(tree->arrivals, &tree->arrival_capacity, ROOT + 1, sizeof *tree->arrivals);
    tree->arrivals[0] = (struct arrival){.g = COST_NO_ROUTE};
    tree->arrivals[ROOT] = (struct arrival){0};
    tree->arrival_count = ROOT + 1;
    tree->closed_count = tree->sifted = tree->near.count = 0;
    tree->drift = tree->walks = 0;
    tree->changes = tree->graph->map.changes;
    tree->root = (struct jump_point){(int16_t)root.x, (int16_t)root.y, .heading = ANY_HEADING};
    tree->joined = plan->from;
    aim(tree, plan->to);
    SEARCH_REPORT(tree->context, .kind = SEARCH_BEGIN, .hunter = plan->hunter, .cell = plan->from);
    plan->expanded++;
}

/* Aims a grown tree at another target, and joins that to the closed points. */
static void retarget(struct jump_tree *tree, int target)
{
    struct point old_target = tree->estimator.point;
    aim(tree, target);
    tree->drift += estimate(tree, old_target);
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

/* Where a walk back would turn from a leg: the sooner the better if to an earlier direction. */
static int64_t rank_turn(int64_t rank, struct leg leg, int next)
{
    int place = next < leg.direction ? leg.steps : 2 * GRID_MAX_SIDE - leg.steps;
    return (rank * 2 * GRID_MAX_SIDE + (leg.steps ? place : 0)) * GRID_MAX_STEPS + next;
}

/* Orders the ways to one cell as a walk back over cells would try them: the lower, the sooner. */
static int64_t rank_way(const struct jump_tree *tree, const struct jump_point *from,
                        struct point to)
{
    struct sight_line line = line_between(tree->graph->moves, place_of(from), to);
    int onward = from->heading == ANY_HEADING ? ANY_HEADING : from->heading ^ 2;
    if (grid_twin(tree->context->grid, cell_of(tree, to)) == cell_of(tree, place_of(from)) &&
        point_distance(place_of(from), to) > 1)
        return INT64_MAX;
    int second = line.legs[1].steps ? line.legs[1].direction : onward;
    return rank_turn(rank_turn(line.legs[0].direction, line.legs[0], second), line.legs[1], onward);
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
    return rank_way(walk->tree, from, walk->place);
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

/* Whether one jump from the hunter comes to the walk's place with this g and this heading. */
static bool hunter_reaches(const struct walk *walk, int64_t g, int heading)
{
    const struct jump_graph *graph = walk->tree->graph;
    const struct grid *grid = graph->map.grid;
    struct point from = place_of(&walk->hunter);
    int cell = cell_of(walk->tree, walk->place);
    int cost = heading == ANY_HEADING ? graph->map.costs[cell] : graph->map.floor;
    if (grid->portal_count && grid_twin(grid, cell) == cell_of(walk->tree, from))
        return g == walk->hunter_g + COST_STEP * cost;
    return g == walk->hunter_g + line_cost(graph->moves, from, walk->place) * cost &&
           (heading == ANY_HEADING ||
            heading == (line_between(graph->moves, from, walk->place).legs[0].direction ^ 2)) &&
           jump_graph_reaches(graph, &walk->hunter, walk->place);
}

/* Stacks the ways to an arrival's point, or for 0 those to the target. */
static void add_ways(struct walk *walk, int arrival, int64_t g)
{
    struct jump_tree *tree = walk->tree;
    const struct jump_graph *graph = tree->graph;
    bool portals = graph->map.grid->portal_count;
    walk->first_way = tree->way_count;
    if (!portals &&
        g < walk->hunter_g +
                line_cost(graph->moves, place_of(&walk->hunter), walk->place) * graph->map.floor)
        return;
    if (hunter_reaches(walk, g, arrival ? point_of(tree, arrival)->heading : ANY_HEADING)) {
        add_way(walk, 0);
        if (!portals) /* nothing else could be as cheap as a line, and come before it */
            return;
    }
    if (!arrival) {
        for (size_t i = 0; i < tree->last_turns.count; i++)
            add_way(walk, tree->last_turns.items[i]);
        return;
    }
    int eldest = (int)cell_map_get(&graph->eldest, cell_of(tree, walk->place));
    for (int other = tree->best[eldest]; other; other = tree->arrivals[other].other)
        if (tree->arrivals[other].point == tree->arrivals[arrival].point)
            add_way(walk, tree->arrivals[other].from);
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
        if (!way->arrival || (arrival->g > walk->hunter_g && arrival->walk != tree->walks))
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
    struct walk walk = {tree,
                        {(int16_t)hunter.x, (int16_t)hunter.y, .heading = ANY_HEADING},
                        start.g,
                        tree->graph->moves == 8 || tree->joined == start.cell,
                        .place = tree->estimator.point};
    struct trail_step step = {tree->target_g, .cell = tree->estimator.target};
    size_t joint = trail->count - 1;
    tree->way_count = 0;
    tree->walks++;
    do {
        walker->stack =
            memory_reserve(walker->stack, &walker->capacity, walk.depth + 1, sizeof *walker->stack);
        walker->stack[walk.depth++] = step;
        add_ways(&walk, (int)step.untried, step.g);
        struct way way;
        if (!take_way(&walk, &way))
            return 0;
        walk.depth = way.depth;
        if (!way.arrival) {
            joint = trail->first;
            break;
        }
        tree->arrivals[way.arrival].walk = tree->walks;
        walk.place = place_of(point_of(tree, way.arrival));
        step = (struct trail_step){tree->arrivals[way.arrival].g, cell_of(tree, walk.place),
                                   (unsigned)way.arrival};
    } while (!trail_meets(trail, &joint, step.cell, step.g) ||
             trail->steps[joint].untried != step.untried);
    trail_splice(trail, joint, walker->stack, walk.depth);
    return walk.depth;
}

/* The first cell of a line that the grid does not let it enter as jumps would, or GRID_NO_CELL. */
static int find_obstacle(const struct jump_graph *graph, int from, int to)
{
    const struct grid *grid = graph->map.grid;
    int cell = from;
    if (grid->costs[to] != graph->map.costs[to])
        return to;
    if (grid->portal_count && grid_twin(grid, from) == to)
        return GRID_NO_CELL;
    struct sight_line line =
        line_between(graph->moves, grid_point(grid, from), grid_point(grid, to));
    for (int i = 2; i--;) {
        int direction = line.legs[i].direction ^ 2, offset = grid->offsets[direction];
        for (int left = line.legs[i].steps; left; left--, cell += offset)
            if (!(grid->exits[cell] >> direction & 1) ||
                (grid->costs[cell + offset] != graph->map.floor && cell + offset != to))
                return cell + offset;
    }
    return GRID_NO_CELL;
}

/*
 * Whether the grid allows the trail: its last `new_lines`, and any other near these changes. What
 * was put off and stands in its way is taken in.
 */
static bool check_trail(const struct trail *trail, struct jump_graph *graph, size_t new_lines,
                        const struct grid_change *changes, size_t count)
{
    const struct grid *grid = graph->map.grid;
    if (!graph->map.is_behind)
        return true;
    struct box spots[MOST_COMPARED];
    size_t spot_count = 0, first_new = count > MOST_COMPARED ? 0 : trail->count - new_lines;
    for (size_t i = 0; first_new && i < count; i++)
        if (graph->map.costs[changes[i].cell] != grid->costs[changes[i].cell])
            spots[spot_count++] = box_around(grid_point(grid, changes[i].cell), 0);

    uint64_t before = graph->map.changes;
    for (size_t i = trail->count - 1; i > trail->first && (i >= first_new || spot_count); i--) {
        int from = trail->steps[i - 1].cell, to = trail->steps[i].cell;
        struct box box = box_around(grid_point(grid, from), 0);
        box_include(&box, grid_point(grid, to));
        bool in_doubt = i >= first_new;
        for (size_t j = 0; j < spot_count; j++)
            in_doubt |= box_meets(box, spots[j]);
        int obstacle = in_doubt ? find_obstacle(graph, from, to) : GRID_NO_CELL;
        if (obstacle)
            jump_map_catch_up_at(&graph->map, obstacle);
    }
    return graph->map.changes == before;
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
    struct jump_point point = {(int16_t)place.x, (int16_t)place.y, .heading = STRAIGHT_HEADINGS};
    jump_graph_scan_root(tree->graph, &point);
    offer_jumps(tree, ROOT, &point, hunter.g);
    return true;
}

static bool is_outdated(struct jump_tree *tree)
{
    const struct jump_map *map = &tree->graph->map;
    for (size_t i = 0; tree->changes != map->changes && i < tree->closed_count; i++)
        if (jump_map_changed(map, tree->closed[i].seen, tree->changes))
            return true;
    tree->changes = map->changes;
    return tree->estimates != tree->context->heuristic.version;
}

static bool resume(struct chase *chase, int64_t most, struct plan *plan)
{
    struct jump_tree *tree = chase->search->jumps;
    const struct grid_change *changes;
    size_t count, new_lines = 0;
    if (!grid_changes_since(tree->context->grid, chase->revision, &changes, &count) ||
        !trail_advance(&chase->trail, tree->context, plan->from) || is_outdated(tree) ||
        plan->to == cell_of(tree, place_of(&tree->root)))
        return false;
    bool same_target = plan->to == tree->estimator.target;
    if (!same_target) {
        int64_t allowance = (int64_t)tree->closed_count + LEAST_ALLOWANCE;
        allowance = allowance < most ? allowance : most;
        retarget(tree, plan->to);
        if (!grow(tree, allowance, plan) || !tree->last_turns.count)
            return false;
        struct trail_walker *walker = &chase->search->walker;
        new_lines = mend_trail(&chase->trail, tree, walker);
        if (!new_lines && join_hunter(tree, chase->trail.steps[chase->trail.first]) &&
            grow(tree, allowance, plan))
            new_lines = mend_trail(&chase->trail, tree, walker);
        if (!new_lines)
            return false;
    }
    plan->outcome = chase_outcome(false, plan->expanded, same_target);
    return check_trail(&chase->trail, tree->graph, new_lines, changes, count);
}

/* Answers with no search if the line to the target is all floor, and no portal could beat it. */
static bool go_straight(struct chase *chase, struct plan *plan)
{
    struct jump_tree *tree = chase->search->jumps;
    const struct jump_graph *graph = tree->graph;
    const struct grid *grid = graph->map.grid;
    if (grid->portal_count || grid->costs[plan->to] != graph->map.floor ||
        find_obstacle(graph, plan->from, plan->to))
        return false;
    struct point from = place_of(&tree->root);
    tree->target_g = line_cost(graph->moves, from, tree->estimator.point) * graph->map.floor;
    int_list_add(&tree->last_turns, ROOT);
    report(tree, SEARCH_EXPAND, from, 0, 0);
    trail_splice(&chase->trail, 0, &(struct trail_step){tree->target_g, .cell = plan->to}, 1);
    return true;
}

/* Searches from the hunter until the grid allows the route. False if `most` are too few. */
static bool search_anew(struct chase *chase, int64_t most, struct plan *plan)
{
    struct chase_search *search = chase->search;
    struct jump_tree *tree = search->jumps;
    plan->outcome = search->rooted ? PLAN_RESTARTED : PLAN_SEARCHED;
    search->rooted = false;
    tree->estimates = tree->context->heuristic.version;
    for (int tries = 1;; tries++) {
        if (tries == MOST_TRIES)
            jump_map_catch_up(&tree->graph->map);
        begin(tree, plan);
        trail_begin(&chase->trail, plan->from, 0);
        if (go_straight(chase, plan))
            return true;
        jump_graph_scan_root(tree->graph, &tree->root);
        expand(tree, ROOT, &tree->root);
        if (!grow(tree, most - plan->expanded, plan))
            return false;
        if (!tree->last_turns.count)
            return true;
        size_t lines = mend_trail(&chase->trail, tree, &search->walker); /* from the root it can */
        if (check_trail(&chase->trail, tree->graph, lines, NULL, 0))
            return search->rooted = true;
    }
}

bool chase_plan_by_jumps(struct chase *chase, struct jump_graph *graph, int64_t most,
                         struct plan *plan)
{
    struct chase_search *search = chase->search;
    if (!search->jumps)
        search->jumps = memory_new(1, sizeof *search->jumps);
    struct jump_tree *tree = search->jumps;
    tree->context = search->tree.context;
    tree->graph = graph;
    tree->hunter = plan->hunter;
    if (!(search->rooted && resume(chase, most, plan)) && !search_anew(chase, most, plan)) {
        chase_forget(chase);
        return false;
    }
    if (!tree->last_turns.count) {
        chase_forget(chase);
        plan->outcome = PLAN_UNREACHABLE;
        return true;
    }
    if (tree->context->observer)
        report(tree, SEARCH_OPEN, tree->estimator.point, tree->target_g, tree->last_turns.items[0]);
    chase->revision = graph->map.revision;
    trail_answer(&chase->trail, tree->context, plan);
    return true;
}
