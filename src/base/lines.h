/* Text as lines and `key: value` pairs. Spans point into the caller's bytes; nothing is copied. */
#ifndef BASE_LINES_H
#define BASE_LINES_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

struct span {
    const char *start;
    size_t size;
};

struct lines {
    struct span rest;
    int number; /* of the line last returned, from 1 */
};

static inline struct span span_from_text(const char *text)
{
    return (struct span){text, strlen(text)};
}

/* Without its first `count` bytes, which it has. */
static inline struct span span_after(struct span span, size_t count)
{
    return (struct span){span.start + count, span.size - count};
}

/* How many of its bytes a message quotes, for "%.*s". */
static inline int span_quoted_size(struct span span)
{
    return span.size < 40 ? (int)span.size : 40;
}

/* Starts at the first line, after any UTF-8 byte-order mark. */
struct lines lines_start(const char *bytes, size_t size);

/* The next line without its LF, CRLF or CR. The last line needs none. False at the end. */
bool lines_next(struct lines *lines, struct span *line);

/* Without the spaces, tabs and no-break spaces at its end, or at both ends. */
struct span span_trim_end(struct span span);
struct span span_trim(struct span span);

/* Takes a piece and its separator off the front of `rest`. With no separator: all, and false. */
bool span_cut(struct span *rest, char separator, struct span *piece);

/* Splits at the first colon and trims both sides. False if there is no colon. */
bool span_split_pair(struct span line, struct span *key, struct span *value);

/* Takes the next blank-separated word off the front of `rest`. False if none is left. */
bool span_next_word(struct span *rest, struct span *word);

/* Compares, ignoring ASCII case. */
bool span_is(struct span span, const char *word);

/* Reads the whole span as a decimal integer from `least` to `most`. */
bool span_to_integer(struct span span, int64_t least, int64_t most, int64_t *value);

/* Reads the whole span as a finite number, in any form that strtod() knows. */
bool span_to_real(struct span span, double *value);

/* A NUL-terminated copy, for the caller to free. */
char *span_copy(struct span span);

#endif
