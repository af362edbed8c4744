#include "ui/editor/file.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/text.h"
#include "level/edit/pack_edit.h"
#include "level/edit/starter.h"
#include "level/edit/undo.h"
#include "level/format/write.h"
#include "ui/widget/dialog.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define NO_STATE UINT64_MAX /* no document has it, so the work counts as unsaved */

/* Beside the original, under a name that it does not have. */
static char *suggest_name(const char *original)
{
    const char *extension = file_extension(original);
    return text_format("%.*s%s.maze", (int)(extension - original), original,
                       strcmp(extension, ".maze") ? "" : "-copy");
}

/* Takes new copies of the names. `path` is NULL for a source that must not be written. */
static void set_names(struct editor_file *file, const char *name, const char *path)
{
    free(file->label);
    free(file->path);
    free(file->suggestion);
    level_file_free(file->joined);
    file->joined = NULL;
    file->label = text_format("%s", file_base_name(name));
    file->path = path ? text_format("%s", path) : NULL;
    file->suggestion = suggest_name(name);
}

/* Takes a joined level over. Its draft goes by "PACK/LEVEL", which outlasts a new order. */
static void set_joined(struct editor_file *file, struct level_file *level)
{
    const char *title = level->level ? level->level->texts[LEVEL_NAME] : NULL;
    char *name = pack_name_from_title(title ? title : "");
    char *source = text_format("%s/%s", level->name, *name ? name : "level");
    set_names(file, file_base_name(source), NULL);
    free(file->label);
    file->label = text_format("%s/%s", file_base_name(level->name), file_base_name(source));
    file->joined = level;
    file->disk_hash = hash_bytes(HASH_START, level->bytes, level->size);
    draft_free(file->draft);
    file->draft = draft_new(source, true);
    free(source);
    free(name);
}

/* Frees the text. */
static struct level_file *read_text(const char *name, char *text)
{
    struct level_file *file = level_read(name, text, strlen(text), LEVEL_NEED_MAP);
    free(text);
    return file;
}

/* With its comments and whole header, unless errors in those would hide the map. */
static struct level_file *import(const struct level_file *source)
{
    size_t size;
    struct level_file *copy = read_text(source->name, level_write_file(source, &size));
    if (copy->level && copy->level->format == LEVEL_MAZE &&
        copy->level->height == source->level->height)
        return copy;
    level_file_free(copy);
    return read_text(source->name, level_write(source->level, &size));
}

/* Makes a document of a level, as .maze text with a map, whatever the source has. */
static void load_document(struct editor_file *file, const struct level_file *source)
{
    size_t size;
    struct level_file *as_maze = NULL;
    if (!source->level->height)
        as_maze = read_text(source->name, starter_text(source, &size));
    else if (source->level->format != LEVEL_MAZE)
        as_maze = import(source);
    document_free(file->document);
    file->document = document_new(as_maze ? as_maze : source);
    level_file_free(as_maze);
    file->on_new_document(file->behind->state);
}

static void load(struct editor_file *file, const struct level_file *source)
{
    const char *name = source->path ? source->path : source->name;
    struct stat status;
    bool exists = source->path && stat(source->path, &status) == 0;
    bool imported = !starter_is_maze(source);
    bool writable = source->path && !imported && (!exists || S_ISREG(status.st_mode));
    set_names(file, name, writable ? source->path : NULL);
    file->disk_hash = exists ? hash_bytes(HASH_START, source->bytes, source->size) : 0;
    draft_free(file->draft);
    file->draft = draft_new(name, source->path != NULL);
    if (source->is_joined && !imported)
        set_joined(file, level_import_part(source->name, (struct span){source->bytes, source->size},
                                           source->lines_before, NULL, LEVEL_NEED_MAP));
    load_document(file, source);
    if (imported)
        message_say(file->message, STYLE_PLAIN, "Not a .maze file, so saving makes a new one.");
    else if (!source->level->height)
        message_say(file->message, STYLE_PLAIN, "A new map. Type a tile's character to place it.");
    else if (!writable && !file->joined)
        message_say(file->message, STYLE_PLAIN, "This is a copy: saving asks for a name.");
}

