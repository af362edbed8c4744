/*
 * How far the fox is from its goal, by its own rules of movement and with no thought of enemies.
 * Levers are worked on the way, and a gate on a timer counts as open. It is hopeful about the rest:
 * at a price, it passes any bale with room to move, and any gate if there is a tripwire.
 */
#ifndef SOLVE_GOAL_MAP_H
#define SOLVE_GOAL_MAP_H

#include "base/random.h"
#include "game/game.h"

enum { GOAL_MAP_UNKNOWN = -1 };

struct goal_map;

/* It serves any game of this game's level. */
struct goal_map *goal_map_new(const struct game *game);
void goal_map_free(struct goal_map *goal_map);

/*
 * Measures the distances to a cell or, for GRID_NO_CELL, to the nearest prize: a gem, a key that
 * opens a door, or the exit once that is open. While the exit waits only for the pack to be penned,
 * they are to the exit if the fox has a barricade, and else to the nearest thing that could pen it.
 * Returns the work done, which is none if they are known already.
 */
int64_t goal_map_update(struct goal_map *goal_map, const struct game *game, int destination);

/* In floor steps, from a cell near the fox; or GOAL_MAP_UNKNOWN. */
int goal_map_distance(const struct goal_map *goal_map, int cell, bool gates_swapped);

/* The same by way of a step in a direction, even one through a gate that has yet to open. */
int goal_map_distance_via(const struct goal_map *goal_map, const struct game *game,
                          enum direction direction);

/* The key that takes a fox that is ready to step nearer to the goal; COMMAND_WAIT if none does. */
enum game_command goal_map_steer(const struct goal_map *goal_map, const struct game *game);

/* A random cell that the fox can reach, often a lever or a key. It forgets the distances.
 */
int goal_map_pick(struct goal_map *goal_map, const struct game *game, struct random *random);

/*
 * Gems and keys and, once only penning is left to do, the enemies that are penned. None of those
 * counts while a barricade stands, or a search would spend every barricade far from the exit.
 */
static inline int goal_map_prizes_taken(const struct game *game)
{
    const struct game_state *state = &game->state;
    bool pens_count = game->rules.must_pen && !state->gems_left && !state->standing_count;
    int penned = pens_count ? game->enemy_count - state->loose : 0;
    return game->gem_count - state->gems_left + __builtin_popcount(state->keys) + penned;
}

/* A search's estimates of the walk still to come, kept for the sets of prizes that it meets. */
struct estimates;

struct walk_estimate {
    struct goal_map *goal_map; /* to the nearest prize, or to the destination */
    int tour;                  /* in floor steps, from there to all the rest */
};

/* Only deep ones estimate the tour. Both functions add to `*work`. */
struct estimates *estimates_new(const struct game *game, bool deep, int64_t *work);
void estimates_free(struct estimates *estimates);

/* The walk estimate for the game as it is, valid until the next call. */
struct walk_estimate estimates_find(struct estimates *estimates, const struct game *game,
                                    int destination, int64_t *work);

#endif
