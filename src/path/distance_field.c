/*
 * A flood is Dijkstra's algorithm outward from the target, over a value for each cell. Values count
 * from the target's own, which is far below 0, so that zeroed memory is unreached; a new flood
 * starts so much lower again that nothing needs clearing.
 *
 * When the target takes a step, every old route can be extended by that step. Making its new value
 * that much lower raises every distance at once, and only cells with a better way are visited.
 *
 * The open list is a ring of waves, each one step wide. No move costs less than a step, so the
 * cells of a wave cannot lower one another, and need no sorting.
 */
#include "path/distance_field.h"

/* More than any route costs. */
#define FLOOD_GAP (INT64_C(1) << 50)

enum {
    WAVES = 512, /* more than the dearest move and a stride together */
    LONG_FRONT = 512,
    STRIDE = 32, /* in waves */
    TILE = 128,
    TILES_ACROSS = GRID_MAX_SIDE / TILE,
    TILES = TILES_ACROSS * TILES_ACROSS,
    MARGIN = 32, /* one part in so many */
    BATCH = 32,
    RARELY_DEAR = 16, /* under one cell in so many, so that a branch on the cost is guessed right */
    CACHED_CELLS = 1 << 16,
    WAITING = 1,
};

/* How far one flood has come. */
struct front {
    int64_t origin; /* the target's value, as it is held */
    int64_t last;   /* no later wave has any cells */
    int64_t expanded;
};

struct distance_field *distance_field_new(const struct search_context *context)
{
    struct distance_field *field = memory_new(1, sizeof *field);
    field->context = context;
    field->values = memory_new(context->grid->cell_count, sizeof *field->values);
    field->waves = memory_new(WAVES, sizeof *field->waves);
    field->list_memory = WAVES * sizeof *field->waves;
    return field;
}

void distance_field_free(struct distance_field *field)
{
    if (!field)
        return;
    for (int i = 0; i < WAVES; i++)
        memory_free(field->waves[i].items);
    for (int i = 0; field->tiles && i < TILES; i++)
        memory_free(field->tiles[i].items);
    memory_free(field->waves);
    memory_free(field->tiles);
    memory_free(field->busy_tiles.items);
    memory_free(field->raised.items);
    memory_free(field->doubtful.items);
    queue_release(&field->queue);
    memory_free(field->values);
    memory_free(field->choices);
    memory_free(field->choosing.items);
    memory_free(field->walk.items);
    memory_free(field);
}

size_t distance_field_memory(const struct distance_field *field)
{
    enum { BLOCKS = 10 }; /* outside its queue, waves and tiles */
    size_t listed = field->choosing.capacity + field->walk.capacity + field->busy_tiles.capacity +
                    field->raised.capacity + field->doubtful.capacity;
    return sizeof *field + BLOCKS * BLOCK_OVERHEAD + listed * sizeof(int) + field->list_memory +
           queue_memory(&field->queue) +
           field->context->grid->cell_count * (sizeof *field->values + sizeof *field->choices);
}

static void report_value(const struct distance_field *field, enum search_event_kind kind, int cell)
{
    unsigned ways = field->context->observer ? field_ways(field, cell) : 0;
    SEARCH_REPORT(
        field->context, .kind = kind, .hunter = field->hunter, .cell = cell,
        .parent = ways ? grid_take_exit(field->context->grid, cell, &ways).cell : GRID_NO_CELL,
        .g = field_value(field, cell) - field_value(field, field->target), .backward = true);
}

static inline struct int_list *wave_at(const struct distance_field *field, int64_t number)
{
    return &field->waves[(uint64_t)number % WAVES];
}

/* Makes room in a wave or a tile, and counts it. */
static inline void widen_list(struct distance_field *field, struct int_list *list, size_t more)
{
    size_t capacity = list->capacity;
    if (list->count + more <= capacity)
        return;
    int_list_reserve(list, more);
    field->list_memory +=
        (list->capacity - capacity) * sizeof(int) + (capacity ? 0 : BLOCK_OVERHEAD);
}

static inline void add_cell(struct distance_field *field, struct int_list *list, int cell)
{
    widen_list(field, list, 1);
    list->items[list->count++] = cell;
}

/* Offers a value to four cells, and lists those that it lowers. Takes no branch. Returns how many.
 */
HOT size_t lower_four(int64_t *values, int cell, const ptrdiff_t offsets[4], unsigned exits,
                      int64_t value, int *list)
{
    size_t count = 0;
    UNROLLED
    for (int i = 0; i < 4; i++) {
        int64_t old = values[cell + offsets[i]], lowered = exits >> i & (value < old);
        values[cell + offsets[i]] = old + ((value - old) & -lowered);
        list[count] = cell + (int)offsets[i];
        count += (size_t)lowered;
    }
    return count;
}

