#include "ai/guide.h"

#include "ai/tour.h"
#include "base/memory.h"

#include <stdlib.h>

enum { DEEP_SLOTS = 1021, SHALLOW_SLOTS = 31, MOST_BYTES = 32 << 20, BYTES_FOR_A_CELL = 16 };

/* A set of prizes has one slot, and takes it over from any other set. */
struct guides {
    struct tour *tour; /* or NULL */
    size_t count;
    struct guide slots[];
};

struct guides *guides_new(struct game *game, bool deep)
{
    size_t affordable = 2 + MOST_BYTES / (BYTES_FOR_A_CELL * (size_t)game->grid->cell_count);
    size_t wanted = deep ? DEEP_SLOTS : SHALLOW_SLOTS;
    size_t count = affordable < wanted ? affordable : wanted;
    struct guides *guides = memory_new(1, sizeof *guides + count * sizeof *guides->slots);
    guides->count = count;
    guides->tour = deep ? tour_new(game, &game->work) : NULL;
    return guides;
}

void guides_free(struct guides *guides)
{
    for (size_t i = 0; i < guides->count; i++)
        compass_free(guides->slots[i].compass);
    tour_free(guides->tour);
    free(guides);
}

struct guide guides_find(struct guides *guides, struct game *game, int destination)
{
    struct guide *guide = &guides->slots[game->state.taken_hash % guides->count];
    if (!guide->compass)
        guide->compass = compass_new(game);
    int64_t work = compass_point(guide->compass, game, destination);
    if (work && guides->tour)
        guide->tour = tour_estimate(guides->tour, game, &work);
    game->work += work / 2; /* a place costs about half of what a planner's cell does */
    return *guide;
}
