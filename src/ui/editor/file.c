/*
 * Opening, saving, and never losing work: neither the editor's nor what is on the disk. A draft
 * holds its origin's hash, so recovered work is saved with the same care as any other.
 */
#include "ui/editor/state.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/text.h"
#include "level/edit/starter.h"
#include "level/format/write.h"
#include "ui/widget/dialog.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

constexpr uint64_t NO_STATE = UINT64_MAX; /* no document has it, so the work counts as unsaved */

/* Frees the text. */
static struct level_file *read_text(const char *name, char *text)
{
    struct level_file *level = level_read(name, text, strlen(text), LEVEL_NEED_MAP);
    free(text);
    return level;
}

/* With its comments and whole header, unless errors in those would hide the map. */
static struct level_file *import(const struct level_file *source)
{
    struct level_file *copy = read_text(source->name, level_write_file(source));
    if (copy->level && copy->level->format == LEVEL_MAZE &&
        copy->level->height == source->level->height)
        return copy;
    level_file_free(copy);
    return read_text(source->name, level_write(source->level));
}

/* Makes a document of a level, as .maze text with a map, whatever the source has. */
static void load_document(struct editor *editor, const struct level_file *source)
{
    struct level_file *as_maze = nullptr;
    if (!source->level->height)
        as_maze = read_text(source->name, starter_text(source));
    else if (source->level->format != LEVEL_MAZE)
        as_maze = import(source);
    document_free(editor->document);
    editor->document = document_new(as_maze ? as_maze : source);
    level_file_free(as_maze);
    survey_clear(&editor->survey);
    study_clear(&editor->study);
    what_if_clear(&editor->what_if);
    task_stop(&editor->marks);
    tools_start(editor);
}

static struct draft *new_draft(const struct origin *origin)
{
    char *source = origin_source(origin);
    struct draft *draft = draft_new(source, true);
    free(source);
    return draft;
}

static bool is_copy(const struct level_file *level)
{
    struct stat status;
    return !(level->path || level->is_joined) || !starter_is_maze(level) ||
           (stat(level->path ? level->path : level->name, &status) == 0 &&
            !S_ISREG(status.st_mode));
}

bool editor_file_write_draft(struct editor *editor, struct error *error)
{
    if (!editor_owes_draft(editor) && !editor->draft_failed)
        return true;
    editor->drafted_state = document_state(editor->document);
    editor->draft_failed = false;
    if (!editor_is_unsaved(editor)) {
        draft_discard(editor->draft);
        return true;
    }
    size_t size;
    char *text = document_text(editor->document, &size);
    editor->draft_failed = !draft_write(
        editor->draft, (struct draft_content){{text, size}, editor->origin.hash}, error);
    free(text);
    return !editor->draft_failed;
}

void editor_file_keep_draft(struct editor *editor)
{
    struct error error;
    bool warned = editor->draft_failed;
    if (editor_owes_draft(editor) && !editor_file_write_draft(editor, &error) && !warned)
        editor_say(editor, STYLE_WARNING, "No recovery copy can be kept, so save often: %s",
                   error.message);
}

static int choose(struct editor *editor, const char *title, const char *text,
                  const struct menu_item items[3])
{
    return dialog_choose(editor->ui, &editor->screen, title, text,
                         &(struct menu){.items = items, .count = 3});
}

/* What is being opened, as editor_run() describes it. */
struct opening {
    const struct level_file *level; /* or NULL */
    char *level_path, *scope;       /* absolute; NULL where there is no file */
    const char *own_source;         /* that a draft of the level, or of the scope, would have */
};

static bool holds_text(const struct site *site, struct span text)
{
    return site->index < site->count && syntax_is_same(site->levels[site->index], text);
}

