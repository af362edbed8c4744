/* `make bench-ticks`: what a tick of the game costs on the largest generated levels. */
#include "cli/common/report.h"
#include "level/generate/generate.h"
#include "solve/bot.h"

#include <math.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static const struct setting {
    const char *title;
    int side, ticks;
    bool harsh; /* 31 hounds, too few to be a crowd; 8 moves; and gates that swap every second */
} settings[] = {
    {"1024x1024", 1024, .ticks = 1800},
    {"1024x1024, harsh", 1024, 1800, .harsh = true},
    {"4096x4096", 4096, .ticks = 600},
};

/* The thread's own time leaves out the pauses of a busy machine. */
static double milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void make_harsh(struct level *level)
{
    int hounds = 0;
    for (char *tile = level->tiles; tile < level->tiles + level->width * level->height; tile++)
        if (tile_is_enemy(tile_kind_of(*tile)))
            *tile = ++hounds < PLANNER_CROWD_SIZE ? 'H' : '.';
    level->numbers[LEVEL_MOVES] = 8;
    level->numbers[LEVEL_GATE_TIMER] = 1000;
}

static enum status measure(const struct setting *setting, enum generate_kind kind)
{
    struct error error;
    struct level *level =
        level_generate((struct recipe){kind, setting->side, setting->side, 1, 10});
    if (setting->harsh)
        make_harsh(level);
    double start = milliseconds(), total = 0, slowest = 0;
    struct game_options options = {.difficulty = DIFFICULTY_NORMAL, .seed = 1, .sandbox = true};
    struct game *game = game_new(level, options, &error);
    double setup = milliseconds() - start;
    level_free(level);
    if (!game)
        return report("%s", error.message);

    struct bot *bot = bot_new(game, BOT_WANDER, 1);
    int late = 0;
    for (int tick = 0; tick < setting->ticks; tick++) {
        enum game_command command = bot_command(bot);
        start = milliseconds();
        game_tick(game, command);
        double took = milliseconds() - start;
        total += took;
        slowest = fmax(slowest, took);
        late += took > 1000.0 / (double)GAME_TICKS_PER_SECOND;
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%-17s %-8s %9.0f %9.1f %10.1f %5d of %4d %8ld\n", setting->title,
           generate_kind_names[kind], setup, total / setting->ticks, slowest, late, setting->ticks,
           usage.ru_maxrss * 1024 / 1000000);
    bot_free(bot);
    game_free(game);
    return STATUS_SUCCESS;
}

/* A process for each run gives it a peak memory of its own. */
int main(void)
{
    printf("%-26s %9s %9s %10s %13s %8s\n", "level", "setup ms", "mean ms", "slowest ms",
           "late ticks", "peak MB");
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++)
        for (enum generate_kind kind = 0; kind < GENERATE_KIND_COUNT; kind++) {
            int status;
            fflush(stdout);
            pid_t child = fork();
            if (child == 0)
                return (int)measure(&settings[i], kind);
            if (child < 0 || waitpid(child, &status, 0) < 0 || status)
                return (int)report("a run failed");
        }
    return STATUS_SUCCESS;
}
