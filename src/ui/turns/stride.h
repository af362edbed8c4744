/* Many turns from one key: running on down a corridor, and a key that is held. */
#ifndef UI_TURNS_STRIDE_H
#define UI_TURNS_STRIDE_H

#include "ui/turns/forecast.h"

enum { STRIDE_MAX_STEPS = 100, STRIDE_THREAT_CELLS = 3 };

/*
 * The next step of a run that has taken so many, or COMMAND_NONE. It sets off the way that the fox
 * faces and follows bends. It stops at a junction, before a device, and when a move is fatal or a
 * dangerous enemy is near.
 */
enum game_command stride_next(const struct game *game, struct forecast *forecast, int taken);

/* Zero it to start. */
struct held_key {
    enum game_command command;
    int64_t time;
    int repeats;
};

/* Notes a key at a time by clock_now(). Returns whether it comes as a keyboard repeats one. */
bool stride_is_held(struct held_key *key, enum game_command command, int64_t now);

#endif
