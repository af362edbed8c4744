/* What the files of `hounded check` share: check.c finds things out, and the others print them. */
#ifndef CLI_CHECK_H
#define CLI_CHECK_H

#include "level/format/read.h"
#include "solve/review.h"

/* All that was found out about a level. */
struct checked {
    const struct level_file *file;
    const char *label;
    bool solves, reviews;      /* what was asked for */
    enum solver_status solved; /* SOLVER_SEARCHING if no win was sought */
    int64_t win;               /* the ticks of a win, which in a puzzle are moves; or 0 */
    bool is_unsolved;          /* a puzzle too large for the quick search of a plain check */
    struct review *review;     /* or NULL */
};

/* Whether it is a puzzle whose par is below the fewest moves. */
bool check_misses_par(const struct checked *checked);

/* The summary line and the review: as text, or as a line of JSON from after its index. */
void check_print_text(FILE *stream, const struct checked *checked);
void check_print_json(FILE *stream, const struct checked *checked);

/* A level's row in the table of reviews. It owns its name. */
struct check_row {
    char *name; /* NULL for a file that could not be read */
    bool is_reviewed;
    struct review review; /* without its marks */
};

/* The rows, each against the last of its kind, and whether the difficulty rises. */
void check_print_table(FILE *stream, const struct check_row *rows, int count);

#endif
