/* The three ways to play, each a row of one table, and the numbers that a level is played by. */
#ifndef GAME_RULES_H
#define GAME_RULES_H

#include "base/text.h"
#include "level/level.h"

/* It rises whenever the same commands would give another game. A replay is played by its own. */
enum {
    /* Who is cut off is judged only when the map has changed, and a puzzle has only hounds. */
    GAME_RULES_FIRST = 1,
    GAME_RULES_VERSION = 2,
};

/* A step onto floor runs up this debt, and each tick pays off the walker's pace. */
enum { STEP_DEBT = 1000 * GAME_TICKS_PER_SECOND };

enum game_command : uint8_t {
    COMMAND_NONE,
    COMMAND_UP, /* the four run in the order of `enum direction` */
    COMMAND_RIGHT,
    COMMAND_DOWN,
    COMMAND_LEFT,
    COMMAND_BARRICADE,
    COMMAND_WAIT, /* stops a running fox, or passes a turn: it needs a key in both modes */
    COMMAND_COUNT,
};

/* Normal comes first, so that zeroed options are the default game. */
enum difficulty { DIFFICULTY_NORMAL, DIFFICULTY_EASY, DIFFICULTY_HARD, DIFFICULTY_COUNT };

/* By the two enums above, each list ending in NULL. */
extern const char *const game_command_names[];
extern const char *const difficulty_names[];

/* The level's header in ticks, with the difficulty applied. */
struct game_rules {
    int fox_pace, enemy_pace; /* thousandths of a cell a second */
    int release, chase, scatter, gate_timer, barricade_time, horn_time;
    int sight, barricades, lives;
    int par;    /* 0 for none */
    int bounty; /* points for a trap */
    bool must_pen;
    int steps; /* of each enemy in a move of a puzzle */
};

struct game;

/* What real time, turns and a puzzle are. Other code asks the row for what it needs to know. */
struct ruleset {
    const char *name; /* "real-time" */
    const char *noun; /* for what is played: "level" */
    const char *won;  /* and for what it is after a win: "solved" */

    bool waits;        /* the world moves only when the fox does, so a move can be taken back */
    bool counts_moves; /* a tick is one whole move, so the clock and the par are in moves */
    bool is_exact;     /* no chance, difficulty or choice of pace: the fewest moves can be proven */
    bool has_lives;    /* without them, a catch is there to be undone and nothing is at stake */
    bool has_minds; /* enemies sleep, scatter, patrol and flee; without them, each has one rule */

    struct game_rules (*read_rules)(const struct level *level, enum difficulty difficulty);
    void (*play)(struct game *game, enum game_command command); /* for game_tick() alone */
};

/* A puzzle is one whatever the player's choice of pace. */
const struct ruleset *ruleset_of(const struct level *level, bool turn_based);

/* A time on the game's clock: "9.37 s", or "6 moves". */
struct phrase ruleset_time(const struct ruleset *ruleset, int64_t ticks);

/* The numbers for a level that is played as a chase. */
struct game_rules rules_for(const struct level *level, enum difficulty difficulty);

#endif