/* Whether a draft is to be offered. One that another level will offer is mentioned. */
static bool is_wanted(struct editor *editor, const struct opening *opening, const char *source,
                      const struct origin *origin, const struct site *site)
{
    const struct level_file *level = opening->level;
    bool is_own = strcmp(source, opening->own_source) == 0;
    if (is_own && (!level || editor->is_copy))
        return true;
    if (site->state == SITE_LOST || site->state == SITE_EMPTY)
        return is_own ||
               (origin->hash && opening->scope && draft_source_is_within(source, opening->scope));
    if (!opening->level_path || !site->path)
        return false;
    bool is_here = strcmp(site->path, opening->level_path) == 0;
    if (is_here && (site->count <= 1 || holds_text(site, (struct span){level->bytes, level->size})))
        return true;
    if (is_here || is_own)
        editor_say(editor, STYLE_WARNING, "There is unsaved work on %s%s. Open that to recover it.",
                   file_base_name(site->path),
                   site->count > 1 ? phrase_format("/%d", site->index + 1).text : "");
    return false;
}

enum { RECOVER, DISCARD, LATER };

/* Shows the draft behind the question. Returns one of the above, or -1 for Esc. */
static int ask_about_draft(struct editor *editor, struct span text, bool is_stale)
{
    static const struct menu_item answers[] = {
        {"Recover it", "y", .key = 'y'},
        {"Discard it", "n", .key = 'n'},
        {"Decide next time", "Esc", .key = KEYCODE_NONE},
    };
    struct level_file *work = level_read("draft", text.start, text.size, LEVEL_NEED_MAP);
    bool is_usable = work->level && work->level->height && work->level->format == LEVEL_MAZE;
    if (is_usable)
        load_document(editor, work);
    else
        editor_say(editor, STYLE_WARNING, "A damaged draft was left in the drafts folder.");
    level_file_free(work);
    struct phrase question = phrase_format("The editor was stopped with unsaved work on %.170s.%s",
                                           origin_label(&editor->origin).text,
                                           is_stale ? " The file has changed since." : "");
    return is_usable ? choose(editor, "Recover unsaved work?", question.text, answers) : LATER;
}

/* Offers the draft that `draft` now holds, if it is wanted. True if it is recovered. */
static bool offer(struct editor *editor, const struct opening *opening, struct draft *draft,
                  struct draft_content content)
{
    const struct level_file *level = opening->level;
    const char *source = draft_source(draft);
    bool has_file = source[0] == '/';
    origin_free(&editor->origin);
    editor->origin = origin_of_source(source, content.base, content.text);
    editor->origin.lines_before = level ? level->lines_before : 0;
    struct site site = has_file ? site_find(&editor->origin) : (struct site){.state = SITE_SAME};
    int answer = LATER;
    if (is_wanted(editor, opening, source, &editor->origin, &site)) {
        bool is_saved = holds_text(&site, content.text) ||
                        (level && editor->is_copy &&
                         syntax_is_same(content.text, (struct span){level->bytes, level->size}));
        bool is_stale = site.state != SITE_SAME && (site.state != SITE_EMPTY || content.base);
        answer = is_saved ? DISCARD : ask_about_draft(editor, content.text, is_stale);
    }
    if (answer == RECOVER)
        editor->is_copy = !has_file || editor->is_copy || !site_is_maze(&site);
    else if (answer == DISCARD)
        draft_discard(draft);
    site_free(&site);
    return answer == RECOVER;
}

/* Offers each draft of one source. It takes `draft` over. */
static bool offer_each(struct editor *editor, const struct opening *opening, struct draft *draft)
{
    struct draft_content content;
    struct error error;
    while (draft_recover(draft, &content, &error))
        if (offer(editor, opening, draft, content)) {
            editor->draft = draft;
            return true;
        }
    if (error.message[0])
        editor_say(editor, STYLE_WARNING, "%s", error.message);
    draft_free(draft);
    return false;
}

/* A level may have come from any file of its folder. */
static bool is_near(const struct opening *opening, const char *source)
{
    const char *path = opening->level_path;
    return (opening->scope && draft_source_is_within(source, opening->scope)) ||
           (path && strncmp(source, path, (size_t)(file_base_name(path) - path)) == 0);
}

