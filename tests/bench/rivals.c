/* The rivals written for this benchmark. They share one map, one heap and one table of costs. */
#include "bench/rivals.h"

#include "base/memory.h"
#include "grid/grid.h"

enum { EAST, SOUTH, WEST, NORTH, ANY };
static const int DX[4] = {1, 0, -1, 0}, DY[4] = {0, 1, 0, -1};

struct entry {
    int64_t f, g;
    int16_t x, y;
    int arrival;
};

struct node {
    int64_t g;
    uint32_t run;
};

static int moves, width, height, stride, heap_size, goal_x, goal_y;
static bool cuts_corners;
static int64_t diagonal;
static size_t heap_room;
static uint8_t *costs;
static struct node *nodes;
static struct entry *heap;
static uint32_t run;

/* The map once for each direction, turned so that every scan runs toward higher bits. */
static struct {
    uint8_t *bits;
    int64_t origin, per_x, per_y;
    int line;
} views[4];

static inline int cell_at(int x, int y)
{
    return (y + 1) * stride + x + 1;
}

static inline bool is_open(int x, int y)
{
    return costs[cell_at(x, y)];
}

static inline int64_t bit_at(int d, int x, int y)
{
    return views[d].origin + x * views[d].per_x + y * views[d].per_y;
}

static void set_cost(struct hounded_point cell, int cost)
{
    costs[cell_at(cell.x, cell.y)] = (uint8_t)cost;
}

static void set_cost_and_bits(struct hounded_point cell, int cost)
{
    set_cost(cell, cost);
    for (int d = 0; d < 4; d++) {
        int64_t bit = bit_at(d, cell.x, cell.y);
        uint8_t *byte = views[d].bits + bit / 8;
        *byte = (uint8_t)((*byte & ~(1 << bit % 8)) | (cost != 0) << bit % 8);
    }
}

static void begin(const struct bench_map *map, int new_moves)
{
    width = map->width;
    height = map->height;
    moves = new_moves == 4 ? 4 : 8;
    cuts_corners = new_moves & HOUNDED_CUT_CORNERS;
    diagonal = new_moves & HOUNDED_UNIT_DIAGONALS ? COST_STEP : COST_DIAGONAL;
    stride = width + 2;
    costs = memory_new((size_t)stride * (height + 2), 1);
    nodes = memory_new((size_t)stride * (height + 2), sizeof *nodes);
    for (int y = 0; y < height; y++)
        memcpy(costs + cell_at(0, y), map->costs + y * width, width);
}

static void begin_with_bits(const struct bench_map *map, int new_moves)
{
    begin(map, new_moves);
    for (int d = 0; d < 4; d++) {
        int along = d % 2 ? height : width, across = d % 2 ? width : height,
            forward = d < WEST ? 1 : -1;
        views[d].line = along / 8 + 9;
        views[d].bits = memory_new((size_t)views[d].line * (across + 3), 1);
        views[d].origin = (int64_t)views[d].line * 8 + (d < WEST ? 0 : along - 1);
        views[d].per_x = d % 2 ? (int64_t)views[d].line * 8 : forward;
        views[d].per_y = d % 2 ? forward : (int64_t)views[d].line * 8;
    }
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            set_cost_and_bits((struct hounded_point){x, y}, map->costs[y * width + x]);
}

static void end(void)
{
    free(costs);
    free(nodes);
}

static void end_with_bits(void)
{
    end();
    for (int d = 0; d < 4; d++)
        free(views[d].bits);
}

static inline bool before(struct entry a, struct entry b)
{
    return a.f < b.f || (a.f == b.f && a.g > b.g);
}

static inline void offer(int x, int y, int64_t g, int64_t h, int arrival)
{
    struct node *node = &nodes[cell_at(x, y)];
    if (node->run == run && node->g <= g)
        return;
    *node = (struct node){g, run};
    if ((size_t)heap_size == heap_room)
        heap = memory_reserve(heap, &heap_room, heap_room + 1024, sizeof *heap);
    struct entry entry = {g + h, g, (int16_t)x, (int16_t)y, arrival};
    int i = heap_size++;
    for (; i && before(entry, heap[(i - 1) / 2]); i = (i - 1) / 2)
        heap[i] = heap[(i - 1) / 2];
    heap[i] = entry;
}

