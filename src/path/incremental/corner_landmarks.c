/*
 * Landmarks for the corner graph: each corner's distance from eight far-apart corners.
 *
 * All that an estimate needs is that the two ends of an edge differ by no more than its cost. So a
 * new wall changes nothing. A new shortcut puts a landmark out of use until the distances behind it
 * have been lowered, which is done a slice at a time.
 */
#include "path/incremental/corners.h"

#define FAR ((double)CORNER_FAR)

/* A step costs by the cheaper of its two ends, which makes distances the same both ways. */
static inline double cost_both_ways(const struct grid *grid, int from, int to, int cost)
{
    if (grid->costly_cells && grid->costs[from] < grid->costs[to])
        cost = cost / grid->costs[to] * grid->costs[from];
    return cost;
}

static void lower(struct corner_landmarks *landmarks, int which, int number, double distance)
{
    landmarks->distances[number][which] = distance;
    queue_push(&landmarks->lowered[which], (int64_t)distance, number);
}

/* Dijkstra's algorithm, for at most so many corners. Returns how many. */
static int64_t spread(struct corner_landmarks *landmarks, int which, int64_t most)
{
    struct corner_graph *graph = landmarks->graph;
    struct queue *queue = &landmarks->lowered[which];
    int64_t done = 0;
    for (; done < most && queue->level_count; done++) {
        double distance = (double)queue_lowest(queue);
        int number = queue_pop(queue);
        if (distance != landmarks->distances[number][which])
            continue;
        struct edge_range in = corner_graph_edges_in(graph, number);
        int cell = graph->corners[number].cell;
        for (const struct edge *edge = graph->edges.items + in.start; in.count--; edge++) {
            double further = distance + cost_both_ways(graph->grid, graph->corners[edge->end].cell,
                                                       cell, edge->cost);
            if (further < landmarks->distances[edge->end][which])
                lower(landmarks, which, edge->end, further);
        }
    }
    return done;
}

static void make_far(struct corner_landmarks *landmarks, size_t number)
{
    for (int which = 0; which < LANDMARK_COUNT; which++)
        landmarks->distances[number][which] = FAR;
}

/* The reachable corner that is farthest from the nearest of the first `count` landmarks. */
static int farthest_corner(const struct corner_landmarks *landmarks, int count, int fallback)
{
    int best = fallback;
    double best_distance = 0;
    for (size_t number = 1; number < landmarks->graph->corner_count; number++) {
        double nearest = FAR;
        for (int which = 0; which < count; which++)
            nearest = corner_smaller(nearest, landmarks->distances[number][which]);
        if (nearest > best_distance && nearest < FAR) {
            best = (int)number;
            best_distance = nearest;
        }
    }
    return best;
}

static void make_room(struct corner_landmarks *landmarks)
{
    landmarks->distances =
        memory_reserve(landmarks->distances, &landmarks->capacity,
                       landmarks->graph->corner_capacity, sizeof *landmarks->distances);
}

struct corner_landmarks *corner_landmarks_new(struct corner_graph *graph, int cell)
{
    struct corner_landmarks *landmarks = memory_new(1, sizeof *landmarks);
    landmarks->graph = graph;
    make_room(landmarks);
    const struct edge_list *seen = cell ? corner_graph_seen_from(graph, cell) : NULL;
    int number = seen && seen->count ? seen->items[0].end : 0;

    /* The first flood only finds a far end of the map, where the first landmark then goes. */
    for (int round = 0; round <= LANDMARK_COUNT; round++) {
        int which = round ? round - 1 : 0;
        for (size_t i = 0; round <= 1 && i < graph->corner_count; i++)
            make_far(landmarks, i);
        if (number)
            lower(landmarks, which, number, 0);
        spread(landmarks, which, INT64_MAX);
        number = farthest_corner(landmarks, which + 1, number);
    }
    return landmarks;
}

void corner_landmarks_free(struct corner_landmarks *landmarks)
{
    if (!landmarks)
        return;
    for (int which = 0; which < LANDMARK_COUNT; which++)
        queue_release(&landmarks->lowered[which]);
    memory_free(landmarks->distances);
    memory_free(landmarks->waiting.items);
    memory_free(landmarks);
}

