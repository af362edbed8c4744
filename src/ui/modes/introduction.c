/* The question about the pace, and the scenes that introduce each enemy and device. */
#include "ui/modes/introduction.h"

#include "base/clock.h"
#include "base/embedded.h"
#include "base/number.h"
#include "input/pace.h"
#include "level/format/read.h"
#include "store/folders.h"
#include "ui/map/overlay.h"
#include "ui/map/sprites.h"
#include "ui/play/game_view.h"
#include "ui/widget/dialog.h"

#include <string.h>

enum { BOX_WIDTH = 56, TEXT_ROWS = 3, LARGEST_TILE = 8 };
enum { SPEED = 65, HOLD_TICKS = 15, TICKS_FOR_A_KEY = 5 };

static bool has_played(const struct career *career)
{
    struct folder_listing replays = folder_list(FOLDER_REPLAYS);
    bool played = career->scores.count > 0 || replays.count > 0;
    folder_listing_free(&replays);
    return played;
}

static void draw_welcome(void *, struct canvas *canvas)
{
    enum { QUESTION_ROWS = 8 };
    banner_draw(canvas, canvas_middle(canvas, 0, QUESTION_ROWS).y);
    canvas_centre(canvas, 0, canvas_middle(canvas, 0, QUESTION_ROWS).y + QUESTION_ROWS - 1,
                  canvas->width, STYLE_DIM, "Enter: choose   Esc: back");
}

bool introduction_ask_pace(struct career *career, const struct screen *behind)
{
    static const struct menu_item items[] = {
        {"Real time", .detail = "the pack runs while you think     "},
        {"Turns", .detail = "it moves when you do; you can undo"},
    };
    struct settings *settings = &career->ui->settings;
    if (settings->pace_chosen || settings->turn_based || has_played(career))
        return true;
    int choice = dialog_choose(career->ui, behind ? behind : &(struct screen){.draw = draw_welcome},
                               "Real time or turns?", "You can change this later, in Settings.",
                               &(struct menu){items, .count = 2});
    if (choice < 0)
        return false;
    settings->turn_based = choice == 1;
    settings->pace_chosen = true;
    career_keep_settings(career);
    return true;
}

const struct scene scenes[] = {
    {"lurcher", "L", .chase_only = true},
    {"flanker", "F", .chase_only = true},
    {"warden", "W", .chase_only = true},
    {"ground", .symbols = ",~"},
    {"barricade", .number = LEVEL_BARRICADES},
    {"key", .symbols = "abcd"},
    {"lever", .symbols = "/"},
    {"gate-timer", .number = LEVEL_GATE_TIMER, .chase_only = true},
    {"tripwire", .symbols = "^"},
    {"bale", .symbols = "$"},
    {"portal", .symbols = "123456789"},
    {"horn", "!", .chase_only = true},
    {"pen", .number = LEVEL_GOAL},
    {},
};

bool scene_is_about(const struct scene *scene, const struct level *level)
{
    if (scene->chase_only && !ruleset_of(level, false)->has_minds)
        return false;
    if (!scene->symbols)
        return level->numbers[scene->number] != 0;
    for (const char *symbol = scene->symbols; *symbol; symbol++)
        if (memchr(level->tiles, *symbol, (size_t)level->width * level->height))
            return true;
    return false;
}

static const struct embedded_file *source_of(const struct scene *scene)
{
    return embedded_find(phrase_format("data/scenes/%s.maze", scene->name).text);
}

struct game *scene_start(const struct scene *scene)
{
    const struct embedded_file *source = source_of(scene);
    struct level_file *file =
        level_read(scene->name, source->text, source->size, LEVEL_NEED_PLAYER);
    struct error error;
    struct game *game = game_new(file->level, (struct game_options){}, &error);
    level_file_free(file);
    return game;
}

bool scene_tick(const struct scene *scene, struct game *game)
{
    static const char commands[] = "-urdlb."; /* by `enum game_command` */
    const char *keys = source_of(scene)->text + strlen("; keys: ");
    size_t step = (size_t)game->state.tick / TICKS_FOR_A_KEY;
    if (game_is_over(game) || step >= strspn(keys, commands))
        return false;
    int key = game->state.tick % TICKS_FOR_A_KEY ? '-' : keys[step];
    return game_tick(game, (enum game_command)(strchr(commands, key) - commands));
}

struct scene_screen {
    const struct scene *scene;
    const struct level *coming; /* the scene looks as this will */
    const char *footer;
    struct game *game;
    struct overlay *overlay;
    int held; /* ticks for which the first or the last frame has stood */
};

