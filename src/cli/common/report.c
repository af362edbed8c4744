/* The user's own text gets to the terminal from here, made harmless. */
#include "cli/common/report.h"

#include "base/clock.h"
#include "base/file.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

constexpr int64_t PROGRESS_INTERVAL = 100 * CLOCK_MILLISECOND;

enum status report(const char *format, ...)
{
    char message[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    text_print_safely(stderr, "hounded: %s\n", message);
    return STATUS_UNUSABLE;
}

static void print_errors(struct span errors)
{
    struct lines lines = lines_start(errors.start, errors.size);
    for (struct span line, piece; lines_next(&lines, &line); fputc('\n', stderr)) {
        fputs("  | ", stderr);
        for (bool tab = true; tab; fputs(tab ? "    " : "", stderr)) {
            tab = span_cut(&line, '\t', &piece);
            text_write_safely(stderr, piece.start, piece.size);
        }
    }
}

enum status report_program(struct program *program, const char *run)
{
    if (!program)
        return STATUS_SUCCESS;
    program_stop(program);
    fflush(stdout);
    const char *failure = program_failure(program);
    struct span errors = program_errors(program);
    if (failure)
        report("%s%s'%.200s' %s", run ? run : "", run ? ": " : "", program_command(program),
               failure);
    if (program_said_too_much(program))
        report("note: '%.200s' wrote more lines than it was asked questions. Each line is taken "
               "for the next answer, so print anything else to standard error",
               program_command(program));
    if (errors.size)
        report("the last error output of '%.200s':", program_command(program));
    print_errors(errors);
    return failure ? STATUS_UNUSABLE : STATUS_SUCCESS;
}

enum status output_write(const char *path, char *text, struct error *error)
{
    bool is_written = text && (!path || file_replace(path, text, strlen(text), error));
    if (text && !path)
        fputs(text, stdout);
    free(text);
    return is_written ? STATUS_SUCCESS : report("%s", error->message);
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
