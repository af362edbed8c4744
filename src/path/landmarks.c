/*
 * The distances are those of an easier map, so that they are lower bounds on every map so far: each
 * cell has the lowest cost that it has had, and a step costs by the cheaper of its two ends, which
 * makes it the same both ways.
 */
#include "path/landmarks.h"

#include "base/memory.h"
#include "path/queue.h"

#include <stdlib.h>

/* Lowers one landmark's distances outward from the cells in the queue. */
static void spread(struct landmarks *landmarks, int which, struct queue *queue)
{
    const struct grid *grid = landmarks->easiest;
    for (int64_t distance; (distance = queue_lowest(queue)) != COST_NO_ROUTE;) {
        int cell = queue_pop(queue);
        if (distance != landmarks->distances[cell][which])
            continue;
        for (unsigned exits = grid->exits[cell] & grid_move_mask(landmarks->moves); exits;) {
            struct grid_step step = grid_take_exit(grid, cell, &exits);
            int here = grid->costs[cell], there = grid->costs[step.cell];
            int64_t further =
                distance + step.length / LANDMARK_UNIT * (here < there ? here : there);
            if (further < landmarks->distances[step.cell][which]) {
                landmarks->distances[step.cell][which] = (int32_t)further;
                queue_push(queue, further, step.cell);
            }
        }
    }
}

/* The reachable cell that is farthest from the nearest of the first `count` landmarks. */
static int farthest_cell(const struct landmarks *landmarks, int count, int fallback)
{
    int best = fallback, best_distance = 0;
    for (int cell = 0; cell < landmarks->grid->cell_count; cell++) {
        int32_t nearest = LANDMARK_FAR;
        for (int i = 0; i < count; i++)
            if (landmarks->distances[cell][i] < nearest)
                nearest = landmarks->distances[cell][i];
        if (nearest > best_distance && nearest < LANDMARK_FAR) {
            best = cell;
            best_distance = nearest;
        }
    }
    return best;
}

/* Measures from every landmark. Those not placed yet go as far from the others as they can. */
static void measure(struct landmarks *landmarks, int start)
{
    for (int i = 0; i < landmarks->grid->cell_count; i++)
        for (int which = 0; which < LANDMARK_COUNT; which++)
            landmarks->distances[i][which] = LANDMARK_FAR;
    struct queue queue = {0};
    for (int which = 0; which < LANDMARK_COUNT; which++) {
        int *cell = &landmarks->cells[which];
        if (*cell == GRID_NO_CELL)
            *cell = farthest_cell(landmarks, which, start);
        landmarks->distances[*cell][which] = 0;
        queue_push(&queue, 0, *cell);
        spread(landmarks, which, &queue);
    }
    queue_release(&queue);
}

struct landmarks *landmarks_new(const struct grid *grid, int moves, int cell, bool repeatable)
{
    struct landmarks *landmarks = memory_new(1, sizeof *landmarks);
    *landmarks = (struct landmarks){
        .distances = memory_resize(NULL, grid->cell_count, sizeof *landmarks->distances),
        .easiest = grid_copy(grid),
        .first_costs = repeatable ? memory_copy(grid->costs, grid->cell_count, 1) : NULL,
        .grid = grid,
        .moves = moves,
        .revision = grid->revision,
    };
    measure(landmarks, cell);
    return landmarks;
}

void landmarks_free(struct landmarks *landmarks)
{
    if (!landmarks)
        return;
    grid_free(landmarks->easiest);
    memory_free(landmarks->first_costs);
    memory_free(landmarks->distances);
    memory_free(landmarks);
}

static void ease_cell(struct landmarks *landmarks, int cell)
{
    const uint8_t *base =
        landmarks->first_costs ? landmarks->first_costs : landmarks->easiest->costs;
    struct grid_change change = {cell, base[cell], landmarks->grid->costs[cell]};
    grid_set_cost(landmarks->easiest, cell,
                  grid_change_is_cheaper(change) ? change.after : change.before);
}

bool landmarks_update(struct landmarks *landmarks)
{
    const struct grid *grid = landmarks->grid, *easiest = landmarks->easiest;
    const struct grid_change *changes;
    size_t count;
    uint64_t before = easiest->revision;
    if (!grid_changes_since(grid, landmarks->revision, &changes, &count))
        for (int cell = 0; cell < grid->cell_count; cell++)
            ease_cell(landmarks, cell);
    for (size_t i = 0; i < count; i++)
        ease_cell(landmarks, changes[i].cell);
    landmarks->revision = grid->revision;
    if (easiest->revision == before)
        return false;

    grid_changes_since(easiest, before, &changes, &count);
    for (size_t i = 0; i < count; i++)
        if (!grid_change_is_cheaper(changes[i])) {
            measure(landmarks, GRID_NO_CELL);
            return true;
        }
    struct queue queue = {0};
    for (int which = 0; which < LANDMARK_COUNT; which++) {
        for (size_t i = 0; i < count; i++) {
            int around[GRID_MAX_STEPS + 1];
            for (int j = grid_surroundings(easiest, landmarks->moves, changes[i].cell, around);
                 j--;)
                queue_push(&queue, landmarks->distances[around[j]][which], around[j]);
        }
        spread(landmarks, which, &queue);
    }
    queue_release(&queue);
    return true;
}
