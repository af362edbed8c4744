/* A recording as it is made from the real tick, played back through it, and judged. */
#ifndef REPLAY_PLAYBACK_H
#define REPLAY_PLAYBACK_H

#include "level/format/pack.h"
#include "replay/recording.h"

/* Snapshots along a run, for going back. They thin out as it grows, to stay in bounded memory. */
struct checkpoints {
    char *snapshots;
    size_t size, count, capacity;
    int thinnings; /* each doubles the ticks from one snapshot to the next */
};

/* A game that records each command as it ticks. It owns all of these: read them freely. */
struct recorder {
    struct game *game;
    struct recording *recording; /* whole after every tick: it can be saved at any time */
    struct checkpoints checkpoints;
};

/* As game_new(), and NULL too unless recording_is_allowed(). It must be no sandbox. */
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

enum playback_verdict {
    VERDICT_SAME,
    VERDICT_DIFFERS,
    VERDICT_UNUSABLE, /* it cannot be played */
};

struct verification {
    enum playback_verdict verdict;
    int tick; /* the first that differs */
    int lives_lost;
    struct error account; /* for every verdict, one line for the user */
};

/* The verdict on a playback that has been stepped to its end, or to its first difference. */
struct verification playback_judge(const struct playback *playback);

/* Plays a whole recording with no screen, however long that takes. */
struct verification playback_verify(const struct recording *recording);

/* The easier ways to play that are accepted. */
struct entry_terms {
    bool allows_easy, allows_turns;
};

/*
 * The index of the level that was played. Otherwise -1, with why the replay is refused. It does not
 * verify the run, but plays it if it must see whether the enemies were given other routes.
 */
int entry_judge(const struct recording *recording, const struct pack *pack,
                struct entry_terms terms, struct error *refusal);

#endif
