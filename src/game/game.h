/*
 * A game in play. It moves on one fixed tick at a time, each with one command, in integers only:
 * the same level, options and commands give the same game on every machine.
 *
 * Places are cells of `game->grid`. Times are in ticks unless their name says otherwise.
 */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "ai/enemy.h"
#include "base/error.h"
#include "game/rules.h"
#include "path/planner.h"

enum {
    GAME_WARNING_TICKS = 45, /* the notice given of a new wave, and of the horn's end */
    GAME_MAX_BARRICADES = 8, /* standing at once */
    GAME_MAX_TURNS = 2,      /* buffered */
};

enum game_phase {
    PHASE_READY, /* the world waits for the first key of a life */
    PHASE_PLAYING,
    PHASE_CAUGHT, /* a short freeze that shows the catch and ignores keys; then PHASE_READY */
    PHASE_WON,
    PHASE_LOST,
    PHASE_COUNT,
};

/* What a tick did. A tick with no event changed nothing that can be seen, plans apart. */
enum game_event {
    GAME_EVENT_FOX_MOVED = 0, /* what a step onto a tile with no event of its own gives */
    GAME_EVENT_ENEMY_MOVED,
    GAME_EVENT_ENEMY_CHANGED, /* its state, or whether it prowls */
    GAME_EVENT_SECOND,        /* the clock reached a whole second */
    GAME_EVENT_MAP_CHANGED,   /* a cell opened or shut for enemies */
    GAME_EVENT_STARTED,       /* PHASE_READY ended */
    GAME_EVENT_GEM,
    GAME_EVENT_EXIT_OPENED,
    GAME_EVENT_KEY,
    GAME_EVENT_DOOR,
    GAME_EVENT_LOCKED, /* the fox walked into a door without its key */
    GAME_EVENT_LEVER,
    GAME_EVENT_GATES, /* they swapped, by lever, tripwire or timer */
    GAME_EVENT_PORTAL,
    GAME_EVENT_PUSHED,  /* a bale, to this cell */
    GAME_EVENT_TRIPPED, /* an enemy stepped onto a tripwire */
    GAME_EVENT_DETOUR,  /* an enemy was sent a long way round */
    GAME_EVENT_CUT_OFF, /* an enemy lost its last route to the fox */
    GAME_EVENT_HORN,
    GAME_EVENT_SENT_HOME,
    GAME_EVENT_BARRICADE,
    GAME_EVENT_NO_BARRICADE, /* one was asked for, and none could be dropped */
    GAME_EVENT_BARRICADE_FELL,
    GAME_EVENT_SPOTTED, /* a warden saw the fox */
    GAME_EVENT_WARNING, /* a wave or the horn has GAME_WARNING_TICKS left */
    GAME_EVENT_WAVE,
    GAME_EVENT_SAFETY_ENDED,
    GAME_EVENT_TOUCHED, /* it would have been a catch, but the fox is safe or the game is sandbox */
    GAME_EVENT_CAUGHT,
    GAME_EVENT_NEW_LIFE,
    GAME_EVENT_WON,
    GAME_EVENT_COUNT,
};
static_assert(GAME_EVENT_COUNT <= 32, "`events` has a bit for each");

/* By phase, ending in NULL. */
extern const char *const game_phase_names[];

struct game_options {
    uint64_t seed;
    enum difficulty difficulty;
    bool turn_based;
    bool sandbox; /* the fox cannot be caught or win, and gets each fallen barricade back */
    struct planner_settings planner; /* `moves` may be 0, for the level's */
    int rules_version;               /* 0 for GAME_RULES_VERSION */
};

struct fox {
    int cell, previous;
    int debt; /* the time still owed for the last step: it is ready for another at 0 or less */
    enum direction heading;
    bool running;
    bool carried;     /* its next step is through the portal that it stands on */
    bool turned_back; /* its last step cut the one before short */
    int turn_count, turn_age;
    enum direction turns[GAME_MAX_TURNS];
};

struct barricade {
    int cell;
    int ticks_left;
};

/* With the enemies, the bales and the things taken, all that play changes. */
struct game_state {
    enum game_phase phase;
    int64_t tick;       /* calls of game_tick() that counted */
    int64_t clock;      /* the player's time: ticks in which the world moved */
    int64_t life_clock; /* the same since this life began: it drives waves and gates */
    int score, lives, lives_lost;
    int gems_left;
    unsigned keys;      /* bit 0 for 'a' */
    int barricades;     /* in hand */
    bool gates_swapped; /* from how the level has them */
    int horn_left, safety_left, freeze_left;
    int sent_home; /* on this blast of the horn */
    struct fox fox;
    int standing_count;
    struct barricade standing[GAME_MAX_BARRICADES];
    uint64_t taken_hash; /* of the set of gems, keys, horns and doors that are gone */
    int first_gem;       /* which of the board's things is the first gem left */
    int edit_count;      /* of game_set_tile() calls in force */
    uint64_t bale_hash;  /* of where the bales have gone; 0 while all are at their starts */

    int steps_due; /* of the pack, in a puzzle's move that is played stepwise; else 0 */

    /* Kept only where `regions` is: see game/traps.c. */
    int loose;             /* enemies with a route to the fox */
    uint64_t surveyed_map; /* the grid's hash when those were counted */
    int chain, chain_left; /* traps in a row, and the ticks left for another */

    /* For challenges. No rule reads these, and they are not hashed. */
    uint32_t events_so_far;
    bool feat_done;
};

/* Read the fields freely; change them only through the functions. */
struct game {
    struct level *level; /* the game's own copy, as at the start */
    struct game_options options;
    const struct ruleset *ruleset;
    struct game_rules rules;
    int gem_count; /* at the start */
    int start;     /* the fox's */
    int exit;      /* the first, or GRID_NO_CELL */

