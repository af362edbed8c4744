/*
 * The prey and the doors follow a script that no hunter can disturb. It plays on a grid of its own,
 * and the hunters' grid copies each change unless that would shut a door on a hunter. Each chase
 * draws from its own random streams, so two planners meet the same chases even after one of them
 * has made a capture sooner.
 */
#include "path/workload.h"

#include "base/clock.h"
#include "base/random.h"
#include "path/cell_list.h"
#include "path/ida.h"
#include "path/regions.h"

#include <stdlib.h>

enum { CHASE_TICKS = 500, REST_EVERY = 10, GOAL_TRIES = 32 };
enum stream { STREAM_DOORS, STREAM_PREY, STREAM_HUNTERS, STREAM_COUNT };

struct prey {
    struct planner *planner;
    struct random random;
    int cell, goal;
    const int *ahead; /* the rest of its route */
    int ahead_count;
};

struct stage {
    const struct workload *workload;
    struct grid *grid, *script;
    struct cell_list region; /* the largest, before any door shut */
    int doors[WORKLOAD_DOORS], door_count;
    struct random door_random, hunter_random;
    struct prey prey;
    struct plan *plans; /* a hunter stands on the `from` of its plan */
    int chases;
};

static void *create_planner(const struct grid *grid, struct planner_settings settings, int hunters,
                            struct error *error)
{
    return planner_new(grid, settings, hunters, error);
}

static void destroy_planner(void *state)
{
    planner_free(state);
}

static void forget_searches(void *state)
{
    planner_forget(state);
}

static void plan_routes(void *state, struct plan *plans, int count)
{
    planner_plan(state, plans, count);
}

const struct contender workload_planner = {create_planner, destroy_planner, forget_searches,
                                           plan_routes};

static struct cell_list list_largest_region(const struct grid *grid)
{
    struct cell_list region = {0};
    struct regions *regions = regions_new(grid);
    int label = regions_label(regions, regions_largest(regions));
    for (int cell = 0; label && cell < grid->cell_count; cell++)
        if (regions_label(regions, cell) == label)
            cell_list_add(&region, cell);
    regions_free(regions);
    return region;
}

/* One step of a shuffle: swaps a random one of the cells from `index` on into that place. */
static int draw_cell(int *cells, int index, int count, struct random *random)
{
    int other = index + random_below(random, count - index), cell = cells[other];
    cells[other] = cells[index];
    return cells[index] = cell;
}

static void choose_doors(struct stage *stage)
{
    int count = (int)stage->region.count;
    for (int i = 0; i < count && stage->door_count < WORKLOAD_DOORS; i++) {
        int cell = draw_cell(stage->region.cells, i, count, &stage->door_random);
        if (stage->grid->costs[cell] == 1 && grid_twin(stage->grid, cell) == GRID_NO_CELL)
            stage->doors[stage->door_count++] = cell;
    }
}

static bool holds_hunter(const struct stage *stage, int cell)
{
    for (int i = 0; i < stage->workload->enemies; i++)
        if (stage->plans[i].from == cell)
            return true;
    return false;
}

/* Sets a door on the hunters' grid, and says whether that changed it. */
static bool set_door(struct stage *stage, int door, int cost)
{
    if (stage->grid->costs[door] == cost || (!cost && holds_hunter(stage, door)))
        return false;
    grid_set_cost(stage->grid, door, cost);
    return true;
}

static void flip_doors(struct stage *stage)
{
    int drawn = 0, owed = stage->workload->changes;
    for (int left = owed; left && drawn < stage->door_count; drawn++) {
        int door = draw_cell(stage->doors, drawn, stage->door_count, &stage->door_random);
        if (door == stage->prey.cell)
            continue;
        left--;
        grid_set_cost(stage->script, door, !stage->script->costs[door]);
        owed -= set_door(stage, door, stage->script->costs[door]);
    }
    /* A flip that a hunter held up is made good with a door that the prey takes to be shut. */
    for (int i = drawn; owed && i < stage->door_count; i++) {
        int door = stage->doors[i];
        if (!stage->script->costs[door])
            owed -= set_door(stage, door, !stage->grid->costs[door]);
    }
}

/* A random open cell of the region other than `taken`, or else `taken`. */
static int random_cell(const struct stage *stage, struct random *random, int taken)
{
    int count = (int)stage->region.count, start = random_below(random, count);
    for (int i = 0; i < count; i++) {
        int cell = stage->region.cells[(start + i) % count];
        if (stage->script->costs[cell] && cell != taken)
            return cell;
    }
    return taken;
}

static void route_prey(struct prey *prey)
{
    struct plan plan = {.from = prey->cell, .to = prey->goal};
    planner_plan(prey->planner, &plan, 1);
    int count = planner_route(prey->planner, &plan, &prey->ahead);
    prey->ahead_count = count ? count - 1 : 0;
    if (count)
        prey->ahead++;
}

static void move_prey(struct stage *stage)
{
    struct prey *prey = &stage->prey;
    if (prey->ahead_count && grid_step_cost(stage->script, stage->workload->settings.moves,
                                            prey->cell, *prey->ahead) == COST_NO_ROUTE)
        route_prey(prey);
    for (int tries = 0; !prey->ahead_count && tries < GOAL_TRIES; tries++) {
        prey->goal = random_cell(stage, &prey->random, prey->cell);
        route_prey(prey);
    }
    if (prey->ahead_count) {
        prey->cell = *prey->ahead++;
        prey->ahead_count--;
    }
}

