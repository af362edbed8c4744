/* Where an enemy is going, in whatever state it is, and what a guard can see. */
#ifndef AI_TARGETING_H
#define AI_TARGETING_H

#include "ai/enemy.h"

/* The open cell that an enemy is making for. */
int targeting_choose(struct pack_view *view, int enemy);

/* Whether a guard has a clear line to a cell, within its sight. */
bool targeting_sees(const struct grid *grid, int sight, const struct enemy *guard, int seen);

/* The `post` of a patrolling guard that has reached its present one. */
uint8_t targeting_next_post(const struct pack_view *view, int enemy);

#endif
