#include "cli/progress.h"

#include "base/clock.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#define INTERVAL (100 * CLOCK_MILLISECOND)

struct progress progress_start(const char *label, int64_t total)
{
    return (struct progress){label, total, clock_now() + INTERVAL, 0, isatty(STDERR_FILENO)};
}

void progress_update(struct progress *progress, int64_t done)
{
    if (!progress->visible || clock_now() < progress->due)
        return;
    progress->due = clock_now() + INTERVAL;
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
