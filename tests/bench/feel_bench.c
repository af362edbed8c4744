/*
 * How the game feels on a pseudo-terminal, beside pacman4console.
 * Usage: feel_bench HOUNDED PEER [LEVEL...]. With levels, it measures only the play of those.
 */
#include "base/clock.h"
#include "base/random.h"
#include "base/text.h"
#include "bench/probe.h"
#include "level/format/pack.h"
#include "replay/recording.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/terminal.h"

#include <err.h>
#include <stdlib.h>
#include <unistd.h>

constexpr int64_t PATIENCE = 10 * CLOCK_ONE_SECOND;
enum { WINDOW_TICKS = 10 * GAME_TICKS_PER_SECOND };
enum { PRESSES = 200, STARTS = 40, PEER_WIDTH = 28, PEER_HEIGHT = 29 };

#define COMMAND(...) ((const char *const[]){__VA_ARGS__, nullptr})

/* A program, and how to tell from its screen where it has got to. */
struct subject {
    const char *first_frame; /* among the last text of the first frame */
    const char *player;
    void (*start_play)(struct probe *probe);
};

struct samples {
    double values[PRESSES];
    int count;
};

static int compare_values(const void *first, const void *second)
{
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

static double percentile(struct samples *samples, int percent)
{
    qsort(samples->values, samples->count, sizeof samples->values[0], compare_values);
    return samples->values[(samples->count * percent + 99) / 100 - 1];
}

static double wait_for(struct probe *probe, const char *text)
{
    int64_t taken = probe_wait_for(probe, text, PATIENCE);
    if (taken < 0)
        errx(2, "'%s' never came on the screen", text);
    return (double)taken / CLOCK_MILLISECOND;
}

static void start_hounded(struct probe *probe)
{
    wait_for(probe, PROBE_HINT);
}

static void start_peer(struct probe *probe)
{
    /* A key cuts the introduction short. */
    for (int tries = 0; probe_find(probe, "Score") < 0; tries++) {
        if (tries == 100)
            errx(2, "pacman4console did not start to play");
        probe_send(probe, " ");
        probe_run_for(probe, 200 * CLOCK_MILLISECOND);
    }
    probe_run_for(probe, 2 * CLOCK_ONE_SECOND);
}

static const struct subject hounded = {PROBE_HINT, "@", start_hounded};
static const struct subject peer = {"C", "C", start_peer};

static void time_starts(const char *label, const struct subject *subject, const char *const *argv)
{
    struct samples samples = {};
    while (samples.count < STARTS) {
        struct probe probe = probe_start(argv, nullptr);
        samples.values[samples.count++] = wait_for(&probe, subject->first_frame);
        probe_stop(&probe);
    }
    printf("  %-28s %8.2f %8.2f\n", label, percentile(&samples, 50), percentile(&samples, 100));
}

/* The player shuttles between two cells, and stands for a random while before each key. */
static void time_keys(const char *label, const struct subject *subject, const char *const *argv)
{
    struct probe probe = probe_start(argv, nullptr);
    subject->start_play(&probe);
    struct random random = random_start(1, 0);
    struct samples samples = {};
    while (samples.count < PRESSES) {
        probe_run_for(&probe, (250000 + random_below(&random, 175000)) * INT64_C(1000));
        int before = probe_find(&probe, subject->player), now = before;
        int64_t pressed = clock_now();
        probe_send(&probe, samples.count % 2 ? PRESS_LEFT : PRESS_RIGHT);
        while (now < 0 || now / PROBE_WIDTH != before / PROBE_WIDTH || now == before) {
            if (!probe_read(&probe, pressed + PATIENCE))
                errx(2, "%s: the player did not move", label);
            now = probe_find(&probe, subject->player);
        }
        samples.values[samples.count++] = (double)(probe.last_read - pressed) / CLOCK_MILLISECOND;
    }
    probe_stop(&probe);
    printf("  %-28s %8.2f %8.2f\n", label, percentile(&samples, 50), percentile(&samples, 99));
}

/* Presses each tick's key on time, and prints what the program used meanwhile. */
static void measure(const char *label, struct probe *probe, const struct recorded_tick *ticks,
                    int count)
{
    static const char *const keys[COMMAND_COUNT] = {"",         PRESS_UP, PRESS_RIGHT, PRESS_DOWN,
                                                    PRESS_LEFT, " ",      "."};
    probe_run_for(probe, CLOCK_ONE_SECOND / 2);
    struct usage before = probe_usage(probe);
    for (int i = 0; i < count; i++) {
        if (ticks && ticks[i].command != COMMAND_NONE)
            probe_send(probe, keys[ticks[i].command]);
        /* After the key that starts the clock, each comes midway between two ticks. */
        int64_t next = before.time + (2 * i + 1) * CLOCK_ONE_SECOND / 2 / GAME_TICKS_PER_SECOND;
        probe_run_for(probe, next - clock_now());
    }
    struct usage after = probe_usage(probe);
    double seconds = (double)(after.time - before.time) / CLOCK_ONE_SECOND;
    printf("  %-28s %8.2f %8.1f %8.0f %8.1f\n", label,
           100 * (double)(after.cpu - before.cpu) / CLOCK_ONE_SECOND / seconds,
           (double)(after.wakeups - before.wakeups) / seconds,
           (double)(after.bytes - before.bytes) / seconds,
           (double)after.peak_kilobytes * 1024 / 1e6);
}

static void measure_paused(const char *label, struct probe *probe)
{
    probe_send(probe, "p");
    measure(label, probe, nullptr, WINDOW_TICKS);
}

/* Plays the start of the level's stored win, stopping short of the results screen. */
static void measure_level(const char *program, const char *name, bool then_pause)
{
    struct error error;
    char *path = text_format("tests/wins/%s.replay", name);
    struct recording *win = recording_load(source_path(path), &error);
    if (!win)
        errx(2, "%s", error.message);
    int count = win->tick_count - GAME_TICKS_PER_SECOND;
    struct probe probe = probe_start(COMMAND(program, "play", name), nullptr);
    start_hounded(&probe);
    measure(name, &probe, win->ticks, count < WINDOW_TICKS ? count : WINDOW_TICKS);
    if (then_pause)
        measure_paused("hounded, paused", &probe);
    probe_stop(&probe);
    recording_free(win);
    free(path);
}

static void measure_peer(const char *program)
{
    struct recorded_tick ticks[WINDOW_TICKS] = {};
    struct random random = random_start(2, 0);
    for (int i = 0; i < WINDOW_TICKS; i += GAME_TICKS_PER_SECOND / 3)
        ticks[i].command = (enum game_command)(COMMAND_UP + random_below(&random, 4));
    struct probe probe = probe_start(COMMAND(program), nullptr);
    start_peer(&probe);
    measure("pacman4console", &probe, ticks, WINDOW_TICKS);
    measure_paused("pacman4console, paused", &probe);
    probe_stop(&probe);
}

static const char *hounded_shuttle(void)
{
    return scratch_file("shuttle.maze", "##########\n"
                                        "#@.##H...#\n"
                                        "#.###.##.#\n"
                                        "#*>##....#\n"
                                        "##########\n");
}

/* In the peer's format 1 is a wall, 2 a pellet, 5 to 8 the ghosts and 9 the player. */
static const char *peer_shuttle(void)
{
    static const char tiles[PEER_HEIGHT][PEER_WIDTH] = {
        [2] = {[2] = '9', '0'}, [6] = {[2] = '5', '6', '7', '8', '0', '0'}, [9] = {[2] = '2'}};
    struct buffer buffer;
    FILE *stream = buffer_open(&buffer);
    for (int y = 0; y < PEER_HEIGHT; y++)
        for (int x = 0; x < PEER_WIDTH; x++)
            fprintf(stream, "%c%c", tiles[y][x] ? tiles[y][x] : '1',
                    x + 1 < PEER_WIDTH ? ' ' : '\n');
    fputs("1\n", stream);
    buffer_close(&buffer);
    const char *path = scratch_file("shuttle.dat", buffer.bytes);
    free(buffer.bytes);
    return path;
}

static void print_rates_heading(void)
{
    printf("\n%-30s %8s %8s %8s %8s\n", "Running", "CPU %", "wakes/s", "bytes/s", "peak MB");
}

static void measure_rates(const char *program, const char *peer_program)
{
    print_rates_heading();
    int count = shipped_count("campaign");
    for (int i = 0; i < count; i++)
        measure_level(program, shipped_at("campaign", i)->name, i == count - 1);
    struct probe editor = probe_start(COMMAND(program, "edit", hounded_shuttle()), nullptr);
    start_hounded(&editor);
    measure("hounded, idle in the editor", &editor, nullptr, WINDOW_TICKS);
    probe_stop(&editor);
    measure_peer(peer_program);
}

int main(int argc, char **argv)
{
    if (argc < 3 || (argc == 3 && access(argv[2], X_OK) != 0))
        errx(2, "install pacman4console, or give its path: make bench-feel PACMAN=...");
    const char *program = argv[1], *peer_program = argv[2];
    scratch_folder();
    if (argc > 3) {
        print_rates_heading();
        for (int i = 3; i < argc; i++)
            measure_level(program, argv[i], false);
        return 0;
    }

    printf("%-30s %8s %8s\n", "Start to first frame, ms", "median", "worst");
    time_starts("hounded", &hounded, COMMAND(program));
    time_starts("hounded play first-scent", &hounded, COMMAND(program, "play", "first-scent"));
    time_starts("pacman4console", &peer, COMMAND(peer_program));

    printf("\n%-30s %8s %8s\n", "Key to a visible step, ms", "median", "p99");
    /* The step is seen by the player's glyph, which large tiles do not have. */
    const char *settings = stored_file(FOLDER_CONFIG, "settings", "small-tiles: yes\n");
    time_keys("hounded", &hounded, COMMAND(program, "play", hounded_shuttle()));
    unlink(settings);
    char *level = text_format("--level=%s", peer_shuttle());
    time_keys("pacman4console", &peer, COMMAND(peer_program, level));
    free(level);

    measure_rates(program, peer_program);
    return 0;
}