static bool recover(struct editor *editor, const struct opening *opening)
{
    struct folder_listing drafts = drafts_list();
    bool is_recovered =
        opening->level && offer_each(editor, opening, draft_new(opening->own_source, false));
    for (size_t i = 0; i < drafts.count && !is_recovered; i++) {
        const char *source = drafts.entries[i].name;
        if (strcmp(source, opening->own_source) == 0 ? !opening->level : is_near(opening, source))
            is_recovered = offer_each(editor, opening, draft_new_listed(&drafts.entries[i]));
    }
    folder_listing_free(&drafts);
    if (is_recovered) {
        editor->saved_state = NO_STATE;
        editor_say(editor, STYLE_GOOD, "Recovered. Ctrl-S saves it.");
    }
    return is_recovered;
}

static void load(struct editor *editor, const struct level_file *level)
{
    load_document(editor, level);
    editor->began_empty = !level->size;
    if (editor->message[0])
        return; /* a word about a draft matters more */
    if (!starter_is_maze(level))
        editor_say(editor, STYLE_PLAIN, "Not a .maze file, so saving makes a new one.");
    else if (editor->began_empty)
        editor_say(editor, STYLE_PLAIN,
                   "A new map. Type a tile's character to place it, or n for a new puzzle.");
    else if (!level->level->height)
        editor_say(editor, STYLE_PLAIN, "A new map. Type a tile's character to place it.");
    else if (editor->is_copy)
        editor_say(editor, STYLE_PLAIN, "This is a copy: saving asks for a name.");
}

void editor_file_start_puzzle(struct editor *editor)
{
    if (!editor->began_empty || document_state(editor->document) || editor->saved_state) {
        editor_say(
            editor, STYLE_DIM,
            "Only an untouched new level can give way to a new puzzle. Ctrl-T sets the mode.");
        return;
    }
    struct level_file *header = read_text("puzzle", text_format(STARTER_PUZZLE_HEADER));
    load_document(editor, header);
    level_file_free(header);
}

bool editor_file_open(struct editor *editor, const struct level_file *level, const char *scope)
{
    struct opening opening = {level, .own_source = scope};
    struct origin origin = {};
    struct draft *draft = nullptr;
    if (level) {
        editor->is_copy = is_copy(level);
        origin = origin_of_level(level);
        origin.is_joined &= !editor->is_copy;
        draft =
            level->path || !editor->is_copy ? new_draft(&origin) : draft_new(level->name, false);
        opening.own_source = draft_source(draft);
        opening.level_path = editor->is_copy ? nullptr : draft_absolute_path(origin.path);
    }
    if (!editor->is_copy && (level || scope[0] == '/'))
        opening.scope = draft_absolute_path(scope ? scope : origin.path);
    bool is_recovered = recover(editor, &opening);
    free(opening.level_path);
    free(opening.scope);
    if (is_recovered || !level) {
        origin_free(&origin);
        draft_free(draft);
        return is_recovered;
    }
    origin_free(&editor->origin);
    editor->origin = origin;
    editor->draft = draft;
    load(editor, level);
    return true;
}

/* Asks before it replaces anything but the level as it was opened. */
static enum save_answer ask_about_site(struct editor *editor, const struct site *site)
{
    struct phrase label = origin_label(&editor->origin), text;
    const char *remedy = "Overwrite it";
    if (!site_is_maze(site)) {
        text = phrase_format("%.180s is not a .maze level, so it is left as it is.",
                             file_base_name(site->path));
        dialog_message(editor->ui, &editor->screen, "Not saved", text.text);
        return SAVE_ELSEWHERE;
    }
    if (site->state == SITE_CHANGED) {
        text = phrase_format("%.200s changed on disk after it was opened here.", label.text);
    } else if (site->state == SITE_MOVED) {
        text = phrase_format("%.80s changed on disk.\nThe level that you opened is now in %.80s.",
                             label.text, file_base_name(site->path));
        remedy = "Save it there";
    } else {
        text =
            phrase_format("%.100s changed on disk.\nIt no longer has this level as you opened it.",
                          file_base_name(site->path));
        remedy = "Add it at the end";
    }
    return save_dialog_warn(editor->ui, &editor->screen, text.text, remedy);
}

