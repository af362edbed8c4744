#include "ui/menus/menus.h"

#include "base/memory.h"
#include "base/text.h"
#include "level/format/shipped.h"
#include "store/folders.h"
#include "ui/map/maze_view.h"
#include "ui/play/play.h"
#include "ui/widget/dialog.h"
#include "ui/widget/help.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { LIST_WIDTH = 32, LEAST_PREVIEW_WIDTH = 20, WIDEST = 120, TALLEST = 34 };
enum { SMALL_FILE = 64 << 10 }; /* a larger one is read only when the cursor reaches it */

/* A row of the list. A heading has only a label. */
struct entry {
    char *label;
    const char *path;        /* of one of the user's own */
    struct level_file *file; /* NULL until it is read, or if it cannot be */
    char *problem;           /* why it cannot be played, or NULL */
    uint64_t id;
    struct phrase stars;
};

struct selection {
    struct career *career;
    struct entry *entries;
    struct menu_item *items;
    struct menu menu;
};

static bool is_playable(const struct entry *entry)
{
    return entry->file && !entry->problem;
}

static void read_own(struct entry *entry)
{
    if (!entry->path || entry->file || entry->problem)
        return;
    struct error error;
    entry->file = level_open(entry->path, LEVEL_NEED_PLAYABLE, &error);
    if (entry->file && level_file_usable(entry->file, &error))
        entry->id = score_level_id(entry->file->level);
    else
        entry->problem = text_format("%s", error.message);
}

static struct entry *add_row(struct selection *selection, char *label, bool heading)
{
    int index = selection->menu.count++;
    selection->items[index] = (struct menu_item){.label = label, .heading = heading};
    selection->entries[index].label = label;
    return &selection->entries[index];
}

static void add_campaign(struct selection *selection)
{
    const char *chapter = "";
    int progress = career_progress(selection->career);
    for (int i = 0; i < shipped_count(SHIPPED_CAMPAIGN); i++) {
        struct level_file *file = shipped_read(shipped_at(SHIPPED_CAMPAIGN, i), LEVEL_NEED_PLAYER);
        const char *its_chapter = file->level->texts[LEVEL_CHAPTER];
        if (its_chapter && strcmp(its_chapter, chapter) != 0)
            add_row(selection, text_format("%s", chapter = its_chapter), true);
        if (i == progress)
            selection->menu.current = selection->menu.count;
        struct entry *entry = add_row(
            selection, text_format("%2d %s", i + 1, wording_level_name(file->level, file->name)),
            false);
        entry->file = file;
        entry->id = score_level_id(file->level);
    }
}

static void add_own(struct selection *selection, const struct folder_listing *listing)
{
    if (listing->count > 0)
        add_row(selection, text_format("Your levels"), true);
    for (size_t i = 0; i < listing->count; i++) {
        struct entry *entry =
            add_row(selection, text_format("%s", listing->entries[i].name), false);
        entry->path = listing->entries[i].path;
        struct stat status;
        if (stat(entry->path, &status) == 0 && status.st_size < SMALL_FILE)
            read_own(entry);
    }
}

static const struct score *best_of(const struct selection *selection, const struct entry *entry)
{
    return is_playable(entry) ? career_best(selection->career, mode_level.kind, entry->id) : NULL;
}

/* Returns how many stars have been won in all. */
static int mark_stars(struct selection *selection, const struct canvas *canvas)
{
    int total = 0;
    for (int i = 0; i < selection->menu.count; i++) {
        struct entry *entry = &selection->entries[i];
        const struct score *best = best_of(selection, entry);
        int stars = best ? best->stars : 0;
        entry->stars = wording_stars(canvas, stars);
        selection->items[i].detail = entry->problem ? "error"
                                     : entry->file  ? entry->stars.text
                                                    : NULL;
        selection->items[i].detail_style = entry->problem ? STYLE_ERROR
                                           : stars        ? STYLE_STAR
                                                          : STYLE_DIM;
        total += stars;
    }
    return total;
}

