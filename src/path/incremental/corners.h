/*
 * The search of a large map, from corner to corner. Each part builds on the one before: lines, the
 * rays that find them, the graph, its landmarks, their upkeep, and the chase. Each file opens with
 * its own terms, and docs/planner.md has the proof.
 */
#ifndef PATH_INCREMENTAL_CORNERS_H
#define PATH_INCREMENTAL_CORNERS_H

#include "path/incremental/chase.h"

/*
 * A line is the route between two cells over open floor, by the rule among equals.
 *
 * It has at most two legs. Walking back from the target, the leg whose direction comes first in
 * `enum direction` is taken first; so a hunter with 8 moves goes diagonally and then straight.
 * `legs[0]` is that one, and has no steps only if the two cells are one.
 */
struct sight_line {
    struct leg {
        int direction, steps;
    } legs[2];
};

static inline struct sight_line line_between(int moves, struct point from, struct point to)
{
    struct leg upright = {from.y < to.y ? DIRECTION_UP : DIRECTION_DOWN, abs(from.y - to.y)};
    struct leg level = {from.x > to.x ? DIRECTION_RIGHT : DIRECTION_LEFT, abs(from.x - to.x)};
    bool upright_first =
        moves == 8 ? upright.steps > level.steps : upright.direction < level.direction;
    struct leg first = upright_first ? upright : level, second = upright_first ? level : upright;
    if (moves == 8) {
        first.steps -= second.steps;
        if (from.x > to.x)
            second.direction = from.y < to.y ? DIRECTION_UP_RIGHT : DIRECTION_DOWN_RIGHT;
        else
            second.direction = from.y < to.y ? DIRECTION_UP_LEFT : DIRECTION_DOWN_LEFT;
    }
    return first.steps ? (struct sight_line){{first, second}}
                       : (struct sight_line){{second, first}};
}

static inline int64_t line_cost(int moves, struct point from, struct point to)
{
    int across = abs(from.x - to.x), down = abs(from.y - to.y);
    int diagonals = moves == 4 ? 0 : across < down ? across : down;
    return (across + down - 2 * diagonals) * COST_STEP + diagonals * COST_DIAGONAL;
}

/* Orders the lines to one target as a walk back from it would try them: the lower, the sooner. */
static inline int line_rank(struct sight_line line)
{
    int turn = (GRID_MAX_SIDE - line.legs[0].steps) * GRID_MAX_STEPS + line.legs[1].direction;
    return line.legs[0].direction * (GRID_MAX_SIDE + 1) * GRID_MAX_STEPS +
           (line.legs[1].steps ? turn : 0);
}

/* rays.c */

struct edge {
    int end; /* the other end: a cell here, and the corner's number in the graph */
    int cost;
};

struct edge_list {
    struct edge *items;
    size_t count, capacity;
    size_t spurs; /* of edges out: how many, at the end, are spurs */
};

struct rays {
    const struct grid *grid;
    int moves;
    uint8_t *ways_on; /* by cell; 0 for all but corners */
    int corner_count;

    /*
     * The map once for each direction, laid out so that a step that way is the next bit. A bit is
     * set where a ray must stop: on a corner, or where it cannot go on.
     */
    struct ray_bits {
        uint64_t *stops;
        size_t words;
        int origin, per_x, per_y;
        int per_step[8]; /* by the direction of the step */

        /*
         * A bit for each cell from which a ray this way ends on a corner. It is kept twice, laid
         * out for each of the directions, `crossed`, from which a line can turn into this one.
         */
        uint64_t *hits[2];
        int crossed[2];
    } views[8];
};

/* Finds the corners. False, with nothing held, if there are more than `most_corners`. */
bool rays_init(struct rays *rays, const struct grid *grid, int moves, int most_corners);
void rays_release(struct rays *rays);

/* A changed cell and the eight around it are all refreshed first, and then each is traced. */
void rays_refresh(struct rays *rays, int cell);
void rays_trace(struct rays *rays, int cell);

/* Needed for a corner that was refreshed, or is in line with such a cell. True if it has gained a
 * way. */
bool rays_find_ways_on(struct rays *rays, int cell);

/* Whether a route could come to an open cell by going straight on from the end of a spur. */
bool rays_is_past_spur(const struct rays *rays, int cell);

/* Lists the corners that an open cell sees, its twin included, with the cost of going to each. */
void rays_from(const struct rays *rays, int cell, struct edge_list *edges);

/*
 * The same from a corner that a route has come to. It can leave diagonally only if it came that
 * way, or around the tip of a wall, so the other diagonals are left out.
 */
void rays_onward(const struct rays *rays, int cell, struct edge_list *edges);

/* Lists the corners that see an open cell, in the order in which a walk back from it tries them. */
void rays_to(const struct rays *rays, int cell, struct edge_list *edges);

/* The cost from an open cell to one that it sees, or to its twin; otherwise COST_NO_ROUTE. */
int64_t rays_cost(const struct rays *rays, int from, int to);

static inline bool rays_is_corner(const struct rays *rays, int cell)
{
    return rays->ways_on[cell];
}

