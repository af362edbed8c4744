/* Edits to a document's header and comments. Each adds to the open step. */
#ifndef LEVEL_FIELDS_H
#define LEVEL_FIELDS_H

#include "level/document.h"

/* A key's value as its first line has it, right or wrong, until the next change; or empty. */
struct span fields_get(const struct document *document, int key);

/*
 * Sets a value in the key's first line, or in a new one after the others; "" removes the line.
 * False, with the cause and no change, if the key cannot have that value.
 */
bool fields_set(struct document *document, int key, const char *value, struct error *error);

/* A line of the file, from 1, until the next change. False for a map row, or past the end. */
bool fields_get_line(const struct document *document, int number, struct span *line);

/*
 * Replaces a line that fields_get_line() gives; "" removes it. False, with the cause and no change,
 * unless the text is a comment or a header line.
 */
bool fields_set_line(struct document *document, int number, const char *text, struct error *error);

/* Whether a line is a row that ends in a comment, which the format does not allow. */
bool fields_has_row_comment(const struct document *document, int number);

/* Moves such a comment to a new line above its row. False if there is none. */
bool fields_lift_comment(struct document *document, int number);

#endif
