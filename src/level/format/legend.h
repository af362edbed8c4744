/*
 * A legend, as --tiles takes it: "P=@ E=> 100=#". Each pair names what stands in a file's cell, and
 * the tile to read it as. The name is "blank" for a space, and nothing at all for an empty cell.
 */
#ifndef LEVEL_FORMAT_LEGEND_H
#define LEVEL_FORMAT_LEGEND_H

#include "base/error.h"
#include "base/lines.h"

/* False, with what is wrong and what to write, unless the text is a legend. "" is one. */
bool legend_check(const char *legend, struct error *error);

/* Takes the first pair off the rest of a checked legend. False if there is none. */
bool legend_next(struct span *rest, struct span *name, char *tile);

/* The character that a checked legend puts for a cell's text, or '\0'. */
char legend_find(const char *legend, struct span cell);

#endif
