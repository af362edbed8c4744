/* Which of a level's devices a win needs: each is taken away in turn, and a win is sought. */
#ifndef SOLVE_REVIEW_NEEDS_H
#define SOLVE_REVIEW_NEEDS_H

#include "solve/lookahead.h"
#include "solve/review/review.h"

/* As solver_solve(), in at most `most_steps` steps, which are taken from `*budget`. */
struct recording *needs_solve(const struct level *level, struct game_options options,
                              enum solver_effort effort, int most_steps, int *budget);

/*
 * Fills in the review's devices. `win` is a win of the whole level, or has no length. The budget is
 * in steps of the solver, or for a puzzle in positions.
 */
void needs_find(struct review *review, const struct level *level, struct game_options options,
                struct line win, int budget);

#endif
