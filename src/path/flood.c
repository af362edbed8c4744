/*
 * The open list is a ring of waves, each one step wide. No move costs less than a step, so the
 * cells of a wave cannot lower one another, and need no sorting.
 *
 * A long front does not fit in the processor's cache. So each tile's part of it is taken several
 * waves on by itself. A cell that one part reaches too dearly is lowered again by the next.
 */
#include "path/flood.h"

enum {
    WAVES = 512, /* more than the dearest move and a stride together */
    LONG_FRONT = 512,
    STRIDE = 32, /* in waves */
    TILE = 128,
    TILES_ACROSS = GRID_MAX_SIDE / TILE,
    TILES = TILES_ACROSS * TILES_ACROSS,
    MARGIN = 32, /* one part in so many */
    WAITING = 1,
};

/* Costs as they are held in the values. */
#define HELD_STEP (2 * COST_STEP)
#define HELD_DIAGONAL (2 * COST_DIAGONAL)

#define HOT static inline __attribute__((always_inline))

/* How far one flood has come. */
struct front {
    int64_t origin; /* the target's value, as it is held */
    int64_t last;   /* no later wave has any cells */
    int64_t expanded;
};

void flood_init(struct flood *flood, const struct search_context *context)
{
    *flood = (struct flood){.context = context, .list_memory = WAVES * sizeof *flood->waves};
    flood->values = memory_new(context->grid->cell_count, sizeof *flood->values);
    flood->waves = memory_new(WAVES, sizeof *flood->waves);
}

void flood_release(struct flood *flood)
{
    for (int i = 0; i < WAVES; i++)
        memory_free(flood->waves[i].items);
    for (int i = 0; flood->tiles && i < TILES; i++)
        memory_free(flood->tiles[i].items);
    memory_free(flood->waves);
    memory_free(flood->tiles);
    memory_free(flood->busy_tiles.items);
    memory_free(flood->raised.items);
    memory_free(flood->doubtful.items);
    queue_release(&flood->queue);
    memory_free(flood->values);
}

static void report(const struct flood *flood, enum search_event_kind kind, int cell)
{
    unsigned ways = flood->context->observer ? flood_ways(flood, cell) : 0;
    SEARCH_REPORT(
        flood->context, .kind = kind, .hunter = flood->hunter, .cell = cell,
        .parent = ways ? grid_take_exit(flood->context->grid, cell, &ways).cell : GRID_NO_CELL,
        .g = flood_value(flood, cell) - flood_value(flood, flood->target), .backward = true);
}

static inline struct int_list *wave_at(const struct flood *flood, int64_t number)
{
    return &flood->waves[(uint64_t)number % WAVES];
}

/* Makes room in a wave or a tile, and counts it. */
static inline void make_room(struct flood *flood, struct int_list *list, size_t more)
{
    size_t capacity = list->capacity;
    if (list->count + more <= capacity)
        return;
    int_list_reserve(list, more);
    flood->list_memory +=
        (list->capacity - capacity) * sizeof(int) + (capacity ? 0 : BLOCK_OVERHEAD);
}

static inline void add_cell(struct flood *flood, struct int_list *list, int cell)
{
    make_room(flood, list, 1);
    list->items[list->count++] = cell;
}

/* Offers a value to four cells, and adds those that it lowers to a wave. Takes no branch. */
HOT void lower(struct flood *flood, int cell, const ptrdiff_t offsets[4], unsigned exits,
               int64_t value, struct int_list *wave, bool observed)
{
    int64_t *values = flood->values;
    make_room(flood, wave, 4);
    int *head = wave->items + wave->count, *tail = head;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        int64_t old = values[cell + offsets[i]], lowered = exits >> i & (value < old);
        values[cell + offsets[i]] = old + ((value - old) & -lowered);
        *tail = cell + (int)offsets[i];
        tail += lowered;
    }
    wave->count = (size_t)(tail - wave->items);
    for (; observed && head < tail; head++)
        report(flood, SEARCH_OPEN, *head);
}

