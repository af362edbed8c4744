/* Whole games played by programs, which the campaign's test and its benchmark must play alike. */
#ifndef SUPPORT_TRIALS_H
#define SUPPORT_TRIALS_H

#include "replay/recording.h"
#include "solve/bot.h"

/* How a simple bot's game stands when it is over, has lost `lives` lives or has run ten minutes. */
struct game_state trials_bot(const struct level *level, struct game_options options,
                             enum bot_kind kind, int lives);

struct trial {
    bool met_challenge;
    int calm, longest_calm; /* ticks in a row in which no enemy has a route to the fox */
};

/* How a recorded game went. */
struct trial trials_replay(const struct recording *recording);

/*
 * A copy in which the fox cannot change the maze against the pack, and need not: it has no
 * barricades and no `goal: pen`, and levers, bales, tripwires and their gates are floor.
 */
struct level *trials_without_devices(const struct level *level);

#endif
