#include "cli/common/report.h"

#include "base/clock.h"
#include "base/text.h"

#include <inttypes.h>
#include <stdarg.h>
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