/* A new corner takes its distances from its neighbours. If an old one falls, so may many others. */
static void offer(struct corner_landmarks *landmarks, int number, const double *distances,
                  double cost)
{
    double *own = landmarks->distances[number], excess[LANDMARK_COUNT];
#pragma GCC unroll 4
    for (int which = 0; which < LANDMARK_COUNT; which++)
        excess[which] = own[which] - distances[which];
    if (corner_largest(excess) <= cost)
        return;
    struct corner *corner = &landmarks->graph->corners[number];
    for (int which = 0; which < LANDMARK_COUNT; which++) {
        if (distances[which] + cost >= own[which])
            continue;
        own[which] = distances[which] + cost;
        if (corner->is_new)
            continue;
        lower(landmarks, which, number, own[which]);
        landmarks->version += !(landmarks->out_of_use >> which & 1);
        landmarks->out_of_use |= 1U << which;
    }
    if (corner->is_new && corner->is_surveyed && !corner->is_waiting) {
        corner->is_waiting = true;
        int_list_add(&landmarks->waiting, number);
    }
}

static void offer_along(struct corner_landmarks *landmarks, int cell, const double *distances,
                        const struct edge *edges, size_t count)
{
    const struct corner_graph *graph = landmarks->graph;
    for (const struct edge *edge = edges; edge < edges + count; edge++)
        offer(landmarks, edge->end, distances,
              cost_both_ways(graph->grid, graph->corners[edge->end].cell, cell, edge->cost));
}

/* Passes distances on through a cell that has just been surveyed. */
static void pass_through(struct corner_landmarks *landmarks, int cell)
{
    const struct corner_graph *graph = landmarks->graph;
    double nearest[LANDMARK_COUNT];
    memcpy(nearest, landmarks->distances[graph->numbers[cell]], sizeof nearest);
    for (size_t i = 0; i < graph->seen.count; i++) {
        struct edge edge = graph->seen.items[i];
        double cost = cost_both_ways(graph->grid, cell, graph->corners[edge.end].cell, edge.cost);
#pragma GCC unroll 4
        for (int which = 0; which < LANDMARK_COUNT; which++)
            nearest[which] =
                corner_smaller(landmarks->distances[edge.end][which] + cost, nearest[which]);
    }
    if (graph->numbers[cell])
        offer(landmarks, graph->numbers[cell], nearest, 0);
    offer_along(landmarks, cell, nearest, graph->seen_by.items, graph->seen_by.count);
}

/*
 * A line that makes no new or cheaper move was a route before, so it needs no check unless an end
 * is a new corner, or distances were still being lowered. Each such move is at the cell that got
 * cheaper, or else is a diagonal from the cell above or below it. Those to its sides then show
 * nothing new at all, if it was a wall.
 */
static void take_in(struct corner_landmarks *landmarks, struct grid_change change, bool mending)
{
    struct corner_graph *graph = landmarks->graph;
    const struct grid *grid = graph->grid;
    int cells[GRID_MAX_STEPS + 1];
    for (int i = grid_vicinity(grid, 8, change.cell, cells); i--;) {
        int cell = cells[i], apart = abs(cell - change.cell);
        bool is_shortcut = grid_change_is_cheaper(change) &&
                           (!apart || (apart == grid->stride && graph->rays.moves == 8));
        bool is_checked = mending || is_shortcut || graph->numbers[cell];
        bool is_idle = !change.before && (apart == 1 || apart == grid->stride);
        if (!grid->costs[cell] || (is_idle && !is_checked))
            continue;
        corner_graph_survey(graph, cell);
        if (is_checked)
            pass_through(landmarks, cell);
    }
}

bool corner_landmarks_update(struct corner_landmarks *landmarks)
{
    struct corner_graph *graph = landmarks->graph;
    const struct grid *grid = graph->grid;
    uint64_t since = corner_graph_log_end(graph);
    const struct grid_change *changes;
    size_t count;
    if (!grid_changes_since(grid, graph->revision, &changes, &count) ||
        !corner_graph_begin_update(graph, changes, count))
        return false;
    make_room(landmarks);
    for (size_t i = (size_t)(since - graph->forgotten); i < graph->log.count; i++)
        make_far(landmarks,
                 abs(graph->log.items[i])); /* so far it has only those that came or went */

    bool mending = landmarks->out_of_use;
    for (size_t i = 0; i < count; i++)
        take_in(landmarks, changes[i], mending);
    for (size_t i = 0; i < landmarks->waiting.count; i++) {
        int number = landmarks->waiting.items[i];
        struct corner *corner = &graph->corners[number];
        corner->is_waiting = false;
        offer_along(landmarks, corner->cell, landmarks->distances[number],
                    graph->edges.items + corner->in.start, corner->in.count);
    }
    landmarks->waiting.count = 0;
    corner_graph_end_update(graph, since);
    return true;
}

