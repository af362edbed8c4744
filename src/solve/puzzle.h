/*
 * The exact solver for puzzles: a breadth-first search of positions, each reached by game_tick()
 * on a fork of the game. Solvers share nothing, and may run on several threads.
 */
#ifndef SOLVE_PUZZLE_H
#define SOLVE_PUZZLE_H

#include "game/game.h"
#include "level/format/read.h"

enum {
    PUZZLE_MAX_STATES = 1000000,
    PUZZLE_QUICK_STATES = 50000, /* for a check that nobody should have to wait for */
};

enum puzzle_verdict {
    PUZZLE_WINNABLE,
    PUZZLE_NO_WIN,  /* proven */
    PUZZLE_TOO_BIG, /* it stopped at its limit, and knows nothing */
};

struct puzzle_answer {
    enum puzzle_verdict verdict;
    int states; /* positions seen */

    /* Only for PUZZLE_WINNABLE. */
    int moves;         /* the fewest */
    int ways;          /* how many lines win in that many, up to INT_MAX */
    uint8_t *commands; /* one of them, for the caller to free. A barricade is a command, no move. */
    int command_count;
};

/*
 * Solves a puzzle from where its game stands, which it leaves alone. It sees at most `max_states`
 * positions, and fewer where a large map or pack makes each one slow.
 */
struct puzzle_answer puzzle_solve(const struct game *game, int max_states);

/* The same from the start of a level that can be played, with the default planner. */
struct puzzle_answer puzzle_solve_level(const struct level *level, int max_states);

/*
 * Adds an error to a file's findings if its puzzle is proven to have no win, or a warning if its
 * par is below the fewest moves. Returns the answer, without its commands. That is PUZZLE_TOO_BIG,
 * with nothing added, past the limit, for a file with errors and for a level that is no puzzle.
 */
struct puzzle_answer puzzle_check(struct level_file *file, int max_states);

/* What may stand in for a piece. If one does and the fewest moves stay, the piece is spare. */
const char *puzzle_stand_ins(char piece);

#endif
