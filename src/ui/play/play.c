/* The screen's part of play: keys, pausing, questions, reloading, and the way to the results. */
#include "ui/play/play.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "replay/record_file.h"
#include "ui/play/game_status.h"
#include "ui/play/replay_screen.h"
#include "ui/play/results.h"
#include "ui/widget/dialog.h"
#include "ui/widget/help.h"

#include <stdlib.h>
#include <string.h>

/* The results wait this long, so that the ending is seen and a late key chooses nothing. */
#define ENDING_TIME (700 * CLOCK_MILLISECOND)
enum { HINT_TICKS = 6 * GAME_TICKS_PER_SECOND, MOST_PROBLEM_ROWS = 5 };

enum { ACTION_BARRICADE = ACTION_OWN, ACTION_WAIT, ACTION_UNDO, ACTION_OVERLAY, ACTION_RESTART };

const struct binding play_bindings[] = {
    BINDINGS_MOVE,
    {ACTION_BARRICADE, "Space", "drop a barricade", "barricade", "barricade"},
    {ACTION_WAIT, ".", "stop, or wait a turn", "wait", "wait"},
    {ACTION_UNDO, "u Backspace", "undo, if turn-based", "undo", "undo"},
    BINDING_PAUSE,
    {ACTION_OVERLAY, "Tab", "routes, search, off", "routes", "overlay"},
    {ACTION_RESTART, "r", "start again", "restart", "restart"},
    BINDINGS_LEAVE,
    {0},
};

struct play {
    struct ui *ui;
    const struct play_request *request;
    struct screen screen;
    struct attempt *attempt;
    enum { PLAY_RUNNING, PLAY_PAUSED, PLAY_ENDING, PLAY_RESULTS, PLAY_DONE } status;
    int64_t ending_until;
    struct results results;
    struct error refusal; /* of the last reloaded level */
    char *warnings;       /* about the level as last loaded, for --reload; or NULL */
    struct record_file record;
    struct play_outcome outcome;
};

static void draw_message(const struct play *play, struct canvas *canvas)
{
    const struct game_view *view = &play->attempt->game_view;
    const struct game *game = view->game;
    const char *hint = game->level->texts[LEVEL_HINT];
    bool ready = game->state.phase == PHASE_READY;
    if (play->status == PLAY_PAUSED) {
        struct key_name key = bindings_first_key(play_bindings, &play->ui->settings, ACTION_PAUSE);
        game_status_draw_message(view, canvas, STYLE_KEY_NAME, true,
                                 wording_format("Paused: press %s to go on", key.text).text);
    } else if (ready && game->state.lives_lost > 0) {
        struct phrase caught =
            wording_format("Caught! %d %s left. Move when you are ready.", game->state.lives,
                           game->state.lives == 1 ? "life" : "lives");
        game_status_draw_message(view, canvas, STYLE_WARNING, false, caught.text);
    } else if (game_status_draw_news(view, canvas)) {
        return;
    } else if (hint && game->state.clock < HINT_TICKS && (ready || !game->rules.gate_timer)) {
        game_status_draw_message(view, canvas, STYLE_PLAIN, false, hint);
    } else if (ready) {
        game_status_draw_message(view, canvas, STYLE_PLAIN, false,
                                 game->exit == GRID_NO_CELL ? "Take every gem."
                                 : game->gem_count          ? "Take every gem, then reach the exit."
                                                            : "Reach the exit.");
    } else {
        game_status_draw_timers(view, canvas);
    }
}

