/* A review in plain words. */
#include "base/number.h"
#include "solve/review.h"

#include <limits.h>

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

static void describe_pieces(FILE *stream, const struct review *review, const struct level *level,
                            const char *indent)
{
    fprintf(stream, "%sThere %s %s%d way%s to win in %d move%s.\n%s", indent,
            review->ways == 1 ? "is" : "are", review->ways == INT_MAX ? "at least " : "",
            review->ways, text_plural(review->ways), (int)review->win, text_plural(review->win),
            indent);
    int count = 0;
    for (int cell = 0; cell < level->width * level->height; cell++)
        if (review->marks[cell] && count++ < PIECES_NAMED)
            fprintf(stream, "%s%s at %d,%d", count == 1 ? "Spare, marked ?: " : "; ",
                    tile_types[tile_kind_of(level->tiles[cell])].name, cell % level->width,
                    cell / level->width);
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
    if (!review->is_puzzle)
        describe_bot(stream, review, indent);
    else if (review->solved == SOLVER_WON)
        describe_pieces(stream, review, level, indent);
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
    for (int y = top; y < top + height; y++) {
        fputs(indent, stream);
        for (int x = left; x < left + width && level_tile(level, x, y); x++) {
            char mark = review->marks[y * level->width + x];
            fputc(mark ? mark : level_tile(level, x, y), stream);
        }
        fputc('\n', stream);
    }
}
