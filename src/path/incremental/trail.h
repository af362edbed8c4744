/*
 * A hunter's route, and the walk back from the target that mends it.
 *
 * Of all the cheapest routes, the trail is always the same one: the first that a depth-first walk
 * back from the target finds, trying neighbours in the order of `enum direction`. Every part of
 * such a route is itself such a route, so the walk can stop where it meets the old trail, and the
 * result owes nothing to history.
 */
#ifndef PATH_INCREMENTAL_TRAIL_H
#define PATH_INCREMENTAL_TRAIL_H

#include "path/tree.h"

struct trail_step {
    int64_t g; /* the hunter's g in the tree, plus the cost from the hunter to here */
    int cell;
    unsigned untried; /* during the walk: the exits still to try */
};

/* Steps that are not neighbours or twins are joined by a line; see line.h. */
struct trail {
    struct trail_step *steps; /* the hunter is at `first`, and the target last */
    size_t first, count, capacity;
};

/* What walks have learned, and the room that they work in. */
struct trail_walker {
    struct cell_map dead_ends; /* by cell: the hunter cannot get there with a g below this */
    bool used_tree;            /* some dead end rests on the tree's g, not just on the estimate */
    struct trail_step *stack;
    size_t capacity;
};

void trail_walker_forget(struct trail_walker *walker);

/* Forgets the dead ends, if a new or cheaper move at this cell could open one of them. */
void trail_walker_doubt(struct trail_walker *walker, int cell);

/* Makes the trail one cell long. */
void trail_begin(struct trail *trail, int cell, int64_t g);

/* Moves the trail's start on to `cell`, if that is one of its first few cells. */
bool trail_advance(struct trail *trail, const struct search_context *context, int cell);

/* Fills in a plan's cost and first step. */
void trail_answer(const struct trail *trail, const struct search_context *context,
                  struct plan *plan);

/* Adds each cell of the route to a list. */
void trail_copy(const struct trail *trail, const struct search_context *context,
                struct int_list *route);

/* Whether a step of the trail has this cell and g. Seeks from step `*joint`, and leaves that there.
 */
static inline bool trail_meets(const struct trail *trail, size_t *joint, int cell, int64_t g)
{
    while (*joint + 1 < trail->count && trail->steps[*joint].g < g)
        ++*joint;
    while (*joint > trail->first && trail->steps[*joint].g > g)
        --*joint;
    return trail->steps[*joint].cell == cell && trail->steps[*joint].g == g;
}

/* Replaces what follows step `joint` of the trail with a walk, which is stacked backward. */
void trail_splice(struct trail *trail, size_t joint, const struct trail_step *stack, size_t depth);

/* Drops the steps whose g is above this, but not the hunter's own. */
void trail_shorten(struct trail *trail, int64_t g);

/* Cuts the trail short before its first move that no longer costs what it did. Says if it did. */
bool trail_cut(struct trail *trail, const struct search_context *context);

/*
 * Looks for a route from the trail's start to the grown tree's target that costs exactly the
 * difference of their g, which no route can beat. If there is one, it becomes the trail. The tree's
 * ties must be settled, unless that difference is the estimate between the two.
 */
bool trail_mend(struct trail *trail, const struct tree *tree, struct trail_walker *walker);

#endif
