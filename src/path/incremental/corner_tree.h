/*
 * An A* search over corners that can be stopped, aimed at another target and resumed.
 *
 * Its root and its target are any two cells, joined to the graph by the corners that they see. As
 * in tree.h, the one invariant is that no edge out of a closed corner, or out of the root, would
 * lower the g of the corner that it leads to. A spur (see rays.h) leads to no other corner, so it
 * need not open its end: the g that it offers is only noted, for the target and the walk.
 */
#ifndef PATH_INCREMENTAL_CORNER_TREE_H
#define PATH_INCREMENTAL_CORNER_TREE_H

#include "path/facets.h"
#include "path/incremental/corner_landmarks.h"
#include "path/tree.h"

struct corner_tree {
    const struct search_context *context;
    struct corner_graph *graph;
    const struct corner_landmarks *landmarks;
    int hunter;
    uint64_t log_read, landmarks_version;
    struct cell_map nodes;    /* by corner: TREE_FAR - g, above a closed flag */
    struct cell_map glimpses; /* by corner: TREE_FAR less the least g that a spur has offered */
    int64_t expanded, limit;  /* as in `struct tree` */

    /* A first search mostly has no use for glimpses, and only lists the corners that owe them. */
    bool defers;
    struct int_list owing;

    int root, target; /* cells */
    int64_t root_g, target_g;
    struct corner_estimator at_target;
    struct corner_estimator at_root; /* only once `ties` is below 0 */
    int64_t ties; /* how many more corners whose f equals `target_g` may be expanded */

    /* The open list. A corner is sorted by facet only if it is still open when the target moves. */
    struct int_list ready; /* corners whose f is `floor`, to be taken latest first */
    struct queue recent;   /* by f */
    struct facets older;
    int64_t floor; /* once grown, no open corner has a lower f */
};

void corner_tree_init(struct corner_tree *tree, const struct search_context *context);
void corner_tree_release(struct corner_tree *tree);
size_t corner_tree_memory(const struct corner_tree *tree);

/* Empties the tree, and roots it where a plan starts. */
void corner_tree_begin(struct corner_tree *tree, const struct corner_landmarks *landmarks,
                       const struct plan *plan);

/* Notes the spurs that the first search passed over. Needed before the tree is used again. */
void corner_tree_catch_up(struct corner_tree *tree);

/* Aims the tree at a target. Do this whenever it is resumed, even if that is the same. */
void corner_tree_aim(struct corner_tree *tree, int target);

/* Reopens the corners that the graph has logged since. False if its log no longer has them all. */
bool corner_tree_absorb(struct corner_tree *tree);

/* Roots the tree anew at a cell with this g, keeping all that it has. Returns what that cell sees.
 */
const struct edge_list *corner_tree_move_root(struct corner_tree *tree, int root, int64_t g);

/* Sets `target_g`, expanding corners until none that is open has a lower f, or until the limit. */
void corner_tree_grow(struct corner_tree *tree);

/* TREE_FAR for an unreached corner. */
static inline int64_t corner_tree_g(const struct corner_tree *tree, int number)
{
    return TREE_FAR - (int64_t)(cell_map_get(&tree->nodes, number) >> 1);
}

/* The same, but counting spurs too. */
static inline int64_t corner_tree_least_g(const struct corner_tree *tree, int number)
{
    int64_t g = corner_tree_g(tree, number);
    int64_t by_spur = TREE_FAR - (int64_t)cell_map_get(&tree->glimpses, number);
    return by_spur < g ? by_spur : g;
}

static inline int64_t corner_tree_h(const struct corner_tree *tree, int number)
{
    return corner_estimator_at(&tree->at_target, tree->landmarks, number);
}

#endif
