/* A search's estimates of the walk still to come, kept for the sets of prizes that it meets. */
#ifndef SOLVE_ESTIMATES_H
#define SOLVE_ESTIMATES_H

#include "solve/goal_map.h"

struct walk_estimate {
    struct goal_map *goal_map; /* to the nearest prize, or to the destination */
    int tour;                  /* in floor steps, from there to all the rest */
};

struct estimates;

/* Only deep ones estimate the tour. Both functions add to `*work`. */
struct estimates *estimates_new(const struct game *game, bool deep, int64_t *work);
void estimates_free(struct estimates *estimates);

/* The walk estimate for the game as it is, valid until the next call. */
struct walk_estimate estimates_find(struct estimates *estimates, const struct game *game,
                                    int destination, int64_t *work);

#endif
