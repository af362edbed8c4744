/* What the incremental planner saves. That its routes are cheapest is the property test's job. */
#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "path/planner.h"
#include "support/oracle.h"
#include "support/test.h"

#include <stdlib.h>

static struct grid *grid;
static struct planner *planner;

static int stop(void **)
{
    planner_free(planner);
    grid_free(grid);
    planner = nullptr;
    grid = nullptr;
    return 0;
}

static void use_planner(struct planner_settings settings, int hunters)
{
    struct error error;
    settings.moves = 4;
    planner_free(planner);
    planner = planner_new(grid, settings, hunters, &error);
}

/* `map` is rows of '#' and '.', end to end, or NULL for open floor. */
static void start(int width, int height, const char *map, int hunters)
{
    stop(nullptr);
    grid = grid_new(width, height, nullptr);
    for (int i = 0; map && map[i]; i++)
        grid_set_cost(grid, grid_cell(grid, i % width, i / width), map[i] != '#');
    use_planner((struct planner_settings){}, hunters);
}

static struct plan expect(int x, int y, int to_x, int to_y, int steps, enum plan_outcome outcome)
{
    struct plan plan = {.from = grid_cell(grid, x, y), .to = grid_cell(grid, to_x, to_y)};
    planner_plan(planner, &plan, 1);
    assert_int_equal(plan.cost, steps < 0 ? COST_NO_ROUTE : steps * COST_STEP);
    assert_int_equal(plan.outcome, outcome);
    return plan;
}

static const char ring[] = "......."
                           ".#####."
                           ".......";

TEST(a_chase_expands_only_what_is_new)
{
    start(7, 3, ring, 1);
    assert_int_equal(expect(0, 0, 4, 0, 4, PLAN_SEARCHED).expanded, 5);
    assert_int_equal(expect(1, 0, 4, 0, 3, PLAN_UNCHANGED).expanded, 0);
    assert_int_equal(expect(1, 0, 5, 0, 4, PLAN_RESUMED).expanded, 1);
    assert_int_equal(expect(2, 0, 4, 0, 2, PLAN_REROUTED).expanded, 0);
    expect(2, 0, 0, 2, 4, PLAN_RESTARTED);
}

TEST(a_shortcut_and_an_equal_detour_are_repairs)
{
    start(7, 3, ring, 1);
    expect(3, 0, 3, 2, 8, PLAN_SEARCHED);
    grid_set_cost(grid, grid_cell(grid, 6, 1), GRID_BLOCKED);
    assert_int_equal(expect(3, 0, 3, 2, 8, PLAN_REPAIRED).next, grid_cell(grid, 2, 0));
    grid_set_cost(grid, grid_cell(grid, 3, 1), 1);
    expect(3, 0, 3, 2, 2, PLAN_REPAIRED);
}

TEST(a_cut_route_is_repaired_without_searching_what_lies_before_the_cut)
{
    start(40, 2, nullptr, 1);
    expect(0, 0, 39, 0, 39, PLAN_SEARCHED);
    grid_set_cost(grid, grid_cell(grid, 1, 1), GRID_BLOCKED);
    grid_set_cost(grid, grid_cell(grid, 37, 0), GRID_BLOCKED);
    expect(0, 0, 39, 0, 41, PLAN_REPAIRED);
    grid_set_cost(grid, grid_cell(grid, 38, 1), 4);
    assert_in_range(expect(0, 0, 39, 0, 44, PLAN_REPAIRED).expanded, 1, 10);
}

TEST(a_target_that_is_shut_off_costs_nothing_and_loses_nothing)
{
    start(7, 1, nullptr, 1);
    expect(0, 0, 6, 0, 6, PLAN_SEARCHED);
    grid_set_cost(grid, grid_cell(grid, 3, 0), GRID_BLOCKED);
    assert_int_equal(expect(0, 0, 6, 0, -1, PLAN_UNREACHABLE).expanded, 0);
    grid_set_cost(grid, grid_cell(grid, 3, 0), 1);
    assert_in_range(expect(0, 0, 6, 0, 6, PLAN_REPAIRED).expanded, 0, 3);
}

/* A named heuristic keeps even a large map to a search of cells. */
static const struct planner_settings by_cells = {.heuristic = HEURISTIC_MANHATTAN};

