/* `make bench`: our planners against their rivals, map by map and then in a summary. */
#include "bench/peers.h"
#include "bench/planner_race.h"
#include "bench/planner_trial.h"

#include "base/memory.h"
#include "base/text.h"
#include "cli/common/arguments.h"
#include "cli/common/report.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* A tick on a level is so short that a steady mean takes more of them. */
enum { LEVEL_TICKS_FACTOR = 20, DEFAULT_QUERIES = 200, DEFAULT_SEEDS = 3 };

static const struct entrant incremental = {"incremental", &workload_planner, ALGORITHM_INCREMENTAL};
static const struct entrant astar = {"astar", &workload_planner, ALGORITHM_ASTAR};
static const struct entrant mtdlite = {"mtdlite", &workload_planner, ALGORITHM_MTDLITE};
static const struct entrant field = {"field", &workload_planner, ALGORITHM_FIELD};
static const struct entrant boost = {"Boost", &peer_boost, ALGORITHM_ASTAR};
static const struct entrant libtcod = {"libtcod", &peer_libtcod, ALGORITHM_ASTAR};

struct row {
    const char *title;
    const struct entrant *ours, *rival;
    int enemies, changes;
    bool slowest; /* it compares the slowest ticks, not the means */
    bool levels;  /* on level-sized maps */
};

/* A race against the strongest rival, which is run with 4 moves and with 8. */
struct race {
    const char *title;
    struct workload workload;
    int share; /* it runs for this many of every 60 ticks asked for */
};

static const struct race races[] = {
    {"a chase, against jump point search", {.enemies = 1}, 30},
    {"the same, with its route cut", {.enemies = 1, .cut_every = 10}, 30},
    {"unrelated queries", {.enemies = 0}, 3},
    {"a crowd, against one Dijkstra search", {.enemies = 20, .crowding = true}, 5},
};

/* The races, and then the rows. */
static const char *const row_names[] = {"wander",  "cut",     "single",  "avoid", "boost",
                                        "changes", "mtdlite", "field",   "crowd", "slowest",
                                        "levels",  "oneshot", "libtcod", NULL};

static const struct row rows[] = {
    {"incremental against Boost's A*", &incremental, &boost, .enemies = 1},
    {"the same with --changes 1", &incremental, &boost, 1, .changes = 1},
    {"against mtdlite", &incremental, &mtdlite, .enemies = 1},
    {"against field, 8 enemies", &incremental, &field, .enemies = 8},
    {"against field, 1000 enemies", &incremental, &field, .enemies = 1000},
    {"slowest tick against astar's", &incremental, &astar, 1, .slowest = true},
    {"against astar, 39x21 levels", &incremental, &astar, 1, .levels = true},
    {"one-shot astar against Boost's", &astar, &boost, .enemies = 0},
    {"incremental against libtcod's A*", &incremental, &libtcod, .enemies = 1},
};

static const struct option_spec option_rows = {
    "rows", .type = OPTION_CHOICES, .most = COUNT_OF(row_names) - 1, .choices = row_names};
static const struct option_spec option_ticks = {"ticks", .type = OPTION_INTEGER, .least = 1,
                                                .most = 1000000};
static const struct option_spec option_seeds = {"seeds", .type = OPTION_INTEGER, .least = 1,
                                                .most = 1000};
static const struct option_spec option_queries = {"queries", .type = OPTION_INTEGER, .least = 1,
                                                  .most = 1000000};

struct bench {
    struct bench_maps large, small, levels;
    int ticks, queries, seeds;
    int64_t checked, differing;
};

struct summary {
    double mean, worst; /* geometric mean and least of the ratios */
    double megabytes;   /* our highest peak */
};

/* One interruption can make any tick the slowest, so that figure is the least of three runs. */
static struct trial_result measure_trial(const struct row *row, const struct trial *trial)
{
    struct trial_result result = trial_run(trial);
    for (int run = 1; row->slowest && run < 3; run++)
        result.slowest = fmin(result.slowest, trial_run(trial).slowest);
    return result;
}

static struct summary measure_row(struct bench *bench, const struct row *row)
{
    const struct bench_maps *maps = row->levels ? &bench->levels : &bench->large;
    int length =
        row->enemies ? bench->ticks * (row->levels ? LEVEL_TICKS_FACTOR : 1) : bench->queries;
    printf("%s: microseconds for the %s of %d %s\n", row->title, row->slowest ? "slowest" : "mean",
           length, row->enemies ? "ticks" : "queries");
    printf("  %-18s %12s %12s %9s %9s %9s\n", "map", row->ours->name, row->rival->name, "ratio",
           "our MB", "their MB");

    struct summary summary = {1, INFINITY, 0};
    for (const struct bench_map *map = maps->items; map < maps->items + maps->count; map++) {
        struct trial trial = {map, row->ours, row->enemies, row->changes, length};
        struct trial_result ours = measure_trial(row, &trial);
        trial.entrant = row->rival;
        struct trial_result theirs = measure_trial(row, &trial);

        double our_time = row->slowest ? ours.slowest : ours.mean;
        double their_time = row->slowest ? theirs.slowest : theirs.mean;
        double ratio = their_time / our_time;
        printf("  %-18s %12.2f %12.2f %8.2fx %9.1f %9.1f%s\n", map->name, our_time / 1000,
               their_time / 1000, ratio, ours.peak_megabytes, theirs.peak_megabytes,
               theirs.differing ? "  COSTS DIFFER" : "");
        summary.mean *= pow(ratio, 1 / (double)maps->count);
        summary.worst = fmin(summary.worst, ratio);
        summary.megabytes = fmax(summary.megabytes, ours.peak_megabytes);
        bench->checked += theirs.checked;
        bench->differing += theirs.differing;
    }
    printf("  %-44s %8.2fx\n\n", "geometric mean", summary.mean);
    return summary;
}

