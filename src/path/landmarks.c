/* Places the landmarks, and lowers their distances. */
#include "path/landmarks.h"

#include "path/algorithm.h"

enum { COPIES_PER_EXPANSION = 2 };

/* One landmark's nearness to each cell, `stride` apart. */
struct column {
    int32_t *nearness;
    ptrdiff_t stride;
    struct queue *queue;
};

static struct column column_of(struct landmarks *landmarks, int which)
{
    return which == landmarks->placed
               ? (struct column){landmarks->newest, 1, &landmarks->queues[which]}
               : (struct column){&landmarks->nearness[0][which], LANDMARK_COUNT,
                                 &landmarks->queues[which]};
}

/* Cells less than a step apart cannot lower one another, so they share a key and need no sorting.
 */
static inline int64_t wave_of(int32_t nearness)
{
    return (uint32_t)(LANDMARK_FAR - nearness) / (uint32_t)(COST_STEP / LANDMARK_UNIT);
}

static inline void spread_from(struct column column, int cell)
{
    queue_push(column.queue, wave_of(column.nearness[cell * column.stride]), cell);
}

static void start_flood(struct landmarks *landmarks, int which)
{
    struct column column = column_of(landmarks, which);
    column.nearness[landmarks->cells[which] * column.stride] = LANDMARK_FAR;
    spread_from(column, landmarks->cells[which]);
}

static void place(struct landmarks *landmarks, int cell)
{
    landmarks->cells[landmarks->placed] = cell;
    start_flood(landmarks, landmarks->placed);
    landmarks->copied = 0;
    landmarks->best_cell = landmarks->cells[0];
    landmarks->best_nearness = LANDMARK_FAR;
}

struct landmarks *landmarks_new(const struct grid *grid, int moves, int cell, bool repeatable)
{
    struct landmarks *landmarks = memory_new(1, sizeof *landmarks);
    landmarks->nearness = memory_new(grid->cell_count, sizeof *landmarks->nearness);
    landmarks->easiest = grid_copy(grid);
    landmarks->first_costs = repeatable ? memory_copy(grid->costs, grid->cell_count, 1) : NULL;
    landmarks->grid = grid;
    landmarks->moves = moves;
    landmarks->revision = grid->revision;
    landmarks->newest = memory_new(grid->cell_count, sizeof *landmarks->newest);
    place(landmarks, cell);
    return landmarks;
}

void landmarks_free(struct landmarks *landmarks)
{
    if (!landmarks)
        return;
    for (int which = 0; which < LANDMARK_COUNT; which++)
        queue_release(&landmarks->queues[which]);
    for (size_t i = 0; i < COUNT_OF(landmarks->waves); i++)
        memory_free(landmarks->waves[i].items);
    grid_free(landmarks->easiest);
    memory_free(landmarks->first_costs);
    memory_free(landmarks->nearness);
    memory_free(landmarks->newest);
    memory_free(landmarks);
}

/* Lowers the cells at the end of these exits, at any cost. */
static void spread_by_queue(const struct grid *grid, struct column column, int cell, unsigned exits)
{
    int32_t nearness = column.nearness[cell * column.stride];
    while (exits) {
        struct grid_step step = grid_take_exit(grid, cell, &exits);
        int here = grid->costs[cell], there = grid->costs[step.cell];
        int32_t further = nearness - step.length / LANDMARK_UNIT * (here < there ? here : there);
        if (further > column.nearness[step.cell * column.stride]) {
            column.nearness[step.cell * column.stride] = further;
            spread_from(column, step.cell);
        }
    }
}

/* Lowers the cells at four offsets, with no branch. Returns the wave's new end. */
HOT int *spread_four(struct column column, const int *offsets, int cell, unsigned exits,
                     int32_t further, int *wave)
{
    UNROLLED
    for (int i = 0; i < 4; i++) {
        int next = cell + offsets[i];
        int32_t *own = column.nearness + next * column.stride;
        int32_t old = *own, offered = further & -(int32_t)(exits >> i & 1);
        *own = offered > old ? offered : old;
        *wave = next;
        wave += offered > old;
    }
    return wave;
}

/* Spreads from the first wave's cells, which have this key. From plain floor, that fills the
 * others. */