void editor_file_close(struct editor_file *file)
{
    free(file->label);
    free(file->path);
    free(file->suggestion);
    level_file_free(file->joined);
    draft_free(file->draft);
    document_free(file->document);
}

bool editor_file_is_unsaved(const struct editor_file *file)
{
    return document_state(file->document) != file->saved_state;
}

bool editor_file_draft_is_due(const struct editor_file *file)
{
    return document_state(file->document) != file->drafted_state;
}

bool editor_file_write_draft(struct editor_file *file, struct error *error)
{
    if (!editor_file_draft_is_due(file) && !file->draft_failed)
        return true;
    file->drafted_state = document_state(file->document);
    file->draft_failed = false;
    if (!editor_file_is_unsaved(file)) {
        draft_discard(file->draft);
        return true;
    }
    size_t size;
    char *text = document_text(file->document, &size);
    file->draft_failed =
        !draft_write(file->draft, (struct draft_content){{text, size}, file->disk_hash}, error);
    free(text);
    return !file->draft_failed;
}

void editor_file_keep_draft(struct editor_file *file)
{
    struct error error;
    bool warned = file->draft_failed;
    if (editor_file_draft_is_due(file) && !editor_file_write_draft(file, &error) && !warned)
        message_say(file->message, STYLE_WARNING, "No recovery copy can be kept, so save often: %s",
                    error.message);
}

static int choose(struct editor_file *file, const char *title, const char *text,
                  const struct menu_item items[3])
{
    return dialog_choose(file->ui, file->behind, title, text,
                         &(struct menu){.items = items, .count = 3});
}

enum { RECOVER, DISCARD, LATER };

/* Shows the draft behind the question. Returns one of the above, or -1 for Esc. */
static int ask_about_draft(struct editor_file *file, const struct level_file *work, bool stale)
{
    static const struct menu_item answers[] = {
        {"Recover it", "y", .key = 'y'},
        {"Discard it", "n", .key = 'n'},
        {"Decide next time", "Esc", .key = KEYCODE_NONE},
    };
    load_document(file, work);
    char *text = text_format("The editor was stopped with unsaved work on %.200s.%s", file->label,
                             stale ? " The file has changed since." : "");
    int answer = choose(file, "Recover unsaved work?", text, answers);
    free(text);
    return answer;
}

void editor_file_open(struct editor_file *file, const struct level_file *source)
{
    struct draft_content content;
    struct error error;
    load(file, source);
    while (draft_recover(file->draft, &content, &error)) {
        struct level_file *work =
            level_read(source->name, content.text.start, content.text.size, LEVEL_NEED_MAP);
        bool usable = work->level && work->level->height && work->level->format == LEVEL_MAZE;
        bool saved =
            work->size == source->size && memcmp(work->bytes, source->bytes, source->size) == 0;
        int answer = saved    ? DISCARD
                     : usable ? ask_about_draft(file, work, content.base != file->disk_hash)
                              : LATER;
        level_file_free(work);
        if (answer == RECOVER) {
            file->saved_state = NO_STATE;
            file->disk_hash = content.base;
            message_say(file->message, STYLE_GOOD, "Recovered. Ctrl-S saves it.");
            return;
        }
        if (answer == DISCARD)
            draft_discard(file->draft);
        load(file, source);
        if (!usable)
            message_say(file->message, STYLE_WARNING,
                        "A damaged draft was left in the drafts folder.");
        if (answer != DISCARD)
            return;
    }
    if (error.message[0])
        message_say(file->message, STYLE_WARNING, "%s", error.message);
}

/* The path that a typed name means, for the caller to free; NULL with the cause. */
static char *resolve_name(const struct editor_file *file, const char *name, struct error *error)
{
    const char *home = getenv("HOME");
    bool at_home = home && strncmp(name, "~/", 2) == 0;
    char *path = text_format("%s%s%s", at_home ? home : "", name + at_home,
                             *file_extension(name) ? "" : ".maze");
    if (!file->among_own || strchr(path, '/'))
        return path;
    char *within = folder_prepare(FOLDER_LEVELS, path, error);
    free(path);
    return within;
}