TEST(open_ground_is_crossed_without_expanding_its_ties)
{
    start(1000, 1000, nullptr, 1);
    use_planner(by_cells, 1);
    int64_t expanded = expect(0, 0, 900, 900, 1800, PLAN_SEARCHED).expanded;
    for (int step = 1; step < 50; step++)
        expanded += expect(0, 0, 900 + step, 900, 1800 + step, PLAN_RESUMED).expanded;
    assert_in_range(expanded, 1800, 2000);
}

TEST(a_detour_near_the_target_does_not_fill_the_ground_back_to_an_old_root)
{
    start(300, 300, nullptr, 1);
    use_planner(by_cells, 1);
    grid_set_cost(grid, grid_cell(grid, 292, 291), GRID_BLOCKED);
    grid_set_cost(grid, grid_cell(grid, 291, 292), GRID_BLOCKED);
    struct plan plan = expect(0, 0, 290, 290, 580, PLAN_SEARCHED);
    while (plan.cost > 10 * COST_STEP) {
        plan.from = plan.next;
        planner_plan(planner, &plan, 1);
    }
    struct point at = grid_point(grid, plan.from);
    assert_in_range(expect(at.x, at.y, 292, 292, 16, PLAN_RESTARTED).expanded, 16, 2000);
}

TEST(more_changes_than_the_log_holds_start_a_new_search)
{
    start(7, 3, ring, 1);
    expect(0, 0, 6, 0, 6, PLAN_SEARCHED);
    for (int i = 0; i <= 4 * grid->cell_count; i++)
        grid_set_cost(grid, grid_cell(grid, 3, 0), i % 2);
    expect(0, 0, 6, 0, 10, PLAN_RESTARTED);
}

/* Upright walls every tenth cell, with gaps at the top and the bottom in turn. */
enum { COMB = 200, COMB_LENGTH = 199 + 20 * 199 };

static void start_comb(struct planner_settings settings, int hunters)
{
    start(COMB, COMB, nullptr, 1);
    for (int x = 5; x < COMB; x += 10)
        for (int y = 1; y < COMB; y++)
            grid_set_cost(grid, grid_cell(grid, x, x % 20 == 5 ? y - 1 : y), GRID_BLOCKED);
    use_planner(settings, hunters);
}

TEST(a_large_map_is_searched_by_jumps_and_the_search_is_kept)
{
    start_comb((struct planner_settings){}, 1);
    assert_in_range(expect(0, 0, 199, 0, COMB_LENGTH, PLAN_SEARCHED).expanded, 1, 45);
    assert_int_equal(expect(1, 0, 199, 1, COMB_LENGTH, PLAN_REROUTED).expanded, 0);
}

TEST(a_wall_that_comes_and_goes_off_the_route_costs_no_search)
{
    start_comb((struct planner_settings){}, 1);
    struct plan plan = expect(0, 0, 199, 0, COMB_LENGTH, PLAN_SEARCHED);
    const int *route;
    int on_route = (planner_route(planner, &plan, &route), route[COMB_LENGTH / 2]);
    for (int cost = GRID_BLOCKED; cost <= 1; cost++) {
        grid_set_cost(grid, grid_cell(grid, 101, 100), cost);
        assert_int_equal(expect(0, 0, 199, 0, COMB_LENGTH, PLAN_UNCHANGED).expanded, 0);
    }
    grid_set_cost(grid, on_route, GRID_BLOCKED);
    expect(0, 0, 199, 0, COMB_LENGTH, PLAN_RESTARTED);
}

TEST(floor_of_any_one_cost_is_searched_by_jumps)
{
    start_comb((struct planner_settings){}, 1);
    for (int cell = 0; cell < grid->cell_count; cell++)
        grid_set_cost(grid, cell, grid->costs[cell] * 3);
    assert_in_range(expect(0, 0, 199, 0, 3 * COMB_LENGTH, PLAN_SEARCHED).expanded, 1, 45);
    assert_int_equal(expect(1, 0, 199, 1, 3 * COMB_LENGTH, PLAN_REROUTED).expanded, 0);
}

TEST(with_no_setup_only_the_first_query_with_no_route_is_searched)
{
    start_comb((struct planner_settings){.short_life = true}, 1);
    grid_set_cost(grid, grid_cell(grid, 105, 199), GRID_BLOCKED);
    assert_in_range(expect(0, 0, 199, 0, -1, PLAN_UNREACHABLE).expanded, 1, 90);
    assert_int_equal(expect(1, 0, 199, 0, -1, PLAN_UNREACHABLE).expanded, 0);
}

static int any_open_cell(struct random *random)
{
    for (;;) {
        int cell = random_below(random, grid->cell_count);
        if (grid->costs[cell])
            return cell;
    }
}