/* Ratios of the rival's time to ours. The means are geometric, over the maps and the seeds. */
struct race_summary {
    double mean, worst, slowest;
};

static struct race_summary measure_race(struct bench *bench, const struct race *race, int moves)
{
    struct workload workload = race->workload;
    workload.settings.moves = moves;
    workload.ticks = 1 + (bench->ticks - 1) * race->share / 60;
    const struct bench_maps *maps =
        workload.crowding && bench->small.count ? &bench->small : &bench->large;
    printf("%s, %d moves: microseconds, over %d ticks and %d seeds\n", race->title, moves,
           workload.ticks, bench->seeds);
    printf("  %-18s %9s %9s %9s %11s %9s %9s\n", "map", "our mean", "theirs", "ratio",
           "our slowest", "theirs", "ratio");

    struct race_summary summary = {1, INFINITY, 1};
    for (const struct bench_map *map = maps->items; map < maps->items + maps->count; map++) {
        double means[RACE_SIDES] = {1, 1}, slowest[RACE_SIDES] = {1, 1};
        for (workload.seed = 1; workload.seed <= (uint64_t)bench->seeds; workload.seed++) {
            struct race_result result = race_run(workload, map->grid);
            for (int side = 0; side < RACE_SIDES; side++) {
                means[side] *= pow(result.mean[side] / 1000, 1.0 / bench->seeds);
                slowest[side] *= pow(result.slowest[side] / 1000, 1.0 / bench->seeds);
            }
            bench->checked += result.checked;
            bench->differing += result.differing;
        }
        double ratio = means[RACE_RIVAL] / means[RACE_OURS],
               slowest_ratio = slowest[RACE_RIVAL] / slowest[RACE_OURS];
        printf("  %-18s %9.2f %9.2f %8.2fx %11.0f %9.0f %8.2fx\n", map->name, means[RACE_OURS],
               means[RACE_RIVAL], ratio, slowest[RACE_OURS], slowest[RACE_RIVAL], slowest_ratio);
        summary.mean *= pow(ratio, 1 / (double)maps->count);
        summary.worst = fmin(summary.worst, ratio);
        summary.slowest *= pow(slowest_ratio, 1 / (double)maps->count);
    }
    putchar('\n');
    return summary;
}

static bool is_chosen(const struct option_value *chosen, size_t row)
{
    bool found = !chosen;
    for (int i = 0; chosen && i < chosen->count; i++)
        found |= (size_t)chosen->numbers[i] == row;
    return found;
}

static enum status run_rows(struct bench *bench, const struct option_value *chosen)
{
    struct buffer table;
    FILE *stream = buffer_open(&table);
    fprintf(stream, "%-46s %9s %9s %9s %9s\n", "times as fast", "mean", "worst map", "slowest",
            "peak MB");
    for (size_t i = 0; i < COUNT_OF(races); i++)
        for (int moves = 4; moves <= 8 && is_chosen(chosen, i); moves += 4) {
            struct race_summary summary = measure_race(bench, &races[i], moves);
            fprintf(stream, "%-37s %d moves  %9.2f %9.2f %9.2f\n", races[i].title, moves,
                    summary.mean, summary.worst, summary.slowest);
        }
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (is_chosen(chosen, COUNT_OF(races) + i)) {
            struct summary summary = measure_row(bench, &rows[i]);
            fprintf(stream, "%-46s %9.2f %9.2f %19.2f\n", rows[i].title, summary.mean,
                    summary.worst, summary.megabytes);
        }
    buffer_close(&table);
    fputs(table.bytes, stdout);
    free(table.bytes);
    printf("\n%" PRId64 " of the rivals' costs were checked against ours, and %" PRId64
           " differ.\n",
           bench->checked, bench->differing);
    return bench->differing ? STATUS_NEGATIVE : STATUS_SUCCESS;
}

static void print_usage(void)
{
    printf(
        "Usage: planner_bench [FOLDER] [--rows LIST] [--ticks N] [--seeds N] [--queries N]\nRows:");
    for (const char *const *name = row_names; *name; name++)
        printf(" %s", *name);
    putchar('\n');
}

int main(int argc, char **argv)
{
    static const struct option_spec *const options[] = {&option_rows, &option_ticks, &option_seeds,
                                                        &option_queries, NULL};
    struct arguments arguments;
    if (!arguments_parse(&arguments, options, argc, argv) || arguments.wants_help ||
        arguments.operand_count > 1) {
        print_usage();
        return arguments.wants_help ? STATUS_SUCCESS : STATUS_UNUSABLE;
    }

    struct bench bench = {
        .ticks = (int)arguments_number(&arguments, &option_ticks, WORKLOAD_DEFAULT_TICKS),
        .queries = (int)arguments_number(&arguments, &option_queries, DEFAULT_QUERIES),
        .seeds = (int)arguments_number(&arguments, &option_seeds, DEFAULT_SEEDS),
    };
    struct error error;
    bench_maps_generate(&bench.levels, 39, 21, false);
    if (!arguments.operand_count) {
        bench_maps_generate(&bench.large, 511, 511, true);
        bench_maps_generate(&bench.small, 63, 63, true);
    }
    enum status status = arguments.operand_count && !bench_maps_read(&bench.large, &bench.small,
                                                                     arguments.operands[0], &error)
                             ? report("%s", error.message)
                             : run_rows(&bench, arguments_find(&arguments, &option_rows));
    bench_maps_release(&bench.large);
    bench_maps_release(&bench.small);
    bench_maps_release(&bench.levels);
    return (int)status;
}
