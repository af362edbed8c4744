/* The places that belong to each enemy, found once at the start by a short walk from its home. */
#ifndef AI_TERRITORY_H
#define AI_TERRITORY_H

#include "game/game.h"

enum { TERRITORY_MAX_WARDS = 3 };

struct territory {
    int home;
    int corner;                     /* where it scatters to */
    int wards[TERRITORY_MAX_WARDS]; /* a warden's gems, or GRID_NO_CELL */
};

/* Fills in the rest of each of the game's territories, whose homes are set. */
void territories_survey(struct game *game);

#endif
