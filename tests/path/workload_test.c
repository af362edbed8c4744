/* The benchmark's protocol, as seen from outside by an observer. */
#include "path/bench/workload.h"

#include "support/oracle.h"
#include "support/run.h"
#include "support/test.h"

#include "base/error.h"
#include "base/random.h"

#include <string.h>

enum { TICKS = 1200, MOST_ENEMIES = 12, SIDE = 30 };

/* What was seen on each tick. */
static struct {
    struct seen_tick {
        bool fresh;
        int prey, changes;
        struct plan plans[MOST_ENEMIES];
    } ticks[TICKS];
    int count;
    struct oracle *oracle;
    bool ever_changed[(SIDE + 2) * (SIDE + 2)];
} seen;

static void note_tick(void *, const struct workload_tick *tick)
{
    const struct grid *grid = tick->grid;
    struct seen_tick *record = &seen.ticks[seen.count++];
    assert_int_equal(tick->number, seen.count);
    record->fresh = tick->fresh;
    record->prey = tick->prey;
    memcpy(record->plans, tick->plans, tick->plan_count * sizeof *tick->plans);

    const struct grid_change *changes;
    size_t count;
    assert_true(grid_changes_since(grid, tick->revision, &changes, &count));
    record->changes = (int)count;
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(changes[i].before + changes[i].after, 1);
        oracle_set_cost(seen.oracle, grid_point(grid, changes[i].cell), changes[i].after);
        seen.ever_changed[changes[i].cell] = true;
    }
    assert_true(grid->costs[tick->prey]);
    for (const struct plan *plan = tick->plans; plan < tick->plans + tick->plan_count; plan++) {
        assert_true(grid->costs[plan->from]);
        assert_int_equal(plan->to, tick->prey);
        assert_true(!tick->fresh || plan->outcome == PLAN_SEARCHED || plan->outcome == PLAN_SHARED);
    }
    assert_true(oracle_agrees(
        oracle_cost(seen.oracle, grid_point(grid, tick->plans->from), grid_point(grid, tick->prey)),
        tick->plans->cost));
}

/* Scattered walls and mud, with the first three columns walled off from the rest. */
static struct grid *make_map(void)
{
    struct random random = random_start(7, 0);
    uint8_t costs[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int roll = random_below(&random, 10);
        costs[i] = i % SIDE == 3 || roll == 0 ? GRID_BLOCKED : roll == 1 ? 2 : 1;
    }
    return grid_new(SIDE, SIDE, costs);
}

static struct workload_result watch(enum algorithm algorithm, int enemies, int changes,
                                    uint64_t seed)
{
    struct grid *map = make_map();
    memset(&seen, 0, sizeof seen);
    seen.oracle = oracle_from_grid(map, 4);
    struct workload workload = {{algorithm, .moves = 4}, TICKS, enemies, changes, seed,
                                .observer = note_tick};
    struct workload_result result;
    struct error error;
    assert_true(workload_run(&workload, map, &result, &error));
    assert_int_equal(seen.count, TICKS);
    assert_int_equal(map->revision, 0);
    oracle_free(seen.oracle);
    grid_free(map);
    return result;
}

TEST(the_prey_keeps_to_the_largest_region_and_rests_on_every_tenth_tick)
{
    watch(ALGORITHM_INCREMENTAL, 1, 0, 1);
    struct grid *map = make_map();
    for (int i = 0, age = 0; i < TICKS; i++) {
        const struct seen_tick *tick = &seen.ticks[i];
        age = tick->fresh ? 1 : age + 1;
        assert_true(grid_point(map, tick->prey).x > 3);
        if (age % 10 == 0)
            assert_int_equal(tick->prey, tick[-1].prey);
        else if (age > 1)
            assert_true(grid_step_cost(map, 4, tick[-1].prey, tick->prey) != COST_NO_ROUTE);
    }
    grid_free(map);
}

TEST(hunters_follow_their_plans_until_the_first_capture_starts_a_new_chase)
{
    watch(ALGORITHM_ASTAR, WORKLOAD_SMALL_PACK, 0, 1);
    int chases = 0;
    for (const struct seen_tick *tick = seen.ticks + 1; tick < seen.ticks + TICKS; tick++) {
        bool caught = false;
        for (int i = 0; i < WORKLOAD_SMALL_PACK; i++) {
            caught |= tick[-1].plans[i].next == tick[-1].prey;
            assert_true(tick->fresh || tick->plans[i].from == tick[-1].plans[i].next);
        }
        assert_int_equal(tick->fresh, caught);
        chases += tick->fresh;
    }
    assert_true(chases > 10);
}

TEST(in_a_crowd_a_capture_moves_only_that_hunter_and_a_chase_lasts_500_ticks)
{
    watch(ALGORITHM_FIELD, WORKLOAD_SMALL_PACK + 1, 0, 1);
    int captures = 0;
    for (int i = 1; i < TICKS; i++) {
        const struct seen_tick *tick = &seen.ticks[i];
        assert_int_equal(tick->fresh, i % 500 == 0);
        for (int j = 0; !tick->fresh && j <= WORKLOAD_SMALL_PACK; j++) {
            bool caught = tick[-1].plans[j].next == tick[-1].prey;
            assert_int_equal(tick->plans[j].from != tick[-1].plans[j].next, caught);
            captures += caught;
        }
    }
    assert_true(captures > 10);
}

