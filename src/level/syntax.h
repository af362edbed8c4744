/* What characters and lines of a level file are, whatever its format. */
#ifndef LEVEL_SYNTAX_H
#define LEVEL_SYNTAX_H

#include "base/lines.h"
#include "level/level.h"

#include <string.h>

static inline bool syntax_is_one_of(char byte, const char *set)
{
    return byte && strchr(set, byte);
}

/* Takes one character, or one piece of something that is not UTF-8, off a non-empty span. */
struct span syntax_take_character(struct span *rest);

/* The code of such a character, or 0 if it is not UTF-8. */
wchar_t syntax_decode(struct span character);

/* How many characters a span has. */
int syntax_length(struct span span);

/* The column of a byte within a line, from 1. */
int syntax_column(struct span line, const char *byte);

/* A copy with a plain space for each no-break space, for the caller to free. */
char *syntax_copy_text(struct span text);

/* A character as a message shows it: 'x', '…' (U+2026), or U+001B. */
struct quoted {
    char text[24];
};
struct quoted syntax_quote(struct span character);

/* Whether a line of a level file is a comment. */
bool level_line_is_comment(struct span line);

/* Whether a line has the form of a header line, its key known or not; if so, splits it. */
bool level_line_is_header(struct span line, struct span *key, struct span *value);

/* As level_line_is_comment(), but in a matrix ";0;1;0" is a row with an empty first column. */
bool syntax_is_comment(enum level_format format, struct span line);

/* Whether a line is mostly words, with letters that no format has as tiles. */
bool syntax_is_prose(struct span line);

/* Whether a line could be a title although it may be made of tiles, as "Bad Cab" is. */
bool syntax_could_be_title(struct span line);

/* The format of a file, from its content. */
enum level_format syntax_detect(struct span source);

#endif
