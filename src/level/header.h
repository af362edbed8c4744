/* The table of header keys, which the reader, the writer and the editor share. */
#ifndef LEVEL_HEADER_H
#define LEVEL_HEADER_H

#include "base/error.h"
#include "base/field.h"
#include "level/level.h"

enum { HEADER_KEY_COUNT = (int)LEVEL_TEXT_COUNT + (int)LEVEL_NUMBER_COUNT };

/*
 * The texts in the order of `enum level_text`, then the numbers in that of `enum level_number`.
 * A list is kept as its text, and a choice as a number: the index of its word.
 */
extern const struct field_spec header_keys[HEADER_KEY_COUNT];

/* The values of `moves`, ending in NULL. */
extern const char *const header_move_names[];

/* The index of a key written in any letter case, or -1. */
int header_find(struct span name);

/* The index of the key whose name is nearest to an unknown one. */
int header_nearest(struct span name);

/*
 * Sets a field from its text; an empty text restores the default. For a bad value it returns false
 * with what is wrong and what to write, and leaves the level as it was.
 */
bool header_set(struct level *level, int key, struct span value, struct error *error);

/* Sets a number that is in range. Defaults that depend on it, as on `mode`, follow. */
void header_set_number(struct level *level, enum level_number number, int value);

/* A field as a file would hold it, or "" for a text that is not given. The caller frees it. */
char *header_get(const struct level *level, int key);

bool header_is_default(const struct level *level, int key);

#endif
