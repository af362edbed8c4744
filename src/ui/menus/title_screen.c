#include "ui/menus/menus.h"

#include "base/memory.h"
#include "base/text.h"
#include "store/folders.h"
#include "ui/editor/editor.h"
#include "ui/menus/backdrop.h"
#include "ui/modes/campaign.h"
#include "ui/watch/watch.h"
#include "ui/widget/banner.h"
#include "ui/widget/dialog.h"
#include "ui/widget/help.h"

#include <string.h>
#include <sys/stat.h>

enum { LOGO_ROWS = 4, HEADING_ROWS = LOGO_ROWS + 2, PANEL_WIDTH = 45, MENU_WIDTH = 33 };
enum { BACKDROP_MARGIN = 4 };
enum { SMALL_FILE = 64 << 10 }; /* a larger level is read only when the cursor reaches it */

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

static void select_level(struct career *career)
{
    struct playlist list = campaign_playlist("campaign");
    int first_own = list.count;
    struct folder_listing listing = folder_list(FOLDER_LEVELS);
    if (listing.problem)
        playlist_add_path(&list, "Cannot be listed", "", "Your levels")->problem =
            text_format("%s", listing.problem);
    for (size_t i = 0; i < listing.count; i++) {
        struct playlist_entry *entry = playlist_add_path(&list, listing.entries[i].name,
                                                         listing.entries[i].path, "Your levels");
        struct stat status;
        if (stat(entry->path, &status) == 0 && status.st_size < SMALL_FILE)
            playlist_read(entry);
    }
    folder_listing_free(&listing);
    playlist_group(&list, first_own);
    level_select_run(career, "Levels", &list);
    playlist_free(&list);
}

static void select_puzzle(struct career *career)
{
    struct playlist list = campaign_playlist("puzzles");
    level_select_run(career, "Puzzles", &list);
    playlist_free(&list);
}

static void play_campaign(struct career *career)
{
    struct playlist list = campaign_playlist("campaign");
    int next = playlist_progress(&list, career).next;
    if (next < 0)
        select_level(career);
    else
        playlist_play_from_menu(&list, &next, career, NULL);
    playlist_free(&list);
}

static void open_watch(struct ui *ui)
{
    struct error error;
    struct watch *watch = watch_new_demonstration(&ui->canvas, &(struct setup_wishes){0}, &error);
    if (watch)
        watch_run(watch, ui);
    else
        dialog_message(ui, NULL, "Cannot watch", error.message);
    watch_free(watch);
}

static void open_help(struct ui *ui)
{
    help_show(ui, &(struct help){
                      "Hounded",
                      "You are the fox. Take every gem, then reach the exit. The pack always "
                      "knows a cheapest route to what it aims at, so read it and change the maze.",
                      play_bindings, true});
}

/* A mode labels and runs itself, unless the entry has a function. The last entry quits. */
static const struct entry {
    const char *label;
    const struct mode *mode;
    void (*play)(struct career *career);
    void (*open)(struct ui *ui);
} entries[] = {
    {.mode = &mode_level, .play = play_campaign},
    {"Level select", .play = select_level},
    {.mode = &mode_puzzle, .play = select_puzzle},
    {.mode = &mode_endless},
    {.mode = &mode_daily_puzzle},
    {.mode = &mode_daily},
    {"Watch the search", .open = open_watch},
    {"How pathfinding works", .open = lessons_run},
    {"Replays", .open = replay_list_run},
    {"Level editor", .open = editor_choose_and_run},
    {"Settings", .play = settings_screen_run},
    {"Help", .open = open_help},
    {.label = "Quit"},
};

struct title {
    struct career *career;
    struct backdrop backdrop;
    struct menu menu;
    struct menu_item items[COUNT_OF(entries)];
    struct mode_entry rows[COUNT_OF(entries)];
};

static void describe(struct title *title)
{
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        struct mode_entry *row = &title->rows[i];
        *row = entries[i].mode ? entries[i].mode->entry(title->career)
                               : (struct mode_entry){.label = entries[i].label};
        title->items[i] = (struct menu_item){row->label, .detail = row->progress.text};
    }
}

static void run_entry(struct title *title, const struct entry *entry)
{
    if (entry->open)
        entry->open(title->career->ui);
    else
        (entry->play ? entry->play : entry->mode->play)(title->career);
    describe(title);
}

/* The menu, then the logo, then the banner, as there is room. */
static struct rect panel_in(const struct canvas *canvas, struct rect room)
{
    int rows = (int)COUNT_OF(entries) + 2;
    bool has_logo = room.height >= rows + HEADING_ROWS && room.width >= PANEL_WIDTH;
    rows += has_logo ? HEADING_ROWS : 0;
    if (has_logo && banner_fits(canvas, room.height - rows - BACKDROP_MARGIN - 1))
        rows += BANNER_ROWS + 1;
    struct rect panel = canvas_middle(canvas, has_logo ? PANEL_WIDTH : MENU_WIDTH + 4, 0);
    panel.height = rows < room.height ? rows : room.height;
    panel.y = (room.height - panel.height) / 2;
    return panel;
}

static void draw_panel(struct title *title, struct canvas *canvas, struct rect panel)
{
    bool has_logo = panel.width == PANEL_WIDTH;
    struct rect inside = canvas_box(canvas, panel, has_logo ? NULL : "Hounded");
    if (inside.height > title->menu.count + HEADING_ROWS) {
        inside.y += BANNER_ROWS + 1;
        banner_draw(canvas, inside.y);
    }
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
        /* Esc does not quit, so that one too many on the way back here does no harm. */
        if ((result == MENU_CANCELLED && event.key != KEYCODE_ESCAPE) ||
            (result == MENU_CHOSEN && title.menu.current == COUNT_OF(entries) - 1))
            break;
        if (result == MENU_HELP)
            open_help(career->ui);
        if (result == MENU_CHOSEN)
            run_entry(&title, &entries[title.menu.current]);
    }
    backdrop_clear(&title.backdrop);
}
