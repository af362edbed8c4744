/* A lesson is any level with `lesson:` lines: the shipped ones, then the user's own. */
#include "ui/menus/menus.h"

#include "base/memory.h"
#include "level/format/pack.h"
#include "store/folders.h"
#include "ui/watch/watch.h"
#include "ui/widget/dialog.h"
#include "ui/widget/help.h"

#include <stdlib.h>

enum { MENU_WIDTH = 60, TEXT_ROWS = 3 };

struct lessons {
    struct ui *ui;
    struct menu menu;
    struct menu_item *items;
    struct level_file **files; /* by item: NULL for a heading */
};

/* Takes the file. `*heading`, unless NULL, goes above it and is used up. */
static void add_lesson(struct lessons *lessons, struct level_file *file, const char **heading,
                       int key)
{
    if (!file->level || !file->level->texts[LEVEL_LESSON]) {
        level_file_free(file);
        return;
    }
    if (*heading)
        lessons->items[lessons->menu.count++] = (struct menu_item){*heading, .heading = true};
    *heading = NULL;
    char *const *texts = file->level->texts;
    lessons->files[lessons->menu.count] = file;
    lessons->items[lessons->menu.count++] = (struct menu_item){
        texts[LEVEL_NAME] ? texts[LEVEL_NAME] : file->name, texts[LEVEL_ALGO], .key = key};
}

/* Frees the pack, which may be NULL. With a `first_key`, its lessons get keys from there on. */
static void add_pack(struct lessons *lessons, struct pack *pack, const char **heading,
                     int first_key)
{
    if (!pack)
        return;
    size_t most_rows = (size_t)lessons->menu.count + 1 + (size_t)pack->count;
    lessons->menu.items = lessons->items =
        memory_resize(lessons->items, most_rows, sizeof *lessons->items);
    lessons->files = memory_resize(lessons->files, most_rows, sizeof(struct level_file *));
    lessons->files[lessons->menu.count] = NULL;
    for (int i = 0; i < pack->count; i++) {
        add_lesson(lessons, pack->levels[i].file, heading,
                   first_key ? first_key + i : KEYCODE_NONE);
        pack->levels[i].file = NULL;
    }
    pack_free(pack);
}

static void list_lessons(struct lessons *lessons)
{
    const char *heading = NULL;
    add_pack(lessons, pack_shipped("lessons", LEVEL_NEED_MAP), &heading, '1');

    heading = "Your own";
    struct folder_listing listing = folder_list(FOLDER_LEVELS);
    struct error error;
    for (size_t i = 0; i < listing.count; i++)
        add_pack(lessons, pack_open(listing.entries[i].path, "", LEVEL_NEED_MAP, &error), &heading,
                 KEYCODE_NONE);
    if (listing.problem)
        dialog_message(lessons->ui, NULL, "Your own are not listed", listing.problem);
    folder_listing_free(&listing);
}

static void draw(void *state, struct canvas *canvas)
{
    struct lessons *lessons = state;
    struct rect box = canvas_middle(canvas, MENU_WIDTH, lessons->menu.count + TEXT_ROWS + 2);
    if (box.y + box.height == canvas->height)
        box.height--;
    struct rect inside = canvas_box(canvas, box, "How pathfinding works");
    inside.height -= TEXT_ROWS;
    menu_draw(&lessons->menu, canvas, inside);

    const struct level_file *file = lessons->files[lessons->menu.current];
    const char *about = file ? file->level->texts[LEVEL_HINT] : NULL;
    canvas_wrap(canvas,
                (struct rect){inside.x, inside.y + inside.height + 1, inside.width, TEXT_ROWS - 1},
                STYLE_DIM, about ? about : "");
    help_draw_hints(canvas, box.y + box.height, menu_bindings, &lessons->ui->settings);
}

static void open_item(struct lessons *lessons, const struct screen *screen)
{
    const struct level_file *file = lessons->files[lessons->menu.current];
    struct setup_wishes wishes = {.seed = SETUP_USUAL_SEED};
    struct error error;
    struct watch *watch =
        level_file_usable(file, &error) ? watch_new(file, &wishes, false, &error) : NULL;
    if (watch)
        watch_run(watch, lessons->ui);
    else
        dialog_message(lessons->ui, screen, "This lesson cannot be shown", error.message);
    watch_free(watch);
}

void lessons_run(struct ui *ui)
{
    static const struct help help = {
        "lessons",
        "Each lesson is a short scene with a few pages of text. A level of your own is listed "
        "here if its header has `lesson:` lines.",
        menu_bindings,
        false,
    };

    struct lessons lessons = {.ui = ui};
    list_lessons(&lessons);
    struct screen screen = {.draw = draw, .state = &lessons, .wants_mouse = true};
    for (enum menu_result result = MENU_NOTHING; result != MENU_CANCELLED;) {
        struct event event = screen_next(ui, &screen);
        result = menu_handle(&lessons.menu, ui, &event);
        if (result == MENU_CHOSEN)
            open_item(&lessons, &screen);
        else if (result == MENU_HELP)
            help_show(ui, &help);
    }

    for (int i = 0; i < lessons.menu.count; i++)
        level_file_free(lessons.files[i]);
    free(lessons.files);
    free(lessons.items);
}
