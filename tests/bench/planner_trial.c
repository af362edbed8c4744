/* A process for each trial gives it a peak memory of its own, and a heap that no other has used. */
#include "bench/planner_trial.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/random.h"
#include "cli/common/report.h"
#include "level/format/scenario.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#define RUSAGE_MEGABYTE 1e6
#else
#define RUSAGE_MEGABYTE (1e6 / 1024)
#endif

/* Puts a contender's queries to the default planner too, outside the timed part. */
struct referee {
    struct planner *planner;
    int moves;
    struct trial_result *result;
};

static void check_costs(void *context, const struct workload_tick *tick)
{
    struct referee *referee = context;
    struct error error;
    if (!referee->planner)
        referee->planner =
            planner_new(tick->grid, (struct planner_settings){.moves = referee->moves}, 1, &error);
    struct plan ours = tick->plans[0];
    planner_plan(referee->planner, &ours, 1);
    referee->result->checked++;
    referee->result->differing += ours.cost != tick->plans[0].cost;
}

static bool run_chase(const struct trial *trial, struct trial_result *result, struct error *error)
{
    struct referee referee = {.moves = 4, .result = result};
    /* The referee stays away from runs so quick that it would disturb their caches. */
    enum algorithm algorithm = trial->entrant->algorithm;
    bool checked = trial->entrant->contender != &workload_planner || algorithm == ALGORITHM_MTDLITE;
    struct workload workload = {
        .settings = {.algorithm = algorithm, .moves = 4},
        .ticks = trial->length,
        .enemies = trial->enemies,
        .changes = trial->changes,
        .seed = 1,
        .observer = checked ? check_costs : NULL,
        .observer_context = &referee,
    };
    struct workload_result times = {0};
    bool done = workload_run(&workload, trial->map->grid, trial->entrant->contender, &times, error);
    planner_free(referee.planner);
    result->mean = times.mean;
    result->slowest = (double)times.slowest;
    return done;
}

static int random_open_cell(const struct grid *grid, struct random *random)
{
    int cell = random_below(random, grid->cell_count);
    for (int tries = 0; !grid->costs[cell] && tries < grid->cell_count; tries++)
        cell = random_below(random, grid->cell_count);
    return cell;
}

/* Rows from all through the map's scenario file; without one, random ends. */
static bool choose_queries(const struct trial *trial, struct plan *plans, struct error *error)
{
    const struct grid *grid = trial->map->grid;
    struct scenario scenario = {0};
    if (trial->map->scenario && !scenario_open(&scenario, trial->map->scenario, grid, error))
        return false;
    struct random random = random_start(1, 0);
    for (int i = 0; i < trial->length; i++) {
        plans[i].from = random_open_cell(grid, &random);
        plans[i].to = random_open_cell(grid, &random);
        if (!scenario.count)
            continue;
        const struct scenario_row *row = &scenario.rows[i * scenario.count / trial->length];
        plans[i].from = grid_cell(grid, row->from.x, row->from.y);
        plans[i].to = grid_cell(grid, row->to.x, row->to.y);
    }
    free(scenario.rows);
    return true;
}

static bool run_queries(const struct trial *trial, struct trial_result *result, struct error *error)
{
    const struct contender *contender = trial->entrant->contender;
    const struct grid *grid = trial->map->grid;
    struct planner_settings settings = {trial->entrant->algorithm, .moves = 8, .unrelated = true};
    struct plan *plans = memory_new(trial->length, sizeof *plans);
    void *state =
        choose_queries(trial, plans, error) ? contender->create(grid, settings, 1, error) : NULL;
    if (state) {
        int64_t start = clock_now();
        for (int i = 0; i < trial->length; i++)
            contender->plan(state, &plans[i], 1);
        result->mean = (double)(clock_now() - start) / trial->length;
        contender->destroy(state);

        struct referee referee = {.moves = 8, .result = result};
        for (int i = 0; contender != &workload_planner && i < trial->length; i++)
            check_costs(&referee, &(struct workload_tick){.grid = grid, .plans = &plans[i]});
        planner_free(referee.planner);
    }
    free(plans);
    return state != NULL;
}

static enum status run_and_send(const struct trial *trial, int descriptor)
{
    struct trial_result result = {0};
    struct error error;
    if (!(trial->enemies ? run_chase : run_queries)(trial, &result, &error))
        return report("%s", error.message);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    result.peak_megabytes = (double)usage.ru_maxrss / RUSAGE_MEGABYTE;
    return write(descriptor, &result, sizeof result) < 0 ? STATUS_UNUSABLE : STATUS_SUCCESS;
}

struct trial_result trial_run(const struct trial *trial)
{
    int ends[2];
    fflush(stdout);
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0)
        exit(report("cannot start a process for a trial"));
    if (child == 0)
        _exit(run_and_send(trial, ends[1]));

    struct trial_result result;
    close(ends[1]);
    if (read(ends[0], &result, sizeof result) != sizeof result)
        exit(report("%s failed on %s", trial->entrant->name, trial->map->name));
    close(ends[0]);
    waitpid(child, NULL, 0);
    return result;
}