HOT void lower(struct distance_field *field, int cell, const ptrdiff_t offsets[4], unsigned exits,
               int64_t value, struct int_list *wave, bool observed)
{
    widen_list(field, wave, 4);
    size_t first = wave->count;
    wave->count += lower_four(field->values, cell, offsets, exits, value, wave->items + first);
    for (; observed && first < wave->count; first++)
        report_value(field, SEARCH_OPEN, wave->items[first]);
}

/* A cell that was lowered twice stands twice, and only its first turn counts. */
HOT void close_wave(struct distance_field *field, struct int_list *wave)
{
    const struct grid *grid = field->context->grid;
    int64_t *values = field->values;
    int *cells = wave->items;
    ptrdiff_t stride = grid->stride;
    bool is_cached = grid->cell_count < CACHED_CELLS;
    size_t count = 0;
    for (size_t i = 0, all = wave->count; i < all; i++) {
        int cell = cells[count] = cells[i];
        count += values[cell] & WAITING;
        values[cell] &= ~(int64_t)WAITING;
        if (is_cached)
            continue;
        PREFETCH(values + cell - stride);
        PREFETCH(values + cell + stride);
        PREFETCH(grid->exits + cell);
        PREFETCH(grid->costs + cell);
    }
    wave->count = count;
}

/*
 * Expands a wave's cells of plain floor, and leaves it the others. They lead only to the next two
 * waves, whose ends can therefore stay in registers.
 */
HOT void expand_floor(struct distance_field *field, int64_t start, int64_t number,
                      const ptrdiff_t offsets[8], int moves)
{
    const uint16_t *exits = field->context->grid->exits;
    const uint8_t *costs = field->context->grid->costs;
    int64_t *values = field->values, diagonal = 2 * field->context->grid->diagonal.length;
    struct int_list *wave = wave_at(field, number), *next = wave_at(field, number + 1),
                    *later = wave_at(field, number + 2);
    int *cells = wave->items, *others = cells, *end = cells + wave->count;
    while (cells < end) {
        size_t batch = end - cells < BATCH ? (size_t)(end - cells) : BATCH;
        widen_list(field, next, (size_t)moves * batch);
        widen_list(field, later, 4 * batch);
        int *next_end = next->items + next->count, *later_end = later->items + later->count;
        for (const int *stop = cells + batch; cells < stop; cells++) {
            int cell = *cells;
            unsigned ways = exits[cell];
            if (costs[cell] != 1 || ways >> DIRECTION_PORTAL) {
                *others++ = cell;
                continue;
            }
            int64_t value = values[cell] + WAITING;
            next_end += lower_four(values, cell, offsets, ways, value + HELD_STEP, next_end);
            if (moves == 4)
                continue;
            size_t is_later = -(size_t)(value + diagonal - start >= 2 * HELD_STEP);
            size_t lowered = lower_four(values, cell, offsets + 4, ways >> 4, value + diagonal,
                                        is_later ? later_end : next_end);
            later_end += lowered & is_later;
            next_end += lowered & ~is_later;
        }
        next->count = (size_t)(next_end - next->items);
        later->count = (size_t)(later_end - later->items);
    }
    wave->count = (size_t)(others - wave->items);
}

HOT void expand_wave_as(struct distance_field *field, struct front *front, int64_t number,
                        int moves, bool observed)
{
    const struct grid *grid = field->context->grid;
    ptrdiff_t stride = grid->stride;
    const ptrdiff_t offsets[8] = {-stride,    1,          stride,     -1,
                                  1 - stride, 1 + stride, stride - 1, -stride - 1};
    int64_t start = front->origin + number * HELD_STEP, diagonal = 2 * grid->diagonal.length;
    struct int_list *wave = wave_at(field, number);
    if (!wave->count)
        return;
    close_wave(field, wave);
    front->expanded += (int64_t)wave->count;
    int64_t farthest = wave->count ? moves / 4 : 0;
    if (!observed && grid->costly_cells < grid->open_cells / RARELY_DEAR)
        expand_floor(field, start, number, offsets, moves);

    const int *cells = wave->items;
    for (size_t i = 0, count = wave->count; i < count; i++) {
        int cell = cells[i];
        int64_t value = field->values[cell] + WAITING, cost = grid->costs[cell], ahead = cost;
        unsigned exits = grid->exits[cell];
        if (observed)
            report_value(field, SEARCH_EXPAND, cell);
        lower(field, cell, offsets, exits, value + cost * HELD_STEP, wave_at(field, number + cost),
              observed);
        if (moves == 8 && exits >> DIRECTION_UP_RIGHT) {
            ahead = (uint32_t)(value + cost * diagonal - start) / (uint32_t)HELD_STEP;
            lower(field, cell, offsets + 4, exits >> DIRECTION_UP_RIGHT, value + cost * diagonal,
                  wave_at(field, number + ahead), observed);
        }
        if (exits >> DIRECTION_PORTAL)
            lower(field, grid_twin(grid, cell), (ptrdiff_t[4]){0}, 1, value + cost * HELD_STEP,
                  wave_at(field, number + cost), observed);
        farthest = ahead > farthest ? ahead : farthest;
    }
    wave->count = 0;
    front->last = number + farthest > front->last ? number + farthest : front->last;
}

