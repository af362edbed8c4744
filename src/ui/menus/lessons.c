/* A lesson is any level with `lesson:` lines: the shipped ones, then the user's own. */
#include "ui/menus/menus.h"

#include "base/memory.h"
#include "store/folders.h"
#include "ui/map/maze_view.h"
#include "ui/watch/watch.h"
#include "ui/widget/dialog.h"
#include "ui/widget/list.h"

#include <stdlib.h>

enum { LIST_WIDTH = 50 };

struct lessons {
    struct list list;
    struct level_file **files; /* by row */
    size_t capacity;
};

/* Takes the lessons out of a pack, which may be NULL, and frees the rest. */
static void add_pack(struct lessons *lessons, struct pack *pack, const char *heading)
{
    struct list *list = &lessons->list;
    for (int i = 0; pack && i < pack->count; i++) {
        struct level_file *file = pack->levels[i].file;
        if (!file->level || !file->level->texts[LEVEL_LESSON])
            continue;
        lessons->files = memory_reserve(lessons->files, &lessons->capacity, (size_t)list->count + 1,
                                        sizeof(struct level_file *));
        lessons->files[list->count] = file;
        pack->levels[i].file = nullptr;
        list_add(list, heading, level_title(file->level, file->name));
        list_set(list, list->count - 1, nullptr, STYLE_DIM, file->level->texts[LEVEL_ALGO]);
    }
    pack_free(pack);
}

static const char *preview(void *owner, int index, struct canvas *canvas, struct list_areas areas)
{
    const struct level_file *file = ((struct lessons *)owner)->files[index];
    if (areas.preview.width && !file->findings.errors)
        maze_view_preview(file->level, canvas, areas.preview);
    return file->level->texts[LEVEL_HINT];
}

void lessons_run(struct career *career)
{
    static const struct help help = {
        "lessons",
        .text =
            "Each lesson is a short scene with a few pages of text. A level of your own is listed "
            "here if its header has `lesson:` lines."};
    struct lessons lessons = {.list = {career->ui, "How pathfinding works", help,
                                       .width = LIST_WIDTH, .preview = preview, .owner = &lessons}};
    add_pack(&lessons, pack_shipped("lessons", LEVEL_NEED_MAP), nullptr);
    int numbered = lessons.list.count; /* these are chosen by the keys from 1 on */

    struct folder_listing own = folder_list(FOLDER_LEVELS);
    struct error error;
    for (size_t i = 0; i < own.count; i++)
        add_pack(&lessons, pack_open(own.entries[i].path, "", LEVEL_NEED_MAP, &error), "Your own");
    if (own.problem)
        dialog_message(career->ui, nullptr, "Your own are not listed", own.problem);
    folder_listing_free(&own);

    for (int action; (action = list_next(&lessons.list)) != ACTION_BACK;) {
        int index = lessons.list.event.key - '1';
        bool by_number = index >= 0 && index < numbered;
        if (by_number)
            lessons.list.current = index;
        if (by_number || action == ACTION_ACCEPT)
            watch_show(career->ui, &lessons.list.screen, lessons.files[lessons.list.current]);
    }

    for (int i = 0; i < lessons.list.count; i++)
        level_file_free(lessons.files[i]);
    free(lessons.files);
    list_clear(&lessons.list);
}
