/* The places that belong to each enemy, found once at the start by a short walk from its home. */
#ifndef GAME_BEAT_H
#define GAME_BEAT_H

#include "game/game.h"

enum { BEAT_MAX_WARDS = 3 };

struct beat {
    int home;
    int corner;                /* where it scatters to */
    int wards[BEAT_MAX_WARDS]; /* a warden's gems, or GRID_NO_CELL */
};

/* Fills in the rest of each of the game's beats, whose homes are set. */
void beats_survey(struct game *game);

/* Steps apart, on a map with no walls. */
int cells_apart(const struct grid *grid, int first, int second);

#endif