static void expand_wave(struct distance_field *field, struct front *front, int64_t number)
{
    int moves = field->context->settings.moves;
    if (field->context->observer)
        expand_wave_as(field, front, number, moves, true);
    else if (moves == 4)
        expand_wave_as(field, front, number, 4, false);
    else
        expand_wave_as(field, front, number, 8, false);
}

/* Moves the cells that are waiting in a stride of waves to their tiles. */
static void sort_into_tiles(struct distance_field *field, int64_t first)
{
    if (!field->tiles) {
        field->tiles = memory_new(TILES, sizeof *field->tiles);
        field->list_memory += TILES * sizeof *field->tiles;
    }
    for (int64_t number = first; number < first + STRIDE; number++) {
        struct int_list *wave = wave_at(field, number);
        for (size_t i = 0; i < wave->count; i++) {
            struct point point = grid_point(field->context->grid, wave->items[i]);
            int tile = point.y / TILE * TILES_ACROSS + point.x / TILE;
            if (!field->tiles[tile].count)
                int_list_add(&field->busy_tiles, tile);
            add_cell(field, &field->tiles[tile], wave->items[i]);
        }
        wave->count = 0;
    }
}

/*
 * A long front does not fit in the processor's cache. So each tile's part of it is taken several
 * waves on by itself. A cell that one part reaches too dearly is lowered again by the next.
 */
static void expand_by_tiles(struct distance_field *field, struct front *front, int64_t first)
{
    sort_into_tiles(field, first);
    while (field->busy_tiles.count) {
        struct int_list *tile = &field->tiles[field->busy_tiles.items[--field->busy_tiles.count]];
        for (size_t i = 0; i < tile->count; i++) {
            int64_t value = field->values[tile->items[i]];
            if (value & WAITING)
                add_cell(field, wave_at(field, (value - front->origin) / HELD_STEP),
                         tile->items[i]);
        }
        tile->count = 0;
        for (int64_t number = first; number < first + STRIDE; number++)
            expand_wave(field, front, number);
    }
}

static void open_target(struct distance_field *field, int target, int64_t value)
{
    field->target = target;
    field->values[target] = 2 * value + WAITING;
    report_value(field, SEARCH_OPEN, target);
    add_cell(field, wave_at(field, 0), target);
}

/*
 * Lowers values outward from the open targets, which have this one, until it has passed the start
 * of each of these plans and come as far as its reach; with neither, to the end. Returns how many
 * cells it expanded.
 */
static int64_t flood_spread(struct distance_field *field, int64_t value, struct plan *const *plans,
                            int count)
{
    struct front front = {.origin = 2 * value};
    /* It goes a little past the hunters, whose values can rise as the target moves. */
    for (int64_t number = 0, passed = 0; number <= front.last;) {
        int64_t reached = value + number * COST_STEP;
        while (passed < count &&
               field_value(field, plans[passed]->from) < reached - number / MARGIN * COST_STEP)
            passed++;
        if ((count || field->reach) && passed == count && reached - value >= field->reach) {
            field->horizon = reached < field->horizon ? reached : field->horizon;
            while (number <= front.last)
                wave_at(field, number++)->count = 0;
        } else if (wave_at(field, number)->count < LONG_FRONT) {
            expand_wave(field, &front, number++);
        } else {
            expand_by_tiles(field, &front, number);
            number += STRIDE;
        }
    }
    return front.expanded;
}

static inline void raise_cell(struct distance_field *field, int cell, int64_t rise)
{
    field->values[cell] += 2 * rise;
    int_list_add(&field->raised, cell);
}

/*
 * Raises the old target, and then each cell that is left with no way on. Lists the raised cells
 * that a neighbour may do better for.
 */
