/* Snapshots along a run, for going back. They thin out as it grows, to stay in bounded memory. */
#ifndef REPLAY_CHECKPOINTS_H
#define REPLAY_CHECKPOINTS_H

#include "game/game.h"

struct checkpoints;

/* Starts with a game that has not ticked. */
struct checkpoints *checkpoints_new(const struct game *game);
void checkpoints_free(struct checkpoints *checkpoints);

/* Call after every tick. */
void checkpoints_note(struct checkpoints *checkpoints, const struct game *game);

/* Restores the game to the last checkpoint up to `tick`, unless it is on the way there already. */
void checkpoints_approach(const struct checkpoints *checkpoints, struct game *game, int tick);

/* Forgets those after the game's tick, as the run will now go another way. */
void checkpoints_cut(struct checkpoints *checkpoints, const struct game *game);

#endif
