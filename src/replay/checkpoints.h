/* Snapshots along a run, for going back. They thin out as it grows, to stay in bounded memory. */
#ifndef REPLAY_CHECKPOINTS_H
#define REPLAY_CHECKPOINTS_H

#include "game/game.h"

/* Zero it to start. */
struct checkpoints {
    char *snapshots; /* the owner frees this */
    size_t size, count, capacity;
    int thinnings; /* each doubles the ticks from one snapshot to the next */
};

/* Call before the first tick, and after every tick. */
void checkpoints_note(struct checkpoints *checkpoints, const struct game *game);

/*
 * Restores the game to a checkpoint, unless it is on the way to `tick` already. That leaves at
 * least one tick to run, if `tick` is not 0, so that there will be plans and events to show.
 */
void checkpoints_approach(const struct checkpoints *checkpoints, struct game *game, int tick);

/* Forgets those after the game's tick, as the run will now go another way. */
void checkpoints_cut(struct checkpoints *checkpoints, const struct game *game);

#endif
