/* The results of many runs, to grade a fox by. */
#include "cli/sim.h"

#include "base/json.h"
#include "base/text.h"
#include "cli/common/programs.h"
#include "ui/widget/wording.h"

#include <inttypes.h>

struct totals {
    int64_t runs, wins, failures, score, stars;
    bool interrupted; /* there is no point in going on */
};

struct row {
    const char *level;
    const struct game *game;
    const char *result;
    const char *failure; /* or NULL */
};

static void print_row_as_json(struct row row)
{
    const struct game *game = row.game;
    const struct game_state *state = &game->state;
    fputs("{\"level\":", stdout);
    json_write_text(stdout, row.level);
    printf(",\"seed\":%" PRIu64 ",\"result\":\"%s\",\"won\":%s,\"ticks\":%" PRId64,
           game->options.seed, row.result, json_truth(state->phase == PHASE_WON), state->tick);
    if (game->rules.puzzle)
        printf(",\"moves\":%" PRId64, state->clock);
    else
        printf(",\"seconds\":%.3f", (double)game_milliseconds(state->clock) / 1000);
    printf(",\"score\":%d,\"stars\":%d,\"gems\":%d,\"gems_left\":%d,\"lives_lost\":%d",
           state->score, game_stars(game), game->gem_count - state->gems_left, state->gems_left,
           state->lives_lost);
    if (row.failure) {
        fputs(",\"error\":", stdout);
        json_write_text(stdout, row.failure);
    }
    puts("}");
}

static void print_row_as_text(struct row row, bool first)
{
    const struct game *game = row.game;
    const struct game_state *state = &game->state;
    if (first)
        puts("Seed  Result          Time     Gems  Caught   Score  Stars  Level");
    struct phrase time =
        game->rules.puzzle
            ? wording_moves(state->clock)
            : phrase_format("%.2f s", (double)game_milliseconds(state->clock) / 1000);
    struct phrase gems =
        phrase_format("%d/%d", game->gem_count - state->gems_left, game->gem_count);
    printf("%4" PRIu64 "  %-7s  %11s  %7s  %6d  %6d  %5d  ", game->options.seed, row.result,
           time.text, gems.text, state->lives_lost, state->score, game_stars(game));
    text_write_safely(stdout, row.level, strlen(row.level));
    putchar('\n');
}

static void run_once(const struct sim_table *table, const struct pack_level *level,
                     const struct sim_setup *setup, struct totals *totals)
{
    struct simulation simulation;
    struct error error;
    if (!simulation_start(&simulation, level->file->level, setup, &error)) {
        report("%s: %s", level->name, error.message);
        totals->interrupted = true;
        return;
    }
    while (simulation_advance(&simulation))
        continue;

    const struct game *game = simulation.game;
    const char *failure = setup->program ? program_failure(setup->program) : NULL;
    struct row row = {level->name, game, failure ? "failed" : simulation_result(&simulation),
                      failure};
    if (table->json)
        print_row_as_json(row);
    else if (!table->only_totals)
        print_row_as_text(row, !totals->runs);
    totals->interrupted = fflush(stdout) != 0;
    totals->runs++;
    totals->wins += game->state.phase == PHASE_WON;
    totals->score += game->state.score;
    totals->stars += game_stars(game);
    if (failure) {
        totals->failures++;
        programs_conclude(
            setup->program,
            phrase_format("%.60s, seed %" PRIu64, level->name, game->options.seed).text);
    }
    simulation_release(&simulation);
}

enum status sim_print_table(const struct sim_table *table, struct sim_setup setup)
{
    struct totals totals = {0};
    const struct game_options given = setup.options;
    for (struct pack *const *pack = table->packs; pack < table->packs + table->pack_count; pack++)
        for (int i = 0; i < (*pack)->count; i++)
            for (int64_t seed = 0; seed < table->seeds; seed++) {
                /* A replay's seed, like --seed, has 63 bits. */
                setup.options.seed = (given.seed + (uint64_t)seed) & INT64_MAX;
                run_once(table, &(*pack)->levels[i], &setup, &totals);
                if (totals.interrupted)
                    return STATUS_UNUSABLE;
            }
    if (!table->json)
        printf("Won %" PRId64 " of %" PRId64 " run%s, with %" PRId64
               " star%s and a score of %" PRId64 ".\n",
               totals.wins, totals.runs, text_plural(totals.runs), totals.stars,
               text_plural(totals.stars), totals.score);
    fflush(stdout);
    if (totals.failures)
        return report("the program failed in %" PRId64 " of %" PRId64 " runs", totals.failures,
                      totals.runs);
    return programs_conclude(setup.program, NULL);
}