HOT void spread_wave(struct landmarks *landmarks, struct column column, int64_t key)
{
    const struct grid *grid = landmarks->easiest;
    struct int_list *waves = landmarks->waves;
    int_list_reserve(&waves[1], 8 * waves[0].count + 1);
    int_list_reserve(&waves[2], 4 * waves[0].count + 1);
    int *next = waves[1].items + waves[1].count, *later = waves[2].items + waves[2].count;
    int offsets[8];
    memcpy(offsets, grid->offsets, sizeof offsets);
    int32_t diagonal = grid->diagonal.length / LANDMARK_UNIT;
    unsigned mask = grid_move_mask(landmarks->moves);
    for (const int *cell = waves[0].items, *end = cell + waves[0].count; cell < end; cell++) {
        int32_t own = column.nearness[*cell * column.stride], slanted = own - diagonal;
        unsigned exits = grid->exits[*cell] & mask;
        /* On a map with no open cell, a landmark lies on the border, which has no neighbours. */
        if (wave_of(own) != key || !exits)
            continue;
        if (grid->costs[*cell] > 1 || exits >> DIRECTION_PORTAL) {
            spread_by_queue(grid, column, *cell, exits);
            continue;
        }
        next = spread_four(column, offsets, *cell, exits, own - (int)(COST_STEP / LANDMARK_UNIT),
                           next);
        if (exits < 1 << DIRECTION_UP_RIGHT)
            continue;
        bool is_next = wave_of(slanted) == key + 1;
        int *filled =
            spread_four(column, offsets + 4, *cell, exits >> 4, slanted, is_next ? next : later);
        next = is_next ? filled : next;
        later = is_next ? later : filled;
    }
    waves[1].count = (size_t)(next - waves[1].items);
    waves[2].count = (size_t)(later - waves[2].items);
}

/* Lowers one landmark's distances outward from the cells in its queue. False if `work` runs out. */
static bool spread(struct landmarks *landmarks, int which, int64_t *work)
{
    struct column column = column_of(landmarks, which);
    struct queue *queue = column.queue;
    struct int_list *waves = landmarks->waves;
    for (int64_t key = 0; *work > 0; key++) {
        if (!waves[0].count && !waves[1].count && (key = queue_lowest(queue)) == COST_NO_ROUTE)
            break;
        while (queue_lowest(queue) == key)
            int_list_add(&waves[0], queue_pop(queue));
        int_list_reserve(&waves[0], 1);
        if (column.stride == 1) /* a copy is compiled for that */
            spread_wave(landmarks, (struct column){column.nearness, 1, queue}, key);
        else
            spread_wave(landmarks, column, key);
        *work -= (int64_t)waves[0].count;
        struct int_list spent = {waves[0].items, 0, waves[0].capacity};
        waves[0] = waves[1];
        waves[1] = waves[2];
        waves[2] = spent;
    }
    for (int i = 0; i < 2; i++)
        while (waves[i].count)
            spread_from(column, waves[i].items[--waves[i].count]);
    return !queue->level_count;
}

/* Copies the newest landmark in, and places any next. False if `work` runs out. */
static bool copy_newest(struct landmarks *landmarks, int64_t *work)
{
    int cell = landmarks->copied, count = landmarks->grid->cell_count;
    int end = *work < count && *work * COPIES_PER_EXPANSION < count - cell
                  ? cell + (int)*work * COPIES_PER_EXPANSION
                  : count;
    for (int32_t *newest = landmarks->newest; cell < end; newest[cell++] = 0) {
        if (!newest[cell])
            continue;
        int32_t nearest = 0;
        for (int i = 0; i < LANDMARK_COUNT; i++)
            nearest =
                landmarks->nearness[cell][i] > nearest ? landmarks->nearness[cell][i] : nearest;
        landmarks->nearness[cell][landmarks->placed] = newest[cell];
        if (nearest < landmarks->best_nearness && newest[cell] < landmarks->best_nearness) {
            landmarks->best_cell = cell;
            landmarks->best_nearness = nearest > newest[cell] ? nearest : newest[cell];
        }
    }
    *work -= (cell - landmarks->copied) / COPIES_PER_EXPANSION;
    landmarks->copied = cell;
    if (cell == count && ++landmarks->placed < LANDMARK_COUNT)
        place(landmarks, landmarks->best_cell);
    return cell == count;
}

bool landmarks_measure(struct landmarks *landmarks, int64_t *work)
{
    while (landmarks->placed < LANDMARK_COUNT)
        if (!spread(landmarks, landmarks->placed, work) || !copy_newest(landmarks, work))
            return false;
    landmarks_update(landmarks);
    for (int which = 0; which < LANDMARK_COUNT; which++)
        if (!spread(landmarks, which, work))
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
    if (landmarks->placed < LANDMARK_COUNT) /* the changes wait until then */
        return true;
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
                    spread_from(column_of(landmarks, which), around[j]);
    }
    return count > 0;
}
