#include "solve/tour.h"

#include "base/memory.h"
#include "game/board.h"
#include "solve/goal_map.h"

#include <stdlib.h>

enum { MAX_STOPS = 400, MAX_SURVEY = 3000000 /* stops times cells */ };

struct tour {
    int count;
    int stops[MAX_STOPS + 1];
    int *distances; /* between each two stops, the shorter way round */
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

static void measure(struct tour *tour, const struct game *game, int64_t *work)
{
    struct goal_map *goal_map = goal_map_new(game);
    int count = tour->count;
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

struct tour *tour_new(const struct game *game, int64_t *work)
{
    struct tour *tour = memory_new(1, sizeof *tour);
    const struct board *board = game->board;
    for (size_t i = 0; i < board->things.count && tour->count < MAX_STOPS; i++)
        if (goal_map_is_prize(game, board->things.items[i]))
            tour->stops[tour->count++] = board->things.items[i];
    if (game->exit != GRID_NO_CELL)
        tour->stops[tour->count++] = game->exit;
    if (tour->count < 2 || tour->count >= MAX_STOPS ||
        (int64_t)tour->count * game->grid->cell_count > MAX_SURVEY)
        tour->count = 0;
    else
        measure(tour, game, work);
    return tour;
}

void tour_free(struct tour *tour)
{
    if (!tour)
        return;
    free(tour->distances);
    free(tour);
}

/* Prim's algorithm: `gaps` holds each unlinked stop's distance from the tree. */
int tour_estimate(const struct tour *tour, const struct game *game, int64_t *work)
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
