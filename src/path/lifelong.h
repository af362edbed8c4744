/*
 * The search inside Moving Target D* Lite: Lifelong Planning A*, with a root and a target that
 * move.
 *
 * Each cell has a g, from when it was last expanded, and an rhs: the lowest g of a neighbour plus
 * the move from there. That neighbour is its parent. The open list holds the cells where the two
 * differ, and is worked off until the target's value is certain.
 */
#ifndef PATH_LIFELONG_H
#define PATH_LIFELONG_H

#include "path/algorithm.h"
#include "path/indexed_heap.h"

/* Values count up from far below 0, and 0 is infinity, so that zeroed memory is an empty search. */
#define LIFELONG_ORIGIN (-COST_NO_ROUTE)
#define LIFELONG_INFINITY 0

struct lifelong_node {
    int64_t g, rhs;
    int parent;
    bool touched;
};

struct lifelong {
    const struct search_context *context;
    int hunter, root;
    struct lifelong_node *nodes; /* by cell */
    struct indexed_heap open;
    struct aim aim;
    int64_t drift; /* how far the target has moved; added to new keys, so old ones stay bounds */
    struct cell_list touched, deleted;
};

void lifelong_init(struct lifelong *search, const struct search_context *context);
void lifelong_release(struct lifelong *search);

/* Empties the search, in time that follows what it touched, and opens the plan's start. */
void lifelong_begin(struct lifelong *search, const struct plan *plan);

void lifelong_aim(struct lifelong *search, int target);

/* Takes in a cell's new cost. */
void lifelong_change(struct lifelong *search, int cell);

/* Keeps only the subtree under a new root. False, with nothing done, if that is not in the tree. */
bool lifelong_move_root(struct lifelong *search, int root);

/* Makes the target's rhs exact, and the g of each cell on any cheapest route to it. Returns how
 * many cells it expanded. */
int64_t lifelong_settle(struct lifelong *search);

/* Gives a settled cell, and returns, the first parent in the order of directions that it can have.
 */
int lifelong_first_parent(struct lifelong *search, int cell);

#endif
