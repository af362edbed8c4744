/* What each enemy aims at. Every route is a cheapest one: the aims are what make a pack cunning. */
#ifndef AI_TARGETING_H
#define AI_TARGETING_H

#include "game/game.h"

/* Aims that a whole pack shares, worked out when first wanted. Zero them for each tick. */
struct shared_aims {
    int ahead, escape;
};

/* The open cell that an enemy is making for. The grid must be settled. */
int targeting_choose(const struct game *game, int enemy, struct shared_aims *shared);

/* Whether a warden has a clear line to the fox, within its sight. */
bool targeting_sees_fox(const struct game *game, const struct enemy *warden);

/* Where a patrolling warden goes after the leg that it is on. */
uint8_t targeting_next_post(const struct game *game, int enemy);

#endif
