/* The replay viewer: the game as play shows it, over a bar that shows and sets the time. */
#include "ui/play/play.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/number.h"
#include "input/pace.h"
#include "ui/play/game_view.h"
#include "ui/widget/dialog.h"
#include "ui/widget/help.h"
#include "ui/widget/wording.h"

#include <stdlib.h>

enum { SEEK_TICKS = 5 * GAME_TICKS_PER_SECOND, USUAL_SPEED = 2, NOT_SEEKING = -1 };
enum { PUZZLE_SLOWING = 10, LEGEND_TICKS = 3 * GAME_TICKS_PER_SECOND };
enum { STATUS_WIDTH = 20, TIMES_WIDTH = 22 };
enum { ACTION_STEP = ACTION_OWN, ACTION_STEP_BACK, ACTION_START, ACTION_END, ACTION_OVERLAY };

static const int speeds[] = {25, 50, 100, 200, 400, 800, 1600}; /* per cent */

static const struct binding bindings[] = {
    {ACTION_PAUSE, "p Space", "pause, or go on", "pause", "pause"},
    {ACTION_LEFT, "Left a h", "back 5 s, or a move", "back", "left"},
    {ACTION_RIGHT, "Right d l", "on 5 s, or a move", "on", "right"},
    {ACTION_UP, "+ = Up w k", "faster", "faster", nullptr},
    {ACTION_DOWN, "- Down s j", "slower", "slower", nullptr},
    {ACTION_OVERLAY, "Tab", "routes, search, off", "routes", "overlay"},
    {ACTION_STEP, ".", "a tick on", nullptr, nullptr},
    {ACTION_STEP_BACK, ",", "a tick back", nullptr, nullptr},
    {ACTION_START, "Home r", "to the start", nullptr, nullptr},
    {ACTION_END, "End", "to the end", nullptr, nullptr},
    BINDINGS_LEAVE,
    {},
};

struct viewer {
    struct ui *ui;
    struct playback *playback;
    struct game_view game_view;
    struct pace pace;
    int speed; /* an index */
    int goal;  /* the tick being sought */
    bool paused, ended;
    int legend_left; /* ticks for which the overlay's legend may take the bar's row */
    struct rect bar;
};

static int position(const struct viewer *viewer)
{
    return (int)viewer->playback->game->state.tick;
}

static bool counts_moves(const struct viewer *viewer)
{
    return viewer->playback->game->ruleset->counts_moves;
}

static void draw_status(const struct viewer *viewer, struct canvas *canvas, int x, int y, int width)
{
    static const char *const endings[PHASE_COUNT] = {
        [PHASE_CAUGHT] = "Caught", [PHASE_WON] = "You win", [PHASE_LOST] = "Game over"};
    const struct playback *playback = viewer->playback;
    const char *ending = endings[playback->game->state.phase];
    if (viewer->goal != NOT_SEEKING)
        canvas_text(canvas, x, y, width, STYLE_DIM, "Seeking");
    else if (viewer->ended)
        canvas_print(canvas, x, y, width, STYLE_STRONG, "The end%s%s", ending ? ": " : "",
                     ending ? ending : "");
    else if (viewer->paused && counts_moves(viewer))
        canvas_text(canvas, x, y, width, STYLE_KEY_NAME, "Paused");
    else if (viewer->paused)
        canvas_print(canvas, x, y, width, STYLE_KEY_NAME, "Paused, tick %d", position(viewer));
    else
        canvas_text(canvas, x, y, width, STYLE_STRONG, ending ? ending : "Replay");
}

static struct phrase tell_progress(const struct viewer *viewer)
{
    const struct game *game = viewer->playback->game;
    const struct recording *recording = viewer->playback->recording;
    if (counts_moves(viewer))
        return phrase_format("move %d / %d", (int)game->state.clock, (int)recording->end.clock);
    if (game->ruleset->waits)
        return phrase_format("turn %d / %d", (int)wording_turn_of(&game->rules, game->state.clock),
                             (int)wording_turn_of(&game->rules, recording->end.clock));
    return phrase_format("%s / %s", wording_time(game_milliseconds(position(viewer)), false).text,
                         wording_time(game_milliseconds(recording->tick_count), false).text);
}

