/* Sets up each kind of estimate, and measures the landmarks and the ways through portals. */
#include "path/heuristic.h"

#include "path/queue.h"

#include <math.h>
#include <string.h>

/*
 * Lowers one landmark's distances outward from the cells in the queue.
 *
 * The distances are those of an easier map, so that they are lower bounds on every map so far: each
 * cell has the lowest cost that it has had, and a step costs by the cheaper of its two ends, which
 * makes it the same both ways.
 */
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

/* Spreads the landmarks over the region that holds `cell`. */
static struct landmarks *landmarks_new(const struct grid *grid, int moves, int cell,
                                       bool repeatable)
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

static void landmarks_free(struct landmarks *landmarks)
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

static int64_t distance(const struct heuristic *heuristic, struct point from, struct point to)
{
    return heuristic_geometric(heuristic->major, heuristic->minor, from, to).cost;
}

/* Floyd-Warshall over the portals, on a map without walls. */
static void measure_between_portals(struct heuristic *heuristic)
{
    const struct grid *grid = heuristic->grid;
    int count = 2 * grid->portal_count;
    for (int i = 0; i < count; i++) {
        struct point from = grid_point(grid, grid->portals[i]);
        for (int j = 0; j < count; j++)
            heuristic->between[i][j] =
                distance(heuristic, from, grid_point(grid, grid->portals[j]));
        heuristic->between[i][i ^ 1] = COST_STEP;
    }
    for (int via = 0; via < count; via++)
        for (int i = 0; i < count; i++)
            for (int j = 0; j < count; j++) {
                int64_t cost = heuristic->between[i][via] + heuristic->between[via][j];
                if (cost < heuristic->between[i][j])
                    heuristic->between[i][j] = cost;
            }
}

void heuristic_init(struct heuristic *heuristic, const struct grid *grid,
                    struct planner_settings settings, struct regions *regions, bool repeatable)
{
    enum heuristic_kind kind = settings.heuristic;
    int moves = settings.moves;
    if (kind == HEURISTIC_CUSTOM) {
        *heuristic = (struct heuristic){.grid = grid, .kind = kind, .custom = settings.custom};
        return;
    }
    bool portals = grid->portal_count > 0;
    enum heuristic_kind natural = moves == 8 ? HEURISTIC_OCTILE : HEURISTIC_MANHATTAN;
    if (kind == HEURISTIC_AUTO && !portals)
        kind = natural;
    enum heuristic_kind geometry = kind;
    if (kind == HEURISTIC_AUTO || kind == HEURISTIC_LANDMARKS)
        geometry = kind == HEURISTIC_LANDMARKS && portals ? HEURISTIC_ZERO : natural;

    static const int64_t minors[HEURISTIC_COUNT] = {
        [HEURISTIC_MANHATTAN] = COST_STEP, [HEURISTIC_OCTILE] = COST_DIAGONAL - COST_STEP};
    bool overestimates = kind == HEURISTIC_EUCLIDEAN_SQUARED ||
                         (kind == HEURISTIC_MANHATTAN && moves == 8) ||
                         (portals && kind != HEURISTIC_AUTO && geometry != HEURISTIC_ZERO);
    *heuristic = (struct heuristic){
        .grid = grid,
        .kind = kind,
        .consistent = !overestimates,
        .faceted = kind != HEURISTIC_AUTO && kind != HEURISTIC_EUCLIDEAN &&
                   kind != HEURISTIC_EUCLIDEAN_SQUARED,
        .major = geometry == HEURISTIC_ZERO ? 0 : COST_STEP,
        .minor = minors[geometry],
    };
    if (kind == HEURISTIC_LANDMARKS)
        heuristic->landmarks = landmarks_new(grid, moves, regions_largest(regions), repeatable);
    if (kind == HEURISTIC_AUTO)
        measure_between_portals(heuristic);
}

void heuristic_release(struct heuristic *heuristic)
{
    landmarks_free(heuristic->landmarks);
}

static void find_shortcuts(struct estimator *estimator)
{
    const struct heuristic *heuristic = estimator->heuristic;
    const struct grid *grid = heuristic->grid;
    int count = 2 * grid->portal_count;
    int64_t direct[2 * GRID_MAX_PORTALS];
    for (int i = 0; i < count; i++)
        direct[i] = distance(heuristic, grid_point(grid, grid->portals[i]), estimator->point);
    for (int i = 0; i < count; i++) {
        int64_t onward = COST_NO_ROUTE;
        for (int j = 0; j < count; j++)
            if (COST_STEP + heuristic->between[i ^ 1][j] + direct[j] < onward)
                onward = COST_STEP + heuristic->between[i ^ 1][j] + direct[j];
        if (onward < direct[i]) {
            estimator->shortcuts[estimator->shortcut_count].point =
                grid_point(grid, grid->portals[i]);
            estimator->shortcuts[estimator->shortcut_count++].onward = onward;
        }
    }
}

void estimator_init(const struct heuristic *heuristic, int target, struct estimator *estimator)
{
    estimator->heuristic = heuristic;
    estimator->target = target;
    estimator->point = grid_point(heuristic->grid, target);
    estimator->shortcut_count = 0;
    estimator->table = NULL;
    for (int i = 0; heuristic->custom && i < heuristic->custom->count; i++)
        if (heuristic->custom->tables[i].target == target)
            estimator->table = &heuristic->custom->tables[i];
    if (heuristic->landmarks)
        memcpy(estimator->distances, heuristic->landmarks->distances[target],
               sizeof estimator->distances);
    if (heuristic->kind == HEURISTIC_AUTO)
        find_shortcuts(estimator);
}

int64_t estimator_lead(const struct estimator *estimator, int facet)
{
    if (facet >= GEOMETRIC_FACETS) {
        facet -= GEOMETRIC_FACETS;
        int64_t distance = (int64_t)estimator->distances[facet % LANDMARK_COUNT] * LANDMARK_UNIT;
        return facet < LANDMARK_COUNT ? distance : -distance;
    }
    const struct heuristic *heuristic = estimator->heuristic;
    return heuristic_geometric_lead(heuristic->major, heuristic->minor, estimator->point, facet);
}

/* No more than the target moved, and 1 where a square root was rounded. */
int64_t estimator_drift(const struct estimator *estimator, int target)
{
    return estimator_at(estimator, target).cost +
           (estimator->heuristic->kind == HEURISTIC_EUCLIDEAN);
}

int64_t estimator_at_unfaceted(const struct estimator *estimator, int cell, struct point point)
{
    const struct heuristic *heuristic = estimator->heuristic;
    if (heuristic->kind == HEURISTIC_CUSTOM)
        return estimator->table ? estimator->table->costs[cell] : 0;
    if (heuristic->kind != HEURISTIC_AUTO) {
        int64_t dx = estimator->point.x - point.x, dy = estimator->point.y - point.y;
        int64_t squared = dx * dx + dy * dy;
        return heuristic->kind == HEURISTIC_EUCLIDEAN
                   ? (int64_t)(sqrt((double)squared) * (double)COST_STEP)
                   : squared * COST_STEP;
    }
    int64_t best = distance(heuristic, point, estimator->point);
    for (int i = 0; i < estimator->shortcut_count; i++) {
        int64_t cost = distance(heuristic, point, estimator->shortcuts[i].point) +
                       estimator->shortcuts[i].onward;
        best = cost < best ? cost : best;
    }
    return best;
}
