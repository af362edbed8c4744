/*
 * An A* over jumps that can be aimed at another target and resumed. It notes every cheapest way to
 * each point. Its target is no point of the graph: it is joined to the closed points whose scans
 * cover it, so a moved target is looked up.
 */
#ifndef PATH_INCREMENTAL_JUMP_TREE_H
#define PATH_INCREMENTAL_JUMP_TREE_H

#include "path/incremental/jump.h"

/*
 * One way to a point. The first with its g goes on the open list, and stands for the point.
 * Arrival 0 is none, and is as far away as can be.
 */
struct arrival {
    int64_t g;
    int point; /* 0 for the root */
    int from;  /* the arrival that it jumped from; 0 once it is beaten */
    int other; /* the arrival before it at the same cell with the same g, or 0 */
    int link;  /* the arrival under it in the ring; once closed, minus the latest walk through it */
};

enum { ROOT = 1 };

struct closed_point {
    struct box seen;
    int arrival;
};

/* A step that the walk back has yet to try. */
struct way {
    int64_t rank;
    int arrival; /* 0 for the hunter */
    int depth;
};

struct jump_tree {
    const struct search_context *context;
    struct jump_graph *graph;
    int hunter;
    uint64_t changes;   /* the map's count, when it was last used */
    unsigned estimates; /* the heuristic's version, by which its open list is sorted */
    struct jump_point root;
    bool is_durable; /* it keeps each heading of a cell apart, and so can be repaired */
    int repairs;
    int64_t ties;      /* points expanded since the target was first reached */
    int64_t most_work; /* of the graph, at which this query is given up */
    int joined;        /* the root's cell, or the latest hunter's that was joined */

    struct arrival *arrivals;
    size_t arrival_count, arrival_capacity;
    /* By eldest point, or if durable by point: its latest arrival with the lowest g, under that g's
       rough_worth(). */
    struct cell_map best;
    struct closed_point *closed;
    size_t closed_count, closed_capacity;

    /* A key is an f for some earlier target, plus `drift` as it was then. */
    struct ring ring;
    struct queue open;   /* what the ring does not span */
    int coarseness;      /* the bits that a key leaves out; none for an observer */
    int64_t drift;       /* the most that the target's moves can have lowered any estimate */
    struct facets older; /* where a large tree puts what has come to the front too soon */
    bool is_plain;       /* the estimate is the length of a line, and nobody is watching */
    struct estimator estimator;
    int target_twin;
    int64_t target_g;
    struct int_list last_turns; /* the closed arrivals that give the target that g */

    struct box window;    /* around the target */
    struct int_list near; /* of the first `sifted` closed points, those that saw into the window */
    size_t sifted;

    struct way *ways;
    size_t way_count, way_capacity;
    int walks;
};

static inline const struct jump_point *point_of(const struct jump_tree *tree, int arrival)
{
    return arrival == ROOT ? &tree->root : &tree->graph->points[tree->arrivals[arrival].point];
}

static inline int cell_of(const struct jump_tree *tree, struct point place)
{
    return grid_cell(tree->context->grid, place.x, place.y);
}

/* The latest arrival with the lowest g, at a place in `best`. */
static inline int best_arrival(const struct jump_tree *tree, int slot)
{
    return (int)(cell_map_get(&tree->best, slot) & INT32_MAX);
}

/* Empties the tree, and expands the plan's start. */
void jump_tree_begin(struct jump_tree *tree, struct plan *plan);

/* Expands points until each open one has an f above the target's g. False if `most` are too few. */
bool jump_tree_grow(struct jump_tree *tree, int64_t most, struct plan *plan);

/* Aims a grown tree at another target, and joins that to the closed points. */
void jump_tree_retarget(struct jump_tree *tree, int target);

/* Makes the open list fit a heuristic that has changed. The target must then be joined anew. */
void jump_tree_reorder(struct jump_tree *tree);

/*
 * Offers the new jumps of each closed point that has seen a change, and makes the hunter the root.
 * What old jumps gave stays: it can only make a g too low, and then the walk fails. False if the
 * tree must be begun again.
 */
bool jump_tree_repair(struct jump_tree *tree, struct trail *trail, struct plan *plan);

/*
 * With 4 moves, the hunter may go straight to a point that the root's lines pass in another
 * direction. The walk must know of those before it may take any way but the first. False if it
 * does.
 */
bool jump_tree_join_hunter(struct jump_tree *tree, struct trail_step hunter);

/* Tells an observer of a place that has this g, by way of an arrival or of none. */
void jump_tree_report(const struct jump_tree *tree, enum search_event_kind kind, struct point place,
                      int64_t g, int from);

#endif
