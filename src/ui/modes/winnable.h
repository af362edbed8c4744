/* Generated mazes that are served only after the solver has won them. */
#ifndef UI_MODES_WINNABLE_H
#define UI_MODES_WINNABLE_H

#include "level/generate/generate.h"
#include "ui/play/career.h"

struct winnable_request {
    const char *name;
    uint64_t seed;
    int difficulty;
    bool run_at_stake; /* so leaving needs a yes */

    /* Changes each maze before the solver tries it; or NULL. */
    void (*alter)(const void *context, struct level *level, struct recipe recipe);
    const void *context;

    bool must_threaten; /* pass over a maze that can be won by paying the pack no heed */
};

enum { WINNABLE_DAILY_DIFFICULTY = 5 };

/* The maze to try after so many were refused: the seed fixes their order, and later ones are
 * easier. The caller frees it. */
struct level *winnable_candidate(struct winnable_request request, int refused);

/*
 * The first candidate that the solver wins, behind a waiting screen, with a par set from its time.
 * The caller frees it. NULL if the player leaves.
 */
struct level *winnable_generate(struct career *career, struct winnable_request request);

#endif
