/* What the play screen adds to a game's view: marks on the maze, a message, and the keys. */
#include "ui/play/play_state.h"

#include "base/number.h"
#include "game/challenge.h"
#include "ui/widget/help.h"

enum { HINT_TICKS = 6 * GAME_TICKS_PER_SECOND, MOST_PROBLEM_ROWS = 5, ROOM_FOR_ALL_KEYS = 90 };

static struct phrase key_for(const struct play *play, int action)
{
    return bindings_first_key(play_bindings, &play->ui->settings, action);
}

static void say(const struct play *play, struct canvas *canvas, enum style style, const char *text)
{
    game_status_draw_message(&play->attempt->game_view, canvas, style, false, text);
}

/* One line that goes with the level's hint: the caller's, or else what is new on the screen. */
static struct phrase own_note(const struct play *play, const struct canvas *canvas, bool foreseen)
{
    const struct game *game = play->attempt->game;
    const char *challenge = challenge_text(game->level);
    if (play->request->show_routes && game->enemy_count && !game->rules.puzzle)
        return phrase_format("Each enemy's route to you is drawn. %s hides or shows the routes.",
                             key_for(play, ACTION_OVERLAY).text);
    if (foreseen && game->enemy_count && (game->rules.puzzle || !challenge))
        return phrase_format(
            "%s enemy's next step   %s? depends on your move   %s fatal step   ! fatal wait",
            canvas_pick(canvas, "►", "o"), canvas_pick(canvas, "►", "o"),
            canvas_pick(canvas, "×", "X"));
    return challenge ? phrase_format("Challenge: %s", challenge) : (struct phrase){""};
}

static void draw_opening(const struct play *play, struct canvas *canvas, bool foreseen)
{
    const struct game_view *view = &play->attempt->game_view;
    const char *hint = view->game->level->texts[LEVEL_HINT], *note = play->request->note;
    struct phrase own = own_note(play, canvas, foreseen);
    if (hint || !note)
        game_status_draw_opening(view, canvas, hint ? hint : game_status_goal(view->game),
                                 note ? note : own.text);
    else
        game_status_draw_opening(view, canvas, note, game_status_goal(view->game));
}

static void draw_choices(const struct play *play, struct canvas *canvas)
{
    const struct forecast *forecast = &play->attempt->forecast;
    if (!forecast_count(forecast, false))
        say(play, canvas, STYLE_WARNING,
            phrase_format("Every move is fatal. Press %s to undo.", key_for(play, ACTION_UNDO).text)
                .text);
    else
        say(play, canvas, STYLE_PLAIN,
            phrase_format("Safe: %s.   Fatal: %s.", marks_list_moves(forecast, false).text,
                          marks_list_moves(forecast, true).text)
                .text);
}

/* Where the player is stuck, and the way out. Returns whether that is so. */
static bool draw_trouble(const struct play *play, struct canvas *canvas)
{
    const struct attempt *attempt = play->attempt;
    const struct game *game = attempt->game;
    struct phrase trouble;
    if (game->rules.puzzle && game->state.phase == PHASE_LOST)
        trouble = marks_tell_catch(attempt->taken, game);
    else if (attempt->sealed && game->state.phase == PHASE_PLAYING)
        trouble = phrase_format("Sealed in: no win remains%s.",
                                game->state.lives > 1 ? " in this life" : "");
    else
        return false;
    if (game->options.turn_based)
        trouble =
            phrase_format("%s Press %s to undo.", trouble.text, key_for(play, ACTION_UNDO).text);
    else if (!play->request->mode->is_series)
        trouble = phrase_format("%s Press %s to start again.", trouble.text,
                                key_for(play, ACTION_RESTART).text);
    game_status_draw_message(&attempt->game_view, canvas, STYLE_ERROR, true, trouble.text);
    return true;
}

/* What answers the last key. Returns whether there is any such thing. */
static bool draw_answer(const struct play *play, struct canvas *canvas)
{
    const struct game_view *view = &play->attempt->game_view;
    if (play->shows_legend && game_status_draw_legend(view, canvas, true))
        return true;
    if (play->status == PLAY_PAUSED)
        game_status_draw_message(
            view, canvas, STYLE_KEY_NAME, true,
            phrase_format("Paused: press %s to go on", key_for(play, ACTION_PAUSE).text).text);
    else if (play->hint.kind)
        say(play, canvas, play->hint.kind == HINT_MOVE ? STYLE_GOOD : STYLE_WARNING,
            hint_words(&play->hint).text);
    else if (play->held_back)
        say(play, canvas, STYLE_WARNING, "A held key stops here: the next move that way is fatal.");
    else
        return false;
    return true;
}

static void draw_message(const struct play *play, struct canvas *canvas, bool foreseen)
{
    const struct game_view *view = &play->attempt->game_view;
    const struct game *game = view->game;
    const char *hint = game->level->texts[LEVEL_HINT];
    bool ready = game->state.phase == PHASE_READY;
    bool in_danger = foreseen && forecast_count(&play->attempt->forecast, true);
    /* Good news can wait, where one wrong move ends the game. */
    bool warns_first = in_danger && game->rules.puzzle && view->feedback.words &&
                       view->feedback.words_style != STYLE_WARNING;
    if (draw_answer(play, canvas) || draw_trouble(play, canvas))
        return;
    if (ready && game->state.lives_lost > 0)
        say(play, canvas, STYLE_WARNING,
            phrase_format("Caught! %d %s left. Move when you are ready.", game->state.lives,
                          game->state.lives == 1 ? "life" : "lives")
                .text);
    else if (!warns_first && game_status_draw_news(view, canvas))
        return;
    else if (ready)
        draw_opening(play, canvas, foreseen);
    else if (in_danger)
        draw_choices(play, canvas);
    else if (game->rules.puzzle)
        say(play, canvas, STYLE_DIM, hint ? hint : foreseen ? "No move is fatal." : "");
    else if (hint && game->state.clock < HINT_TICKS && !game->rules.gate_timer &&
             !game->state.chain && !(game->options.turn_based && game->state.standing_count))
        say(play, canvas, STYLE_PLAIN, hint);
    else
        game_status_draw_timers(view, canvas, play->attempt->chain_points);
}

