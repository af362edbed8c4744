/* The rows are the choices below, then one for each key of play that can be rebound. */
#include "ui/menus/menus.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "ui/map/maze_view.h"
#include "ui/play/play.h"
#include "ui/widget/dialog.h"
#include "ui/widget/help.h"

#include <stdlib.h>
#include <string.h>

enum { LIST_WIDTH = 46, SAMPLE_WIDTH = 13, SAMPLE_HEIGHT = 9, MOST_ROWS = 32 };
enum row {
    ROW_GAME,
    ROW_DIFFICULTY,
    ROW_PACE,
    ROW_SPEED,
    ROW_LOOK,
    ROW_THEME,
    ROW_CHARACTERS,
    ROW_TILES,
    ROW_MOTION,
    ROW_KEYS,
    ROW_FIRST_KEY
};

static const struct {
    const char *label, *explanation; /* a heading has no explanation */
} rows[ROW_FIRST_KEY] = {
    [ROW_GAME] = {"Game", NULL},
    [ROW_DIFFICULTY] = {"Difficulty", "Sets the pack's speed, and your lives and barricades."},
    [ROW_PACE] = {"Pace", "Turn-based: the world moves only when you do, and you can undo."},
    [ROW_SPEED] = {"Speed", "Slows or hurries everything alike, the clock included."},
    [ROW_LOOK] = {"Look", NULL},
    [ROW_THEME] = {"Theme", "Auto suits any background, and light and dark each suit their own."},
    [ROW_CHARACTERS] = {"Characters", "Choose ASCII if the maze on this screen looks broken."},
    [ROW_TILES] = {"Tiles",
                   "Large tiles are pictures, drawn where the terminal has room for them."},
    [ROW_MOTION] = {"Motion and flashes",
                    "Off: everyone steps from cell to cell, and nothing flashes."},
    [ROW_KEYS] = {"Keys", NULL},
};

static const int speeds[] = {25, 50, 65, 80, 100, 125, 150, 200};

static const char sample[] = "#############"
                             "#@..*...*..H#"
                             "#.###.###=#.#"
                             "#.a.#./.,,,.#"
                             "#.#.###A###.#"
                             "#L..~~~.!..F#"
                             "#.###.###.#.#"
                             "#1.*.W.1.*.>#"
                             "#############";

struct page {
    struct ui *ui;
    struct level *sample;
    struct menu menu;
    struct menu_item items[MOST_ROWS];
    const struct binding *keys[MOST_ROWS]; /* by row, or NULL */
    struct phrase speed;
    struct error trouble;
};

static void describe(struct page *page)
{
    const struct settings *settings = &page->ui->settings;
    struct menu_item *items = page->items;
    page->speed = phrase_format("%d%%", settings->speed);
    items[ROW_DIFFICULTY].detail = difficulty_names[settings->difficulty];
    items[ROW_PACE].detail = recording_mode_names[settings->turn_based];
    items[ROW_SPEED].detail = page->speed.text;
    items[ROW_THEME].detail = theme_names[settings->theme];
    items[ROW_CHARACTERS].detail = settings->ascii ? "ASCII" : "Unicode, if possible";
    items[ROW_TILES].detail = settings->small_tiles ? "always small" : "as large as fits";
    items[ROW_MOTION].detail = settings->still ? "off" : "on";
    for (int row = ROW_FIRST_KEY; page->keys[row]; row++)
        items[row].detail = bindings_keys(page->keys[row], settings);
}

static void draw(void *state, struct canvas *canvas)
{
    static const struct binding hints[] = {
        {ACTION_UP, "Up", NULL, "pick and change", NULL},
        {ACTION_ACCEPT, "Enter", NULL, "change", NULL},
        BINDINGS_LEAVE,
        {0},
    };
    struct page *page = state;
    describe(page);
    /* A larger terminal has room for the sample in pictures. */
    int side = canvas->width >= 130 && canvas->height >= 33 ? 6 : canvas->width >= 104 ? 4 : 2;
    struct rect frame = canvas_middle(canvas, larger(80, LIST_WIDTH + side * SAMPLE_WIDTH + 4),
                                      larger(24, side * SAMPLE_HEIGHT / 2 + 5));
    bool has_sample = frame.width >= LIST_WIDTH + 2 * SAMPLE_WIDTH + 4;
    struct rect list = {frame.x + 1, frame.y + 2, has_sample ? LIST_WIDTH : frame.width - 2,
                        frame.height - 5};
    canvas_text(canvas, list.x, frame.y, list.width, STYLE_TITLE, "Settings");
    menu_draw(&page->menu, canvas, list);
    if (has_sample)
        maze_view_preview(page->sample, canvas,
                          (struct rect){list.x + list.width + 2, list.y,
                                        frame.width - list.width - 3, list.height});
    bool troubled = *page->trouble.message;
    int y = frame.y + frame.height - 2;
    int row = page->menu.current;
    const char *explanation = row < ROW_FIRST_KEY ? rows[row].explanation
                              : page->keys[row]   ? "Press Enter, then the key that you want."
                                                  : "Gives every action its usual keys again.";
    canvas_centre(canvas, frame.x, y, frame.width, troubled ? STYLE_WARNING : STYLE_PLAIN,
                  troubled ? page->trouble.message : explanation);
    help_draw_hints(canvas, y + 1, hints, NULL);
}

