/* The two marks that a win can earn beside its stars: the level's challenge and its record. */
#ifndef GAME_CHALLENGE_H
#define GAME_CHALLENGE_H

#include "game/game.h"

/* Call at the end of each tick. */
void challenge_note_tick(struct game *game);

/* What a level's challenge asks, as a short sentence; NULL if it has none. */
const char *challenge_text(const struct level *level);

/* Each is false until the game is won. */
bool game_met_challenge(const struct game *game);
bool game_beat_record(const struct game *game);

#endif
