/* One hunter's incremental A*: its tree, its trail, and what to do with them on each tick. */
#ifndef PATH_INCREMENTAL_CHASE_H
#define PATH_INCREMENTAL_CHASE_H

#include "path/incremental/corner_tree.h"
#include "path/incremental/trail.h"

/* A corner on the walk back from the target. */
struct corner_frame {
    int next, end; /* its edges that are still to try */
    int number;
    bool sees_hunter; /* at the right cost, so that the walk ends here if those edges fail */
};

/* The bulky part, which a hunter gives up to another when memory is short. */
struct chase_search {
    struct tree tree;
    struct corner_tree corners; /* in place of `tree`, where there is a corner graph */
    struct trail_walker walker;
    struct corner_frame *frames; /* beside the walker's stack */
    size_t frame_capacity;
    int generation; /* of the corner graph, or of its absence, that it was made for */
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

/* The same by way of a corner graph, for a query whose ends differ. */
bool chase_plan_by_corners(struct chase *chase, const struct corner_landmarks *landmarks,
                           int64_t most, struct plan *plan);

/* Answers a query whose ends are the same. */
void chase_arrive(struct chase *chase, const struct search_context *context, struct plan *plan);

static inline enum plan_outcome chase_outcome(bool repaired, int64_t expanded, bool same_target)
{
    return repaired      ? PLAN_REPAIRED
           : expanded    ? PLAN_RESUMED
           : same_target ? PLAN_UNCHANGED
                         : PLAN_REROUTED;
}

/* Makes the next plan start from nothing. */
void chase_forget(struct chase *chase);

#endif
