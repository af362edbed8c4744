/* The numbers of the game: speeds, difficulties and points. */
#ifndef GAME_RULES_H
#define GAME_RULES_H

#include "game/game.h"

/* A step onto floor runs up this debt, and each tick pays off the walker's pace. */
enum { STEP_DEBT = 1000 * GAME_TICKS_PER_SECOND };

struct game_rules rules_for(const struct level *level, enum difficulty difficulty);
struct game_rules rules_for_puzzle(const struct level *level);

/* The points for winning now. */
int rules_bonus(const struct game *game);

/* The points for one more of a series: doubled for each earlier one, up to three times. */
static inline int rules_doubled(int points, int earlier)
{
    enum { MAX_DOUBLINGS = 3 };
    return points << (earlier < MAX_DOUBLINGS ? earlier : MAX_DOUBLINGS);
}

/* Adds to the score, which stops at a billion. */
void rules_award(struct game *game, int points);

#endif
