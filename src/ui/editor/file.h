/* Opening, saving, and never losing work: neither the editor's nor what is on the disk. */
#ifndef UI_EDITOR_FILE_H
#define UI_EDITOR_FILE_H

#include "level/edit/document.h"
#include "level/edit/origin.h"
#include "store/drafts.h"
#include "ui/editor/message.h"
#include "ui/term/screen.h"

/* The owner sets the first group of fields, and zeroes the rest. */
struct editor_file {
    struct ui *ui;
    const struct screen *behind; /* its questions open over this */
    struct message *message;
    void (*on_new_document)(void *state); /* given `behind->state` when `document` is replaced */
    bool among_own; /* a bare name is saved among the user's levels, not in this folder */

    struct document *document;
    struct origin origin;
    bool is_copy;         /* the origin is only a name, or must not be written */
    uint64_t saved_state; /* the document_state() that leaving would not lose */
    struct draft *draft;
    uint64_t drafted_state;
    bool draft_failed;
};

/*
 * Loads a level, unless the user would rather recover work that an earlier editor left: on that
 * level, or on one that is gone from `scope`, a file or a folder. With NULL for the level, there is
 * only that work and any on `scope` itself; false if none of it is recovered.
 */
bool editor_file_open(struct editor_file *file, const struct level_file *level, const char *scope);
void editor_file_close(struct editor_file *file);

bool editor_file_is_unsaved(const struct editor_file *file);
bool editor_file_draft_is_due(const struct editor_file *file);

/* Both bring the draft up to date. The first returns a failure; the second warns of it, once. */
bool editor_file_write_draft(struct editor_file *file, struct error *error);
void editor_file_keep_draft(struct editor_file *file);

/* Asks whatever it must on the way. Returns whether the file was written. */
bool editor_file_save(struct editor_file *file, bool ask_name);

/* Asks about unsaved work. If it returns true, the draft is gone and the editor must end. */
bool editor_file_leave(struct editor_file *file);

#endif
