/*
 * What an author learns of a level by having it played: which devices a win needs, how hard it is,
 * and a puzzle's wins, ties and spare pieces. All effort is counted in work, so that a review is
 * the same on every machine. Reviews share nothing, and may run on several threads.
 */
#ifndef SOLVE_REVIEW_H
#define SOLVE_REVIEW_H

#include "base/memory.h"
#include "solve/solver.h"

#include <stdio.h>

/* What a fox can turn against the pack. */
enum device {
    DEVICE_BARRICADE,
    DEVICE_HORN,
    DEVICE_LEVER,
    DEVICE_PORTAL,
    DEVICE_KEY,
    DEVICE_BALE,
    DEVICE_TRIPWIRE,
    DEVICE_COUNT,
};

const char *device_name(enum device device);

/* Leaves a level no barricades, or floor for each tile of a device. Doors and gates stay. */
void device_remove(struct level *level, enum device device);

/* Marks for the cells of the map. */
enum {
    REVIEW_FEW_CATCHES = 'x',
    REVIEW_MANY_CATCHES = 'X',
    REVIEW_SPARE_PIECE = '?',
    REVIEW_BRANCH = 'Y',
    REVIEW_TIE = 'T',
};

enum { REVIEW_BRANCHES_SHOWN = 3 };

struct review {
    bool is_puzzle;
    enum difficulty difficulty;
    enum solver_status solved;
    int64_t win; /* after SOLVER_WON, its ticks, which in a puzzle are the fewest moves */

    /* A bit for each `enum device` that the level has: no win was found without it, or one was. */
    unsigned needs, spare;
    unsigned unproven; /* those of `needs` without which there may yet be a win */

    int games, wins, catches; /* the bot's; it plays no puzzle */
    int clean_wins;           /* with no life lost */
    int unfinished;           /* games that were stopped at a limit, and count as not won */

    struct puzzle_wins shortest; /* these are a puzzle's */
    struct puzzle_tie tie;
    struct int_list spare_pieces; /* cells, in reading order */
    struct int_list stand_ins;    /* for each, the tile that does as well */
    int unjudged_pieces;          /* that the budget did not reach */

    char *marks; /* for each cell in reading order, a mark or 0 */
};

/* Reviews a level with no errors. NULL, with the cause, as for game_new(). */
struct review *review_new(const struct level *level, struct game_options options,
                          struct error *error);
void review_free(struct review *review);

/* From 0 to 1. A puzzle has no chance in it, so its rate is 1 if a win was found. */
double review_win_rate(const struct review *review);

/* A few sentences, each on a line that starts with `indent`. None quotes the user's text. */
void review_describe(FILE *stream, const struct review *review, const struct level *level,
                     const char *indent);

/* The map with the marks on it, if it has any. Of a large map, the part round the worst. */
void review_draw_marks(FILE *stream, const struct review *review, const struct level *level,
                       const char *indent);

#endif
