/*
 * The search behind the solver and the autopilot. It tries the fox's moves on a fork of a real-time
 * game, through the real tick, and keeps only the lines on which nothing catches it.
 */
#ifndef SOLVE_LOOKAHEAD_H
#define SOLVE_LOOKAHEAD_H

#include "game/game.h"

/* Ticks from one key to the next: the first whole number of them to reach 150 ms. */
enum { MOVE_KEY_GAP = 5 };

struct lookahead_goal {
    int destination; /* a cell, or GRID_NO_CELL for the prizes and the exit */
    int horizon;     /* ticks to stay alive after the first prize; 0 to go on until the win */
    int key_wait;    /* ticks until the first key may be pressed */
    int deadline;    /* ticks that a win must beat, or 0 */
    int attempt;     /* each number above 0 shakes the order of the search up in its own way */
};

/* A way to play on from where the search began. */
struct script {
    enum game_command *commands; /* one for each tick */
    int length;
    int gain; /* how many ticks bring the first prize; 0 if there is none */
};

enum lookahead_status {
    LOOKAHEAD_SEARCHING,
    LOOKAHEAD_FOUND, /* a line that meets the goal; search on, and any next one is quicker */
    LOOKAHEAD_FULL,  /* its memory is used up */
    LOOKAHEAD_EXHAUSTED,
};

struct lookahead;

/* A deep one is for searching to the win, and takes more memory. NULL as for game_fork(). */
struct lookahead *lookahead_new(const struct game *game, bool deep);
void lookahead_free(struct lookahead *lookahead);

/* Starts afresh from a game whose fox is ready to step, and that has not been meddled with since.
 */
void lookahead_begin(struct lookahead *lookahead, const struct game *game,
                     struct lookahead_goal goal);

/* Searches until it has something to say, or its total work has reached `work_limit`. */
enum lookahead_status lookahead_search(struct lookahead *lookahead, int64_t work_limit);

/* Its own fork, to play on between searches. The next may begin from it. */
struct game *lookahead_game(struct lookahead *lookahead);

/* The work done since it was made, in the units of `game->work`. */
int64_t lookahead_work(const struct lookahead *lookahead);

/* The last line found or, with none, the longest-lived. The caller frees its commands. */
struct script lookahead_script(const struct lookahead *lookahead);

#endif
