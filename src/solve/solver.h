/*
 * Looks for a win with no life lost, in real time, with keys at least 150 ms apart. Its budget is
 * counted in work, so that the answer is the same on every machine. Solvers share nothing, and may
 * run on several threads. A puzzle goes to solve/puzzle.h, in one step, and gets its fewest moves.
 */
#ifndef SOLVE_SOLVER_H
#define SOLVE_SOLVER_H

#include "replay/recording.h"
#include "solve/puzzle.h"

enum solver_effort {
    SOLVER_THOROUGH, /* shortens its first win for a while; with none, it tries the autopilot */
    SOLVER_QUICK,    /* stops at the first win, and gives up sooner: for generated levels */
    SOLVER_LIVE,     /* the autopilot alone, which is quicker on a long level */
};

enum solver_status {
    SOLVER_SEARCHING,
    SOLVER_WON,
    SOLVER_NO_WIN_FOUND, /* which does not prove that there is none */
    SOLVER_UNWINNABLE,   /* proven, as only a puzzle can be */
};

enum solver_status solver_status_of(enum puzzle_verdict verdict);

struct solver;

/* As game_new(). `turn_based` and `sandbox` are ignored. Freeing a solver cancels it. */
struct solver *solver_new(const struct level *level, struct game_options options,
                          enum solver_effort effort, struct error *error);
void solver_free(struct solver *solver);

/* Searches on for a few milliseconds. */
enum solver_status solver_step(struct solver *solver);

/* How much of the budget is spent, from 0 to 100. */
int solver_progress(const struct solver *solver);

/*
 * After SOLVER_WON, hands the caller a recording that has been verified; otherwise NULL. The
 * winning time is its `end.clock`.
 */
struct recording *solver_take_win(struct solver *solver);

/*
 * All of the above in one call. NULL if no win was found, with an empty message in `error`, or if
 * the level cannot be played, with the cause.
 */
struct recording *solver_solve(const struct level *level, struct game_options options,
                               enum solver_effort effort, struct error *error);

#endif
