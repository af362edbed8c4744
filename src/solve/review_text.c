/* A review in plain words. */
#include "base/number.h"
#include "solve/review.h"

#include <limits.h>
#include <stdlib.h>

enum { PIECES_NAMED = 12, DRAWN_WIDTH = 76, DRAWN_HEIGHT = 45 };

static void say_devices(FILE *stream, const char *indent, const char *lead, unsigned devices)
{
    if (!devices)
        return;
    fprintf(stream, "%s%s: ", indent, lead);
    for (int device = 0; devices >> device; device++)
        if (devices >> device & 1)
            fprintf(stream, "%s%s", device_name((enum device)device),
                    devices >> (device + 1) ? ", " : ".\n");
}

static void describe_devices(FILE *stream, const struct review *review, const char *indent)
{
    if (review->solved != SOLVER_WON) {
        say_devices(stream, indent, "A win was found only after taking away", review->spare);
        return;
    }
    say_devices(stream, indent, "A win needs", review->needs & ~review->unproven);
    say_devices(stream, indent, "A win seems to need", review->unproven);
    say_devices(stream, indent, "A win can skip", review->spare);
    if (!review->needs && !review->spare)
        fprintf(stream, "%sIt has no devices.\n", indent);
}

static void say_moves(FILE *stream, const enum game_command *commands, int count)
{
    char *letters = puzzle_spell(commands, count);
    fprintf(stream, "%s\n", letters);
    free(letters);
}

static void describe_wins(FILE *stream, const struct puzzle_wins *wins, const char *indent)
{
    const struct puzzle_answer *first = &wins->first;
    fprintf(stream, "%sThere %s %s%d way%s to win in %d move%s%s: ", indent,
            first->ways == 1 ? "is" : "are", first->ways == INT_MAX ? "at least " : "", first->ways,
            text_plural(first->ways), first->moves, text_plural(first->moves),
            first->ways == 1 ? "" : ", such as");
    say_moves(stream, first->commands, first->command_count);
    for (int i = 0; i < smaller(wins->branch_count, REVIEW_BRANCHES_SHOWN); i++) {
        const struct puzzle_branch *branch = &wins->branches[i];
        fprintf(stream, "%sAnother leaves it at move %d, from %d,%d, marked %c: ", indent,
                branch->move, branch->place.x, branch->place.y, REVIEW_BRANCH);
        say_moves(stream, branch->commands, branch->command_count);
    }
}

static void describe_tie(FILE *stream, const struct puzzle_tie *tie, const char *indent)
{
    static const char *const forms[FORM_COUNT] = {
        [FORM_MIRRORED] = "mirrored left to right",
        [FORM_FLIPPED] = "mirrored top to bottom",
        [FORM_HALF_TURNED] = "turned half round",
        [FORM_TRANSPOSED] = "turned right and mirrored",
        [FORM_TURNED_RIGHT] = "turned right",
        [FORM_TURNED_LEFT] = "turned left",
        [FORM_COUNTER_TRANSPOSED] = "turned left and mirrored",
    };
    if (tie->verdict != TIE_BOUND) {
        fprintf(stream, "%s%s\n", indent,
                tie->verdict == TIE_FREE
                    ? "It does not hang on ties."
                    : "There were too many positions to tell whether it hangs on ties.");
        return;
    }
    fprintf(stream, "%sIt hangs on %s: %s, it ", indent,
            tie->by_order ? "which enemy moves first" : "ties", forms[tie->form]);
    if (tie->form_moves == PUZZLE_UNWINNABLE)
        fputs("cannot be won.\n", stream);
    else
        fprintf(stream, "takes %d move%s.\n", tie->form_moves, text_plural(tie->form_moves));
    if (!tie->spoils_win) {
        fprintf(stream, "%sOn this map, that win would be: ", indent);
        say_moves(stream, tie->commands, tie->command_count);
    }
    fprintf(stream, "%sAt move %d%s the %s at %d,%d, marked %c, goes another way.\n", indent,
            tie->move, tie->spoils_win ? "" : " of it", tile_types[tie->enemy].name, tie->place.x,
            tie->place.y, REVIEW_TIE);
}

