/* Where a new level begins. */
#ifndef LEVEL_EDIT_STARTER_H
#define LEVEL_EDIT_STARTER_H

#include "level/format/read.h"

/*
 * Turns the outcome of opening `path`, a file or else NULL with the cause in `error`, into a file
 * to edit: a missing one is an empty one. NULL, with the cause, if it could not be created either
 * or has nothing to show as a map. It takes `file` over.
 */
struct level_file *starter_accept(struct level_file *file, const char *path, struct error *error);

/* The text of a file that has no map, with a small valid one added. The caller frees it. */
char *starter_text(const struct level_file *file, size_t *size);

#endif
