/* Where a new level begins, and which files are levels to edit and to save over. */
#ifndef LEVEL_EDIT_STARTER_H
#define LEVEL_EDIT_STARTER_H

#include "level/format/read.h"

/*
 * Turns the outcome of opening `path`, a file or else NULL with the cause in `error`, into a file
 * to edit: a missing one is an empty one. NULL, with the cause, if it could not be created either
 * or has nothing to show as a map. It takes `file` over.
 */
struct level_file *starter_accept(struct level_file *file, const char *path, struct error *error);

/*
 * Whether a file is a .maze level, perhaps unfinished or with errors, and so may be saved over. Any
 * text reads as a bad .maze file, so this asks that most of its lines be a level's; with no map,
 * all.
 */
bool starter_is_maze(const struct level_file *file);

/* The same for a path. A device, a folder, a pack or a file that cannot be read is none. */
bool starter_is_maze_at(const char *path);

/* A file that holds only this starts as a puzzle. */
#define STARTER_PUZZLE_HEADER "name: New Puzzle\nmode: puzzle\n"

/* The text of a file that has no map, with a small valid one of its mode. The caller frees it. */
char *starter_text(const struct level_file *file);

#endif
