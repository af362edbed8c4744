/*
 * Seeded chases over random, changing maps. Every answer is held against the oracle, against a
 * planner with no history, and against the events that an observer saw.
 */
#include "support/test.h"
#include "support/worlds.h"

#include "base/error.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { FRESH_EVERY = 3 };

struct tally {
    int replans, unreachable;
    int dearer; /* routes that cost more than the cheapest */
    int leaps, leaps_after_upheaval, raisings;
    int shared_by_few; /* answers from a field, outside a crowd */
    int outcomes[PLAN_GAVE_UP + 1];
};

static void require(const struct world *world, const struct plan *plan, bool holds,
                    const char *promise)
{
    if (holds)
        return;
    struct point from = grid_point(world->grid, plan->from), to = grid_point(world->grid, plan->to);
    fail_msg("%s: %s, %s, %d moves, %dx%d, seed %d, tick %d, hunter %d from %d,%d to %d,%d",
             promise, algorithm_names[world->settings.algorithm],
             heuristic_names[world->settings.heuristic], world->settings.moves, world->width,
             world->height, (int)world->seed, world->tick, plan->hunter, from.x, from.y, to.x,
             to.y);
}

static void check_cost(struct world *world, const struct plan *plan, struct tally *tally)
{
    double cheapest = oracle_cost(world->oracle, grid_point(world->grid, plan->from),
                                  grid_point(world->grid, plan->to));
    if (cheapest < 0) {
        require(world, plan, plan->cost == COST_NO_ROUTE && plan->outcome == PLAN_UNREACHABLE,
                "no route is invented");
        require(world, plan, plan->expanded == 0 || world->settings.short_life,
                "no route takes no search");
        tally->unreachable++;
        return;
    }
    require(world, plan, plan->cost != COST_NO_ROUTE, "a route is found");
    if (oracle_agrees(cheapest, plan->cost))
        return;
    tally->dearer++;
    require(world, plan, !planner_is_exact(world->planner), "an exact route is the cheapest");
    if (world->settings.algorithm == ALGORITHM_WEIGHTED &&
        world->settings.heuristic == HEURISTIC_AUTO)
        require(world, plan,
                cost_in_steps(plan->cost) <= cheapest * world->settings.weight / 1000 + 1e-6,
                "weighted keeps its weight");
}

static void check_route(struct world *world, const struct plan *plan)
{
    const int *route;
    int length = planner_route(world->planner, plan, &route);
    require(world, plan,
            oracle_agrees(oracle_walk_cells(world->oracle, world->grid, route, length), plan->cost),
            "the route can be walked at its cost");
    require(world, plan, !length || (route[0] == plan->from && route[length - 1] == plan->to),
            "the route joins its ends");
    require(world, plan, plan->next == (length > 1 ? route[1] : plan->from),
            "the next cell is the route's");
}

static bool is_in_crowd(const struct world *world, const struct plan *plan)
{
    int count = 0;
    for (int i = 0; i < world->plan_count; i++)
        count += world->plans[i].to == plan->to && world->plans[i].cost != COST_NO_ROUTE;
    return count >= PLANNER_CROWD_SIZE;
}

static void check_rule_among_equals(struct world *world, const struct plan *plan)
{
    const struct grid *grid = world->grid;
    struct point places[WORLD_MOST_SIDE * WORLD_MOST_SIDE];
    const int *route;
    int length = planner_route(world->planner, plan, &route);
    bool same =
        oracle_route(world->oracle, grid_point(grid, plan->from), grid_point(grid, plan->to),
                     is_in_crowd(world, plan), places) == length;
    for (int i = 0; same && i < length; i++)
        same = route[i] == grid_cell(grid, places[i].x, places[i].y);
    require(world, plan, same, "the route is the one that the rule among equals picks");
}