/* Finds where the level belongs. The disk may change while a question stands, so it looks again. */
static enum save_answer find_site(struct editor *editor, struct site *site)
{
    for (uint64_t agreed = 0;; site_free(site)) {
        *site = site_find(&editor->origin);
        uint64_t found = hash_bytes(HASH_START, site->bytes, site->size);
        if (site->state == SITE_SAME || site->state == SITE_EMPTY || found == agreed)
            return SAVE_HERE;
        enum save_answer answer = ask_about_site(editor, site);
        if (answer != SAVE_HERE)
            return answer;
        agreed = found;
    }
}

/* The file that the level has to itself and may write, or NULL. */
static const char *own_path(const struct editor *editor)
{
    return editor->is_copy || editor->origin.is_joined ? nullptr : editor->origin.path;
}

/* Returns the path for the caller to free, or NULL if the user gives up. */
static char *ask_for_path(struct editor *editor)
{
    /* It offers a name beside the original, which that does not have. */
    const struct origin *origin = &editor->origin;
    const char *original = origin->is_joined ? origin->name : origin->path;
    const char *extension = file_extension(original);
    char *suggestion = text_format("%.*s%s.maze", (int)(extension - original), original,
                                   strcmp(extension, ".maze") ? "" : "-copy");
    struct save_request request = {
        editor->among_own ? "Save among your levels as" : "Save as",
        suggestion,
        ".maze",
        .path_signs = editor->among_own ? "/" : nullptr,
        .is_of_kind = starter_is_maze_at,
        .kind = "a .maze level",
        .own = own_path(editor),
    };
    struct error error;
    char *path;
    while (!(path = save_dialog_ask(editor->ui, &editor->screen, &request, &error)) &&
           error.message[0])
        dialog_message(editor->ui, &editor->screen, "Not saved", error.message);
    free(suggestion);
    return path;
}

static void write_at(struct editor *editor, struct site *site)
{
    struct error error;
    if (!site_save(site, editor->document, &editor->origin, &error)) {
        editor_say(editor, STYLE_ERROR, "Not saved: %s. The Esc menu has Save as.", error.message);
        return;
    }
    editor->is_copy = false;
    editor->saved_state = editor->drafted_state = document_state(editor->document);
    draft_discard(editor->draft);
    draft_free(editor->draft);
    editor->draft = new_draft(&editor->origin);
    editor_say(editor, STYLE_GOOD, "Saved %s", origin_label(&editor->origin).text);
}

void editor_file_save(struct editor *editor, int asks_name)
{
    for (enum save_answer answer = SAVE_ELSEWHERE; answer == SAVE_ELSEWHERE; asks_name = true) {
        char *path = nullptr;
        if ((asks_name || editor->is_copy) && !(path = ask_for_path(editor)))
            return;
        bool is_own = !path || (own_path(editor) && strcmp(path, own_path(editor)) == 0);
        struct site site = is_own ? (struct site){} : site_of_whole(path);
        answer = is_own ? find_site(editor, &site) : SAVE_HERE;
        if (answer == SAVE_HERE)
            write_at(editor, &site);
        site_free(&site);
        free(path);
    }
}

void editor_file_leave(struct editor *editor)
{
    static const struct menu_item answers[] = {
        {"Save, then leave", "Ctrl-S", .key = KEYCODE_CONTROL('s')},
        {"Leave without saving", "y", .key = 'y'},
        {"Keep editing", "n", .key = 'n'},
    };
    int answer = editor_is_unsaved(editor) ? choose(editor, "Leave without saving?",
                                                    "There are unsaved changes.", answers)
                                           : 1;
    if (answer == 0)
        editor_file_save(editor, false);
    editor->done = answer == 1 || !editor_is_unsaved(editor);
    if (editor->done)
        draft_discard(editor->draft);
}
