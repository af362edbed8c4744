/*
 * Jump point search's successors, found when a search first needs them and kept for all hunters.
 *
 * A route that keeps the rule among equals follows a line until it turns around the tip of a wall,
 * or comes to a rough cell. So from a jump point it goes straight on, or into the quarter behind a
 * tip. A sweep crosses that quarter along a line's first leg, and scans along the second from each
 * cell. Each scan that stops on an open cell is a jump.
 */
#include "path/incremental/jump.h"

/* These hold what a graph uses to about 200 MiB. */
enum { MOST_POINTS = 1 << 21, MOST_JUMPS = 6 << 20 };

/* Points and jumps that need no moving, since the first searches are the slowest as it is. */
enum { FIRST_ROOM = 1 << 12 };

/* With dear ground on more than one open cell in so many, a search of cells is quicker. */
enum { DEAR_SHARE = 8 };

/* Up to so many changes are compared with each line of a trail, to save following it. */
enum { MOST_COMPARED = 32 };

bool jump_graph_suits(const struct grid *grid)
{
    return !grid->diagonal.cuts_corners && grid->diagonal.length == COST_DIAGONAL &&
           grid->open_cells - grid->cells_costing[grid_least_cost(grid)] <=
               grid->open_cells / DEAR_SHARE;
}

struct jump_graph *jump_graph_new(const struct grid *grid, int moves)
{
    struct jump_graph *graph = memory_new(1, sizeof *graph);
    jump_map_init(&graph->map, grid);
    graph->moves = moves;
    graph->point_count = 1;
    graph->points = memory_reserve(NULL, &graph->point_capacity, FIRST_ROOM, sizeof *graph->points);
    graph->jumps = memory_reserve(NULL, &graph->jump_capacity, FIRST_ROOM, sizeof *graph->jumps);
    cell_map_init(&graph->eldest, grid);
    if (grid->open_cells <= MOST_POINTS / 2 || jump_map_count_stops(&graph->map) <= MOST_POINTS)
        return graph;
    jump_graph_free(graph);
    return NULL;
}

void jump_graph_free(struct jump_graph *graph)
{
    if (!graph)
        return;
    jump_map_release(&graph->map);
    cell_map_release(&graph->eldest);
    memory_free(graph->points);
    memory_free(graph->jumps);
    memory_free(graph->layers);
    memory_free(graph);
}

bool jump_graph_is_spent(const struct jump_graph *graph)
{
    return graph->point_count > MOST_POINTS || graph->jump_count > MOST_JUMPS ||
           graph->map.floor != grid_least_cost(graph->map.grid);
}

/* Adds a jump of this length over the floor, whose last move has this direction. */
static void add_jump(struct jump_graph *graph, struct point to, int direction, int64_t length)
{
    const struct jump_map *map = &graph->map;
    int cell = grid_cell(map->grid, to.x, to.y);
    bool rough = jump_map_is_rough(map, to);
    int heading = rough ? ANY_HEADING : direction;
    int eldest = (int)cell_map_get(&graph->eldest, cell), number = eldest;
    while (number && graph->points[number].heading != heading)
        number = graph->points[number].sibling;
    if (!number) {
        number = (int)graph->point_count++;
        graph->points = memory_reserve(graph->points, &graph->point_capacity, graph->point_count,
                                       sizeof *graph->points);
        graph->points[number] = jump_point_at(to, heading);
        if (eldest) {
            graph->points[number].sibling = graph->points[eldest].sibling;
            graph->points[eldest].sibling = number;
        } else {
            cell_map_set(&graph->eldest, cell, eldest = number);
        }
    }
    graph->jumps = memory_reserve(graph->jumps, &graph->jump_capacity, graph->jump_count + 1,
                                  sizeof *graph->jumps);
    /* Only a single move can end on dear ground, since the cells beside that are rough. */
    graph->jumps[graph->jump_count++] = (struct jump){(int)length,
                                                      number,
                                                      eldest,
                                                      (unsigned)to.x & 0xfff,
                                                      (unsigned)to.y & 0xfff,
                                                      .entry = map->costs[cell]};
}

struct stop {
    int steps;
    bool is_open;
};

static inline int bit_of(const struct scan_view *view, struct point point)
{
    return view->origin + point.x * view->per_x + point.y * view->per_y;
}

/* The first stop after a bit. The padding is one, so there always is. */
static inline struct stop next_stop(const struct scan_view *view, int bit)
{
    unsigned next = (unsigned)bit + 1;
    const struct scan_word *word = view->words + next / 64;
    uint64_t stops = word->stops & ~UINT64_C(0) << next % 64;
    while (!stops)
        stops = (++word)->stops;
    int place = bits_lowest(stops);
    return (struct stop){(int)(word - view->words) * 64 + place - bit, word->open >> place & 1};
}