/* corner_graph.c */

/* Corners are numbered from 1. This number stands for the target, while one is being sought. */
enum { CORNER_TARGET = 0 };

/* Taking in a change costs about as much as a search of so many cells. */
enum { CORNER_CHANGE_COST = 256 };

/* A run of the graph's edges. */
struct edge_range {
    int start;
    uint16_t count, room;
};

struct corner {
    int cell; /* GRID_NO_CELL while the number is not in use */
    int16_t x, y;
    struct edge_range out, in;
    int to_target;                          /* the cost of its edge to the target, or 0 */
    uint16_t spurs;                         /* how many of the edges out, at the end, are spurs */
    bool out_is_stale : 1, in_is_stale : 1; /* the edges are found again when next needed */
    bool is_logged : 1, is_new : 1, is_surveyed : 1, is_waiting : 1; /* during an update */
};

struct corner_graph {
    const struct grid *grid;
    uint64_t revision;
    struct rays rays;
    int *numbers; /* by cell, of corners */
    struct corner *corners;
    size_t corner_count, corner_capacity;
    struct int_list unused; /* numbers */
    struct edge_list edges;
    struct edge_list seen, seen_by; /* by the cell looked at last */

    /*
     * The corners whose edges have changed. One whose number has gone out of use, and may be back
     * for another cell, stands here negated. `forgotten` entries came before the first.
     */
    struct int_list log;
    uint64_t forgotten;
};

/* NULL if the map has so many corners or edges that their memory would be too much. */
struct corner_graph *corner_graph_new(const struct grid *grid, int moves);
void corner_graph_free(struct corner_graph *graph);

/*
 * An update has three parts. The first finds the corners anew around these changes. It returns
 * false if there are so many that a search of cells would be quicker, or if the graph has outgrown
 * its memory; the graph can then only be freed.
 */
bool corner_graph_begin_update(struct corner_graph *graph, const struct grid_change *changes,
                               size_t count);

/* For the open cells in the vicinity of a change. Leaves its edges in `seen` and `seen_by`. */
void corner_graph_survey(struct corner_graph *graph, int cell);

/* `since` is where the log ended before the update. */
void corner_graph_end_update(struct corner_graph *graph, uint64_t since);

/* The corners that an open cell sees. Valid until the next call on the graph. */
const struct edge_list *corner_graph_seen_from(struct corner_graph *graph, int cell);

/* Makes an open cell the target, with the edges that lead to it. */
void corner_graph_set_target(struct corner_graph *graph, int cell);

/* The slow half of the next two. */
void corner_graph_find_edges(struct corner_graph *graph, struct corner *corner, bool out);

/* Both may move the graph's edges. They are as rays_to() and rays_onward() list them. */
static inline struct edge_range corner_graph_edges_in(struct corner_graph *graph, int number)
{
    if (graph->corners[number].in_is_stale)
        corner_graph_find_edges(graph, &graph->corners[number], false);
    return graph->corners[number].in;
}

static inline struct edge_range corner_graph_edges_out(struct corner_graph *graph, int number)
{
    if (graph->corners[number].out_is_stale)
        corner_graph_find_edges(graph, &graph->corners[number], true);
    return graph->corners[number].out;
}

static inline uint64_t corner_graph_log_end(const struct corner_graph *graph)
{
    return graph->forgotten + graph->log.count;
}

/* corner_landmarks.c */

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

/* corner_upkeep.c */

struct corner_upkeep {
    const struct search_context *context;
    struct corner_graph *graph; /* or NULL, and then so are the landmarks */
    struct corner_landmarks *landmarks;
    int generation;    /* rises when the graph comes or goes */
    int64_t earned;    /* expansions on this tick; searches add to it */
    int64_t credit;    /* what is left of earlier ticks' */
    uint64_t revision; /* of the grid, on the last tick */
};

void corner_upkeep_init(struct corner_upkeep *upkeep, const struct search_context *context);
void corner_upkeep_release(struct corner_upkeep *upkeep);

/* The landmarks and their graph, up to date with the map, or NULL if cells must be searched. */
const struct corner_landmarks *corner_upkeep_prepare(struct corner_upkeep *upkeep);

/* Whether portals weaken the geometric estimate, and most landmarks are out of use as well. */
bool corner_upkeep_estimates_poorly(struct corner_upkeep *upkeep);

/* Does a tick's share of the work that the credit pays for. Only if the context allows corners. */
void corner_upkeep_spend(struct corner_upkeep *upkeep);

/* The estimate that a search of corners would use, or -1 if it has none, or none that is finite. */
int64_t corner_upkeep_estimate(struct corner_upkeep *upkeep, int from, int to);

/* corner_chase.c */

struct corner_tree *corner_tree_new(const struct search_context *context);
void corner_tree_free(struct corner_tree *tree);
size_t corner_tree_memory(const struct corner_tree *tree);

/* As chase_plan(), by way of a corner graph, for a query whose ends differ. */
bool chase_plan_by_corners(struct chase *chase, const struct corner_landmarks *landmarks,
                           int64_t most, struct plan *plan);

#endif
