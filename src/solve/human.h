/*
 * A bot that plays as a person does. It knows only what the screen shows, sees the enemies a
 * quarter of a second late, misjudges their speed, and now and then presses a key late. It never
 * runs the game's rules ahead: it plans in solve/scene.h's rough picture.
 */
#ifndef SOLVE_HUMAN_HUMAN_H
#define SOLVE_HUMAN_HUMAN_H

#include "game/game.h"

enum { HUMAN_DELAY = 8 }; /* ticks: the first whole number of them to reach 250 ms */

struct human;

/* It serves one real-time game, and must be asked for every one of its ticks. */
struct human *human_new(const struct game *game, uint64_t seed);
void human_free(struct human *human);

/* The command for the game's next tick. */
enum game_command human_command(struct human *human);

/* Whether it has gone a minute without a prize, as a fox that has shut itself in does. */
bool human_gives_up(const struct human *human);

/* Its own, in the units of `game->work`. */
int64_t human_work(const struct human *human);

#endif
