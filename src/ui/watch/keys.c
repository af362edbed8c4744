/* The watch screen's keys, and what each does. */
#include "ui/watch/state.h"

#include "trace/narrate.h"
#include "ui/widget/dialog.h"
#include "ui/widget/help.h"

enum watch_action {
    WATCH_FORWARD = ACTION_OWN,
    WATCH_BACKWARD,
    WATCH_EXPAND,
    WATCH_UNEXPAND,
    WATCH_FASTER,
    WATCH_SLOWER,
    WATCH_REPLAY,
    WATCH_SEEK,
    WATCH_OLDEST,
    WATCH_NEWEST,
    WATCH_RESTART,
    WATCH_FOLLOW,
    WATCH_FOLLOW_BACK,
    WATCH_VIEW,
    WATCH_PANEL,
    WATCH_ZOOM_OUT,
    WATCH_ZOOM_IN,
    WATCH_WHOLE,
    WATCH_PAN_UP, /* these four are in the order of `enum direction` */
    WATCH_PAN_RIGHT,
    WATCH_PAN_DOWN,
    WATCH_PAN_LEFT,
    WATCH_WALL,
    WATCH_MUD,
    WATCH_WATER,
    WATCH_FLOOR,
    WATCH_PEN,
    WATCH_GATES,
    WATCH_PLACE_FOX,
    WATCH_PLACE_ENEMY,
    WATCH_TAKE_FOX,
    WATCH_SAVE,
    WATCH_ALGORITHM,
    WATCH_HEURISTIC,
    WATCH_LIGHTER,
    WATCH_HEAVIER,
    WATCH_MOVES,
    WATCH_ADD_TRACER,
    WATCH_REMOVE_TRACER,
    WATCH_NEXT_TRACER,
    WATCH_NEXT_PAGE,
    WATCH_PREVIOUS_PAGE,
    WATCH_BARRICADE,
};

const struct binding watch_bindings[] = {
    BINDING_PAUSE,
    {WATCH_FORWARD, ".", "one tick forward", "tick", NULL},
    {WATCH_BACKWARD, ",", "one tick back", "back", NULL},
    {WATCH_EXPAND, ">", "one expansion on", "expand", NULL},
    {WATCH_UNEXPAND, "<", "one expansion back", NULL, NULL},
    {WATCH_FASTER, "+ =", "faster", NULL, NULL},
    {WATCH_SLOWER, "- _", "slower", NULL, NULL},
    {WATCH_REPLAY, "r", "this search, slowly", NULL, NULL},
    {WATCH_SEEK, "n", "run until a repair", NULL, NULL},
    {WATCH_OLDEST, "Home", "the oldest tick kept", NULL, NULL},
    {WATCH_NEWEST, "End", "the newest tick", NULL, NULL},
    {WATCH_RESTART, "R", "start again", NULL, NULL},
    {WATCH_TAKE_FOX, "t", "take over the fox", "fox", NULL},
    {WATCH_FOLLOW, "f", "follow an enemy, all", "follow", NULL},
    {WATCH_FOLLOW_BACK, "F", "the enemy before", NULL, NULL},
    {WATCH_ZOOM_OUT, "z", "zoom out", NULL, NULL},
    {WATCH_ZOOM_IN, "Z", "zoom in, to numbers", NULL, NULL},
    {WATCH_WHOLE, "0", "whole map, and back", NULL, NULL},
    {WATCH_PANEL, "i", "panel on or off", NULL, NULL},
    BINDINGS_MOVE,
    {WATCH_PAN_UP, "Shift-Up PgUp", "pan up", NULL, NULL},
    {WATCH_PAN_DOWN, "Shift-Down PgDn", "pan down", NULL, NULL},
    {WATCH_PAN_LEFT, "Shift-Left {", "pan left", NULL, NULL},
    {WATCH_PAN_RIGHT, "Shift-Right }", "pan right", NULL, NULL},
    {WATCH_WALL, "#", "wall at the cursor", "wall", NULL},
    {WATCH_MUD, "m", "mud", NULL, NULL},
    {WATCH_WATER, "~", "water", NULL, NULL},
    {WATCH_FLOOR, "x Del", "floor", NULL, NULL},
    {WATCH_PEN, "Space", "pen down, or up", NULL, NULL},
    {WATCH_GATES, "/ g", "swap the gates", NULL, NULL},
    {WATCH_PLACE_FOX, "@", "fox to the cursor", NULL, NULL},
    {WATCH_PLACE_ENEMY, "H", "enemy to the cursor", NULL, NULL},
    {WATCH_SAVE, "S Ctrl-S", "save as a level", NULL, NULL},
    {WATCH_VIEW, "v", "show g, h, f, parents", "heat", NULL},
    {WATCH_ALGORITHM, "A", "algorithm", "algorithm", NULL},
    {WATCH_HEURISTIC, "E", "estimate (heuristic)", NULL, NULL},
    {WATCH_LIGHTER, "[", "less weight", NULL, NULL},
    {WATCH_HEAVIER, "]", "more weight", NULL, NULL},
    {WATCH_MOVES, "M", "4 or 8 moves", NULL, NULL},
    {WATCH_ADD_TRACER, "C", "compare with another", "compare", NULL},
    {WATCH_REMOVE_TRACER, "X", "close this planner", NULL, NULL},
    {WATCH_NEXT_TRACER, "Tab", "the next planner", NULL, NULL},
    {WATCH_NEXT_PAGE, "Enter", "a lesson's next page", NULL, NULL},
    {WATCH_PREVIOUS_PAGE, "Backspace", "its page before", NULL, NULL},
    BINDINGS_LEAVE,
    {0},
};

