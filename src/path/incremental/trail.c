#include "path/incremental/trail.h"

#include "path/incremental/line.h"

#include <string.h>

enum { LOOK_AHEAD = 4 };

void trail_walker_forget(struct trail_walker *walker)
{
    cell_map_clear(&walker->dead_ends);
    walker->used_tree = false;
}

void trail_walker_doubt(struct trail_walker *walker, int cell)
{
    if (walker->used_tree || cell_map_get(&walker->dead_ends, cell))
        trail_walker_forget(walker);
}

void trail_begin(struct trail *trail, int cell, int64_t g)
{
    trail->steps = memory_reserve(trail->steps, &trail->capacity, 1, sizeof *trail->steps);
    trail->steps[0] = (struct trail_step){.g = g, .cell = cell};
    trail->first = 0;
    trail->count = 1;
}

/* A line that is longer than one move crosses only floor. */
static struct trail_step step_along_line(const struct search_context *context,
                                         struct trail_step from, struct trail_step to)
{
    const struct grid *grid = context->grid;
    if (grid_twin(grid, from.cell) == to.cell)
        return to;
    struct line line = line_between(context->settings.moves, grid_point(grid, from.cell),
                                    grid_point(grid, to.cell));
    int direction = line.legs[line.legs[1].steps > 0].direction;
    struct trail_step next = {from.g + (direction < DIRECTION_UP_RIGHT ? COST_STEP : COST_DIAGONAL),
                              .cell = from.cell - grid->offsets[direction]};
    return next.cell == to.cell ? to : next;
}

/* One move from a step toward the next. */
static inline struct trail_step step_toward(const struct search_context *context,
                                            struct trail_step from, struct trail_step to)
{
    return to.g - from.g <= COST_DIAGONAL ? to : step_along_line(context, from, to);
}

bool trail_advance(struct trail *trail, const struct search_context *context, int cell)
{
    size_t i = trail->first;
    struct trail_step step = trail->steps[i];
    for (int moves = 1; step.cell != cell; moves++) {
        if (moves == LOOK_AHEAD || i + 1 == trail->count)
            return false;
        step = step_toward(context, step, trail->steps[i + 1]);
        i += step.cell == trail->steps[i + 1].cell;
    }
    trail->first = i;
    trail->steps[i] = step;
    return true;
}

void trail_answer(const struct trail *trail, const struct search_context *context,
                  struct plan *plan)
{
    const struct trail_step *hunter = &trail->steps[trail->first];
    plan->cost = trail->steps[trail->count - 1].g - hunter->g;
    if (plan->cost)
        plan->next = step_toward(context, hunter[0], hunter[1]).cell;
}

void trail_copy(const struct trail *trail, const struct search_context *context,
                struct int_list *route)
{
    struct trail_step step = trail->steps[trail->first];
    int_list_add(route, step.cell);
    for (size_t i = trail->first + 1; i < trail->count; i += step.cell == trail->steps[i].cell) {
        step = step_toward(context, step, trail->steps[i]);
        int_list_add(route, step.cell);
    }
}

void trail_shorten(struct trail *trail, int64_t g)
{
    while (trail->count > trail->first + 1 && trail->steps[trail->count - 1].g > g)
        trail->count--;
}

bool trail_cut(struct trail *trail, const struct search_context *context)
{
    const struct grid *grid = context->grid;
    const struct trail_step *steps = trail->steps;
    for (size_t i = trail->first + 1; i < trail->count; i++) {
        int64_t cost = steps[i].g - steps[i - 1].g;
        /* A straight move depends on nothing but the cell that it enters. */
        if (cost != COST_STEP * grid->costs[steps[i].cell] &&
            cost !=
                grid_step_cost(grid, context->settings.moves, steps[i - 1].cell, steps[i].cell)) {
            trail->count = i;
            return true;
        }
    }
    return false;
}

void trail_splice(struct trail *trail, size_t joint, const struct trail_step *stack, size_t depth)
{
    if (joint + 1 + depth > trail->capacity) {
        joint -= trail->first;
        memmove(trail->steps, trail->steps + trail->first, (joint + 1) * sizeof *stack);
        trail->first = 0;
        trail->steps =
            memory_reserve(trail->steps, &trail->capacity, 2 * (joint + 1 + depth), sizeof *stack);
    }
    trail->count = joint + 1;
    while (depth)
        trail->steps[trail->count++] = stack[--depth];
}

bool trail_mend(struct trail *trail, const struct tree *tree, struct trail_walker *walker)
{
    const struct grid *grid = tree->context->grid;
    unsigned mask = grid_move_mask(tree->context->settings.moves);
    struct trail_step hunter = trail->steps[trail->first];
    struct estimator at_hunter;
    estimator_init(tree->estimator.heuristic, hunter.cell, &at_hunter);

    int cell = tree->estimator.target;
    int64_t total = tree_g(tree, cell), g = total;
    bool by_tree = tree->floor > total; /* otherwise the estimate is exact, and steers the walk */
    size_t depth = 0, joint = trail->count - 1;
    for (;;) {
        if (trail_meets(trail, &joint, cell, g)) {
            trail_splice(trail, joint, walker->stack, depth);
            return true;
        }
        if (depth == walker->capacity)
            walker->stack =
                memory_reserve(walker->stack, &walker->capacity, depth + 1, sizeof *walker->stack);
        walker->stack[depth++] = (struct trail_step){g, cell, grid->exits[cell] & mask};

        for (;;) {
            struct trail_step *top = &walker->stack[depth - 1];
            if (!top->untried) {
                cell_map_set(&walker->dead_ends, top->cell, (uint64_t)top->g + 1);
                walker->used_tree |= by_tree;
                if (!--depth)
                    return false;
                continue;
            }
            struct grid_step back = grid_take_exit(grid, top->cell, &top->untried);
            cell = back.cell;
            g = top->g - back.length * grid->costs[top->cell];
            if (by_tree && g != tree_g(tree, cell))
                continue;
            if (g >= (int64_t)cell_map_get(&walker->dead_ends, cell) &&
                g >= hunter.g + estimator_at(&at_hunter, cell).cost)
                break;
        }
    }
}
