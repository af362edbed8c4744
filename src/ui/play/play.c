/* The play screen: keys, pausing, questions, reloading, and the way to the results and on. */
#include "ui/play/play.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/number.h"
#include "ui/play/attempt.h"
#include "ui/widget/dialog.h"

#include <stdlib.h>

/* The results wait this long, so that the ending is seen and a late key chooses nothing. */
constexpr int64_t ENDING_TIME = 700 * CLOCK_MILLISECOND;
enum { LOSSES_BEFORE_OFFER = 2, MOST_PROBLEM_ROWS = 5, ROOM_FOR_ALL_KEYS = 90 };

const struct binding play_bindings[] = {
    BINDINGS_MOVE,
    {PLAY_BARRICADE, "Space", "drop a barricade", "barricade", "barricade"},
    {PLAY_WAIT, ".", "stop, or wait a turn", "wait", "wait"},
    {PLAY_UNDO, "u z Backspace", "undo a turn or restart", "undo", "undo"},
    {PLAY_REDO, "y Ctrl-R", "redo a turn", "redo", "redo"},
    {PLAY_HINT, "t", "a puzzle's next hint", "hint", "hint"},
    {PLAY_SHADE, "m", "foresee an enemy", "foresee", "shade"},
    {PLAY_RUN_ON, "f", "run on, in turns", "run", "run"},
    BINDING_PAUSE,
    {PLAY_OVERLAY, "Tab", "routes, search, off", "routes", "overlay"},
    {PLAY_RESTART, "r", "start again", "restart", "restart"},
    {PLAY_ABOUT, "i", "about this level", "about", "about"},
    BINDINGS_LEAVE,
    {},
};

struct play {
    struct ui *ui;
    const struct play_request *request;
    struct screen screen;
    struct attempt *attempt;
    struct place place; /* unless the request has one */
    enum { STAGE_RUNNING, STAGE_PAUSED, STAGE_ENDING, STAGE_RESULTS, STAGE_DONE } stage;
    int64_t ending_until;
    int losses; /* in a row */
    struct {
        int key;
        int64_t time;
    } held;            /* the last key before the results, for as long as it repeats */
    bool shows_legend; /* the last key changed the overlay */

    struct menu menu; /* of the results */
    struct menu_item items[PLAY_ACTION_COUNT];
    int offers[PLAY_ACTION_COUNT]; /* the action of each item */
    struct phrase slower_label;

    struct error refusal; /* of the last reloaded level */
    char *warnings;       /* about the level as last loaded, for --reload; or NULL */
    struct record_file record;
    struct play_outcome outcome;
};

static bool is_of_use(const struct play *play, int action)
{
    const struct game *game = play->attempt->game;
    bool turns = game->ruleset->waits;
    bool over = game_is_over(game) || attempt_holds_catch(play->attempt);
    bool has_more_to_say = attempt_caption(play->attempt) || challenge_text(game->level);
    bool crowded = attempt_can_run_on(play->attempt) && play->ui->canvas.width < ROOM_FOR_ALL_KEYS;
    switch (action) {
    case ACTION_UP:
        return !over;
    case PLAY_BARRICADE:
        return game->rules.barricades && !over;
    case PLAY_WAIT:
        return turns && !over;
    case PLAY_UNDO:
        return turns;
    case PLAY_REDO:
        return play->attempt->place->undone.count > 0;
    case PLAY_HINT:
        return game->ruleset->is_exact;
    case PLAY_SHADE:
        return turns && game->enemy_count && play->attempt->forecast.fork && !over;
    case PLAY_OVERLAY: /* the shading says more */
        return !turns || overlay_mode(play->attempt->game_view.overlay) != OVERLAY_OFF;
    case PLAY_RUN_ON:
        return attempt_can_run_on(play->attempt) && !over;
    case ACTION_PAUSE:
        return !turns;
    case PLAY_RESTART: /* it gives way to `about` at the start, and among the many keys of turns */
        return !play->request->mode->is_series &&
               (!has_more_to_say || (game->state.tick > 0 && !crowded));
    case PLAY_ABOUT:
        return has_more_to_say;
    default:
        return true;
    }
}

static void draw_hints(const struct play *play, struct canvas *canvas, int y)
{
    const struct game *game = play->attempt->game;
    struct binding shown[PLAY_ACTION_COUNT] = {}, *next = shown;
    for (const struct binding *row = play_bindings; row->action; row++) {
        if (!is_of_use(play, row->action))
            continue;
        *next = *row;
        if (row->action == ACTION_UP) /* once under way, the room is better spent */
            next->hint = game->state.phase == PHASE_READY
                             ? (game->ruleset->waits ? "move" : "start")
                             : nullptr;
        next++;
    }
    help_draw_hints(canvas, y, shown, &play->ui->settings);
}

