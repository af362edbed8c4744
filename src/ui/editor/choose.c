/*
 * What to edit: the title menu's list of levels, and a pack's. Each change to a pack is made on the
 * disk at once, and the pack read again.
 */
#include "ui/editor/editor.h"

#include "base/file.h"
#include "base/number.h"
#include "base/text.h"
#include "level/edit/origin.h"
#include "level/edit/pack_edit.h"
#include "level/edit/starter.h"
#include "store/drafts.h"
#include "ui/editor/state.h"
#include "ui/map/maze_view.h"
#include "ui/widget/dialog.h"
#include "ui/widget/list.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { PACK_ADD = ACTION_OWN, PACK_ADD_PUZZLE, PACK_REMOVE, PACK_EARLIER, PACK_LATER };

static const struct binding pack_bindings[] = {
    {ACTION_ACCEPT, "Enter", "edit the level", "edit", nullptr},
    {PACK_ADD, "n", "add a new level at the end", "new", nullptr},
    {PACK_ADD_PUZZLE, "p", "add a new puzzle at the end", "new puzzle", nullptr},
    {PACK_REMOVE, "x", "move the level out, to the folder .removed", "remove", nullptr},
    {PACK_EARLIER, "[", "move it up the list", "earlier", nullptr},
    {PACK_LATER, "]", "move it down the list", "later", nullptr},
    BINDINGS_LEAVE,
    {},
};

struct pack_screen {
    struct list list;
    struct pack *pack;
    struct phrase title;
};

static void say(struct pack_screen *state, enum style style, const char *lead, const char *text)
{
    error_set(&state->list.message, "%s%s", lead, text);
    state->list.message_style = style;
}

static void read_again(struct pack_screen *state)
{
    struct error error;
    const char *path = state->pack->path, *legend = state->pack->levels[0].file->legend;
    struct pack *pack =
        path ? pack_open(path, legend ? legend : "", LEVEL_NEED_PLAYABLE, &error) : nullptr;
    if (pack) {
        pack_free(state->pack);
        state->pack = pack;
    } else if (path) {
        say(state, STYLE_ERROR, "", error.message);
    }
    pack = state->pack;
    state->title =
        phrase_format("%.200s: %d level%s", pack->name, pack->count, text_plural(pack->count));
    state->list.current = smaller(state->list.current, pack->count - 1);
    list_clear(&state->list);
    for (int i = 0; i < pack->count; i++) {
        list_add(&state->list, nullptr, phrase_format("%2d %s", i + 1, pack_title(pack, i)).text);
        list_set(&state->list, i, nullptr, STYLE_ERROR,
                 pack->levels[i].file->findings.errors ? "error" : nullptr);
    }
}

static void draw_level(const struct level_file *file, struct canvas *canvas,
                       struct list_areas areas)
{
    struct error fault;
    if (!areas.preview.width)
        return;
    if (!level_file_usable(file, &fault)) {
        canvas_wrap(canvas, areas.preview, STYLE_ERROR, fault.message);
        return;
    }
    if (file->level->texts[LEVEL_CHAPTER])
        canvas_centre(canvas, areas.name.x, areas.name.y, areas.name.width, STYLE_DIM,
                      file->level->texts[LEVEL_CHAPTER]);
    maze_view_preview(file->level, canvas, areas.preview);
}

static const char *preview_in_pack(void *owner, int index, struct canvas *canvas,
                                   struct list_areas areas)
{
    const struct pack_screen *state = owner;
    draw_level(state->pack->levels[index].file, canvas, areas);
    return nullptr;
}

static bool edit_level(struct pack_screen *state, const char *scope, struct error *error)
{
    read_again(state);
    const struct level_file *file = state->pack->levels[state->list.current].file;
    if (!file->level || (!file->level->height && !starter_is_maze(file))) {
        say(state, STYLE_ERROR, "", "It has no map that the editor can show.");
        return true;
    }
    bool kept = editor_run(state->list.ui, file, scope, false, error);
    read_again(state);
    return kept;
}

static bool add_level(struct pack_screen *state, enum level_mode mode, struct error *error)
{
    char *title = dialog_prompt(
        state->list.ui, &state->list.screen,
        mode == LEVEL_MODE_PUZZLE ? "The new puzzle's name" : "The new level's name", "");
    bool is_wanted = title && *title,
         added = is_wanted && pack_edit_add(state->pack, title, mode, error);
    if (added)
        state->list.current = state->pack->count;
    free(title);
    return added || !is_wanted;
}