static void scan_straight(struct jump_graph *graph, struct jump_point *point, int direction)
{
    const struct scan_view *view = &graph->map.views[direction];
    struct point from = jump_point_place(point);
    struct stop stop = next_stop(view, bit_of(view, from));
    box_include(&point->seen, point_moved(from, direction, stop.steps));
    if (stop.is_open)
        add_jump(graph, point_moved(from, direction, stop.steps), direction,
                 stop.steps * COST_STEP);
}

/*
 * A quarter lies between a straight direction and the next, clockwise. With 4 moves, a line's first
 * leg is the one whose way back comes later in `enum direction`.
 */
static inline int first_leg(int moves, int quarter)
{
    static const int straight[4] = {DIRECTION_RIGHT, DIRECTION_RIGHT, DIRECTION_LEFT, DIRECTION_UP};
    return moves == 8 ? DIRECTION_UP_RIGHT + quarter : straight[quarter];
}

/* How far a sweep goes, up to `most`: while the square ahead is open, and onto a rough cell. */
static inline int sweep_length(const struct jump_graph *graph, struct point from, int quarter,
                               int most)
{
    const struct jump_map *map = &graph->map;
    const int *offsets = map->grid->offsets;
    int leg = first_leg(graph->moves, quarter), count = 0;
    int one = offsets[quarter], other = offsets[(quarter + 1) & 3], step = offsets[leg];
    const uint8_t *cost = map->costs + grid_cell(map->grid, from.x, from.y);
    for (; count < most && cost[one] && cost[other] && cost[one + other]; cost += step)
        if (jump_map_is_rough(map, point_moved(from, leg, ++count)))
            break;
    return count;
}

/* Scans in one direction from each of the first `count` cells along a leg. */
static void scan_from_leg(struct jump_graph *graph, struct jump_point *point, int leg, int count,
                          int direction)
{
    const struct scan_view view = graph->map.views[direction];
    struct point from = jump_point_place(point);
    int bit = bit_of(&view, from), per_step = bit_of(&view, point_moved(from, leg, 1)) - bit;
    int slanted = leg >= DIRECTION_UP_RIGHT, farthest = 0;
    for (int i = 1; i <= count; i++) {
        struct stop stop = next_stop(&view, bit += per_step);
        int reach = stop.steps + i * slanted;
        farthest = reach > farthest ? reach : farthest;
        if (stop.is_open)
            add_jump(graph, point_moved(point_moved(from, leg, i), direction, stop.steps),
                     direction, i * (slanted ? COST_DIAGONAL : COST_STEP) + stop.steps * COST_STEP);
    }
    box_include(&point->seen, point_moved(from, direction, farthest));
}

static void sweep(struct jump_graph *graph, struct jump_point *point, int quarter)
{
    struct point from = jump_point_place(point);
    int leg = first_leg(graph->moves, quarter);
    int count = sweep_length(graph, from, quarter, GRID_MAX_SIDE);
    if (!count)
        return;
    struct point end = point_moved(from, leg, count);
    point->sweeps[quarter] = (uint16_t)count;
    box_include(&point->seen, end);
    if (jump_map_is_rough(&graph->map, end)) {
        if (graph->moves == 8) /* with 4, a straight scan finds it */
            add_jump(graph, end, leg, count * COST_DIAGONAL);
        count--;
    }
    for (int side = quarter; count && side <= quarter + 1; side++)
        if ((side & 3) != leg)
            scan_from_leg(graph, point, leg, count, side & 3);
}

/* Adds a point's jumps after all the others. */
static void scan(struct jump_graph *graph, struct jump_point *point)
{
    const struct grid *grid = graph->map.grid;
    const uint8_t *costs = graph->map.costs;
    int cell = grid_cell(grid, point->x, point->y), heading = point->heading;
    point->first_jump = (int)graph->jump_count;
    point->seen = box_around(jump_point_place(point), 0);
    memset(point->sweeps, 0, sizeof point->sweeps);
    if (heading >= ANY_HEADING) {
        for (int direction = 0; direction < 4; direction++) {
            scan_straight(graph, point, direction);
            if (heading == ANY_HEADING)
                sweep(graph, point, direction);
        }
        int twin = grid_twin(grid, cell);
        if (costs[twin])
            add_jump(graph, grid_point(grid, twin), DIRECTION_PORTAL, COST_STEP);
    } else {
        scan_straight(graph, point, heading);
        for (int turn = 1; turn <= 3; turn += 2) {
            int side = (heading + turn) & 3, beside = cell + grid->offsets[side];
            if (!costs[beside] || costs[beside - grid->offsets[heading]])
                continue;
            scan_straight(graph, point, side);
            sweep(graph, point, turn == 1 ? heading : side);
        }
    }
    point->seen.left--;
    point->seen.top--;
    point->seen.right++;
    point->seen.bottom++;
    point->jump_count = (uint16_t)(graph->jump_count - point->first_jump);
    point->is_scanned = true;
}

