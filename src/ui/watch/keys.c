/* The watch screen's keys: tables of what each does, which also feed the help and the hints. */
#include "ui/watch/state.h"

#include "ui/widget/dialog.h"
#include "ui/widget/help.h"

static void show_help(struct watch *watch);

/* What is drawn in a lesson is only an experiment, so nothing is asked there. */
static bool may_lose_drawing(struct watch *watch, const char *question)
{
    return !watch->meddling.unsaved || layout_page_count(watch->level) > 0 ||
           dialog_confirm(watch->ui, &watch->screen, question);
}

static void leave(struct watch *watch)
{
    watch->leaving = may_lose_drawing(watch, "Leave without saving what you drew?");
}

/* Gives back the fox, or else lifts the pen, or else frees the camera, or else leaves. */
static void go_back(struct watch *watch)
{
    if (watch->hunt->by_hand)
        hunt_set_by_hand(watch->hunt, false);
    else if (watch->meddling.pen_down)
        watch->meddling.pen_down = false;
    else if (watch->has_cursor || watch->panned)
        watch->has_cursor = watch->panned = false;
    else
        leave(watch);
}

static void follow(struct watch *watch, int change)
{
    struct hunt *hunt = watch->hunt;
    int choices = hunt->game->enemy_count + 1;
    hunt_follow(hunt, (hunt->hunter + 1 + change + choices) % choices - 1);
    watch->panned = false;
    watch_notify(watch, "Following %s.",
                 hunt->hunter == ROUND_ALL ? "the fox, with every enemy's search"
                                           : narrate_enemy(watch->hunt->game, hunt->hunter).text);
}

static void take_fox(struct watch *watch)
{
    hunt_set_by_hand(watch->hunt, !watch->hunt->by_hand);
    if (!watch->hunt->by_hand)
        return;
    watch->has_cursor = watch->panned = watch->meddling.pen_down = false;
    timing_set_pace(watch, PACE_RUNNING);
    if (hunt_is_puzzle(watch->hunt)) {
        watch_notify(watch, "The fox is yours: step with the arrows, and wait with '.'.");
        return;
    }
    timing_steer(watch, COMMAND_WAIT);
    watch_notify(watch, "The fox is yours: steer it with the arrows.");
}

static void turn_page(struct watch *watch, int change)
{
    int page = watch->page + change, pages = layout_page_count(watch->level);
    if (page >= 0 && page < pages)
        watch->page = page;
    else if (pages > 0 && page == pages)
        watch_notify(watch, "That was the last page. Go on exploring, or leave with q.");
}

static void restart(struct watch *watch)
{
    if (may_lose_drawing(watch, "Start again, and lose what you drew?"))
        watch_start_level(watch, watch->level);
}

static void toggle_pause(struct watch *watch)
{
    timing_set_pace(watch, watch->timing.pace == PACE_PAUSED ? PACE_RUNNING : PACE_PAUSED);
}

static void replay(struct watch *watch)
{
    timing_set_pace(watch, PACE_REPLAYING);
    if (hunt_steps(watch->hunt) == 0)
        watch_notify(watch, "Nothing was expanded on this tick, so there is no search to replay.");
}

static void seek_repair(struct watch *watch)
{
    timing_set_pace(watch, PACE_SEEKING);
}

static void go_to_end(struct watch *watch, int direction)
{
    hunt_show(watch->hunt, direction < 0 ? watch->hunt->first : watch->hunt->last, TRACER_WHOLE);
    timing_set_pace(watch, PACE_PAUSED);
}

static void toggle_whole_map(struct watch *watch)
{
    watch->zoom = watch->zoom == camera_whole_zoom(watch) ? ZOOM_TILES : camera_whole_zoom(watch);
}

static void toggle_panel(struct watch *watch)
{
    watch->panel_wanted = !watch->panel_wanted;
}

static void next_view(struct watch *watch)
{
    watch->maps.view = (watch->maps.view + 1) % VIEW_COUNT;
}

