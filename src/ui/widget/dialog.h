/*
 * Questions and messages in a box over another screen, which stands still meanwhile. Esc cancels
 * each, and so does EVENT_QUIT: ask ui_is_quitting() where the difference matters.
 */
#ifndef UI_WIDGET_DIALOG_H
#define UI_WIDGET_DIALOG_H

#include "base/task.h"
#include "ui/widget/menu.h"

/* True for `y`; false for `n` or Esc. */
bool dialog_confirm(struct ui *ui, const struct screen *behind, const char *question);

/* Wrapped text, until a key is pressed. */
void dialog_message(struct ui *ui, const struct screen *behind, const char *title,
                    const char *text);

/* The same, with a footer of its own. Returns the key, or KEYCODE_NONE for a click. */
int dialog_key(struct ui *ui, const struct screen *behind, const char *title, const char *text,
               const char *footer);

/* Edits a line. Returns the new text, for the caller to free, or NULL if cancelled. */
char *dialog_prompt(struct ui *ui, const struct screen *behind, const char *title,
                    const char *initial);

/* A menu under some text, which may be NULL. Returns the item's index, or -1 if cancelled. */
int dialog_choose(struct ui *ui, const struct screen *behind, const char *title, const char *text,
                  struct menu *menu);

/*
 * Shows a screen, with no box, while a task runs. True when more of its answer has come: call it
 * again. False when it has ended, or is still running because of EVENT_QUIT or a key, which `key`
 * gets unless it is NULL.
 */
bool dialog_await(struct ui *ui, const struct screen *behind, struct task *task, int *key);

/* Where to save. Only a file of the kind being saved may be replaced. */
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