static void describe_pieces(FILE *stream, const struct review *review, const struct level *level,
                            const char *indent)
{
    int count = (int)review->spare_pieces.count;
    fputs(indent, stream);
    for (int i = 0; i < smaller(count, PIECES_NAMED); i++) {
        struct point place = level_place(level, review->spare_pieces.items[i]);
        fprintf(stream, "%s%s at %d,%d%s", i ? "; " : "Spare, marked ?: ",
                tile_types[tile_kind_of(level_at(level, place))].name, place.x, place.y,
                review->stand_ins.items[i] == '#' ? " (a wall would do)" : "");
    }
    if (count > PIECES_NAMED)
        fprintf(stream, "; and %d more", count - PIECES_NAMED);
    fputs(count                     ? "."
          : review->unjudged_pieces ? "No spare piece was found."
                                    : "No piece is spare.",
          stream);
    if (review->unjudged_pieces)
        fprintf(stream, " There were too many positions to judge %d piece%s.",
                review->unjudged_pieces, text_plural(review->unjudged_pieces));
    fputc('\n', stream);
}

static void describe_bot(FILE *stream, const struct review *review, const char *indent)
{
    fprintf(stream, "%sOn %s, the bot won %d of %d game%s.\n", indent,
            difficulty_names[review->difficulty], review->wins, review->games,
            text_plural(review->games));
    if (review->wins && !review->clean_wins)
        fprintf(stream, "%sEvery win cost it a life.\n", indent);
    if (review->unfinished)
        fprintf(stream, "%sIt ran out of time in %d.\n", indent, review->unfinished);
    if (review->catches)
        fprintf(stream, "%sIt was caught %d time%s, marked %c, or %c where most often.\n", indent,
                review->catches, text_plural(review->catches), REVIEW_FEW_CATCHES,
                REVIEW_MANY_CATCHES);
    else
        fprintf(stream, "%sIt was never caught.\n", indent);
}

void review_describe(FILE *stream, const struct review *review, const struct level *level,
                     const char *indent)
{
    describe_devices(stream, review, indent);
    if (!review->is_puzzle) {
        describe_bot(stream, review, indent);
    } else if (review->solved == SOLVER_WON) {
        describe_wins(stream, &review->shortest, indent);
        describe_tie(stream, &review->tie, indent);
        describe_pieces(stream, review, level, indent);
    } else if (review->tie.verdict == TIE_BOUND) {
        describe_tie(stream, &review->tie, indent);
    }
}

/* The first of the worst marks, or -1. */
static int worst_mark(const struct review *review, int cells)
{
    int worst = -1;
    for (int cell = cells; cell--;)
        if (review->marks[cell] == REVIEW_MANY_CATCHES ||
            (review->marks[cell] && (worst < 0 || review->marks[worst] != REVIEW_MANY_CATCHES)))
            worst = cell;
    return worst;
}

static bool is_wall(const void *level, int x, int y)
{
    return tile_has(tile_kind_of(level_tile(level, x, y)), TILE_IS_SOLID);
}

void review_draw_marks(FILE *stream, const struct review *review, const struct level *level,
                       const char *indent)
{
    int worst = worst_mark(review, level->width * level->height);
    if (worst < 0)
        return;
    int width = smaller(level->width, DRAWN_WIDTH), height = smaller(level->height, DRAWN_HEIGHT);
    int left = clamp(worst % level->width - width / 2, 0, level->width - width);
    int top = clamp(worst / level->width - height / 2, 0, level->height - height);
    if (width < level->width || height < level->height)
        fprintf(stream, "%sThe map from %d,%d:\n", indent, left, top);
    bool *inside = inside_find(level, is_wall, level, nullptr, 0);
    for (int y = top; y < top + height; y++) {
        fputs(indent, stream);
        for (int x = left; x < left + width && level_tile(level, x, y); x++) {
            char mark = review->marks[y * level->width + x];
            bool shows = inside[y * level->width + x] || is_wall(level, x, y);
            fputc(mark ? mark : shows ? level_tile(level, x, y) : ' ', stream);
        }
        fputc('\n', stream);
    }
    free(inside);
}