static void check_against_fresh_planner(struct world *world)
{
    struct error error;
    struct planner_settings settings = world->settings;
    if (algorithm_info(settings.algorithm)->keeps_search) {
        settings.short_life = random_below(&world->random, 100) < 50;
        settings.unrelated = random_below(&world->random, 100) < 50;
    }
    struct planner *fresh = planner_new(world->grid, settings, world->hunter_count, &error);
    struct plan *plans = memory_copy(world->plans, world->plan_count, sizeof *plans);
    planner_plan(fresh, plans, world->plan_count);
    for (int i = 0; i < world->plan_count; i++) {
        const int *route, *fresh_route;
        int length = planner_route(world->planner, &world->plans[i], &route);
        bool same = planner_route(fresh, &plans[i], &fresh_route) == length &&
                    (!length || memcmp(route, fresh_route, length * sizeof *route) == 0);
        require(world, &plans[i], same, "the route depends on neither history nor hints");
    }
    planner_free(fresh);
    free(plans);
}

/*
 * Landmarks are measured on the map as it once was. They leave a route alone only where it is read
 * back from settled costs; in a plain search they also break its ties.
 */
static bool has_no_history(struct planner_settings settings)
{
    return settings.heuristic != HEURISTIC_LANDMARKS ||
           algorithm_info(settings.algorithm)->keeps_search;
}

enum ground { SMALL, LARGE, SLANTED };

/* Makes a large world a ring between slanting walls, whose stairs are mostly reached by spurs. */
static void slant(struct world *world)
{
    struct error error;
    int slope = 1 + random_below(&world->random, 3), hole = random_below(&world->random, 30);
    int width = world->width, height = world->height;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            int out =
                100 * abs(2 * (x - x % slope) - width) / width + 100 * abs(2 * y - height) / height;
            int cost = out > hole && out < 120 && random_below(&world->random, 200);
            grid_set_cost(world->grid, grid_cell(world->grid, x, y), cost);
            oracle_set_cost(world->oracle, (struct point){x, y}, cost);
        }
    planner_free(world->planner);
    world->planner = planner_new(world->grid, world->settings, world->hunter_count, &error);
    world->observed = false;
}

static void run_world(struct planner_settings settings, enum ground ground, uint64_t seed,
                      struct tally *tally)
{
    struct world world;
    bool large = ground != SMALL;
    world_start(&world, settings, large, seed);
    if (ground == SLANTED)
        slant(&world);
    for (; world.tick < (world.upheaved ? 300 : 60); world.tick++) {
        world_move_on(&world);
        world_plan(&world);
        for (const struct plan *plan = world.plans; plan < world.plans + world.plan_count; plan++) {
            if (settings.algorithm == ALGORITHM_INCREMENTAL && planner_is_exact(world.planner))
                check_rule_among_equals(&world, plan);
            check_cost(&world, plan, tally);
            check_route(&world, plan);
            tally->shared_by_few += plan->outcome == PLAN_SHARED && !is_in_crowd(&world, plan);
            require(&world, plan,
                    !world.observed || world.expansions_seen[plan->hunter] == plan->expanded,
                    "the events add up");
            tally->outcomes[plan->outcome]++;
            tally->replans++;
        }
        *(world.upheaved ? &tally->leaps_after_upheaval : &tally->leaps) += world.leaps;
        world.leaps = 0;
        if (world.tick % (large ? 30 : FRESH_EVERY) == 0 && has_no_history(world.settings))
            check_against_fresh_planner(&world);
    }
    tally->raisings += world.raisings;
    world_release(&world);
}

/* Runs new worlds until so many replans have had a route. Those without one come on top. */
static struct tally run_worlds(struct planner_settings settings, int replans)
{
    struct tally tally = {};
    uint64_t seed =
        ((int)settings.algorithm * HEURISTIC_COUNT + (int)settings.heuristic) * UINT64_C(1000000);
    while (tally.replans - tally.unreachable < replans)
        run_world(settings, SMALL, seed++, &tally);
    assert_true(tally.unreachable > 0);
    return tally;
}

/* `replans` with the default heuristic, and a tenth of that with each of the others. */
static struct tally check_exact(enum algorithm algorithm, int replans)
{
    for (enum heuristic_kind kind = HEURISTIC_AUTO + 1; kind < HEURISTIC_COUNT; kind++)
        run_worlds((struct planner_settings){algorithm, .heuristic = kind}, replans / 10);
    struct tally tally = run_worlds((struct planner_settings){.algorithm = algorithm}, replans);
    assert_int_equal(tally.dearer, 0);
    return tally;
}

