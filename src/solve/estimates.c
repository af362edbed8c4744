#include "solve/estimates.h"

#include "base/memory.h"
#include "solve/tour.h"

#include <stdlib.h>

enum { DEEP_SLOTS = 1021, SHALLOW_SLOTS = 31, MOST_BYTES = 32 << 20, BYTES_FOR_A_CELL = 16 };

/* A set of prizes has one slot, and takes it over from any other set. */
struct estimates {
    struct tour *tour; /* or NULL */
    size_t count;
    struct walk_estimate slots[];
};

struct estimates *estimates_new(const struct game *game, bool deep, int64_t *work)
{
    size_t affordable = 2 + MOST_BYTES / (BYTES_FOR_A_CELL * (size_t)game->grid->cell_count);
    size_t wanted = deep ? DEEP_SLOTS : SHALLOW_SLOTS;
    size_t count = affordable < wanted ? affordable : wanted;
    struct estimates *estimates =
        memory_new(1, sizeof *estimates + count * sizeof *estimates->slots);
    estimates->count = count;
    estimates->tour = deep ? tour_new(game, work) : NULL;
    return estimates;
}

void estimates_free(struct estimates *estimates)
{
    for (size_t i = 0; i < estimates->count; i++)
        goal_map_free(estimates->slots[i].goal_map);
    tour_free(estimates->tour);
    free(estimates);
}

struct walk_estimate estimates_find(struct estimates *estimates, const struct game *game,
                                    int destination, int64_t *work)
{
    struct walk_estimate *slot = &estimates->slots[game->state.taken_hash % estimates->count];
    if (!slot->goal_map)
        slot->goal_map = goal_map_new(game);
    int64_t places = goal_map_update(slot->goal_map, game, destination);
    if (places && estimates->tour)
        slot->tour = tour_estimate(estimates->tour, game, &places);
    *work += places / 2; /* a place costs about half of what a planner's cell does */
    return *slot;
}
