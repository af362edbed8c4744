/* How keys steer the fox. */
#ifndef GAME_FOX_H
#define GAME_FOX_H

#include "game/game.h"

/* The fox's part of a tick: it takes a direction or a wait, and steps if it is time to. */
void fox_tick(struct game *game, enum game_command command);

/* A puzzle's step, in a direction that is open, and on through any portal there. */
void fox_move_once(struct game *game, enum direction direction);

/* Drops a barricade where the fox stands, if it can. */
bool fox_drop_barricade(struct game *game);

/* Tells of a walk into a blocked cell, if that cell is a locked door. */
void fox_bump(struct game *game, enum direction direction);

/* Stands the fox on a cell, at rest. */
void fox_place(struct game *game, int cell);

#endif
