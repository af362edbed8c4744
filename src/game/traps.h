/*
 * Who is cut off from the fox, and what a trap pays. Only a level with a bounty or a
 * challenge, or whose goal is to pen the pack, keeps track.
 */
#ifndef GAME_TRAPS_H
#define GAME_TRAPS_H

#include "game/game.h"

/* Notes who is cut off as a life begins, for no pay. The grid must be settled. */
void traps_begin(struct game *game);

/* Pays for each enemy that has been cut off since the last survey. The grid must be settled. */
void traps_survey(struct game *game);

/* Pays if an enemy that is about to step finds its way much longer, after a change of the map. */
void traps_note_plan(struct game *game, struct enemy *enemy, const struct plan *plan);

/* A gem has been taken, so every enemy can pay again. */
void traps_renew(struct game *game);

#endif
