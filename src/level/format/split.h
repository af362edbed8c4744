/* Where one level ends and the next begins, in a file that joins several. */
#ifndef LEVEL_FORMAT_SPLIT_H
#define LEVEL_FORMAT_SPLIT_H

#include "base/lines.h"

/*
 * The size in bytes of the first level of a text, which is all of it unless a `name:` line follows
 * a map. The comments and keys between that map and the `name:` belong to the later level.
 */
size_t split_first_level(struct span text);

#endif
