/* What happens when someone steps onto a tile. */
#ifndef GAME_EFFECTS_H
#define GAME_EFFECTS_H

#include "game/game.h"

/* It also settles matters with any enemy there. */
void effects_fox_arrives(struct game *game, int cell);

/* Wins a level whose goal is to pen, if it is won. Call it after traps_survey(). */
void effects_check_pen(struct game *game);

#endif
