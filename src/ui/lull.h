/* How long a running game may be left asleep. Its ticks are then run together, with the same
 * result, so this decides only when the screen is brought up to date. */
#ifndef UI_LULL_H
#define UI_LULL_H

#include "game/game.h"

enum { LULL_MAX_TICKS = 4 };

/* How many of the next ticks, given no command, are sure to move nobody and swap no gate. */
int lull_ticks(const struct game *game);

#endif