/* Digs a passage into the ring's hub from the west, and returns its last cell. */
static int dig_dead_end(struct random *random)
{
    int cell = grid_cell(grid, grid->width / 6, grid->height / 2 - 20 + random_below(random, 40));
    while (grid->costs[cell])
        cell++;
    for (int dug = 0; dug < 8; dug++)
        grid_set_cost(grid, cell + dug, 1);
    return cell + 7;
}

/* Its lines are longer than a word of bits. The same planner over cells serves as the oracle. */
TEST(a_wide_ring_with_slanting_walls_has_the_routes_of_a_search_of_cells)
{
    enum { SIDE = 240, TICKS = 200 };
    struct random random = random_start(4, 0);
    struct error error;
    for (int moves = 4; moves <= 8; moves += 4) {
        start(SIDE, SIDE, nullptr, 1);
        for (int i = 0; i < SIDE * SIDE; i++) {
            int out = abs(i % SIDE - SIDE / 2) / 2 + abs(i / SIDE - SIDE / 2);
            grid_set_cost(grid, grid_cell(grid, i % SIDE, i / SIDE), out > 30 && out < 130);
        }
        struct planner *planners[2] = {
            planner_new(grid, (struct planner_settings){.moves = moves}, 1, &error),
            planner_new(grid,
                        (struct planner_settings){.heuristic = HEURISTIC_OCTILE, .moves = moves}, 1,
                        &error),
        };
        struct plan plan = {};
        for (int tick = 0, door = GRID_NO_CELL; tick < TICKS; tick++) {
            if (tick % 10 == 0) {
                plan = (struct plan){.from = any_open_cell(&random), .to = dig_dead_end(&random)};
            } else if (tick % 10 == 1) { /* lines into the dead end now lead on to a tip */
                plan.to += grid->stride;
                grid_set_cost(grid, plan.to, 1);
            }
            const int *routes[2];
            int lengths[2];
            for (int i = 0; i < 2; i++) {
                planner_plan(planners[i], &plan, 1);
                lengths[i] = planner_route(planners[i], &plan, &routes[i]);
            }
            assert_int_equal(lengths[0], lengths[1]);
            assert_memory_equal(routes[0], routes[1], lengths[0] * sizeof *routes[0]);
            plan.from = plan.next;
            if (door && tick % 2)
                grid_set_cost(grid, door, 1);
            if (lengths[0] > 3 && tick % 10 > 1)
                grid_set_cost(grid, door = routes[0][2 + random_below(&random, lengths[0] - 3)], 0);
        }
        planner_free(planners[0]);
        planner_free(planners[1]);
    }
}

/* Shuts or digs out a cell on or beside the route, and gives an earlier one back its floor. */
static void meddle(struct random *random, const int *route, int length, int floor, int changed[40])
{
    int cell = route[random_below(random, length)];
    cell += random_below(random, 2) * grid->offsets[random_below(random, 8)];
    struct point point = grid_point(grid, cell);
    int *earlier = &changed[random_below(random, 40)];
    if (!grid_contains(grid, point.x, point.y))
        return;
    if (*earlier)
        grid_set_cost(grid, *earlier, floor);
    grid_set_cost(grid, *earlier = cell, grid->costs[cell] ? GRID_BLOCKED : floor);
}

/* Returns how many plans were repairs. The same planner over cells serves as the oracle. */
static int chase_through_clutter(int seed)
{
    enum { SIDE = 130, TICKS = 120 };
    struct random random = random_start(seed, 0);
    struct error error;
    int moves = seed % 3 ? 4 : 8, floor = 1 + seed % 2, walls = random_below(&random, 250);
    start(SIDE, SIDE, nullptr, 1);
    for (int i = 0; i < SIDE * SIDE; i++) {
        int roll = random_below(&random, 1000);
        grid_set_cost(grid, grid_cell(grid, i % SIDE, i / SIDE),
                      roll < walls ? 0 : floor + (roll > 994 && seed % 5));
    }
    if (seed % 7 == 0)
        grid_add_portal(grid, grid_cell(grid, 20, 30), grid_cell(grid, 90, 100));
    planner_free(planner);
    planner =
        planner_new(grid, (struct planner_settings){.moves = moves, .short_life = true}, 1, &error);
    struct planner_settings settings = {.heuristic = seed % 7 ? HEURISTIC_OCTILE : HEURISTIC_ZERO,
                                        .moves = moves};
    struct planner *oracle = planner_new(grid, settings, 1, &error);
    struct plan plan = {};
    int repairs = 0, changed[40] = {};
    for (int tick = 0, length = 0; tick < TICKS; tick++) {
        if (length < 2) {
            plan.from = any_open_cell(&random);
            plan.to = any_open_cell(&random);
        }
        struct plan expected = plan;
        const int *route, *expected_route;
        planner_plan(planner, &plan, 1);
        planner_plan(oracle, &expected, 1);
        assert_int_equal(plan.cost, expected.cost);
        length = planner_route(planner, &plan, &route);
        assert_int_equal(length, planner_route(oracle, &expected, &expected_route));
        assert_memory_equal(route, expected_route, length * sizeof *route);
        repairs += plan.outcome == PLAN_REPAIRED;

        int step = plan.to + grid->offsets[random_below(&random, moves)];
        plan = (struct plan){.from = plan.next, .to = grid->costs[step] ? step : plan.to};
        if (length && random_below(&random, 2))
            meddle(&random, route, length, floor, changed);
    }
    planner_free(oracle);
    return repairs;
}

