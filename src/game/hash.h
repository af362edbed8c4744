/* The digest of a game that replays store. Every release must give the same numbers. */
#ifndef GAME_HASH_H
#define GAME_HASH_H

#include "game/game.h"

uint64_t game_hash(const struct game *game);

/* A cell's share of `taken_hash`. */
uint64_t game_hash_cell(const struct game *game, int cell);

#endif
