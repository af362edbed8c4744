/* hounded bench: times each algorithm on the same chase. */
#include "base/memory.h"
#include "cli/command.h"
#include "cli/common/plans.h"
#include "path/bench/workload.h"

#include <errno.h>
#include <inttypes.h>
#include <unistd.h>

enum { MOST_TICKS = 10000000, USUAL_CROWD = 20 };

static const struct option_spec option_algos = {"algo",
                                                "LIST",
                                                "what to time, separated by commas",
                                                OPTION_CHOICES,
                                                .most = ARGUMENTS_MAX_VALUES,
                                                .choices = algorithm_names};
static const struct option_spec option_ticks = {
    "ticks", "N", "ticks in all (default: 6000)", OPTION_INTEGER, .least = 1, .most = MOST_TICKS};
static const struct option_spec option_enemies = {
    "enemies", "N", "hunters (default: 1)", OPTION_INTEGER, .least = 1, .most = LEVEL_MAX_ENEMIES};
static const struct option_spec option_changes = {
    "changes", "K", "on each tick, K of up to 64 floor cells open or shut (default: 0)",
    OPTION_INTEGER, .most = WORKLOAD_DOORS};
static const struct option_spec option_cuts = {
    "cuts",         "N",        "cut the first hunter's route every N ticks, and dig beside it",
    OPTION_INTEGER, .least = 1, .most = MOST_TICKS};
static const struct option_spec option_crowd = {
    "crowd", nullptr, "hunters avoid one another: their cells cost 4 (default: 20 hunters)",
    .type = OPTION_FLAG};
static const struct option_spec option_dump = {
    "dump", "FILE", "write the first algorithm's run as 'sim --json' would", OPTION_OUTPUT,
    .output = OUTPUT_DUMP};

static const struct table_column columns[] = {
    {"algorithm", 0, -13, "algo"}, {"mean tick", 1, 10, nullptr}, {"p99", 1, 10, nullptr},
    {"slowest", 1, 10, nullptr},   {"setup", 1, 10, nullptr},     {"expanded", 1, 12, nullptr},
    {"time", 1, 8, nullptr},
};

struct bench {
    struct workload workload;
    struct grid *map;
    bool json;
    struct printer printer;
    const char *dump_path; /* or NULL */
    FILE *dump;            /* during the first algorithm's run, or NULL */
    bool dump_failed;
    struct progress progress;
    double first_mean; /* 0 until a row has been printed */
};

static void observe_tick(void *context, const struct workload_tick *tick)
{
    struct bench *bench = context;
    /* Emptied only now, so that an older dump survives if the algorithm refuses the map. A pipe or
     * a device cannot be, and need not. */
    if (bench->dump && tick->number == 1)
        bench->dump_failed = ftruncate(fileno(bench->dump), 0) != 0 && errno != EINVAL;
    if (bench->dump)
        plans_print_tick(bench->dump, tick->number, tick->grid, tick->prey, tick->revision,
                         tick->plans, tick->plan_count);
    progress_update(&bench->progress, tick->number);
}

static void print_heading(const struct bench *bench)
{
    const struct workload *workload = &bench->workload;
    printf("%dx%d map, %d moves, %d tick%s, %d %s, %d change%s a tick, seed %" PRIu64 "\n",
           bench->map->width, bench->map->height, workload->settings.moves, workload->ticks,
           text_plural(workload->ticks), workload->enemies,
           workload->enemies == 1 ? "enemy" : "enemies", workload->changes,
           text_plural(workload->changes), workload->seed);
    if (workload->cut_every)
        printf("The first hunter's route is cut every %d tick%s.\n", workload->cut_every,
               text_plural(workload->cut_every));
    if (workload->crowding)
        puts("The hunters avoid one another.");
    putchar('\n');
}

static void print_time(struct printer *printer, const char *key, double nanoseconds)
{
    static const char *const units[] = {"ns", "us", "ms", "s"};
    printer_format(printer, key, "%.0f", nanoseconds);
    int unit = 0;
    for (; nanoseconds >= 999.95 && unit < 3; unit++)
        nanoseconds /= 1000;
    printer_column(printer, "%.1f %-2s", nanoseconds, units[unit]);
}

static void print_result(struct bench *bench, const char *name, struct workload_result result)
{
    struct printer *printer = &bench->printer;
    if (!bench->json && bench->first_mean == 0) {
        print_heading(bench);
        bench->first_mean = result.mean;
    }
    printer_open(printer, nullptr, '{');
    printer_text(printer, "algo", name);
    printer_integer(printer, "ticks", bench->workload.ticks);
    print_time(printer, "mean_ns", result.mean);
    print_time(printer, "p99_ns", (double)result.p99);
    print_time(printer, "max_ns", (double)result.slowest);
    printer_integer(printer, "expanded", result.expanded);
    print_time(printer, "setup_ns", (double)result.setup);
    printer_integer(printer, "no_route", result.no_route);
    printer_column(printer, "%" PRId64, result.expanded);
    printer_column(printer, "%.2fx", result.mean / bench->first_mean);
    printer_close(printer);
    if (!bench->json && result.no_route)
        printf("  %d of these ticks had a hunter with no route, which takes no search.\n",
               result.no_route);
}

