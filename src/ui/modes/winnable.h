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
};

/*
 * A maze with a par set from the solver's time. It tries mazes in an order that the seed fixes,
 * easier as it goes on, behind a waiting screen. The caller frees it. NULL if the player leaves.
 */
struct level *winnable_generate(struct career *career, struct winnable_request request);

#endif
