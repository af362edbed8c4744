/* The level editor, as its callers see it. state.h describes its parts. */
#ifndef UI_EDITOR_EDITOR_H
#define UI_EDITOR_EDITOR_H

#include "level/format/pack.h"
#include "ui/term/screen.h"

/* For the title menu: offers a new level and the user's own, and edits the one chosen. */
void editor_choose_and_run(struct ui *ui);

/*
 * As starter_accept(), for the outcome of opening `source` as a pack, which it takes over. `index`
 * is of the level to start at, or -1. A level by itself comes back as a pack of one.
 */
struct pack *editor_open(struct pack *pack, int index, const char *source, struct error *error);

/*
 * Lists a pack, or edits a level by itself, until the user leaves, and frees the pack. `among_own`
 * saves a bare name among the user's levels. False, with the cause, if a signal ended the editor
 * and the unsaved work could not be kept.
 */
bool editor_run_pack(struct ui *ui, struct pack *pack, int index, bool among_own,
                     struct error *error);

#endif
