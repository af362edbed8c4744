/*
 * Frames a second of the real `hounded watch` on a pseudo-terminal of 200 by 50. Each frame is one
 * tick forward: the game, the planners, the history, the drawing and the terminal's own reading.
 * The last column is the program's processor time for a frame, its start-up included.
 * It generates two 512 by 512 maps, or takes the maps that it is given.
 */
#include "base/clock.h"
#include "base/memory.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/terminal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum { FRAMES = 300 };

static const struct trial {
    const char *name, *algorithms, *keys;
} trials[] = {
    {"whole map", "incremental", ""},
    {"whole map, heat of f", "incremental", "vvv"},
    {"tiles, following", "incremental", "0f"},
    {"whole map, astar", "astar", ""},
    {"incremental,astar", "incremental,astar", ""},
};

static long tick_shown(struct pty *pty)
{
    const char *tick = strstr(pty_text(pty), "tick ");
    return tick ? strtol(tick + strlen("tick "), nullptr, 10) : -1;
}

static bool tick_is_past(struct pty *pty, const void *tick)
{
    return tick_shown(pty) != *(const long *)tick;
}

static int compare_times(const void *first, const void *second)
{
    int64_t a = *(const int64_t *)first, b = *(const int64_t *)second;
    return (a > b) - (a < b);
}

static double children_seconds(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static void measure(const char *map, const struct trial *trial)
{
    double seconds = children_seconds();
    struct pty *pty =
        pty_start((struct pty_options){.width = 200, .height = 50},
                  (const char *const[]){"watch", map, "--algo", trial->algorithms, nullptr});
    pty_wait_for(pty, "q quit");
    pty_send(pty, trial->keys);
    pty_send(pty, "p");
    pty_wait_for(pty, "paused");

    int64_t times[FRAMES], total = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        long tick = tick_shown(pty);
        int64_t start = clock_now();
        pty_send(pty, ".");
        pty_wait_until(pty, tick_is_past, &tick, "the next tick");
        total += times[frame] = clock_now() - start;
    }
    pty_send(pty, "q");
    pty_finish(pty);

    qsort(times, FRAMES, sizeof *times, compare_times);
    int64_t slow = times[FRAMES * 99 / 100];
    printf("  %-22s %8.0f %8.1f %8.1f\n", trial->name,
           (double)(FRAMES * CLOCK_ONE_SECOND) / (double)total,
           (double)slow / (double)CLOCK_MILLISECOND,
           1000 * (children_seconds() - seconds) / (double)FRAMES);
    fflush(stdout);
}

static void measure_map(const char *name, const char *path)
{
    printf("%-24s %8s %8s %8s\n", name, "frames/s", "p99 ms", "CPU ms");
    fflush(stdout);
    for (size_t i = 0; i < COUNT_OF(trials); i++)
        measure(path, &trials[i]);
}

int main(int argc, char **argv)
{
    static const char *const kinds[] = {"braid", "caves"};
    for (int i = 1; i < argc; i++)
        measure_map(argv[i], argv[i]);
    for (size_t i = 0; argc == 1 && i < COUNT_OF(kinds); i++) {
        struct run run = RUN("gen", "--kind", kinds[i], "--size", "512x512", "--seed", "1");
        measure_map(kinds[i], scratch_file("map.maze", run.out));
    }
    return 0;
}
