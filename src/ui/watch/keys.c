/* The watch screen's keys, and what each does. */
#include "ui/watch/state.h"

#include "ui/watch/planners.h"
#include "ui/watch/save.h"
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
    WATCH_PICTURE,
    WATCH_ALGORITHM,
    WATCH_HEURISTIC,
    WATCH_TIES,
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

static const struct binding watch_bindings[] = {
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
    {WATCH_PICTURE, "P", "save a picture", NULL, NULL},
    {WATCH_VIEW, "v", "show g, h, f, parents", "heat", NULL},
    {WATCH_ALGORITHM, "A", "algorithm", "algorithm", NULL},
    {WATCH_HEURISTIC, "E", "estimate (heuristic)", NULL, NULL},
    {WATCH_TIES, "T", "ties of equal f", NULL, NULL},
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

/* Only for the hint bar: a lesson has the same keys as above. */
static const struct binding lesson_bindings[] = {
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
static const struct binding fox_bindings[] = {
    BINDINGS_MOVE,
    {WATCH_TAKE_FOX, "t", NULL, "give the fox back", NULL},
    {WATCH_BARRICADE, "Space", NULL, "barricade", NULL},
    BINDING_PAUSE,
    BINDINGS_LEAVE,
    {0},
};

void watch_draw_hints(const struct watch *watch, struct canvas *canvas)
{
    help_draw_hints(canvas, canvas->height - 1,
                    watch->watched.hunt->by_hand  ? fox_bindings
                    : watch->layout.lesson.height ? lesson_bindings
                                                  : watch_bindings,
                    &watch->ui->settings);
}

static const struct help help = {
    "watch",
    "A search expands the open cell with the lowest f = g + h: g is the cost so far, h an "
    "estimate of the rest. Click a cell to inspect it. Drag to draw, or to move the fox or an "
    "enemy; the right button erases and the wheel zooms.",
    watch_bindings,
    true,
};

/* What is drawn in a lesson is only an experiment, so nothing is asked there. */
static bool may_lose_drawing(struct watch *watch, const char *question)
{
    return !watch->brush.unsaved || layout_page_count(watch->level) > 0 ||
           dialog_confirm(watch->ui, &watch->screen, question);
}

static void leave(struct watch *watch)
{
    watch->leaving = may_lose_drawing(watch, "Leave without saving what you drew?");
}

/* Gives back the fox, or else lifts the pen, or else frees the camera, or else leaves. */
static void go_back(struct watch *watch)
{
    if (watch->watched.hunt->by_hand)
        hunt_set_by_hand(watch->watched.hunt, false);
    else if (watch->brush.pen_down)
        watch->brush.pen_down = false;
    else if (watch->camera.cursor.placed || watch->camera.panned)
        watch->camera.cursor.placed = watch->camera.panned = false;
    else
        leave(watch);
}

static void follow(struct watch *watch, int change)
{
    struct hunt *hunt = watch->watched.hunt;
    int choices = watch->watched.hunt->game->enemy_count + 1;
    hunt_follow(hunt, (hunt->hunter + 1 + change + choices) % choices - 1);
    watch->camera.panned = false;
    watched_notify(&watch->watched, "Following %s.",
                   hunt->hunter == ROUND_ALL
                       ? "the fox, with every enemy's search"
                       : narrate_enemy(watch->watched.hunt->game, hunt->hunter).text);
}

static void take_fox(struct watch *watch)
{
    hunt_set_by_hand(watch->watched.hunt, !watch->watched.hunt->by_hand);
    if (!watch->watched.hunt->by_hand)
        return;
    watch->camera.cursor.placed = watch->camera.panned = watch->brush.pen_down = false;
    watch_clock_set_pace(&watch->clock, PACE_RUNNING);
    watch_clock_steer(&watch->clock, COMMAND_WAIT);
    watched_notify(&watch->watched, "The fox is yours: steer it with the arrows.");
}

static void move_cursor(struct camera *camera, struct brush *brush, struct point step)
{
    struct point place = watched_focus(camera->watched, camera->cursor);
    int stride = maze_view_scale(camera->zoom).cells.x;
    camera_move_cursor(camera,
                       (struct point){place.x + stride * step.x, place.y + stride * step.y});
    if (brush->pen_down)
        brush_lay(brush, camera->cursor.place, brush->symbol, false);
}

static void draw_at_cursor(struct brush *brush, struct cursor cursor, char symbol)
{
    brush->symbol = symbol;
    if (cursor.placed)
        brush_lay(brush, cursor.place, symbol, !brush->pen_down);
    else
        watched_notify(brush->watched,
                       "First put the cursor on a cell, with the arrows or the mouse.");
}

static void turn_page(struct watch *watch, int change)
{
    int page = watch->page + change, pages = layout_page_count(watch->level);
    if (page >= 0 && page < pages)
        watch->page = page;
    else if (pages > 0 && page == pages)
        watched_notify(&watch->watched,
                       "That was the last page. Go on exploring, or leave with q.");
}

/* Each handler below takes only the parts that its actions change, and ignores other actions. */
static void handle_clock(struct watch_clock *clock, int action)
{
    struct hunt *hunt = clock->watched->hunt;
    switch (action) {
    case ACTION_PAUSE:
        watch_clock_set_pace(clock, clock->pace == PACE_PAUSED ? PACE_RUNNING : PACE_PAUSED);
        break;
    case WATCH_FORWARD:
    case WATCH_BACKWARD:
        watch_clock_step(clock, action == WATCH_FORWARD ? 1 : -1, false);
        break;
    case WATCH_EXPAND:
    case WATCH_UNEXPAND:
        watch_clock_step(clock, action == WATCH_EXPAND ? 1 : -1, true);
        break;
    case WATCH_FASTER:
    case WATCH_SLOWER:
        watch_clock_change_speed(clock, action == WATCH_FASTER ? 1 : -1);
        break;
    case WATCH_REPLAY:
        watch_clock_set_pace(clock, PACE_REPLAYING);
        if (hunt_steps(hunt) == 0)
            watched_notify(clock->watched,
                           "Nothing was expanded on this tick, so there is no search to replay.");
        break;
    case WATCH_SEEK:
        watch_clock_set_pace(clock, PACE_SEEKING);
        break;
    case WATCH_OLDEST:
    case WATCH_NEWEST:
        hunt_show(hunt, action == WATCH_OLDEST ? hunt->first : hunt->last, TRACER_WHOLE);
        watch_clock_set_pace(clock, PACE_PAUSED);
        break;
    case WATCH_BARRICADE:
        watch_clock_steer(clock, COMMAND_BARRICADE);
    }
}

static void handle_camera(struct camera *camera, int action)
{
    struct point step;
    if (action_step(action - WATCH_PAN_UP + ACTION_UP, &step))
        camera_pan(camera, step);
    else if (action == WATCH_ZOOM_OUT || action == WATCH_ZOOM_IN)
        camera_change_zoom(camera, action == WATCH_ZOOM_OUT ? 1 : -1);
    else if (action == WATCH_WHOLE)
        camera->zoom =
            camera->zoom == camera_whole_zoom(camera) ? ZOOM_TILES : camera_whole_zoom(camera);
}

static void handle_brush(struct brush *brush, struct cursor cursor, int action)
{
    switch (action) {
    case WATCH_WALL:
    case WATCH_MUD:
    case WATCH_WATER:
    case WATCH_FLOOR:
        draw_at_cursor(brush, cursor, "#,~."[action - WATCH_WALL]);
        break;
    case WATCH_PEN:
        brush->pen_down = cursor.placed && !brush->pen_down;
        if (brush->pen_down || !cursor.placed)
            draw_at_cursor(brush, cursor, brush->symbol);
        break;
    case WATCH_GATES:
        if (!hunt_swap_gates(brush->watched->hunt))
            watched_notify(brush->watched, "There is no gate to work.");
        break;
    case WATCH_PLACE_FOX:
        brush_place_fox(brush, watched_focus(brush->watched, cursor));
        break;
    case WATCH_PLACE_ENEMY:
        brush_place_enemy(brush, ROUND_ALL, watched_focus(brush->watched, cursor));
    }
}

/* Returns whether the number of planners changed. */
static bool handle_planners(struct watched *watched, struct ui *ui, const struct screen *behind,
                            int action)
{
    if (action == WATCH_ALGORITHM)
        planners_choose_algorithm(watched, ui, behind);
    else if (action == WATCH_HEURISTIC)
        planners_choose_heuristic(watched, ui, behind);
    else if (action == WATCH_TIES)
        planners_choose_ties(watched, ui, behind);
    else if (action == WATCH_LIGHTER || action == WATCH_HEAVIER)
        planners_change_weight(watched, action == WATCH_HEAVIER ? 1 : -1);
    else if (action == WATCH_MOVES)
        planners_change_moves(watched);
    else if (action == WATCH_NEXT_TRACER)
        watched->tracer = (watched->tracer + 1) % watched->hunt->settings.tracer_count;
    return (action == WATCH_ADD_TRACER && planners_add(watched, ui, behind)) ||
           (action == WATCH_REMOVE_TRACER && planners_remove(watched));
}

static void handle_screen(struct watch *watch, int action)
{
    switch (action) {
    case ACTION_HELP:
        help_show(watch->ui, &help);
        break;
    case ACTION_BACK:
        go_back(watch);
        break;
    case ACTION_QUIT:
        leave(watch);
        break;
    case WATCH_RESTART:
        if (may_lose_drawing(watch, "Start again, and lose what you drew?"))
            watch_start_level(watch, watch->level);
        break;
    case WATCH_SAVE:
        if (save_hunt(&watch->watched, watch->ui, &watch->screen))
            watch->brush.unsaved = false;
        break;
    case WATCH_PICTURE:
        save_picture(&watch->watched, watch->ui, &watch->screen, watch->name);
        break;
    case WATCH_TAKE_FOX:
        take_fox(watch);
        break;
    case WATCH_FOLLOW:
    case WATCH_FOLLOW_BACK:
        follow(watch, action == WATCH_FOLLOW ? 1 : -1);
        break;
    case WATCH_VIEW:
        watch->maps.view = (watch->maps.view + 1) % VIEW_COUNT;
        break;
    case WATCH_PANEL:
        watch->layout.panel_wanted = !watch->layout.panel_wanted;
        break;
    case WATCH_NEXT_PAGE:
    case WATCH_PREVIOUS_PAGE:
        turn_page(watch, action == WATCH_NEXT_PAGE ? 1 : -1);
    }
}

void watch_handle_key(struct watch *watch, int key)
{
    const struct settings *settings = &watch->ui->settings;
    bool by_hand = watch->watched.hunt->by_hand;
    int action = by_hand ? bindings_action(fox_bindings, settings, key) : ACTION_NONE;
    if (action == ACTION_NONE)
        action = bindings_action(watch_bindings, settings, key);

    struct point step;
    bool is_move = action_step(action, &step);
    if (is_move && by_hand)
        watch_clock_steer(&watch->clock, game_command_toward((enum direction)(action - ACTION_UP)));
    else if (is_move)
        move_cursor(&watch->camera, &watch->brush, step);
    handle_clock(&watch->clock, action);
    handle_camera(&watch->camera, action);
    handle_brush(&watch->brush, watch->camera.cursor, action);
    if (handle_planners(&watch->watched, watch->ui, &watch->screen, action))
        watch_fit_view(watch);
    handle_screen(watch, action);
}
