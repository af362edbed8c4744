/* A line on standard error that shows how far a long job has come, if that is a terminal. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

struct progress {
    const char *label;
    int64_t total;
    int64_t due; /* when to draw next; a quick job is over before the first time */
    int width;   /* of the line now shown */
    bool visible;
};

struct progress progress_start(const char *label, int64_t total);
void progress_update(struct progress *progress, int64_t done);

/* Rubs the line out: call it before printing anything, and at the end. */
void progress_hide(struct progress *progress);

#endif
