/* The level editor. */
#ifndef UI_EDITOR_EDITOR_H
#define UI_EDITOR_EDITOR_H

#include "level/format/pack.h"
#include "ui/term/screen.h"

/* For the title menu: offers a new level and the user's own, and edits the one chosen. */
void editor_choose_and_run(struct ui *ui);

/*
 * Edits a level, which may have errors, until the user leaves. It is saved to `file->path`, or to
 * its place in a joined file; with neither, or in an imported format, a name is asked for, and
 * `among_own` puts a bare one among the user's levels. `file->level` is not NULL. False, with the
 * cause, if a signal ended the editor and the unsaved work could not be kept.
 *
 * It first offers any unsaved work on that level, or on one that is gone from its file, or from the
 * file or folder `scope` unless that is NULL. With NULL for `file`, `scope` is a draft's source or
 * an absolute path, and only such work is edited.
 */
bool editor_run(struct ui *ui, const struct level_file *file, const char *scope, bool among_own,
                struct error *error);

/* A pack, with the index of a level to start at or -1; or else a level. */
struct editor_subject {
    struct pack *pack;
    int index;
    struct level_file *file;
};

/* As starter_accept(), for the outcome of opening `source` as a pack, which it takes over. */
bool editor_open(struct pack *pack, int index, const char *source, struct editor_subject *subject,
                 struct error *error);

/* Runs whichever of the two screens suits the subject, and frees it. */
bool editor_run_subject(struct ui *ui, struct editor_subject subject, bool among_own,
                        struct error *error);

#endif
