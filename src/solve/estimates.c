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

struct estimates *estimates_new(struct game *game, bool deep)
{
    size_t affordable = 2 + MOST_BYTES / (BYTES_FOR_A_CELL * (size_t)game->grid->cell_count);
    size_t wanted = deep ? DEEP_SLOTS : SHALLOW_SLOTS;
    size_t count = affordable < wanted ? affordable : wanted;
    struct estimates *estimates =
        memory_new(1, sizeof *estimates + count * sizeof *estimates->slots);
    estimates->count = count;
    estimates->tour = deep ? tour_new(game, &game->work) : NULL;
    return estimates;
}

void estimates_free(struct estimates *estimates)
{
    for (size_t i = 0; i < estimates->count; i++)
        goal_map_free(estimates->slots[i].goal_map);
    tour_free(estimates->tour);
    free(estimates);
}

struct walk_estimate estimates_find(struct estimates *estimates, struct game *game, int destination)
{
    struct walk_estimate *walk_estimate =
        &estimates->slots[game->state.taken_hash % estimates->count];
    if (!walk_estimate->goal_map)
        walk_estimate->goal_map = goal_map_new(game);
    int64_t work = goal_map_update(walk_estimate->goal_map, game, destination);
    if (work && estimates->tour)
        walk_estimate->tour = tour_estimate(estimates->tour, game, &work);
    game->work += work / 2; /* a place costs about half of what a planner's cell does */
    return *walk_estimate;
}