static int64_t raise_all_behind(struct distance_field *field, int old_target, int64_t rise,
                                int64_t most)
{
    const struct grid *grid = field->context->grid;
    int64_t expanded = 0;
    for (raise_cell(field, old_target, rise); field->raised.count; expanded++) {
        if (expanded > most) {
            field->raised.count = field->doubtful.count = 0;
            field->horizon = INT64_MIN;
            break;
        }
        int cell = field->raised.items[--field->raised.count];
        int64_t value = field_value(field, cell);
        bool doubtful = false;
        if (field->context->observer)
            report_value(field, SEARCH_EXPAND, cell);
        for (unsigned exits = search_exits(field->context, cell); exits;) {
            struct grid_step step = grid_take_exit(grid, cell, &exits);
            int64_t other = field_value(field, step.cell);
            if (other == value - rise + step.length * grid->costs[cell] && other < field->horizon &&
                step.cell != field->target && !field_ways(field, step.cell))
                raise_cell(field, step.cell, rise);
            else
                doubtful |= other + step.length * grid->costs[step.cell] < value;
        }
        if (doubtful)
            int_list_add(&field->doubtful, cell);
    }
    return expanded;
}

static void offer_value(struct distance_field *field, int cell, int64_t value)
{
    if (value >= field_value(field, cell) || value >= field->horizon)
        return;
    field->values[cell] = 2 * value;
    queue_push(&field->queue, value, cell);
    report_value(field, SEARCH_OPEN, cell);
}

/*
 * Moves the target to a neighbour that is within the horizon, at a cost of `step`. The values of
 * cells with a cheapest route through that neighbour stay; the others are raised. Returns how many
 * cells it expanded. If more than `most` need raising, it gives up, and leaves no value exact.
 */
static int64_t flood_raise(struct distance_field *field, int target, int64_t step, int64_t most)
{
    const struct grid *grid = field->context->grid;
    int old_target = field->target;
    field->target = target;
    int64_t expanded =
        raise_all_behind(field, old_target,
                         field_value(field, target) + step - field_value(field, old_target), most);

    while (field->doubtful.count) {
        int cell = field->doubtful.items[--field->doubtful.count];
        for (unsigned exits = search_exits(field->context, cell); exits;) {
            struct grid_step on = grid_take_exit(grid, cell, &exits);
            offer_value(field, cell,
                        field_value(field, on.cell) + on.length * grid->costs[on.cell]);
        }
    }
    for (int64_t value; (value = queue_lowest(&field->queue)) != COST_NO_ROUTE;) {
        int cell = queue_pop(&field->queue);
        if (value != field_value(field, cell))
            continue;
        expanded++;
        report_value(field, SEARCH_EXPAND, cell);
        for (unsigned exits = search_exits(field->context, cell); exits;) {
            struct grid_step back = grid_take_exit(grid, cell, &exits);
            offer_value(field, back.cell, value + back.length * grid->costs[cell]);
        }
    }
    return expanded;
}

/* Makes every cell unreached. The targets of the next flood take the value `lowest`. */
static void clear_field(struct distance_field *field)
{
    const struct grid *grid = field->context->grid;
    if (field->lowest < INT64_MIN / 4) {
        memset(field->values, 0, grid->cell_count * sizeof *field->values);
        field->lowest = 0;
    }
    field_clear_choices(field);
    field->revision = grid->revision;
    field->horizon = field->lowest;
    field->lowest -= FLOOD_GAP;
}

static void flood_anew(struct distance_field *field, struct plan *plan, struct plan *const *plans,
                       int count)
{
    clear_field(field);
    field->hunter = plan->hunter;
    SEARCH_REPORT(field->context, .kind = SEARCH_BEGIN, .hunter = plan->hunter, .cell = plan->to,
                  .backward = true);
    open_target(field, plan->to, field->lowest);
    field->size = flood_spread(field, field->lowest, plans, count);
    plan->expanded += field->size;
}

/* Whether a row may have a cell within `limit` of a goal: few do, for a unit's range on a large
 * map. */
static bool may_reach_row(const struct grid *grid, int y, int first_goal, int last_goal,
                          int64_t limit)
{
    return grid->portal_count || (COST_STEP * (grid_point(grid, first_goal).y - y) <= limit &&
                                  COST_STEP * (y - grid_point(grid, last_goal).y) <= limit);
}