static void next_planner(struct watch *watch)
{
    watch->tracer = (watch->tracer + 1) % watch->hunt->settings.tracer_count;
}

/* A table of these ends in {0}. */
struct key {
    const char *keys, *help, *hint; /* as in `struct binding` */
    enum action shared;             /* in place of those three, for a key that other screens have */
    void (*run)(struct watch *watch);
    void (*run_with)(struct watch *watch, int value); /* in place of `run` */
    int value;
};

static const struct key watch_keys[] = {
    {.shared = ACTION_PAUSE, .run = toggle_pause},
    {".", "one tick forward", "tick", .run_with = timing_step_tick, 1},
    {",", "one tick back", "back", .run_with = timing_step_tick, -1},
    {">", "one expansion on", "expand", .run_with = timing_step_expansion, 1},
    {"<", "one expansion back", .run_with = timing_step_expansion, -1},
    {"+ =", "faster", .run_with = timing_change_speed, 1},
    {"- _", "slower", .run_with = timing_change_speed, -1},
    {"r", "this search, slowly", .run = replay},
    {"n", "run until a repair", .run = seek_repair},
    {"Home", "the oldest tick kept", .run_with = go_to_end, -1},
    {"End", "the newest tick", .run_with = go_to_end, 1},
    {"R", "start again", .run = restart},
    {"t", "take over the fox", "fox", .run = take_fox},
    {"f", "follow an enemy, all", "follow", .run_with = follow, 1},
    {"F", "the enemy before", .run_with = follow, -1},
    {"z", "zoom out", .run_with = camera_change_zoom, 1},
    {"Z", "zoom in, to numbers", .run_with = camera_change_zoom, -1},
    {"0", "whole map, and back", .run = toggle_whole_map},
    {"i", "panel on or off", .run = toggle_panel},
    {.shared = ACTION_UP, .run_with = meddle_move_cursor, DIRECTION_UP},
    {.shared = ACTION_DOWN, .run_with = meddle_move_cursor, DIRECTION_DOWN},
    {.shared = ACTION_LEFT, .run_with = meddle_move_cursor, DIRECTION_LEFT},
    {.shared = ACTION_RIGHT, .run_with = meddle_move_cursor, DIRECTION_RIGHT},
    {"Shift-Up PgUp", "pan up", .run_with = camera_pan, DIRECTION_UP},
    {"Shift-Down PgDn", "pan down", .run_with = camera_pan, DIRECTION_DOWN},
    {"Shift-Left {", "pan left", .run_with = camera_pan, DIRECTION_LEFT},
    {"Shift-Right }", "pan right", .run_with = camera_pan, DIRECTION_RIGHT},
    {"#", "wall at the cursor", "wall", .run_with = meddle_lay, '#'},
    {"m", "mud", .run_with = meddle_lay, ','},
    {"~", "water", .run_with = meddle_lay, '~'},
    {"x Del", "floor", .run_with = meddle_lay, '.'},
    {"Space", "pen down, or up", .run = meddle_toggle_pen},
    {"/ g", "swap the gates", .run = meddle_swap_gates},
    {"@", "fox to the cursor", .run = meddle_place_fox},
    {"H", "enemy to the cursor", .run = meddle_place_enemy},
    {"S Ctrl-S", "save as a level", .run = save_hunt},
    {"P", "save a picture", .run = save_picture},
    {"v", "show g, h, f, parents", "heat", .run = next_view},
    {"A", "algorithm", "algorithm", .run = planners_choose_algorithm},
    {"E", "estimate (heuristic)", .run = planners_choose_heuristic},
    {"T", "ties of equal f", .run = planners_choose_ties},
    {"[", "less weight", .run_with = planners_change_weight, -1},
    {"]", "more weight", .run_with = planners_change_weight, 1},
    {"M", "4 or 8 moves", .run = planners_change_moves},
    {"C", "compare with another", "compare", .run = planners_add},
    {"X", "close this planner", .run = planners_remove},
    {"Tab", "the next planner", .run = next_planner},
    {"Enter", "a lesson's next page", .run_with = turn_page, 1},
    {"Backspace", "its page before", .run_with = turn_page, -1},
    {.shared = ACTION_HELP, .run = show_help},
    {.shared = ACTION_BACK, .run = go_back},
    {.shared = ACTION_QUIT, .run = leave},
    {},
};