static void draw_best(const struct selection *selection, const struct entry *entry,
                      struct canvas *canvas, struct rect row)
{
    const struct score *best = best_of(selection, entry);
    const struct level *level = entry->file->level;
    const char *author = level->texts[LEVEL_AUTHOR];
    char *text = best && best->won ? text_format("Best: %" PRId64 " points, %s", best->points,
                                                 wording_time(best->milliseconds, true).text)
                                   : text_format("%s%s%s", wording_level_name(level, "Not yet won"),
                                                 author ? ", by " : "", author ? author : "");
    canvas_centre(canvas, row.x, row.y, row.width, STYLE_STRONG, text);
    free(text);
}

static void draw(void *state, struct canvas *canvas)
{
    struct selection *selection = state;
    const struct settings *settings = &selection->career->ui->settings;
    struct rect frame = canvas_middle(canvas, WIDEST, TALLEST);
    bool has_preview = frame.width >= LIST_WIDTH + LEAST_PREVIEW_WIDTH;
    struct rect list = {frame.x + 1, frame.y + 1, has_preview ? LIST_WIDTH : frame.width - 2,
                        frame.height - 3};
    int stars = mark_stars(selection, canvas);
    int used = canvas_text(canvas, list.x, frame.y, list.width, STYLE_TITLE, "Levels  ");
    used += canvas_print(canvas, list.x + used, frame.y, list.width - used, STYLE_STAR, "%d%s  ",
                         stars, canvas_pick(canvas, "★", "*"));
    canvas_print(canvas, list.x + used, frame.y, list.width - used, STYLE_DIM, "%s%s",
                 difficulty_names[settings->difficulty],
                 settings->turn_based ? ", turn-based" : "");
    menu_draw(&selection->menu, canvas, list);
    help_draw_hints(canvas, frame.y + frame.height - 1, menu_bindings, settings);
    if (selection->menu.count == 0)
        return;

    struct entry *entry = &selection->entries[selection->menu.current];
    read_own(entry);
    struct rect pane = {list.x + list.width + 2, list.y, frame.width - list.width - 4, list.height};
    if (has_preview && entry->problem) {
        pane.y++;
        canvas_wrap(canvas, pane, STYLE_ERROR, entry->problem);
    } else if (has_preview) {
        maze_view_preview(entry->file->level, canvas, pane);
        draw_best(selection, entry, canvas, (struct rect){pane.x, frame.y, pane.width, 1});
    }
    if (is_playable(entry) && entry->file->level->texts[LEVEL_HINT])
        canvas_centre(canvas, frame.x, list.y + list.height, frame.width, STYLE_PLAIN,
                      entry->file->level->texts[LEVEL_HINT]);
}

static void choose(struct selection *selection, const struct screen *screen)
{
    struct entry *entry = &selection->entries[selection->menu.current];
    read_own(entry);
    if (entry->problem)
        dialog_message(selection->career->ui, screen, "Cannot play", entry->problem);
    else
        campaign_play_from_menu(campaign_request(selection->career, entry->file));
}

void level_select_run(struct career *career)
{
    struct folder_listing listing = folder_list(FOLDER_LEVELS);
    size_t most_rows = 2 * (size_t)shipped_count(SHIPPED_CAMPAIGN) + listing.count + 1;
    struct selection selection = {career, memory_new(most_rows, sizeof *selection.entries),
                                  .items = memory_new(most_rows, sizeof *selection.items)};
    selection.menu.items = selection.items;
    add_campaign(&selection);
    add_own(&selection, &listing);

    struct screen screen = {.draw = draw, .state = &selection, .wants_mouse = true};
    for (enum menu_result result = MENU_NOTHING; result != MENU_CANCELLED;) {
        int before = selection.menu.current;
        struct event event = screen_next(career->ui, &screen);
        result = menu_handle(&selection.menu, career->ui, &event);
        /* The first click on a level previews it. */
        if (result == MENU_CHOSEN &&
            (event.kind != EVENT_MOUSE || selection.menu.current == before))
            choose(&selection, &screen);
        if (result == MENU_HELP)
            help_show(
                career->ui,
                &(struct help){"Levels",
                               "A level gives a star for the win, one for losing no life and "
                               "one for making par. Each difficulty has its own stars, and so "
                               "has turn-based play.",
                               menu_bindings, true});
    }

    for (int i = 0; i < selection.menu.count; i++) {
        free(selection.entries[i].label);
        free(selection.entries[i].problem);
        level_file_free(selection.entries[i].file);
    }
    free(selection.entries);
    free(selection.items);
    folder_listing_free(&listing);
}
