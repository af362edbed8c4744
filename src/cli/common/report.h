/* What a command tells its user besides its output: messages, progress and the exit status. */
#ifndef CLI_COMMON_REPORT_H
#define CLI_COMMON_REPORT_H

#include "base/text.h"

enum status {
    STATUS_SUCCESS,
    STATUS_NEGATIVE, /* no route, a level with errors, no win found, a replay that differs */
    STATUS_UNUSABLE, /* bad usage, or input or output that cannot be used */
};

/* Writes "hounded: MESSAGE" with control characters made harmless. Returns STATUS_UNUSABLE. */
__attribute__((format(printf, 1, 2))) enum status report(const char *format, ...);

/*
 * For advice: text as a shell must be given it, to make one word of it. Backslashes do the quoting,
 * since messages put quotes around a whole command. Text too long for a message becomes "...".
 */
struct phrase shell_word(const char *text);

/* The same for a command's last operand, which follows "--" if it looks like an option. */
struct phrase shell_operand(const char *operand);

/* A line on standard error that shows how far a long job has come, if that is a terminal. */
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