static void draw_keys(const struct play *play, struct canvas *canvas)
{
    const struct game_view *view = &play->attempt->game_view;
    const struct game *game = view->game;
    const char *notice = career_notice(play->request->career);
    int y = game_view_keys_row(view);
    bool moving = play->stage == STAGE_RUNNING && attempt_is_running(play->attempt);
    if (*notice && game->state.tick == 0)
        canvas_centre(canvas, 0, y, canvas->width, STYLE_WARNING, notice);
    else if (moving && game_view_draw_lag(view, canvas))
        return;
    else if (*attempt_warning(play->attempt) && play->stage == STAGE_RUNNING)
        canvas_centre(canvas, 0, y, canvas->width, STYLE_WARNING, attempt_warning(play->attempt));
    else if (play->attempt->hint.kind == HINT_CAPTION)
        canvas_centre(
            canvas, 0, y, canvas->width, STYLE_DIM,
            phrase_format("That hint was free. %s again shows a position, and costs a star.",
                          bindings_first_key(play_bindings, &play->ui->settings, PLAY_HINT).text)
                .text);
    else
        draw_hints(play, canvas, y);
}

/* A save's errors, or until the first key its warnings, in the half of the maze without the fox. */
static void draw_problem(const struct play *play, struct canvas *canvas)
{
    const struct game_view *view = &play->attempt->game_view;
    const char *problem =
        play->request->reloader ? reloader_problem(play->request->reloader) : nullptr;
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

static void draw(void *state, struct canvas *canvas)
{
    struct play *play = state;
    struct attempt *attempt = play->attempt;
    struct game_view *view = &attempt->game_view;
    bool foreseen =
        play->stage != STAGE_RESULTS && forecast_update(&attempt->forecast, attempt->game);
    bool shades = foreseen && attempt->shading.is_on;
    view->maze.shows_intentions = !shades;
    game_view_draw(view, canvas);
    if (play->stage == STAGE_RESULTS) {
        help_draw_hints(canvas, game_view_keys_row(view), menu_bindings, &play->ui->settings);
        attempt_draw_results(attempt, &play->menu, canvas);
    } else {
        if (shades) {
            shading_update(&attempt->shading, &attempt->forecast, maze_view_places(&view->maze));
            shading_draw(&attempt->shading, &view->maze, canvas);
        } else if (foreseen) {
            forecast_draw_steps(&attempt->forecast, &view->maze, canvas);
        }
        if (foreseen)
            forecast_draw_dangers(&attempt->forecast, &view->maze, canvas);
        else if (attempt->game->state.phase == PHASE_LOST && attempt->taken)
            forecast_draw_catch(attempt->taken, &view->maze, canvas);
        waypoint_draw(&attempt->waypoint, &view->maze, canvas);
        if (attempt->hint.kind == HINT_MOVE)
            forecast_draw_hint(attempt->hint.command, &view->maze, canvas);
        if (!game_view_draw_legend(view, canvas, play->shows_legend))
            attempt_draw_message(attempt, canvas, foreseen, play->stage == STAGE_PAUSED);
        draw_keys(play, canvas);
    }
    draw_problem(play, canvas);
}

static void keep(struct play *play)
{
    const struct game_state *state = &play->attempt->game->state;
    bool fresh = attempt_keep(play->attempt);
    const struct recording *recording = play->attempt->recorder->recording;
    struct error error;
    bool saved = record_file_offer(&play->record, recording, fresh, &error);
    play->outcome.failure = saved ? (struct error){} : error;
    career_note_outcome(play->request->career, "cannot save the recording: ", saved, &error);
    play->outcome.won |= state->phase == PHASE_WON;
    play->outcome.lost = state->phase == PHASE_LOST;
    play->outcome.points = state->score;
    play->outcome.lives = state->lives;
}

/* Starts a try in place of any other. False, with the cause and no change, if it is refused. */
static bool start(struct play *play, const struct level *level, struct error *error)
{
    struct attempt *old = play->attempt;
    enum overlay_mode first = play->request->show_routes ? OVERLAY_ROUTES : OVERLAY_OFF;
    struct attempt *attempt = attempt_new(
        play->request, level, play->request->place ? play->request->place : &play->place,
        old ? overlay_mode(old->game_view.overlay) : first, error);
    if (!attempt)
        return false;
    if (old) {
        keep(play);
        place_close(&play->place); /* what could be undone was of the old level */
    }
    attempt_free(old);
    play->attempt = attempt;
    play->stage = STAGE_RUNNING;
    return true;
}

static void restart(struct play *play)
{
    const struct ruleset *ruleset = play->attempt->game->ruleset;
    if (ruleset->waits) {
        if (ruleset->has_lives)
            keep(play);
        attempt_rewind(play->attempt);
        play->stage = STAGE_RUNNING;
    } else {
        start(play, play->attempt->game->level, &play->refusal);
    }
}

/* Asks only if there is a run to lose. */
static bool may_abandon(struct play *play, const char *question)
{
    const struct game *game = play->attempt->game;
    const struct mode *mode = play->request->mode;
    bool under_way = game->state.tick > 0 || play->request->earlier_mazes > 0;
    bool goes_on = game->state.phase == PHASE_WON && mode->is_series;
    if (!under_way || (game_is_over(game) && !goes_on) || !play->request->career->keeps_results)
        return true;
    bool agreed = dialog_confirm(play->ui, &play->screen, question);
    attempt_resume(play->attempt);
    return agreed;
}

static void leave(struct play *play)
{
    bool is_run = play->attempt->game->ruleset->has_lives;
    if (attempt_store_place(play->attempt) ||
        may_abandon(play, is_run ? PLAY_QUIT_QUESTION : "Leave this puzzle unsolved?"))
        play->stage = STAGE_DONE;
}

static void pause_game(struct play *play)
{
    if (play->stage == STAGE_RUNNING)
        play->stage = STAGE_PAUSED;
}

static void pause_if_moving(struct play *play)
{
    if (attempt_is_running(play->attempt))
        pause_game(play);
}

static void show_about(struct play *play)
{
    const struct game_view *view = &play->attempt->game_view;
    const char *hint = attempt_caption(play->attempt), *note = play->request->note;
    const char *challenge = challenge_text(view->game->level);
    char *text = text_format("%s%s%s%s%s%s%s", attempt_goal(view->game), hint ? "\n\n" : "",
                             hint ? hint : "", note ? "\n\n" : "", note ? note : "",
                             challenge ? "\n\nChallenge: " : "", challenge ? challenge : "");
    dialog_message(play->ui, &play->screen, view->name, text);
    free(text);
    pause_if_moving(play);
}

/* The next speed down, or 0 if there is none. */
static int slower_speed(const struct play *play)
{
    static const int speeds[] = {100, 80, 65, 50, 0};
    const int *speed = speeds;
    while (*speed >= play->ui->settings.speed)
        speed++;
    return *speed;
}

static void offer(struct play *play, int action, const char *label)
{
    play->offers[play->menu.count] = action;
    play->items[play->menu.count++] = (struct menu_item){.label = label};
}

static void offer_what_next(struct play *play)
{
    const struct play_request *request = play->request;
    const struct game *game = play->attempt->game;
    bool won = game->state.phase == PHASE_WON, series = request->mode->is_series;
    play->menu = (struct menu){play->items, .help = attempt_help(play->attempt)};
    if (won && request->next)
        offer(play, PLAY_NEXT, request->next);
    if (!series)
        offer(play, PLAY_RESTART, won ? "Play again" : "Try again");
    else if (!won)
        offer(play, PLAY_NEXT, "Start a new run");
    play->slower_label = phrase_format("Try again, with Speed set to %d%%", slower_speed(play));
    if (!won && !series && game->ruleset->waits)
        offer(play, PLAY_UNDO, "Undo the last move");
    else if (play->losses >= LOSSES_BEFORE_OFFER && !series && request->career->keeps_results &&
             slower_speed(play))
        offer(play, PLAY_SLOWER, play->slower_label.text);
    offer(play, PLAY_REPLAY, "Watch the replay");
    offer(play, ACTION_QUIT, "Leave");
    if (won && !request->next) /* with nothing further on, Enter is the way out */
        play->menu.current = play->menu.count - 1;
}

/* Of play's own keys, only those that restart and undo work on the results. */
static int action_in_results(struct play *play, const struct event *event, int action)
{
    int answer = menu_handle(&play->menu, play->ui, event);
    if (answer == ACTION_ACCEPT)
        return play->offers[play->menu.current];
    return answer == ACTION_BACK                           ? answer
           : action == PLAY_RESTART || action == PLAY_UNDO ? action
                                                           : ACTION_NONE;
}

/* The actions that move the game on. */
static void handle_turn(struct play *play, int action)
{
    static const enum game_command commands[] = {[ACTION_UP] = COMMAND_UP,
                                                 [ACTION_RIGHT] = COMMAND_RIGHT,
                                                 [ACTION_DOWN] = COMMAND_DOWN,
                                                 [ACTION_LEFT] = COMMAND_LEFT,
                                                 [PLAY_BARRICADE] = COMMAND_BARRICADE,
                                                 [PLAY_WAIT] = COMMAND_WAIT};
    if (action == PLAY_REDO)
        attempt_redo(play->attempt);
    else if (action == PLAY_RUN_ON)
        attempt_run_on(play->attempt);
    else if (action == PLAY_HINT)
        attempt_ask_hint(play->attempt);
    else if (action < (int)COUNT_OF(commands) && commands[action])
        attempt_move(play->attempt, commands[action]);
}

static void handle_action(struct play *play, int action)
{
    struct help help = attempt_help(play->attempt);
    switch (action) {
    case ACTION_PAUSE:
        if (play->stage == STAGE_PAUSED) {
            play->stage = STAGE_RUNNING;
            attempt_resume(play->attempt);
        } else {
            pause_game(play);
        }
        break;
    case PLAY_UNDO:
        if (attempt_undo(play->attempt))
            play->stage = STAGE_RUNNING;
        break;
    case PLAY_OVERLAY:
        overlay_cycle(play->attempt->game_view.overlay);
        play->shows_legend = true;
        break;
    case PLAY_SHADE:
        attempt_cycle_shading(play->attempt);
        break;
    case PLAY_ABOUT:
        show_about(play);
        break;
    case PLAY_RESTART:
        if (!play->request->mode->is_series && (play->attempt->game->ruleset->waits ||
                                                may_abandon(play, "Give up this run and restart?")))
            restart(play);
        break;
    case ACTION_HELP:
        help_show(play->ui, &help);
        pause_if_moving(play);
        break;
    case ACTION_BACK:
    case ACTION_QUIT:
        leave(play);
        break;
    case PLAY_NEXT:
        play->outcome.wants_next = true;
        play->stage = STAGE_DONE;
        break;
    case PLAY_SLOWER:
        play->ui->settings.speed = slower_speed(play);
        career_keep_settings(play->request->career);
        play->losses = 0;
        restart(play);
        break;
    case PLAY_REPLAY:
        replay_screen_run(play->ui, play->attempt->recorder->recording);
        break;
    default:
        if (play->stage == STAGE_RUNNING)
            handle_turn(play, action);
    }
}

/* The terminal's own screen, where they are printed, is hidden for as long as the game runs. */
static void note_warnings(struct play *play, const struct level_file *file)
{
    free(play->warnings);
    play->warnings = nullptr;
    size_t count = file->findings.count;
    if (count == 0)
        return;
    char *first = finding_describe(&file->findings.items[0], file_base_name(file->name));
    play->warnings = count == 1 ? text_format("%s", first)
                                : text_format("%s\nand %zu more, which 'hounded check' lists",
                                              first, file->findings.warnings - 1);
    free(first);
}

static bool reload(struct play *play)
{
    struct level_file *file = nullptr;
    enum reloader_news news = reloader_poll(play->request->reloader, clock_now(), &file);
    if (news == RELOADER_LEVEL) {
        if (start(play, file->level, &play->refusal)) {
            play->refusal = (struct error){};
            note_warnings(play, file);
            play->attempt->game_view.feedback = (struct feedback){
                .words = "Reloaded.", .words_style = STYLE_GOOD, .words_until = 1};
        }
        level_file_free(file);
    }
    return news != RELOADER_NOTHING;
}

/* Returns whether the screen would now look different. */
static bool pass_time(struct play *play)
{
    bool changed = play->request->reloader && reload(play);
    changed |= flourish_advance(&play->attempt->game_view.feedback.flourish, clock_now());
    if (play->stage == STAGE_RUNNING)
        changed |= attempt_advance(play->attempt);
    if (play->attempt->place_due && clock_now() >= play->attempt->place_due)
        changed |= !attempt_store_place(play->attempt); /* there may be a notice to show */
    if (play->stage == STAGE_ENDING && clock_now() >= play->ending_until) {
        play->stage = STAGE_RESULTS;
        changed = true;
    }
    return changed;
}

static void notice_ending(struct play *play)
{
    const struct game *game = play->attempt->game;
    bool lost = game->state.phase == PHASE_LOST;
    if (play->stage != STAGE_RUNNING || !game_is_over(game) || attempt_holds_catch(play->attempt))
        return;
    play->stage = STAGE_ENDING;
    screen_show(play->ui, &play->screen); /* the disk may be slow */
    keep(play);
    play->losses = lost ? play->losses + 1 : 0;
    offer_what_next(play);
    play->ending_until = clock_now() + (play->attempt->is_conceded ? 0 : ENDING_TIME);
}

/* Whether a key has been down since before the results, and so is not meant for them. */
static bool is_held_over(struct play *play, int key)
{
    int64_t now = clock_now();
    bool is_held = key == play->held.key && now - play->held.time < KEYBOARD_SLOWEST_REPEAT;
    play->held.key = play->stage != STAGE_RESULTS || is_held ? key : KEYCODE_NONE;
    play->held.time = now;
    return is_held && play->stage == STAGE_RESULTS && key != KEYCODE_ENTER;
}

static void handle(struct play *play, const struct event *event)
{
    int action = bindings_action_any_case(play_bindings, &play->ui->settings, event->key);
    if (event->key == KEYCODE_ENTER && action == ACTION_NONE && play->stage == STAGE_PAUSED)
        action = ACTION_PAUSE;
    if (event->kind == EVENT_MOUSE && play->stage == STAGE_RUNNING)
        action = attempt_action_of_click(play->attempt, event->mouse);
    if (event->kind == EVENT_KEYBOARD || action != ACTION_NONE) {
        play->shows_legend = play->attempt->held_back = false;
        play->attempt->remark = nullptr;
    }
    if (event->kind == EVENT_KEYBOARD && is_held_over(play, event->key))
        return;
    if (event->kind == EVENT_QUIT)
        play->stage = STAGE_DONE;
    else if (event->kind == EVENT_PAUSE && !play->attempt->game->ruleset->waits)
        pause_game(play);
    else if (event->kind == EVENT_READABLE)
        attempt_collect_hint(play->attempt);
    else if (event->kind == EVENT_TIME)
        play->screen.unchanged = !pass_time(play);
    else if (play->stage == STAGE_RESULTS ||
             (play->stage == STAGE_ENDING && event->key == KEYCODE_ENTER))
        handle_action(play, action_in_results(play, event, action));
    else if (attempt_holds_catch(play->attempt) && event->key == KEYCODE_ENTER &&
             action != PLAY_UNDO && action != ACTION_PAUSE)
        attempt_accept_catch(play->attempt);
    else
        handle_action(play, action);
    attempt_follow_place(play->attempt);
    notice_ending(play);
}

/* An author's tries, under --reload or from the editor, start afresh and leave no place. */
static void take_up_place(struct play *play)
{
    const struct play_request *request = play->request;
    const struct game *game = play->attempt->game;
    if (!request->place && game->ruleset->waits && request->career->keeps_results &&
        !request->reloader)
        play->place = place_open(game->level, career_options(request->career));
    attempt_take_up_place(play->attempt);
    attempt_follow_place(play->attempt);
    pause_if_moving(play);
    if (game->state.phase == PHASE_WON)
        handle_action(play, PLAY_NEXT);
}

struct play_outcome play_run(const struct play_request *request)
{
    struct ui *ui = request->career->ui;
    struct play play = {ui, request, .record.path = request->record_path,
                        .screen = {.draw = draw, .state = &play}};
    if (!start(&play, request->level, &play.outcome.failure))
        return play.outcome;
    if (request->reloader)
        note_warnings(&play, request->file);
    take_up_place(&play);
    while (play.stage != STAGE_DONE) {
        bool runs = play.stage == STAGE_RUNNING && attempt_is_running(play.attempt);
        play.screen.deadline = runs                         ? pace_deadline(&play.attempt->pace)
                               : play.stage == STAGE_ENDING ? play.ending_until
                                                            : 0;
        screen_wake_by(&play.screen, play.attempt->game_view.feedback.flourish.due);
        screen_wake_by(&play.screen, request->reloader ? reloader_due(request->reloader) : 0);
        screen_wake_by(&play.screen, play.attempt->place_due);
        play.screen.descriptor = play.attempt->thinking.descriptor;
        play.screen.wants_mouse = play.stage == STAGE_RESULTS || play.attempt->game->ruleset->waits;
        struct event event = screen_next(ui, &play.screen);
        handle(&play, &event);
    }
    attempt_store_place(play.attempt);
    keep(&play);
    attempt_free(play.attempt);
    place_close(&play.place);
    record_file_close(&play.record);
    free(play.warnings);
    return play.outcome;
}

bool playtest_run(struct ui *ui, const struct level *level)
{
    struct career unstored = {ui, .options.seed = PLAY_USUAL_SEED};
    struct play_outcome outcome =
        play_run(&(struct play_request){&modes[SCORE_LEVEL], &unstored, level, .name = "Playtest"});
    if (*outcome.failure.message)
        dialog_message(ui, nullptr, "Cannot play", outcome.failure.message);
    return outcome.won;
}
