/* One try at a level: the game in time with the player's keys, and what is stored of it. */
#ifndef UI_PLAY_ATTEMPT_H
#define UI_PLAY_ATTEMPT_H

#include "base/memory.h"
#include "base/task.h"
#include "input/pace.h"
#include "replay/playback.h"
#include "ui/play/game_view.h"
#include "ui/play/play.h"
#include "ui/turns/hint.h"
#include "ui/turns/shading.h"
#include "ui/widget/menu.h"

enum { ATTEMPT_MOST_STILL_TICKS = 4 };

struct attempt {
    const struct play_request *request;
    struct recorder *recorder;
    struct game *game; /* the recorder's */

    /*
     * With another planner than the usual, the same keys are played into the ordinary game too,
     * until the two part: only a run that the planner has not changed is scored. Otherwise NULL.
     */
    struct recorder *ordinary;
    bool changed;

    struct game_view game_view;
    struct pace pace;
    struct forecast forecast;
    struct shading shading;
    struct hint hint;         /* for the present position */
    struct task thinking;     /* about that */
    struct waypoint waypoint; /* of the second hint, until it is reached */
    struct held_key held;
    const char *remark;           /* for the message row, until the next key; or NULL */
    bool held_back;               /* the last key was a repeat, and would have been fatal */
    const struct prospect *taken; /* in a puzzle, the forecast of the last move; or NULL */
    struct place *place; /* has what can be undone and redone, even where it is not stored */
    uint64_t place_mark; /* stands for the try as it last was */
    int64_t place_due;   /* when to call attempt_store_place(), or 0 */
    int64_t place_rests_until;
    bool is_conceded;    /* the last catch has been accepted, and is no longer held */
    int chain_points;    /* paid for the chain of traps; negative if an undo has lost count */
    bool sealed;         /* see sealed_in() */
    bool unkept;         /* it has moved since it was last stored */
    struct score result; /* as last stored */
    struct score best;   /* before that, or before the series; zeroed if there was none */
};

/* NULL, with the cause, if the level cannot be played. The level is copied; the place is not. */
struct attempt *attempt_new(const struct play_request *request, const struct level *level,
                            struct place *place, enum overlay_mode overlay, struct error *error);
void attempt_free(struct attempt *attempt);

/* Plays a new try on to the end of a recording of the same game, and takes over its hints. */
void attempt_restore(struct attempt *attempt, const struct recording *recording);

/* Whether time passes without keys. */
static inline bool attempt_is_running(const struct attempt *attempt)
{
    return !attempt->game->ruleset->waits && !game_is_waiting(attempt->game);
}

/* In turns, a catch stands until it is undone or accepted. The last of a series is final. */
bool attempt_holds_catch(const struct attempt *attempt);

/* Goes on from such a catch, to the next life or to the loss. A puzzle has neither. */
void attempt_accept_catch(struct attempt *attempt);

/* Takes a key's command, at once if the pace allows. A turn is played out whole. */
void attempt_command(struct attempt *attempt, enum game_command command);

/* The same, but a key that is held down stops short of a catch. */
void attempt_move(struct attempt *attempt, enum game_command command);

/* In turns, a step for a click beside the fox, and a wait for one on it. Otherwise ACTION_NONE. */
int attempt_action_of_click(const struct attempt *attempt, struct mouse mouse);

/* Only a chase in turns can: in a puzzle, every move is to be thought about. */
static inline bool attempt_can_run_on(const struct attempt *attempt)
{
    return attempt->game->ruleset->waits && !attempt->game->ruleset->counts_moves;
}

void attempt_run_on(struct attempt *attempt);

/* As shading_cycle(), or else it leaves a remark on why nothing can be shaded. */
void attempt_cycle_shading(struct attempt *attempt);

/* The help for this way to play. It lasts as long as the attempt. */
struct help attempt_help(const struct attempt *attempt);

/* Gives the next hint, if the game has them, or starts on it: collect it when `thinking` is
 * readable. */
void attempt_ask_hint(struct attempt *attempt);
void attempt_collect_hint(struct attempt *attempt);

/* Whether a hint has cost a star. */
static inline bool attempt_is_hinted(const struct attempt *attempt)
{
    return attempt->recorder->recording->hints > HINTS_CAPTION;
}

/* The level's line of advice, or NULL. A puzzle's is kept back until it is taken as a hint. */
const char *attempt_caption(const struct attempt *attempt);

/* Runs the ticks that are due. Returns whether the screen would now look different. */
bool attempt_advance(struct attempt *attempt);

/*
 * How many of the next ticks, given no command, are sure to move nobody and swap no gate. They are
 * slept through and then run together, with the same result.
 */
int attempt_still_ticks(const struct game *game);

/* Call when time starts again after a pause or a question. */
void attempt_resume(struct attempt *attempt);

/*
 * Each is false if there is nothing to do. Any move but the one undone ends the chance to redo.
 * At the start, undo takes back the last restart.
 */
bool attempt_undo(struct attempt *attempt);
bool attempt_redo(struct attempt *attempt);

/* Restarts a game in turns. Unless it has been won, that can be undone, and hints still count. */
void attempt_rewind(struct attempt *attempt);

/* Stores the score and the replay, if there is anything new, and says whether there was. */
bool attempt_keep(struct attempt *attempt);

/* What the player should know about how this try is stored, or "". */
const char *attempt_warning(const struct attempt *attempt);

/* In resume.c: goes to the place that was found, if one was, and says so. */
void attempt_take_up_place(struct attempt *attempt);

/* Call after each event. It leaves writing until `place_due`, so that the frame goes first. */
void attempt_follow_place(struct attempt *attempt);

/* Brings the store up to date. Returns whether the try can now be taken up again. */
bool attempt_store_place(struct attempt *attempt);

/* In message_row.c: what wins a game, as a sentence; and the row that is under the maze. */
const char *attempt_goal(const struct game *game);
void attempt_draw_message(const struct attempt *attempt, struct canvas *canvas, bool foreseen,
                          bool paused);

/* In results.c: the box that ends a try which has been kept, with a menu of what to do next. */
void attempt_draw_results(const struct attempt *attempt, struct menu *menu, struct canvas *canvas);

#endif