static void draw_bar(struct viewer *viewer, struct canvas *canvas)
{
    struct rect frame = viewer->game_view.frame;
    int y = game_view_keys_row(&viewer->game_view) - 1,
        length = viewer->playback->recording->tick_count;
    struct rect bar = {frame.x + STATUS_WIDTH + 1, y, frame.width - STATUS_WIDTH - TIMES_WIDTH - 2,
                       1};
    bar.width = bar.width < 0 ? 0 : bar.width;
    viewer->bar = bar;
    draw_status(viewer, canvas, frame.x + 1, y, STATUS_WIDTH - 1);
    struct phrase progress = tell_progress(viewer);
    canvas_print(canvas, bar.x + bar.width + 1, y, TIMES_WIDTH, STYLE_PLAIN, "%s  %gx",
                 progress.text, speeds[viewer->speed] / 100.0);
    canvas_fill(canvas, bar, STYLE_FLOOR, canvas_glyph(canvas, L'─', '-'));
    bar.width = length ? (int)((int64_t)bar.width * position(viewer) / length) : bar.width;
    canvas_fill(canvas, bar, STYLE_TITLE, canvas_glyph(canvas, L'━', '='));
}

static void draw(void *state, struct canvas *canvas)
{
    struct viewer *viewer = state;
    game_view_draw(&viewer->game_view, canvas);
    if (!game_view_draw_legend(&viewer->game_view, canvas, viewer->legend_left > 0))
        draw_bar(viewer, canvas);
    int y = game_view_keys_row(&viewer->game_view), difference = viewer->playback->first_difference;
    if (difference && position(viewer) >= difference - 1)
        canvas_print(canvas, viewer->game_view.frame.x + 1, y, canvas->width, STYLE_ERROR,
                     "From tick %d this differs from what was recorded.", difference);
    else if (viewer->paused || viewer->ended || !game_view_draw_lag(&viewer->game_view, canvas))
        help_draw_hints(canvas, y, bindings, &viewer->ui->settings);
}

static void restart_clock(struct viewer *viewer)
{
    viewer->pace = pace_start(speeds[viewer->speed], clock_now());
    viewer->pace.period *= counts_moves(viewer) ? PUZZLE_SLOWING : 1;
    viewer->pace.due += viewer->pace.period;
}

/* A long seek is done in pieces, with keys read between them. */
static void seek(struct viewer *viewer, int tick)
{
    int length = viewer->playback->recording->tick_count;
    tick = clamp(tick, 0, length);
    viewer->goal = playback_seek(viewer->playback, tick) ? NOT_SEEKING : tick;
    viewer->ended = position(viewer) == length;
    game_view_note_jump(&viewer->game_view);
    restart_clock(viewer);
}

/* Returns whether the screen would now look different. */
static bool step(struct viewer *viewer)
{
    bool stepped = playback_step(viewer->playback);
    viewer->ended = !stepped || position(viewer) == viewer->playback->recording->tick_count;
    bool legend_ends = viewer->legend_left > 0 && --viewer->legend_left == 0;
    return (stepped && game_view_note_tick(&viewer->game_view)) || viewer->ended || legend_ends ||
           counts_moves(viewer);
}

static bool pass_time(struct viewer *viewer)
{
    if (viewer->goal != NOT_SEEKING) {
        seek(viewer, viewer->goal);
        return true;
    }
    int64_t now = clock_now();
    bool changed = flourish_advance(&viewer->game_view.feedback.flourish, now);
    enum game_command unused;
    while (!viewer->ended && !viewer->paused && clock_now() - now < CLOCK_ONE_SECOND / 10 &&
           pace_take(&viewer->pace, now, &unused)) {
        int64_t start = clock_now();
        changed |= step(viewer);
        changed |=
            game_view_note_effort(&viewer->game_view, clock_now() - start, viewer->pace.period);
    }
    return changed;
}

