/* Asks where to save. It offers to replace only a file of the kind being saved. */
#ifndef UI_WIDGET_SAVE_DIALOG_H
#define UI_WIDGET_SAVE_DIALOG_H

#include "ui/term/screen.h"

struct save_request {
    const char *title, *suggestion;
    const char *extension; /* such as ".maze", for a name that has none */
    bool needs_extension;  /* a name with another one gets it too */
    /* A name with none of these characters goes among the user's levels. With NULL, none does. */
    const char *path_signs;
    bool (*is_of_kind)(const char *path);
    const char *kind; /* such as "a .maze level" */
    const char *own;  /* a path to return unchecked, since the caller checks it; or NULL */
};

/*
 * Returns a path that may be written, for the caller to free; "~/" is the home folder. NULL, with
 * the cause, if it may not be, and with an empty message if the user gave up.
 */
char *save_dialog_ask(struct ui *ui, const struct screen *behind,
                      const struct save_request *request, struct error *error);

enum save_answer { SAVE_ELSEWHERE, SAVE_HERE, SAVE_NOWHERE };

/* Says what stands in the way of a save. `remedy` words SAVE_HERE, as "Overwrite it" does. */
enum save_answer save_dialog_warn(struct ui *ui, const struct screen *behind, const char *text,
                                  const char *remedy);

#endif
