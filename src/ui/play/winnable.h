/* Generated mazes that the solver has won first, with a par set from its time. */
#ifndef UI_PLAY_WINNABLE_H
#define UI_PLAY_WINNABLE_H

#include "ui/play/career.h"

/*
 * Tries mazes in an order that the seed fixes, easier as it goes on, behind a waiting screen. The
 * caller frees the level. NULL if the player leaves, which needs a yes if a run is at stake.
 */
struct level *winnable_generate(struct career *career, const char *name, uint64_t seed,
                                int difficulty, bool run_at_stake);

#endif
