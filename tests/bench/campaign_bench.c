/*
 * How hard each level is: the solver's time with and without the devices, and how the bot that
 * plays as a person does fares.
 *
 * Usage: campaign_bench [--seeds N] [--first-seed N] [--difficulty NAME] [--no-solver] [LEVEL...]
 * With no LEVEL it measures the shipped campaign.
 */
#include "base/file.h"
#include "cli/common/arguments.h"
#include "cli/common/load.h"
#include "level/format/pack.h"
#include "solve/bot.h"
#include "solve/solver.h"
#include "support/trials.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { DEFAULT_SEEDS = 40, FIRST_SEED = 300001 /* far from the seeds that levels are tuned on */ };

static const struct option_spec option_seeds = {"seeds", "N", "games for the bot", OPTION_INTEGER,
                                                .most = 100000};
static const struct option_spec option_difficulty = {"difficulty", "NAME", "of every game",
                                                     OPTION_CHOICE, .choices = difficulty_names};

static const struct option_spec option_first_seed = {"first-seed", "N", "of the bot's games",
                                                     OPTION_INTEGER, .most = INT32_MAX};
static const struct option_spec option_no_solver = {"no-solver", nullptr, "measure only the bot",
                                                    .type = OPTION_FLAG};

static void print_solver(const struct level *level, struct game_options options)
{
    struct error error;
    struct recording *win = solver_solve(level, options, SOLVER_THOROUGH, &error);
    if (win)
        printf(" %8.1f", (double)game_milliseconds(win->end.clock) / 1000);
    else
        printf(" %8s", "none");
    recording_free(win);
}

static void print_bot(const struct level *level, struct game_options options,
                      const struct arguments *arguments)
{
    int seeds = (int)arguments_number(arguments, &option_seeds, DEFAULT_SEEDS);
    options.seed = (uint64_t)arguments_number(arguments, &option_first_seed, FIRST_SEED);
    clock_t start = clock();
    struct win_rate rate = bot_win_rate(level, options, seeds, INT64_MAX);
    if (seeds)
        printf(" %5d%% %5d%% %7d%% %7.2f %7.1f", 100 * rate.wins / seeds,
               100 * rate.clean_wins / seeds, 100 * rate.given_up / seeds,
               (double)rate.catches.count / seeds,
               1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC / seeds);
    free(rate.catches.items);
}

static bool measure(const char *operand, const struct arguments *arguments)
{
    struct level_file *file = load_level(&(struct arguments){}, operand, LEVEL_NEED_PLAYABLE);
    if (!file)
        return false;
    struct game_options options = {
        .seed = 1,
        .difficulty = (enum difficulty)arguments_number(arguments, &option_difficulty, 0),
    };
    printf("%-26.26s", file_base_name(operand));
    print_bot(file->level, options, arguments);
    if (!arguments_has(arguments, &option_no_solver)) {
        struct level *bare = trials_without_devices(file->level);
        print_solver(file->level, options);
        print_solver(bare, options);
        level_free(bare);
    }
    putchar('\n');
    fflush(stdout);
    level_file_free(file);
    return true;
}

int main(int argc, char **argv)
{
    struct arguments arguments;
    const struct option_spec *const options[] = {&option_seeds, &option_first_seed,
                                                 &option_no_solver, &option_difficulty, nullptr};
    if (!arguments_parse(&arguments, options, argc, argv))
        return 2;
    printf("%-26s %6s %6s %8s %7s %7s %8s %8s\n", "level", "wins", "clean", "gives up", "catches",
           "ms/game", "solver s", "bare s");
    bool good = true;
    for (int i = 0; i < arguments.operand_count; i++)
        good &= measure(arguments.operands[i], &arguments);
    for (int i = 0; !arguments.operand_count && i < shipped_count("campaign"); i++)
        good &= measure(shipped_at("campaign", i)->name, &arguments);
    return good ? 0 : 2;
}
