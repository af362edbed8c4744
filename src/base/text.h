/* Decoding, building and safely showing text. It is UTF-8 everywhere, whatever the locale. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <wchar.h>

/*
 * Decodes up to `capacity` characters from `*bytes`, and moves `*bytes` and `*size` past them.
 * Returns how many it decoded. It stops short of `capacity`, with `*size` above 0, only at bytes
 * that are not UTF-8. If the system has no decoder, the program says so and exits with 2.
 */
size_t text_decode(const char **bytes, size_t *size, wchar_t *characters, size_t capacity);

/* The first byte that is not part of a UTF-8 character, or NULL. */
const char *text_find_stray_byte(const char *bytes, size_t size);

/* Whether a character could steer a terminal: C0 and C1 controls, and bidirectional overrides. */
bool text_is_control(wchar_t character);

/* Writes the user's text with each control character and each stray byte shown as '?'. */
void text_write_safely(FILE *stream, const char *bytes, size_t size);

/* As fprintf(), and as safe, but for a newline that ends the format. */
[[gnu::format(printf, 2, 3)]]
void text_print_safely(FILE *stream, const char *format, ...);

/* As asprintf() and vasprintf(). The caller frees the result. */
[[gnu::format(printf, 1, 2), gnu::returns_nonnull]]
char *text_format(const char *format, ...);
[[gnu::format(printf, 1, 0)]]
char *text_format_list(const char *format, va_list arguments);

/* A growing list of texts, which it owns. Zeroed, it is empty. */
struct text_list {
    char **items;
    size_t count, capacity;
};

void text_list_add(struct text_list *list, char *text);
void text_list_clear(struct text_list *list);

/* A few words, held by value so that a function can return them with nothing to free. */
struct phrase {
    char text[256];
};

/* As printf(), cut to fit. */
[[gnu::format(printf, 1, 2)]]
struct phrase phrase_format(const char *format, ...);

/* Longer text, built in memory with the stdio functions. */
struct buffer {
    FILE *stream;
    char *bytes; /* after buffer_close(): what was written and a NUL, for the caller to free */
    size_t size;
};

/* Returns the stream to write to. The buffer must stay where it is until it is closed. */
FILE *buffer_open(struct buffer *buffer);

/* Returns `bytes`. It exits if memory ran out, so the text is never silently cut short. */
char *buffer_close(struct buffer *buffer);

/* What a regular noun ends in after this count. */
static inline const char *text_plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

/* Reads a whole string as a decimal integer from `least` to `most`. */
bool text_to_integer(const char *text, int64_t least, int64_t most, int64_t *value);

/* The edit distance of two short words, ignoring ASCII case: for "did you mean". */
int text_distance(const char *first, const char *second);

#endif
