/*
 * Landmarks for the corner graph: each corner's distance from eight far-apart corners.
 *
 * All that an estimate needs is that the two ends of an edge differ by no more than its cost. So a
 * new wall changes nothing. A new shortcut puts a landmark out of use until the distances behind it
 * have been lowered, which is done a slice at a time.
 */
#ifndef PATH_INCREMENTAL_CORNER_LANDMARKS_H
#define PATH_INCREMENTAL_CORNER_LANDMARKS_H

#include "path/heuristic.h"
#include "path/incremental/corner_graph.h"
#include "path/queue.h"

/* Past any route's cost, and small enough that sums of a few are exact in a double. */
#define CORNER_FAR (INT64_C(1) << 50)

struct corner_landmarks {
    struct corner_graph *graph;
    /* By corner. They are whole numbers, held as doubles since any processor compares two at once.
     */
    double (*distances)[LANDMARK_COUNT];
    size_t capacity;
    struct queue lowered[LANDMARK_COUNT]; /* corners whose neighbours may need lowering too */
    unsigned out_of_use;                  /* a bit for each landmark */
    uint64_t version;                     /* rises whenever an estimate may have fallen or risen */
    struct int_list waiting;              /* new corners with lowered distances to pass on */
};

/* The least that the way between each corner and one cell can cost. */
struct corner_estimator {
    struct point point;
    int64_t major, minor; /* as in `struct heuristic`; 0 where there are portals */
    int64_t by_portal;    /* the least that a way through a portal can cost; 0 if there are none */
    /* No route to the cell costs less than `low` less a corner's distance, or that less `high`. */
    double low[LANDMARK_COUNT], high[LANDMARK_COUNT];
};

/* Spreads the landmarks over the region that holds `cell`, which may be GRID_NO_CELL. */
struct corner_landmarks *corner_landmarks_new(struct corner_graph *graph, int cell);
void corner_landmarks_free(struct corner_landmarks *landmarks);

/* Brings the graph and the distances up to date with the map. False if the graph must be freed. */
bool corner_landmarks_update(struct corner_landmarks *landmarks);

/* Lowers up to `most` distances, toward bringing landmarks back into use. Returns how many. */
int64_t corner_landmarks_mend(struct corner_landmarks *landmarks, int64_t most);

/* Prepares estimates for a cell, from all its edges in or all its edges out. */
void corner_estimator_init(struct corner_estimator *estimator,
                           const struct corner_landmarks *landmarks, int cell,
                           const struct edge *edges, size_t count);

/* Makes an open cell the graph's target, and prepares estimates for it. */
void corner_estimator_for_target(struct corner_estimator *estimator,
                                 const struct corner_landmarks *landmarks, int cell);

/* The largest facet, which with portals can be below the estimate, and a facet's lead; see
 * heuristic.h. */
struct estimate corner_estimator_facet(const struct corner_estimator *estimator,
                                       const struct corner_landmarks *landmarks, int number);
int64_t corner_estimator_lead(const struct corner_estimator *estimator, int facet);

static inline struct estimate corner_estimator_geometric(const struct corner_estimator *estimator,
                                                         const struct corner *corner)
{
    return heuristic_geometric(estimator->major, estimator->minor,
                               (struct point){corner->x, corner->y}, estimator->point);
}

static inline double corner_smaller(double first, double second)
{
    return first < second ? first : second;
}

static inline double corner_larger(double first, double second)
{
    return first > second ? first : second;
}

static inline __attribute__((always_inline)) int64_t
corner_estimator_of_facets(const struct corner_estimator *estimator,
                           const struct corner_landmarks *landmarks, int number)
{
    int64_t geometric =
        corner_estimator_geometric(estimator, &landmarks->graph->corners[number]).cost;
    if (landmarks->out_of_use == (1U << LANDMARK_COUNT) - 1)
        return geometric;
    const double *distances = landmarks->distances[number];
    double best[2] = {0, 0};
#pragma GCC unroll 4
    for (int i = 0; i < LANDMARK_COUNT; i += 2)
        for (int j = 0; j < 2; j++)
            best[j] =
                corner_larger(best[j], corner_larger(estimator->low[i + j] - distances[i + j],
                                                     distances[i + j] - estimator->high[i + j]));
    int64_t cost = (int64_t)corner_larger(best[0], best[1]);
    return cost > geometric ? cost : geometric;
}

static inline __attribute__((always_inline)) int64_t
corner_estimator_at(const struct corner_estimator *estimator,
                    const struct corner_landmarks *landmarks, int number)
{
    int64_t cost = corner_estimator_of_facets(estimator, landmarks, number);
    if (cost >= estimator->by_portal)
        return cost;
    const struct corner_graph *graph = landmarks->graph;
    const struct corner *corner = &graph->corners[number];
    int64_t direct =
        line_cost(graph->rays.moves, (struct point){corner->x, corner->y}, estimator->point);
    direct = direct < estimator->by_portal ? direct : estimator->by_portal;
    return direct > cost ? direct : cost;
}

#endif
