/* The screen's part of play: keys, pausing, questions, reloading, and the way to the results. */
#include "ui/play/play.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "game/challenge.h"
#include "ui/play/play_state.h"
#include "ui/play/replay_screen.h"
#include "ui/widget/dialog.h"
#include "ui/widget/help.h"

#include <stdlib.h>

/* The results wait this long, so that the ending is seen and a late key chooses nothing. */
#define ENDING_TIME (700 * CLOCK_MILLISECOND)
enum { LOSSES_BEFORE_OFFER = 2 };

const struct binding play_bindings[] = {
    BINDINGS_MOVE,
    {ACTION_BARRICADE, "Space", "drop a barricade", "barricade", "barricade"},
    {ACTION_WAIT, ".", "stop, or wait a turn", "wait", "wait"},
    {ACTION_UNDO, "u Backspace", "undo a turn", "undo", "undo"},
    {ACTION_REDO, "y Ctrl-R", "redo a turn", "redo", "redo"},
    {ACTION_HINT, "t", "a puzzle's hint", "hint", "hint"},
    {ACTION_STRIDE, "f", "run on, in turns", "run", "run"},
    BINDING_PAUSE,
    {ACTION_OVERLAY, "Tab", "routes, search, off", "routes", "overlay"},
    {ACTION_RESTART, "r", "start again", "restart", "restart"},
    {ACTION_ABOUT, "i", "about this level", "about", "about"},
    BINDINGS_LEAVE,
    {0},
};

static void keep(struct play *play)
{
    const struct game_state *state = &play->attempt->game->state;
    bool fresh = attempt_keep(play->attempt);
    const struct recording *recording = play->attempt->recorder->recording;
    struct error error;
    bool saved = record_file_offer(&play->record, recording, fresh, &error);
    play->outcome.failure = saved ? (struct error){0} : error;
    career_note_outcome(play->request->career, "cannot save the recording: ", saved, &error);
    if (state->phase == PHASE_WON) {
        if (play->attempt->result.stars > play->outcome.stars)
            play->outcome.stars = play->attempt->result.stars;
        if (play->attempt->game->rules.puzzle &&
            (!play->outcome.won || state->clock < play->outcome.moves))
            play->outcome.moves = (int)state->clock;
        play->outcome.won = true;
    }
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
        play->request, level, old ? overlay_mode(old->game_view.overlay) : first, error);
    if (!attempt)
        return false;
    if (old)
        keep(play);
    attempt_free(old);
    play->attempt = attempt;
    play->hint.kind = HINT_NONE;
    play->status = PLAY_RUNNING;
    return true;
}

