/*
 * Changes to a pack on the disk. Each reads a joined file afresh and finds its level by content, so
 * what another program has done to the other levels is kept. Each fails with the cause.
 */
#ifndef LEVEL_EDIT_PACK_EDIT_H
#define LEVEL_EDIT_PACK_EDIT_H

#include "level/format/pack.h"

/* Adds a small valid level at the end. */
bool pack_edit_add(const struct pack *pack, const char *title, enum level_mode mode,
                   struct error *error);

/* Makes a folder, unless it is there, and its first level. */
bool pack_edit_start(const char *folder, struct error *error);

/* Swaps a level with the next. Between a folder's files, it does so by numbering their names. */
bool pack_edit_swap(const struct pack *pack, int index, struct error *error);

/* Moves a level to a file in the folder ".removed". Returns that path, for the caller to free. */
char *pack_edit_remove(const struct pack *pack, int index, struct error *error);

#endif
