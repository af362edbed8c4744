/* How a command ends: its exit status, and its messages on standard error. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

enum status {
    STATUS_SUCCESS,
    STATUS_NEGATIVE, /* no route, a level with errors, no win found, a replay that differs */
    STATUS_UNUSABLE, /* bad usage, or input or output that cannot be used */
};

/* Writes "hounded: MESSAGE" with control characters made harmless. Returns STATUS_UNUSABLE. */
__attribute__((format(printf, 1, 2))) enum status report(const char *format, ...);

#endif
