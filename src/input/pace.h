/*
 * When each tick of a running game is due, and which command it gets.
 *
 * A key need not wait for its tick: the tick runs early, and the next is due no sooner for it, so
 * the game keeps its speed however fast the keys come.
 */
#ifndef INPUT_PACE_H
#define INPUT_PACE_H

#include "game/game.h"

enum { PACE_MAX_WAITING = 4 };

/* Times are by clock_now(). */
struct pace {
    int64_t period;
    int64_t due;     /* of the next tick */
    int sleep_ticks; /* how many ticks may be put off and run together; each takes one off */
    enum game_command waiting[PACE_MAX_WAITING];
    int waiting_count;
};

/* The first tick is due at once. `percent` is of the game's usual speed. */
struct pace pace_start(int percent, int64_t now);

/* Queues a command. A held key counts once, and in a flood the newest replaces the one before. */
void pace_push(struct pace *pace, enum game_command command);

/* When to call pace_take() next: soon for a command, and otherwise after `sleep_ticks`. */
int64_t pace_deadline(const struct pace *pace);

/* Whether a tick should run now and, if so, its command. After a stall only a few ticks are made
 * up: the rest of the time is lost, rather than the player's life. */
bool pace_take(struct pace *pace, int64_t now, enum game_command *command);

#endif
