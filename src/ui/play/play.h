/* The screens that run a game: play, from the first key to the results, and the replay viewer. */
#ifndef UI_PLAY_PLAY_H
#define UI_PLAY_PLAY_H

#include "base/clock.h"
#include "input/bindings.h"
#include "replay/playback.h"
#include "store/places.h"
#include "store/reloader.h"
#include "ui/play/career.h"

/* A place is written this long after a key, so that the terminal has the core to show the frame. */
constexpr int64_t PLACE_DELAY = 2 * CLOCK_MILLISECOND;

enum { PLAY_USUAL_SEED = 1 };
#define PLAY_QUIT_QUESTION "Quit and give up this run?"

enum {
    PLAY_BARRICADE = ACTION_OWN,
    PLAY_WAIT,
    PLAY_UNDO,
    PLAY_REDO,
    PLAY_HINT,
    PLAY_RUN_ON,
    PLAY_SHADE,
    PLAY_OVERLAY,
    PLAY_RESTART,
    PLAY_ABOUT,
    PLAY_NEXT, /* these three have no keys: the results offer them */
    PLAY_SLOWER,
    PLAY_REPLAY,
    PLAY_ACTION_COUNT,
};

/* The keys of play, for the settings to rebind. */
extern const struct binding play_bindings[];

/* The caller keeps all that this points to. */
struct play_request {
    const struct mode *mode;
    struct career *career;
    const struct level *level;
    const char *name; /* in the store; on the screen too, if the level has none */
    uint64_t id;      /* in its score's key, unless the mode is keyed by map */
    bool shipped;
    const char *next;     /* the choice that leads on from a win, or NULL */
    const char *win_note; /* a line for the results of a win, or NULL */
    const char *note;     /* a line to show with the hint before the first key, or NULL */
    bool show_routes;     /* start with the enemies' routes on */
    int earlier_mazes;    /* won so far in a series */
    int64_t earlier_points;
    struct place *place;           /* of a series, which lasts from maze to maze; or NULL */
    const char *record_path;       /* see struct record_file; or NULL */
    struct reloader *reloader;     /* brings new versions of the level; or NULL */
    const struct level_file *file; /* that the level came from, if there is a reloader */
};

struct play_outcome {
    bool won;             /* on any try */
    bool lost;            /* the last try ended in a loss */
    bool wants_next;      /* after a loss in a series: a new run */
    int points, lives;    /* at the end of the last try */
    struct error failure; /* why it could not be played or recorded; "" if all went well */
};

/* A game in turns opens where it was left. One of a series that was left won returns at once. */
struct play_outcome play_run(const struct play_request *request);

/* Plays a level without errors, storing nothing. Returns whether it was won. */
bool playtest_run(struct ui *ui, const struct level *level);

/* The replay viewer plays a recording back, with pause, speed and seeking. */
void replay_screen_run(struct ui *ui, const struct recording *recording);

/* The same, for a playback that the caller has made. */
void replay_screen_play(struct ui *ui, struct playback *playback);

#endif
