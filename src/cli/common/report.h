/* How a command speaks to its user: text, files, messages, advice, progress and exit status. */
#ifndef CLI_COMMON_REPORT_H
#define CLI_COMMON_REPORT_H

#include "base/error.h"
#include "base/text.h"
#include "learner/program.h"

enum status {
    STATUS_SUCCESS,
    STATUS_NEGATIVE, /* no route, a level with errors, no win found, a replay that differs */
    STATUS_UNUSABLE, /* bad usage, or input or output that cannot be used */
};

static inline enum status status_worse(enum status first, enum status second)
{
    return first > second ? first : second;
}

/* Writes "hounded: MESSAGE" with control characters made harmless. Returns STATUS_UNUSABLE. */
[[gnu::format(printf, 1, 2)]]
enum status report(const char *format, ...);

/*
 * Stops a learner's program, which may be NULL, and prints why it failed and the end of its error
 * output, if there is either. `run` says where that was, or is NULL. STATUS_UNUSABLE if it failed.
 */
enum status report_program(struct program *program, const char *run);

/*
 * Writes a command's product to a file, or for NULL to standard output, and frees it. If there is
 * no text, it reports the cause in `error`.
 */
enum status output_write(const char *path, char *text, struct error *error);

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