static void restart(struct play *play)
{
    if (play->attempt->game->rules.puzzle) {
        attempt_rewind(play->attempt);
        play->status = PLAY_RUNNING;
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
    bool puzzle = play->attempt->game->rules.puzzle;
    if (may_abandon(play, puzzle ? "Leave this puzzle unsolved?" : PLAY_QUIT_QUESTION))
        play->status = PLAY_DONE;
}

static void pause_game(struct play *play)
{
    if (play->status == PLAY_RUNNING)
        play->status = PLAY_PAUSED;
}

static void pause_if_moving(struct play *play)
{
    if (!game_is_waiting(play->attempt->game))
        pause_game(play);
}

static void show_help(struct play *play)
{
    static const char chase[] = "Take every gem, then reach the exit. You keep running until "
                                "you turn, and an early turn is taken at the next opening.";
    static const char turns[] =
        "Take every gem, then reach the exit. The world moves only when you do.\n" MARKS_HELP;
    static const char puzzle[] =
        "Take every gem, then reach the exit. You step one cell or wait; then each enemy takes "
        "its steps along its cheapest route to you. With no route it stands still. Mud counts as "
        "2 cells of a route and water as 4, but they slow nobody.\n"
        "Ties: trace the equal routes back from the fox. Where they part, the enemy's is the one "
        "that goes up; failing that right, then down, then left.\n" MARKS_HELP
        " Stars are for a win, for no hint, and for par.";
    const struct game *game = play->attempt->game;
    const char *text = game->rules.puzzle ? puzzle : game->options.turn_based ? turns : chase;
    help_show(play->ui, &(struct help){game->rules.puzzle ? "Puzzles" : "Playing", text,
                                       play_bindings, true});
    pause_if_moving(play);
}

static void show_about(struct play *play)
{
    const struct game_view *view = &play->attempt->game_view;
    const char *hint = view->game->level->texts[LEVEL_HINT], *note = play->request->note;
    const char *challenge = challenge_text(view->game->level);
    char *text = text_format("%s%s%s%s%s%s%s", game_status_goal(view->game), hint ? "\n\n" : "",
                             hint ? hint : "", note ? "\n\n" : "", note ? note : "",
                             challenge ? "\n\nChallenge: " : "", challenge ? challenge : "");
    dialog_message(play->ui, &play->screen, view->name, text);
    free(text);
    pause_if_moving(play);
}

/* A key that is held down stops short of a catch. */
static void move(struct play *play, enum game_command command)
{
    struct attempt *attempt = play->attempt;
    play->held_back = stride_is_held(&play->held, command, clock_now()) &&
                      forecast_update(&attempt->forecast, attempt->game) &&
                      attempt->forecast.prospects[command].fatal;
    if (!play->held_back)
        attempt_command(attempt, command);
}

static void stride(struct play *play)
{
    struct attempt *attempt = play->attempt;
    if (!attempt->game->options.turn_based || attempt->game->rules.puzzle)
        return;
    enum game_command command;
    int64_t until = clock_now() + CLOCK_SECOND / 2;
    for (int taken = 0;
         clock_now() < until &&
         (command = stride_next(attempt->game, &attempt->forecast, taken)) != COMMAND_NONE;
         taken++)
        attempt_command(attempt, command);
}

static void think(struct play *play)
{
    hint_think(&play->hint, play->attempt->recorder, HINT_MAX_STATES);
    if (hint_tells(&play->hint)) {
        play->attempt->hinted = true;
        play->outcome.hints++;
    }
}

/* The actions that move the game on. */
static void handle_turn(struct play *play, int action)
{
    static const enum game_command commands[] = {[ACTION_UP] = COMMAND_UP,
                                                 [ACTION_RIGHT] = COMMAND_RIGHT,
                                                 [ACTION_DOWN] = COMMAND_DOWN,
                                                 [ACTION_LEFT] = COMMAND_LEFT,
                                                 [ACTION_BARRICADE] = COMMAND_BARRICADE,
                                                 [ACTION_WAIT] = COMMAND_WAIT};
    if (action == ACTION_REDO)
        attempt_redo(play->attempt);
    else if (action == ACTION_STRIDE)
        stride(play);
    else if (action == ACTION_HINT && play->attempt->game->rules.puzzle && !play->hint.kind)
        play->hint = hint_ask(play->attempt->recorder);
    else if (action < (int)COUNT_OF(commands) && commands[action])
        move(play, commands[action]);
}

static void undo(struct play *play)
{
    if (attempt_undo(play->attempt))
        play->status = PLAY_RUNNING;
}

static void handle_action(struct play *play, int action)
{
    switch (action) {
    case ACTION_PAUSE:
        if (play->status == PLAY_PAUSED) {
            play->status = PLAY_RUNNING;
            attempt_resume(play->attempt);
        } else {
            pause_game(play);
        }
        break;
    case ACTION_UNDO:
        undo(play);
        break;
    case ACTION_OVERLAY:
        overlay_cycle(play->attempt->game_view.overlay);
        play->shows_legend = true;
        break;
    case ACTION_ABOUT:
        show_about(play);
        break;
    case ACTION_RESTART:
        if (!play->request->mode->is_series && (play->attempt->game->rules.puzzle ||
                                                may_abandon(play, "Give up this run and restart?")))
            restart(play);
        break;
    case ACTION_HELP:
        show_help(play);
        break;
    case ACTION_BACK:
    case ACTION_QUIT:
        leave(play);
        break;
    default:
        if (play->status == PLAY_RUNNING)
            handle_turn(play, action);
    }
}

static void handle_results(struct play *play, const struct event *event, int action)
{
    switch (results_handle(&play->results, event)) {
    case RESULTS_NEXT:
        play->outcome.wants_next = true;
        play->status = PLAY_DONE;
        break;
    case RESULTS_LEAVE:
        leave(play);
        break;
    case RESULTS_UNDO:
        undo(play);
        break;
    case RESULTS_SLOWER:
        play->ui->settings.speed = play->results.slower_speed;
        career_keep_settings(play->request->career);
        play->losses = 0;
        restart(play);
        break;
    case RESULTS_AGAIN:
        restart(play);
        break;
    case RESULTS_REPLAY:
        replay_screen_run(play->ui, play->attempt->recorder->recording);
        break;
    case RESULTS_HELP:
        show_help(play);
        break;
    default:
        if (action == ACTION_RESTART || action == ACTION_UNDO)
            handle_action(play, action);
    }
}

/* The terminal's own screen, where they are printed, is hidden for as long as the game runs. */
static void note_warnings(struct play *play, const struct level_file *file)
{
    free(play->warnings);
    play->warnings = NULL;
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
    struct level_file *file = NULL;
    enum reloader_news news = reloader_poll(play->request->reloader, clock_now(), &file);
    if (news == RELOADER_LEVEL) {
        if (start(play, file->level, &play->refusal)) {
            play->refusal = (struct error){0};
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
    changed |= game_view_pass_time(&play->attempt->game_view);
    if (play->status == PLAY_RUNNING)
        changed |= attempt_advance(play->attempt);
    if (play->hint.kind == HINT_THINKING) {
        think(play);
        changed = true;
    }
    if (play->status == PLAY_ENDING && clock_now() >= play->ending_until) {
        play->status = PLAY_RESULTS;
        changed = true;
    }
    return changed;
}

/* A catch in a puzzle is no ending: the position is held, to be looked at and undone. */
static void notice_ending(struct play *play)
{
    const struct game *game = play->attempt->game;
    bool lost = game->state.phase == PHASE_LOST;
    if (play->status != PLAY_RUNNING || !game_is_over(game) || (lost && game->rules.puzzle))
        return;
    play->status = PLAY_ENDING;
    screen_show(play->ui, &play->screen); /* the disk may be slow */
    keep(play);
    play->losses = lost ? play->losses + 1 : 0;
    results_open(&play->results, play->attempt, play->losses >= LOSSES_BEFORE_OFFER);
    play->ending_until = clock_now() + ENDING_TIME;
}

static void handle(struct play *play, const struct event *event)
{
    int action = bindings_action_any_case(play_bindings, &play->ui->settings, event->key);
    if (event->key == KEYCODE_ENTER && action == ACTION_NONE && play->status == PLAY_PAUSED)
        action = ACTION_PAUSE;
    int64_t tick = play->attempt->game->state.tick;
    if (event->kind == EVENT_KEYBOARD)
        play->shows_legend = play->held_back = false;
    if (event->kind == EVENT_QUIT)
        play->status = PLAY_DONE;
    else if (event->kind == EVENT_PAUSE)
        pause_game(play);
    else if (event->kind == EVENT_TIME)
        play->screen.unchanged = !pass_time(play);
    else if (play->status == PLAY_RESULTS ||
             (play->status == PLAY_ENDING && event->key == KEYCODE_ENTER))
        handle_results(play, event, action);
    else
        handle_action(play, action);

    if (play->attempt->game->state.tick != tick)
        play->hint.kind = HINT_NONE;
    notice_ending(play);
}

static int64_t deadline_of(const struct play *play)
{
    if (play->hint.kind == HINT_THINKING)
        return clock_now();
    int64_t deadline = play->status == PLAY_RUNNING  ? attempt_deadline(play->attempt)
                       : play->status == PLAY_ENDING ? play->ending_until
                                                     : 0;
    deadline = game_view_deadline(&play->attempt->game_view, deadline);
    if (!play->request->reloader)
        return deadline;
    int64_t due = reloader_due(play->request->reloader);
    return deadline && deadline < due ? deadline : due;
}

struct play_outcome play_run(const struct play_request *request)
{
    struct ui *ui = request->career->ui;
    struct play play = {ui, request, .record.path = request->record_path,
                        .screen = {.draw = play_draw, .state = &play}};
    if (!start(&play, request->level, &play.outcome.failure))
        return play.outcome;
    if (request->reloader)
        note_warnings(&play, request->file);
    while (play.status != PLAY_DONE) {
        play.screen.deadline = deadline_of(&play);
        play.screen.wants_mouse = play.status == PLAY_RESULTS;
        struct event event = screen_next(ui, &play.screen);
        handle(&play, &event);
    }
    keep(&play);
    attempt_free(play.attempt);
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
        dialog_message(ui, NULL, "Cannot play", outcome.failure.message);
    return outcome.won;
}
