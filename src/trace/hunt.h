/*
 * A real game, watched. Whenever a query or the map changes, the game's queries go to each observed
 * planner and the result becomes a moment of the history. The enemies follow the first planner.
 * The fox cannot lose: an enemy that catches it goes back to its start.
 */
#ifndef TRACE_HUNT_H
#define TRACE_HUNT_H

#include "game/edit_list.h"
#include "learner/player.h"
#include "solve/bot.h"
#include "trace/history.h"

/* A learner's own. Either may be NULL; each must outlive the hunt. */
struct hunt_programs {
    struct program *fox;       /* plays in place of the bot */
    struct program *heuristic; /* for HEURISTIC_CUSTOM, which the enemies themselves never follow */
};

struct hunt_settings {
    struct planner_settings tracers[HISTORY_MAX_TRACERS]; /* all with the same `moves` */
    int tracer_count;
    enum bot_kind fox;
    uint64_t seed;
    struct hunt_programs programs;
};

/* Read the fields freely; change them only through the functions. */
struct hunt {
    struct game *game; /* as at the moment shown */
    struct history *history;
    struct hunt_settings settings;
    bool by_hand;     /* the viewer has the fox; the caller sets this */
    int64_t patience; /* with a new moment, as for history_work(); the caller may set this */

    bool put_off; /* something was not done, since a program is thinking; the caller clears this */

    struct bot *bot; /* one of these two is NULL */
    struct player *player;
    bool fox_thinks; /* so the last hunt_tick() let no time pass */
    bool sent_back;  /* an enemy has been, since the last tick */
    struct plan *queries;
    int *starts;       /* of the enemies */
    uint64_t revision; /* of the game's grid, when the planners' grid last matched it */
    int still_ticks;   /* since the last moment */
};

/* A game to watch, on a level with a fox and an enemy. Nothing is searched yet. NULL as below. */
struct game *hunt_new_game(const struct level *level, const struct hunt_settings *settings,
                           struct error *error);

/* Takes over that game, even if it fails. NULL, with the cause, if a planner cannot serve it. */
struct hunt *hunt_new(struct game *game, const struct hunt_settings *settings, struct error *error);
void hunt_free(struct hunt *hunt);

/* Changes the planners, and starts the history anew. False, with the cause and no change, if one of
 * them cannot serve the map. */
bool hunt_set_planners(struct hunt *hunt, const struct hunt_settings *settings,
                       struct error *error);

/*
 * Lets one tick pass: through the history while there is more of it, then through the game. The
 * command counts only if the viewer has the fox. Returns whether another moment is now shown.
 */
bool hunt_tick(struct hunt *hunt, enum game_command command);

/* Whether time stands still until a learner's program answers, or for good because it has failed.
 */
static inline bool hunt_awaits_program(const struct hunt *hunt)
{
    return hunt->fox_thinks || hunt->history->adviser.asking;
}

/* Whether a learner's fox stands where a real game would have been won. It is asked no more. */
bool hunt_is_won(const struct hunt *hunt);

/* Shows a moment from the history's `first` to its `last`, up to `step` expansions. */
void hunt_show(struct hunt *hunt, int64_t moment, int64_t step);

/*
 * To the end of the moment shown, or else of the next, which is played if need be; and to the end
 * of the one before. Going back is false if the history holds nothing earlier.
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

#endif
