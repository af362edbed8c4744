/* Aids to turn-based play and puzzles: the forecast and running on, and being sealed in. */
#ifndef UI_TURNS_AIDS_H
#define UI_TURNS_AIDS_H

#include "replay/recording.h"
#include "ui/map/maze_view.h"

enum {
    /* Past these, trying every move would be felt in the keys, and there is no forecast. */
    FORECAST_MAX_ENEMIES = 24,
    FORECAST_MAX_CELLS = 1 << 16,

    FORECAST_MAX_STEPS = 15, /* of one enemy in one turn */
};

/* Where an enemy stands, and then each cell that it enters. */
struct footsteps {
    int steps;
    int cells[FORECAST_MAX_STEPS + 1];
};

struct prospect {
    bool possible; /* the command is a move */
    bool fatal, wins;
    int cell; /* that the fox steps to, or waits on */
    struct footsteps footsteps[FORECAST_MAX_ENEMIES];
};

/* What each move would lead to. Zero it to start. It serves one game. */
struct forecast {
    struct prospect prospects[COMMAND_COUNT];
    struct game *fork;
    void *snapshot;
    uint64_t hash; /* of the position that the prospects are for */
};

/*
 * Brings the prospects up to date, at little cost if they are. False, leaving those of the last
 * position, unless the game is within the limits and is waiting for a turn.
 */
bool forecast_update(struct forecast *forecast, const struct game *game);
void forecast_free(struct forecast *forecast);

/* How many moves are fatal, and how many are not. */
int forecast_count(const struct forecast *forecast, bool fatal);

/* The `enum direction` of a step. */
int forecast_way(const struct grid *grid, int from, int to);

/* The sign for an enemy's step in an `enum direction`. ASCII's could be taken for tiles, so they
 * need a letter or a digit beside them. */
wchar_t forecast_arrow(const struct canvas *canvas, int way);

/*
 * An arrow on each cell that an enemy enters after a safe move, and with it those moves, unless all
 * bring that step.
 */
void forecast_draw_steps(const struct forecast *forecast, const struct maze_view *view,
                         struct canvas *canvas);

/* A cross on each cell that it would be fatal to step to, and a sign by a fox that cannot wait. */
void forecast_draw_dangers(const struct forecast *forecast, const struct maze_view *view,
                           struct canvas *canvas);

/* Where whoever has just caught the fox came from, and by which cells. */
void forecast_draw_catch(const struct prospect *taken, const struct maze_view *view,
                         struct canvas *canvas);

/* The step that a hint advises, if it is one. */
void forecast_draw_hint(enum game_command command, const struct maze_view *view,
                        struct canvas *canvas);

/*
 * The moves by what they bring, as in "up, wait: H> L^   left: Hv L^   down: fatal", with the steps
 * of those enemies whose reply differs among them. "" if all are safe and bring the same.
 */
struct phrase forecast_tell_replies(const struct forecast *forecast, const struct game *game,
                                    const struct canvas *canvas);

/* Who caught the fox, as a sentence. `taken` may be NULL. */
struct phrase forecast_tell_catch(const struct prospect *taken, const struct game *game);

/*
 * The next step of a run that has taken so many, or COMMAND_NONE. It sets off the way that the fox
 * faces and follows bends. It stops at a junction, before a device, and when a move is fatal or a
 * dangerous enemy is near.
 */
enum game_command forecast_run_on(const struct game *game, struct forecast *forecast, int taken);

/* Zero it to start. */
struct held_key {
    enum game_command command;
    int64_t time;
    int repeats;
};

/* Notes a key at a time by clock_now(). Returns whether it comes as a keyboard repeats one. */
bool held_key_repeats(struct held_key *key, enum game_command command, int64_t now);

enum { SEALED_MAX_CELLS = 1 << 14, SEALED_MAX_FLOODS = 8 };

/*
 * Whether levers, tripwires or bales have shut the fox away from every win.
 * True only if it is certain that this life cannot be won. It floods the map, and again beyond
 * the bales that may be pushed; past either limit the answer is always false.
 */
bool sealed_in(const struct game *game);

/* Whether the last tick may have changed that. */
bool sealed_may_change(const struct game *game);

#endif
