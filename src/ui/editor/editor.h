/* The level editor, as its callers see it. state.h describes its parts. */
#ifndef UI_EDITOR_EDITOR_H
#define UI_EDITOR_EDITOR_H

#include "level/format/pack.h"
#include "ui/term/screen.h"

/* For the title menu: offers a new level and the user's own, and edits the one chosen. */
void editor_choose_and_run(struct ui *ui);

/* A pack, with the index of a level to start at or -1; or else a level. */
struct editor_subject {
    struct pack *pack;
    int index;
    struct level_file *file;
};

/* As starter_accept(), for the outcome of opening `source` as a pack, which it takes over. */
bool editor_open(struct pack *pack, int index, const char *source, struct editor_subject *subject,
                 struct error *error);

/*
 * Lists a pack or edits a level until the user leaves, and frees the subject. `among_own` saves a
 * bare name among the user's levels. False, with the cause, if a signal ended the editor and the
 * unsaved work could not be kept.
 */
bool editor_run_subject(struct ui *ui, struct editor_subject subject, bool among_own,
                        struct error *error);

#endif
