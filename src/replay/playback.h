/* A recording played through the real tick, forward or to any tick, and checked as it goes. */
#ifndef REPLAY_PLAYBACK_H
#define REPLAY_PLAYBACK_H

#include "replay/checkpoints.h"
#include "replay/recording.h"

/* Read the fields freely. The position is `game->state.tick`, from 0 to `tick_count`. */
struct playback {
    const struct recording *recording;
    struct game *game;
    int first_difference; /* the first tick seen to differ from the recording, or 0 */
    struct checkpoints checkpoints;
};

/* NULL, with the cause, if it cannot be played. The recording must outlive the playback. */
struct playback *playback_new(const struct recording *recording, struct error *error);
void playback_free(struct playback *playback);

/* Plays the next tick. False at the end, or if the game has strayed too far to take it. */
bool playback_step(struct playback *playback);

/*
 * Moves toward a tick, or toward the nearest that there is. So that keys can be read on the way,
 * one call does about a tenth of a second's work at most: call it again while it returns false.
 */
bool playback_seek(struct playback *playback, int tick);

enum verdict {
    VERDICT_SAME,
    VERDICT_DIFFERS,
    VERDICT_UNUSABLE, /* it cannot be played */
};

struct verification {
    enum verdict verdict;
    int tick; /* the first that differs */
    int lives_lost;
    struct error account; /* for every verdict, one line for the user */
};

/* The verdict on a playback that has been stepped to its end, or to its first difference. */
struct verification playback_judge(const struct playback *playback);

/* Plays a whole recording with no screen, however long that takes. */
struct verification playback_verify(const struct recording *recording);

#endif
