/* Places the landmarks, and lowers their distances. */
#include "path/landmarks.h"

enum { LOOKS_PER_EXPANSION = 8 };

struct landmarks *landmarks_new(const struct grid *grid, int moves, int cell, bool repeatable)
{
    struct landmarks *landmarks = memory_new(1, sizeof *landmarks);
    landmarks->nearness = memory_new(grid->cell_count, sizeof *landmarks->nearness);
    landmarks->easiest = grid_copy(grid);
    landmarks->first_costs = repeatable ? memory_copy(grid->costs, grid->cell_count, 1) : NULL;
    landmarks->grid = grid;
    landmarks->moves = moves;
    landmarks->revision = grid->revision;
    landmarks->best_cell = cell;
    landmarks->looked_at = grid->cell_count;
    return landmarks;
}

void landmarks_free(struct landmarks *landmarks)
{
    if (!landmarks)
        return;
    for (int which = 0; which < LANDMARK_COUNT; which++)
        queue_release(&landmarks->queues[which]);
    grid_free(landmarks->easiest);
    memory_free(landmarks->first_costs);
    memory_free(landmarks->nearness);
    memory_free(landmarks);
}

/* Cells less than a step apart cannot lower one another, so they share a key and need no sorting.
 */
static inline int64_t key_of(int32_t nearness)
{
    return (uint32_t)(LANDMARK_FAR - nearness) / (uint32_t)(COST_STEP / LANDMARK_UNIT);
}

static inline void spread_from(struct landmarks *landmarks, int which, int cell)
{
    queue_push(&landmarks->queues[which], key_of(landmarks->nearness[cell][which]), cell);
}

/* Lowers one landmark's distances outward from the cells in its queue. False if `work` runs out. */
static bool spread(struct landmarks *landmarks, int which, int64_t *work)
{
    const struct grid *grid = landmarks->easiest;
    struct queue *queue = &landmarks->queues[which];
    unsigned mask = grid_move_mask(landmarks->moves);
    for (int64_t key; *work > 0 && (key = queue_lowest(queue)) != COST_NO_ROUTE;) {
        int cell = queue_pop(queue);
        int32_t nearness = landmarks->nearness[cell][which];
        if (key != key_of(nearness))
            continue;
        --*work;
        for (unsigned exits = grid->exits[cell] & mask; exits;) {
            struct grid_step step = grid_take_exit(grid, cell, &exits);
            int here = grid->costs[cell], there = grid->costs[step.cell];
            int32_t further =
                nearness - step.length / LANDMARK_UNIT * (here < there ? here : there);
            if (further > landmarks->nearness[step.cell][which]) {
                landmarks->nearness[step.cell][which] = further;
                spread_from(landmarks, which, step.cell);
            }
        }
    }
    return !queue->level_count;
}

static void start_flood(struct landmarks *landmarks, int which)
{
    landmarks->nearness[landmarks->cells[which]][which] = LANDMARK_FAR;
    spread_from(landmarks, which, landmarks->cells[which]);
}

/* Puts the next landmark on the reachable cell farthest from the others. False if `work` runs out.
 */
static bool place_next(struct landmarks *landmarks, int64_t *work)
{
    int cell = landmarks->looked_at;
    for (; *work > 0 && cell < landmarks->grid->cell_count; cell++) {
        *work -= cell % LOOKS_PER_EXPANSION == 0;
        if (!landmarks->easiest->costs[cell])
            continue;
        int32_t nearest = 0;
        for (int i = 0; i < LANDMARK_COUNT; i++)
            nearest =
                landmarks->nearness[cell][i] > nearest ? landmarks->nearness[cell][i] : nearest;
        if (nearest && nearest < landmarks->best_nearness) {
            landmarks->best_cell = cell;
            landmarks->best_nearness = nearest;
        }
    }
    landmarks->looked_at = cell;
    if (cell < landmarks->grid->cell_count)
        return false;
    landmarks->cells[landmarks->placed] = landmarks->best_cell;
    start_flood(landmarks, landmarks->placed++);
    landmarks->looked_at = 0;
    landmarks->best_cell = landmarks->cells[0];
    landmarks->best_nearness = LANDMARK_FAR;
    return true;
}

bool landmarks_measure(struct landmarks *landmarks, int64_t *work)
{
    for (int which = 0; which < LANDMARK_COUNT; which++)
        if ((which == landmarks->placed && !place_next(landmarks, work)) ||
            !spread(landmarks, which, work))
            return false;
    return true;
}

static void ease_cell(struct landmarks *landmarks, int cell)
{
    const uint8_t *base =
        landmarks->first_costs ? landmarks->first_costs : landmarks->easiest->costs;
    struct grid_change change = {cell, base[cell], landmarks->grid->costs[cell]};
    grid_set_cost(landmarks->easiest, cell,
                  grid_change_is_cheaper(change) ? change.after : change.before);
}

static void start_again(struct landmarks *landmarks)
{
    memset(landmarks->nearness, 0, landmarks->grid->cell_count * sizeof *landmarks->nearness);
    for (int which = 0; which < landmarks->placed; which++) {
        queue_clear(&landmarks->queues[which]);
        start_flood(landmarks, which);
    }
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

    grid_changes_since(easiest, before, &changes, &count);
    for (size_t i = 0; i < count; i++) {
        if (!grid_change_is_cheaper(changes[i])) {
            start_again(landmarks);
            break;
        }
        int around[GRID_MAX_STEPS + 1];
        for (int j = grid_surroundings(easiest, landmarks->moves, changes[i].cell, around); j--;)
            for (int which = 0; which < landmarks->placed; which++)
                if (landmarks->nearness[around[j]][which])
                    spread_from(landmarks, which, around[j]);
    }
    return count > 0;
}
