#include "path/incremental/trail.h"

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

bool trail_advance(struct trail *trail, int cell)
{
    for (size_t i = trail->first; i < trail->count && i < trail->first + LOOK_AHEAD; i++)
        if (trail->steps[i].cell == cell) {
            trail->first = i;
            return true;
        }
    return false;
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

/* Replaces what follows step `joint` of the trail with the walk, which is stacked backward. */
static void splice(struct trail *trail, size_t joint, const struct trail_step *stack, size_t depth)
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
    const struct trail_step *steps = trail->steps;
    struct trail_step hunter = steps[trail->first];
    struct estimator at_hunter;
    estimator_init(tree->estimator.heuristic, hunter.cell, &at_hunter);

    int cell = tree->estimator.target;
    int64_t total = tree_g(tree, cell), g = total;
    bool by_tree = tree->floor > total; /* otherwise the estimate is exact, and steers the walk */
    size_t depth = 0, joint = trail->count - 1;
    for (;;) {
        /* Only the step of the old trail that has this g can be this cell. */
        while (joint + 1 < trail->count && steps[joint].g < g)
            joint++;
        while (joint > trail->first && steps[joint].g > g)
            joint--;
        if (steps[joint].cell == cell && steps[joint].g == g) {
            splice(trail, joint, walker->stack, depth);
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
