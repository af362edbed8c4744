/*
 * The search inside Moving Target D* Lite: Lifelong Planning A*, with a root and a target that
 * move.
 *
 * Each cell has a g, from when it was last expanded, and an rhs: the lowest g of a neighbour plus
 * the move from there. That neighbour is its parent. The open list holds the cells where the two
 * differ, and is worked off until the target's value is certain.
 */
#ifndef PATH_TEXTBOOK_LPA_STAR_H
#define PATH_TEXTBOOK_LPA_STAR_H

#include "path/algorithm.h"
#include "path/textbook/indexed_heap.h"

/* Values count up from far below 0, and 0 is infinity, so that zeroed memory is an empty search. */
#define LPA_STAR_ORIGIN (-COST_NO_ROUTE)
#define LPA_STAR_INFINITY 0

struct lpa_star_node {
    int64_t g, rhs;
    int parent;
    bool touched;
};

struct lpa_star {
    const struct search_context *context;
    int hunter, root;
    struct lpa_star_node *nodes; /* by cell */
    struct indexed_heap open;
    struct estimator estimator;
    int64_t drift; /* how far the target has moved; added to new keys, so old ones stay bounds */
    struct int_list touched, deleted;
};

void lpa_star_init(struct lpa_star *search, const struct search_context *context);
void lpa_star_release(struct lpa_star *search);

/* Empties the search, in time that follows what it touched, and opens the plan's start. */
void lpa_star_begin(struct lpa_star *search, const struct plan *plan);

void lpa_star_retarget(struct lpa_star *search, int target);

/* Takes in a cell's new cost. */
void lpa_star_change(struct lpa_star *search, int cell);

/* Keeps only the subtree under a new root. False, with nothing done, if that is not in the tree. */
bool lpa_star_move_root(struct lpa_star *search, int root);

/* Makes the target's rhs exact, and the g of each cell on any cheapest route to it. Returns how
 * many cells it expanded. */
int64_t lpa_star_settle(struct lpa_star *search);

/* Makes a settled cell's parent the first, by direction, on a cheapest route, and returns it. */
int lpa_star_first_parent(struct lpa_star *search, int cell);

#endif
