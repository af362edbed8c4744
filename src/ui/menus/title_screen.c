#include "ui/menus/title_screen.h"

#include "base/memory.h"
#include "level/format/shipped.h"
#include "store/folders.h"
#include "ui/editor/editor.h"
#include "ui/menus/backdrop.h"
#include "ui/menus/lessons.h"
#include "ui/menus/level_select.h"
#include "ui/menus/settings_screen.h"
#include "ui/play/modes.h"
#include "ui/play/playtest.h"
#include "ui/watch/watch.h"
#include "ui/widget/dialog.h"
#include "ui/widget/help.h"
#include "ui/widget/wording.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LOGO_ROWS = 4, HEADING_ROWS = LOGO_ROWS + 2, PANEL_WIDTH = 45, MENU_WIDTH = 31 };

static const char *const logos[2][LOGO_ROWS] = {
    {
        " _  _  ___  _   _ _  _ ___  ___ ___  ",
        "| || |/ _ \\| | | | \\| |   \\| __|   \\ ",
        "| __ | (_) | |_| | .` | |) | _|| |) |",
        "|_||_|\\___/ \\___/|_|\\_|___/|___|___/ ",
    },
    {
        "▄   ▄  ▄▄▄  ▄   ▄ ▄   ▄ ▄▄▄▄  ▄▄▄▄ ▄▄▄▄ ",
        "█   █ █   █ █   █ ██  █ █   █ █    █   █",
        "█▀▀▀█ █   █ █   █ █ █▄█ █   █ █▀▀  █   █",
        "█   █ ▀▄▄▄▀ ▀▄▄▄▀ █  ▀█ █▄▄▄▀ █▄▄▄ █▄▄▄▀",
    },
};

static void play_campaign(struct career *career)
{
    const struct shipped_level *shipped = shipped_at(SHIPPED_CAMPAIGN, career_progress(career));
    if (!shipped) {
        level_select_run(career);
        return;
    }
    struct level_file *file = shipped_read(shipped, LEVEL_NEED_PLAYER);
    modes_play_file(career, file);
    level_file_free(file);
}

static void open_watch(struct career *career)
{
    struct error error;
    struct watch *watch =
        watch_new_demonstration(&career->ui->canvas, &(struct setup_wishes){0}, &error);
    if (watch)
        watch_run(watch, career->ui);
    else
        dialog_message(career->ui, NULL, "Cannot watch", error.message);
    watch_free(watch);
}

static void open_lessons(struct career *career)
{
    lessons_run(career->ui);
}

static void open_editor(struct career *career)
{
    editor_choose_and_run(career->ui);
}

static void open_settings(struct career *career)
{
    settings_screen_run(career->ui);
}

static void show_replay(struct ui *ui, const char *path)
{
    struct error error;
    struct recording *recording = recording_load(path, &error);
    if (!recording) {
        dialog_message(ui, NULL, "Cannot play it back", error.message);
        return;
    }
    replay_screen_run(ui, recording);
    recording_free(recording);
}

/* A kept run's file is named for its time and its level. Any other name is shown as it is. */
static struct menu_item replay_item(const char *name, struct phrase *when)
{
    static const char pattern[] = "0000-00-00-000000-";
    for (size_t i = 0; pattern[i]; i++)
        if (pattern[i] == '0' ? !isdigit((unsigned char)name[i]) : name[i] != pattern[i])
            return (struct menu_item){.label = name};
    snprintf(when->text, sizeof when->text, "%.10s %.2s:%.2s", name, name + 11, name + 13);
    return (struct menu_item){name + strlen(pattern), .detail = when->text};
}

static void open_replays(struct career *career)
{
    struct folder_listing listing = folder_list(FOLDER_REPLAYS);
    struct menu_item *items = memory_new(listing.count, sizeof *items);
    struct phrase *times = memory_new(listing.count, sizeof *times);
    for (size_t i = 0; i < listing.count; i++)
        items[i] = replay_item(listing.entries[listing.count - 1 - i].name, &times[i]);
    struct menu menu = {items, .count = (int)listing.count};
    if (listing.count == 0)
        dialog_message(career->ui, NULL, "Replays",
                       "None yet. Every run that you play is kept here.");
    else
        while (dialog_choose(career->ui, NULL, "Replays", NULL, &menu) >= 0)
            show_replay(career->ui, listing.entries[listing.count - 1 - menu.current].path);
    free(times);
    free(items);
    folder_listing_free(&listing);
}

static void open_help(struct career *career)
{
    help_show(
        career->ui,
        &(struct help){"Hounded",
                       "You are the fox. Take every gem, then reach the exit. The pack always "
                       "knows a cheapest route to what it aims at, so read it and change the maze.",
                       play_bindings, true});
}

enum { ENTRY_CAMPAIGN, ENTRY_ENDLESS = 2, ENTRY_DAILY };

static const struct entry {
    const char *label;
    void (*run)(struct career *career); /* NULL to leave */
} entries[] = {
    [ENTRY_CAMPAIGN] = {"Play", play_campaign},
    {"Level select", level_select_run},
    [ENTRY_ENDLESS] = {"Endless", modes_endless},
    [ENTRY_DAILY] = {"Daily maze", modes_daily},
    {"Watch the search", open_watch},
    {"Lessons", open_lessons},
    {"Replays", open_replays},
    {"Level editor", open_editor},
    {"Settings", open_settings},
    {"Help", open_help},
    {"Quit", NULL},
};

