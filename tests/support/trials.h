/* Whole games played by programs, which the campaign's test and its benchmark must play alike. */
#ifndef SUPPORT_TRIALS_H
#define SUPPORT_TRIALS_H

#include "solve/bot.h"

enum { TRIALS_SLIP_PERCENT = 15 };

/* How a simple bot's game stands when it is over, has lost `lives` lives or has run ten minutes. */
struct game_state trials_bot(const struct level *level, struct game_options options,
                             enum bot_kind kind, int lives);

/* The same, to the end, for an autopilot that looks 2 s ahead and is late with some of its keys. */
struct game_state trials_noisy(const struct level *level, struct game_options options,
                               int slip_percent);

#endif