static bool is_of_use(const struct play *play, int action)
{
    const struct game *game = play->attempt->game;
    bool turns = game->options.turn_based, over = game_is_over(game);
    bool has_more_to_say = game->level->texts[LEVEL_HINT] || challenge_text(game->level);
    bool crowded = turns && !game->rules.puzzle && play->ui->canvas.width < ROOM_FOR_ALL_KEYS;
    switch (action) {
    case ACTION_UP:
        return !over;
    case ACTION_BARRICADE:
        return game->rules.barricades && !over;
    case ACTION_WAIT:
        return turns && !over;
    case ACTION_UNDO:
        return turns;
    case ACTION_REDO:
        return play->attempt->undone.count > 0;
    case ACTION_HINT:
        return game->rules.puzzle;
    case ACTION_STRIDE:
        return turns && !game->rules.puzzle;
    case ACTION_PAUSE:
        return !turns;
    case ACTION_RESTART: /* it gives way to `about` at the start, and among turn-based play's many
                          */
        return !play->request->mode->is_series &&
               (!has_more_to_say || (game->state.tick > 0 && !crowded));
    case ACTION_ABOUT:
        return has_more_to_say;
    default:
        return true;
    }
}

static void draw_hints(const struct play *play, struct canvas *canvas, int y)
{
    const struct game *game = play->attempt->game;
    struct binding shown[PLAY_ACTION_COUNT] = {0}, *next = shown;
    for (const struct binding *row = play_bindings; row->action; row++) {
        if (!is_of_use(play, row->action))
            continue;
        *next = *row;
        if (row->action == ACTION_UP) /* once under way, the room is better spent */
            next->hint = game->state.phase == PHASE_READY
                             ? (game->options.turn_based ? "move" : "start")
                             : NULL;
        next++;
    }
    help_draw_hints(canvas, y, shown, &play->ui->settings);
}

static void draw_keys(const struct play *play, struct canvas *canvas)
{
    const struct game_view *view = &play->attempt->game_view;
    const struct game *game = view->game;
    const char *notice = play->request->career->keeps_results ? play->ui->notice.message : "";
    int y = game_view_keys_row(view);
    bool moving = play->status == PLAY_RUNNING && !game_is_waiting(game);
    if (*notice && game->state.tick == 0)
        canvas_centre(canvas, 0, y, canvas->width, STYLE_WARNING, notice);
    else if (moving && game_view_draw_lag(view, canvas))
        return;
    else if (*attempt_warning(play->attempt) && play->status == PLAY_RUNNING)
        canvas_centre(canvas, 0, y, canvas->width, STYLE_WARNING, attempt_warning(play->attempt));
    else
        draw_hints(play, canvas, y);
}

/* A save's errors, or until the first key its warnings, in the half of the maze without the fox. */
static void draw_problem(const struct play *play, struct canvas *canvas)
{
    const struct game_view *view = &play->attempt->game_view;
    const char *problem =
        play->request->reloader ? reloader_problem(play->request->reloader) : NULL;
    problem = problem ? problem : play->refusal.message;
    bool broken = *problem;
    if (!broken && (!play->warnings || view->game->state.tick > 0))
        return;
    problem = broken ? problem : play->warnings;
    struct rect area = view->frame;
    int rows = canvas_wrap(canvas, (struct rect){.width = area.width - 4}, STYLE_PLAIN, problem);
    area.height = clamp(rows, 1, MOST_PROBLEM_ROWS) + 2;
    struct point fox;
    maze_view_to_screen(&view->maze, grid_point(view->game->grid, view->game->state.fox.cell),
                        &fox);
    area.y = fox.y > canvas->height / 2 ? area.y + 1 : game_view_keys_row(view) - 1 - area.height;
    canvas_wrap(
        canvas,
        canvas_box(canvas, area, broken ? "Not reloaded: playing the last good level" : "Warnings"),
        broken ? STYLE_ERROR : STYLE_WARNING, problem);
}

/* Returns whether there is a forecast. */
static bool draw_marks(const struct play *play, struct canvas *canvas)
{
    struct attempt *attempt = play->attempt;
    const struct maze_view *maze = &attempt->game_view.maze;
    bool foreseen = forecast_update(&attempt->forecast, attempt->game);
    if (foreseen)
        marks_draw_forecast(&attempt->forecast, maze, canvas);
    else if (attempt->game->state.phase == PHASE_LOST && attempt->taken)
        marks_draw_catch(attempt->taken, maze, canvas);
    if (play->hint.kind == HINT_MOVE)
        marks_draw_advice(play->hint.command, maze, canvas);
    return foreseen;
}

void play_draw(void *state, struct canvas *canvas)
{
    struct play *play = state;
    struct game_view *view = &play->attempt->game_view;
    view->maze.dotted = view->game->rules.puzzle; /* so that cells can be counted */
    game_view_draw(view, canvas);
    if (play->status == PLAY_RESULTS) {
        help_draw_hints(canvas, game_view_keys_row(view), menu_bindings, &play->ui->settings);
        results_draw(&play->results, canvas);
    } else {
        bool foreseen = draw_marks(play, canvas);
        game_status_draw_legend(view, canvas, false);
        draw_message(play, canvas, foreseen);
        draw_keys(play, canvas);
    }
    draw_problem(play, canvas);
}