void distance_field_measure(struct distance_field *field, const struct int_list *goals,
                            int64_t limit, double *costs)
{
    const struct grid *grid = field->context->grid;
    clear_field(field);
    int first_goal = grid->cell_count, last_goal = 0;
    for (size_t i = 0; i < goals->count; i++) {
        int goal = goals->items[i];
        if (grid->costs[goal])
            open_target(field, goal, field->lowest);
        first_goal = goal < first_goal ? goal : first_goal;
        last_goal = goal > last_goal ? goal : last_goal;
    }
    limit = limit < FLOOD_GAP / 2 ? limit : FLOOD_GAP / 2;
    field->reach = limit + 1;
    flood_spread(field, field->lowest, NULL, 0);
    for (int y = 0; y < grid->height; y++) {
        bool is_reached = may_reach_row(grid, y, first_goal, last_goal, limit);
        for (int cell = grid_cell(grid, 0, y), end = cell + grid->width; cell < end; cell++) {
            int64_t cost = is_reached ? field_value(field, cell) - field->lowest : FLOOD_GAP;
            *costs++ = cost <= limit ? cost_in_steps(cost) : -1;
        }
    }
}

void distance_field_build(struct distance_field *field, struct plan *plan)
{
    flood_anew(field, plan, NULL, 0);
}

/* Whether every change since the flood is beyond its horizon. */
static bool is_current(struct distance_field *field)
{
    const struct grid *grid = field->context->grid;
    const struct grid_change *changes;
    size_t change_count;
    if (!field->target || !grid_changes_since(grid, field->revision, &changes, &change_count))
        return false;
    for (size_t i = 0; i < change_count; i++) {
        int around[GRID_MAX_STEPS + 1];
        for (int j = grid_vicinity(grid, 8, changes[i].cell, around); j--;)
            if (field_value(field, around[j]) < field->horizon)
                return false;
    }
    field->revision = grid->revision;
    return true;
}

static bool reaches(const struct distance_field *field, struct plan *const *plans, int count)
{
    while (count && field_value(field, plans[count - 1]->from) < field->horizon)
        count--;
    return !count;
}

/*
 * Either the cells that the target has come nearer to are lowered, or the others are raised, which
 * costs about twice as much a cell. A target mostly keeps its course, so its last step tells which
 * will be less work. With diagonals too few cells come nearer by a whole step for raising to pay.
 */
static void follow_step(struct distance_field *field, int64_t step, struct plan *const *plans,
                        int count)
{
    const struct search_context *context = field->context;
    int target = plans[0]->to;
    int64_t own = field_value(field, field->target), expanded;
    bool raises = field->nearing && field_value(field, target) < field->horizon &&
                  context->settings.moves == 4 && context->grid->cell_count >= PLANNER_LARGE_MAP;
    field_clear_choices(field);
    SEARCH_REPORT(context, .kind = SEARCH_SHIFT, .hunter = field->hunter, .cell = target,
                  .g = raises ? own - field_value(field, target) : step, .backward = true);
    if (raises) {
        expanded = flood_raise(field, target, step, field->size / 3);
    } else {
        field->lowest = own - step < field->lowest ? own - step : field->lowest;
        open_target(field, target, own - step);
        expanded = flood_spread(field, own - step, plans, count);
    }
    field->nearing = 3 * (raises ? field->size - expanded : expanded) > 2 * field->size;
    plans[0]->expanded += expanded;
}

void distance_field_update(struct distance_field *field, struct plan *const *plans, int count)
{
    const struct search_context *context = field->context;
    struct plan *plan = plans[0];
    int64_t step =
        plan->to == field->target
            ? 0
            : grid_step_cost(context->grid, context->settings.moves, field->target, plan->to);
    /* An observer holds the field as one hunter's search, so for it no other can take that over. */
    bool is_kept = field->target && (!context->observer || field->hunter == plan->hunter);
    bool follows = is_kept && step != COST_NO_ROUTE && is_current(field);
    bool outgrown = follows && !reaches(field, plans, count);
    if (follows && !outgrown) {
        plan->outcome = step ? PLAN_RESUMED : PLAN_UNCHANGED;
        if (step)
            follow_step(field, step, plans, count);
        if (reaches(field, plans, count))
            return;
    }
    plan->outcome = is_kept ? PLAN_RESTARTED : PLAN_SEARCHED;
    /* Hunters that keep joining from farther off would otherwise each cost a flood. */
    int64_t reach = field->reach;
    if (outgrown)
        field->reach = 2 * (field->horizon - field_value(field, field->target));
    flood_anew(field, plan, plans, count);
    field->reach = reach;
}

bool distance_field_serves(struct distance_field *field, struct plan *plan)
{
    return field->target == plan->to && is_current(field) && reaches(field, &plan, 1);
}
