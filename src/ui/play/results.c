/* The box that ends a try: how it went, against the best before it. */
#include "ui/play/attempt.h"

#include <inttypes.h>

enum { BOX_WIDTH = 48, VALUE_COLUMN = 9, REMARK_COLUMN = 20 };

/* Each draws one row at `at`, and moves it down. */
static void draw_measure(struct canvas *canvas, struct rect *at, const char *label,
                         const char *value, bool beaten, const char *best)
{
    canvas_text(canvas, at->x + 2, at->y, at->width, STYLE_DIM, label);
    int end = VALUE_COLUMN +
              canvas_text(canvas, at->x + VALUE_COLUMN, at->y, at->width, STYLE_STRONG, value);
    int column = end < REMARK_COLUMN ? REMARK_COLUMN : end + 1;
    if (beaten)
        canvas_text(canvas, at->x + column, at->y, at->width - column, STYLE_GOOD, "a new best");
    else if (best)
        canvas_print(canvas, at->x + column, at->y, at->width - column, STYLE_DIM, "best %s", best);
    at->y++;
}

/* `best` is 0 for none. */
static void draw_count(struct canvas *canvas, struct rect *at, const char *label, int64_t value,
                       int64_t best, bool fewer_wins)
{
    struct phrase now = phrase_format("%" PRId64, value), before = phrase_format("%" PRId64, best);
    draw_measure(canvas, at, label, now.text,
                 best > 0 && (fewer_wins ? value < best : value > best),
                 best > 0 ? before.text : nullptr);
}

enum award { AWARD_STAR, AWARD_CHALLENGE, AWARD_RECORD };

static void draw_award(struct canvas *canvas, struct rect *at, enum award award, bool earned,
                       const char *reason)
{
    static const struct {
        wchar_t missed, earned;
        char ascii;
    } glyphs[] = {
        [AWARD_STAR] = {L'☆', L'★', '*'},
        [AWARD_CHALLENGE] = {L'◇', L'◆', '!'},
        [AWARD_RECORD] = {L'·', L'✓', '+'},
    };
    canvas_put(canvas, at->x + 2, at->y, earned ? STYLE_STAR : STYLE_DIM,
               earned ? canvas_glyph(canvas, glyphs[award].earned, glyphs[award].ascii)
                      : canvas_glyph(canvas, glyphs[award].missed, '-'));
    at->y += canvas_wrap(canvas, (struct rect){at->x + 4, at->y, at->width - 4, 2},
                         earned ? STYLE_PLAIN : STYLE_DIM, reason);
}

static void draw_awards(const struct attempt *attempt, struct canvas *canvas, struct rect *at)
{
    const struct game *game = attempt->game;
    bool puzzle = game->ruleset->is_exact, clean = game->state.lives_lost == 0;
    struct phrase par = {"No par to beat"};
    if (game->rules.par)
        par = phrase_format(
            "Within the par of %s",
            puzzle ? wording_moves(game->rules.par).text
                   : wording_clock(game, game_milliseconds(game->rules.par), true).text);
    draw_award(canvas, at, AWARD_STAR, true, puzzle ? "Solved" : "Got away");
    draw_award(canvas, at, AWARD_STAR, clean && !attempt_is_hinted(attempt),
               !puzzle                               ? "No life lost"
               : attempt->recorder->recording->hints ? "No hint but the first"
                                                     : "No hint");
    draw_award(canvas, at, AWARD_STAR, game_stars(game) - clean > 1, par.text);
    if (challenge_text(game->level))
        draw_award(canvas, at, AWARD_CHALLENGE, game_met_challenge(game),
                   challenge_text(game->level));
    int record = game->level->numbers[LEVEL_RECORD];
    if (record && !puzzle)
        draw_award(canvas, at, AWARD_RECORD, game_beats_record(game->level, game_clean_time(game)),
                   phrase_format("Beat the solver's %s%s",
                                 wording_time_beside(game->ruleset->waits ? &game->rules : nullptr,
                                                     record, attempt->result.milliseconds)
                                     .text,
                                 clean ? "" : ", no life lost")
                       .text);
    at->y++;
}

/* Everything above the menu; `brief` is for a short terminal. Returns the rows used. */
static int draw_summary(const struct attempt *attempt, struct canvas *canvas, struct rect at,
                        bool brief)
{
    const struct score *result = &attempt->result, *best = &attempt->best;
    const struct game *game = attempt->game;
    bool won = game->state.phase == PHASE_WON;
    int top = at.y, record = game->level->numbers[LEVEL_RECORD];
    at.y += !brief;
    struct phrase headline = {"Caught by the pack."};
    if (won)
        headline = phrase_format(result->won ? "You win!  %s" : "You win!",
                                 wording_stars(canvas, result->stars).text);
    canvas_centre(canvas, at.x, at.y++, at.width, won ? STYLE_STAR : STYLE_ERROR, headline.text);
    at.y += !brief;
    if (result->won && !brief)
        draw_awards(attempt, canvas, &at);
    if (!game->ruleset->counts_moves)
        draw_count(canvas, &at, "Score", result->points, best->points, false);
    if (game->ruleset->counts_moves)
        draw_count(canvas, &at, "Moves", game->state.clock, best->won ? score_moves(best) : 0,
                   true);
    else if (attempt->request->mode->is_series)
        draw_count(canvas, &at, "Mazes", result->mazes, best->mazes, false);
    else
        draw_measure(canvas, &at, "Time",
                     wording_time_beside(game->ruleset->waits ? &game->rules : nullptr,
                                         result->milliseconds,
                                         record ? record : result->milliseconds)
                         .text,
                     won && best->won && result->milliseconds < best->milliseconds,
                     best->won ? wording_clock(game, best->milliseconds, true).text : nullptr);
    const char *notice = career_notice(attempt->request->career);
    notice = *notice ? notice : attempt_warning(attempt);
    const char *last = *notice ? notice : won ? attempt->request->win_note : nullptr;
    if (last && !brief) {
        at.height = 3;
        at.y++;
        int rows = canvas_wrap(canvas, at, *notice ? STYLE_WARNING : STYLE_GOOD, last);
        at.y += rows < at.height ? rows : at.height;
    }
    return at.y + 1 - top;
}

void attempt_draw_results(const struct attempt *attempt, struct menu *menu, struct canvas *canvas)
{
    struct rect unseen = canvas_middle(canvas, BOX_WIDTH, 0);
    unseen = (struct rect){0, canvas->height, unseen.width - 4, 0};
    int others = menu->count + 2;
    bool brief = draw_summary(attempt, canvas, unseen, false) + others > canvas->height - 2;
    int rows = draw_summary(attempt, canvas, unseen, brief);
    bool won = attempt->game->state.phase == PHASE_WON;
    const char *title = attempt->game->ruleset->counts_moves ? "Puzzle solved"
                        : won                                ? "Level complete"
                                                             : "Game over";
    struct rect inside = canvas_box(canvas, canvas_middle(canvas, BOX_WIDTH, rows + others), title);
    draw_summary(attempt, canvas, inside, brief);
    menu_draw(menu, canvas,
              (struct rect){inside.x, inside.y + rows, inside.width, inside.height - rows});
}
