/* Changes to the size of a document's map. Each adds to the open step; comments stay in place. */
#ifndef LEVEL_EDIT_RESHAPE_H
#define LEVEL_EDIT_RESHAPE_H

#include "level/edit/undo.h"

/*
 * Inserts columns or rows before the one numbered `at`, which may be one past the last. They are
 * floor, but carry on a wall at the map's edge. False, with no change, past the size limit.
 */
bool reshape_insert(struct document *document, enum axis axis, int at, int count);

/* False, with no change, if nothing would be left. */
bool reshape_remove(struct document *document, enum axis axis, int at, int count);

/*
 * Grows or crops the map at its right and bottom, where a border of wall moves with the edge. Each
 * side is from 1 to GRID_MAX_SIDE.
 */
void reshape_resize(struct document *document, int width, int height);

#endif
