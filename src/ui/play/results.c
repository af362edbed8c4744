#include "ui/play/results.h"

#include "base/memory.h"
#include "base/text.h"
#include "game/challenge.h"

#include <inttypes.h>

enum { BOX_WIDTH = 48, VALUE_COLUMN = 9, REMARK_COLUMN = 20 };

static void offer(struct results *results, enum results_choice choice, const char *label)
{
    results->choices[results->menu.count] = choice;
    results->items[results->menu.count++] = (struct menu_item){.label = label};
}

static void offer_slower(struct results *results)
{
    static const int speeds[] = {100, 80, 65, 50};
    for (size_t i = 0; i < COUNT_OF(speeds) && !results->slower_speed; i++)
        if (speeds[i] < results->ui->settings.speed)
            results->slower_speed = speeds[i];
    results->slower_label =
        phrase_format("Try again, with Speed set to %d%%", results->slower_speed);
    if (results->slower_speed)
        offer(results, RESULTS_SLOWER, results->slower_label.text);
}

void results_open(struct results *results, const struct attempt *attempt, bool struggling)
{
    const struct play_request *request = attempt->request;
    bool won = attempt->game->state.phase == PHASE_WON;
    *results = (struct results){attempt, request->career->ui, .menu.items = results->items};
    if (won && request->next)
        offer(results, RESULTS_NEXT, request->next);
    if (attempt_is_final(attempt))
        offer(results, RESULTS_NEXT, "Start a new run");
    if (!request->mode->is_series)
        offer(results, RESULTS_AGAIN, won ? "Play again" : "Try again");
    bool turns = attempt->game->options.turn_based;
    if (struggling && !turns && !request->mode->is_series && request->career->keeps_results)
        offer_slower(results);
    if (!won && turns && !attempt_is_final(attempt))
        offer(results, RESULTS_UNDO, "Undo the last move");
    offer(results, RESULTS_REPLAY, "Watch the replay");
    offer(results, RESULTS_LEAVE, "Leave");
    /* With nothing further on, Enter is the way out. */
    if (won ? !request->next : request->mode->is_series && !attempt_is_final(attempt))
        results->menu.current = results->menu.count - 1;
}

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

static void draw_count(struct canvas *canvas, struct rect *at, const char *label, int64_t value,
                       int64_t best)
{
    struct phrase now = phrase_format("%" PRId64, value), before = phrase_format("%" PRId64, best);
    draw_measure(canvas, at, label, now.text, best > 0 && value > best,
                 best > 0 ? before.text : NULL);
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
    bool puzzle = game->rules.puzzle, clean = game->state.lives_lost == 0;
    struct phrase par = {"No par to beat"};
    if (game->rules.par && puzzle)
        par = phrase_format("Within the par of %d move%s", game->rules.par,
                            text_plural(game->rules.par));
    else if (game->rules.par)
        par = phrase_format("Within the par of %s",
                            wording_time(game_milliseconds(game->rules.par), true).text);
    draw_award(canvas, at, AWARD_STAR, true, puzzle ? "Solved" : "Got away");
    draw_award(canvas, at, AWARD_STAR, clean && !attempt->hinted,
               puzzle ? "No hint" : "No life lost");
    draw_award(canvas, at, AWARD_STAR, game_stars(game) - clean > 1, par.text);
    if (challenge_text(game->level))
        draw_award(canvas, at, AWARD_CHALLENGE, game_met_challenge(game),
                   challenge_text(game->level));
    int record = game->level->numbers[LEVEL_RECORD];
    if (record && !puzzle)
        draw_award(canvas, at, AWARD_RECORD, game_beats_record(game->level, game_clean_time(game)),
                   phrase_format("Beat the solver's %s%s",
                                 wording_time_beside(record, attempt->result.milliseconds).text,
                                 clean ? "" : ", no life lost")
                       .text);
    at->y++;
}

static void draw_moves(const struct attempt *attempt, struct canvas *canvas, struct rect *at)
{
    int64_t moves = attempt->game->state.clock;
    int64_t best = score_moves(&attempt->best);
    draw_measure(canvas, at, "Moves", phrase_format("%" PRId64, moves).text,
                 attempt->best.won && moves < best,
                 attempt->best.won ? phrase_format("%" PRId64, best).text : NULL);
}

/* Everything above the menu; `brief` is for a short terminal. Returns the rows used. */
static int draw_summary(const struct results *results, struct canvas *canvas, struct rect at,
                        bool brief)
{
    const struct attempt *attempt = results->attempt;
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
    if (!game->rules.puzzle)
        draw_count(canvas, &at, "Score", result->points, best->points);
    if (game->rules.puzzle)
        draw_moves(attempt, canvas, &at);
    else if (attempt->request->mode->is_series)
        draw_count(canvas, &at, "Mazes", result->mazes, best->mazes);
    else
        draw_measure(
            canvas, &at, "Time",
            wording_time_beside(result->milliseconds, record ? record : result->milliseconds).text,
            won && best->won && result->milliseconds < best->milliseconds,
            best->won ? wording_time(best->milliseconds, true).text : NULL);
    const char *notice = attempt->request->career->keeps_results ? results->ui->notice.message : "";
    notice = *notice ? notice : attempt_warning(attempt);
    const char *last = *notice ? notice : won ? attempt->request->win_note : NULL;
    if (last && !brief) {
        at.height = 3;
        at.y++;
        int rows = canvas_wrap(canvas, at, *notice ? STYLE_WARNING : STYLE_GOOD, last);
        at.y += rows < at.height ? rows : at.height;
    }
    return at.y + 1 - top;
}

void results_draw(struct results *results, struct canvas *canvas)
{
    struct rect unseen = canvas_middle(canvas, BOX_WIDTH, 0);
    unseen = (struct rect){0, canvas->height, unseen.width - 4, 0};
    int others = results->menu.count + 2;
    bool brief = draw_summary(results, canvas, unseen, false) + others > canvas->height - 2;
    int rows = draw_summary(results, canvas, unseen, brief);
    bool won = results->attempt->game->state.phase == PHASE_WON;
    const char *title = results->attempt->game->rules.puzzle ? "Puzzle solved"
                        : won                                ? "Level complete"
                                                             : "Game over";
    struct rect inside = canvas_box(canvas, canvas_middle(canvas, BOX_WIDTH, rows + others), title);
    draw_summary(results, canvas, inside, brief);
    menu_draw(&results->menu, canvas,
              (struct rect){inside.x, inside.y + rows, inside.width, inside.height - rows});
}

enum results_choice results_handle(struct results *results, const struct event *event)
{
    switch (menu_handle(&results->menu, results->ui, event)) {
    case MENU_CHOSEN:
        return results->choices[results->menu.current];
    case MENU_CANCELLED:
        return RESULTS_LEAVE;
    case MENU_HELP:
        return RESULTS_HELP;
    default:
        return RESULTS_NOTHING;
    }
}