static inline struct entry take(void)
{
    struct entry top = heap[0], last = heap[--heap_size];
    int i = 0;
    for (int child; (child = 2 * i + 1) < heap_size; i = child) {
        child += child + 1 < heap_size && before(heap[child + 1], heap[child]);
        if (!before(heap[child], last))
            break;
        heap[i] = heap[child];
    }
    heap[i] = last;
    return top;
}

static inline void offer_toward_goal(int x, int y, int64_t g, int arrival)
{
    int dx = abs(x - goal_x), dy = abs(y - goal_y);
    offer(x, y, g,
          (dx + dy) * COST_STEP -
              (moves == 8 ? (dx < dy ? dx : dy) * (2 * COST_STEP - diagonal) : 0),
          arrival);
}

static inline uint64_t load(const uint8_t *byte, int shift)
{
    uint64_t word;
    memcpy(&word, byte, sizeof word); /* little-endian machines only */
    return word >> shift;
}

/* Runs straight on, 56 cells at a time, to the goal, a wall or the cell past a corner. */
static inline void scan(int x, int y, int64_t g, int d)
{
    int64_t bit = bit_at(d, x, y);
    const uint8_t *byte = views[d].bits + (bit >> 3);
    int shift = (int)(bit & 7), line = views[d].line, length = 0;
    uint64_t row, stops;
    for (;; byte += 7, length += 56) {
        uint64_t left = load(byte - line, shift), right = load(byte + line, shift);
        row = load(byte, shift);
        stops =
            (~row | (left & ~(left << 1)) | (right & ~(right << 1))) & ((UINT64_C(1) << 57) - 2);
        if (stops)
            break;
    }
    int stop = __builtin_ctzll(stops), open = (int)(row >> stop & 1);
    length += stop;
    int to_goal = (goal_x - x) * DX[d] + (goal_y - y) * DY[d];
    if ((d % 2 ? x == goal_x : y == goal_y) && to_goal > 0 && to_goal < length + open)
        offer_toward_goal(goal_x, goal_y, g + to_goal * COST_STEP, d);
    else if (open)
        offer_toward_goal(x + DX[d] * length, y + DY[d] * length, g + length * COST_STEP, d);
}

/* Steps diagonally, or with 4 moves vertically, and scans both ways from each cell. None is queued.
 */
static inline void sweep(int x, int y, int64_t g, int dx, int dy, int first, int second)
{
    while (is_open(x + dx, y + dy) && is_open(x + dx, y) && is_open(x, y + dy)) {
        x += dx;
        y += dy;
        g += dx ? COST_DIAGONAL : COST_STEP;
        if (x == goal_x && y == goal_y) {
            offer_toward_goal(x, y, g, first);
            return;
        }
        scan(x, y, g, first);
        scan(x, y, g, second);
    }
}

static inline void turn(int x, int y, int64_t g, int d, int side)
{
    if (moves == 4) {
        sweep(x, y, g, 0, DY[side], EAST, WEST);
        return;
    }
    scan(x, y, g, side);
    sweep(x, y, g, DX[d] + DX[side], DY[d] + DY[side], d, side);
}

static void begin_search(struct hounded_point from, struct hounded_point to)
{
    run++;
    heap_size = 0;
    goal_x = to.x;
    goal_y = to.y;
    offer_toward_goal(from.x, from.y, 0, ANY);
}

