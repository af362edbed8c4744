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

/* Lowers up to `most` distances, toward bringing the landmarks whose bits are `chosen` back into
 * use. Returns how many. */
int64_t corner_landmarks_mend(struct corner_landmarks *landmarks, unsigned chosen, int64_t most);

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

/* Of one value for each landmark. Written so that compilers take them two at a time. */
static inline double corner_largest(const double values[LANDMARK_COUNT])
{
    _Static_assert(LANDMARK_COUNT == 8, "there are four pairs");
    double best[2];
#pragma GCC unroll 1
    for (int i = 0; i < 2; i++)
        best[i] = corner_larger(corner_larger(values[i], values[i + 2]),
                                corner_larger(values[i + 4], values[i + 6]));
    return corner_larger(best[0], best[1]);
}

/* Fills in what each landmark gives for a corner with these distances, and returns the largest. */
static inline double corner_estimator_bounds(const struct corner_estimator *estimator,
                                             const double *distances, double bounds[LANDMARK_COUNT])
{
#pragma GCC unroll 4
    for (int i = 0; i < LANDMARK_COUNT; i++)
        bounds[i] =
            corner_larger(estimator->low[i] - distances[i], distances[i] - estimator->high[i]);
    return corner_largest(bounds);
}

static inline __attribute__((always_inline)) int64_t
corner_estimator_at(const struct corner_estimator *estimator,
                    const struct corner_landmarks *landmarks, int number)
{
    const struct corner_graph *graph = landmarks->graph;
    const struct corner *corner = &graph->corners[number];
    int64_t cost = corner_estimator_geometric(estimator, corner).cost;
    if (landmarks->out_of_use != (1U << LANDMARK_COUNT) - 1) {
        double bounds[LANDMARK_COUNT];
        int64_t best =
            (int64_t)corner_estimator_bounds(estimator, landmarks->distances[number], bounds);
        cost = best > cost ? best : cost;
    }
    if (cost >= estimator->by_portal)
        return cost;
    int64_t direct =
        line_cost(graph->rays.moves, (struct point){corner->x, corner->y}, estimator->point);
    direct = direct < estimator->by_portal ? direct : estimator->by_portal;
    return direct > cost ? direct : cost;
}

#endif
