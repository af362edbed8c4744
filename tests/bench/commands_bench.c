/*
 * Times every command through the real program, from a small level to the limits, under a cap on
 * memory and time. Usage: commands_bench HOUNDED [COMMAND...]
 */
#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"
#include "bench/probe.h"
#include "grid/grid.h"
#include "support/scratch.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CAP_SECONDS = 20, CAP_GIBIBYTES = 2, MOST_WORDS = 12, CROWD_SPACING = 64 };

/* The rows run in order, in the scratch folder, and later ones read what earlier ones wrote. */
static const struct row {
    const char *words; /* SIZE stands for the level's */
    bool has_screen;   /* if so, it is timed to its first frame */
} rows[] = {
    {"gen --size SIZE", false},
    {"check level", false},
    {"check --solve level", false},
    {"convert level", false},
    {"path level", false},
    {"path --json level", false},
    {"sim --ticks 300 --json level", false},
    {"sim --ticks 300 --player auto level", false},
    {"sim --ticks 300 --player idle --record run level", false},
    {"replay --verify run", false},
    {"bench --ticks 300 --json level", false},
    {"levels", false},
    {"scores", false},
    {"play level", true},
    {"watch level", true},
    {"edit level", true},
    {"replay run", true},
};

static const struct input {
    const char *name, *size;
    int field_height; /* 0 for the level that `gen` makes; otherwise see write_field() */
} inputs[] = {
    {"15x9", "15x9", 0},
    {"39x21", "39x21", 0},
    {"123x67", "123x67", 0},
    {"4096x4096", "4096x4096", 0},
    {"4096 enemies", "4096x4096", GRID_MAX_SIDE},
    {"over 32 MiB", "4096x8192", 2 * GRID_MAX_SIDE},
};

struct outcome {
    int64_t nanoseconds, peak_kilobytes;
    int status; /* or -1 if it was stopped */
};

static void apply_caps(void)
{
    rlim_t bytes = (rlim_t)CAP_GIBIBYTES << 30;
    setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes});
    alarm(CAP_SECONDS);
}

static struct outcome run_headless(const char *const *argv, const char *output)
{
    fflush(nullptr);
    int64_t started = clock_now();
    pid_t child = fork();
    if (child == 0) {
        apply_caps();
        if (freopen(output, "w", stdout) && freopen("/dev/null", "w", stderr))
            execv(argv[0], (char *const *)argv);
        _exit(127);
    }
    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) != child)
        err(2, "cannot run %s", argv[0]);
    return (struct outcome){clock_now() - started, usage.ru_maxrss,
                            WIFEXITED(status) ? WEXITSTATUS(status) : -1};
}

static struct outcome run_on_screen(const char *const *argv)
{
    struct probe probe = probe_start(argv, apply_caps);
    struct outcome outcome = {probe_wait_for(&probe, PROBE_HINT, CAP_SECONDS * CLOCK_ONE_SECOND), 0,
                              0};
    if (outcome.nanoseconds >= 0)
        outcome.peak_kilobytes = probe_usage(&probe).peak_kilobytes;
    probe_stop(&probe);
    /* With no frame, it either refused the input or ran out of time. */
    if (outcome.nanoseconds < 0) {
        outcome.nanoseconds = clock_now() - probe.started;
        outcome.status = outcome.nanoseconds < CAP_SECONDS * CLOCK_ONE_SECOND ? 2 : -1;
    }
    return outcome;
}

static void write_generated(const char *program, const char *size)
{
    if (run_headless((const char *const[]){program, "gen", "--size", size, "--seed", "1", nullptr},
                     "level")
            .status)
        errx(2, "cannot generate a level of %s", size);
}

/*
 * A field of pillars, as wide as a map may be, with hounds spread over it: as many as there may be
 * if it is square. It is never held in memory, since a child's peak counts its parent's.
 */
static void write_field(int height)
{
    FILE *file = fopen("level", "w");
    if (!file)
        err(2, "cannot write a level");
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < GRID_MAX_SIDE; x++) {
            bool has_hound = x % CROWD_SPACING == 33 && y % CROWD_SPACING == 33;
            bool has_pillar = x % 4 == 2 && y % 4 == 2;
            fputc(y == 0 && x < 9 ? "@...*...>"[x]
                  : has_hound     ? 'H'
                  : has_pillar    ? '#'
                                  : '.',
                  file);
        }
        fputc('\n', file);
    }
    fclose(file);
}

static void print_outcome(struct outcome outcome)
{
    if (outcome.status < 0)
        printf(" stopped");
    else
        printf(" %.1f", (double)outcome.nanoseconds / CLOCK_MILLISECOND);
    if (outcome.peak_kilobytes)
        printf(" / %.0f", (double)outcome.peak_kilobytes * 1024 / 1e6);
    if (outcome.status > 0)
        printf(" (%d)", outcome.status);
    printf(" |");
}

static struct outcome run_row(const char *program, const struct row *row, const char *size)
{
    char *words = text_format("%s", row->words);
    const char *argv[MOST_WORDS] = {program};
    int count = 1;
    for (char *word = strtok(words, " "); word; word = strtok(nullptr, " "))
        argv[count++] = strcmp(word, "SIZE") == 0 ? size : word;
    struct outcome outcome =
        row->has_screen ? run_on_screen(argv) : run_headless(argv, "/dev/null");
    free(words);
    return outcome;
}

static bool is_wanted(const struct row *row, char **commands)
{
    for (char **command = commands; *command; command++)
        if (strncmp(row->words, *command, strlen(*command)) == 0)
            return true;
    return !*commands;
}

int main(int argc, char **argv)
{
    char *program = argc > 1 ? realpath(argv[1], nullptr) : nullptr;
    if (!program || chdir(scratch_folder()) != 0)
        errx(2, "usage: commands_bench HOUNDED [COMMAND...]");

    struct outcome outcomes[COUNT_OF(rows)][COUNT_OF(inputs)];
    printf("Milliseconds / peak MB (exit status, if not 0). Caps: %d s, %d GiB.\n\n| Command |",
           CAP_SECONDS, CAP_GIBIBYTES);
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        printf(" %s |", inputs[i].name);
        remove("run");
        if (inputs[i].field_height)
            write_field(inputs[i].field_height);
        else
            write_generated(program, inputs[i].size);
        for (size_t row = 0; row < COUNT_OF(rows); row++)
            if (is_wanted(&rows[row], argv + 2))
                outcomes[row][i] = run_row(program, &rows[row], inputs[i].size);
    }
    printf("\n|---|---|---|---|---|---|---|\n");
    for (size_t row = 0; row < COUNT_OF(rows); row++) {
        if (!is_wanted(&rows[row], argv + 2))
            continue;
        printf("| `%s` |", rows[row].words);
        for (size_t i = 0; i < COUNT_OF(inputs); i++)
            print_outcome(outcomes[row][i]);
        putchar('\n');
    }
    free(program);
    return 0;
}