static double search_by_jumps(void)
{
    while (heap_size) {
        struct entry at = take();
        int x = at.x, y = at.y, d = at.arrival;
        if (at.g != nodes[cell_at(x, y)].g)
            continue;
        if (x == goal_x && y == goal_y)
            return (double)at.g / COST_STEP;
        if (d == ANY) {
            for (d = 0; d < 4; d += moves == 4 ? 2 : 1) {
                if (moves == 4)
                    scan(x, y, 0, d);
                turn(x, y, 0, d, (d + 1) % 4);
            }
            continue;
        }
        scan(x, y, at.g, d);
        for (int i = 1; i < 4; i += 2) {
            int side = (d + i) % 4;
            if (is_open(x + DX[side], y + DY[side]) &&
                !is_open(x + DX[side] - DX[d], y + DY[side] - DY[d]))
                turn(x, y, at.g, d, side);
        }
    }
    return -1;
}

/* Whether the diagonal after direction `d`, clockwise, can be taken. */
static inline bool has_diagonal(int x, int y, int d)
{
    int side = (d + 1) % 4;
    return moves == 8 &&
           (cuts_corners ||
            (is_open(x + DX[d], y + DY[d]) && is_open(x + DX[side], y + DY[side]))) &&
           is_open(x + DX[d] + DX[side], y + DY[d] + DY[side]);
}

static double search_by_cells(void)
{
    while (heap_size) {
        struct entry at = take();
        int x = at.x, y = at.y;
        if (at.g != nodes[cell_at(x, y)].g)
            continue;
        if (x == goal_x && y == goal_y)
            return (double)at.g / COST_STEP;
        for (int d = 0; d < 4; d++) {
            int side = (d + 1) % 4, far_x = x + DX[d] + DX[side], far_y = y + DY[d] + DY[side];
            if (is_open(x + DX[d], y + DY[d]))
                offer_toward_goal(x + DX[d], y + DY[d],
                                  at.g + costs[cell_at(x + DX[d], y + DY[d])] * COST_STEP, ANY);
            if (has_diagonal(x, y, d))
                offer_toward_goal(far_x, far_y, at.g + costs[cell_at(far_x, far_y)] * diagonal,
                                  ANY);
        }
    }
    return -1;
}

static void plan_by_jumps(struct hounded_query *query, int)
{
    begin_search(query->from, query->to);
    query->cost = search_by_jumps();
}

static void plan_by_cells(struct hounded_query *query, int)
{
    begin_search(query->from, query->to);
    query->cost = search_by_cells();
}

/* One turn of Dijkstra's algorithm, back from a target. */
static inline void expand_backward(void)
{
    struct entry at = take();
    int x = at.x, y = at.y, cost = costs[cell_at(x, y)];
    if (at.g != nodes[cell_at(x, y)].g)
        return;
    for (int d = 0; d < 4; d++) {
        int side = (d + 1) % 4;
        if (is_open(x + DX[d], y + DY[d]))
            offer(x + DX[d], y + DY[d], at.g + cost * COST_STEP, 0, ANY);
        if (has_diagonal(x, y, d))
            offer(x + DX[d] + DX[side], y + DY[d] + DY[side], at.g + cost * diagonal, 0, ANY);
    }
}

static double cost_of(const struct node *node)
{
    return node->run == run ? (double)node->g / COST_STEP : -1;
}

static void plan_by_field(struct hounded_query *queries, int count)
{
    begin_search(queries[0].to, queries[0].to);
    for (int i = 0; i < count; i++) {
        const struct node *hunter = &nodes[cell_at(queries[i].from.x, queries[i].from.y)];
        while (heap_size && (hunter->run != run || heap[0].g < hunter->g))
            expand_backward();
        queries[i].cost = cost_of(hunter);
    }
}

void rival_measure(struct hounded_point goal, double *distances)
{
    for (begin_search(goal, goal); heap_size;)
        expand_backward();
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            *distances++ = cost_of(&nodes[cell_at(x, y)]);
}

const struct racer rival_jump = {"jump point search", begin_with_bits, set_cost_and_bits,
                                 plan_by_jumps, end_with_bits};
const struct racer rival_astar = {"A*", begin, set_cost, plan_by_cells, end};
const struct racer rival_field = {"one Dijkstra search", begin, set_cost, plan_by_field, end};
