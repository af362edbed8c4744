#include "cli/common/report.h"

#include "base/clock.h"
#include "base/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PROGRESS_INTERVAL (100 * CLOCK_MILLISECOND)

enum status report(const char *format, ...)
{
    char message[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fputs("hounded: ", stderr);
    text_write_safely(stderr, message, strlen(message));
    fputc('\n', stderr);
    return STATUS_UNUSABLE;
}

static struct phrase quote_after(const char *start, const char *text)
{
    struct buffer buffer;
    FILE *stream = buffer_open(&buffer);
    fprintf(stream, "%s%s", start, *text ? "" : "\"\"");
    while (*text) {
        const char *next = text;
        size_t size = strnlen(text, 4);
        wchar_t character;
        if (!text_decode(&next, &size, &character, 1) || text_is_control(character)) {
            fprintf(stream, "$'\\%03o'", (unsigned char)*text++);
            continue;
        }
        bool is_plain = character > 0x7f || isalnum(*text) || strchr("+,-./:@_", *text);
        fprintf(stream, "%s%.*s", is_plain ? "" : "\\", (int)(next - text), text);
        text = next;
    }
    buffer_close(&buffer);
    struct phrase words = {"..."};
    if (buffer.size < sizeof words.text)
        memcpy(words.text, buffer.bytes, buffer.size + 1);
    free(buffer.bytes);
    return words;
}

struct phrase shell_word(const char *text)
{
    return quote_after("", text);
}

struct phrase shell_operand(const char *operand)
{
    return quote_after(*operand == '-' ? "-- " : "", operand);
}

struct progress progress_start(const char *label, int64_t total)
{
    return (struct progress){label, total, clock_now() + PROGRESS_INTERVAL, 0,
                             isatty(STDERR_FILENO)};
}

void progress_update(struct progress *progress, int64_t done)
{
    if (!progress->visible || clock_now() < progress->due)
        return;
    progress->due = clock_now() + PROGRESS_INTERVAL;
    progress->width = fprintf(stderr, "\r%s: %" PRId64 " of %" PRId64 " (%" PRId64 "%%)",
                              progress->label, done, progress->total, 100 * done / progress->total);
    fflush(stderr);
}

void progress_hide(struct progress *progress)
{
    if (progress->width <= 0)
        return;
    fprintf(stderr, "\r%*s\r", progress->width, "");
    fflush(stderr);
    progress->width = 0;
}