void jump_graph_scan_root(struct jump_graph *graph, struct jump_point *root)
{
    scan(graph, root);
    graph->jump_count = root->first_jump;
}

void jump_graph_refresh(struct jump_graph *graph, int number)
{
    struct jump_point *kept = &graph->points[number];
    bool holds = kept->is_scanned && !jump_map_changed(&graph->map, kept->seen, kept->checked);
    kept->checked = graph->map.changes;
    if (holds)
        return;
    struct jump_point point = *kept;
    scan(graph, &point);
    kept = &graph->points[number]; /* the scan may have moved it, and given it a sibling */
    point.sibling = kept->sibling;
    if (point.jump_count && point.jump_count <= kept->jump_count) {
        memcpy(graph->jumps + kept->first_jump, graph->jumps + point.first_jump,
               point.jump_count * sizeof *graph->jumps);
        graph->jump_count = point.first_jump;
        point.first_jump = kept->first_jump;
    }
    *kept = point;
}

bool jump_graph_reaches(const struct jump_graph *graph, const struct jump_point *from,
                        struct point to)
{
    struct point start = jump_point_place(from), turn = start;
    struct sight_line line = line_between(graph->moves, start, to);
    struct leg last = line.legs[0], first = line.legs[1];
    if (last.direction >= DIRECTION_UP_RIGHT) {
        first = last;
        last.steps = 0;
    }
    if (first.steps) {
        int quarter = to.x > start.x ? to.y > start.y : 2 + (to.y < start.y);
        int length = from->is_scanned ? from->sweeps[quarter]
                                      : sweep_length(graph, start, quarter, first.steps);
        turn = point_moved(start, first.direction ^ 2, first.steps);
        if (length < first.steps || (last.steps && jump_map_is_rough(&graph->map, turn)))
            return false;
    }
    if (!last.steps)
        return true;
    const struct scan_view *view = &graph->map.views[last.direction ^ 2];
    return next_stop(view, bit_of(view, turn)).steps >= last.steps;
}

static bool are_twins(const struct grid *grid, struct point first, struct point second)
{
    return grid->portal_count && grid_twin(grid, grid_cell(grid, first.x, first.y)) ==
                                     grid_cell(grid, second.x, second.y);
}

bool jump_graph_holds(const struct jump_graph *graph, const struct jump_point *from,
                      struct point to, int64_t cost, int heading)
{
    struct point start = jump_point_place(from);
    int entry = graph->map.costs[grid_cell(graph->map.grid, to.x, to.y)];
    if (are_twins(graph->map.grid, start, to))
        return cost == COST_STEP * entry;
    return cost == line_cost(graph->moves, start, to) * entry &&
           (heading == ANY_HEADING ||
            heading == (line_between(graph->moves, start, to).legs[0].direction ^ 2)) &&
           jump_graph_reaches(graph, from, to);
}

/*
 * Where a walk back would turn from a leg: the sooner the better if to an earlier direction. A leg
 * with no steps comes last, since its point may be one that the map no longer has.
 */
static int64_t rank_turn(int64_t rank, struct leg leg, int next)
{
    enum { LAST = 2 * GRID_MAX_SIDE };
    int place = leg.steps && next < leg.direction ? leg.steps : LAST - leg.steps;
    return (rank * (LAST + 1) + place) * GRID_MAX_STEPS + next;
}

int64_t jump_graph_rank(const struct jump_graph *graph, const struct jump_point *from,
                        struct point to)
{
    struct point start = jump_point_place(from);
    if (are_twins(graph->map.grid, start, to) && point_distance(start, to) > 1)
        return INT64_MAX;
    struct sight_line line = line_between(graph->moves, start, to);
    int onward = from->heading == ANY_HEADING ? ANY_HEADING : from->heading ^ 2;
    int second = line.legs[1].steps ? line.legs[1].direction : onward;
    return rank_turn(rank_turn(line.legs[0].direction, line.legs[0], second), line.legs[1], onward);
}

int jump_graph_find_obstacle(const struct jump_graph *graph, int from, int to)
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

bool jump_graph_check_trail(struct jump_graph *graph, const struct trail *trail, size_t new_lines,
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
        int obstacle = in_doubt ? jump_graph_find_obstacle(graph, from, to) : GRID_NO_CELL;
        if (obstacle)
            jump_map_catch_up_at(&graph->map, obstacle);
    }
    return graph->map.changes == before;
}
