/* How the game feels on a pseudo-terminal, beside pacman4console. Usage: feel_bench HOUNDED PEER */
#include "base/buffer.h"
#include "base/clock.h"
#include "base/random.h"
#include "base/text.h"
#include "bench/probe.h"
#include "level/shipped.h"
#include "level/write.h"
#include "support/scratch.h"
#include "support/terminal.h"

#include <err.h>
#include <stdlib.h>
#include <unistd.h>

#define PATIENCE (10 * CLOCK_SECOND)
#define WINDOW (4 * CLOCK_SECOND)
enum { PRESSES = 200, STARTS = 40, PEER_WIDTH = 28, PEER_HEIGHT = 29 };

#define COMMAND(...) ((const char *const[]){__VA_ARGS__, NULL})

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

struct rates {
    double cpu_percent, wakeups, bytes; /* the last two in a second */
    double peak_megabytes;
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
    probe_send(probe, PRESS_LEFT);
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
    probe_run_for(probe, 2 * CLOCK_SECOND);
}

static const struct subject hounded = {PROBE_HINT, "@", start_hounded};
static const struct subject peer = {"C", "C", start_peer};

static void time_starts(const char *label, const struct subject *subject, const char *const *argv)
{
    struct samples samples = {0};
    while (samples.count < STARTS) {
        struct probe probe = probe_start(argv, NULL);
        samples.values[samples.count++] = wait_for(&probe, subject->first_frame);
        probe_stop(&probe);
    }
    printf("  %-28s %8.2f %8.2f\n", label, percentile(&samples, 50), percentile(&samples, 100));
}

/* The player shuttles between two cells, and stands for a random while before each key. */
static void time_keys(const char *label, const struct subject *subject, const char *const *argv)
{
    struct probe probe = probe_start(argv, NULL);
    subject->start_play(&probe);
    struct random random = random_start(1, 0);
    struct samples samples = {0};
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

static struct rates measure(struct probe *probe, bool pressing)
{
    static const char *const arrows[] = {PRESS_UP, PRESS_RIGHT, PRESS_DOWN, PRESS_LEFT};
    struct random random = random_start(2, 0);
    probe_run_for(probe, CLOCK_SECOND / 2);
    struct usage before = probe_usage(probe);
    while (clock_now() < before.time + WINDOW) {
        if (pressing)
            probe_send(probe, arrows[random_below(&random, 4)]);
        probe_run_for(probe, CLOCK_SECOND / 4);
    }
    struct usage after = probe_usage(probe);
    double seconds = (double)(after.time - before.time) / CLOCK_SECOND;
    return (struct rates){100 * (double)(after.cpu - before.cpu) / CLOCK_SECOND / seconds,
                          (double)(after.wakeups - before.wakeups) / seconds,
                          (double)(after.bytes - before.bytes) / seconds,
                          (double)after.peak_kilobytes * 1024 / 1e6};
}

static void print_rates(const char *label, struct rates rates)
{
    printf("  %-28s %8.2f %8.1f %8.0f %8.1f\n", label, rates.cpu_percent, rates.wakeups,
           rates.bytes, rates.peak_megabytes);
}

static void measure_play(const char *playing, const char *paused, const struct subject *subject,
                         const char *const *argv)
{
    struct probe probe = probe_start(argv, NULL);
    subject->start_play(&probe);
    print_rates(playing, measure(&probe, true));
    if (paused) {
        probe_send(&probe, "p");
        print_rates(paused, measure(&probe, false));
    }
    probe_stop(&probe);
}

/* With lives to spare, so that random keys cannot end the run within the window. */
static const char *campaign_level(const struct shipped_level *shipped)
{
    struct level_file *file = shipped_read(shipped, LEVEL_NEED_PLAYABLE);
    file->level->numbers[LEVEL_LIVES] = 9;
    size_t size;
    char *text = level_write(file->level, &size);
    const char *path = scratch_file("campaign.maze", text);
    free(text);
    level_file_free(file);
    return path;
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

static void measure_rates(const char *program, const char *peer_program)
{
    printf("\n%-30s %8s %8s %8s %8s\n", "Running", "CPU %", "wakes/s", "bytes/s", "peak MB");
    for (int i = 0; i < shipped_count(SHIPPED_CAMPAIGN); i++) {
        const struct shipped_level *shipped = shipped_at(SHIPPED_CAMPAIGN, i);
        bool last = !shipped_at(SHIPPED_CAMPAIGN, i + 1);
        measure_play(shipped->name, last ? "hounded, paused" : NULL, &hounded,
                     COMMAND(program, "play", campaign_level(shipped)));
    }
    struct probe editor = probe_start(COMMAND(program, "edit", hounded_shuttle()), NULL);
    wait_for(&editor, hounded.first_frame);
    print_rates("hounded, idle in the editor", measure(&editor, false));
    probe_stop(&editor);
    measure_play("pacman4console", "pacman4console, paused", &peer, COMMAND(peer_program));
}

int main(int argc, char **argv)
{
    if (argc != 3 || access(argv[2], X_OK) != 0)
        errx(2, "install pacman4console, or give its path: make bench-feel PACMAN=...");
    const char *program = argv[1], *peer_program = argv[2];
    scratch_folder();

    printf("%-30s %8s %8s\n", "Start to first frame, ms", "median", "worst");
    time_starts("hounded", &hounded, COMMAND(program));
    time_starts("hounded play first-scent", &hounded, COMMAND(program, "play", "first-scent"));
    time_starts("pacman4console", &peer, COMMAND(peer_program));

    printf("\n%-30s %8s %8s\n", "Key to a visible step, ms", "median", "p99");
    time_keys("hounded", &hounded, COMMAND(program, "play", hounded_shuttle()));
    char *level = text_format("--level=%s", peer_shuttle());
    time_keys("pacman4console", &peer, COMMAND(peer_program, level));
    free(level);

    measure_rates(program, peer_program);
    return 0;
}
