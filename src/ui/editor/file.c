/* Opening, saving, and never losing work: neither the editor's nor what is on the disk. */
#include "ui/editor/state.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/text.h"
#include "level/edit/starter.h"
#include "level/edit/undo.h"
#include "level/format/write.h"
#include "ui/widget/dialog.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define NO_STATE UINT64_MAX

static void set_text(char **field, const char *text)
{
    char *copy = text ? text_format("%s", text) : NULL;
    free(*field);
    *field = copy;
}

/* Beside the original, under a name that it does not have. */
static char *suggest_name(const char *original)
{
    const char *extension = file_extension(original);
    return text_format("%.*s%s.maze", (int)(extension - original), original,
                       strcmp(extension, ".maze") ? "" : "-copy");
}

/* Shows a file as .maze text with a map, whatever it has. */
static void show_file(struct editor *editor, const struct level_file *file)
{
    if (file->level->format == LEVEL_MAZE && file->level->height) {
        editor_set_document(editor, file);
        return;
    }
    size_t size;
    char *text = file->level->height ? level_write(file->level, &size) : starter_text(file, &size);
    struct level_file *as_maze = level_read(file->name, text, size, LEVEL_NEED_MAP);
    editor_set_document(editor, as_maze);
    level_file_free(as_maze);
    free(text);
}

void editor_open_file(struct editor *editor, const struct level_file *file)
{
    struct editor_file *own = &editor->file;
    const char *source = file->path ? file->path : file->name;
    struct stat status;
    bool exists = file->path && stat(file->path, &status) == 0;
    bool imported = file->level->format != LEVEL_MAZE;
    bool writable = file->path && !imported && (!exists || S_ISREG(status.st_mode));
    *own = (struct editor_file){
        .label = text_format("%s", file_base_name(source)),
        .path = writable ? text_format("%s", file->path) : NULL,
        .suggestion = suggest_name(source),
        .among_own = own->among_own,
        .disk_hash = exists ? hash_bytes(HASH_START, file->bytes, file->size) : 0,
        .draft = draft_new(source, file->path != NULL),
    };
    show_file(editor, file);
    if (imported)
        editor_say(editor, STYLE_PLAIN, "An imported map: saving makes a new .maze file.");
    else if (!file->level->height)
        editor_say(editor, STYLE_PLAIN, "A new map. Type a tile's character to place it.");
    else if (!writable)
        editor_say(editor, STYLE_PLAIN, "This is a copy: saving asks for a name.");
}

void editor_close_file(struct editor *editor)
{
    free(editor->file.label);
    free(editor->file.path);
    free(editor->file.suggestion);
    draft_free(editor->file.draft);
}

bool editor_is_unsaved(const struct editor *editor)
{
    return document_state(editor->document) != editor->file.saved_state;
}

bool editor_draft_is_due(const struct editor *editor)
{
    return document_state(editor->document) != editor->file.drafted_state;
}

bool editor_write_draft(struct editor *editor, struct error *error)
{
    struct editor_file *file = &editor->file;
    if (!editor_draft_is_due(editor) && !file->draft_failed)
        return true;
    file->drafted_state = document_state(editor->document);
    file->draft_failed = false;
    if (!editor_is_unsaved(editor)) {
        draft_discard(file->draft);
        return true;
    }
    size_t size;
    char *text = document_text(editor->document, &size);
    file->draft_failed =
        !draft_write(file->draft, (struct draft_content){{text, size}, file->disk_hash}, error);
    free(text);
    return !file->draft_failed;
}

void editor_keep_draft(struct editor *editor)
{
    struct error error;
    bool warned = editor->file.draft_failed;
    if (editor_draft_is_due(editor) && !editor_write_draft(editor, &error) && !warned)
        editor_say(editor, STYLE_WARNING, "No recovery copy can be kept, so save often: %s",
                   error.message);
}

static int choose(struct editor *editor, const char *title, const char *text,
                  const struct menu_item items[3])
{
    return dialog_choose(editor->ui, &editor->screen, title, text,
                         &(struct menu){.items = items, .count = 3});
}

/* Shows the draft behind the question. Returns the answer: recover, discard, or anything else. */
static int ask_about_draft(struct editor *editor, const struct level_file *work, bool stale)
{
    static const struct menu_item answers[] = {
        {"Recover it", "y", .key = 'y'},
        {"Discard it", "n", .key = 'n'},
        {"Decide next time", "Esc", .key = KEYCODE_NONE},
    };
    editor_set_document(editor, work);
    char *text = text_format("The editor was stopped with unsaved work on %.200s.%s",
                             editor->file.label, stale ? " The file has changed since." : "");
    int answer = choose(editor, "Recover unsaved work?", text, answers);
    free(text);
    return answer;
}

static void reopen(struct editor *editor, const struct level_file *file)
{
    editor_close_file(editor);
    editor_open_file(editor, file);
}

void editor_offer_draft(struct editor *editor, const struct level_file *file)
{
    struct draft_content content;
    struct error error;
    while (draft_recover(editor->file.draft, &content, &error)) {
        struct level_file *work =
            level_read(file->name, content.text.start, content.text.size, LEVEL_NEED_MAP);
        bool usable = work->level && work->level->height && work->level->format == LEVEL_MAZE;
        bool saved = work->size == file->size && memcmp(work->bytes, file->bytes, file->size) == 0;
        int answer = saved ? 1
                     : usable
                         ? ask_about_draft(editor, work, content.base != editor->file.disk_hash)
                         : -1;
        level_file_free(work);
        if (answer == 0) {
            editor->file.saved_state = NO_STATE;
            editor->file.disk_hash = content.base;
            editor_say(editor, STYLE_GOOD, "Recovered. Ctrl-S saves it.");
            return;
        }
        if (answer == 1)
            draft_discard(editor->file.draft);
        reopen(editor, file);
        if (!usable)
            editor_say(editor, STYLE_WARNING, "A damaged draft was left in the drafts folder.");
        if (answer != 1)
            return;
    }
    if (error.message[0])
        editor_say(editor, STYLE_WARNING, "%s", error.message);
}

