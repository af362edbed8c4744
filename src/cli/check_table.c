/* The reviews of several levels side by side, which shows whether a pack's difficulty rises. */
#include "cli/check.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* A smaller step in the bot's rate of wins, in per cent, may be luck. */
enum { CLEAR_STEP = 15 };

/* Of the levels, or of the puzzles: they are measured in different units. */
struct trend {
    int count, falls;
    int first, last; /* hardness */
};

static int win_percent(const struct review *review)
{
    return 100 * review->wins / review->games;
}

/* A puzzle's fewest moves, or the per cent of its games that the bot lost. */
static int hardness(const struct review *review)
{
    return review->is_puzzle ? (int)review->win : 100 - win_percent(review);
}

static int least_step(bool is_puzzle)
{
    return is_puzzle ? 1 : CLEAR_STEP;
}

/* Adds a level to its trend, and says how it compares with the one before. */
static const char *follow(struct trend *trend, const struct review *review)
{
    int step = hardness(review) - trend->last;
    trend->last = hardness(review);
    if (!trend->count++) {
        trend->first = trend->last;
        return "";
    }
    if (abs(step) < least_step(review->is_puzzle))
        return "same";
    trend->falls += step < 0;
    return step > 0 ? "harder" : "easier";
}

static void print_row(FILE *stream, const struct check_row *row, struct trend trends[2])
{
    const struct review *review = &row->review;
    if (!row->is_reviewed) {
        fprintf(stream, "%-25s", "not reviewed");
    } else if (review->is_puzzle && review->solved != SOLVER_WON) {
        fprintf(stream, "%-25s", "no win found");
    } else if (review->is_puzzle) {
        fprintf(stream, "%8s  %5d  %-8s", "", (int)review->win, follow(&trends[true], review));
    } else {
        fprintf(stream, "%7d%%  %5s  %-8s", win_percent(review), "",
                follow(&trends[false], review));
    }
    text_write_safely(stream, row->name, strlen(row->name));
    fputc('\n', stream);
}

static void print_trend(FILE *stream, const struct trend *trend, bool is_puzzle)
{
    if (trend->count < 2)
        return;
    bool rises = trend->last - trend->first >= least_step(is_puzzle);
    fprintf(stream, "The %s %s from first to last", is_puzzle ? "puzzles" : "levels",
            rises ? "get harder" : "do not get harder");
    if (trend->falls)
        fprintf(stream, "; %d %s easier than the one before", trend->falls,
                trend->falls == 1 ? "is" : "are");
    fputs(".\n", stream);
}

void check_print_table(FILE *stream, const struct check_row *rows, int count)
{
    struct trend trends[2] = {{0}}; /* by `is_puzzle` */
    fputs("\n  #  Bot wins  Moves  Step    Name\n", stream);
    for (int i = 0; i < count; i++) {
        if (!rows[i].name)
            continue;
        fprintf(stream, "%3d  ", i + 1);
        print_row(stream, &rows[i], trends);
    }
    print_trend(stream, &trends[false], false);
    print_trend(stream, &trends[true], true);
}
