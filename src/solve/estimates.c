#include "solve/estimates.h"

#include "base/memory.h"
#include "game/board.h"

#include <stdlib.h>
#include <string.h>

enum { DEEP_SLOTS = 1021, SHALLOW_SLOTS = 31, MOST_BYTES = 32 << 20, BYTES_FOR_A_CELL = 16 };
enum { MAX_STOPS = 400, MAX_SURVEY = 3000000 /* stops times cells */ };

struct tour {
    int count;
    int stops[MAX_STOPS + 1];
    int *distances; /* between each two stops, the shorter way round */
};

/* A situation has one slot, and takes it over from any other. The first always has a map. */
struct estimates {
    struct tour tour; /* empty unless the search is deep */
    size_t count;
    struct walk_estimate slots[];
};

/* A stop that seems out of reach is left out of the sums. */
static int distance_either_way(const struct goal_map *goal_map, int cell)
{
    int one = goal_map_distance(goal_map, cell, false),
        other = goal_map_distance(goal_map, cell, true);
    if (one == GOAL_MAP_UNKNOWN || (other != GOAL_MAP_UNKNOWN && other < one))
        return other == GOAL_MAP_UNKNOWN ? 0 : other;
    return one;
}

/* With too many prizes to measure, the tour stays empty. */
static void measure_tour(struct tour *tour, const struct game *game, int64_t *work)
{
    const struct int_list *things = &game->board->things;
    int count = 0;
    for (size_t i = 0; i < things->count && count < MAX_STOPS; i++)
        if (goal_map_is_prize(game, things->items[i]))
            tour->stops[count++] = things->items[i];
    /* Of several exits, the walk need not pass any particular one. */
    const char *tiles = game->board->tiles;
    if (game->exit != GRID_NO_CELL &&
        !memchr(tiles + game->exit + 1, '>', game->grid->cell_count - game->exit - 1))
        tour->stops[count++] = game->exit;
    if (count < 2 || count >= MAX_STOPS || (int64_t)count * game->grid->cell_count > MAX_SURVEY)
        return;

    struct goal_map *goal_map = goal_map_new(game);
    tour->count = count;
    tour->distances = memory_new((size_t)count * count, sizeof *tour->distances);
    for (int to = 0; to < count; to++) {
        *work += goal_map_measure_all(goal_map, game, tour->stops[to]);
        for (int from = 0; from < count; from++) {
            int distance = distance_either_way(goal_map, tour->stops[from]);
            if (from > to || distance < tour->distances[to * count + from])
                tour->distances[to * count + from] = tour->distances[from * count + to] = distance;
        }
    }
    goal_map_free(goal_map);
}

/*
 * The weight of a minimum spanning tree of the prizes left and the exit, which no real walk can
 * beat. This is Prim's algorithm: `gaps` holds each unlinked stop's distance from the tree.
 */
static int estimate_tour(const struct tour *tour, const struct game *game, int64_t *work)
{
    int unlinked[MAX_STOPS], gaps[MAX_STOPS], count = 0;
    for (int stop = 0; stop < tour->count && game->state.gems_left; stop++) {
        if (tour->stops[stop] == game->exit || goal_map_is_prize(game, tour->stops[stop])) {
            unlinked[count] = stop;
            gaps[count] = count ? INT32_MAX : 0;
            count++;
        }
    }
    *work += count * count / 32;

    int total = 0;
    for (int nearest = 0; count > 0;) {
        const int *row = tour->distances + unlinked[nearest] * tour->count;
        total += gaps[nearest];
        count--;
        unlinked[nearest] = unlinked[count];
        gaps[nearest] = gaps[count];
        int least = INT32_MAX;
        for (int i = 0; i < count; i++) {
            gaps[i] = row[unlinked[i]] < gaps[i] ? row[unlinked[i]] : gaps[i];
            if (gaps[i] < least) {
                least = gaps[i];
                nearest = i;
            }
        }
    }
    return total;
}

struct estimates *estimates_new(const struct game *game, bool deep, int64_t *work)
{
    size_t affordable = 2 + MOST_BYTES / (BYTES_FOR_A_CELL * (size_t)game->grid->cell_count);
    size_t wanted = deep ? DEEP_SLOTS : SHALLOW_SLOTS;
    size_t count = affordable < wanted ? affordable : wanted;
    struct estimates *estimates =
        memory_new(1, sizeof *estimates + count * sizeof *estimates->slots);
    estimates->count = count;
    estimates->slots[0].goal_map = goal_map_new(game);
    if (deep)
        measure_tour(&estimates->tour, game, work);
    return estimates;
}

void estimates_free(struct estimates *estimates)
{
    for (size_t i = 0; i < estimates->count; i++)
        goal_map_free(estimates->slots[i].goal_map);
    free(estimates->tour.distances);
    free(estimates);
}

struct walk_estimate estimates_find(struct estimates *estimates, const struct game *game,
                                    int destination, int64_t *work)
{
    uint64_t situation = goal_map_situation(estimates->slots[0].goal_map, game, destination);
    struct walk_estimate *slot = &estimates->slots[situation % estimates->count];
    if (!slot->goal_map)
        slot->goal_map = goal_map_new(game);
    int64_t places = goal_map_update(slot->goal_map, game, destination);
    if (places)
        slot->tour = estimate_tour(&estimates->tour, game, &places);
    *work += places / 2; /* a place costs about half of what a planner's cell does */
    return *slot;
}