TEST(jumps_keep_the_routes_of_a_search_of_cells_as_walls_come_and_go)
{
    int repairs = 0;
    for (int seed = 200; seed < 250; seed++)
        repairs += chase_through_clutter(seed);
    assert_true(repairs > 0);
}

/* Returns how many queries needed no expansion. Walls come on each route, to be put off. */
static int ask_across_clutter(int width, int height, int walls, int floor)
{
    struct random random = random_start(walls, 0);
    start(width, height, nullptr, 1);
    for (int i = 0; i < width * height; i++)
        grid_set_cost(grid, grid_cell(grid, i % width, i / width),
                      random_below(&random, 100) < walls ? GRID_BLOCKED : floor);
    use_planner((struct planner_settings){.short_life = true}, 1);
    struct oracle *oracle = oracle_from_grid(grid, 4);
    struct point *places = memory_new(grid->cell_count, sizeof *places);
    int unexpanded = 0;
    for (int query = 0; query < 24; query++) {
        struct plan plan = {.from = any_open_cell(&random), .to = any_open_cell(&random)};
        const int *route;
        planner_plan(planner, &plan, 1);
        int length = planner_route(planner, &plan, &route);
        assert_int_equal(length, oracle_route(oracle, grid_point(grid, plan.from),
                                              grid_point(grid, plan.to), false, places));
        for (int i = 0; i < length; i++)
            assert_int_equal(route[i], grid_cell(grid, places[i].x, places[i].y));
        assert_int_equal(plan.cost, length ? (length - 1) * floor * COST_STEP : COST_NO_ROUTE);
        unexpanded += length && !plan.expanded;
        for (int i = 5; i < length; i += 10) {
            grid_set_cost(grid, route[i], GRID_BLOCKED);
            oracle_set_cost(oracle, places[i], 0);
        }
    }
    free(places);
    oracle_free(oracle);
    return unexpanded;
}

TEST(where_many_routes_tie_unrelated_queries_expand_none_of_them)
{
    assert_true(ask_across_clutter(192, 100, 5, 1) > 12);
    assert_true(ask_across_clutter(127, 130, 12, 3) > 12);
    assert_true(ask_across_clutter(63, 260, 20, 1) > 0);
    assert_true(ask_across_clutter(1100, 14, 10, 2) > 0);
}

/* How many of a pack's answers on one tick were read from a field. */
static int count_shared(struct plan *plans, int count)
{
    int shared = 0;
    planner_plan(planner, plans, count);
    for (int i = 0; i < count; i++)
        shared += plans[i].outcome == PLAN_SHARED;
    return shared;
}

TEST(a_pack_shares_a_field_only_until_each_hunter_has_a_search_of_its_own)
{
    enum { PACK = 10 };
    struct plan plans[PACK];
    start_comb(by_cells, PACK);
    for (int i = 0; i < PACK; i++)
        plans[i] = (struct plan){i, grid_cell(grid, 0, i), .to = grid_cell(grid, 199, 0)};
    assert_int_equal(count_shared(plans, PACK), PACK - 2);
    for (int tick = 0; tick < PACK; tick++)
        count_shared(plans, PACK);
    assert_int_equal(count_shared(plans, PACK), 0);
}