HOT void expand_wave_as(struct flood *flood, struct front *front, int64_t number, int moves,
                        bool observed)
{
    const struct grid *grid = flood->context->grid;
    ptrdiff_t stride = grid->stride;
    const ptrdiff_t straight[4] = {-stride, 1, stride, -1};
    const ptrdiff_t diagonal[4] = {1 - stride, 1 + stride, stride - 1, -stride - 1};
    int64_t *values = flood->values, start = front->origin + number * HELD_STEP, farthest = 0;

    /* A cell that was lowered twice stands twice, and only its first turn counts. */
    struct int_list *wave = wave_at(flood, number);
    int *cells = wave->items;
    size_t count = 0;
    for (size_t i = 0, all = wave->count; i < all; i++) {
        int cell = cells[count] = cells[i];
        count += values[cell] & WAITING;
        values[cell] &= ~(int64_t)WAITING;
        __builtin_prefetch(values + cell - stride);
        __builtin_prefetch(values + cell + stride);
        __builtin_prefetch(grid->exits + cell);
        __builtin_prefetch(grid->costs + cell);
    }
    wave->count = 0;
    front->expanded += (int64_t)count;

    for (size_t i = 0; i < count; i++) {
        int cell = cells[i];
        int64_t value = values[cell] + WAITING, cost = grid->costs[cell], ahead = cost;
        unsigned exits = grid->exits[cell];
        if (observed)
            report(flood, SEARCH_EXPAND, cell);
        lower(flood, cell, straight, exits, value + cost * HELD_STEP, wave_at(flood, number + cost),
              observed);
        if (moves == 8 && exits >> DIRECTION_UP_RIGHT) {
            ahead = (uint32_t)(value + cost * HELD_DIAGONAL - start) / (uint32_t)HELD_STEP;
            lower(flood, cell, diagonal, exits >> DIRECTION_UP_RIGHT, value + cost * HELD_DIAGONAL,
                  wave_at(flood, number + ahead), observed);
        }
        if (exits >> DIRECTION_PORTAL)
            lower(flood, grid_twin(grid, cell), (ptrdiff_t[4]){0}, 1, value + cost * HELD_STEP,
                  wave_at(flood, number + cost), observed);
        farthest = ahead > farthest ? ahead : farthest;
    }
    front->last = number + farthest > front->last ? number + farthest : front->last;
}

static void expand_wave(struct flood *flood, struct front *front, int64_t number)
{
    int moves = flood->context->settings.moves;
    if (flood->context->observer)
        expand_wave_as(flood, front, number, moves, true);
    else if (moves == 4)
        expand_wave_as(flood, front, number, 4, false);
    else
        expand_wave_as(flood, front, number, 8, false);
}

/* Moves the cells that are waiting in a stride of waves to their tiles. */
static void sort_into_tiles(struct flood *flood, int64_t first)
{
    if (!flood->tiles) {
        flood->tiles = memory_new(TILES, sizeof *flood->tiles);
        flood->list_memory += TILES * sizeof *flood->tiles;
    }
    for (int64_t number = first; number < first + STRIDE; number++) {
        struct int_list *wave = wave_at(flood, number);
        for (size_t i = 0; i < wave->count; i++) {
            struct point point = grid_point(flood->context->grid, wave->items[i]);
            int tile = point.y / TILE * TILES_ACROSS + point.x / TILE;
            if (!flood->tiles[tile].count)
                int_list_add(&flood->busy_tiles, tile);
            add_cell(flood, &flood->tiles[tile], wave->items[i]);
        }
        wave->count = 0;
    }
}

static void expand_by_tiles(struct flood *flood, struct front *front, int64_t first)
{
    sort_into_tiles(flood, first);
    while (flood->busy_tiles.count) {
        struct int_list *tile = &flood->tiles[flood->busy_tiles.items[--flood->busy_tiles.count]];
        for (size_t i = 0; i < tile->count; i++) {
            int64_t value = flood->values[tile->items[i]];
            if (value & WAITING)
                add_cell(flood, wave_at(flood, (value - front->origin) / HELD_STEP),
                         tile->items[i]);
        }
        tile->count = 0;
        for (int64_t number = first; number < first + STRIDE; number++)
            expand_wave(flood, front, number);
    }
}