    struct game_state state;
    int enemy_count;
    struct enemy *enemies; /* in reading order; an enemy's index is its plan's `hunter` */

    struct grid *grid;       /* the map as enemies see it */
    struct planner *planner; /* may be observed, and asked for the routes of `plans` */

    /* What the last tick did. Plans are made after the fox moves, and before the enemies do. */
    struct plan *plans;
    int plan_count;
    uint32_t events; /* a bit for each game_event */
    int event_cells[GAME_EVENT_COUNT];
    int trap_points; /* for the traps among the events */

    int64_t work;     /* grows with the effort spent, the same on every machine */
    uint64_t meddled; /* grows with each change from game/meddle.h */

    struct board *board; /* the rest is the rules' own */
    bool stepwise;
    struct territory *territories;
    struct regions *regions;         /* or NULL, where nothing asks who is cut off */
    struct route_cache *route_cache; /* or NULL, unless it plans lazily */
};

/*
 * NULL, with the cause, if the level has no player or the planner cannot serve it. The level is
 * copied. Free the game with game_free().
 */
struct game *game_new(const struct level *level, struct game_options options, struct error *error);
void game_free(struct game *game);

/*
 * Runs one tick. False, with nothing changed but the events, if the command does not move a waiting
 * game on: none at all, or a turn-based step into a wall.
 */
bool game_tick(struct game *game, enum game_command command);

/*
 * Makes a game faster, or usual again, with the same outcome: it plans only for the enemies that
 * are about to step, so its `plans` are incomplete, and it remembers routes. Its planner's routes
 * must not depend on one another, which rules out the crowd rule.
 */
void game_plan_lazily(struct game *game, bool lazily);

/*
 * Makes a puzzle's tick stop before the enemies step, so that each step can be seen. The move must
 * be ended, by game_step_enemy() for as long as one is due, before the next tick.
 */
void game_play_stepwise(struct game *game);

enum { GAME_NO_ENEMY = -1 };

/* The enemy whose step is next in such a move, or GAME_NO_ENEMY. */
int game_due_enemy(const struct game *game);

/* Takes that step, adds its events to the tick's, and returns its plan. */
struct plan game_step_enemy(struct game *game);

/* Fills `plans` for the state as it is, moving nobody: it shows a repair while paused. */
void game_plan(struct game *game);

/* Fills in a query for each enemy that is awake, or for the one that is due. Returns how many. */
int game_list_queries(const struct game *game, struct plan *queries);

/* An enemy's row of `enemy_types`. In a puzzle, one with no rule of its own there has a hound's. */
const struct enemy_type *game_enemy_type(const struct game *game, int enemy);

/*
 * The cell that an enemy is making for. A puzzle's warden has not yet looked again: this is where
 * it goes unless the fox ends its move in sight. In a puzzle the cell may be blocked.
 */
int game_aim(const struct game *game, int enemy);

/* Whether an enemy is a guard that would see a fox on a cell, from where it stands. */
bool game_watches(const struct game *game, int enemy, int cell);

/*
 * Whether ticks are pointless until the next command: before a life's first key, between turns, and
 * at the end. A turn is one tick with its command, then ticks with none until this holds again.
 */
bool game_is_waiting(const struct game *game);

static inline bool game_is_over(const struct game *game)
{
    return game->state.phase == PHASE_WON || game->state.phase == PHASE_LOST;
}

/* Whether the gems are taken and, if that is the goal, the pack is penned. */
static inline bool game_exit_is_open(const struct game *game)
{
    return !game->state.gems_left && !(game->rules.must_pen && game->state.loose);
}

static inline bool game_happened(const struct game *game, enum game_event event)
{
    return game->events >> event & 1;
}

static inline enum game_command game_command_toward(enum direction direction)
{
    return (enum game_command)(COMMAND_UP + (int)direction);
}

static inline int64_t game_milliseconds(int64_t ticks)
{
    return ticks * 1000 / GAME_TICKS_PER_SECOND;
}

/*
 * The symbol of a cell now, as in level/tile.h, with nobody on it: starts, opened doors and things
 * taken are floor, and each gate is as it stands.  A bale is where it has been pushed to.
 */
char game_tile(const struct game *game, int cell);

/* Whether the fox or an enemy is on a cell. */
bool game_is_occupied(const struct game *game, int cell);

/* The ticks that a cell's barricade has left, or 0 if it has none. */
int game_barricade_at(const struct game *game, int cell);

/* Where a key pressed now would take a fox that is ready to step, or GRID_NO_CELL. */
int game_step_toward(const struct game *game, enum direction direction);

/* Whether a fox that is ready to step needs a key to do as a command says, or would anyway. */
bool game_needs_key(const struct game *game, enum game_command command);

struct wave {
    bool scatter;
    int ticks_left; /* 0 if the level has no waves */
    bool warning;   /* it is about to end */
};

struct wave game_wave(const struct game *game);

/* Ticks until the timer swaps the gates, or 0 if there is no timer. */
int game_gate_countdown(const struct game *game);

/* 0 until won. Then one for the win, one for losing no life and one for making par. */
int game_stars(const struct game *game);

/* What a level's challenge asks, as a short sentence; NULL if it has none. */
const char *challenge_text(const struct level *level);

/* False until the game is won. */
bool game_met_challenge(const struct game *game);

/* The milliseconds of a chase that was won with no life lost, or else 0. */
int64_t game_clean_time(const struct game *game);

/* Whether such a time, of one game or the best stored, is under the level's `record`. */
bool game_beats_record(const struct level *level, int64_t clean_time);

#endif
