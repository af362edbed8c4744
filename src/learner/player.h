/*
 * A learner's program as the fox. Keys make a fox run on and remember its turns, but this one moves
 * only when it is told to: each answer is one step.
 */
#ifndef LEARNER_PLAYER_H
#define LEARNER_PLAYER_H

#include "game/game.h"
#include "learner/program.h"

struct player;

/*
 * Plays one game, which may be restored or meddled with meanwhile. It resets the program, which
 * must outlive it.
 */
struct player *player_new(const struct game *game, struct program *program);
void player_free(struct player *player);

/*
 * Gives the command for the game's next tick, waiting up to `patience` nanoseconds if the program
 * has to be asked. While it is thinking, let no tick pass, and call again.
 */
enum program_news player_command(struct player *player, int64_t patience,
                                 enum game_command *command);

/*
 * The line of JSON that it is sent next, for the caller to free: the state, with the map and the
 * rules the first time, and later what has changed.
 */
char *player_next_question(struct player *player);

/* How many of its answers were steps that the fox could not take, and so waits. */
int64_t player_blocked_steps(const struct player *player);

#endif