static int cycle(int index, int step, int count)
{
    return (index + step + count) % count;
}

static int next_speed(int speed, int step)
{
    int count = (int)COUNT_OF(speeds), index = 0;
    while (index < count && speeds[index] < speed)
        index++;
    bool listed = index < count && speeds[index] == speed;
    return speeds[cycle(index, !listed && step > 0 ? 0 : step, count)];
}

static void change(struct settings *settings, int row, int step)
{
    /* Their own order is normal, easy, hard, so going on from easy to hard is going backward. */
    if (row == ROW_DIFFICULTY)
        settings->difficulty =
            (enum difficulty)cycle((int)settings->difficulty, -step, DIFFICULTY_COUNT);
    else if (row == ROW_PACE)
        settings->turn_based = !settings->turn_based;
    else if (row == ROW_SPEED)
        settings->speed = next_speed(settings->speed, step);
    else if (row == ROW_THEME)
        settings->theme = (enum theme)cycle((int)settings->theme, step, THEME_COUNT);
    else if (row == ROW_CHARACTERS)
        settings->ascii = !settings->ascii;
    else if (row == ROW_TILES)
        settings->small_tiles = !settings->small_tiles;
    else if (row == ROW_MOTION)
        settings->still = !settings->still;
    settings->pace_chosen |= row == ROW_PACE;
}

static void rebind(struct page *page, const struct screen *screen, const struct binding *row)
{
    char *question = text_format("Press the new key for: %s", row->help);
    int key = dialog_key(page->ui, screen, NULL, question, "Esc: cancel");
    free(question);
    /* A rebound move works in menus too, where it must not take the place of Enter. */
    if (key != KEYCODE_NONE && key != KEYCODE_ESCAPE &&
        (key == KEYCODE_ENTER || !bindings_assign(play_bindings, row, &page->ui->settings, key)))
        error_set(&page->trouble, "%s is needed for something else. Choose another key.",
                  key_to_name(key).text);
}

static void choose(struct page *page, const struct screen *screen)
{
    int row = page->menu.current;
    if (row < ROW_FIRST_KEY)
        change(&page->ui->settings, row, 1);
    else if (page->keys[row])
        rebind(page, screen, page->keys[row]);
    else
        for (row = ROW_FIRST_KEY; page->keys[row]; row++)
            settings_bind(&page->ui->settings, page->keys[row]->name, NULL);
}

static void lay_out(struct page *page)
{
    int count = 0;
    for (; count < ROW_FIRST_KEY; count++)
        page->items[count] = (struct menu_item){
            rows[count].label, .heading = !rows[count].explanation, .detail_style = STYLE_STRONG};
    for (const struct binding *row = play_bindings; row->action; row++)
        if (row->name) {
            page->keys[count] = row;
            page->items[count++] = (struct menu_item){row->help, .detail_style = STYLE_STRONG};
        }
    page->items[count++] = (struct menu_item){.label = "Reset the keys"};
    page->menu = (struct menu){page->items, .count = count};
}

void settings_screen_run(struct career *career)
{
    struct ui *ui = career->ui;
    struct page page = {ui, .sample = level_new(SAMPLE_WIDTH, SAMPLE_HEIGHT)};
    memcpy(page.sample->tiles, sample, sizeof sample - 1);
    page.sample->numbers[LEVEL_PALETTE] = PALETTE_NIGHT;
    lay_out(&page);
    struct screen screen = {.draw = draw, .state = &page, .wants_mouse = true};
    for (enum menu_result result = MENU_NOTHING; result != MENU_CANCELLED;) {
        struct event event = screen_next(ui, &screen);
        int action = bindings_action(menu_bindings, &ui->settings, event.key);
        bool sideways = action == ACTION_LEFT || action == ACTION_RIGHT;
        if (event.kind == EVENT_KEYBOARD)
            page.trouble = (struct error){0};
        result = menu_handle(&page.menu, ui, &event);
        if (result == MENU_CHOSEN)
            choose(&page, &screen);
        else if (sideways)
            change(&ui->settings, page.menu.current, action == ACTION_LEFT ? -1 : 1);
        else if (result == MENU_HELP)
            help_show(ui, &(struct help){"Settings", "Left and Right change a setting.",
                                         .keys = menu_bindings});
        if ((result == MENU_CHOSEN || sideways) && !career_keep_settings(career))
            page.trouble = ui->notice;
    }
    level_free(page.sample);
}
