/*
 * When the target takes a step, every old route can be extended by that step. Values count from the
 * target's own, so making the new target's that much lower than the old raises every distance at
 * once. Only the cells that have a better way are then visited.
 */
#include "path/distance_field.h"

#include <string.h>

/* Every byte 0x3f, so that memset() can write it. */
#define UNREACHED INT64_C(0x3f3f3f3f3f3f3f3f)

struct distance_field *distance_field_new(const struct search_context *context)
{
    struct distance_field *field = memory_new(1, sizeof *field);
    field->context = context;
    field->values = memory_resize(NULL, context->grid->cell_count, sizeof *field->values);
    return field;
}

void distance_field_free(struct distance_field *field)
{
    if (!field)
        return;
    queue_release(&field->queue);
    free(field->waves[0].items);
    free(field->waves[1].items);
    free(field->values);
    free(field);
}

size_t distance_field_memory(const struct distance_field *field)
{
    return field->context->grid->cell_count * sizeof *field->values + queue_memory(&field->queue);
}

/* The first move, in the order of directions, that starts a cheapest route; none at the target. */
static int next_cell(const struct distance_field *field, int cell)
{
    const struct grid *grid = field->context->grid;
    for (unsigned exits = search_exits(field->context, cell); exits;) {
        struct grid_step step = grid_take_exit(grid, cell, &exits);
        if (field->values[step.cell] + step.length * grid->costs[step.cell] <= field->values[cell])
            return step.cell;
    }
    return GRID_NO_CELL;
}

static inline void report(const struct distance_field *field, enum search_event_kind kind, int cell)
{
    SEARCH_REPORT(field->context, .kind = kind, .hunter = field->hunter, .cell = cell,
                  .parent = next_cell(field, cell),
                  .g = field->values[cell] - field->values[field->target], .backward = true);
}

/* Dijkstra's algorithm, from the cells in the queue. */
static int64_t spread_by_cost(struct distance_field *field)
{
    const struct grid *grid = field->context->grid;
    unsigned mask = grid_move_mask(field->context->settings.moves);
    int64_t *values = field->values, expanded = 0;
    for (int64_t value; (value = queue_lowest(&field->queue)) != COST_NO_ROUTE;) {
        int cell = queue_pop(&field->queue), cost = grid->costs[cell];
        if (value != values[cell])
            continue;
        expanded++;
        report(field, SEARCH_EXPAND, cell);
        for (unsigned exits = grid->exits[cell] & mask; exits;) {
            struct grid_step step = grid_take_exit(grid, cell, &exits);
            int64_t further = value + step.length * cost;
            if (further < values[step.cell]) {
                values[step.cell] = further;
                queue_push(&field->queue, further, step.cell);
                report(field, SEARCH_OPEN, step.cell);
            }
        }
    }
    return expanded;
}

/* Lowers a cell's value and adds it to a wave, if it is open and that is lower. Takes no branch. */
static inline int *lower(int64_t *values, int cell, unsigned open, int64_t value, int *wave_end)
{
    int64_t old = values[cell], lowered = open & (value < old);
    values[cell] = old + ((value - old) & -lowered);
    *wave_end = cell;
    return wave_end + lowered;
}

/* Where every move costs the same, breadth-first search does the same without a queue. */
static int64_t spread_by_waves(struct distance_field *field)
{
    const struct grid *grid = field->context->grid;
    int64_t *values = field->values, expanded = 0;
    int stride = grid->stride;
    struct int_list wave = field->waves[0], next = field->waves[1];
    wave.count = 0;
    int_list_add(&wave, field->target);
    for (int64_t further = values[field->target] + COST_STEP; wave.count; further += COST_STEP) {
        next.count = 0;
        int_list_reserve(&next, 5 * wave.count); /* four sides and a portal */
        int *end = next.items;
        for (size_t i = 0; i < wave.count; i++) {
            int cell = wave.items[i], *start = end;
            unsigned exits = grid->exits[cell];
            end = lower(values, cell - stride, exits >> DIRECTION_UP, further, end);
            end = lower(values, cell + 1, exits >> DIRECTION_RIGHT, further, end);
            end = lower(values, cell + stride, exits >> DIRECTION_DOWN, further, end);
            end = lower(values, cell - 1, exits >> DIRECTION_LEFT, further, end);
            if (exits >> DIRECTION_PORTAL)
                end = lower(values, grid_twin(grid, cell), 1, further, end);
            if (field->context->observer)
                for (report(field, SEARCH_EXPAND, cell); start < end; start++)
                    report(field, SEARCH_OPEN, *start);
        }
        expanded += (int64_t)wave.count;
        next.count = (size_t)(end - next.items);
        struct int_list done = wave;
        wave = next;
        next = done;
    }
    field->waves[0] = wave;
    field->waves[1] = next;
    return expanded;
}

