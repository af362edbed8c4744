/*
 * `make bench`: the library against the strongest rival for each work, map by map and then in a
 * summary. A script is replayed a few times on each side, and each tick counts its least time.
 */
#include "bench/planner_maps.h"
#include "bench/planner_script.h"

#include "base/clock.h"
#include "base/memory.h"
#include "cli/common/arguments.h"
#include "cli/common/report.h"
#include "path/bench/workload.h"

#include <math.h>

enum { CUT = 8 + HOUNDED_CUT_CORNERS, UNIT = 8 + HOUNDED_UNIT_DIAGONALS };
enum { ROUNDS = 3, OURS = 0, THEIRS = 1, SIDES = 2 };

static const struct work {
    const char *name;
    const struct racer *rival; /* NULL for the game's own `astar` */
    enum map_set set;
    enum chase_kind kind;
    int ticks;
    int moves[3]; /* each that it is run with; left out, 4 and 8 */
} works[] = {
    {"wander", &rival_jump, MAPS_REAL, CHASE_WANDER, .ticks = 3000},
    {"cut", &rival_jump, MAPS_REAL, CHASE_CUT, .ticks = 3000},
    {"churn", &rival_jump, MAPS_REAL, CHASE_CHURN, .ticks = 1000},
    {"single", &rival_jump, MAPS_REAL, CHASE_SINGLE, .ticks = 1000},
    {"patches", &rival_jump, MAPS_SCENARIOS, .moves = {8}},
    {"roads", &rival_astar, MAPS_REAL, CHASE_ROADS, .ticks = 500},
    {"turns", &rival_astar, MAPS_DUNGEONS, CHASE_TURNS, .ticks = 3000},
    {"crowd", &rival_field, MAPS_DUNGEONS, CHASE_CROWD, .ticks = 300},
    {"diagonals", &rival_astar, MAPS_DUNGEONS, CHASE_WANDER, 3000, {CUT, UNIT, CUT | UNIT}},
    {"diagonals", &rival_astar, MAPS_REAL, CHASE_WANDER, 500, {CUT, UNIT, CUT | UNIT}},
    {"wander", &rival_jump, MAPS_SYNTHETIC, CHASE_WANDER, .ticks = 3000},
    {"cut", &rival_jump, MAPS_SYNTHETIC, CHASE_CUT, .ticks = 3000},
    {"churn", &rival_jump, MAPS_SYNTHETIC, CHASE_CHURN, .ticks = 1000},
    {"single", &rival_jump, MAPS_SYNTHETIC, CHASE_SINGLE, .ticks = 1000},
    {"roads", &rival_astar, MAPS_SYNTHETIC, CHASE_ROADS, .ticks = 100},
    {"levels", nullptr, MAPS_LEVELS, .ticks = 60000, .moves = {4}},
};

static const char *const work_names[] = {"wander",    "cut",    "churn", "single",
                                         "patches",   "roads",  "turns", "crowd",
                                         "diagonals", "levels", nullptr};
static const char *const set_names[] = {"real",      "scenarios", "dungeons",
                                        "synthetic", "levels",    nullptr};

static const struct option_spec option_works = {
    "works", .type = OPTION_CHOICES, .most = COUNT_OF(work_names) - 1, .choices = work_names};
static const struct option_spec option_sets = {"sets", .type = OPTION_CHOICES,
                                               .most = MAP_SET_COUNT, .choices = set_names};
static const struct option_spec option_seeds = {"seeds", .type = OPTION_INTEGER, .least = 1,
                                                .most = 1000};

struct bench {
    struct map_list sets[MAP_SET_COUNT];
    int seeds;
    long checked, differing;
    struct error error;
};

/* In nanoseconds. */
struct times {
    double setup, ticks, slowest;
};

static struct hounded_map *library_map;

static void library_begin(const struct bench_map *map, int moves)
{
    library_map = memory_require(hounded_map_new(map->width, map->height, map->costs, moves));
}

static void library_set_cost(struct hounded_point cell, int cost)
{
    hounded_map_set_cost(library_map, cell, cost);
}

static void library_plan(struct hounded_query *queries, int count)
{
    hounded_plan(library_map, queries, count);
}

static void library_end(void)
{
    hounded_map_free(library_map);
}

