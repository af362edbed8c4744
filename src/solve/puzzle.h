/*
 * The exact solver for puzzles: a breadth-first search of positions, each reached by game_tick()
 * on a fork of the game. Solvers share nothing, and may run on several threads.
 */
#ifndef SOLVE_PUZZLE_H
#define SOLVE_PUZZLE_H

#include "game/game.h"
#include "level/form.h"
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
    int moves; /* the fewest */
    int ways;  /* how many lines win in that many, up to INT_MAX */
    /* One of them, for the caller to free. A barricade is a command, but no move. */
    enum game_command *commands;
    int command_count;
    bool is_lap; /* one never waits, changes no gate, bale or barricade, and turns back only at a
                    gem */
};

/*
 * Solves a puzzle from where its game stands, which it leaves alone. It sees at most `max_states`
 * positions, and fewer where a large map or pack makes each one slow.
 */
struct puzzle_answer puzzle_solve(const struct game *game, int max_states);

/* The same on a game that is not over, which it takes over and frees. NULL is PUZZLE_TOO_BIG. */
struct puzzle_answer puzzle_solve_and_free(struct game *game, int max_states);

/* The same from the start of a level, with the default planner. */
struct puzzle_answer puzzle_solve_level(const struct level *level, int max_states);

enum { PUZZLE_UNWINNABLE = 0, PUZZLE_UNKNOWN = -1 };

/* Only the fewest moves of a level, or one of those two. One with no fox is unknown. */
int puzzle_fewest_moves(const struct level *level, int max_states);

/* Commands as letters: U, R, D and L, '.' to wait and B for a barricade. The caller frees them. */
char *puzzle_spell(const enum game_command *commands, int count);

enum { PUZZLE_MOST_BRANCHES = 16 };

/* A shortest win, and where others leave it. */
struct puzzle_wins {
    struct puzzle_answer first; /* as from puzzle_solve() */
    int branch_count;           /* 0 if there is one way to win, or none */
    struct puzzle_branch {
        int move;           /* the first that differs, from 1; the branches are in this order */
        struct point place; /* of the fox before that move */
        enum game_command *commands; /* of a whole win */
        int command_count;
    } branches[PUZZLE_MOST_BRANCHES];
};

/* Each other move with which a shortest win can leave the first is a branch, up to the limit. */
struct puzzle_wins puzzle_find_wins(const struct level *level, struct game_options options,
                                    int max_states);
void puzzle_wins_clear(struct puzzle_wins *wins);

/* A puzzle is tie-bound if its fewest moves, or its having a win, differ among its eight forms. */
struct puzzle_tie {
    enum { TIE_UNKNOWN, TIE_FREE, TIE_BOUND } verdict;
    int states; /* positions seen */

    /* Only for TIE_BOUND. Places and directions are those of the map as drawn. */
    enum level_form form; /* one that differs */
    int form_moves;       /* its fewest, or PUZZLE_UNWINNABLE */
    bool
        by_order; /* it differs only because its enemies, in reading order, move in another order */
    bool spoils_win; /* the puzzle's first win fails there; if not, a shorter one fails here */
    enum game_command *commands; /* the win that fails in one of the two, for the caller to free */
    int command_count;
    int move;             /* of that win, from 1, after which an enemy goes another way for good */
    enum tile_kind enemy; /* that one, */
    struct point place;   /* and the cell where its two ways part */
};

/* The limit is for each form. If any form spoils the puzzle's own win, it names such a one. */
struct puzzle_tie puzzle_find_tie(const struct level *level, struct game_options options,
                                  int max_states);

/*
 * Adds an error to a file's findings if its puzzle is proven to have no win, or a warning if its
 * par is below the fewest moves. Returns the answer, without its commands. That is PUZZLE_TOO_BIG,
 * with nothing added, past the limit, for a file with errors and for a level that is no puzzle.
 */
struct puzzle_answer puzzle_check(struct level_file *file, int max_states);

/* What may stand in for a piece. If one does and the fewest moves stay, the piece is spare. */
const char *puzzle_stand_ins(char piece);

#endif
