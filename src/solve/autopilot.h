/*
 * Plays the fox live, to win; with nothing left to win, it roams and dodges. Its keys are at least
 * 150 ms apart. It looks ahead on a game of its own, so an observer of the real planner sees
 * nothing of it.
 */
#ifndef SOLVE_AUTOPILOT_H
#define SOLVE_AUTOPILOT_H

#include "game/game.h"

/* Zeroed, it plays as well as it can. */
struct autopilot_options {
    uint64_t seed;
    int foresight_ms; /* how far past the next gem it makes sure of living; 0 for the default */
};

struct autopilot;

/* It serves one real-time game, which may be restored, meddled with or played by hand meanwhile. */
struct autopilot *autopilot_new(const struct game *game, struct autopilot_options options);
void autopilot_free(struct autopilot *autopilot);

/* The command for the game's next tick. */
enum game_command autopilot_command(struct autopilot *autopilot);

/* The work of its game and of its look-ahead, which starts from 0 whenever the game is meddled
 * with. */
int64_t autopilot_work(const struct autopilot *autopilot);

#endif
