/*
 * The prey and the doors follow a script that no hunter can disturb, but by the cuts of its route.
 * It plays on a grid of its own, and the hunters' grid copies each change unless that would shut a
 * door on a hunter. Each chase draws from its own random streams, so two planners meet the same
 * chases even after one of them has made a capture sooner.
 */
#include "path/bench/workload.h"

#include "base/clock.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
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

struct workload_state {
    const struct workload *workload;
    struct grid *grid, *script;
    struct int_list region; /* the largest, before any door shut */
    int doors[WORKLOAD_DOORS], door_count;
    struct random door_random, hunter_random;
    struct prey prey;
    struct plan *plans; /* a hunter stands on the `from` of its plan */
    int chases;
    struct planner *scout; /* on the script's grid: finds the route to cut */
    struct grid_change cuts[WORKLOAD_CUTS];
    struct grid_change *crowded; /* by hunter */
};

static struct int_list list_largest_region(const struct grid *grid)
{
    struct int_list region = {};
    struct regions *regions = regions_new(grid);
    int label = regions_label(regions, regions_largest(regions));
    for (int cell = 0; label && cell < grid->cell_count; cell++)
        if (regions_label(regions, cell) == label)
            int_list_add(&region, cell);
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

/*
 * Doors are leaves of a random tree that spans the region. The rest of the tree holds together
 * without them, so the chase goes on whichever of them are shut.
 */
static void choose_doors(struct workload_state *bench)
{
    enum { UNSEEN, LEAF, BRANCH };
    const struct grid *grid = bench->grid;
    uint8_t *marks = memory_new(grid->cell_count, sizeof *marks);
    int *cells = memory_new(bench->region.count, sizeof *cells), count = 1;
    cells[0] = bench->region.items[0];
    marks[cells[0]] = BRANCH;
    for (int i = 0; i < count; i++) {
        int cell = draw_cell(cells, i, count, &bench->door_random);
        for (unsigned exits = grid->exits[cell] & grid_move_mask(4); exits;) {
            int next = grid_take_exit(grid, cell, &exits).cell;
            if (marks[next] == UNSEEN) {
                cells[count++] = next;
                marks[next] = LEAF;
                marks[cell] = BRANCH;
            }
        }
    }
    for (int i = 0; i < count && bench->door_count < WORKLOAD_DOORS; i++) {
        int cell = draw_cell(cells, i, count, &bench->door_random);
        if (marks[cell] == LEAF && grid->costs[cell] == 1 && grid_twin(grid, cell) == GRID_NO_CELL)
            bench->doors[bench->door_count++] = cell;
    }
    free(cells);
    free(marks);
}

static bool holds_hunter(const struct workload_state *bench, int cell)
{
    for (int i = 0; i < bench->workload->enemies; i++)
        if (bench->plans[i].from == cell)
            return true;
    return false;
}

/* Sets a door on the hunters' grid, and says whether that changed it. */
static bool set_door(struct workload_state *bench, int door, int cost)
{
    if (bench->grid->costs[door] == cost || (!cost && holds_hunter(bench, door)))
        return false;
    grid_set_cost(bench->grid, door, cost);
    return true;
}

static void flip_doors(struct workload_state *bench)
{
    int drawn = 0, owed = bench->workload->changes;
    for (int left = owed; left && drawn < bench->door_count; drawn++) {
        int door = draw_cell(bench->doors, drawn, bench->door_count, &bench->door_random);
        if (door == bench->prey.cell)
            continue;
        left--;
        grid_set_cost(bench->script, door, !bench->script->costs[door]);
        owed -= set_door(bench, door, bench->script->costs[door]);
    }
    /* For each flip that a hunter blocked, flip a door that the prey will not use: a shut one. */
    for (int i = drawn; owed && i < bench->door_count; i++) {
        int door = bench->doors[i];
        if (!bench->script->costs[door])
            owed -= set_door(bench, door, !bench->grid->costs[door]);
    }
}

static void set_everywhere(struct workload_state *bench, int cell, int cost)
{
    grid_set_cost(bench->script, cell, cost);
    set_door(bench, cell, cost);
}

static struct plan scout(struct workload_state *bench)
{
    struct plan plan = {.from = bench->plans[0].from, .to = bench->prey.cell};
    planner_plan(bench->scout, &plan, 1);
    return plan;
}

/* A random cell of the first hunter's route, but for its ends; or GRID_NO_CELL. */
static int draw_from_route(struct workload_state *bench)
{
    const int *route;
    struct plan plan = scout(bench);
    int length = planner_route(bench->scout, &plan, &route);
    return length > 2 ? route[1 + random_below(&bench->door_random, length - 2)] : GRID_NO_CELL;
}

static void cut_route(struct workload_state *bench, struct grid_change *cut)
{
    if (cut->cell)
        set_everywhere(bench, cut->cell, cut->before);
    int cell = draw_from_route(bench);
    *cut = (struct grid_change){};
    if (!cell || holds_hunter(bench, cell))
        return;
    uint8_t cost = bench->script->costs[cell];
    grid_set_cost(bench->script, cell, GRID_BLOCKED);
    bool harmless = scout(bench).cost != COST_NO_ROUTE;
    set_everywhere(bench, cell, harmless ? GRID_BLOCKED : cost);
    if (harmless)
        *cut = (struct grid_change){cell, .before = cost};
}

static void dig_beside_route(struct workload_state *bench)
{
    const struct grid *grid = bench->script;
    int cell = draw_from_route(bench);
    if (!cell)
        return;
    cell += grid->offsets[random_below(&bench->door_random, 4)];
    struct point point = grid_point(grid, cell);
    if (grid_contains(grid, point.x, point.y) && !grid->costs[cell])
        set_everywhere(bench, cell, 1);
}

static void change_map(struct workload_state *bench, int tick)
{
    const struct workload *workload = bench->workload;
    int crowded = workload->crowding ? workload->enemies : 0;
    for (int i = tick ? crowded : 0; i--;)
        grid_set_cost(bench->grid, bench->crowded[i].cell, bench->crowded[i].before);
    flip_doors(bench);
    if (workload->cut_every && tick % workload->cut_every == 0)
        cut_route(bench, &bench->cuts[tick / workload->cut_every % WORKLOAD_CUTS]);
    if (workload->cut_every && tick % WORKLOAD_DIG_EVERY == 1)
        dig_beside_route(bench);
    for (int i = 0; i < crowded; i++) {
        int cell = bench->plans[i].from;
        bench->crowded[i] = (struct grid_change){cell, .before = bench->grid->costs[cell]};
        grid_set_cost(bench->grid, cell, GRID_MAX_COST);
    }
}

/* A random open cell of the region other than `taken`, or else `taken`. */
static int random_cell(const struct workload_state *bench, struct random *random, int taken)
{
    int count = (int)bench->region.count, start = random_below(random, count);
    for (int i = 0; i < count; i++) {
        int cell = bench->region.items[(start + i) % count];
        if (bench->script->costs[cell] && cell != taken)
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

static void move_prey(struct workload_state *bench)
{
    struct prey *prey = &bench->prey;
    if (prey->ahead_count && grid_step_cost(bench->script, bench->workload->settings.moves,
                                            prey->cell, *prey->ahead) == COST_NO_ROUTE)
        route_prey(prey);
    for (int tries = 0; !prey->ahead_count && tries < GOAL_TRIES; tries++) {
        prey->goal = random_cell(bench, &prey->random, prey->cell);
        route_prey(prey);
    }
    if (prey->ahead_count) {
        prey->cell = *prey->ahead++;
        prey->ahead_count--;
    }
}

static void start_chase(struct workload_state *bench)
{
    uint64_t seed = bench->workload->seed, streams = (uint64_t)bench->chases++ * STREAM_COUNT;
    bench->prey.random = random_start(seed, streams + STREAM_PREY);
    bench->hunter_random = random_start(seed, streams + STREAM_HUNTERS);
    bench->prey.cell = random_cell(bench, &bench->prey.random, GRID_NO_CELL);
    bench->prey.ahead_count = 0;
    for (int i = 0; i < bench->workload->enemies; i++)
        bench->plans[i] = (struct plan){
            .hunter = i, .from = random_cell(bench, &bench->hunter_random, bench->prey.cell)};
}

/* Returns whether a capture ended the chase. */
static bool move_hunters(struct workload_state *bench)
{
    int enemies = bench->workload->enemies;
    for (struct plan *plan = bench->plans; plan < bench->plans + enemies; plan++) {
        plan->from = plan->next;
        if (plan->from != bench->prey.cell)
            continue;
        if (enemies <= WORKLOAD_SMALL_PACK)
            return true;
        plan->from = random_cell(bench, &bench->hunter_random, bench->prey.cell);
    }
    return false;
}

/* IDA* just inside its bound on every tick would take hours, so the run has a bound too. */
static bool count_work(const struct workload_state *bench, int tick, struct workload_result *result,
                       struct error *error)
{
    enum { IDA_PER_TICK = IDA_MOST_EXPANSIONS / 50 };
    bool lost = false;
    for (int i = 0; i < bench->workload->enemies; i++) {
        result->expanded += bench->plans[i].expanded;
        lost |= bench->plans[i].cost == COST_NO_ROUTE;
        if (bench->plans[i].outcome == PLAN_GAVE_UP)
            return error_set(error, "tick %d: " IDA_GAVE_UP, tick);
    }
    result->no_route += lost;
    if (algorithm_info(bench->workload->settings.algorithm)->depth_first &&
        result->expanded > IDA_MOST_EXPANSIONS + (int64_t)tick * IDA_PER_TICK)
        return error_set(error,
                         "tick %d: ida gave up at its bound of %d expansions a tick on average; "
                         "use a smaller map, fewer enemies or another algorithm",
                         tick, IDA_PER_TICK);
    return true;
}

/* Fills in each tick's time, and the counts of the result. */
static bool play(struct workload_state *bench, struct planner *planner, int64_t *times,
                 struct workload_result *result, struct error *error)
{
    const struct workload *workload = bench->workload;
    for (int tick = 0, age = 0; tick < workload->ticks; tick++) {
        if (!age)
            start_chase(bench);
        if (++age % REST_EVERY)
            move_prey(bench);
        uint64_t revision = bench->grid->revision;
        change_map(bench, tick);
        for (int i = 0; i < workload->enemies; i++)
            bench->plans[i].to = bench->prey.cell;

        int64_t start = clock_now();
        if (age == 1)
            planner_forget(planner);
        planner_plan(planner, bench->plans, workload->enemies);
        times[tick] = clock_now() - start;

        if (!count_work(bench, tick + 1, result, error))
            return false;
        if (workload->observer)
            workload->observer(workload->observer_context,
                               &(struct workload_tick){tick + 1, age == 1, bench->grid,
                                                       bench->prey.cell, revision, bench->plans,
                                                       workload->enemies});
        if (move_hunters(bench) || age == CHASE_TICKS)
            age = 0;
    }
    return true;
}

static int compare_times(const void *first, const void *second)
{
    int64_t a = *(const int64_t *)first, b = *(const int64_t *)second;
    return (a > b) - (a < b);
}

static bool measure(struct workload_state *bench, struct workload_result *result,
                    struct error *error)
{
    const struct workload *workload = bench->workload;
    int64_t start = clock_now();
    struct planner *planner =
        planner_new(bench->grid, workload->settings, workload->enemies, error);
    *result = (struct workload_result){.setup = clock_now() - start};
    if (!planner)
        return false;

    int ticks = workload->ticks;
    int64_t *times = memory_new(ticks, sizeof *times), total = 0;
    bool finished = play(bench, planner, times, result, error);
    planner_free(planner);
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
                  struct workload_result *result, struct error *error)
{
    struct workload_state bench = {
        .workload = workload,
        .region = list_largest_region(map),
        .door_random = random_start(workload->seed, STREAM_DOORS),
    };
    if (!bench.region.count)
        return error_set(error, "the map has no open cell to hold a chase");
    bench.grid = grid_copy(map);
    bench.script = grid_copy(map);
    bench.plans = memory_new(workload->enemies, sizeof *bench.plans);
    struct planner_settings walking = {
        .algorithm = ALGORITHM_ASTAR, .moves = workload->settings.moves, .short_life = true};
    bench.prey.planner = planner_new(bench.script, walking, 1, error);
    if (workload->cut_every)
        bench.scout =
            planner_new(bench.script, (struct planner_settings){.moves = walking.moves}, 1, error);
    bench.crowded = memory_new(workload->enemies, sizeof *bench.crowded);
    if (workload->changes)
        choose_doors(&bench);

    bool finished = measure(&bench, result, error);
    planner_free(bench.prey.planner);
    planner_free(bench.scout);
    free(bench.crowded);
    grid_free(bench.script);
    grid_free(bench.grid);
    free(bench.plans);
    free(bench.region.items);
    return finished;
}
