/* A run: a game that records each command as it ticks, and can take turns back. */
#ifndef REPLAY_RECORDER_H
#define REPLAY_RECORDER_H

#include "replay/checkpoints.h"
#include "replay/recording.h"

/* The recorder owns all of these. Read them freely. */
struct recorder {
    struct game *game;
    struct recording *recording; /* whole after every tick: it can be saved at any time */
    struct checkpoints checkpoints;
};

/* As game_new(), and NULL too unless recording_is_allowed(). The game must not be sandbox. */
struct recorder *recorder_new(const struct level *level, struct game_options options,
                              struct error *error);
void recorder_free(struct recorder *recorder);

/* As game_tick(). */
bool recorder_tick(struct recorder *recorder, enum game_command command);

/*
 * Takes back the last command of a turn-based game and all that followed it, even a catch, and
 * returns it. COMMAND_NONE if there is none, or if the game is in real time.
 */
enum game_command recorder_undo(struct recorder *recorder);

/* Takes back everything after one of the recording's ticks. */
void recorder_rewind(struct recorder *recorder, int tick);

#endif
