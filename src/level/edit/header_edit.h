/* Edits to a document's header and comments. Each adds to the open step. */
#ifndef LEVEL_EDIT_HEADER_EDIT_H
#define LEVEL_EDIT_HEADER_EDIT_H

#include "level/edit/document.h"

/* A key's value as its first line has it, right or wrong, until the next change; or empty. */
struct span header_edit_get(const struct document *document, int key);

/*
 * Sets a value in the key's first line, or in a new one after the others; "" removes the line.
 * False, with the cause and no change, if the key cannot have that value.
 */
bool header_edit_set(struct document *document, int key, const char *value, struct error *error);

/* A line of the file, from 1, until the next change. False for a map row, or past the end. */
bool header_edit_get_line(const struct document *document, int number, struct span *line);

/*
 * Replaces a line that header_edit_get_line() gives; "" removes it. False, with the cause and no
 * change, unless the text is a comment or a header line.
 */
bool header_edit_set_line(struct document *document, int number, const char *text,
                          struct error *error);

/* Whether a line is a row that ends in a comment, which the format does not allow. */
bool header_edit_has_row_comment(const struct document *document, int number);

/* Moves such a comment to a new line above its row. False if there is none. */
bool header_edit_lift_comment(struct document *document, int number);

#endif
