/* A search's estimates of the walk still to come, kept for the sets of prizes that it meets. */
#ifndef AI_GUIDE_H
#define AI_GUIDE_H

#include "ai/compass.h"

struct guide {
    struct compass *compass; /* points at the nearest prize, or at the destination */
    int tour;                /* in floor steps, from there to all the rest */
};

struct guides;

/* Only deep ones estimate the tour. Both functions add their work to the game's. */
struct guides *guides_new(struct game *game, bool deep);
void guides_free(struct guides *guides);

/* The guide for the game as it is, valid until the next call. */
struct guide guides_find(struct guides *guides, struct game *game, int destination);

#endif