static void handle_action(struct viewer *viewer, int action)
{
    int from = viewer->goal == NOT_SEEKING ? position(viewer) : viewer->goal;
    int leap = counts_moves(viewer) ? 1 : SEEK_TICKS;
    viewer->legend_left = action == ACTION_OVERLAY ? LEGEND_TICKS : 0;
    switch (action) {
    case ACTION_PAUSE:
        viewer->paused = !viewer->paused && !viewer->ended;
        if (viewer->ended)
            seek(viewer, 0);
        break;
    case ACTION_LEFT:
    case ACTION_RIGHT:
        viewer->paused |= counts_moves(viewer);
        seek(viewer, from + (action == ACTION_LEFT ? -leap : leap));
        break;
    case ACTION_UP:
        viewer->speed += viewer->speed + 1 < (int)COUNT_OF(speeds);
        break;
    case ACTION_DOWN:
        viewer->speed -= viewer->speed > 0;
        break;
    case ACTION_STEP:
        viewer->paused = true;
        step(viewer);
        break;
    case ACTION_STEP_BACK:
        viewer->paused = true;
        seek(viewer, from - 1);
        break;
    case ACTION_START:
    case ACTION_END:
        seek(viewer, action == ACTION_START ? 0 : viewer->playback->recording->tick_count);
        break;
    case ACTION_OVERLAY:
        overlay_cycle(viewer->game_view.overlay);
        break;
    case ACTION_HELP:
        help_show(viewer->ui,
                  &(struct help){"Replay", "Click or drag on the bar to go to that time.", bindings,
                                 .legend = &viewer->game_view.maze});
        break;
    default:
        return;
    }
    restart_clock(viewer);
}

static void handle_mouse(struct viewer *viewer, struct mouse mouse)
{
    struct rect bar = viewer->bar;
    if ((mouse.action == MOUSE_PRESS || mouse.action == MOUSE_DRAG) && bar.width > 1 &&
        rect_contains(bar, mouse.at))
        seek(viewer, (int)((int64_t)viewer->playback->recording->tick_count * (mouse.at.x - bar.x) /
                           (bar.width - 1)));
}

void replay_screen_play(struct ui *ui, struct playback *playback)
{
    struct viewer viewer = {ui, playback, .speed = USUAL_SPEED, .goal = NOT_SEEKING};
    const char *title = level_title(playback->game->level, "Replay");
    const char *hints = recording_tell_hints(playback->recording);
    char *name = text_format(*hints ? "%s (%s)" : "%s", title, hints);
    viewer.game_view = game_view_open(playback->game, name, OVERLAY_OFF);
    struct screen screen = {.draw = draw, .state = &viewer, .wants_mouse = true};
    restart_clock(&viewer);
    for (;;) {
        screen.deadline = viewer.goal != NOT_SEEKING      ? clock_now()
                          : viewer.paused || viewer.ended ? 0
                                                          : pace_deadline(&viewer.pace);
        screen_wake_by(&screen, viewer.game_view.feedback.flourish.due);
        struct event event = screen_next(ui, &screen);
        int action = bindings_action_any_case(bindings, &ui->settings, event.key);
        if (event.kind == EVENT_QUIT || action == ACTION_QUIT || action == ACTION_BACK)
            break;
        if (event.kind == EVENT_PAUSE)
            viewer.paused = true;
        else if (event.kind == EVENT_TIME)
            screen.unchanged = !pass_time(&viewer);
        else if (event.kind == EVENT_MOUSE)
            handle_mouse(&viewer, event.mouse);
        else
            handle_action(&viewer, action);
    }
    game_view_close(&viewer.game_view);
    free(name);
}

void replay_screen_run(struct ui *ui, const struct recording *recording)
{
    struct error error;
    struct playback *playback = playback_new(recording, &error);
    if (playback)
        replay_screen_play(ui, playback);
    else
        dialog_message(ui, nullptr, "Cannot play it back", error.message);
    playback_free(playback);
}
