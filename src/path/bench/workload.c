/*
 * The prey and the doors follow a script that no hunter can disturb, but by the cuts of its route.
 * It plays on a grid of its own, and the hunters' grid copies each change unless that would shut a
 * door on a hunter. Each chase draws from its own random streams, so two planners meet the same
 * chases even after one of them has made a capture sooner.
 */
#include "path/bench/workload.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/random.h"
#include "path/regions.h"
#include "path/textbook/ida.h"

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

struct arena {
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

static struct int_list list_largest_region(const struct grid *grid)
{
    struct int_list region = {0};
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
static void choose_doors(struct arena *arena)
{
    enum { UNSEEN, LEAF, BRANCH };
    const struct grid *grid = arena->grid;
    uint8_t *marks = memory_new(grid->cell_count, sizeof *marks);
    int *cells = memory_new(arena->region.count, sizeof *cells), count = 1;
    cells[0] = arena->region.items[0];
    marks[cells[0]] = BRANCH;
    for (int i = 0; i < count; i++) {
        int cell = draw_cell(cells, i, count, &arena->door_random);
        for (unsigned exits = grid->exits[cell] & grid_move_mask(4); exits;) {
            int next = grid_take_exit(grid, cell, &exits).cell;
            if (marks[next] == UNSEEN) {
                cells[count++] = next;
                marks[next] = LEAF;
                marks[cell] = BRANCH;
            }
        }
    }
    for (int i = 0; i < count && arena->door_count < WORKLOAD_DOORS; i++) {
        int cell = draw_cell(cells, i, count, &arena->door_random);
        if (marks[cell] == LEAF && grid->costs[cell] == 1 && grid_twin(grid, cell) == GRID_NO_CELL)
            arena->doors[arena->door_count++] = cell;
    }
    free(cells);
    free(marks);
}

static bool holds_hunter(const struct arena *arena, int cell)
{
    for (int i = 0; i < arena->workload->enemies; i++)
        if (arena->plans[i].from == cell)
            return true;
    return false;
}

/* Sets a door on the hunters' grid, and says whether that changed it. */
static bool set_door(struct arena *arena, int door, int cost)
{
    if (arena->grid->costs[door] == cost || (!cost && holds_hunter(arena, door)))
        return false;
    grid_set_cost(arena->grid, door, cost);
    return true;
}

static void flip_doors(struct arena *arena)
{
    int drawn = 0, owed = arena->workload->changes;
    for (int left = owed; left && drawn < arena->door_count; drawn++) {
        int door = draw_cell(arena->doors, drawn, arena->door_count, &arena->door_random);
        if (door == arena->prey.cell)
            continue;
        left--;
        grid_set_cost(arena->script, door, !arena->script->costs[door]);
        owed -= set_door(arena, door, arena->script->costs[door]);
    }
    /* For each flip that a hunter blocked, flip a door that the prey will not use: a shut one. */
    for (int i = drawn; owed && i < arena->door_count; i++) {
        int door = arena->doors[i];
        if (!arena->script->costs[door])
            owed -= set_door(arena, door, !arena->grid->costs[door]);
    }
}

static void set_everywhere(struct arena *arena, int cell, int cost)
{
    grid_set_cost(arena->script, cell, cost);
    set_door(arena, cell, cost);
}

static struct plan scout(struct arena *arena)
{
    struct plan plan = {.from = arena->plans[0].from, .to = arena->prey.cell};
    planner_plan(arena->scout, &plan, 1);
    return plan;
}

/* A random cell of the first hunter's route, but for its ends; or GRID_NO_CELL. */
static int draw_from_route(struct arena *arena)
{
    const int *route;
    struct plan plan = scout(arena);
    int length = planner_route(arena->scout, &plan, &route);
    return length > 2 ? route[1 + random_below(&arena->door_random, length - 2)] : GRID_NO_CELL;
}

static void cut_route(struct arena *arena, struct grid_change *cut)
{
    if (cut->cell)
        set_everywhere(arena, cut->cell, cut->before);
    int cell = draw_from_route(arena);
    *cut = (struct grid_change){0};
    if (!cell || holds_hunter(arena, cell))
        return;
    uint8_t cost = arena->script->costs[cell];
    grid_set_cost(arena->script, cell, GRID_BLOCKED);
    bool harmless = scout(arena).cost != COST_NO_ROUTE;
    set_everywhere(arena, cell, harmless ? GRID_BLOCKED : cost);
    if (harmless)
        *cut = (struct grid_change){cell, .before = cost};
}

static void dig_beside_route(struct arena *arena)
{
    const struct grid *grid = arena->script;
    int cell = draw_from_route(arena);
    if (!cell)
        return;
    cell += grid->offsets[random_below(&arena->door_random, 4)];
    struct point point = grid_point(grid, cell);
    if (grid_contains(grid, point.x, point.y) && !grid->costs[cell])
        set_everywhere(arena, cell, 1);
}

static void change_map(struct arena *arena, int tick)
{
    const struct workload *workload = arena->workload;
    int crowded = workload->crowding ? workload->enemies : 0;
    for (int i = tick ? crowded : 0; i--;)
        grid_set_cost(arena->grid, arena->crowded[i].cell, arena->crowded[i].before);
    flip_doors(arena);
    if (workload->cut_every && tick % workload->cut_every == 0)
        cut_route(arena, &arena->cuts[tick / workload->cut_every % WORKLOAD_CUTS]);
    if (workload->cut_every && tick % WORKLOAD_DIG_EVERY == 1)
        dig_beside_route(arena);
    for (int i = 0; i < crowded; i++) {
        int cell = arena->plans[i].from;
        arena->crowded[i] = (struct grid_change){cell, .before = arena->grid->costs[cell]};
        grid_set_cost(arena->grid, cell, GRID_MAX_COST);
    }
}

/* A random open cell of the region other than `taken`, or else `taken`. */
static int random_cell(const struct arena *arena, struct random *random, int taken)
{
    int count = (int)arena->region.count, start = random_below(random, count);
    for (int i = 0; i < count; i++) {
        int cell = arena->region.items[(start + i) % count];
        if (arena->script->costs[cell] && cell != taken)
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

static void move_prey(struct arena *arena)
{
    struct prey *prey = &arena->prey;
    if (prey->ahead_count && grid_step_cost(arena->script, arena->workload->settings.moves,
                                            prey->cell, *prey->ahead) == COST_NO_ROUTE)
        route_prey(prey);
    for (int tries = 0; !prey->ahead_count && tries < GOAL_TRIES; tries++) {
        prey->goal = random_cell(arena, &prey->random, prey->cell);
        route_prey(prey);
    }
    if (prey->ahead_count) {
        prey->cell = *prey->ahead++;
        prey->ahead_count--;
    }
}

static void start_chase(struct arena *arena)
{
    uint64_t seed = arena->workload->seed, streams = (uint64_t)arena->chases++ * STREAM_COUNT;
    arena->prey.random = random_start(seed, streams + STREAM_PREY);
    arena->hunter_random = random_start(seed, streams + STREAM_HUNTERS);
    arena->prey.cell = random_cell(arena, &arena->prey.random, GRID_NO_CELL);
    arena->prey.ahead_count = 0;
    for (int i = 0; i < arena->workload->enemies; i++)
        arena->plans[i] = (struct plan){
            .hunter = i, .from = random_cell(arena, &arena->hunter_random, arena->prey.cell)};
}

/* Returns whether a capture ended the chase. */
static bool move_hunters(struct arena *arena)
{
    int enemies = arena->workload->enemies;
    for (struct plan *plan = arena->plans; plan < arena->plans + enemies; plan++) {
        plan->from = plan->next;
        if (plan->from != arena->prey.cell)
            continue;
        if (enemies <= WORKLOAD_SMALL_PACK)
            return true;
        plan->from = random_cell(arena, &arena->hunter_random, arena->prey.cell);
    }
    return false;
}

/* IDA* just inside its bound on every tick would take hours, so the run has a bound too. */
static bool count_work(const struct arena *arena, int tick, struct workload_result *result,
                       struct error *error)
{
    enum { IDA_PER_TICK = IDA_MOST_EXPANSIONS / 50 };
    bool lost = false;
    for (int i = 0; i < arena->workload->enemies; i++) {
        result->expanded += arena->plans[i].expanded;
        lost |= arena->plans[i].cost == COST_NO_ROUTE;
        if (arena->plans[i].outcome == PLAN_GAVE_UP)
            return error_set(error, "tick %d: " IDA_GAVE_UP, tick);
    }
    result->no_route += lost;
    if (algorithm_info(arena->workload->settings.algorithm)->depth_first &&
        result->expanded > IDA_MOST_EXPANSIONS + (int64_t)tick * IDA_PER_TICK)
        return error_set(error,
                         "tick %d: ida gave up at its bound of %d expansions a tick on average; "
                         "use a smaller map, fewer enemies or another algorithm",
                         tick, IDA_PER_TICK);
    return true;
}

/* Fills in each tick's time, and the counts of the result. */
static bool play(struct arena *arena, const struct contender *contender, void *state,
                 int64_t *times, struct workload_result *result, struct error *error)
{
    const struct workload *workload = arena->workload;
    for (int tick = 0, age = 0; tick < workload->ticks; tick++) {
        if (!age)
            start_chase(arena);
        if (++age % REST_EVERY)
            move_prey(arena);
        uint64_t revision = arena->grid->revision;
        change_map(arena, tick);
        for (int i = 0; i < workload->enemies; i++)
            arena->plans[i].to = arena->prey.cell;

        int64_t start = clock_now();
        if (age == 1 && contender->forget)
            contender->forget(state);
        contender->plan(state, arena->plans, workload->enemies);
        times[tick] = clock_now() - start;

        if (!count_work(arena, tick + 1, result, error))
            return false;
        if (workload->observer)
            workload->observer(workload->observer_context,
                               &(struct workload_tick){tick + 1, arena->grid, arena->prey.cell,
                                                       revision, arena->plans, workload->enemies});
        if (move_hunters(arena) || age == CHASE_TICKS)
            age = 0;
    }
    return true;
}

static int compare_times(const void *first, const void *second)
{
    int64_t a = *(const int64_t *)first, b = *(const int64_t *)second;
    return (a > b) - (a < b);
}

static bool measure(struct arena *arena, const struct contender *contender,
                    struct workload_result *result, struct error *error)
{
    const struct workload *workload = arena->workload;
    int64_t start = clock_now();
    void *state = contender->create(arena->grid, workload->settings, workload->enemies, error);
    *result = (struct workload_result){.setup = clock_now() - start};
    if (!state)
        return false;

    int ticks = workload->ticks;
    int64_t *times = memory_new(ticks, sizeof *times), total = 0;
    bool finished = play(arena, contender, state, times, result, error);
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
    struct arena arena = {
        .workload = workload,
        .region = list_largest_region(map),
        .door_random = random_start(workload->seed, STREAM_DOORS),
    };
    if (!arena.region.count)
        return error_set(error, "the map has no open cell to hold a chase");
    arena.grid = grid_copy(map);
    arena.script = grid_copy(map);
    arena.plans = memory_new(workload->enemies, sizeof *arena.plans);
    struct planner_settings walking = {
        .algorithm = ALGORITHM_ASTAR, .moves = workload->settings.moves, .short_life = true};
    arena.prey.planner = planner_new(arena.script, walking, 1, error);
    if (workload->cut_every)
        arena.scout =
            planner_new(arena.script, (struct planner_settings){.moves = walking.moves}, 1, error);
    arena.crowded = memory_new(workload->enemies, sizeof *arena.crowded);
    if (workload->changes)
        choose_doors(&arena);

    bool finished = measure(&arena, contender, result, error);
    planner_free(arena.prey.planner);
    planner_free(arena.scout);
    free(arena.crowded);
    grid_free(arena.script);
    grid_free(arena.grid);
    free(arena.plans);
    free(arena.region.items);
    return finished;
}