struct title {
    struct career *career;
    struct backdrop backdrop;
    struct menu menu;
    struct menu_item items[COUNT_OF(entries)];
    struct phrase details[COUNT_OF(entries)];
};

/* How far the player has come, beside each way to play. */
static void describe(struct title *title)
{
    const struct career *career = title->career;
    const size_t size = sizeof title->details->text;
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        title->details[i] = (struct phrase){""};
        title->items[i] = (struct menu_item){entries[i].label, .detail = title->details[i].text};
    }
    int progress = career_progress(career), count = shipped_count(SHIPPED_CAMPAIGN);
    if (progress > 0 && progress < count)
        title->items[ENTRY_CAMPAIGN].label = "Continue";
    if (progress < count)
        snprintf(title->details[ENTRY_CAMPAIGN].text, size, "level %d of %d", progress + 1, count);
    else
        snprintf(title->details[ENTRY_CAMPAIGN].text, size, "all %d won", count);
    const struct score *endless = career_best(career, SCORE_ENDLESS, 0);
    if (endless && endless->mazes > 0)
        snprintf(title->details[ENTRY_ENDLESS].text, size, "best %d", endless->mazes);
    const struct score *daily = career_best(career, SCORE_DAILY, modes_today());
    if (daily && daily->won)
        title->details[ENTRY_DAILY] = wording_stars(&career->ui->canvas, daily->stars);
}

/* With the logo if there is room, and the menu alone if not. */
static struct rect panel_in(const struct canvas *canvas, struct rect room)
{
    int rows = (int)COUNT_OF(entries) + 2;
    bool has_logo = room.height >= rows + HEADING_ROWS && room.width >= PANEL_WIDTH;
    rows += has_logo ? HEADING_ROWS : 0;
    struct rect panel = canvas_middle(canvas, has_logo ? PANEL_WIDTH : MENU_WIDTH + 4, 0);
    panel.height = rows < room.height ? rows : room.height;
    panel.y = (room.height - panel.height) / 2;
    return panel;
}

static void draw_panel(struct title *title, struct canvas *canvas, struct rect panel)
{
    bool has_logo = panel.width == PANEL_WIDTH;
    struct rect inside = canvas_box(canvas, panel, has_logo ? NULL : "Hounded");
    if (has_logo) {
        for (int row = 0; row < LOGO_ROWS; row++)
            canvas_centre(canvas, inside.x, inside.y + row, inside.width, STYLE_TITLE,
                          logos[canvas->unicode][row]);
        canvas_centre(canvas, inside.x, inside.y + LOGO_ROWS, inside.width, STYLE_DIM,
                      "They always know the way.");
        /* The logo is a picture, which a screen reader cannot say. */
        const char *name = " Hounded " PACKAGE_VERSION " ";
        canvas_text(canvas, inside.x + inside.width - (int)strlen(name), panel.y + panel.height - 1,
                    inside.width, STYLE_DIM, name);
        inside = (struct rect){inside.x + (inside.width - MENU_WIDTH) / 2, inside.y + HEADING_ROWS,
                               MENU_WIDTH, title->menu.count};
    }
    menu_draw(&title->menu, canvas, inside);
}

static void draw(void *state, struct canvas *canvas)
{
    struct title *title = state;
    const struct ui *ui = title->career->ui;
    struct rect room = {0, 0, canvas->width, canvas->height - 1};
    struct rect panel = panel_in(canvas, room);
    backdrop_draw(&title->backdrop, canvas, room, panel);
    draw_panel(title, canvas, panel);
    help_draw_hints(canvas, room.height, menu_bindings, &ui->settings);

    struct rect notice = {0, 0, canvas->width, 0};
    notice.height = canvas_wrap(canvas, notice, STYLE_WARNING, ui->notice.message) > 1 ? 2 : 1;
    notice.y = room.height - notice.height;
    if (*ui->notice.message) {
        canvas_fill(canvas, notice, STYLE_PLAIN, L' ');
        canvas_wrap(canvas, notice, STYLE_WARNING, ui->notice.message);
    }
}

void title_screen_run(struct career *career)
{
    struct title title = {career, .menu = {title.items, .count = COUNT_OF(entries)}};
    struct screen screen = {.draw = draw, .state = &title, .wants_mouse = true};
    describe(&title);
    for (;;) {
        screen.deadline = backdrop_deadline(&title.backdrop);
        struct event event = screen_next(career->ui, &screen);
        if (event.kind == EVENT_TIME)
            screen.unchanged = !backdrop_advance(&title.backdrop);
        enum menu_result result = menu_handle(&title.menu, career->ui, &event);
        const struct entry *entry = &entries[title.menu.current];
        /* Esc goes back, and there is nothing behind the title: one too many must not end the game.
         */
        if ((result == MENU_CANCELLED && event.key != KEYCODE_ESCAPE) ||
            (result == MENU_CHOSEN && !entry->run))
            break;
        if (result == MENU_HELP)
            open_help(career);
        if (result == MENU_CHOSEN) {
            entry->run(career);
            describe(&title);
        }
    }
    backdrop_clear(&title.backdrop);
}