/* Only the keys that this game has a use for. */
static void draw_keys(const struct play *play, struct canvas *canvas)
{
    const struct game_view *view = &play->attempt->game_view;
    const struct game *game = view->game;
    const char *notice = play->request->mode->keeps_results ? play->ui->notice.message : "";
    int y = game_view_keys_row(view);
    if (*notice && game->state.tick == 0) {
        canvas_centre(canvas, 0, y, canvas->width, STYLE_WARNING, notice);
        return;
    }
    bool moving = play->status == PLAY_RUNNING && !game_is_waiting(game);
    if ((moving && game_view_draw_lag(view, canvas)) ||
        overlay_draw_legend(view->overlay, canvas, y))
        return;
    if (*attempt_warning(play->attempt) && play->status == PLAY_RUNNING) {
        canvas_centre(canvas, 0, y, canvas->width, STYLE_WARNING, attempt_warning(play->attempt));
        return;
    }
    struct binding shown[COUNT_OF(play_bindings)];
    memcpy(shown, play_bindings, sizeof shown);
    for (struct binding *row = shown; row->action; row++) {
        bool for_turns = row->action == ACTION_WAIT || row->action == ACTION_UNDO;
        if ((for_turns && !game->options.turn_based) ||
            (row->action == ACTION_PAUSE && game->options.turn_based) ||
            (row->action == ACTION_BARRICADE && !game->rules.barricades) ||
            (row->action == ACTION_RESTART && !play->request->mode->may_restart))
            row->hint = NULL;
        if (row->action == ACTION_UP)
            row->hint = game->state.phase == PHASE_READY ? "start" : "move";
    }
    help_draw_hints(canvas, y, shown, &play->ui->settings);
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

static void draw(void *state, struct canvas *canvas)
{
    struct play *play = state;
    game_view_draw(&play->attempt->game_view, canvas);
    if (play->status == PLAY_RESULTS) {
        help_draw_hints(canvas, game_view_keys_row(&play->attempt->game_view), menu_bindings,
                        &play->ui->settings);
        results_draw(&play->results, canvas);
    } else {
        draw_message(play, canvas);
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
    play->status = PLAY_RUNNING;
    return true;
}

static void restart(struct play *play)
{
    start(play, play->attempt->game->level, &play->refusal);
}

/* Asks only if there is a run to lose. */
static bool may_abandon(struct play *play, const char *question)
{
    const struct game *game = play->attempt->game;
    const struct mode *mode = play->request->mode;
    bool under_way = game->state.tick > 0 || play->request->earlier_mazes > 0;
    bool goes_on = game->state.phase == PHASE_WON && mode->is_series;
    if (!under_way || (game_is_over(game) && !goes_on) || !mode->keeps_results)
        return true;
    bool agreed = dialog_confirm(play->ui, &play->screen, question);
    attempt_resume(play->attempt);
    return agreed;
}

static void leave(struct play *play)
{
    if (may_abandon(play, PLAY_QUIT_QUESTION))
        play->status = PLAY_DONE;
}

static void pause_game(struct play *play)
{
    if (play->status == PLAY_RUNNING)
        play->status = PLAY_PAUSED;
}

static void show_help(struct play *play)
{
    help_show(play->ui,
              &(struct help){"Playing",
                             "Take every gem, then reach the exit. You keep running until "
                             "you turn, and an early turn is taken at the next opening.",
                             play_bindings, true});
    if (!game_is_waiting(play->attempt->game))
        pause_game(play);
}

static void undo(struct play *play)
{
    if (attempt_undo(play->attempt))
        play->status = PLAY_RUNNING;
}

static void handle_action(struct play *play, int action)
{
    static const enum game_command commands[] = {[ACTION_UP] = COMMAND_UP,
                                                 [ACTION_RIGHT] = COMMAND_RIGHT,
                                                 [ACTION_DOWN] = COMMAND_DOWN,
                                                 [ACTION_LEFT] = COMMAND_LEFT,
                                                 [ACTION_BARRICADE] = COMMAND_BARRICADE,
                                                 [ACTION_WAIT] = COMMAND_WAIT};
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
        break;
    case ACTION_RESTART:
        if (play->request->mode->may_restart && may_abandon(play, "Give up this run and restart?"))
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
        if (play->status == PLAY_RUNNING && action < (int)COUNT_OF(commands) && commands[action])
            attempt_command(play->attempt, commands[action]);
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
    if (play->status == PLAY_RUNNING)
        changed |= attempt_advance(play->attempt);
    if (play->status == PLAY_ENDING && clock_now() >= play->ending_until) {
        play->status = PLAY_RESULTS;
        changed = true;
    }
    return changed;
}

static void handle(struct play *play, const struct event *event)
{
    int action = bindings_action_any_case(play_bindings, &play->ui->settings, event->key);
    if (event->key == KEYCODE_ENTER && action == ACTION_NONE && play->status == PLAY_PAUSED)
        action = ACTION_PAUSE;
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

    if (play->status == PLAY_RUNNING && game_is_over(play->attempt->game)) {
        play->status = PLAY_ENDING;
        screen_show(play->ui, &play->screen); /* the disk may be slow */
        keep(play);
        results_open(&play->results, play->attempt);
        play->ending_until = clock_now() + ENDING_TIME;
    }
}

static int64_t deadline_of(const struct play *play)
{
    int64_t deadline = play->status == PLAY_RUNNING  ? attempt_deadline(play->attempt)
                       : play->status == PLAY_ENDING ? play->ending_until
                                                     : 0;
    if (!play->request->reloader)
        return deadline;
    int64_t due = reloader_due(play->request->reloader);
    return deadline && deadline < due ? deadline : due;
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