/* Only hints: in a lesson, the keys are those above. */
const struct binding watch_lesson_bindings[] = {
    {WATCH_NEXT_PAGE, "Enter", NULL, "next page", NULL},
    {WATCH_REPLAY, "r", NULL, "replay", NULL},
    {WATCH_EXPAND, ">", NULL, "expand", NULL},
    {WATCH_UNEXPAND, "<", NULL, "back", NULL},
    BINDING_PAUSE,
    {WATCH_RESTART, "R", NULL, "reset", NULL},
    BINDINGS_LEAVE,
    {0},
};

/* These come first while the viewer has the fox. */
const struct binding watch_fox_bindings[] = {
    BINDINGS_MOVE,
    {WATCH_TAKE_FOX, "t", NULL, "give the fox back", NULL},
    {WATCH_BARRICADE, "Space", NULL, "barricade", NULL},
    BINDING_PAUSE,
    BINDINGS_LEAVE,
    {0},
};

static void show_help(struct watch *watch)
{
    static const struct help help = {
        "watch",
        "A search expands the open cell with the lowest f = g + h: g is the cost so far, h an "
        "estimate of the rest. Click a cell to inspect it. Drag to draw, or to move the fox or an "
        "enemy; the right button erases and the wheel zooms.",
        watch_bindings,
        true,
    };
    help_show(watch->ui, &help);
}

static void leave(struct watch *watch)
{
    watch->leaving =
        !watch->unsaved || watch_lesson_pages(watch) > 0 ||
        dialog_confirm(watch->ui, &watch->screen, "Leave without saving what you drew?");
}

/* Lets go of one thing at a time, and leaves when nothing is held. */
static void go_back(struct watch *watch)
{
    if (watch->hunt->by_hand)
        watch->hunt->by_hand = false;
    else if (watch->pen_down)
        watch->pen_down = false;
    else if (watch->cursor_placed || watch->panned)
        watch->cursor_placed = watch->panned = false;
    else
        leave(watch);
}

static void restart(struct watch *watch)
{
    if (!watch->unsaved || watch_lesson_pages(watch) > 0 ||
        dialog_confirm(watch->ui, &watch->screen, "Start again, and lose what you drew?"))
        watch_restart(watch);
}

