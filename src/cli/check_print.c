/* One level's summary and review, as `hounded check` prints them. */
#include "cli/check.h"

#include "base/json.h"
#include "base/text.h"
#include "solve/puzzle.h"
#include "solve/review.h"

#include <string.h>

static bool is_puzzle(const struct checked *checked)
{
    return checked->file->level && level_is_puzzle(checked->file->level);
}

bool check_misses_par(const struct checked *checked)
{
    int par = is_puzzle(checked) ? checked->file->level->numbers[LEVEL_PAR] / 1000 : 0;
    return par && par < checked->win;
}

static void print_moves(FILE *stream, const struct checked *checked)
{
    if (checked->solved == SOLVER_UNWINNABLE)
        fputs("; it cannot be won (proven)", stream);
    else if (checked->solved != SOLVER_WON)
        fprintf(stream,
                "; no answer: the search stopped at its limit of %d positions, or the work of that "
                "many",
                PUZZLE_MAX_STATES);
    else
        fprintf(stream, "; fewest moves: %d%s", (int)checked->win,
                check_misses_par(checked) ? ", so its par cannot be made" : "");
}

static void print_time(FILE *stream, const struct checked *checked)
{
    /* Rounded down, as on the game's clock. */
    int tenths = (int)(game_milliseconds(checked->win) / 100);
    if (checked->solved == SOLVER_WON)
        fprintf(stream, "; won in %d.%d s, suggested par: %d", tenths / 10, tenths % 10,
                (int)((checked->win + GAME_TICKS_PER_SECOND - 1) / GAME_TICKS_PER_SECOND));
    else
        fputs("; no win found (it sought one with no life lost)", stream);
}

void check_print_text(FILE *stream, const struct checked *checked)
{
    const struct level_file *file = checked->file;
    const struct findings *findings = &file->findings;
    const struct level_summary *summary = &file->summary;
    text_write_safely(stream, checked->label, strlen(checked->label));
    if (findings->errors)
        fprintf(stream, ": %zu error%s", findings->errors, text_plural((int64_t)findings->errors));
    else
        fputs(checked->solved == SOLVER_UNWINNABLE || check_misses_par(checked) ? ": no errors"
                                                                                : ": ok",
              stream);
    if (findings->warnings)
        fprintf(stream, ", %zu warning%s", findings->warnings,
                text_plural((int64_t)findings->warnings));
    if (file->level && file->level->height)
        fprintf(stream, "; %dx%d, %d gem%s, %d %s", file->level->width, file->level->height,
                summary->gems, text_plural(summary->gems), summary->enemies,
                summary->enemies == 1 ? "enemy" : "enemies");
    struct point start;
    if (file->level && level_find(file->level, TILE_PLAYER, &start))
        fprintf(stream, ", %d loop%s, %d dead end%s", summary->loops, text_plural(summary->loops),
                summary->dead_ends, text_plural(summary->dead_ends));
    if (checked->solved != SOLVER_SEARCHING)
        (is_puzzle(checked) ? print_moves : print_time)(stream, checked);
    if (checked->is_unsolved)
        fputs("; too large to tell without --solve whether it can be won", stream);
    fputc('\n', stream);
    if (checked->review) {
        review_describe(stream, checked->review, file->level, "  ");
        review_draw_marks(stream, checked->review, file->level, "    ");
    }
}

static void print_review_json(FILE *stream, const struct review *review)
{
    fputs(",\"needs\":[", stream);
    review_list_devices(stream, review ? review->needs : 0, "\"", ",");
    fputs("],\"spare\":[", stream);
    review_list_devices(stream, review ? review->spare : 0, "\"", ",");
    fprintf(stream, "],\"win_rate\":%.3g", review ? review_win_rate(review) : 0);
}

void check_print_json(FILE *stream, const struct checked *checked)
{
    const struct level_file *file = checked->file;
    const struct level_summary *summary = &file->summary;
    fprintf(stream, "\"errors\":%zu,\"warnings\":%zu,\"size\":[%d,%d]", file->findings.errors,
            file->findings.warnings, file->level ? file->level->width : 0,
            file->level ? file->level->height : 0);
    fprintf(stream, ",\"gems\":%d,\"enemies\":%d,\"loops\":%d,\"dead_ends\":%d", summary->gems,
            summary->enemies, summary->loops, summary->dead_ends);
    bool is_won = checked->solved == SOLVER_WON;
    if (is_puzzle(checked) && is_won)
        fprintf(stream, ",\"moves\":%d,\"proven\":true", (int)checked->win);
    else if (is_puzzle(checked) && checked->solves)
        fprintf(stream, ",\"moves\":null,\"proven\":%s",
                json_truth(checked->solved == SOLVER_UNWINNABLE));
    if (checked->reviews)
        print_review_json(stream, checked->review);
    if (!is_won || is_puzzle(checked))
        fputs(",\"seconds\":null}\n", stream);
    else
        fprintf(stream, ",\"seconds\":%.3f}\n", (double)game_milliseconds(checked->win) / 1000);
}
