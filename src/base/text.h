/* Text is UTF-8 everywhere inside the program, whatever the locale. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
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

/* As asprintf(). The caller frees the result. */
__attribute__((format(printf, 1, 2), returns_nonnull)) char *text_format(const char *format, ...);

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
