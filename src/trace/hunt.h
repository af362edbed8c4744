/*
 * The third layer of the record: a real game, watched, and its recent past. Whenever a query or the
 * map changes, the game's queries go to each of one to four tracers, and the result is a moment.
 * The enemies follow the first tracer's planner. The fox cannot lose: an enemy that catches it goes
 * back to its start.
 *
 * A puzzle goes by its own rules, and can be won or lost. It has a moment before each step of an
 * enemy, with that one query, and another when the fox is to move.
 *
 * The last moment may be unfinished, while a long search or a learner's heuristic is at work. It
 * then stays on show with the answers so far, and each function here first tries to finish it.
 */
#ifndef TRACE_HUNT_H
#define TRACE_HUNT_H

#include "game/meddle.h"
#include "learner/player.h"
#include "solve/bot.h"
#include "trace/own_estimates.h"
#include "trace/tracer.h"

enum { HUNT_MAX_TRACERS = 4, HUNT_MAX_MOMENTS = 4096 };

/* In place of a time to wait: for all but a program that is slow or has failed. */
constexpr int64_t HUNT_TO_THE_END = INT64_MAX;

/* A learner's own. Either may be NULL; each must outlive the hunt. */
struct hunt_programs {
    struct program *fox;       /* plays in place of the bot */
    struct program *heuristic; /* for HEURISTIC_CUSTOM, which the enemies themselves never follow */
};

struct hunt_settings {
    struct planner_settings tracers[HUNT_MAX_TRACERS]; /* all with the same `moves` */
    int tracer_count;
    enum bot_kind fox;
    uint64_t seed;
    struct hunt_programs programs;
};

enum moment_cause {
    CAUSE_START,
    CAUSE_PLAY,
    CAUSE_REWIND, /* the future was dropped, and with it what the planners kept */
    CAUSE_TILE,
    CAUSE_GATES,
    CAUSE_FOX_PLACED,
    CAUSE_ENEMY_PLACED,
    CAUSE_SENT_BACK, /* an enemy caught the fox, and went back to its start */
};

/* A tick on which a query or the map changed, or a change made between ticks. */
struct moment {
    int64_t tick;
    enum moment_cause cause;
    int changed;     /* a cell whose cost differs from the moment before, or GRID_NO_CELL */
    uint32_t events; /* the game's, for a tick */
    void *snapshot;  /* of the game */
    struct round *rounds[HUNT_MAX_TRACERS];
    struct own_estimates *estimates; /* NULL unless a tracer has a custom heuristic */
    size_t bytes;                    /* of those three, once it is finished */
};

/* Read the fields freely; change them only through the functions. */
struct hunt {
    struct game *game; /* as at the moment shown */
    struct hunt_settings settings;
    struct tracer *tracers[HUNT_MAX_TRACERS];
    int64_t first, now, last; /* the moments kept and the one shown, numbered from 0 */
    int64_t step;             /* expansions shown of moment `now`, or TRACER_WHOLE */
    int hunter;               /* the one followed, or ROUND_ALL */
    bool unfinished;          /* the last moment */
    int64_t put_off;          /* counts what was not done because a program was thinking */

    bool by_hand;    /* the viewer has the fox */
    struct bot *bot; /* who has it otherwise: one of these two is NULL */
    struct player *player;
    bool disturbed;  /* the game has been changed since the bot solved its puzzle */
    bool fox_thinks; /* so the last hunt_tick() let no time pass */
    bool sent_back;  /* an enemy has been, since the last tick */
    int *starts;     /* of the enemies */
    int still_ticks; /* since the moment shown */

    struct grid *grid; /* the planners' own, so that looking at the past changes nothing for them */
    uint64_t revision; /* of the game's grid, when that last matched it */
    struct plan *queries; /* of the last moment, while it is unfinished */
    int query_count;
    int64_t patience;        /* with a new moment, as for hunt_work() */
    struct planner *referee; /* knows the cheapest routes when no tracer does; made when needed */
    struct own_heuristic heuristic;
    struct custom_heuristic custom; /* the estimates of the moment shown, for the tracers */

