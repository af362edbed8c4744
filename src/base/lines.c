#include "base/lines.h"

#include "base/memory.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

struct lines lines_start(const char *bytes, size_t size)
{
    bool marked = size >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0;
    return (struct lines){span_after((struct span){bytes, size}, marked ? 3 : 0), 0};
}

bool lines_next(struct lines *lines, struct span *line)
{
    struct span rest = lines->rest;
    if (!rest.size)
        return false;
    size_t end = 0;
    while (end < rest.size && rest.start[end] != '\n' && rest.start[end] != '\r')
        end++;
    *line = (struct span){rest.start, end};
    if (end + 1 < rest.size && rest.start[end] == '\r' && rest.start[end + 1] == '\n')
        end++;
    lines->rest = span_after(rest, end < rest.size ? end + 1 : end);
    lines->number++;
    return true;
}

/* The size in bytes of the blank that `span` starts with, or 0. */
static size_t blank_size(struct span span)
{
    if (span.size && (span.start[0] == ' ' || span.start[0] == '\t'))
        return 1;
    return span.size >= 2 && memcmp(span.start, "\xc2\xa0", 2) == 0 ? 2 : 0;
}

static struct span trim_start(struct span span)
{
    while (blank_size(span))
        span = span_after(span, blank_size(span));
    return span;
}

struct span span_trim_end(struct span span)
{
    for (;;) {
        if (span.size && blank_size(span_after(span, span.size - 1)))
            span.size--;
        else if (span.size >= 2 && blank_size(span_after(span, span.size - 2)) == 2)
            span.size -= 2;
        else
            return span;
    }
}

struct span span_trim(struct span span)
{
    return span_trim_end(trim_start(span));
}

bool span_cut(struct span *rest, char separator, struct span *piece)
{
    const char *found = memchr(rest->start, separator, rest->size);
    *piece = (struct span){rest->start, found ? (size_t)(found - rest->start) : rest->size};
    *rest = span_after(*rest, piece->size + (found != nullptr));
    return found != nullptr;
}

bool span_split_pair(struct span line, struct span *key, struct span *value)
{
    struct span before;
    if (!span_cut(&line, ':', &before))
        return false;
    *key = span_trim(before);
    *value = span_trim(line);
    return true;
}

bool span_next_word(struct span *rest, struct span *word)
{
    *rest = trim_start(*rest);
    *word = (struct span){rest->start, 0};
    for (; rest->size && !blank_size(*rest); word->size++)
        *rest = span_after(*rest, 1);
    return word->size > 0;
}

bool span_is(struct span span, const char *word)
{
    return strlen(word) == span.size && strncasecmp(span.start, word, span.size) == 0;
}

bool span_to_integer(struct span span, int64_t least, int64_t most, int64_t *value)
{
    char digits[32] = "";
    if (span.size >= sizeof digits)
        return false;
    memcpy(digits, span.start, span.size);
    return strlen(digits) == span.size && text_to_integer(digits, least, most, value);
}

bool span_to_real(struct span span, double *value)
{
    char *text = span_copy(span), *end;
    *value = strtod(text, &end);
    bool valid = span.size && (size_t)(end - text) == span.size && isfinite(*value);
    free(text);
    return valid;
}

char *span_copy(struct span span)
{
    return memory_require(strndup(span.start, span.size));
}
