/* The two marks that a win can earn beside its stars: the level's challenge and its record. */
#ifndef GAME_CHALLENGE_H
#define GAME_CHALLENGE_H

#include "game/game.h"

/* Call at the end of each tick. */
void challenge_note_tick(struct game *game);

/* What a level's challenge asks, as a short sentence; NULL if it has none. */
const char *challenge_text(const struct level *level);

/* False until the game is won. */
bool game_met_challenge(const struct game *game);

/* The milliseconds of a chase that was won with no life lost, or else 0. */
int64_t game_clean_time(const struct game *game);

/* Whether such a time, of one game or the best stored, is under the level's `record`. */
bool game_beats_record(const struct level *level, int64_t clean_time);

#endif
