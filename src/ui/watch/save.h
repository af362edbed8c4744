/* Saving a hunt, as it now stands, as a level. */
#ifndef UI_WATCH_SAVE_H
#define UI_WATCH_SAVE_H

#include "ui/term/screen.h"
#include "ui/watch/watched.h"

/* Asks for a name, and leaves a notice of the outcome. Returns whether it was saved. */
bool save_hunt(struct watched *watched, struct ui *ui, const struct screen *behind);

#endif