/* The path that a typed name means, for the caller to free; NULL with the cause. */
static char *resolve_name(const struct editor *editor, const char *name, struct error *error)
{
    const char *home = getenv("HOME");
    bool at_home = home && strncmp(name, "~/", 2) == 0;
    char *path = text_format("%s%s%s", at_home ? home : "", name + at_home,
                             *file_extension(name) ? "" : ".maze");
    if (!editor->file.among_own || strchr(path, '/'))
        return path;
    char *within = folder_prepare(FOLDER_LEVELS, path, error);
    free(path);
    return within;
}

static char *ask_for_path(struct editor *editor)
{
    char *name = dialog_prompt(editor->ui, &editor->screen,
                               editor->file.among_own ? "Save among your levels as" : "Save as",
                               editor->file.suggestion);
    struct error error = {0};
    char *path = name && *file_base_name(name) ? resolve_name(editor, name, &error) : NULL;
    if (error.message[0] && !path)
        editor_say(editor, STYLE_ERROR, "Not saved: %s", error.message);
    free(name);
    return path;
}

enum clearance { CLEARANCE_WRITE, CLEARANCE_RENAME, CLEARANCE_STOP };

static enum clearance ask_about_file(struct editor *editor, const char *path, bool is_own)
{
    static const struct menu_item answers[] = {
        {"Save under another name", .key = KEYCODE_NONE},
        {"Overwrite it", "y", .key = 'y'},
        {"Do not save", "n", .key = 'n'},
    };
    char *text = text_format(is_own ? "%.200s changed on disk after it was opened here."
                                    : "%.200s already exists.",
                             file_base_name(path));
    int answer = choose(editor, "Overwrite?", text, answers);
    free(text);
    return answer == 0 ? CLEARANCE_RENAME : answer == 1 ? CLEARANCE_WRITE : CLEARANCE_STOP;
}

/* Looks at what a save would replace. */
static enum clearance clear_path(struct editor *editor, const char *path)
{
    bool is_own = editor->file.path && strcmp(path, editor->file.path) == 0;
    struct stat status;
    if (stat(path, &status) != 0)
        return CLEARANCE_WRITE;
    struct error error;
    size_t size;
    char *bytes = S_ISREG(status.st_mode) ? file_read(path, FILE_LIMIT, &size, &error) : NULL;
    bool as_left = bytes && is_own && hash_bytes(HASH_START, bytes, size) == editor->file.disk_hash;
    struct level_file *there =
        bytes && !as_left ? level_read(path, bytes, size, LEVEL_NEED_MAP) : NULL;
    bool is_maze = there && there->level && there->level->format == LEVEL_MAZE;
    level_file_free(there);
    free(bytes);
    if (as_left)
        return CLEARANCE_WRITE;
    if (is_maze)
        return ask_about_file(editor, path, is_own);
    char *text = text_format("%.200s is not a .maze level, so the editor will not write over it. "
                             "Choose another name.",
                             file_base_name(path));
    dialog_message(editor->ui, &editor->screen, "Not saved", text);
    free(text);
    return CLEARANCE_RENAME;
}

static bool write_file(struct editor *editor, const char *path)
{
    struct editor_file *file = &editor->file;
    struct error error;
    size_t size;
    char *text = document_text(editor->document, &size);
    bool written = size <= FILE_LIMIT ? file_replace(path, text, size, &error)
                                      : error_set(&error, "the limit is 32 MiB a file");
    if (written) {
        set_text(&file->label, file_base_name(path));
        set_text(&file->path, path);
        free(file->suggestion);
        file->suggestion = suggest_name(path);
        file->disk_hash = hash_bytes(HASH_START, text, size);
        file->saved_state = file->drafted_state = document_state(editor->document);
        draft_discard(file->draft);
        draft_free(file->draft);
        file->draft = draft_new(path, true);
        editor_say(editor, STYLE_GOOD, "Saved %s", file->label);
    } else {
        editor_say(editor, STYLE_ERROR, "Not saved: %s. The Esc menu has Save as.", error.message);
    }
    free(text);
    return written;
}

bool editor_save(struct editor *editor, bool ask_name)
{
    enum clearance clearance = CLEARANCE_RENAME;
    char *path = NULL;
    for (; clearance == CLEARANCE_RENAME; ask_name = true) {
        free(path);
        path = ask_name || !editor->file.path ? ask_for_path(editor)
                                              : text_format("%s", editor->file.path);
        clearance = path ? clear_path(editor, path) : CLEARANCE_STOP;
    }
    bool saved = clearance == CLEARANCE_WRITE && write_file(editor, path);
    free(path);
    return saved;
}

void editor_leave(struct editor *editor)
{
    static const struct menu_item answers[] = {
        {"Save, then leave", "Ctrl-S", .key = KEYCODE_CONTROL('s')},
        {"Leave without saving", "y", .key = 'y'},
        {"Keep editing", "n", .key = 'n'},
    };
    int answer = editor_is_unsaved(editor) ? choose(editor, "Leave without saving?",
                                                    "There are unsaved changes.", answers)
                                           : 1;
    editor->done = answer == 1 || (answer == 0 && editor_save(editor, false));
    if (editor->done)
        draft_discard(editor->file.draft);
}