static const struct racer library = {"libhounded", library_begin, library_set_cost, library_plan,
                                     library_end};

static void keep_least(double *least, int64_t began)
{
    double took = (double)(clock_now() - began);
    *least = *least > 0 ? fmin(*least, took) : took;
}

static void replay(struct bench *bench, const struct script *script, const struct racer *racer,
                   double *setup, double *ticks)
{
    int64_t began = clock_now();
    racer->begin(&script->map, script->moves);
    keep_least(setup, began);
    for (int number = 0; number < script->tick_count; number++) {
        const struct script_tick *tick = &script->ticks[number];
        struct hounded_query queries[SCRIPT_PACK];
        for (int i = 0; i < script->query_count; i++) {
            queries[i] = tick->queries[i];
            queries[i].cost = NAN;
        }
        began = clock_now();
        for (size_t i = 0; i < tick->change_count; i++)
            racer->set_cost(tick->changes[i].cell, tick->changes[i].cost);
        racer->plan(queries, script->query_count);
        keep_least(&ticks[number], began);
        for (int i = 0; i < script->query_count; i++)
            bench->differing += !(fabs(queries[i].cost - tick->queries[i].cost) <= 0.011);
        bench->checked += script->query_count;
    }
    racer->end();
}

static void race_script(struct bench *bench, const struct script *script, const struct racer *rival,
                        struct times times[SIDES])
{
    int count = script->tick_count;
    double *ticks = memory_new((size_t)SIDES * count, sizeof *ticks);
    for (int round = 0; round < ROUNDS; round++)
        for (int side = 0; side < SIDES; side++)
            replay(bench, script, side == OURS ? &library : rival, &times[side].setup,
                   ticks + side * count);
    for (int i = 0; i < SIDES * count; i++) {
        times[i / count].ticks += ticks[i];
        times[i / count].slowest = fmax(times[i / count].slowest, ticks[i]);
    }
    free(ticks);
}

/* The chase of `hounded bench`, since a level has mud and portals. The best of a few runs counts.
 */
static bool race_level(struct bench *bench, struct workload workload, const struct grid *grid,
                       struct times times[SIDES])
{
    for (int run = 0; run < ROUNDS * SIDES; run++) {
        struct workload_result result;
        struct times *best = &times[run % SIDES];
        workload.settings.algorithm = run % SIDES == OURS ? ALGORITHM_INCREMENTAL : ALGORITHM_ASTAR;
        if (!workload_run(&workload, grid, &result, &bench->error))
            return false;
        if (run < SIDES)
            *best = (struct times){INFINITY, INFINITY, INFINITY};
        *best = (struct times){fmin(best->setup, (double)result.setup),
                               fmin(best->ticks, result.mean * workload.ticks),
                               fmin(best->slowest, (double)result.slowest)};
    }
    return true;
}

static bool race(struct bench *bench, const struct work *work, const struct named_map *map,
                 int moves, uint64_t seed, struct times times[SIDES])
{
    if (!work->rival)
        return race_level(bench, (struct workload){{.moves = moves}, work->ticks, 1, .seed = seed},
                          map->grid, times);
    struct script script;
    bool usable = map->grid || script_read_patches(&script, map->path, &bench->error);
    if (map->grid)
        script = script_record(map->grid, work->kind, moves, work->ticks, seed);
    if (usable)
        race_script(bench, &script, work->rival, times);
    script_release(&script);
    return usable;
}