/* A front this long is taken tile by tile. A* serves as the oracle, being quick at this size. */
TEST(a_field_over_a_large_rough_map_is_exact_as_its_target_moves)
{
    enum { SIDE = 500 };
    struct random random = random_start(3, 0);
    struct error error;
    start(SIDE, SIDE, nullptr, 1);
    for (int i = 0; i < SIDE * SIDE / 4; i++)
        grid_set_cost(
            grid,
            grid_cell(grid, random_below(&random, SIDE), random_below(&random, SIDE / 2) * 2 + 1),
            i % 1000 ? i % 5 : UINT8_MAX);
    for (int moves = 4; moves <= 8; moves += 4) {
        struct planner *shared =
            planner_new(grid, (struct planner_settings){.moves = moves, .short_life = true},
                        PLANNER_CROWD_SIZE, &error);
        struct planner *astar = planner_new(
            grid, (struct planner_settings){ALGORITHM_ASTAR, .moves = moves}, 1, &error);
        struct plan plans[PLANNER_CROWD_SIZE];
        for (int tick = 0; tick < 3; tick++) {
            for (int i = 0; i < PLANNER_CROWD_SIZE; i++)
                plans[i] = (struct plan){i, grid_cell(grid, i * 15, i % 2 * (SIDE - 2)),
                                         .to = grid_cell(grid, SIDE / 2 + tick, SIDE / 2)};
            planner_plan(shared, plans, PLANNER_CROWD_SIZE);
            assert_int_equal(plans[0].outcome, tick ? PLAN_RESUMED : PLAN_SEARCHED);
            for (int i = tick; i < PLANNER_CROWD_SIZE; i += 5) {
                struct plan alone = {.from = plans[i].from, .to = plans[i].to};
                planner_plan(astar, &alone, 1);
                assert_int_equal(plans[i].cost, alone.cost);
            }
        }
        planner_free(astar);
        planner_free(shared);
    }
}

TEST(hunters_that_join_a_crowd_from_ever_farther_off_cost_only_a_few_floods)
{
    enum { LENGTH = 1000 };
    struct plan plans[PLANNER_CROWD_SIZE];
    start(LENGTH, 1, nullptr, PLANNER_CROWD_SIZE);
    int64_t expanded = 0;
    for (int x = 1; x < LENGTH; x++) {
        for (int i = 0; i < PLANNER_CROWD_SIZE; i++)
            plans[i] = (struct plan){i, grid_cell(grid, x, 0), .to = grid_cell(grid, 0, 0)};
        planner_plan(planner, plans, PLANNER_CROWD_SIZE);
        assert_int_equal(plans[0].cost, x * COST_STEP);
        expanded += plans[0].expanded;
    }
    assert_in_range(expanded, LENGTH, 3 * LENGTH);
}

TEST(a_field_stays_exact_through_more_floods_than_its_values_have_room_for)
{
    start(7, 3, ring, 1);
    use_planner((struct planner_settings){.algorithm = ALGORITHM_FIELD}, 1);
    for (int i = 0; i < 10000; i++)
        expect(0, 0, i % 7, 2, 2 + i % 7, PLAN_SEARCHED);
}

/* On open floor a route costs the Manhattan distance, however memory is shared out. */
static void chase_in_groups(int hunters, int group_size)
{
    enum { SIDE = 400, REACH = SIDE - 10 };
    start(SIDE, SIDE, nullptr, hunters);
    use_planner(by_cells, hunters);
    struct plan *plans = memory_new(hunters, sizeof *plans);
    struct random random = random_start(2, 0);
    for (int i = 0; i < hunters; i++) {
        int from = grid_cell(grid, random_below(&random, REACH), random_below(&random, REACH));
        int to = grid_cell(grid, random_below(&random, REACH), random_below(&random, REACH));
        plans[i] =
            (struct plan){.hunter = i, .from = from, .to = i % group_size ? plans[i - 1].to : to};
    }
    for (int tick = 0; tick < 3; tick++) {
        planner_plan(planner, plans, hunters);
        for (struct plan *plan = plans; plan < plans + hunters; plan++) {
            struct point from = grid_point(grid, plan->from), to = grid_point(grid, plan->to);
            int steps = point_distance(from, to);
            const int *cells;
            assert_int_equal(plan->cost, steps * COST_STEP);
            assert_int_equal(planner_route(planner, plan, &cells), steps + 1);
            assert_int_equal(cells[steps > 0], plan->next);
            plan->from = plan->next;
            plan->to += tick;
        }
    }
    free(plans);
}

TEST(hunters_past_the_memory_budget_still_get_cheapest_routes)
{
    chase_in_groups(1500, 1);
    chase_in_groups(45 * PLANNER_CROWD_SIZE, PLANNER_CROWD_SIZE);
}
