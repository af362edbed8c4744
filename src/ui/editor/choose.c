/* What to edit: a level or a pack, named by the caller or chosen from the title menu's list. */
#include "ui/editor/editor.h"

#include "base/file.h"
#include "base/memory.h"
#include "level/edit/starter.h"
#include "level/format/pack.h"
#include "store/drafts.h"
#include "ui/widget/dialog.h"

#include <errno.h>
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
    size_t most = drafts->count + own->count + shipped_count("campaign") + 4;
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
    for (int i = 0; i < shipped_count("campaign"); i++)
        add(&choices, shipped_at("campaign", i)->name, shipped_at("campaign", i)->name);
    return choices;
}

/* A draft of a joined level has the source PACK/LEVEL. */
static struct pack *open_pack(const char *source, int *index, struct error *error)
{
    struct pack *pack = pack_open(source, "", LEVEL_NEED_MAP, error);
    if (pack || error->code != ENOTDIR)
        return pack;
    const char *name = file_base_name(source);
    char *path = span_copy((struct span){source, (size_t)(name - 1 - source)});
    pack = pack_open(path, "", LEVEL_NEED_MAP, error);
    *index = pack ? pack_find(pack, name) : -1;
    free(path);
    return pack;
}

bool editor_open(struct pack *pack, int index, const char *source, struct editor_subject *subject,
                 struct error *error)
{
    bool is_pack = pack && (!pack_is_single(pack) || index >= 0);
    *subject = (struct editor_subject){is_pack ? pack : NULL, index, NULL};
    if (!is_pack)
        subject->file = starter_accept(pack ? pack_take(pack, 0) : NULL, source, error);
    return is_pack || subject->file;
}

bool editor_run_subject(struct ui *ui, struct editor_subject subject, bool among_own,
                        struct error *error)
{
    bool kept = subject.pack ? editor_run_pack(ui, subject.pack, subject.index, error)
                             : editor_run(ui, subject.file, among_own, error);
    level_file_free(subject.file);
    return kept;
}

static bool open_source(const char *source, struct editor_subject *subject, struct error *error)
{
    int index = -1;
    const struct shipped_level *shipped = shipped_find(source);
    struct pack *pack = source[0] == '/' ? open_pack(source, &index, error)
                        : shipped        ? pack_of_one(shipped_read(shipped, LEVEL_NEED_MAP))
                                         : pack_of_one(level_read(source, "", 0, LEVEL_NEED_MAP));
    return editor_open(pack, index, source, subject, error);
}

void editor_choose_and_run(struct ui *ui)
{
    struct screen blank = {0};
    struct folder_listing drafts = drafts_list(), own = folder_list(FOLDER_LEVELS);
    struct choices choices = gather(&drafts, &own);
    int chosen = dialog_choose(ui, &blank, "Level editor", NULL,
                               &(struct menu){.items = choices.items, .count = choices.count});
    struct error error;
    struct editor_subject subject;
    if (chosen >= 0 && !open_source(choices.sources[chosen], &subject, &error))
        dialog_message(ui, &blank, "Cannot edit it", error.message);
    else if (chosen >= 0 && !editor_run_subject(ui, subject, true, &error))
        ui->notice = error;
    free(choices.items);
    free(choices.sources);
    folder_listing_free(&drafts);
    folder_listing_free(&own);
}
