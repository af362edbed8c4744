/* The enemies: their states, their plans, their steps, and what happens when one meets the fox. */
#ifndef GAME_PACK_H
#define GAME_PACK_H

#include "game/game.h"

/* Puts every enemy at home, to be released in turn. */
void pack_reset(struct game *game);

/* The enemies' part of a tick. The grid must be settled. */
void pack_tick(struct game *game);

/* The same in a puzzle: one after another, each takes all its steps, planning before each. */
void pack_take_turn(struct game *game);

/* The horn. */
void pack_frighten(struct game *game);

/* Settles matters between the fox and any enemy on its cell. */
void pack_meet_fox(struct game *game);

/* Stands an enemy on a cell. */
void pack_place(struct game *game, struct enemy *enemy, int cell);

#endif
