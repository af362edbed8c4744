/* The level editor. */
#ifndef UI_EDITOR_EDITOR_H
#define UI_EDITOR_EDITOR_H

#include "level/format/read.h"
#include "ui/term/screen.h"

/* For the title menu: offers a new level and the user's own, and edits the one chosen. */
void editor_choose_and_run(struct ui *ui);

/*
 * Edits a level, which may have errors, until the user leaves. It is saved to `file->path`; with
 * no path, or in an imported format, a name is asked for, and `among_own` puts a bare one among the
 * user's levels. `file->level` is not NULL. False, with the cause, if a signal ended the editor and
 * the unsaved work could not be kept.
 */
bool editor_run(struct ui *ui, const struct level_file *file, bool among_own, struct error *error);

#endif