int64_t flood_spread(struct flood *flood, int target, int64_t value, struct plan *const *plans,
                     int count)
{
    struct front front = {.origin = 2 * value};
    flood->target = target;
    flood->values[target] = front.origin + WAITING;
    report(flood, SEARCH_OPEN, target);
    add_cell(flood, wave_at(flood, 0), target);

    /* It goes a little past the hunters, whose values can rise as the target moves. */
    for (int64_t number = 0, passed = 0; number <= front.last;) {
        int64_t reached = value + number * COST_STEP;
        while (passed < count &&
               flood_value(flood, plans[passed]->from) < reached - number / MARGIN * COST_STEP)
            passed++;
        if (count && passed == count && reached - value >= flood->reach) {
            flood->horizon = reached < flood->horizon ? reached : flood->horizon;
            while (number <= front.last)
                wave_at(flood, number++)->count = 0;
        } else if (wave_at(flood, number)->count < LONG_FRONT) {
            expand_wave(flood, &front, number++);
        } else {
            expand_by_tiles(flood, &front, number);
            number += STRIDE;
        }
    }
    return front.expanded;
}

static inline void raise_cell(struct flood *flood, int cell, int64_t rise)
{
    flood->values[cell] += 2 * rise;
    int_list_add(&flood->raised, cell);
}

/*
 * Raises the old target, and then each cell that is left with no way on. Lists the raised cells
 * that a neighbour may do better for.
 */
static int64_t raise_all_behind(struct flood *flood, int old_target, int64_t rise, int64_t most)
{
    const struct grid *grid = flood->context->grid;
    int64_t expanded = 0;
    for (raise_cell(flood, old_target, rise); flood->raised.count; expanded++) {
        if (expanded > most) {
            flood->raised.count = flood->doubtful.count = 0;
            flood->horizon = INT64_MIN;
            break;
        }
        int cell = flood->raised.items[--flood->raised.count];
        int64_t value = flood_value(flood, cell);
        bool doubtful = false;
        if (flood->context->observer)
            report(flood, SEARCH_EXPAND, cell);
        for (unsigned exits = search_exits(flood->context, cell); exits;) {
            struct grid_step step = grid_take_exit(grid, cell, &exits);
            int64_t other = flood_value(flood, step.cell);
            if (other == value - rise + step.length * grid->costs[cell] && other < flood->horizon &&
                step.cell != flood->target && !flood_ways(flood, step.cell))
                raise_cell(flood, step.cell, rise);
            else
                doubtful |= other + step.length * grid->costs[step.cell] < value;
        }
        if (doubtful)
            int_list_add(&flood->doubtful, cell);
    }
    return expanded;
}

static void offer(struct flood *flood, int cell, int64_t value)
{
    if (value >= flood_value(flood, cell) || value >= flood->horizon)
        return;
    flood->values[cell] = 2 * value;
    queue_push(&flood->queue, value, cell);
    report(flood, SEARCH_OPEN, cell);
}

int64_t flood_raise(struct flood *flood, int target, int64_t step, int64_t most)
{
    const struct grid *grid = flood->context->grid;
    int old_target = flood->target;
    flood->target = target;
    int64_t expanded =
        raise_all_behind(flood, old_target,
                         flood_value(flood, target) + step - flood_value(flood, old_target), most);

    while (flood->doubtful.count) {
        int cell = flood->doubtful.items[--flood->doubtful.count];
        for (unsigned exits = search_exits(flood->context, cell); exits;) {
            struct grid_step on = grid_take_exit(grid, cell, &exits);
            offer(flood, cell, flood_value(flood, on.cell) + on.length * grid->costs[on.cell]);
        }
    }
    for (int64_t value; (value = queue_lowest(&flood->queue)) != COST_NO_ROUTE;) {
        int cell = queue_pop(&flood->queue);
        if (value != flood_value(flood, cell))
            continue;
        expanded++;
        report(flood, SEARCH_EXPAND, cell);
        for (unsigned exits = search_exits(flood->context, cell); exits;) {
            struct grid_step back = grid_take_exit(grid, cell, &exits);
            offer(flood, back.cell, value + back.length * grid->costs[cell]);
        }
    }
    return expanded;
}
