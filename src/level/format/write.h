/* Writes a level as .maze text, which reads back as the same level. */
#ifndef LEVEL_FORMAT_WRITE_H
#define LEVEL_FORMAT_WRITE_H

#include "level/format/read.h"

/* The header fields that are not defaults, then the map. The caller frees the text. */
char *level_write(const struct level *level);

/* The same for a file with no errors, keeping its comments and the order of its header. */
char *level_write_file(const struct level_file *file);

/*
 * Whether the rows alone would be read as a title or as another format, as "1,1" and "#,#,#" would.
 * A `name:` line, even an empty one, settles that they are a .maze map; the writers above add one.
 */
bool level_needs_name(const struct level *level);

#endif