static void follow(struct watch *watch, int change)
{
    struct history *history = watch->hunt->history;
    int choices = watch->hunt->game->enemy_count + 1;
    history_follow(history, (history->hunter + 1 + change + choices) % choices - 1);
    watch->panned = false;
    watch_notify(watch, "Following %s.",
                 history->hunter == ROUND_ALL
                     ? "the fox, with every enemy's search"
                     : narrate_enemy(watch->hunt->game, history->hunter).text);
}

static void take_fox(struct watch *watch)
{
    watch->hunt->by_hand = !watch->hunt->by_hand;
    if (!watch->hunt->by_hand)
        return;
    watch->cursor_placed = watch->panned = watch->pen_down = false;
    watch_set_pace(watch, PACE_RUNNING);
    watch_steer(watch, COMMAND_WAIT);
    watch_notify(watch, "The fox is yours: steer it with the arrows.");
}

static void move(struct watch *watch, int action)
{
    struct point step, place = watch_focus(watch);
    action_step(action, &step);
    int stride = watch->zoom > 0 ? watch->zoom : 1;
    watch_move_cursor(watch, (struct point){place.x + stride * step.x, place.y + stride * step.y});
    if (watch->pen_down)
        watch_draw_tile(watch, watch->cursor, watch->brush, false);
}

static void draw(struct watch *watch, char symbol)
{
    watch->brush = symbol;
    if (watch->cursor_placed)
        watch_draw_tile(watch, watch->cursor, symbol, !watch->pen_down);
    else
        watch_notify(watch, "First put the cursor on a cell, with the arrows or the mouse.");
}

static void show_end(struct watch *watch, int64_t moment)
{
    hunt_show(watch->hunt, moment, TRACER_WHOLE);
    watch_set_pace(watch, PACE_PAUSED);
}

static void replay(struct watch *watch)
{
    watch_set_pace(watch, PACE_REPLAYING);
    if (history_steps(watch->hunt->history) == 0)
        watch_notify(watch, "Nothing was expanded on this tick, so there is no search to replay.");
}

static void turn_page(struct watch *watch, int change)
{
    int page = watch->page + change, pages = watch_lesson_pages(watch);
    if (page >= 0 && page < pages)
        watch->page = page;
    else if (pages > 0 && page == pages)
        watch_notify(watch, "That was the last page. Go on exploring, or leave with q.");
}

static bool handle_time(struct watch *watch, int action)
{
    switch (action) {
    case ACTION_PAUSE:
        watch_set_pace(watch, watch->time.pace == PACE_PAUSED ? PACE_RUNNING : PACE_PAUSED);
        return true;
    case WATCH_FORWARD:
    case WATCH_BACKWARD:
        watch_step(watch, action == WATCH_FORWARD ? 1 : -1, false);
        return true;
    case WATCH_EXPAND:
    case WATCH_UNEXPAND:
        watch_step(watch, action == WATCH_EXPAND ? 1 : -1, true);
        return true;
    case WATCH_FASTER:
    case WATCH_SLOWER:
        watch_change_speed(watch, action == WATCH_FASTER ? 1 : -1);
        return true;
    case WATCH_REPLAY:
        replay(watch);
        return true;
    case WATCH_SEEK:
        watch_set_pace(watch, PACE_SEEKING);
        return true;
    case WATCH_OLDEST:
        show_end(watch, watch->hunt->history->first);
        return true;
    case WATCH_NEWEST:
        show_end(watch, watch->hunt->history->last);
        return true;
    default:
        return false;
    }
}

