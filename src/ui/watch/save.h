/* Saving a hunt, as it now stands, as a level or as a picture. */
#ifndef UI_WATCH_SAVE_H
#define UI_WATCH_SAVE_H

#include "level/format/read.h"
#include "ui/term/screen.h"
#include "ui/watch/watched.h"

/* A file's comments and unknown header keys, which its level does not hold. The caller frees them.
 */
char *save_remarks(const struct level_file *file);

/* Asks for a name, and leaves a notice of the outcome. Returns whether it was saved. */
bool save_hunt(struct watched *watched, struct ui *ui, const struct screen *behind);

/* The same for an SVG of the screen or of the search. `name` titles a level that has none. */
void save_picture(struct watched *watched, struct ui *ui, const struct screen *behind,
                  const char *name);

#endif
