/* What to edit, when the editor is reached from the title menu. */
#include "ui/editor/editor.h"

#include "base/file.h"
#include "base/memory.h"
#include "level/edit/starter.h"
#include "level/format/shipped.h"
#include "store/drafts.h"
#include "ui/widget/dialog.h"

#include <stdlib.h>

#define UNTITLED "untitled"

struct choices {
    struct menu_item *items;
    const char **sources; /* for each item: an absolute path, or a name */
    int count;
};

static void add(struct choices *choices, const char *label, const char *source)
{
    choices->sources[choices->count] = source;
    choices->items[choices->count++] = (struct menu_item){label, .heading = !source};
}

static struct choices gather(const struct folder_listing *drafts, const struct folder_listing *own)
{
    size_t most = drafts->count + own->count + shipped_count(SHIPPED_CAMPAIGN) + 4;
    struct choices choices = {memory_new(most, sizeof *choices.items),
                              memory_new(most, sizeof *choices.sources), 0};
    add(&choices, "A new level", UNTITLED);
    if (drafts->count)
        add(&choices, "Unsaved work", NULL);
    for (size_t i = 0; i < drafts->count; i++)
        add(&choices, file_base_name(drafts->entries[i].name), drafts->entries[i].name);
    if (own->count)
        add(&choices, "Your levels", NULL);
    for (size_t i = 0; i < own->count; i++)
        add(&choices, own->entries[i].name, own->entries[i].path);
    add(&choices, "A copy from the campaign", NULL);
    for (int i = 0; i < shipped_count(SHIPPED_CAMPAIGN); i++)
        add(&choices, shipped_at(SHIPPED_CAMPAIGN, i)->name, shipped_at(SHIPPED_CAMPAIGN, i)->name);
    return choices;
}

static struct level_file *open_source(const char *source, struct error *error)
{
    if (source[0] == '/')
        return starter_accept(level_open(source, LEVEL_NEED_MAP, error), source, error);
    const struct shipped_level *shipped = shipped_find(source);
    return shipped ? shipped_read(shipped, LEVEL_NEED_MAP)
                   : level_read(source, "", 0, LEVEL_NEED_MAP);
}

void editor_choose_and_run(struct ui *ui)
{
    struct screen blank = {0};
    struct folder_listing drafts = drafts_list(), own = folder_list(FOLDER_LEVELS);
    struct choices choices = gather(&drafts, &own);
    int chosen = dialog_choose(ui, &blank, "Level editor", NULL,
                               &(struct menu){.items = choices.items, .count = choices.count});
    struct error error;
    struct level_file *file = chosen < 0 ? NULL : open_source(choices.sources[chosen], &error);
    if (chosen >= 0 && !file)
        dialog_message(ui, &blank, "Cannot edit it", error.message);
    else if (file && !editor_run(ui, file, true, &error))
        ui->notice = error;
    level_file_free(file);
    free(choices.items);
    free(choices.sources);
    folder_listing_free(&drafts);
    folder_listing_free(&own);
}