/* False after a complaint. */
static bool time_algorithm(struct bench *bench, enum algorithm algorithm)
{
    struct error error;
    struct workload_result result;
    bench->workload.settings.algorithm = algorithm;
    bench->progress = progress_start(algorithm_names[algorithm], bench->workload.ticks);
    bool done = workload_run(&bench->workload, bench->map, &result, &error);
    progress_hide(&bench->progress);
    if (bench->dump) {
        bool failed = bench->dump_failed || ferror(bench->dump);
        if (fclose(bench->dump) != 0 || failed)
            done = error_from_system(&error, "write", bench->dump_path);
        bench->dump = nullptr;
    }
    if (done)
        print_result(bench, algorithm_names[algorithm], result);
    else
        report("%s", error.message);
    fflush(stdout);
    return done;
}

/* One algorithm's refusal does not stop the others. */
static enum status time_algorithms(struct bench *bench, struct option_value algorithms)
{
    bench->dump = bench->dump_path ? fopen(bench->dump_path, "a") : nullptr;
    if (bench->dump_path && !bench->dump)
        return report("cannot write %s: %s", bench->dump_path, strerror(errno));
    enum status status = STATUS_SUCCESS;
    int next = 0;
    do {
        if (!time_algorithm(bench, (enum algorithm)algorithms.numbers[next]))
            status = STATUS_UNUSABLE;
    } while (++next < algorithms.count && !ferror(stdout));
    return status;
}

/* A table has the default planner beside its nearest rival; a script gets the default alone. */
static struct option_value default_algorithms(const struct bench *bench)
{
    bool pack = bench->workload.enemies > WORKLOAD_SMALL_PACK;
    return (struct option_value){
        .count = bench->json ? 1 : 2,
        .numbers = {ALGORITHM_INCREMENTAL, pack ? ALGORITHM_FIELD : ALGORITHM_ASTAR},
    };
}

static enum status run(const struct arguments *arguments)
{
    struct level_file *file = load_level(arguments, arguments->operands[0], LEVEL_NEED_MAP);
    if (!file)
        return STATUS_UNUSABLE;
    struct bench bench = {
        .map = level_grid(file->level),
        .json = arguments_has(arguments, &option_json),
        .dump_path = arguments_text(arguments, &option_dump),
    };
    bench.printer = (struct printer){stdout, .columns = columns,
                                     .column_count = bench.json ? 0 : COUNT_OF(columns)};
    bool crowd = arguments_has(arguments, &option_crowd);
    bench.workload = (struct workload){
        .settings = options_planner(arguments, file->level->numbers[LEVEL_MOVES]),
        .ticks = (int)arguments_number(arguments, &option_ticks, WORKLOAD_DEFAULT_TICKS),
        .enemies = (int)arguments_number(arguments, &option_enemies, crowd ? USUAL_CROWD : 1),
        .changes = (int)arguments_number(arguments, &option_changes, 0),
        .seed = arguments_number(arguments, &option_seed, 1),
        .observer = observe_tick,
        .observer_context = &bench,
        .cut_every = (int)arguments_number(arguments, &option_cuts, 0),
        .crowding = crowd,
    };
    level_file_free(file);

    const struct option_value *given = arguments_find(arguments, &option_algos);
    enum status status = time_algorithms(&bench, given ? *given : default_algorithms(&bench));
    grid_free(bench.map);
    return status;
}

const struct command command_bench = {
    .name = "bench",
    .operands = "LEVEL",
    .summary = "Time planners on a chase.",
    .details = "A prey walks to random places, and each hunter replans on every tick. Times are\n"
               "for one tick, all enemies together. Without --algo, the table compares\n"
               "'incremental' with 'astar', or with 'field' above 8 enemies, and --json times\n"
               "'incremental' alone.\n",
    .options =
        OPTION_LIST(&option_algos, &option_heuristic, &option_weight, &option_ties, &option_moves,
                    &option_ticks, &option_enemies, &option_changes, &option_cuts, &option_crowd,
                    &option_seed, &option_dump, &option_json, &option_tiles),
    .examples = "  hounded bench first-scent\n"
                "  hounded bench big.map --algo incremental,mtdlite,astar --changes 1\n"
                "  hounded bench big.map --algo incremental,jps --cuts 10\n"
                "  hounded bench big.map --enemies 1000 --ticks 500 --json\n",
    .run = run,
};
