#include "path/heuristic.h"

#include <math.h>
#include <string.h>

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

void heuristic_init(struct heuristic *heuristic, const struct grid *grid, enum heuristic_kind kind,
                    int moves, struct landmarks *landmarks)
{
    bool portals = grid->portal_count > 0;
    enum heuristic_kind natural = moves == 8 ? HEURISTIC_OCTILE : HEURISTIC_MANHATTAN;
    if (kind == HEURISTIC_AUTO && !portals)
        kind = natural;
    enum heuristic_kind geometry = kind;
    if (kind == HEURISTIC_AUTO || kind == HEURISTIC_LANDMARKS)
        geometry = landmarks && portals ? HEURISTIC_ZERO : natural;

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
        .landmarks = landmarks,
    };
    if (kind == HEURISTIC_AUTO)
        measure_between_portals(heuristic);
}

void heuristic_release(struct heuristic *heuristic)
{
    landmarks_free(heuristic->landmarks);
}

static void find_shortcuts(struct aim *aim)
{
    const struct heuristic *heuristic = aim->heuristic;
    const struct grid *grid = heuristic->grid;
    int count = 2 * grid->portal_count;
    int64_t direct[2 * GRID_MAX_PORTALS];
    for (int i = 0; i < count; i++)
        direct[i] = distance(heuristic, grid_point(grid, grid->portals[i]), aim->point);
    for (int i = 0; i < count; i++) {
        int64_t onward = COST_NO_ROUTE;
        for (int j = 0; j < count; j++)
            if (COST_STEP + heuristic->between[i ^ 1][j] + direct[j] < onward)
                onward = COST_STEP + heuristic->between[i ^ 1][j] + direct[j];
        if (onward < direct[i]) {
            aim->shortcuts[aim->shortcut_count].point = grid_point(grid, grid->portals[i]);
            aim->shortcuts[aim->shortcut_count++].onward = onward;
        }
    }
}

void heuristic_aim(const struct heuristic *heuristic, int target, struct aim *aim)
{
    aim->heuristic = heuristic;
    aim->target = target;
    aim->point = grid_point(heuristic->grid, target);
    aim->shortcut_count = 0;
    if (heuristic->landmarks)
        memcpy(aim->distances, heuristic->landmarks->distances[target], sizeof aim->distances);
    if (heuristic->kind == HEURISTIC_AUTO)
        find_shortcuts(aim);
}

int64_t aim_lead(const struct aim *aim, int facet)
{
    if (facet >= GEOMETRIC_FACETS) {
        facet -= GEOMETRIC_FACETS;
        int64_t distance = (int64_t)aim->distances[facet % LANDMARK_COUNT] * LANDMARK_UNIT;
        return facet < LANDMARK_COUNT ? distance : -distance;
    }
    int x = facet & 1 ? -aim->point.x : aim->point.x;
    int y = facet & 2 ? -aim->point.y : aim->point.y;
    return aim->heuristic->major * (facet & 4 ? y : x) +
           aim->heuristic->minor * (facet & 4 ? x : y);
}

/* No more than the target moved, and 1 where a square root was rounded. */
int64_t aim_drift(const struct aim *aim, int target)
{
    return aim_estimate(aim, target).cost + (aim->heuristic->kind == HEURISTIC_EUCLIDEAN);
}

int64_t aim_estimate_unfaceted(const struct aim *aim, struct point point)
{
    const struct heuristic *heuristic = aim->heuristic;
    if (heuristic->kind != HEURISTIC_AUTO) {
        int64_t dx = aim->point.x - point.x, dy = aim->point.y - point.y;
        int64_t squared = dx * dx + dy * dy;
        return heuristic->kind == HEURISTIC_EUCLIDEAN
                   ? (int64_t)(sqrt((double)squared) * (double)COST_STEP)
                   : squared * COST_STEP;
    }
    int64_t best = distance(heuristic, point, aim->point);
    for (int i = 0; i < aim->shortcut_count; i++) {
        int64_t cost =
            distance(heuristic, point, aim->shortcuts[i].point) + aim->shortcuts[i].onward;
        best = cost < best ? cost : best;
    }
    return best;
}
