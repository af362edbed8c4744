/* How long a running game may be left asleep. Its ticks are then run together, with the same
 * result, so this decides only when the screen is brought up to date. */
#ifndef UI_PLAY_STILL_TICKS_H
#define UI_PLAY_STILL_TICKS_H

#include "game/game.h"

enum { STILL_MAX_TICKS = 4 };

/* How many of the next ticks, given no command, are sure to move nobody and swap no gate. */
int still_ticks(const struct game *game);

#endif
