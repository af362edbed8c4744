/*
 * When the target takes a step, every old route can be extended by that step. Values count from
 * the target's own, so making its new value that much lower raises every distance at once, and only
 * cells with a better way are visited. A new flood starts so much lower that nothing needs
 * clearing.
 */
#include "path/distance_field.h"

/* More than any route costs. */
#define FLOOD_GAP (INT64_C(1) << 50)

/* A mark has a bit for each direction in which a route leads away from the target, and these. */
enum { MARK_WAYS = 0x1ff, MARK_SEEN = 1 << 9, MARK_ROUTED = 1 << 10, MARK_NEXT_SHIFT = 11 };

struct distance_field *distance_field_new(const struct search_context *context)
{
    struct distance_field *field = memory_new(1, sizeof *field);
    flood_init(&field->flood, context);
    return field;
}

void distance_field_free(struct distance_field *field)
{
    if (!field)
        return;
    flood_release(&field->flood);
    memory_free(field->marks);
    memory_free(field->marked.items);
    memory_free(field);
}

size_t distance_field_memory(const struct distance_field *field)
{
    const struct flood *flood = &field->flood;
    size_t listed = field->marked.capacity + flood->busy_tiles.capacity + flood->raised.capacity +
                    flood->doubtful.capacity;
    enum { BLOCKS = 9 }; /* outside its queue, waves and tiles */
    return sizeof *field + BLOCKS * BLOCK_OVERHEAD + listed * sizeof(int) + flood->list_memory +
           queue_memory(&flood->queue) +
           flood->context->grid->cell_count * (sizeof *flood->values + sizeof *field->marks);
}

static inline int neighbour(const struct grid *grid, int cell, int direction)
{
    return direction == DIRECTION_PORTAL ? grid_twin(grid, cell) : cell + grid->offsets[direction];
}

static bool is_routed(const struct distance_field *field, int cell)
{
    return field->marks && field->marks[cell];
}

/* Whether the backward rule has yet to choose among several ways on from a cell. */
static bool is_undecided(const struct distance_field *field, int cell)
{
    if (is_routed(field, cell))
        return false;
    unsigned ways = flood_ways(&field->flood, cell);
    return ways & (ways - 1);
}

static int next_cell(const struct distance_field *field, int cell, bool forward)
{
    if (cell == field->flood.target)
        return GRID_NO_CELL;
    int direction = forward || !is_routed(field, cell)
                        ? __builtin_ctz(flood_ways(&field->flood, cell))
                        : field->marks[cell] >> MARK_NEXT_SHIFT;
    return neighbour(field->flood.context->grid, cell, direction);
}

static void clear_marks(struct distance_field *field)
{
    while (field->marked.count)
        field->marks[field->marked.items[--field->marked.count]] = 0;
}

static void flood_anew(struct distance_field *field, struct plan *plan, struct plan *const *plans,
                       int count)
{
    const struct grid *grid = field->flood.context->grid;
    if (field->lowest < INT64_MIN / 4) {
        memset(field->flood.values, 0, grid->cell_count * sizeof *field->flood.values);
        field->lowest = 0;
    }
    clear_marks(field);
    field->flood.hunter = plan->hunter;
    field->revision = grid->revision;
    field->flood.horizon = field->lowest;
    SEARCH_REPORT(field->flood.context, .kind = SEARCH_BEGIN, .hunter = plan->hunter,
                  .cell = plan->to, .backward = true);
    field->lowest -= FLOOD_GAP;
    field->size = flood_spread(&field->flood, plan->to, field->lowest, plans, count);
    plan->expanded += field->size;
}

void distance_field_build(struct distance_field *field, struct plan *plan)
{
    flood_anew(field, plan, NULL, 0);
}

/* Whether every change since the flood is beyond its horizon. */
static bool is_current(struct distance_field *field)
{
    const struct grid *grid = field->flood.context->grid;
    const struct grid_change *changes;
    size_t change_count;
    if (!field->flood.target || !grid_changes_since(grid, field->revision, &changes, &change_count))
        return false;
    for (size_t i = 0; i < change_count; i++) {
        int around[GRID_MAX_STEPS + 1];
        for (int j = grid_vicinity(grid, 8, changes[i].cell, around); j--;)
            if (flood_value(&field->flood, around[j]) < field->flood.horizon)
                return false;
    }
    field->revision = grid->revision;
    return true;
}

static bool reaches(const struct distance_field *field, struct plan *const *plans, int count)
{
    while (count && flood_value(&field->flood, plans[count - 1]->from) < field->flood.horizon)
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
    struct flood *flood = &field->flood;
    const struct search_context *context = flood->context;
    int target = plans[0]->to;
    int64_t own = flood_value(flood, flood->target), expanded;
    bool raises = field->nearing && flood_value(flood, target) < flood->horizon &&
                  context->settings.moves == 4 && context->grid->cell_count >= PLANNER_LARGE_MAP;
    clear_marks(field);
    SEARCH_REPORT(context, .kind = SEARCH_SHIFT, .hunter = flood->hunter, .cell = target,
                  .g = raises ? own - flood_value(flood, target) : step, .backward = true);
    if (raises) {
        expanded = flood_raise(flood, target, step, field->size / 3);
    } else {
        field->lowest = own - step < field->lowest ? own - step : field->lowest;
        expanded = flood_spread(flood, target, own - step, plans, count);
    }
    field->nearing = 3 * (raises ? field->size - expanded : expanded) > 2 * field->size;
    plans[0]->expanded += expanded;
}

