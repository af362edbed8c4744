/* What characters and lines of a level file are, whatever its format. */
#ifndef LEVEL_SYNTAX_H
#define LEVEL_SYNTAX_H

#include "base/lines.h"
#include "base/text.h"
#include "level/level.h"

#include <string.h>

static inline bool syntax_is_one_of(char byte, const char *set)
{
    return byte && strchr(set, byte);
}

static inline bool syntax_is_letter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

static inline bool syntax_is_same(struct span one, struct span other)
{
    return one.size == other.size && memcmp(one.start, other.start, one.size) == 0;
}

/* Takes one character, or one piece of something that is not UTF-8, off a non-empty span. */
static inline struct span syntax_take_character(struct span *rest)
{
    const unsigned char *bytes = (const unsigned char *)rest->start;
    struct span character = {rest->start, 1};
    while (bytes[0] >= 0xc0 && character.size < rest->size && character.size < 4 &&
           (bytes[character.size] & 0xc0) == 0x80)
        character.size++;
    *rest = span_after(*rest, character.size);
    return character;
}

/* The code of such a character, or 0 if it is not UTF-8. */
wchar_t syntax_decode(struct span character);

/* How many characters a span has. */
int syntax_length(struct span span);

/* The column of a byte within a line, from 1. */
int syntax_column(struct span line, const char *byte);

/* A copy with a plain space for each no-break space, for the caller to free. */
char *syntax_copy_text(struct span text);

/* A cell as a message shows it: 'x', '100', '…' (U+2026), U+001B, or an empty cell. */
struct phrase syntax_quote(struct span cell);

/* "the tiles are # . , ~ ..." */
struct phrase syntax_list_tiles(void);

/* Whether a line of a level file is a comment. */
bool level_line_is_comment(struct span line);

/* Whether a line has the form of a header line, its key known or not; if so, splits it. */
bool level_line_is_header(struct span line, struct span *key, struct span *value);

/* Whether a line only wraps the text: a Markdown fence, or the "sep=;" that a spreadsheet adds. */
bool syntax_is_wrapping(struct span line);

/* Whether a line is mostly words, with letters that no format has as tiles. */
bool syntax_is_prose(struct span line);

/* Whether a line could be a title although it may be made of tiles, as "Bad Cab" is. */
bool syntax_could_be_title(struct span line);

#endif