/* Prints each run, and writes a row of the summary. Leads are the rival's time over ours. */
static bool measure(struct bench *bench, const struct work *work, int moves, FILE *summary)
{
    const struct map_list *maps = &bench->sets[work->set];
    printf("%s, %s, %d moves, against %s: microseconds, ours and theirs\n", work->name,
           set_names[work->set], moves, work->rival ? work->rival->name : "astar");
    printf("  %-18s %15s %19s %15s %8s\n", "map", "setup", "all ticks", "slowest tick", "lead");
    double mean = 1, worst = INFINITY, slowest = 1;
    const char *worst_name = "";
    for (const struct named_map *map = maps->items; map < maps->items + maps->count; map++) {
        double map_lead = 1;
        for (int seed = 1; seed <= bench->seeds; seed++) {
            struct times times[SIDES] = {};
            if (!race(bench, work, map, moves, seed, times))
                return false;
            struct times ours = times[OURS], theirs = times[THEIRS];
            double lead = (theirs.setup + theirs.ticks) / (ours.setup + ours.ticks);
            text_print_safely(stdout, "  %-18s %7.0f %7.0f %9.0f %9.0f %7.0f %7.0f %8.2f\n",
                              map->name, ours.setup / 1000, theirs.setup / 1000, ours.ticks / 1000,
                              theirs.ticks / 1000, ours.slowest / 1000, theirs.slowest / 1000,
                              lead);
            map_lead *= pow(lead, 1.0 / bench->seeds);
            slowest *= pow(theirs.slowest / ours.slowest, 1 / ((double)maps->count * bench->seeds));
        }
        mean *= pow(map_lead, 1 / (double)maps->count);
        worst_name = map_lead < worst ? map->name : worst_name;
        worst = fmin(worst, map_lead);
    }
    putchar('\n');
    fflush(stdout);
    text_print_safely(summary, "%-9s %-10s %5d %8.2f %12.2f %9.2f  %s\n", work->name,
                      set_names[work->set], moves, mean, slowest, worst, worst_name);
    return true;
}

static bool is_chosen(const struct arguments *arguments, const struct option_spec *option,
                      const char *name)
{
    const struct option_value *chosen = arguments_find(arguments, option);
    bool found = !chosen;
    for (int i = 0; chosen && i < chosen->count; i++)
        found |= !strcmp(option->choices[chosen->numbers[i]], name);
    return found;
}

static bool run_works(struct bench *bench, const struct arguments *arguments)
{
    struct buffer summary;
    FILE *stream = buffer_open(&summary);
    bool usable = true;
    for (const struct work *work = works; work < works + COUNT_OF(works); work++) {
        bool runs = bench->sets[work->set].count &&
                    is_chosen(arguments, &option_works, work->name) &&
                    is_chosen(arguments, &option_sets, set_names[work->set]);
        const int *moves = *work->moves ? work->moves : (int[3]){4, 8};
        for (int i = 0; runs && usable && i < 3 && moves[i]; i++)
            usable = measure(bench, work, moves[i], stream);
    }
    buffer_close(&summary);
    if (usable)
        printf("The rival's time over ours, with setup counted\n%-9s %-10s %5s %8s %12s %9s\n%s\n"
               "%ld costs were checked, and %ld differ.\n",
               "work", "maps", "moves", "lead", "slowest tick", "worst map", summary.bytes,
               bench->checked, bench->differing);
    free(summary.bytes);
    return usable;
}

static bool find_maps(struct bench *bench, const struct arguments *arguments)
{
    maps_generate(bench->sets, MAPS_LEVELS, 39, 21);
    for (int i = 0; i < arguments->operand_count; i++)
        if (!maps_read(bench->sets, arguments->operands[i], &bench->error))
            return false;
    if (!arguments->operand_count) {
        puts("No folder of real maps was given, so these are generated, which flatters us.\n");
        maps_generate(bench->sets, MAPS_SYNTHETIC, 511, 511);
        maps_generate(bench->sets, MAPS_DUNGEONS, 63, 63);
    }
    return true;
}

static void print_choices(const struct option_spec *option)
{
    printf("  --%s", option->name);
    for (const char *const *name = option->choices; *name; name++)
        printf("%c%s", name == option->choices ? ' ' : ',', *name);
    putchar('\n');
}

int main(int argc, char **argv)
{
    static const struct option_spec *const options[] = {&option_works, &option_sets, &option_seeds,
                                                        nullptr};
    struct arguments arguments;
    if (!arguments_parse(&arguments, options, argc, argv) || arguments.wants_help) {
        puts("Usage: planner_bench [FOLDER...] [--seeds N], with any of");
        print_choices(&option_works);
        print_choices(&option_sets);
        return arguments.wants_help ? STATUS_SUCCESS : STATUS_UNUSABLE;
    }
    struct bench bench = {.seeds = (int)arguments_number(&arguments, &option_seeds, 1)};
    enum status status = !find_maps(&bench, &arguments) || !run_works(&bench, &arguments)
                             ? report("%s", bench.error.message)
                         : bench.differing ? STATUS_NEGATIVE
                                           : STATUS_SUCCESS;
    maps_release(bench.sets);
    return (int)status;
}
