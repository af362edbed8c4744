/* A move: one command, pressed no faster than a person could, and the ticks until the next choice.
 */
#ifndef SOLVE_MOVE_H
#define SOLVE_MOVE_H

#include "game/game.h"

enum { MOVE_KEY_GAP = 5 }; /* ticks: the first whole number of them to reach 150 ms */

/* Whether the fox is beside an exit that waits only for the pack to be shut out. */
bool move_can_bar_exit(const struct game *game);

/* Whether a barricade is at hand, with an enemy near enough for it to matter or an exit to bar. */
bool move_wants_barricade(const struct game *game);

/*
 * Plays a move from a fox that is ready to step. `*key_tick` is the tick of the last key, and is
 * kept up to date. False if an enemy reaches the fox, or the fox runs on before the key is allowed.
 */
bool move_play(struct game *game, enum game_command command, int64_t *key_tick);

#define move_needs_key game_needs_key

#endif