static bool handle_view(struct watch *watch, int action)
{
    struct point step;
    switch (action) {
    case WATCH_PAN_UP:
    case WATCH_PAN_RIGHT:
    case WATCH_PAN_DOWN:
    case WATCH_PAN_LEFT:
        action_step(ACTION_UP + action - WATCH_PAN_UP, &step);
        watch_pan(watch, step);
        return true;
    case WATCH_FOLLOW:
    case WATCH_FOLLOW_BACK:
        follow(watch, action == WATCH_FOLLOW ? 1 : -1);
        return true;
    case WATCH_VIEW:
        watch->view = (watch->view + 1) % VIEW_COUNT;
        return true;
    case WATCH_PANEL:
        watch->panel_wanted = !watch->panel_wanted;
        return true;
    case WATCH_ZOOM_OUT:
    case WATCH_ZOOM_IN:
        watch_change_zoom(watch, action == WATCH_ZOOM_OUT ? 1 : -1);
        return true;
    case WATCH_WHOLE:
        watch->zoom = watch->zoom == watch_whole_zoom(watch) ? ZOOM_TILES : watch_whole_zoom(watch);
        return true;
    case WATCH_NEXT_TRACER:
        watch->tracer = (watch->tracer + 1) % watch->hunt->history->tracer_count;
        return true;
    case WATCH_NEXT_PAGE:
    case WATCH_PREVIOUS_PAGE:
        turn_page(watch, action == WATCH_NEXT_PAGE ? 1 : -1);
        return true;
    default:
        return false;
    }
}

static bool handle_meddling(struct watch *watch, int action)
{
    switch (action) {
    case WATCH_WALL:
    case WATCH_MUD:
    case WATCH_WATER:
    case WATCH_FLOOR:
        draw(watch, "#,~."[action - WATCH_WALL]);
        return true;
    case WATCH_PEN:
        watch->pen_down = watch->cursor_placed && !watch->pen_down;
        if (watch->pen_down || !watch->cursor_placed)
            draw(watch, watch->brush);
        return true;
    case WATCH_PLACE_FOX:
        watch_place_fox(watch, watch_focus(watch));
        return true;
    case WATCH_PLACE_ENEMY:
        watch_place_enemy(watch, ROUND_ALL, watch_focus(watch));
        return true;
    case WATCH_LIGHTER:
    case WATCH_HEAVIER:
        watch_change_weight(watch, action == WATCH_HEAVIER ? 1 : -1);
        return true;
    default:
        return false;
    }
}

/* The actions that are one call. */
static const struct {
    int action;
    void (*run)(struct watch *watch);
} calls[] = {
    {ACTION_HELP, show_help},
    {ACTION_BACK, go_back},
    {ACTION_QUIT, leave},
    {WATCH_RESTART, restart},
    {WATCH_TAKE_FOX, take_fox},
    {WATCH_GATES, watch_swap_gates},
    {WATCH_SAVE, watch_save},
    {WATCH_ALGORITHM, watch_choose_algorithm},
    {WATCH_HEURISTIC, watch_choose_heuristic},
    {WATCH_MOVES, watch_change_moves},
    {WATCH_ADD_TRACER, watch_add_tracer},
    {WATCH_REMOVE_TRACER, watch_remove_tracer},
    {0},
};

void watch_handle_key(struct watch *watch, int key)
{
    const struct settings *settings = &watch->ui->settings;
    int action = watch->hunt->by_hand ? bindings_action(watch_fox_bindings, settings, key) : 0;
    if (action == ACTION_NONE)
        action = bindings_action(watch_bindings, settings, key);

    bool is_move = action >= ACTION_UP && action <= ACTION_LEFT;
    if (action == WATCH_BARRICADE)
        watch_steer(watch, COMMAND_BARRICADE);
    else if (is_move && watch->hunt->by_hand)
        watch_steer(watch, game_command_toward((enum direction)(action - ACTION_UP)));
    else if (is_move)
        move(watch, action);
    else if (!handle_time(watch, action) && !handle_view(watch, action) &&
             !handle_meddling(watch, action))
        for (int i = 0; calls[i].action; i++)
            if (calls[i].action == action)
                calls[i].run(watch);
}
