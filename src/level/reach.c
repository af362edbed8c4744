/* The flood of reach.h, and the shape of what it has reached. */
#include "level/reach.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* The marks of a cell. The first two say that it has yet to be entered unswapped, or swapped. */
enum { UNVISITED = 1 | 2, SPECIAL = 4, REACHED = 8 };

struct reach {
    const struct level *level;
    int stride;
    size_t cell_count;
    uint8_t *marks; /* with a blocked cell of padding all round */
    int portals[GRID_MAX_PORTALS][2];
    unsigned unlocked; /* a bit for each lock */
    bool takes_keys, met_lever;
    /* Each state is a cell times 2, plus 1 if the gates were swapped on the way into it. */
    struct int_list pending, waiting[LOCK_COUNT];
};

static int cell_at(const struct reach *reach, struct point place)
{
    return (place.y + 1) * reach->stride + place.x + 1;
}

static struct point place_of(const struct reach *reach, int cell)
{
    return (struct point){cell % reach->stride - 1, cell / reach->stride - 1};
}

static void release(struct reach *reach, int lock)
{
    struct int_list *waiting = &reach->waiting[lock];
    reach->unlocked |= 1U << lock;
    while (waiting->count)
        int_list_add(&reach->pending, waiting->items[--waiting->count]);
}

/* Stacks a state unless it has been stacked before, with no branch: a maze defeats prediction. */
static inline size_t visit(uint8_t *marks, int *stack, size_t count, int cell, int swapped)
{
    uint8_t mark = marks[cell];
    stack[count] = 2 * cell + swapped;
    marks[cell] = mark & (uint8_t)~(1U << swapped);
    return count + ((mark >> swapped) & 1U);
}

static void visit_one(struct reach *reach, int cell, int swapped)
{
    struct int_list *pending = &reach->pending;
    int_list_reserve(pending, 1);
    pending->count = visit(reach->marks, pending->items, pending->count, cell, swapped);
}

/* Whether a bale has room to move, with the fox on one side and floor on the other. */
static bool may_be_pushed(const struct level *level, struct point place)
{
    for (int side = 0; side < 4; side++)
        if (!tile_has(tile_kind_of(level_at(level, level_step(place, side, -1))), TILE_IS_SOLID) &&
            movement_may_be_bare(level_at(level, level_step(place, side, 1))))
            return true;
    return false;
}

/* Does what a special tile does. False if it holds the fox back, for now. */
static bool enter(struct reach *reach, int cell, int *swapped)
{
    struct point place = place_of(reach, cell);
    char symbol = level_at(reach->level, place);
    if (tile_has(tile_kind_of(symbol), TILE_IS_PUSHED))
        return may_be_pushed(reach->level, place);
    int lock = movement_lock(symbol, *swapped);
    if (lock != LOCK_NONE && !reach_is_unlocked(reach, lock)) {
        int_list_add(&reach->waiting[lock], 2 * cell + *swapped);
        return false;
    }
    *swapped ^= movement_swaps_gates(symbol);
    reach->met_lever |= movement_swaps_gates(symbol);
    if (reach->takes_keys && movement_key(symbol))
        release(reach, tile_variant(symbol));
    if (movement_carries(symbol)) {
        const int *ends = reach->portals[tile_variant(symbol)];
        if (cell == ends[0] || cell == ends[1])
            visit_one(reach, ends[cell == ends[0]], *swapped);
    }
    return true;
}

static void flood(struct reach *reach)
{
    struct int_list *pending = &reach->pending;
    uint8_t *marks = reach->marks;
    int stride = reach->stride;
    while (pending->count) {
        int state = pending->items[--pending->count];
        int cell = state >> 1, swapped = state & 1;
        if ((marks[cell] & SPECIAL) && !enter(reach, cell, &swapped))
            continue;
        marks[cell] |= REACHED;
        int_list_reserve(pending, 4);
        int *stack = pending->items;
        size_t count = visit(marks, stack, pending->count, cell - stride, swapped);
        count = visit(marks, stack, count, cell + stride, swapped);
        count = visit(marks, stack, count, cell - 1, swapped);
        pending->count = visit(marks, stack, count, cell + 1, swapped);
    }
}

static void mark_tiles(struct reach *reach)
{
    const struct level *level = reach->level;
    uint8_t mark_of[UCHAR_MAX + 1];
    for (int symbol = 0; symbol <= UCHAR_MAX; symbol++) {
        enum tile_kind kind = tile_kind_of((char)symbol);
        bool is_special = tile_has(kind, TILE_AFFECTS_MOVEMENT | TILE_IS_PUSHED);
        mark_of[symbol] = is_special ? UNVISITED | SPECIAL : tile_types[kind].cost ? UNVISITED : 0;
    }
    for (int y = 0, width = level->width; y < level->height; y++) {
        const unsigned char *tiles = (const unsigned char *)level->tiles + y * width;
        uint8_t *marks = reach->marks + cell_at(reach, (struct point){0, y});
        for (int x = 0; x < width; x++)
            marks[x] = mark_of[tiles[x]];
    }
    struct point ends[2];
    for (int portal = 0; portal < GRID_MAX_PORTALS; portal++)
        if (level_find_portal(level, (char)(tile_types[TILE_PORTAL].first + portal), ends))
            for (int end = 0; end < 2; end++)
                reach->portals[portal][end] = cell_at(reach, ends[end]);
}