static bool remove_level(struct pack_screen *state, struct error *error)
{
    char *question =
        text_format("Remove %.100s from the pack?", pack_title(state->pack, state->list.current));
    bool is_wanted = dialog_confirm(state->list.ui, &state->list.screen, question);
    free(question);
    char *path = is_wanted ? pack_edit_remove(state->pack, state->list.current, error) : nullptr;
    bool removed = path != nullptr;
    if (removed)
        say(state, STYLE_GOOD, "Removed, and kept as ", path);
    free(path);
    return removed || !is_wanted;
}

static bool move_level(struct pack_screen *state, int step, struct error *error)
{
    int from = state->list.current, to = from + step;
    if (to < 0 || to >= state->pack->count)
        return true;
    if (!pack_edit_swap(state->pack, step < 0 ? to : from, error))
        return false;
    /* Between files, it passes all the levels of the next one. */
    const struct pack_level *levels = state->pack->levels;
    bool is_other_file = strcmp(levels[from].file->name, levels[to].file->name) != 0;
    while (is_other_file && to + step >= 0 && to + step < state->pack->count &&
           strcmp(levels[to].file->name, levels[to + step].file->name) == 0)
        to += step;
    state->list.current = to;
    return true;
}

static void change(struct pack_screen *state, int action)
{
    struct error error;
    bool done = !state->pack->path
                    ? error_set(&error, "this pack is built in; 'hounded convert %s' prints a copy",
                                state->pack->name)
                : action == PACK_ADD        ? add_level(state, LEVEL_MODE_CHASE, &error)
                : action == PACK_ADD_PUZZLE ? add_level(state, LEVEL_MODE_PUZZLE, &error)
                : action == PACK_REMOVE ? remove_level(state, &error)
                                        : move_level(state, action == PACK_LATER ? 1 : -1, &error);
    if (!done)
        say(state, STYLE_ERROR, "Not done: ", error.message);
    read_again(state);
}

/* Takes the pack over. It first edits the level at `index` or, for -1, offers work that has none.
 */
static bool run_list(struct ui *ui, struct pack *pack, int index, struct error *error)
{
    struct pack_screen state = {
        {ui,
         state.title.text,
         {"A pack", "Each change to the list is saved at once.", .keys = pack_bindings},
         pack_bindings,
         .first_click_previews = true,
         .preview = preview_in_pack,
         .owner = &state,
         .current = larger(index, 0)},
        .pack = pack};
    char *scope = pack->path ? draft_absolute_path(pack->path) : nullptr;
    bool kept = index >= 0 ? edit_level(&state, scope, error)
                           : !scope || editor_run(ui, nullptr, scope, false, error);
    free(scope);
    if (index < 0)
        read_again(&state); /* which also marks the levels that cannot be played */
    for (int action; kept && (action = list_next(&state.list)) != ACTION_BACK;)
        if (action == ACTION_ACCEPT)
            kept = edit_level(&state, nullptr, error);
        else if (action >= ACTION_OWN)
            change(&state, action);
    list_clear(&state.list);
    pack_free(state.pack);
    return kept;
}

static bool has_drafts_within(const char *path)
{
    char *scope = draft_absolute_path(path);
    struct folder_listing drafts = drafts_list();
    bool has_any = false;
    for (size_t i = 0; i < drafts.count; i++)
        has_any |= draft_source_is_within(drafts.entries[i].name, scope);
    folder_listing_free(&drafts);
    free(scope);
    return has_any;
}

struct pack *editor_open(struct pack *pack, int index, const char *source, struct error *error)
{
    if (pack && (!pack_is_single(pack) || index >= 0))
        return pack;
    struct level_file *file = starter_accept(pack ? pack_take(pack, 0) : nullptr, source, error);
    if (pack || file)
        return file ? pack_of_one(file) : nullptr;

    /* "PACK/LEVEL" may name a level that has gone since an editor was stopped on it. */
    char *copy = text_format("%s", source);
    const char *parent = dirname(copy);
    struct stat status;
    bool is_folder = stat(parent, &status) == 0 && S_ISDIR(status.st_mode);
    if (!is_folder && has_drafts_within(parent))
        pack = editor_open(pack_open(parent, "", LEVEL_NEED_MAP, error), -1, parent, error);
    free(copy);
    return pack;
}

