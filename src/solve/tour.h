/* An estimate of the walk that is still needed to link every prize that is left, and the exit. */
#ifndef SOLVE_TOUR_H
#define SOLVE_TOUR_H

#include "game/game.h"

struct tour;

/* Both add to `*work`. With too many prizes to measure, every estimate is 0. */
struct tour *tour_new(const struct game *game, int64_t *work);
void tour_free(struct tour *tour);

/* In floor steps: the weight of a minimum spanning tree, which no real walk can beat. */
int tour_estimate(const struct tour *tour, const struct game *game, int64_t *work);

#endif