static void start_chase(struct stage *stage)
{
    uint64_t seed = stage->workload->seed, streams = (uint64_t)stage->chases++ * STREAM_COUNT;
    stage->prey.random = random_start(seed, streams + STREAM_PREY);
    stage->hunter_random = random_start(seed, streams + STREAM_HUNTERS);
    stage->prey.cell = random_cell(stage, &stage->prey.random, GRID_NO_CELL);
    stage->prey.ahead_count = 0;
    for (int i = 0; i < stage->workload->enemies; i++)
        stage->plans[i] = (struct plan){
            .hunter = i, .from = random_cell(stage, &stage->hunter_random, stage->prey.cell)};
}

/* Returns whether a capture ended the chase. */
static bool move_hunters(struct stage *stage)
{
    int enemies = stage->workload->enemies;
    for (struct plan *plan = stage->plans; plan < stage->plans + enemies; plan++) {
        plan->from = plan->next;
        if (plan->from != stage->prey.cell)
            continue;
        if (enemies <= WORKLOAD_SMALL_PACK)
            return true;
        plan->from = random_cell(stage, &stage->hunter_random, stage->prey.cell);
    }
    return false;
}

/* IDA* just inside its bound on every tick would take hours, so it has one for the run as well. */
static bool count_work(const struct stage *stage, int tick, int64_t *expanded, struct error *error)
{
    enum { IDA_PER_TICK = IDA_MOST_EXPANSIONS / 50 };
    for (int i = 0; i < stage->workload->enemies; i++) {
        *expanded += stage->plans[i].expanded;
        if (stage->plans[i].outcome == PLAN_GAVE_UP)
            return error_set(error, "tick %d: " IDA_GAVE_UP, tick);
    }
    if (stage->workload->settings.algorithm == ALGORITHM_IDA &&
        *expanded > IDA_MOST_EXPANSIONS + (int64_t)tick * IDA_PER_TICK)
        return error_set(error,
                         "tick %d: ida gave up at its bound of %d expansions a tick on average; "
                         "use a smaller map, fewer enemies or another algorithm",
                         tick, IDA_PER_TICK);
    return true;
}

/* Fills in each tick's time, and the count of expansions. */
static bool play(struct stage *stage, const struct contender *contender, void *state,
                 int64_t *times, int64_t *expanded, struct error *error)
{
    const struct workload *workload = stage->workload;
    for (int tick = 0, age = 0; tick < workload->ticks; tick++) {
        if (!age)
            start_chase(stage);
        if (++age % REST_EVERY)
            move_prey(stage);
        uint64_t revision = stage->grid->revision;
        flip_doors(stage);
        for (int i = 0; i < workload->enemies; i++)
            stage->plans[i].to = stage->prey.cell;

        int64_t start = clock_now();
        if (age == 1 && contender->forget)
            contender->forget(state);
        contender->plan(state, stage->plans, workload->enemies);
        times[tick] = clock_now() - start;

        if (!count_work(stage, tick + 1, expanded, error))
            return false;
        if (workload->observer)
            workload->observer(workload->observer_context,
                               &(struct workload_tick){tick + 1, stage->grid, stage->prey.cell,
                                                       revision, stage->plans, workload->enemies});
        if (move_hunters(stage) || age == CHASE_TICKS)
            age = 0;
    }
    return true;
}

static int compare_times(const void *first, const void *second)
{
    int64_t a = *(const int64_t *)first, b = *(const int64_t *)second;
    return (a > b) - (a < b);
}

static bool measure(struct stage *stage, const struct contender *contender,
                    struct workload_result *result, struct error *error)
{
    const struct workload *workload = stage->workload;
    int64_t start = clock_now();
    void *state = contender->create(stage->grid, workload->settings, workload->enemies, error);
    *result = (struct workload_result){.setup = clock_now() - start};
    if (!state)
        return false;

    int ticks = workload->ticks;
    int64_t *times = memory_new(ticks, sizeof *times), total = 0;
    bool finished = play(stage, contender, state, times, &result->expanded, error);
    contender->destroy(state);
    qsort(times, ticks, sizeof *times, compare_times);
    for (int i = 0; i < ticks; i++)
        total += times[i];
    result->mean = (double)total / ticks;
    result->p99 = times[ticks - 1 - ticks / 100];
    result->slowest = times[ticks - 1];
    free(times);
    return finished;
}

bool workload_run(const struct workload *workload, const struct grid *map,
                  const struct contender *contender, struct workload_result *result,
                  struct error *error)
{
    struct stage stage = {
        .workload = workload,
        .region = list_largest_region(map),
        .door_random = random_start(workload->seed, STREAM_DOORS),
    };
    if (!stage.region.count)
        return error_set(error, "the map has no open cell to hold a chase");
    stage.grid = grid_copy(map);
    stage.script = grid_copy(map);
    stage.plans = memory_new(workload->enemies, sizeof *stage.plans);
    struct planner_settings walking = {
        .algorithm = ALGORITHM_ASTAR, .moves = workload->settings.moves, .short_life = true};
    stage.prey.planner = planner_new(stage.script, walking, 1, error);
    choose_doors(&stage);

    bool finished = measure(&stage, contender, result, error);
    planner_free(stage.prey.planner);
    grid_free(stage.script);
    grid_free(stage.grid);
    free(stage.plans);
    free(stage.region.cells);
    return finished;
}
