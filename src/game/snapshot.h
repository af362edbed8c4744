/* A game's state as plain bytes: some 250, 44 for an enemy, 4 for a bale, a bit for a gem. */
#ifndef GAME_SNAPSHOT_H
#define GAME_SNAPSHOT_H

#include "game/game.h"

/* The same for the whole of a game. */
size_t game_snapshot_size(const struct game *game);

void game_save(const struct game *game, void *snapshot);

/*
 * Goes back, or forward, to a snapshot of this game or of one with the same level and options.
 * Tiles set since are put back too; setting a tile spoils the snapshots of ticks still to come.
 * The planner's settings stay as they are, and there are no plans or events until the next tick.
 */
void game_restore(struct game *game, const void *snapshot);

/*
 * A second game in the same state, with its own grid and planner, for trying moves on. It plans
 * lazily if it can. NULL if the planner can no longer serve the map. Free it with game_free().
 */
struct game *game_fork(const struct game *game);

/* A digest of the state. Replays store it, so every release must give the same numbers. */
uint64_t game_hash(const struct game *game);

/* A cell's share of `taken_hash`. */
uint64_t game_hash_cell(const struct game *game, int cell);

#endif
