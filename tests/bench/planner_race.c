#include "bench/planner_race.h"

#include "bench/rivals.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/random.h"
#include "cli/common/report.h"

#include <math.h>

enum { ROUNDS = 3 };

struct tick {
    struct grid_change *changes;
    size_t change_count;
    struct plan *plans;
    int64_t least[RACE_SIDES];
};

static void record_tick(void *context, const struct workload_tick *seen)
{
    struct tick *tick = (struct tick *)context + seen->number - 1;
    const struct grid_change *changes;
    grid_changes_since(seen->grid, seen->revision, &changes, &tick->change_count);
    tick->changes = memory_copy(changes, tick->change_count, sizeof *changes);
    tick->plans = memory_copy(seen->plans, seen->plan_count, sizeof *seen->plans);
}

/* Only queries that have a route count, since the rival would flood the map to refuse the others.
 */
static void record_queries(const struct workload *workload, const struct grid *map,
                           struct tick *ticks)
{
    struct error error;
    struct planner *planner = planner_new(map, workload->settings, 1, &error);
    struct random random = random_start(workload->seed, 0);
    for (int i = 0; i < workload->ticks; i++) {
        struct plan *plan = ticks[i].plans = memory_new(1, sizeof *plan);
        do {
            plan->from = random_below(&random, map->cell_count);
            plan->to = random_below(&random, map->cell_count);
            planner_plan(planner, plan, 1);
        } while (plan->cost == COST_NO_ROUTE);
    }
    planner_free(planner);
}

static void play_ours(struct planner *planner, struct grid *grid, const struct tick *tick,
                      struct plan *plans, int count)
{
    for (size_t i = 0; i < tick->change_count; i++)
        grid_set_cost(grid, tick->changes[i].cell, tick->changes[i].after);
    planner_plan(planner, plans, count);
}

static void play_rival(const struct grid *grid, const struct tick *tick, struct plan *plans,
                       int count)
{
    for (size_t i = 0; i < tick->change_count; i++)
        rivals_set_cost(grid_point(grid, tick->changes[i].cell), tick->changes[i].after);
    if (count > 1)
        rival_field(grid, plans, count);
    else
        plans->cost = rival_jump(grid_point(grid, plans->from), grid_point(grid, plans->to));
}

static void replay(const struct workload *workload, const struct grid *map, enum race_side side,
                   struct tick *ticks, struct race_result *result)
{
    struct error error;
    int count = workload->enemies;
    struct grid *grid = grid_copy(map);
    struct planner *planner =
        side == RACE_OURS ? planner_new(grid, workload->settings, count, &error) : NULL;
    if (!planner)
        rivals_begin(grid, workload->settings.moves);
    for (struct tick *tick = ticks; tick < ticks + workload->ticks; tick++) {
        struct plan *plans = memory_copy(tick->plans, count, sizeof *plans);
        for (int i = 0; i < count; i++)
            plans[i].cost = -1;
        int64_t start = clock_now();
        if (planner)
            play_ours(planner, grid, tick, plans, count);
        else
            play_rival(grid, tick, plans, count);
        int64_t took = clock_now() - start;
        if (!tick->least[side] || took < tick->least[side])
            tick->least[side] = took;
        for (int i = 0; i < count; i++)
            result->differing += plans[i].cost != tick->plans[i].cost;
        free(plans);
    }
    planner_free(planner);
    grid_free(grid);
}

struct race_result race_run(struct workload workload, const struct grid *map)
{
    struct tick *ticks = memory_new(workload.ticks, sizeof *ticks);
    struct error error;
    workload.observer = record_tick;
    workload.observer_context = ticks;
    if (!map->open_cells)
        exit(report("a map has no open cell"));
    if (!workload.enemies) {
        workload.enemies = 1;
        record_queries(&workload, map, ticks);
    } else if (!workload_run(&workload, map, &workload_planner, &(struct workload_result){0},
                             &error)) {
        exit(report("%s", error.message));
    }

    struct race_result result = {.checked = (int64_t)workload.ticks * workload.enemies};
    for (int round = 0; round < ROUNDS * RACE_SIDES; round++)
        replay(&workload, map, (enum race_side)(round % RACE_SIDES), ticks, &result);
    for (struct tick *tick = ticks; tick < ticks + workload.ticks; tick++) {
        /* The rival floods the map to find that there is no route, which would flatter us. */
        for (int side = 0; side < RACE_SIDES && tick->plans->cost != COST_NO_ROUTE; side++) {
            result.mean[side] += (double)tick->least[side] / workload.ticks;
            result.slowest[side] = fmax(result.slowest[side], (double)tick->least[side]);
        }
        free(tick->changes);
        free(tick->plans);
    }
    free(ticks);
    return result;
}
