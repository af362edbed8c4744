/* A search's estimates of the walk still to come, kept for the sets of prizes that it meets. */
#ifndef SOLVE_ESTIMATES_H
#define SOLVE_ESTIMATES_H

#include "solve/goal_map.h"

struct walk_estimate {
    struct goal_map *goal_map; /* points at the nearest prize, or at the destination */
    int tour;                  /* in floor steps, from there to all the rest */
};

struct estimates;

/* Only deep ones estimate the tour. Both functions add their work to the game's. */
struct estimates *estimates_new(struct game *game, bool deep);
void estimates_free(struct estimates *estimates);

/* The walk estimate for the game as it is, valid until the next call. */
struct walk_estimate estimates_find(struct estimates *estimates, struct game *game,
                                    int destination);

#endif