bool editor_run_pack(struct ui *ui, struct pack *pack, int index, bool among_own,
                     struct error *error)
{
    if (!pack_is_single(pack) || index >= 0)
        return run_list(ui, pack, index, error);
    struct level_file *file = pack_take(pack, 0);
    /* A new file with no extension may be "FOLDER/LEVEL" for a level that has gone. */
    const char *path = file->path;
    char *copy = path && !file->size && strchr(path, '/') && !*file_extension(path)
                     ? text_format("%s", path)
                     : nullptr;
    bool kept = editor_run(ui, file, copy ? dirname(copy) : nullptr, among_own, error);
    free(copy);
    level_file_free(file);
    return kept;
}

/* The title menu's first rows. Then come the drafts, the user's own levels and the campaign's. */
enum { ROW_NEW_LEVEL, ROW_NEW_PUZZLE, ROW_FIRST_DRAFT };

struct chooser {
    struct folder_listing drafts, own;
    int opened;        /* the row that `pack` is of */
    struct pack *pack; /* NULL for a draft, or with the cause */
    struct error cause;
};

static void open_row(struct chooser *chooser, int row)
{
    int own = row - ROW_FIRST_DRAFT - (int)chooser->drafts.count,
        shipped = own - (int)chooser->own.count;
    if (chooser->opened == row)
        return;
    pack_free(chooser->pack);
    chooser->opened = row;
    chooser->cause = (struct error){};
    const char *header = row == ROW_NEW_PUZZLE ? STARTER_PUZZLE_HEADER : "";
    chooser->pack =
        row < ROW_FIRST_DRAFT
            ? pack_of_one(level_read("untitled", header, strlen(header), LEVEL_NEED_MAP))
        : shipped >= 0 ? pack_of_one(shipped_read(shipped_at("campaign", shipped), LEVEL_NEED_MAP))
        : own >= 0 ? pack_open(chooser->own.entries[own].path, "", LEVEL_NEED_MAP, &chooser->cause)
                   : nullptr;
}

static const char *preview_choice(void *owner, int row, struct canvas *canvas,
                                  struct list_areas areas)
{
    struct chooser *chooser = owner;
    open_row(chooser, row);
    int draft = row - ROW_FIRST_DRAFT;
    if (draft >= 0 && chooser->pack)
        draw_level(chooser->pack->levels[0].file, canvas, areas);
    return draft >= 0 && draft < (int)chooser->drafts.count ? chooser->drafts.entries[draft].name
                                                            : chooser->cause.message;
}

static void edit_row(struct chooser *chooser, struct list *list)
{
    open_row(chooser, list->current);
    struct error error = chooser->cause;
    struct pack *pack = chooser->pack;
    chooser->pack = nullptr;
    bool kept = true;
    if (!pack && !error.message[0])
        kept =
            editor_run(list->ui, nullptr,
                       chooser->drafts.entries[list->current - ROW_FIRST_DRAFT].name, true, &error);
    else if (pack && (pack = editor_open(pack, -1, "", &error)))
        kept = editor_run_pack(list->ui, pack, -1, true, &error);
    else
        dialog_message(list->ui, nullptr, "Cannot edit it", error.message);
    if (!kept)
        list->ui->notice = error;
}

void editor_choose_and_run(struct ui *ui)
{
    struct chooser chooser = {drafts_list(), folder_list(FOLDER_LEVELS), .opened = -1};
    struct list list = {ui, "Level editor", .preview = preview_choice, .owner = &chooser};
    list_add(&list, nullptr, "A new level");
    list_add(&list, nullptr, "A new puzzle");
    for (size_t i = 0; i < chooser.drafts.count; i++) {
        struct origin origin =
            origin_of_source(chooser.drafts.entries[i].name, 0, span_from_text(""));
        list_add(&list, "Unsaved work", origin_label(&origin).text);
        origin_free(&origin);
    }
    for (size_t i = 0; i < chooser.own.count; i++)
        list_add(&list, "Your levels", chooser.own.entries[i].name);
    for (int i = 0; i < shipped_count("campaign"); i++)
        list_add(&list, "A copy from the campaign", shipped_at("campaign", i)->name);
    int action;
    while ((action = list_next(&list)) != ACTION_BACK && action != ACTION_ACCEPT)
        continue;
    if (action == ACTION_ACCEPT)
        edit_row(&chooser, &list);
    list_clear(&list);
    pack_free(chooser.pack);
    folder_listing_free(&chooser.drafts);
    folder_listing_free(&chooser.own);
}