/* Only for the hint bar: a lesson has the same keys as above. */
static const struct key lesson_keys[] = {
    {"Enter", .hint = "next page"}, {"r", .hint = "replay"},
    {">", .hint = "expand"},        {"<", .hint = "back"},
    {.shared = ACTION_PAUSE},       {"R", .hint = "reset"},
    {.shared = ACTION_HELP},        {.shared = ACTION_BACK},
    {.shared = ACTION_QUIT},        {},
};

/* These come first while the viewer has the fox. */
static const struct key fox_keys[] = {
    {.shared = ACTION_UP, .run_with = timing_steer, COMMAND_UP},
    {.shared = ACTION_DOWN, .run_with = timing_steer, COMMAND_DOWN},
    {.shared = ACTION_LEFT, .run_with = timing_steer, COMMAND_LEFT},
    {.shared = ACTION_RIGHT, .run_with = timing_steer, COMMAND_RIGHT},
    {"t", nullptr, "give the fox back", .run = take_fox},
    {"Space", nullptr, "barricade", .run_with = timing_steer, COMMAND_BARRICADE},
    {.shared = ACTION_PAUSE, .run = toggle_pause},
    {.shared = ACTION_HELP, .run = show_help},
    {.shared = ACTION_BACK, .run = go_back},
    {.shared = ACTION_QUIT, .run = leave},
    {},
};

/* A table as input/bindings.h takes it, row for row. */
struct key_bindings {
    struct binding rows[COUNT_OF(watch_keys)];
};

static struct key_bindings list_bindings(const struct key *table)
{
    static const struct binding shared[] = {BINDINGS_MOVE, BINDING_PAUSE, BINDINGS_LEAVE};
    struct key_bindings bindings = {};
    for (int i = 0; table[i].keys || table[i].shared; i++) {
        bindings.rows[i] =
            (struct binding){ACTION_OWN + i, table[i].keys, table[i].help, table[i].hint, nullptr};
        for (size_t j = 0; j < COUNT_OF(shared); j++)
            if (shared[j].action == (int)table[i].shared)
                bindings.rows[i] = shared[j];
    }
    return bindings;
}

/* False if the table does not have the key. */
static bool run_key(struct watch *watch, const struct key *table, int key)
{
    struct key_bindings bindings = list_bindings(table);
    int action = bindings_action(bindings.rows, &watch->ui->settings, key), i = 0;
    if (action == ACTION_NONE)
        return false;
    while (bindings.rows[i].action != action)
        i++;
    if (table[i].run)
        table[i].run(watch);
    else
        table[i].run_with(watch, table[i].value);
    return true;
}

void watch_handle_key(struct watch *watch, int key)
{
    if (!watch->hunt->by_hand || !run_key(watch, fox_keys, key))
        run_key(watch, watch_keys, key);
}

void watch_draw_hints(const struct watch *watch, struct canvas *canvas)
{
    const struct key *table = watch->layout.lesson.height ? lesson_keys : watch_keys;
    struct key_bindings bindings = list_bindings(watch->hunt->by_hand ? fox_keys : table);
    help_draw_hints(canvas, canvas->height - 1, bindings.rows, &watch->ui->settings);
}

static void show_help(struct watch *watch)
{
    struct key_bindings bindings = list_bindings(watch_keys);
    struct maze_view view = camera_view(watch, 0);
    struct help help = {
        "watch",
        "A search expands the open cell with the lowest f = g + h: g is the cost so far, h an "
        "estimate of the rest. Click a cell to inspect it. Drag to draw, or to move the fox or an "
        "enemy; the right button erases and the wheel zooms.",
        bindings.rows, .legend = &view};
    help_show(watch->ui, &help);
}
