/*
 * The corners of a map, each with an edge to every corner that it sees (see rays.h), kept true as
 * the map changes. The route that the rule among equals picks is always a chain of such edges.
 */
#ifndef PATH_INCREMENTAL_CORNER_GRAPH_H
#define PATH_INCREMENTAL_CORNER_GRAPH_H

#include "base/memory.h"
#include "path/incremental/rays.h"

/* Corners are numbered from 1. This number stands for the target, while one is being sought. */
enum { CORNER_TARGET = 0 };

/* Taking in a change costs about as much as a search of so many cells. */
enum { CORNER_CHANGE_COST = 256 };

/* A run of the graph's edges. */
struct span {
    int start;
    uint16_t count, room;
};

struct corner {
    int cell; /* GRID_NO_CELL while the number is not in use */
    int16_t x, y;
    struct span out, in;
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
static inline struct span corner_graph_edges_in(struct corner_graph *graph, int number)
{
    if (graph->corners[number].in_is_stale)
        corner_graph_find_edges(graph, &graph->corners[number], false);
    return graph->corners[number].in;
}

static inline struct span corner_graph_edges_out(struct corner_graph *graph, int number)
{
    if (graph->corners[number].out_is_stale)
        corner_graph_find_edges(graph, &graph->corners[number], true);
    return graph->corners[number].out;
}

static inline uint64_t corner_graph_log_end(const struct corner_graph *graph)
{
    return graph->forgotten + graph->log.count;
}

#endif
