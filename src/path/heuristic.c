/* Sets up each kind of estimate, pays for landmarks, and measures the ways through portals. */
#include "path/heuristic.h"

#include <math.h>
#include <string.h>

enum {
    LANDMARK_PRICE = 1, /* in searches of every open cell */
    FIRST_RATE = 16,    /* once bought, they are measured so many times as fast as mended */
    LEAST_SLICE = 256,  /* free, and enough for most doors that open */
    LONGEST_SLICE = 1 << 16,
    SLICES = 4,
    MOST_LANDMARK_CELLS = 1 << 21, /* at 39 bytes each */
};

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

    const int64_t minors[HEURISTIC_COUNT] = {
        [HEURISTIC_MANHATTAN] = COST_STEP, [HEURISTIC_OCTILE] = grid->diagonal.length - COST_STEP};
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
        .scales =
            settings.heuristic == HEURISTIC_AUTO && settings.algorithm == ALGORITHM_INCREMENTAL,
        .moves = moves,
    };
    if (kind == HEURISTIC_LANDMARKS) {
        heuristic->own_landmarks = landmarks_new(grid, moves, regions_largest(regions), repeatable);
        heuristic_update(heuristic, GRID_NO_CELL);
    }
    if (kind == HEURISTIC_AUTO)
        measure_between_portals(heuristic);
    if (heuristic->scales && grid->cell_count >= PLANNER_LARGE_MAP &&
        grid->cell_count <= MOST_LANDMARK_CELLS) {
        heuristic->account = memory_new(1, sizeof *heuristic->account);
        heuristic->account->price = (int64_t)LANDMARK_PRICE * grid->open_cells;
    }
}

void heuristic_prepare(struct heuristic *heuristic, struct regions *regions)
{
    if (!heuristic->account)
        return;
    heuristic->own_landmarks =
        landmarks_new(heuristic->grid, heuristic->moves, regions_largest(regions), false);
    landmarks_measure(heuristic->own_landmarks, &(int64_t){INT64_MAX});
    heuristic_update(heuristic, GRID_NO_CELL);
}

/* Measures a slice, and says whether the landmarks can be used. */
static bool spend_on_landmarks(struct heuristic *heuristic)
{
    struct landmark_account *account = heuristic->account;
    if (!account)
        return landmarks_measure(heuristic->own_landmarks, &(int64_t){INT64_MAX});
    bool is_first = heuristic->own_landmarks->placed < LANDMARK_COUNT;
    int64_t share =
        account->credit / SLICES < LONGEST_SLICE ? account->credit / SLICES : LONGEST_SLICE;
    int64_t work = share * (is_first ? FIRST_RATE : 1) + (heuristic->landmarks ? LEAST_SLICE : 0);
    bool measured = landmarks_measure(heuristic->own_landmarks, &work);
    account->credit = measured ? 0 : account->credit - share;
    return measured;
}

static void scale_geometry(struct heuristic *heuristic)
{
    int scale = grid_least_cost(heuristic->grid);
    heuristic->version += heuristic->major != scale * COST_STEP;
    heuristic->major = scale * COST_STEP;
    heuristic->minor =
        scale * (heuristic->moves == 4 ? COST_STEP : heuristic->grid->diagonal.length - COST_STEP);
}

void heuristic_update(struct heuristic *heuristic, int cell)
{
    struct landmark_account *account = heuristic->account;
    if (account && !heuristic->own_landmarks && account->credit > account->price &&
        heuristic->grid->costs[cell]) {
        heuristic->own_landmarks = landmarks_new(heuristic->grid, heuristic->moves, cell, false);
        account->credit = 0;
    }
    if (heuristic->own_landmarks &&
        (landmarks_update(heuristic->own_landmarks) || !heuristic->landmarks)) {
        bool measured = spend_on_landmarks(heuristic);
        heuristic->version += measured || heuristic->landmarks;
        heuristic->landmarks = measured ? heuristic->own_landmarks : NULL;
    }
    if (heuristic->scales && !heuristic->grid->portal_count)
        scale_geometry(heuristic);
}

void heuristic_release(struct heuristic *heuristic)
{
    landmarks_free(heuristic->own_landmarks);
    memory_free(heuristic->account);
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
        const int64_t *between = heuristic->between[i ^ 1];
        int64_t onward = COST_NO_ROUTE;
        for (int j = 0; j < count; j++)
            onward = between[j] + direct[j] < onward ? between[j] + direct[j] : onward;
        onward += COST_STEP;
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
        memcpy(estimator->nearness, heuristic->landmarks->nearness[target],
               sizeof estimator->nearness);
    if (heuristic->kind == HEURISTIC_AUTO)
        find_shortcuts(estimator);
}

int64_t estimator_lead(const struct estimator *estimator, int facet)
{
    if (facet >= GEOMETRIC_FACETS) {
        facet -= GEOMETRIC_FACETS;
        int64_t lead = (int64_t)estimator->nearness[facet % LANDMARK_COUNT] * LANDMARK_UNIT;
        return facet < LANDMARK_COUNT ? lead : -lead;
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