void distance_field_update(struct distance_field *field, struct plan *const *plans, int count)
{
    struct flood *flood = &field->flood;
    const struct search_context *context = flood->context;
    struct plan *plan = plans[0];
    int64_t step =
        plan->to == flood->target
            ? 0
            : grid_step_cost(context->grid, context->settings.moves, flood->target, plan->to);
    /* An observer holds the field as one hunter's search, so for it no other can take that over. */
    bool is_kept = flood->target && (!context->observer || flood->hunter == plan->hunter);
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
    flood->reach = outgrown ? 2 * (flood->horizon - flood_value(flood, flood->target)) : 0;
    flood_anew(field, plan, plans, count);
    flood->reach = 0;
}

static inline int opposite(int direction)
{
    return direction == DIRECTION_PORTAL ? direction : direction ^ 2;
}

/* Marks every move of every cheapest route from undecided hunters, at its end by the target. */
static void mark_ways(struct distance_field *field, struct plan *const *plans, int count)
{
    struct int_list *marked = &field->marked;
    uint16_t *marks = field->marks;
    for (int i = 0; i < count; i++) {
        if (!is_undecided(field, plans[i]->from))
            continue;
        int_list_add(marked, plans[i]->from);
        marks[plans[i]->from] = MARK_SEEN;
    }
    for (size_t i = 0; i < marked->count; i++) {
        int cell = marked->items[i];
        int_list_reserve(marked, GRID_MAX_STEPS);
        for (unsigned ways = flood_ways(&field->flood, cell); ways; ways &= ways - 1) {
            int direction = __builtin_ctz(ways),
                next = neighbour(field->flood.context->grid, cell, direction);
            marked->items[marked->count] = next;
            marked->count += !marks[next];
            marks[next] |= (uint16_t)(1U << opposite(direction));
        }
    }
}

/*
 * One depth-first walk back from the target, along the marked moves in the order of directions,
 * first comes to each hunter by the very route that the rule among equals gives it.
 */
static void pick_routes(struct distance_field *field, struct plan *const *plans, int count)
{
    const struct grid *grid = field->flood.context->grid;
    int decided = 0;
    while (decided < count && !is_undecided(field, plans[decided]->from))
        decided++;
    if (decided == count)
        return;
    if (!field->marks)
        field->marks = memory_new(grid->cell_count, sizeof *field->marks);
    uint16_t *marks = field->marks;
    clear_marks(field);
    mark_ways(field, plans, count);
    for (int cell = field->flood.target; cell != GRID_NO_CELL;) {
        unsigned ways = marks[cell] & MARK_WAYS;
        if (!ways) {
            cell = next_cell(field, cell, false);
            continue;
        }
        int direction = __builtin_ctz(ways), next = neighbour(grid, cell, direction);
        marks[cell] = (uint16_t)((marks[cell] ^ 1U << direction) | MARK_SEEN);
        if (!(marks[next] & MARK_ROUTED)) {
            marks[next] |= (uint16_t)(MARK_ROUTED | opposite(direction) << MARK_NEXT_SHIFT);
            cell = next;
        }
    }
}

void distance_field_answer(struct distance_field *field, struct plan *const *plans, int count,
                           bool forward)
{
    if (!forward)
        pick_routes(field, plans, count);
    for (int i = 0; i < count; i++) {
        struct plan *plan = plans[i];
        plan->cost = flood_value(&field->flood, plan->from) -
                     flood_value(&field->flood, field->flood.target);
        if (plan->cost)
            plan->next = next_cell(field, plan->from, forward);
        if (i) {
            plan->outcome = PLAN_SHARED;
            SEARCH_REPORT(field->flood.context, .kind = SEARCH_SHARE, .hunter = plan->hunter,
                          .cell = field->flood.hunter, .backward = true);
        }
    }
}

void distance_field_route(struct distance_field *field, const struct plan *plan, bool forward,
                          struct int_list *route)
{
    struct plan again = *plan, *plans = &again;
    if (field->flood.target != plan->to || !is_current(field) || !reaches(field, &plans, 1)) {
        distance_field_build(field, &again);
        field->flood.hunter = -1; /* no observer saw that, so it must not be built on */
    }
    for (; again.from != GRID_NO_CELL; again.from = next_cell(field, again.from, forward)) {
        if (!forward)
            pick_routes(field, &plans, 1);
        int_list_add(route, again.from);
    }
}