static int64_t spread_from_target(struct distance_field *field, int target, int64_t value)
{
    field->target = target;
    field->values[target] = value;
    report(field, SEARCH_OPEN, target);
    if (field->context->settings.moves == 4 && !field->context->grid->costly_cells)
        return spread_by_waves(field);
    queue_push(&field->queue, value, target);
    return spread_by_cost(field);
}

void distance_field_build(struct distance_field *field, struct plan *plan)
{
    const struct grid *grid = field->context->grid;
    field->hunter = plan->hunter;
    field->revision = grid->revision;
    memset(field->values, 0x3f, grid->cell_count * sizeof *field->values);
    SEARCH_REPORT(field->context, .kind = SEARCH_BEGIN, .hunter = plan->hunter, .cell = plan->to,
                  .backward = true);
    plan->expanded = spread_from_target(field, plan->to, 0);
}

/* Queues the cells around each change. False, with nothing queued, if some cell got dearer. */
static bool queue_changes(struct distance_field *field)
{
    const struct grid *grid = field->context->grid;
    const struct grid_change *changes;
    size_t count;
    if (!grid_changes_since(grid, field->revision, &changes, &count))
        return false;
    for (size_t i = 0; i < count; i++)
        if (!grid_change_is_cheaper(changes[i]) && field->values[changes[i].cell] != UNREACHED)
            return false;
    for (size_t i = 0; i < count; i++) {
        int around[GRID_MAX_STEPS + 1];
        int moves = field->context->settings.moves;
        for (int j = grid_surroundings(grid, moves, changes[i].cell, around); j--;)
            if (field->values[around[j]] != UNREACHED)
                queue_push(&field->queue, field->values[around[j]], around[j]);
    }
    field->revision = grid->revision;
    return true;
}

void distance_field_update(struct distance_field *field, struct plan *plan)
{
    const struct search_context *context = field->context;
    int64_t step =
        plan->to == field->target
            ? 0
            : grid_step_cost(context->grid, context->settings.moves, field->target, plan->to);
    if (step == COST_NO_ROUTE || !queue_changes(field)) {
        plan->outcome = field->target == GRID_NO_CELL ? PLAN_SEARCHED : PLAN_RESTARTED;
        distance_field_build(field, plan);
        return;
    }
    plan->expanded = spread_by_cost(field);
    plan->outcome = plan->expanded ? PLAN_REPAIRED : step ? PLAN_RESUMED : PLAN_UNCHANGED;
    if (step) {
        SEARCH_REPORT(context, .kind = SEARCH_SHIFT, .hunter = field->hunter, .cell = plan->to,
                      .g = step, .backward = true);
        plan->expanded += spread_from_target(field, plan->to, field->values[field->target] - step);
    }
}

void distance_field_answer(const struct distance_field *field, struct plan *const *plans, int count)
{
    for (int i = 0; i < count; i++) {
        struct plan *plan = plans[i];
        plan->cost = field->values[plan->from] - field->values[field->target];
        if (plan->cost)
            plan->next = next_cell(field, plan->from);
        if (i) {
            plan->outcome = PLAN_SHARED;
            SEARCH_REPORT(field->context, .kind = SEARCH_SHARE, .hunter = plan->hunter,
                          .cell = field->hunter, .backward = true);
        }
    }
}

void distance_field_route(struct distance_field *field, const struct plan *plan,
                          struct int_list *route)
{
    if (field->target != plan->to || field->revision != field->context->grid->revision) {
        struct plan again = *plan;
        distance_field_build(field, &again);
    }
    for (int cell = plan->from; cell != GRID_NO_CELL; cell = next_cell(field, cell))
        int_list_add(route, cell);
}