TEST(so_many_of_64_floor_cells_flip_on_each_tick_and_never_under_anyone)
{
    assert_int_equal(watch(ALGORITHM_INCREMENTAL, MOST_ENEMIES, 3, 1).no_route, 0);
    int doors = 0;
    for (size_t cell = 0; cell < sizeof seen.ever_changed; cell++)
        doors += seen.ever_changed[cell];
    assert_int_equal(doors, WORKLOAD_DOORS);
    for (int i = 0; i < TICKS; i++)
        assert_int_equal(seen.ticks[i].changes, 3);
}

static uint64_t hash_of_prey_route(enum algorithm algorithm, int enemies, uint64_t seed)
{
    watch(algorithm, enemies, 2, seed);
    uint64_t hash = 0;
    for (int i = 0; i < TICKS; i++)
        hash = random_mix(hash + seen.ticks[i].prey);
    return hash;
}

TEST(the_route_of_the_prey_depends_on_the_seed_and_not_on_the_hunters)
{
    uint64_t route = hash_of_prey_route(ALGORITHM_INCREMENTAL, 9, 5);
    assert_true(hash_of_prey_route(ALGORITHM_FIELD, MOST_ENEMIES, 5) == route);
    assert_true(hash_of_prey_route(ALGORITHM_INCREMENTAL, 9, 6) != route);
}

TEST(the_result_sums_up_the_ticks)
{
    struct workload_result result = watch(ALGORITHM_ASTAR, 2, 0, 1);
    int64_t expanded = 0;
    for (int i = 0; i < TICKS; i++)
        expanded += seen.ticks[i].plans[0].expanded + seen.ticks[i].plans[1].expanded;
    assert_int_equal(result.expanded, expanded);
    assert_true(result.mean <= (double)result.slowest && result.p99 <= result.slowest);
}

struct meddling {
    struct oracle *oracle; /* of the map before the tick */
    const struct grid *map;
    int cuts, openings;
};

static void check_cuts(void *context, const struct workload_tick *tick)
{
    struct meddling *meddling = context;
    const struct grid_change *changes;
    size_t count;
    struct point hunter = grid_point(tick->grid, tick->plans->from),
                 prey = grid_point(tick->grid, tick->prey);
    grid_changes_since(tick->grid, tick->revision, &changes, &count);
    for (size_t i = 0; i < count; i++) {
        struct point place = grid_point(tick->grid, changes[i].cell);
        struct oracle *oracle = meddling->oracle;
        if (!changes[i].after) {
            assert_int_equal(tick->number % 5, 1);
            assert_true(oracle_cost(oracle, hunter, place) + oracle_cost(oracle, place, prey) ==
                        oracle_cost(oracle, hunter, prey));
        }
        meddling->cuts += !changes[i].after;
        meddling->openings += !meddling->map->costs[changes[i].cell] && changes[i].after;
        oracle_set_cost(oracle, place, changes[i].after);
    }
    assert_true(tick->grid->open_cells >= meddling->map->open_cells - WORKLOAD_CUTS);
}

static struct meddling meddle(struct workload workload)
{
    struct grid *map = make_map();
    struct meddling meddling = {oracle_from_grid(map, 4), .map = map};
    struct workload_result result;
    struct error error;
    workload.observer_context = &meddling;
    assert_true(workload_run(&workload, map, &result, &error));
    assert_true(result.no_route < TICKS / 100);
    oracle_free(meddling.oracle);
    grid_free(map);
    return meddling;
}

TEST(cuts_fall_on_a_cheapest_route_and_open_again_and_walls_are_dug)
{
    struct meddling meddling =
        meddle((struct workload){{.moves = 4}, TICKS, 1, .observer = check_cuts, .cut_every = 5});
    assert_true(meddling.cuts > TICKS / 10 && meddling.openings > 0);
}

static void check_crowding(void *context, const struct workload_tick *tick)
{
    const struct grid *map = ((struct meddling *)context)->map;
    for (int cell = 0; cell < map->cell_count; cell++) {
        bool taken = false;
        for (int i = 0; i < tick->plan_count; i++)
            taken |= tick->plans[i].from == cell;
        assert_int_equal(tick->grid->costs[cell], taken ? 4 : map->costs[cell]);
    }
}

TEST(in_a_crowd_only_the_cells_under_hunters_cost_more)
{
    meddle((struct workload){
        {.moves = 4}, 100, MOST_ENEMIES, .observer = check_crowding, .crowding = true});
}

static void count_lost_ticks(void *context, const struct workload_tick *tick)
{
    bool lost = false;
    for (int i = 0; i < tick->plan_count; i++)
        lost |= tick->plans[i].cost == COST_NO_ROUTE;
    *(int *)context += lost;
}

TEST(ticks_with_no_route_are_counted)
{
    int lost = 0; /* a cut spares only the first hunter's route */
    struct workload workload = {
        {.moves = 4},  TICKS, MOST_ENEMIES, .observer = count_lost_ticks, .observer_context = &lost,
        .cut_every = 1};
    struct grid *map = grid_new(SIDE, 2, nullptr);
    struct workload_result result;
    struct error error;
    assert_true(workload_run(&workload, map, &result, &error));
    assert_in_range(lost, 1, TICKS - 1);
    assert_int_equal(result.no_route, lost);
    grid_free(map);
}

TEST(a_map_with_no_room_to_move_ends_and_one_with_no_floor_is_refused)
{
    struct workload workload = {{.moves = 8}, TICKS, 9, WORKLOAD_DOORS, .seed = 1};
    struct workload_result result;
    struct error error;
    for (int width = 0; width <= 3; width++) {
        struct grid *map = width ? grid_new(width, 1, nullptr) : grid_new(1, 1, (uint8_t[]){0});
        assert_int_equal(workload_run(&workload, map, &result, &error), width > 0);
        grid_free(map);
    }
    assert_contains(error.message, "no open cell");
}
