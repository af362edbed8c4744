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

#endif
