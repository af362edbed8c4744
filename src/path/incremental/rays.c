#include "path/incremental/rays.h"

#include "base/memory.h"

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

static inline int place_in(const struct view *view, struct point point)
{
    return view->origin + point.x * view->per_x + point.y * view->per_y;
}

static inline bool find_corner(const struct grid *grid, int cell)
{
    unsigned exits = grid->exits[cell], sides = exits & GRID_STRAIGHT_EXITS;
    unsigned both_sides_open = sides & (sides >> 1 | sides << 3);
    if (both_sides_open & ~(exits >> DIRECTION_UP_RIGHT))
        return true;
    if (!grid->costs[cell])
        return false;
    unsigned costs = grid->costs[cell];
    for (int direction = 0; grid->costly_cells && direction < 8; direction++)
        costs |= grid->costs[cell + grid->offsets[direction]];
    return costs > 1 || exits >> DIRECTION_PORTAL;
}

static void init_view(struct view *view, const struct grid *grid, struct point heading)
{
    int width = grid->width, height = grid->height;
    if (!heading.y)
        *view = (struct view){.per_x = heading.x, .per_y = width};
    else if (!heading.x)
        *view = (struct view){.per_x = height, .per_y = heading.y};
    else
        *view = (struct view){.per_x = heading.x * height, .per_y = heading.y * (1 - height)};
    int across = abs(view->per_x) * (width - 1), down = abs(view->per_y) * (height - 1);
    view->origin = (view->per_x < 0 ? across : 0) + (view->per_y < 0 ? down : 0);
    view->stops = memory_new((across + down) / 64 + 2, sizeof *view->stops);
    for (int direction = 0; direction < 8; direction++)
        view->per_step[direction] = place_in(view, headings[direction]) - view->origin;
}

static inline void put_stops(struct rays *rays, int cell)
{
    unsigned stops = rays_is_corner(rays, cell) ? ~0U : ~(unsigned)rays->grid->exits[cell];
    struct point point = grid_point(rays->grid, cell);
    for (int direction = 0; direction < rays->moves; direction++) {
        struct view *view = &rays->views[direction];
        put_bit(view->stops, place_in(view, point), stops >> direction & 1);
    }
}

static inline void put_corner(struct rays *rays, int cell)
{
    bool corner = find_corner(rays->grid, cell);
    rays->corner_count += corner - rays_is_corner(rays, cell);
    put_bit(rays->corners, cell, corner);
}

bool rays_init(struct rays *rays, const struct grid *grid, int moves, int most_corners)
{
    *rays = (struct rays){.grid = grid, .moves = moves};
    rays->corners = memory_new(grid->cell_count / 64 + 1, sizeof *rays->corners);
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
    return true;
}

void rays_release(struct rays *rays)
{
    for (int direction = 0; direction < rays->moves; direction++)
        memory_free(rays->views[direction].stops);
    memory_free(rays->corners);
}

void rays_refresh(struct rays *rays, int cell)
{
    put_corner(rays, cell);
    if (rays->grid->costs[cell]) /* no ray enters a blocked cell */
        put_stops(rays, cell);
}

/* The steps to the first stop at or after a place. */
static inline int run(const uint64_t *stops, unsigned place)
{
    const uint64_t *word = stops + place / 64;
    uint64_t ahead = word[0] >> place % 64 | word[1] << 1 << (63 - place % 64);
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

/* Sends a ray along each first leg, and from each of its cells, farthest first, along the second.
 */
static inline __attribute__((always_inline)) void cast(const struct rays *rays, int cell,
                                                       const struct turns *turns, int moves,
                                                       bool back, struct edge_list *edges)
{
    const struct grid *grid = rays->grid;
    struct point point = grid_point(grid, cell);
    size_t most = 4 * (size_t)(grid->width + grid->height) + GRID_MAX_STEPS;
    edges->items = memory_reserve(edges->items, &edges->capacity, most, sizeof *edges->items);
    struct edge *edge = edges->items;
#pragma GCC unroll 8
    for (int first = 0; first < moves; first++) {
        if (!(grid->exits[cell] >> first & 1))
            continue;
        const struct view *view = &rays->views[first];
        int steps = 1 + run(view->stops, place_in(view, point) + 1);
        int bend = cell + steps * grid->offsets[first];
        if (rays_is_corner(rays, bend)) {
            *edge++ =
                (struct edge){bend, steps * length_of(first) * grid->costs[back ? cell : bend]};
            steps--;
        }
        int places[2] = {place_in(&rays->views[turns[first].directions[0]], point),
                         place_in(&rays->views[turns[first].directions[1]], point)};
        for (; turns[first].count && steps; steps--) {
#pragma GCC unroll 2
            for (int i = 0; i < 2; i++) {
                if (i == turns[first].count)
                    break;
                int second = turns[first].directions[i];
                view = &rays->views[second];
                int more = run(view->stops, places[i] + steps * view->per_step[first]);
                int end = cell + steps * grid->offsets[first] + more * grid->offsets[second];
                *edge = (struct edge){end, steps * length_of(first) + more * length_of(second)};
                edge += rays_is_corner(rays, end);
            }
        }
    }
    if (grid->exits[cell] >> DIRECTION_PORTAL) {
        int twin = grid_twin(grid, cell);
        *edge++ = (struct edge){twin, (int)COST_STEP * grid->costs[back ? cell : twin]};
    }
    edges->count = (size_t)(edge - edges->items);
}

void rays_from(const struct rays *rays, int cell, struct edge_list *edges)
{
    if (rays->moves == 4)
        cast(rays, cell, forward_with_4, 4, false, edges);
    else
        cast(rays, cell, forward_with_8, 8, false, edges);
}

void rays_to(const struct rays *rays, int cell, struct edge_list *edges)
{
    if (rays->moves == 4)
        cast(rays, cell, back_with_4, 4, true, edges);
    else
        cast(rays, cell, back_with_8, 8, true, edges);
}

int64_t rays_cost(const struct rays *rays, int from, int to)
{
    const struct grid *grid = rays->grid;
    if (grid->exits[from] >> DIRECTION_PORTAL && grid_twin(grid, from) == to)
        return COST_STEP * grid->costs[to];
    struct line line = line_between(rays->moves, grid_point(grid, from), grid_point(grid, to));
    int64_t length = 0;
    int cell = to;
    for (const struct leg *leg = line.legs; leg < line.legs + 2 && leg->steps; leg++) {
        const struct view *view = &rays->views[leg->direction];
        if (!(grid->exits[cell] >> leg->direction & 1) || (length && rays_is_corner(rays, cell)) ||
            1 + run(view->stops, place_in(view, grid_point(grid, cell)) + 1) < leg->steps)
            return COST_NO_ROUTE;
        cell += leg->steps * grid->offsets[leg->direction];
        length += (int64_t)leg->steps * length_of(leg->direction);
    }
    return length * grid->costs[to];
}
