/* A run as data: the level, the options, and each tick's command with a check of its outcome. */
#ifndef REPLAY_RECORDING_H
#define REPLAY_RECORDING_H

#include "game/game.h"

enum {
    RECORDING_FORMAT_VERSION = 1,
    RECORDING_STARS_UNSAID = -1,
    RECORDING_MAX_HOURS = 24,
    RECORDING_MAX_TICKS = RECORDING_MAX_HOURS * 60 * 60 * GAME_TICKS_PER_SECOND,
};

/* Room for the largest map and the longest run, with a key on every tick. */
constexpr size_t RECORDING_FILE_LIMIT = 96 << 20;

/* By `turn_based`, ending in NULL. */
extern const char *const recording_mode_names[];

/* The furthest of a puzzle's three hints that was taken. */
enum hints {
    HINTS_UNSAID = -1, /* not a puzzle, not played by a person, or from Hounded 1.0 or 1.1 */
    HINTS_NONE,
    HINTS_CAPTION, /* which is free */
    HINTS_POSITION,
    HINTS_MOVE,
};

struct recorded_tick {
    enum game_command command;
    uint16_t check; /* the low bits of game_hash() after the tick */
};

/* How things stood after the last tick. */
struct recorded_end {
    enum game_phase phase;
    int score;
    int64_t clock;
    uint64_t hash;
};

struct recording {
    struct level *level;
    struct game_options options;
    struct recorded_tick *ticks; /* tick N, counted from 1, is at index N - 1 */
    int tick_count;
    size_t tick_capacity;
    struct recorded_end end;

    /* These two are stated in comments: a hint is no command, so playing back cannot tell. */
    int stars;
    enum hints hints;
};

/* As in "no hints" or "2 hints"; "" if it does not say. */
const char *recording_tell_hints(const struct recording *recording);

/* Whether a replay of this game would be played. If not, the cause names the limit. */
bool recording_is_allowed(const struct game *game, struct error *error);

/* An empty recording of a game that has not ticked. Free each with recording_free(). */
struct recording *recording_new(const struct game *game);
void recording_free(struct recording *recording);

/* Adds the tick that the game has just run. Ticks past RECORDING_MAX_TICKS are left out. */
void recording_add(struct recording *recording, const struct game *game, enum game_command command);

/* Whether the game has run on past RECORDING_MAX_TICKS, so that the recording lacks its end. */
static inline bool recording_is_outrun(const struct recording *recording, const struct game *game)
{
    return game->state.tick > recording->tick_count;
}

/* Cuts the recording back to a game that has been restored to one of its ticks. */
void recording_cut(struct recording *recording, const struct game *game);

/* The text of a replay file, NUL-terminated, for the caller to free. */
char *recording_write(const struct recording *recording);

/* NULL, with a cause that names `name` and the line, if the text is not a replay. */
struct recording *recording_read(const char *name, const char *bytes, size_t size,
                                 struct error *error);

/* Whether a text, which may be cut short, starts as a replay does. */
bool recording_starts_text(const char *text);

/* Saving is atomic; "-" loads standard input. */
bool recording_save(const struct recording *recording, const char *path, struct error *error);
struct recording *recording_load(const char *path, struct error *error);

/*
 * The file that `play --record` names. It gets the latest win or, with no win, the latest run. Set
 * `path`, which may be NULL for no file, and zero the rest.
 */
struct record_file {
    const char *path;
    bool has_win;
    char *unwritten; /* the text that it should have, if writing that failed */
};

/* Offers a run, `fresh` if it has moved since it was last offered. A write that failed is tried
 * again. False, with the cause, while the file lacks what it should have. */
bool record_file_offer(struct record_file *file, const struct recording *recording, bool fresh,
                       struct error *error);

void record_file_close(struct record_file *file);

#endif