static void start(struct scene_screen *showing)
{
    overlay_free(showing->overlay);
    game_free(showing->game);
    showing->game = scene_start(showing->scene);
    showing->game->level->numbers[LEVEL_PALETTE] = showing->coming->numbers[LEVEL_PALETTE];
    showing->overlay = overlay_new(showing->game, OVERLAY_ROUTES);
    showing->held = 0;
}

/* Returns whether the screen would now look different. */
static bool advance(struct scene_screen *showing)
{
    if (showing->held >= HOLD_TICKS && scene_tick(showing->scene, showing->game)) {
        overlay_update(showing->overlay);
        return true;
    }
    if (++showing->held < 2 * HOLD_TICKS)
        return false;
    start(showing);
    return true;
}

static void draw(void *state, struct canvas *canvas)
{
    struct scene_screen *showing = state;
    const struct level *level = showing->game->level;
    struct maze_view view = {{0, 0, smaller(canvas->width - 4, LARGEST_TILE * level->width),
                              canvas->height - TEXT_ROWS - 6},
                             level,
                             showing->game,
                             .textured = true,
                             .shows_intentions = true};
    if (!game_view_has_pictures(showing->coming, canvas) || !maze_view_enlarge(&view, canvas))
        view.area = (struct rect){.width = 2 * level->width, .height = level->height};
    struct rect box = canvas_middle(canvas, larger(BOX_WIDTH, view.area.width + 4),
                                    view.area.height + TEXT_ROWS + 6);
    struct rect inside =
        canvas_box(canvas, box, phrase_format("New: %s", level->texts[LEVEL_NAME]).text);
    int text_row = inside.y + inside.height - TEXT_ROWS - 2;
    view.area.x = inside.x + (inside.width - view.area.width) / 2;
    view.area.y = inside.y + (text_row - inside.y - view.area.height) / 2;
    overlay_decorate(showing->overlay, &view, canvas);
    maze_view_draw(&view, canvas);
    struct rect text = canvas_middle(canvas, smaller(BOX_WIDTH - 4, inside.width), 0);
    canvas_wrap(canvas, (struct rect){text.x, text_row, text.width, TEXT_ROWS + 1}, STYLE_PLAIN,
                level->texts[LEVEL_HINT]);
    canvas_centre(canvas, inside.x, inside.y + inside.height - 1, inside.width, STYLE_DIM,
                  showing->footer);
}

/*
 * Returns the key that ended it. The Enter or Space that chose the level may still be down, so
 * those count only with a quiet moment on each side: a repeat has none.
 */
static int show(struct ui *ui, const struct scene *scene, const struct level *coming,
                const char *footer)
{
    struct scene_screen showing = {scene, coming, .footer = footer};
    start(&showing);
    struct pace pace = pace_start(SPEED, clock_now());
    struct screen screen = {.draw = draw, .state = &showing};
    int key = KEYCODE_NONE;
    int64_t quiet_at = clock_now() + KEYBOARD_SLOWEST_REPEAT;
    for (bool ends = false; !ends;) {
        screen.deadline = pace_deadline(&pace);
        struct event event = screen_next(ui, &screen);
        int64_t now = clock_now();
        enum game_command unused;
        if (event.kind == EVENT_TIME) {
            screen.unchanged = !pace_take(&pace, now, &unused) || !advance(&showing);
            ends = key != KEYCODE_NONE && now >= quiet_at;
        } else if (event.key == KEYCODE_ENTER || event.key == ' ') {
            key = now >= quiet_at ? event.key : KEYCODE_NONE;
            quiet_at = now + KEYBOARD_SLOWEST_REPEAT;
        } else if (event.kind == EVENT_KEYBOARD || event.kind == EVENT_QUIT) {
            key = event.key;
            ends = true;
        }
    }
    overlay_free(showing.overlay);
    game_free(showing.game);
    return key;
}

static const struct scene *next_new(const struct career *career, const struct level *level,
                                    const struct scene *from)
{
    while (from->name && (seen_has(&career->seen, from->name) || !scene_is_about(from, level)))
        from++;
    return from;
}

void introduction_show_new(struct career *career, const struct level *level)
{
    struct ui *ui = career->ui;
    int key = KEYCODE_NONE;
    for (const struct scene *now = next_new(career, level, scenes), *next; now->name; now = next) {
        next = next_new(career, level, now + 1);
        if (key != KEYCODE_ESCAPE)
            key = show(ui, now, level,
                       next->name ? "Any key: next   Esc: skip them all" : "Press any key");
        if (ui_is_quitting(ui))
            return;
        struct error error;
        if (!seen_add(&career->seen, now->name, &error) && !*ui->notice.message)
            ui->notice = error;
    }
}
