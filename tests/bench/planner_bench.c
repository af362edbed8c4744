/* `make bench`: our planners against their rivals, map by map and then in a summary. */
#include "bench/peers.h"
#include "bench/planner_trial.h"

#include "base/memory.h"
#include "cli/common/arguments.h"
#include "cli/common/report.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* A tick on a level is so short that a steady mean takes more of them. */
enum { LEVEL_TICKS_FACTOR = 20, DEFAULT_QUERIES = 200 };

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

static const char *const row_names[] = {"boost",   "changes", "mtdlite", "field",   "crowd",
                                        "slowest", "levels",  "oneshot", "libtcod", NULL};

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

static const struct option_spec option_rows = {"rows", .type = OPTION_CHOICES,
                                               .most = COUNT_OF(rows), .choices = row_names};
static const struct option_spec option_ticks = {"ticks", .type = OPTION_INTEGER, .least = 1,
                                                .most = 1000000};
static const struct option_spec option_queries = {"queries", .type = OPTION_INTEGER, .least = 1,
                                                  .most = 1000000};

struct bench {
    struct bench_maps large, levels;
    int ticks, queries;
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

static enum status run_rows(struct bench *bench, const struct option_value *chosen)
{
    int count = chosen ? chosen->count : (int)COUNT_OF(rows);
    const struct row *picked[COUNT_OF(rows)];
    struct summary summaries[COUNT_OF(rows)];
    for (int i = 0; i < count; i++) {
        picked[i] = &rows[chosen ? chosen->numbers[i] : i];
        summaries[i] = measure_row(bench, picked[i]);
    }
    printf("%-32s %9s %9s %9s\n", "times as fast", "mean", "worst map", "peak MB");
    for (int i = 0; i < count; i++)
        printf("%-32s %9.2f %9.2f %9.2f\n", picked[i]->title, summaries[i].mean, summaries[i].worst,
               summaries[i].megabytes);
    printf("\n%" PRId64 " of the rivals' costs were checked against ours, and %" PRId64
           " differ.\n",
           bench->checked, bench->differing);
    return bench->differing ? STATUS_NEGATIVE : STATUS_SUCCESS;
}

static void print_usage(void)
{
    printf("Usage: planner_bench [FOLDER] [--rows LIST] [--ticks N] [--queries N]\nRows:");
    for (const char *const *name = row_names; *name; name++)
        printf(" %s", *name);
    putchar('\n');
}

int main(int argc, char **argv)
{
    static const struct option_spec *const options[] = {&option_rows, &option_ticks,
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
    };
    struct error error;
    bench_maps_generate(&bench.levels, 39, 21, false);
    if (!arguments.operand_count)
        bench_maps_generate(&bench.large, 511, 511, true);
    enum status status =
        arguments.operand_count && !bench_maps_read(&bench.large, arguments.operands[0], &error)
            ? report("%s", error.message)
            : run_rows(&bench, arguments_find(&arguments, &option_rows));
    bench_maps_release(&bench.large);
    bench_maps_release(&bench.levels);
    return (int)status;
}
