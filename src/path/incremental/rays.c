/*
 * Which cells are corners, and which corners a cell can see.
 *
 * A corner is an open cell where a cheapest route may have to leave a line: one diagonally beside
 * the tip of a wall, a portal, or one on or beside a costly cell. A cell sees another if the line
 * between them is open and has no corner inside it.
 *
 * A corner's ways on are the straight directions in which a route can come to it and go on to
 * another: with the tip of a wall just behind, with a corner straight ahead, or over uneven ground.
 * A line whose second leg comes in any other direction is a spur, and can only be a route's last.
 */
#include "path/incremental/corners.h"

/* Below this bit, a corner has one for each of its ways on. */
enum { IS_CORNER = 1 << 4 };

static const struct point headings[8] = {{0, -1}, {1, 0}, {0, 1},  {-1, 0},
                                         {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};

/* By the direction of a line's leg: the directions that its next leg may take, lowest first. */
struct turns {
    uint8_t count, directions[2];
};
/* clang-format off */
static const struct turns back_with_4[8] = {
    [DIRECTION_UP] = {2, {DIRECTION_RIGHT, DIRECTION_LEFT}},
    [DIRECTION_RIGHT] = {1, {DIRECTION_DOWN}},
    [DIRECTION_DOWN] = {1, {DIRECTION_LEFT}},
}, forward_with_4[8] = {
    [DIRECTION_UP] = {1, {DIRECTION_LEFT}},
    [DIRECTION_RIGHT] = {2, {DIRECTION_UP, DIRECTION_DOWN}},
    [DIRECTION_LEFT] = {1, {DIRECTION_DOWN}},
}, back_with_8[8] = {
    [DIRECTION_UP] = {2, {DIRECTION_UP_RIGHT, DIRECTION_UP_LEFT}},
    [DIRECTION_RIGHT] = {2, {DIRECTION_UP_RIGHT, DIRECTION_DOWN_RIGHT}},
    [DIRECTION_DOWN] = {2, {DIRECTION_DOWN_RIGHT, DIRECTION_DOWN_LEFT}},
    [DIRECTION_LEFT] = {2, {DIRECTION_DOWN_LEFT, DIRECTION_UP_LEFT}},
}, forward_with_8[8] = {
    [DIRECTION_UP_RIGHT] = {2, {DIRECTION_UP, DIRECTION_RIGHT}},
    [DIRECTION_DOWN_RIGHT] = {2, {DIRECTION_RIGHT, DIRECTION_DOWN}},
    [DIRECTION_DOWN_LEFT] = {2, {DIRECTION_DOWN, DIRECTION_LEFT}},
    [DIRECTION_UP_LEFT] = {2, {DIRECTION_UP, DIRECTION_LEFT}},
};
/* clang-format on */

static inline void put_bit(uint64_t *bits, unsigned place, bool value)
{
    bits[place / 64] = (bits[place / 64] & ~(UINT64_C(1) << place % 64)) | (uint64_t)value
                                                                               << place % 64;
}

static inline void flip_bit(uint64_t *bits, unsigned place)
{
    bits[place / 64] ^= UINT64_C(1) << place % 64;
}

static inline bool has_bit(const uint64_t *bits, unsigned place)
{
    return bits[place / 64] >> place % 64 & 1;
}

static inline int place_in(const struct ray_bits *view, struct point point)
{
    return view->origin + point.x * view->per_x + point.y * view->per_y;
}

/* A bit for each diagonal, from up and right, in which a cell has the tip of a wall. */
static inline unsigned tips_beside(const struct grid *grid, int cell)
{
    unsigned exits = grid->exits[cell], sides = exits & GRID_STRAIGHT_EXITS;
    return sides & (sides >> 1 | sides << 3) & ~(exits >> DIRECTION_UP_RIGHT);
}

/* Repeats the bits of four directions, so that a shift turns them by right angles. */
static inline unsigned twice(unsigned directions)
{
    return (directions & 0xf) * 0x11;
}

/* Whether an open cell is a portal, or on or beside dearer ground. */
static inline bool is_uneven(const struct grid *grid, int cell)
{
    unsigned costs = grid->costs[cell];
    for (int direction = 0; grid->costly_cells && direction < 8; direction++)
        costs |= grid->costs[cell + grid->offsets[direction]];
    return costs > 1 || grid->exits[cell] >> DIRECTION_PORTAL;
}

static inline uint64_t bits_from(const uint64_t *bits, unsigned place)
{
    return bits[place / 64] >> place % 64 | bits[place / 64 + 1] << 1 << (63 - place % 64);
}

/* The steps to the first stop at or after a place. */
static inline int run(const uint64_t *stops, unsigned place)
{
    const uint64_t *word = stops + place / 64;
    uint64_t ahead = bits_from(stops, place);
    if (ahead)
        return __builtin_ctzll(ahead);
    int steps = -(int)(place % 64);
    do
        steps += 64;
    while (!*++word);
    return steps + __builtin_ctzll(*word);
}

static inline int length_of(int direction)
{
    return direction < DIRECTION_UP_RIGHT ? COST_STEP : COST_DIAGONAL;
}

/* How many steps a line from a cell can take one way: to a corner, or until it cannot go on. */
static inline int reach(const struct rays *rays, int cell, int direction)
{
    const struct ray_bits *view = &rays->views[direction];
    if (!(rays->grid->exits[cell] >> direction & 1))
        return 0;
    return 1 + run(view->stops, place_in(view, grid_point(rays->grid, cell)) + 1);
}

/* Which of a second leg's two maps of hits is laid out along this first leg. */
static inline int slot_of(int moves, int first)
{
    return moves == 4 ? first / 2 : first % 2;
}

static void init_view(struct ray_bits *view, const struct grid *grid, struct point heading)
{
    int width = grid->width, height = grid->height;
    if (!heading.y)
        *view = (struct ray_bits){.per_x = heading.x, .per_y = width};
    else if (!heading.x)
        *view = (struct ray_bits){.per_x = height, .per_y = heading.y};
    else
        *view = (struct ray_bits){.per_x = heading.x * height, .per_y = heading.y * (1 - height)};
    int across = abs(view->per_x) * (width - 1), down = abs(view->per_y) * (height - 1);
    view->origin = (view->per_x < 0 ? across : 0) + (view->per_y < 0 ? down : 0);
    view->words = (size_t)(across + down) / 64 + 2;
    view->stops = memory_new(view->words, sizeof *view->stops);
    for (int direction = 0; direction < 8; direction++)
        view->per_step[direction] = place_in(view, headings[direction]) - view->origin;
}

static inline void put_stops(struct rays *rays, int cell)
{
    unsigned stops = rays_is_corner(rays, cell) ? ~0U : ~(unsigned)rays->grid->exits[cell];
    struct point point = grid_point(rays->grid, cell);
    for (int direction = 0; direction < rays->moves; direction++) {
        struct ray_bits *view = &rays->views[direction];
        put_bit(view->stops, place_in(view, point), stops >> direction & 1);
    }
}

static inline void put_corner(struct rays *rays, int cell)
{
    const struct grid *grid = rays->grid;
    bool corner = grid->costs[cell] && (tips_beside(grid, cell) || is_uneven(grid, cell));
    rays->corner_count += corner - rays_is_corner(rays, cell);
    rays->ways_on[cell] = corner ? IS_CORNER : 0;
}

/* A line turns by a right angle with 4 moves, and by half of one with 8. */
static void init_hits(struct rays *rays, int second)
{
    struct ray_bits *view = &rays->views[second];
    for (int first = 0; first < rays->moves; first++) {
        int along = headings[first].x * headings[second].x + headings[first].y * headings[second].y;
        if (first == second || along != (rays->moves == 8))
            continue;
        int slot = slot_of(rays->moves, first);
        view->crossed[slot] = first;
        view->hits[slot] = memory_new(rays->views[first].words, sizeof *view->stops);
    }
}

/* All the cells of a ray share its end, so a wrong bit is mended back to where the ray begins. */
void rays_trace(struct rays *rays, int cell)
{
    const struct grid *grid = rays->grid;
    struct point point = grid_point(grid, cell);
    for (int direction = 0; grid->costs[cell] && direction < rays->moves; direction++) {
        const struct ray_bits *view = &rays->views[direction];
        const struct ray_bits *one = &rays->views[view->crossed[0]];
        const struct ray_bits *other = &rays->views[view->crossed[1]];
        int offset = grid->offsets[direction];
        bool hit = rays_is_corner(rays, cell + run(view->stops, place_in(view, point)) * offset);
        unsigned place = place_in(one, point), other_place = place_in(other, point);
        uint64_t *hits = view->hits[0], *other_hits = view->hits[1];
        if (has_bit(hits, place) == hit)
            continue;
        int behind = reach(rays, cell, direction ^ 2);
        behind -= behind && rays_is_corner(rays, cell - behind * offset);
        do {
            flip_bit(hits, place);
            flip_bit(other_hits, other_place);
            place -= one->per_step[direction];
            other_place -= other->per_step[direction];
        } while (behind-- && has_bit(hits, place) != hit);
    }
}

bool rays_find_ways_on(struct rays *rays, int cell)
{
    const struct grid *grid = rays->grid;
    unsigned before = rays->ways_on[cell], tips = twice(tips_beside(grid, cell));
    unsigned tip_behind = tips >> 1 | tips >> 2;
    unsigned ways = (is_uneven(grid, cell) ? ~0U : tip_behind) & GRID_STRAIGHT_EXITS;
    for (unsigned rest = grid->exits[cell] & GRID_STRAIGHT_EXITS & ~ways; rest; rest &= rest - 1) {
        int direction = __builtin_ctz(rest);
        int end = cell + reach(rays, cell, direction) * grid->offsets[direction];
        ways |= (unsigned)rays_is_corner(rays, end) << direction;
    }
    rays->ways_on[cell] = (uint8_t)(IS_CORNER | ways);
    return ways & ~before;
}

bool rays_is_past_spur(const struct rays *rays, int cell)
{
    bool is_past = false;
    for (int back = 0; back < DIRECTION_UP_RIGHT; back++) {
        int steps = reach(rays, cell, back);
        unsigned mark = rays->ways_on[cell + steps * rays->grid->offsets[back]];
        is_past |= steps && mark && !(mark >> (back ^ 2) & 1);
    }
    return is_past;
}

bool rays_init(struct rays *rays, const struct grid *grid, int moves, int most_corners)
{
    *rays = (struct rays){.grid = grid, .moves = moves};
    rays->ways_on = memory_new(grid->cell_count, sizeof *rays->ways_on);
    for (int cell = 0; cell < grid->cell_count; cell++) {
        put_corner(rays, cell);
        if (rays->corner_count > most_corners) {
            rays_release(rays);
            return false;
        }
    }
    for (int direction = 0; direction < moves; direction++)
        init_view(&rays->views[direction], grid, headings[direction]);
    for (int cell = 0; cell < grid->cell_count; cell++)
        if (grid->costs[cell])
            put_stops(rays, cell);
    for (int direction = 0; direction < moves; direction++)
        init_hits(rays, direction);
    for (int cell = 0; cell < grid->cell_count; cell++)
        if (rays_is_corner(rays, cell)) {
            rays_trace(rays, cell);
            rays_find_ways_on(rays, cell);
        }
    return true;
}

void rays_release(struct rays *rays)
{
    for (int direction = 0; direction < rays->moves; direction++) {
        memory_free(rays->views[direction].stops);
        memory_free(rays->views[direction].hits[0]);
        memory_free(rays->views[direction].hits[1]);
    }
    memory_free(rays->ways_on);
}

void rays_refresh(struct rays *rays, int cell)
{
    put_corner(rays, cell);
    if (rays->grid->costs[cell]) /* no ray enters a blocked cell */
        put_stops(rays, cell);
}

/* The lines from one cell that take the same two directions, each turning after its own steps. */
struct fan {
    const uint64_t *stops; /* of the second direction */
    int cell, place;       /* of the start, in the grid and in `stops` */
    int place_per_step, cell_per_step, cell_per_more;
};

HOT struct fan fan_of(const struct rays *rays, int cell, int first, int second)
{
    const struct grid *grid = rays->grid;
    const struct ray_bits *view = &rays->views[second];
    return (struct fan){view->stops,
                        cell,
                        place_in(view, grid_point(grid, cell)),
                        view->per_step[first],
                        grid->offsets[first],
                        grid->offsets[second]};
}

HOT struct edge line_of(const struct fan *fan, int first, int second, int steps)
{
    int more = run(fan->stops, fan->place + steps * fan->place_per_step);
    return (struct edge){fan->cell + steps * fan->cell_per_step + more * fan->cell_per_more,
                         steps * length_of(first) + more * length_of(second)};
}

/* Where edges are being written: spurs downward from the end of the room, and the rest upward. */
struct cursors {
    struct edge *edge, *spur;
};

/*
 * Adds the lines that turn after more than `before` steps and at most `steps`, which is at most 64
 * more. Going back, the walk's order is farthest first, and then by the second direction.
 */
HOT void add_turns(const struct rays *rays, int cell, int first, struct turns turns, int moves,
                   bool back, int before, int steps, struct cursors *at)
{
    const uint8_t *seconds = turns.directions;
    int place = place_in(&rays->views[first], grid_point(rays->grid, cell)) + before + 1;
    uint64_t hits[2] = {0, 0};
    for (int i = 0; i < turns.count; i++)
        hits[i] = bits_from(rays->views[seconds[i]].hits[slot_of(moves, first)], place) &
                  ~UINT64_C(0) >> (64 - (steps - before));
    if (!(hits[0] | hits[1]))
        return;
    struct fan fans[2];
#pragma GCC unroll 2
    for (int i = 0; i < 2; i++) {
        fans[i] = fan_of(rays, cell, first, seconds[i]);
        for (; !back && hits[i]; hits[i] &= hits[i] - 1) {
            struct edge edge =
                line_of(&fans[i], first, seconds[i], before + 1 + __builtin_ctzll(hits[i]));
            bool goes_on = rays->ways_on[edge.end] >> seconds[i] & 1;
            *at->edge = *at->spur = edge;
            at->edge += goes_on;
            at->spur -= !goes_on;
        }
    }
    for (uint64_t sooner = hits[0], later = hits[1]; sooner | later;) {
        int top = 63 ^ __builtin_clzll(sooner | later), i = !(sooner >> top & 1);
        sooner &= ~(UINT64_C(1) << top);
        later &= ~((uint64_t)i << top);
        *at->edge++ = line_of(&fans[i], first, seconds[0], before + 1 + top);
    }
}

/* Sends a ray in each of the directions `firsts`, and turns off it wherever that finds a corner. */
HOT void cast(const struct rays *rays, int cell, unsigned firsts, const struct turns *turns,
              int moves, bool back, struct edge_list *edges)
{
    const struct grid *grid = rays->grid;
    size_t most = 4 * (size_t)(grid->width + grid->height) + GRID_MAX_STEPS;
    edges->items = memory_reserve(edges->items, &edges->capacity, most + 1, sizeof *edges->items);
    struct cursors at = {edges->items, edges->items + most};
#pragma GCC unroll 8
    for (int first = 0; first < moves; first++) {
        if (!(firsts >> first & 1))
            continue;
        int steps = reach(rays, cell, first), bend = cell + steps * grid->offsets[first];
        if (rays_is_corner(rays, bend)) {
            *at.edge++ =
                (struct edge){bend, steps * length_of(first) * grid->costs[back ? cell : bend]};
            steps--;
        }
        for (; turns[first].count && steps > 0; steps -= 64)
            add_turns(rays, cell, first, turns[first], moves, back, steps > 64 ? steps - 64 : 0,
                      steps, &at);
    }
    if (grid->exits[cell] >> DIRECTION_PORTAL) {
        int twin = grid_twin(grid, cell);
        *at.edge++ = (struct edge){twin, (int)COST_STEP * grid->costs[back ? cell : twin]};
    }
    edges->spurs = (size_t)(edges->items + most - at.spur);
    edges->count = (size_t)(at.edge - edges->items) + edges->spurs;
    if (edges->spurs)
        memmove(at.edge, at.spur + 1, edges->spurs * sizeof *at.edge);
}

static void cast_forward(const struct rays *rays, int cell, unsigned firsts,
                         struct edge_list *edges)
{
    if (rays->moves == 4)
        cast(rays, cell, firsts, forward_with_4, 4, false, edges);
    else
        cast(rays, cell, firsts, forward_with_8, 8, false, edges);
}

void rays_from(const struct rays *rays, int cell, struct edge_list *edges)
{
    cast_forward(rays, cell, rays->grid->exits[cell], edges);
}

void rays_onward(const struct rays *rays, int cell, struct edge_list *edges)
{
    const struct grid *grid = rays->grid;
    unsigned exits = grid->exits[cell], tips = twice(tips_beside(grid, cell));
    unsigned open_behind = twice(exits >> DIRECTION_UP_RIGHT) >> 2;
    unsigned tip_aside = tips >> 1 | tips >> 3;
    unsigned taut = GRID_STRAIGHT_EXITS | (open_behind | tip_aside) << DIRECTION_UP_RIGHT;
    cast_forward(rays, cell, is_uneven(grid, cell) ? exits : exits & taut, edges);
}

void rays_to(const struct rays *rays, int cell, struct edge_list *edges)
{
    if (rays->moves == 4)
        cast(rays, cell, rays->grid->exits[cell], back_with_4, 4, true, edges);
    else
        cast(rays, cell, rays->grid->exits[cell], back_with_8, 8, true, edges);
}

int64_t rays_cost(const struct rays *rays, int from, int to)
{
    const struct grid *grid = rays->grid;
    if (grid->exits[from] >> DIRECTION_PORTAL && grid_twin(grid, from) == to)
        return COST_STEP * grid->costs[to];
    struct sight_line line =
        line_between(rays->moves, grid_point(grid, from), grid_point(grid, to));
    int64_t length = 0;
    int cell = to;
    for (const struct leg *leg = line.legs; leg < line.legs + 2 && leg->steps; leg++) {
        if ((length && rays_is_corner(rays, cell)) ||
            reach(rays, cell, leg->direction) < leg->steps)
            return COST_NO_ROUTE;
        cell += leg->steps * grid->offsets[leg->direction];
        length += (int64_t)leg->steps * length_of(leg->direction);
    }
    return length * grid->costs[to];
}
