/* One hunter's incremental A*: its tree, its trail, and what to do with them on each tick. */
#ifndef PATH_INCREMENTAL_CHASE_H
#define PATH_INCREMENTAL_CHASE_H

#include "path/incremental/tree.h"

/*
 * A trail is a hunter's route, which a walk back from the target mends.
 *
 * Of all the cheapest routes, the trail is always the same one: the first that a depth-first walk
 * back from the target finds, trying neighbours in the order of `enum direction`. Every part of
 * such a route is itself such a route, so the walk can stop where it meets the old trail, and the
 * result owes nothing to history.
 */
struct trail_step {
    int64_t g; /* the hunter's g in the tree, plus the cost from the hunter to here */
    int cell;
    unsigned untried; /* during the walk: the exits still to try */
};

/* Steps that are not neighbours or twins are joined by a line; see jump.h. */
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

static inline void trail_walker_put(struct trail_walker *walker, size_t depth,
                                    struct trail_step step)
{
    walker->stack = memory_reserve(walker->stack, &walker->capacity, depth + 1, sizeof step);
    walker->stack[depth] = step;
}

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

/* Whether a step has this cell and g. Seeks from step `*joint`, and leaves that there. */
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

/* The bulky part, which a hunter gives up to another when memory is short. */
struct chase_search {
    const struct search_context *context;
    struct tree tree;        /* zeroed until there are cells to search */
    struct jump_tree *jumps; /* NULL until there is a jump graph to search */
    struct trail_walker walker;
    int generation; /* of the jump graph, or of its absence, that it was made for */
    bool rooted;    /* the tree belongs to the trail of the hunter that holds it */
};

struct chase {
    struct trail trail;
    uint64_t revision;           /* of the grid that the trail was made for */
    struct chase_search *search; /* or NULL */
};

struct chase_search *chase_search_new(const struct search_context *context);
void chase_search_free(struct chase_search *search);
size_t chase_search_memory(const struct chase_search *search);

/* Answers from the trail alone, if the target and the map are as they were. */
bool chase_follow(struct chase *chase, const struct search_context *context, struct plan *plan);

/*
 * Answers any query that has a route. The chase must hold a search. False, with nothing kept, if
 * that would take more than about `most` expansions.
 */
bool chase_plan(struct chase *chase, int64_t most, struct plan *plan);

/* Answers a query whose ends are the same. */
void chase_arrive(struct chase *chase, const struct search_context *context, struct plan *plan);

/* Makes the next plan start from nothing. */
void chase_forget(struct chase *chase);

#endif
