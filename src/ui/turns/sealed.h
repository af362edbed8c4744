/* Whether levers, tripwires or bales have shut the fox away from every win. */
#ifndef UI_TURNS_SEALED_H
#define UI_TURNS_SEALED_H

#include "game/game.h"

enum { SEALED_MAX_CELLS = 1 << 14, SEALED_MAX_FLOODS = 8 };

/*
 * True only if it is certain that this life cannot be won. It floods the map, and again beyond
 * the bales that may be pushed; past either limit the answer is always false.
 */
bool sealed_in(const struct game *game);

/* Whether the last tick may have changed that. */
bool sealed_may_change(const struct game *game);

#endif