static char *ask_for_path(struct editor_file *file)
{
    char *name =
        dialog_prompt(file->ui, file->behind,
                      file->among_own ? "Save among your levels as" : "Save as", file->suggestion);
    struct error error = {0};
    char *path = name && *file_base_name(name) ? resolve_name(file, name, &error) : NULL;
    if (error.message[0] && !path)
        message_say(file->message, STYLE_ERROR, "Not saved: %s", error.message);
    free(name);
    return path;
}

/* What a save does about its path. */
enum save_step { SAVE_WRITE, SAVE_RENAME, SAVE_STOP };

static enum save_step ask_about_file(struct editor_file *file, const char *path, bool is_own)
{
    static const struct menu_item answers[] = {
        {"Save under another name", .key = KEYCODE_NONE},
        {"Overwrite it", "y", .key = 'y'},
        {"Do not save", "n", .key = 'n'},
    };
    char *text = text_format(is_own ? "%.200s changed on disk after it was opened here."
                                    : "%.200s already exists.",
                             file_base_name(path));
    int answer = choose(file, "Overwrite?", text, answers);
    free(text);
    return answer == 0 ? SAVE_RENAME : answer == 1 ? SAVE_WRITE : SAVE_STOP;
}

/* Looks at what a save would replace. */
static enum save_step check_path(struct editor_file *file, const char *path)
{
    bool is_own = file->path && strcmp(path, file->path) == 0;
    struct stat status;
    if (stat(path, &status) != 0)
        return SAVE_WRITE;
    struct error error;
    size_t size;
    char *bytes = S_ISREG(status.st_mode) ? file_read(path, FILE_LIMIT, &size, &error) : NULL;
    bool as_left = bytes && is_own && hash_bytes(HASH_START, bytes, size) == file->disk_hash;
    free(bytes);
    if (as_left)
        return SAVE_WRITE;
    if (starter_is_maze_at(path))
        return ask_about_file(file, path, is_own);
    char *text = text_format("%.200s is not a .maze level, so the editor will not write over it. "
                             "Choose another name.",
                             file_base_name(path));
    dialog_message(file->ui, file->behind, "Not saved", text);
    free(text);
    return SAVE_RENAME;
}

/* With NULL for `path`, it writes a joined level back to its place. */
static bool write_file(struct editor_file *file, const char *path)
{
    struct error error;
    size_t size;
    char *text = document_text(file->document, &size);
    struct level_file *joined =
        path ? NULL : pack_edit_replace(file->joined, (struct span){text, size}, &error);
    bool written = !path                ? joined != NULL
                   : size <= FILE_LIMIT ? file_replace(path, text, size, &error)
                                        : error_set(&error, "the limit is 32 MiB a file");
    if (written) {
        file->saved_state = file->drafted_state = document_state(file->document);
        draft_discard(file->draft);
        if (joined) {
            set_joined(file, joined);
        } else {
            set_names(file, path, path);
            file->disk_hash = hash_bytes(HASH_START, text, size);
            draft_free(file->draft);
            file->draft = draft_new(path, true);
        }
        message_say(file->message, STYLE_GOOD, "Saved %s", file->label);
    } else {
        message_say(file->message, STYLE_ERROR, "Not saved: %s. The Esc menu has Save as.",
                    error.message);
    }
    free(text);
    return written;
}

bool editor_file_save(struct editor_file *file, bool ask_name)
{
    if (file->joined && !ask_name)
        return write_file(file, NULL);
    enum save_step step = SAVE_RENAME;
    char *path = NULL;
    for (; step == SAVE_RENAME; ask_name = true) {
        free(path);
        path = ask_name || !file->path ? ask_for_path(file) : text_format("%s", file->path);
        step = path ? check_path(file, path) : SAVE_STOP;
    }
    bool saved = step == SAVE_WRITE && write_file(file, path);
    free(path);
    return saved;
}

bool editor_file_leave(struct editor_file *file)
{
    static const struct menu_item answers[] = {
        {"Save, then leave", "Ctrl-S", .key = KEYCODE_CONTROL('s')},
        {"Leave without saving", "y", .key = 'y'},
        {"Keep editing", "n", .key = 'n'},
    };
    int answer = editor_file_is_unsaved(file)
                     ? choose(file, "Leave without saving?", "There are unsaved changes.", answers)
                     : 1;
    bool done = answer == 1 || (answer == 0 && editor_file_save(file, false));
    if (done)
        draft_discard(file->draft);
    return done;
}
