/* The play screen's state: play.c changes it, and play_draw.c shows it. */
#ifndef UI_PLAY_PLAY_STATE_H
#define UI_PLAY_PLAY_STATE_H

#include "replay/recording.h"
#include "ui/play/game_status.h"
#include "ui/play/results.h"
#include "ui/turns/hint.h"
#include "ui/turns/marks.h"
#include "ui/turns/stride.h"

enum {
    ACTION_BARRICADE = ACTION_OWN,
    ACTION_WAIT,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_HINT,
    ACTION_STRIDE,
    ACTION_OVERLAY,
    ACTION_RESTART,
    ACTION_ABOUT,
    PLAY_ACTION_COUNT,
};

struct play {
    struct ui *ui;
    const struct play_request *request;
    struct screen screen;
    struct attempt *attempt;
    enum { PLAY_RUNNING, PLAY_PAUSED, PLAY_ENDING, PLAY_RESULTS, PLAY_DONE } status;
    int64_t ending_until;
    struct results results;
    int losses; /* in a row */

    struct hint hint; /* for the present position */
    struct held_key held;
    bool held_back;    /* the last key was a repeat, and would have been fatal */
    bool shows_legend; /* the last key changed the overlay */

    struct error refusal; /* of the last reloaded level */
    char *warnings;       /* about the level as last loaded, for --reload; or NULL */
    struct record_file record;
    struct play_outcome outcome;
};

/* A screen's `draw`, for a `struct play`. */
void play_draw(void *state, struct canvas *canvas);

#endif
