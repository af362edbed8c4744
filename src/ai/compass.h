/*
 * How far the fox is from its goal, by its own rules of movement and with no thought of enemies.
 * Levers are worked on the way, and a gate on a timer counts as open.
 */
#ifndef AI_COMPASS_H
#define AI_COMPASS_H

#include "base/random.h"
#include "game/game.h"

enum { COMPASS_UNKNOWN = -1 };

struct compass;

/* It serves any game of this game's level. */
struct compass *compass_new(const struct game *game);
void compass_free(struct compass *compass);

/*
 * Points it at a cell or, for GRID_NO_CELL, at the nearest prize: a gem, a key that opens a door,
 * or the exit once that is open. Returns the work done, which is none if it pointed there already.
 */
int64_t compass_point(struct compass *compass, const struct game *game, int destination);

/* Points it at a cell from the whole map, as though the fox held every key. Returns the work. */
int64_t compass_survey(struct compass *compass, const struct game *game, int destination);

/* In floor steps, from a cell near the fox; or COMPASS_UNKNOWN. */
int compass_distance(const struct compass *compass, int cell, bool gates_swapped);

/* The same by way of a step in a direction, even one through a gate that has yet to open. */
int compass_distance_via(const struct compass *compass, const struct game *game,
                         enum direction direction);

/* The key that takes a fox that is ready to step nearer to the goal; COMMAND_WAIT if none does. */
enum game_command compass_steer(const struct compass *compass, const struct game *game);

/* A random cell that the fox can reach, often a lever or a key. The compass then points nowhere. */
int compass_pick(struct compass *compass, const struct game *game, struct random *random);

/* Whether a cell holds a gem, or a key that the fox still needs for some door. */
bool compass_is_prize(const struct game *game, int cell);

#endif