static void assert_every_way_of_replanning(struct tally tally)
{
    for (enum plan_outcome outcome = PLAN_SEARCHED; outcome <= PLAN_RESTARTED; outcome++)
        assert_true(tally.outcomes[outcome] > 0);
}

TEST(incremental_is_exact_however_the_chase_and_the_map_change)
{
    struct tally tally = check_exact(ALGORITHM_INCREMENTAL, 120000);
    assert_every_way_of_replanning(tally);
    assert_true(tally.outcomes[PLAN_SHARED] > tally.shared_by_few && tally.shared_by_few > 0);
    assert_int_equal(tally.leaps, 0);
}

TEST(on_a_large_map_incremental_jumps_to_the_same_routes)
{
    struct tally tally = {};
    for (uint64_t seed = 0; seed < 600; seed++)
        run_world((struct planner_settings){.short_life = seed % 2}, LARGE, seed, &tally);
    assert_every_way_of_replanning(tally);
    assert_true(tally.leaps > 0 && tally.leaps_after_upheaval > 0 && tally.shared_by_few > 0);
    assert_true(tally.raisings > 0);
}

TEST(between_slanting_walls_incremental_finds_the_same_routes)
{
    struct tally tally = {};
    for (uint64_t seed = 0; seed < 300; seed++)
        run_world((struct planner_settings){.short_life = seed % 2}, SLANTED, seed, &tally);
    assert_every_way_of_replanning(tally);
}

TEST(mtdlite_is_exact_however_the_chase_and_the_map_change)
{
    assert_every_way_of_replanning(check_exact(ALGORITHM_MTDLITE, 50000));
}

TEST(every_search_from_nothing_is_exact)
{
    static const enum algorithm algorithms[] = {
        ALGORITHM_ASTAR, ALGORITHM_DIJKSTRA, ALGORITHM_BIDIRECTIONAL,
        ALGORITHM_IDA,   ALGORITHM_JPS,      ALGORITHM_FIELD,
    };
    for (size_t i = 0; i < COUNT_OF(algorithms); i++)
        check_exact(algorithms[i], 12000);
}

TEST(an_overestimate_gives_dearer_routes_that_can_still_be_walked)
{
    static const enum algorithm algorithms[] = {
        ALGORITHM_INCREMENTAL, ALGORITHM_ASTAR, ALGORITHM_BIDIRECTIONAL,
        ALGORITHM_IDA,         ALGORITHM_JPS,   ALGORITHM_MTDLITE,
    };
    for (size_t i = 0; i < COUNT_OF(algorithms); i++) {
        struct planner_settings settings = {algorithms[i],
                                            .heuristic = HEURISTIC_EUCLIDEAN_SQUARED};
        assert_true(run_worlds(settings, 3000).dearer > 0);
    }
}

TEST(greedy_takes_dearer_routes_and_says_so)
{
    struct planner_settings settings = {.algorithm = ALGORITHM_GREEDY};
    assert_true(run_worlds(settings, 3000).dearer > 0);
}

TEST(weighted_keeps_within_its_weight)
{
    static const int weights[] = {1000, 1200, 2000, PLANNER_MAX_WEIGHT};
    for (size_t i = 0; i < COUNT_OF(weights); i++) {
        struct planner_settings settings = {ALGORITHM_WEIGHTED, .weight = weights[i]};
        assert_int_equal(run_worlds(settings, 3000).dearer > 0, weights[i] > 1000);
    }
}

TEST(bfs_and_dfs_take_dearer_routes_and_say_so)
{
    assert_true(run_worlds((struct planner_settings){.algorithm = ALGORITHM_BFS}, 6000).dearer > 0);
    assert_true(run_worlds((struct planner_settings){.algorithm = ALGORITHM_DFS}, 6000).dearer > 0);
}

TEST(no_way_of_breaking_ties_costs_an_algorithm_its_promise)
{
    for (enum algorithm algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++)
        for (enum ties ties = TIES_OLDEST; ties < TIES_COUNT; ties++) {
            struct planner_settings settings = {algorithm, .weight = 1500, .ties = ties};
            bool inexact = algorithm == ALGORITHM_GREEDY || algorithm == ALGORITHM_WEIGHTED;
            if (ties_suit(ties, algorithm))
                assert_int_equal(run_worlds(settings, 2000).dearer > 0, inexact);
        }
}
