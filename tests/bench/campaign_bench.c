/*
 * How hard each level is: the solver's win, whether a bot that ignores the enemies wins, and how
 * often an autopilot with slow, noisy reactions does.
 *
 * Usage: campaign_bench [--seeds N] [--slip PERCENT] [--difficulty easy|normal|hard] [LEVEL...]
 * With no LEVEL it measures the shipped campaign.
 */
#include "base/file.h"
#include "cli/common/arguments.h"
#include "cli/common/load.h"
#include "level/format/shipped.h"
#include "solve/solver.h"
#include "support/trials.h"

#include <stdio.h>
#include <time.h>

enum { DEFAULT_SEEDS = 40 };

static const struct option_spec option_seeds = {"seeds", "N", "games for the autopilot",
                                                OPTION_INTEGER, .most = 100000};
static const struct option_spec option_difficulty = {"difficulty", "NAME", "of every game",
                                                     OPTION_CHOICE, .choices = difficulty_names};

static const struct option_spec option_slip = {"slip", "PERCENT", "of keys that come late",
                                               OPTION_INTEGER, .most = 100};

static double seconds(int64_t ticks)
{
    return (double)ticks / (double)GAME_TICKS_PER_SECOND;
}

static void print_solver(const struct level *level, struct game_options options)
{
    struct error error;
    clock_t start = clock();
    struct recording *win = solver_solve(level, options, SOLVER_THOROUGH, &error);
    double spent = (double)(clock() - start) / CLOCKS_PER_SEC;
    if (win)
        printf(" %7.1f", seconds(win->end.clock));
    else
        printf(" %7s", "no win");
    printf(" %6.2f", spent);
    recording_free(win);
}

static void print_autopilot(const struct level *level, struct game_options options,
                            const struct arguments *arguments)
{
    int seeds = (int)arguments_number(arguments, &option_seeds, DEFAULT_SEEDS);
    int slip = (int)arguments_number(arguments, &option_slip, TRIALS_SLIP_PERCENT);

    int wins = 0, clean_wins = 0, lives_lost = 0;
    int64_t ticks = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        options.seed = (uint64_t)seed;
        struct game_state end = trials_noisy(level, options, slip);
        bool won = end.phase == PHASE_WON;
        wins += won;
        clean_wins += won && !end.lives_lost;
        lives_lost += end.lives_lost;
        ticks += won ? end.clock : 0;
    }
    if (seeds)
        printf(" %5d%% %5d%% %7.2f %7.1f", 100 * wins / seeds, 100 * clean_wins / seeds,
               (double)lives_lost / seeds, wins ? seconds(ticks) / wins : 0.0);
}

static bool measure(const char *operand, const struct arguments *arguments)
{
    struct level_file *file = load_level(&(struct arguments){0}, operand, LEVEL_NEED_PLAYABLE);
    if (!file)
        return false;
    struct game_options options = {
        .seed = 1,
        .difficulty = (enum difficulty)arguments_number(arguments, &option_difficulty, 0),
    };
    printf("%-26.26s", file_base_name(operand));
    print_solver(file->level, options);
    struct game_state end = trials_bot(file->level, options, BOT_GREEDY, INT32_MAX);
    printf("  %-7s %4d", end.phase >= PHASE_WON ? game_phase_names[end.phase] : "stuck",
           end.lives_lost);
    print_autopilot(file->level, options, arguments);
    putchar('\n');
    fflush(stdout);
    level_file_free(file);
    return true;
}

int main(int argc, char **argv)
{
    struct arguments arguments;
    const struct option_spec *const options[] = {&option_seeds, &option_slip, &option_difficulty,
                                                 NULL};
    if (!arguments_parse(&arguments, options, argc, argv))
        return 2;
    printf("%-26s %14s  %-12s %s\n", "", "solver", "greedy bot", " noisy autopilot");
    printf("%-26s %7s %6s  %-7s %4s %6s %6s %7s %7s\n", "level", "time s", "CPU s", "result",
           "lost", "wins", "clean", "lost", "time s");
    bool good = true;
    for (int i = 0; i < arguments.operand_count; i++)
        good &= measure(arguments.operands[i], &arguments);
    for (int i = 0; !arguments.operand_count && i < shipped_count(SHIPPED_CAMPAIGN); i++)
        good &= measure(shipped_at(SHIPPED_CAMPAIGN, i)->name, &arguments);
    return good ? 0 : 2;
}