    size_t bytes;                            /* of the moments */
    struct moment moments[HUNT_MAX_MOMENTS]; /* a ring */
};

/* A game to watch, on a level with a fox and an enemy. Nothing is searched yet. NULL as below. */
struct game *hunt_new_game(const struct level *level, const struct hunt_settings *settings,
                           struct error *error);

/* Takes over that game, even if it fails. NULL, with the cause, if a planner cannot serve it. */
struct hunt *hunt_new(struct game *game, const struct hunt_settings *settings, struct error *error);
void hunt_free(struct hunt *hunt);

/* Changes the planners, and forgets the past. False, with the cause and no change, if one of them
 * cannot serve the map. */
bool hunt_set_planners(struct hunt *hunt, const struct hunt_settings *settings,
                       struct error *error);

/* How long a new moment is planned for before it is left unfinished; at first HUNT_TO_THE_END. */
void hunt_set_patience(struct hunt *hunt, int64_t nanoseconds);

/* Plans on for about so long, and says whether the last moment is finished. */
bool hunt_work(struct hunt *hunt, int64_t nanoseconds);

/* Counts and shows the expansions of one hunter from now on, or of ROUND_ALL. */
void hunt_follow(struct hunt *hunt, int hunter);

/* Gives the fox to the viewer, or takes it back. */
void hunt_set_by_hand(struct hunt *hunt, bool by_hand);

/*
 * Lets one tick pass: through the moments kept while there are more, then through the game. The
 * command counts only if the viewer has the fox. Returns whether another moment is now shown.
 */
bool hunt_tick(struct hunt *hunt, enum game_command command);

/* Shows a moment from `first` to `last`, up to `step` expansions in each tracer. */
void hunt_show(struct hunt *hunt, int64_t moment, int64_t step);

/* The same within the moment shown. It leaves the game as it is. */
void hunt_show_step(struct hunt *hunt, int64_t step);

/*
 * To the end of the moment shown, or else of the next, which is played if need be; and to the end
 * of the one before. Going back is false if nothing earlier is kept.
 */
void hunt_forward(struct hunt *hunt);
bool hunt_back(struct hunt *hunt);

/* The same by expansions. Neither passes the start or the end of a moment without stopping. */
void hunt_step_forward(struct hunt *hunt, int64_t expansions);
bool hunt_step_back(struct hunt *hunt);

/* As in game/meddle.h, and planned for at once. Each drops the moments after the one shown. It
 * is put off, and so false, while the last moment cannot be finished. */
bool hunt_set_tile(struct hunt *hunt, int cell, char symbol);
bool hunt_swap_gates(struct hunt *hunt); /* false if it changed nothing */
bool hunt_move_fox(struct hunt *hunt, int cell);
bool hunt_move_enemy(struct hunt *hunt, int enemy, int cell);

/* Makes the edits that are due, as one moment. The last moment must be finished, and shown. */
bool hunt_edit(struct hunt *hunt, struct edit_list *edits, struct error *error);

/* Whether a learner's fox stands where a real game would have been won. It is asked no more. */
bool hunt_is_won(const struct hunt *hunt);

/* The worst verdict on a learner's heuristic, for the targets shown; NULL if there is none yet. */
const struct verdict *hunt_verdict(const struct hunt *hunt);

/* The cell where that verdict finds a fault, or GRID_NO_CELL. */
int hunt_fault(const struct hunt *hunt);

static inline bool hunt_is_puzzle(const struct hunt *hunt)
{
    return hunt->game->ruleset->counts_moves;
}

/* Whether time stands still until a learner's program answers, or for good if it has failed. */
static inline bool hunt_awaits_program(const struct hunt *hunt)
{
    return hunt->fox_thinks || hunt->heuristic.asking;
}

/* The most expansions that any tracer has in the moment shown. */
static inline int64_t hunt_steps(const struct hunt *hunt)
{
    return tracers_most_steps(hunt->tracers, hunt->settings.tracer_count);
}

static inline const struct moment *hunt_now(const struct hunt *hunt)
{
    return &hunt->moments[hunt->now % HUNT_MAX_MOMENTS];
}

#endif
