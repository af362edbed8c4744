/* The kept runs, newest first. Each is read only when the cursor comes near it. */
#include "ui/menus/menus.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "replay/playback.h"
#include "store/folders.h"
#include "store/replays.h"
#include "ui/play/replay_screen.h"
#include "ui/widget/dialog.h"
#include "ui/widget/help.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { WIDEST = 88, TALLEST = 34, LEAST_WIDTH_FOR_DATES = 64 };

struct row {
    const char *path;
    char *level; /* the name in the replay, once that is read */
    struct phrase when, result, detail;
    bool read;
};

struct replay_list {
    struct ui *ui;
    struct row *rows;
    struct menu_item *items;
    struct menu menu;

    /* A win that does not state its stars is played through for them, a little at a time. */
    struct recording *recording;
    struct playback *playback;
    int playing;
};

/* A kept run's file is named for its time and its level. Any other name is shown as it is. */
static const char *split_name(const char *name, struct phrase *when)
{
    static const char pattern[] = "0000-00-00-000000-";
    for (size_t i = 0; pattern[i]; i++)
        if (pattern[i] == '0' ? !isdigit((unsigned char)name[i]) : name[i] != pattern[i])
            return name;
    *when = phrase_format("%.10s %.2s:%.2s", name, name + 11, name + 13);
    return name + strlen(pattern);
}

static void describe(struct replay_list *list, int index, const struct recording *recording,
                     int stars)
{
    const struct recorded_end *end = &recording->end;
    bool puzzle = level_is_puzzle(recording->level), won = end->phase == PHASE_WON;
    list->rows[index].result = phrase_format(
        "%-6s %9s %s",
        won                        ? puzzle ? "solved" : "won"
        : end->phase == PHASE_LOST ? "caught"
                                   : "left",
        puzzle ? wording_moves(end->clock).text : phrase_format("%d", end->score).text,
        stars > 0 ? wording_stars(&list->ui->canvas, stars).text : "   ");
    list->items[index].detail_style = won ? STYLE_STAR : STYLE_DIM;
}

static void stop_playing(struct replay_list *list)
{
    if (list->playback)
        playback_free(list->playback);
    recording_free(list->recording);
    list->playback = NULL;
    list->recording = NULL;
}

static void read_row(struct replay_list *list, int index)
{
    struct row *row = &list->rows[index];
    struct error error;
    int stars;
    row->read = true;
    list->recording = replays_load(row->path, &stars, &error);
    if (!list->recording) {
        row->result = phrase_format("%-20s", "unreadable");
        list->items[index].detail_style = STYLE_ERROR;
        return;
    }
    const char *name = level_title(list->recording->level, list->items[index].label);
    if (*row->when.text)
        list->items[index].label = row->level = text_format("%s", name);
    describe(list, index, list->recording, stars);
    list->playing = index;
    if (list->recording->end.phase == PHASE_WON && stars == REPLAY_STARS_UNSAID)
        list->playback = playback_new(list->recording, &error);
    if (!list->playback)
        stop_playing(list);
}

static int next_unread(const struct replay_list *list)
{
    int end = smaller(list->menu.count, list->menu.current + TALLEST);
    for (int i = larger(list->menu.current - TALLEST, 0); i < end; i++)
        if (!list->rows[i].read)
            return i;
    return -1;
}

static void work(struct replay_list *list)
{
    if (!list->playback && next_unread(list) >= 0)
        read_row(list, next_unread(list));
    if (list->playback && playback_seek(list->playback, list->recording->tick_count)) {
        describe(list, list->playing, list->recording, game_stars(list->playback->game));
        stop_playing(list);
    }
}

static void draw(void *state, struct canvas *canvas)
{
    struct replay_list *list = state;
    struct rect box = canvas_middle(canvas, WIDEST, smaller(list->menu.count + 3, TALLEST));
    box.height--;
    for (int i = 0; i < list->menu.count; i++) {
        struct row *row = &list->rows[i];
        row->detail = box.width < LEAST_WIDTH_FOR_DATES
                          ? row->result
                          : phrase_format("%s  %16s", row->result.text, row->when.text);
    }
    menu_draw(&list->menu, canvas, canvas_box(canvas, box, "Replays"));
    help_draw_hints(canvas, box.y + box.height, menu_bindings, &list->ui->settings);
}

static void show_replay(struct ui *ui, const struct screen *behind, const char *path)
{
    struct error error;
    struct recording *recording = recording_load(path, &error);
    if (recording)
        replay_screen_run(ui, recording);
    else
        dialog_message(ui, behind, "Cannot play it back", error.message);
    recording_free(recording);
}

static void run(struct replay_list *list)
{
    struct screen screen = {.draw = draw, .state = list, .wants_mouse = true};
    for (enum menu_result result = MENU_NOTHING; result != MENU_CANCELLED;) {
        screen.deadline = list->playback || next_unread(list) >= 0 ? clock_now() : 0;
        struct event event = screen_next(list->ui, &screen);
        if (event.kind == EVENT_TIME)
            work(list);
        result = menu_handle(&list->menu, list->ui, &event);
        if (result == MENU_CHOSEN)
            show_replay(list->ui, &screen, list->rows[list->menu.current].path);
        if (result == MENU_HELP)
            help_show(list->ui, &(struct help){"Replays",
                                               "Every run that you have played, newest first, with "
                                               "its result, its score or moves, and its stars.",
                                               menu_bindings, false});
    }
    stop_playing(list);
}

void replay_list_run(struct ui *ui)
{
    struct folder_listing listing = folder_list(FOLDER_REPLAYS);
    struct replay_list list = {ui, memory_new(listing.count, sizeof *list.rows),
                               .items = memory_new(listing.count, sizeof *list.items)};
    list.menu = (struct menu){list.items, .count = (int)listing.count};
    for (size_t i = 0; i < listing.count; i++) {
        const struct folder_entry *entry = &listing.entries[listing.count - 1 - i];
        list.rows[i].path = entry->path;
        list.items[i] = (struct menu_item){split_name(entry->name, &list.rows[i].when),
                                           .detail = list.rows[i].detail.text};
    }
    if (listing.problem)
        dialog_message(ui, NULL, "Replays", listing.problem);
    else if (listing.count == 0)
        dialog_message(ui, NULL, "Replays", "None yet. Every run that you play is kept here.");
    if (listing.count > 0)
        run(&list);
    for (size_t i = 0; i < listing.count; i++)
        free(list.rows[i].level);
    free(list.rows);
    free(list.items);
    folder_listing_free(&listing);
}
