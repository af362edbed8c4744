/*
 * An estimate for a pack whose hunters ask one at a time, on a map that changes between their
 * turns, as when each makes its cell dear to the others.
 *
 * Neither their trees nor a field outlive such changes. But a field over the easiest map, where
 * each cell has the lowest cost that it has had, does; and it guides each search almost straight to
 * the target. It is used only once the pack's own searches have shown that they cost more.
 */
#ifndef PATH_INCREMENTAL_GUIDE_H
#define PATH_INCREMENTAL_GUIDE_H

#include "path/distance_field.h"
#include "path/incremental/chase.h"

/* Turns that follow one another with one target, at most one for each hunter. */
struct guide_round {
    int target, turns;
    int changed;      /* how many of the turns followed a change */
    int64_t expanded; /* without the guide */
    int64_t farthest; /* of the hunters that were guided, by the field */
};

/* Zeroed, it is out of use. */
struct guide {
    struct guide_round round;
    uint64_t revision; /* of the grid, at the latest turn */
    int dear_rounds;   /* in a row, whose searches cost more than a field */
    int rounds_left;   /* in use */

    struct grid *easiest;
    struct search_context *context; /* the planner's, but for the grid */
    struct distance_field *field;   /* NULL while the guide is out of use */

    /* The search. As in a field, each starts from a g far below the last, so nothing is cleared. */
    int64_t *nodes; /* by cell: twice g, plus 1 until the cell is expanded */
    int64_t root_g;
    struct int_list *waves, lowered;
    struct trail_step *stack;
    size_t stack_capacity;
};

void guide_release(struct guide *guide);

/* Notes a hunter's turn, and says whether guide_plan() should answer it. */
bool guide_takes_turn(struct guide *guide, const struct search_context *context,
                      const struct plan *plan);

/* Answers a query that has a route, and leaves that in the chase's trail. */
void guide_plan(struct guide *guide, const struct search_context *context, struct chase *chase,
                struct plan *plan);

#endif
