/* Runs any program on a 100 x 36 pseudo-terminal and measures it from outside. Linux only. */
#ifndef BENCH_PROBE_H
#define BENCH_PROBE_H

#include <stdint.h>
#include <sys/types.h>
#include <vterm.h>

enum { PROBE_WIDTH = 100, PROBE_HEIGHT = 36 };

/* Every screen of the game has this in its last row. */
#define PROBE_HINT "? help"

struct probe {
    pid_t child;
    int terminal;
    VTerm *screen;
    int64_t started, last_read; /* by clock_now() */
    int64_t bytes;              /* written to the terminal so far */
};

struct usage {
    int64_t time, cpu; /* in nanoseconds */
    int64_t wakeups, bytes;
    int64_t peak_kilobytes; /* resident */
};

/* `argv` starts with the program's path and ends in NULL. `prepare`, if any, runs in the child. */
struct probe probe_start(const char *const *argv, void (*prepare)(void));
void probe_stop(struct probe *probe);

void probe_send(const struct probe *probe, const char *keys);

/* Takes one piece of output. False at the deadline, or once the program has ended. */
bool probe_read(struct probe *probe, int64_t deadline);

void probe_run_for(struct probe *probe, int64_t nanoseconds);

/* Where text first stands on the screen, as row * PROBE_WIDTH + column, or -1. ASCII only. */
int probe_find(const struct probe *probe, const char *text);

/* Nanoseconds from the start until the text is on the screen, or -1 if `patience` runs out. */
int64_t probe_wait_for(struct probe *probe, const char *text, int64_t patience);

/* The totals so far, as the kernel has counted them. */
struct usage probe_usage(const struct probe *probe);

#endif
