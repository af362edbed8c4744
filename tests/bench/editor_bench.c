/*
 * Times the editor's keystrokes through the real program on a pseudo-terminal. Each key adds or
 * removes a gem. "Shown" ends when the tile is on the screen, and "checked" when the summary counts
 * it, which takes the whole check. CPU time covers the editor and its children.
 */
#include "base/clock.h"
#include "level/check.h"
#include "level/format/write.h"
#include "level/generate/generate.h"
#include "support/editing.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <sys/resource.h>

enum { MOST_KEYS = 200 };

static double children_cpu(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

static int compare_times(const void *first, const void *second)
{
    const double *a = first, *b = second;
    return (*a > *b) - (*a < *b);
}

static double percentile(double *times, int count, int percent)
{
    qsort(times, count, sizeof *times, compare_times);
    return times[(count - 1) * percent / 100];
}

static void wait_for_gems(struct pty *pty, int gems)
{
    char text[32];
    snprintf(text, sizeof text, " %d gem", gems);
    pty_wait_for(pty, text);
}

/* Returns the CPU time of a session with that many keys, in milliseconds. */
static double run_session(const char *path, int gems, int keys, double *shown, double *checked)
{
    double before = children_cpu();
    struct pty *pty = editing_start(path);
    wait_for_gems(pty, gems);
    for (int i = 0; i < keys; i++) {
        int64_t start = clock_now();
        pty_send(pty, i % 2 ? "." : "*");
        pty_wait_for(pty, i % 2 ? "floor at" : "gem at");
        shown[i] = (double)(clock_now() - start) / CLOCK_MILLISECOND;
        wait_for_gems(pty, gems + 1 - i % 2);
        checked[i] = (double)(clock_now() - start) / CLOCK_MILLISECOND;
    }
    pty_send(pty, keys ? "qy" : "q");
    pty_finish(pty);
    return children_cpu() - before;
}

static void measure(enum generate_kind kind, int side, int keys)
{
    struct level *level = level_generate((struct recipe){kind, side, side, 1, 8});
    struct findings findings = {};
    int gems = level_check(level, LEVEL_NEED_REVIEW, &findings).gems;
    char *text = level_write(level);
    const char *path = scratch_file("bench.maze", text);
    findings_clear(&findings);
    level_free(level);
    free(text);

    double shown[MOST_KEYS], checked[MOST_KEYS];
    double opening = run_session(path, gems, 0, shown, checked);
    double cpu = (run_session(path, gems, keys, shown, checked) - opening) / keys;
    printf("%-8s %4dx%-4d %9.1f %9.1f %9.1f %9.1f\n", generate_kind_names[kind], side, side,
           percentile(shown, keys, 50), percentile(checked, keys, 50),
           percentile(checked, keys, 99), cpu);
}

int main(void)
{
    puts("Milliseconds for a keystroke: medians, but for p99 and the mean CPU time.\n"
         "kind     size          shown   checked       p99       CPU");
    measure(GENERATE_BRAID, 21, MOST_KEYS);
    for (enum generate_kind kind = 0; kind < GENERATE_KIND_COUNT; kind++)
        measure(kind, 512, MOST_KEYS);
    measure(GENERATE_BRAID, GRID_MAX_SIDE, 6);
    return 0;
}