int64_t corner_landmarks_mend(struct corner_landmarks *landmarks, unsigned chosen, int64_t most)
{
    int64_t done = 0;
    while (landmarks->out_of_use & chosen && done < most) {
        int which = __builtin_ctz(landmarks->out_of_use & chosen);
        done += spread(landmarks, which, most - done);
        if (!landmarks->lowered[which].level_count) {
            landmarks->out_of_use &= ~(1U << which);
            landmarks->version++;
        }
    }
    return done;
}

void corner_estimator_init(struct corner_estimator *estimator,
                           const struct corner_landmarks *landmarks, int cell,
                           const struct edge *edges, size_t count)
{
    const struct corner_graph *graph = landmarks->graph;
    bool geometric = !graph->grid->portal_count;
    struct corner_estimator made = {.point = grid_point(graph->grid, cell)};
    made.major = geometric * COST_STEP;
    made.minor = geometric * (graph->rays.moves == 4 ? COST_STEP : COST_DIAGONAL - COST_STEP);
    for (int which = 0; which < LANDMARK_COUNT; which++) {
        made.low[which] = landmarks->out_of_use >> which & 1 ? -2 * FAR : 2 * FAR;
        made.high[which] = -made.low[which];
    }
    for (const struct edge *edge = edges; edge < edges + count; edge++) {
        const double *distances = landmarks->distances[edge->end];
#pragma GCC unroll 4
        for (int which = 0; which < LANDMARK_COUNT; which++) {
            made.low[which] = corner_smaller(distances[which] + edge->cost, made.low[which]);
            made.high[which] = corner_larger(distances[which] - edge->cost, made.high[which]);
        }
    }
    for (int i = 0; i < 2 * graph->grid->portal_count; i++) {
        struct point portal = grid_point(graph->grid, graph->grid->portals[i]);
        int64_t cost = COST_STEP + line_cost(graph->rays.moves, portal, made.point);
        made.by_portal = !i || cost < made.by_portal ? cost : made.by_portal;
    }
    *estimator = made;
}

void corner_estimator_for_target(struct corner_estimator *estimator,
                                 const struct corner_landmarks *landmarks, int cell)
{
    struct corner_graph *graph = landmarks->graph;
    corner_graph_set_target(graph, cell);
    struct edge_range in = graph->corners[CORNER_TARGET].in;
    corner_estimator_init(estimator, landmarks, cell, graph->edges.items + in.start, in.count);
}

struct estimate corner_estimator_facet(const struct corner_estimator *estimator,
                                       const struct corner_landmarks *landmarks, int number)
{
    struct estimate geometric =
        corner_estimator_geometric(estimator, &landmarks->graph->corners[number]);
    const double *distances = landmarks->distances[number];
    double bounds[LANDMARK_COUNT], best = corner_estimator_bounds(estimator, distances, bounds);
    if ((int64_t)best <= geometric.cost)
        return geometric;
    int which = 0;
#pragma GCC unroll 8
    for (int i = 1; i < LANDMARK_COUNT; i++)
        which += (bounds[i] >= best) * (i - which);
    bool is_high = estimator->low[which] - distances[which] < best;
    return (struct estimate){(int64_t)best, GEOMETRIC_FACETS + is_high * LANDMARK_COUNT + which};
}

int64_t corner_estimator_lead(const struct corner_estimator *estimator, int facet)
{
    if (facet < GEOMETRIC_FACETS)
        return heuristic_geometric_lead(estimator->major, estimator->minor, estimator->point,
                                        facet);
    facet -= GEOMETRIC_FACETS;
    return (int64_t)(facet < LANDMARK_COUNT ? estimator->low[facet]
                                            : -estimator->high[facet - LANDMARK_COUNT]);
}