struct reach *reach_new(const struct level *level, struct point start)
{
    struct reach *reach = memory_new(1, sizeof *reach);
    reach->level = level;
    reach->stride = level->width + 2;
    reach->cell_count = (size_t)reach->stride * (size_t)(level->height + 2);
    reach->marks = memory_new(reach->cell_count, 1);
    reach->takes_keys = true;
    /* A gate stays open while the fox stands in it, so it can wait out any that others work. */
    bool has_timer = level->numbers[LEVEL_GATE_TIMER] && !level_is_puzzle(level);
    struct point wire;
    reach->unlocked = has_timer || level_find(level, TILE_TRIPWIRE, &wire) ? 1U << LOCK_GATES : 0;
    mark_tiles(reach);
    visit_one(reach, cell_at(reach, start), 0);
    flood(reach);
    return reach;
}

struct reach *reach_copy(const struct reach *reach)
{
    struct reach *copy = memory_copy(reach, 1, sizeof *reach);
    copy->marks = memory_copy(reach->marks, reach->cell_count, 1);
    copy->pending = (struct int_list){};
    for (int lock = 0; lock < LOCK_COUNT; lock++) {
        struct int_list *waiting = &copy->waiting[lock];
        waiting->items = memory_copy(waiting->items, waiting->count, sizeof *waiting->items);
        waiting->capacity = waiting->count;
    }
    return copy;
}

void reach_free(struct reach *reach)
{
    if (!reach)
        return;
    for (int lock = 0; lock < LOCK_COUNT; lock++)
        free(reach->waiting[lock].items);
    free(reach->pending.items);
    free(reach->marks);
    free(reach);
}

void reach_unlock(struct reach *reach, int lock)
{
    release(reach, lock);
    flood(reach);
}

void reach_as_enemy(struct reach *reach)
{
    reach->takes_keys = false;
    bool gates_move = reach->met_lever || reach_is_unlocked(reach, LOCK_GATES);
    reach->unlocked = 0;
    if (gates_move)
        reach_unlock(reach, LOCK_GATES);
}

bool reach_has(const struct reach *reach, struct point place)
{
    return reach->marks[cell_at(reach, place)] & REACHED;
}

bool reach_enters(const struct reach *reach, struct point lever, bool swapped)
{
    return !(reach->marks[cell_at(reach, lever)] >> swapped & 1);
}

/* How many tiles of a kind the flood has reached, if `wanted`; or else how many it has not. */
static int count_tiles(const struct reach *reach, enum tile_kind kind, bool wanted)
{
    const struct level *level = reach->level;
    const char *tile = level->tiles, *end = tile + level->width * level->height;
    int count = 0;
    for (; (tile = memchr(tile, tile_types[kind].first, (size_t)(end - tile))); tile++)
        count += reach_has(reach, level_place(level, tile - level->tiles)) == wanted;
    return count;
}

bool reach_has_goals(const struct reach *reach)
{
    return !count_tiles(reach, TILE_GEM, false) &&
           (count_tiles(reach, TILE_EXIT, true) || !count_tiles(reach, TILE_EXIT, false));
}

bool reach_is_unlocked(const struct reach *reach, int lock)
{
    return (reach->unlocked >> lock) & 1U;
}

bool reach_is_stopped_by(const struct reach *reach, int lock)
{
    return reach->waiting[lock].count > 0;
}

struct point reach_stopped_at(const struct reach *reach, int lock)
{
    return place_of(reach, reach->waiting[lock].items[0] / 2);
}

static inline int reached(const uint8_t *mark)
{
    return *mark / REACHED;
}

static inline int ways_out(const uint8_t *mark, int stride)
{
    return reached(mark - 1) + reached(mark + 1) + reached(mark - stride) + reached(mark + stride);
}

struct reach_shape reach_shape(const struct reach *reach)
{
    int stride = reach->stride, end = (int)reach->cell_count - stride - 1;
    int cells = 0, edges = 0, squares = 0, dead_ends = 0;
    for (int cell = stride + 1; cell < end; cell++) {
        const uint8_t *mark = reach->marks + cell;
        int here = reached(mark), right = reached(mark + 1), below = reached(mark + stride);
        cells += here;
        edges += (here & right) + (here & below);
        squares += here & right & below & reached(mark + stride + 1);
        dead_ends += here & (ways_out(mark, stride) == 1);
    }
    for (int portal = 0; portal < GRID_MAX_PORTALS; portal++) {
        const int *ends = reach->portals[portal];
        int apart = ends[1] - ends[0];
        if (!reached(reach->marks + ends[0]) || apart == 1 || apart == stride)
            continue;
        edges++;
        for (int i = 0; i < 2; i++) {
            int ways = ways_out(reach->marks + ends[i], stride);
            dead_ends += (ways == 0) - (ways == 1);
        }
    }
    /* A connected graph has this many independent cycles; a 2 x 2 block goes round nothing. */
    return (struct reach_shape){edges - cells + 1 - squares, dead_ends, squares};
}
