/* One hunter's incremental A*: its tree, its trail, and what to do with them on each tick. */
#ifndef PATH_INCREMENTAL_CHASE_H
#define PATH_INCREMENTAL_CHASE_H

#include "path/incremental/trail.h"

/* The bulky part, which a hunter gives up to another when memory is short. */
struct chase_search {
    struct tree tree;
    struct trail_walker walker;
    bool rooted; /* the tree belongs to the trail of the hunter that holds it */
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
bool chase_follow(struct chase *chase, const struct grid *grid, struct plan *plan);

/* Answers any query that has a route. The chase must hold a search. */
void chase_plan(struct chase *chase, struct plan *plan);

/* Makes the next plan start from nothing. */
void chase_forget(struct chase *chase);

#endif
