/* What sets each of the other algorithms apart. That they are exact is for replanning_test.c. */
#include "support/oracle.h"
#include "support/run.h"
#include "support/test.h"

#include "base/memory.h"
#include "level/format/pack.h"
#include "path/planner.h"

#include <stdlib.h>

static struct planner *planner_for(const struct grid *grid, enum algorithm algorithm, int moves,
                                   int hunters)
{
    struct error error;
    struct planner *planner =
        planner_new(grid, (struct planner_settings){algorithm, .moves = moves}, hunters, &error);
    assert_non_null(planner);
    return planner;
}

static struct plan ask(struct planner *planner, int from, int to)
{
    struct plan plan = {.from = from, .to = to};
    planner_plan(planner, &plan, 1);
    return plan;
}

static struct plan ask_once(const struct grid *grid, enum algorithm algorithm, int moves, int from,
                            int to)
{
    struct planner *planner = planner_for(grid, algorithm, moves, 1);
    struct plan plan = ask(planner, from, to);
    planner_free(planner);
    return plan;
}

/* Open floor with a wall down the middle, which leaves a gap in the last row. */
static struct grid *divided_room(int side)
{
    struct grid *grid = grid_new(side, side, nullptr);
    for (int y = 0; y < side - 1; y++)
        grid_set_cost(grid, grid_cell(grid, side / 2, y), GRID_BLOCKED);
    return grid;
}

TEST(astar_stays_exact_through_more_searches_than_its_values_have_room_for)
{
    enum { WIDTH = 9 };
    struct grid *grid = grid_new(WIDTH, 1, nullptr);
    struct planner *planner = planner_for(grid, ALGORITHM_ASTAR, 4, 1);
    for (int i = 0; i < 40000; i++) {
        int from = i % WIDTH, to = i / 7 % WIDTH;
        assert_int_equal(ask(planner, grid_cell(grid, from, 0), grid_cell(grid, to, 0)).cost,
                         abs(to - from) * COST_STEP);
    }
    planner_free(planner);
    grid_free(grid);
}

TEST(jps_expands_only_turning_points)
{
    struct grid *grid = divided_room(61);
    int from = grid_cell(grid, 0, 0), to = grid_cell(grid, 60, 0);
    for (int moves = 4; moves <= 8; moves += 4) {
        struct plan jumps = ask_once(grid, ALGORITHM_JPS, moves, from, to);
        struct plan steps = ask_once(grid, ALGORITHM_ASTAR, moves, from, to);
        assert_int_equal(jumps.cost, steps.cost);
        assert_true(jumps.expanded < 10 && steps.expanded > 1000);
    }
    grid_free(grid);
}

TEST(jps_says_that_it_cannot_serve_terrain_or_portals)
{
    struct grid *grid = grid_new(5, 1, nullptr);
    struct planner_settings settings = {ALGORITHM_JPS, .moves = 8};
    struct planner *planner = planner_for(grid, ALGORITHM_JPS, 8, 1);
    struct error error;
    int from = grid_cell(grid, 0, 0), to = grid_cell(grid, 4, 0);

    grid_set_cost(grid, from + 1, 2);
    assert_null(planner_new(grid, settings, 1, &error));
    assert_contains(error.message, "terrain");
    assert_int_equal(ask(planner, from, to).outcome, PLAN_GAVE_UP);
    grid_set_cost(grid, from + 1, 1);
    assert_int_equal(ask(planner, from, to).cost, 4 * COST_STEP);
    planner_free(planner);

    grid_add_portal(grid, from, to);
    assert_null(planner_new(grid, settings, 1, &error));
    assert_contains(error.message, "portals");
    grid_free(grid);
}

static void count_sides(void *context, const struct search_event *event)
{
    ((int *)context)[event->backward] += event->kind == SEARCH_EXPAND;
}

TEST(bidirectional_works_from_both_ends_and_pays_to_enter_the_goal_only)
{
    struct grid *grid = grid_new(21, 1, nullptr);
    int from = grid_cell(grid, 0, 0), to = grid_cell(grid, 20, 0), sides[2] = {};
    grid_set_cost(grid, from, 4);
    grid_set_cost(grid, to, 2);
    struct planner *planner = planner_for(grid, ALGORITHM_BIDIRECTIONAL, 4, 1);
    planner_observe(planner, count_sides, sides);
    assert_int_equal(ask(planner, from, to).cost, 21 * COST_STEP);
    assert_in_range(sides[0], 9, 11);
    assert_in_range(sides[1], 9, 11);
    assert_int_equal(ask(planner, to, from).cost, 23 * COST_STEP);
    planner_free(planner);
    grid_free(grid);
}

static void assert_ida_reaches_the_last_open_cell(const struct level *level, int moves)
{
    struct grid *grid = level_grid(level);
    struct oracle *oracle = oracle_from_level(level, moves);
    struct point start;
    assert_true(level_find(level, TILE_PLAYER, &start));
    int to = grid->cell_count - 1;
    while (oracle_cost(oracle, start, grid_point(grid, to)) < 0)
        to--;
    struct plan plan = ask_once(grid, ALGORITHM_IDA, moves, grid_cell(grid, start.x, start.y), to);
    assert_true(oracle_agrees(oracle_cost(oracle, start, grid_point(grid, to)), plan.cost));
    oracle_free(oracle);
    grid_free(grid);
}

TEST(ida_solves_every_shipped_level_with_both_move_sets)
{
    for (const struct shipped_level *shipped = shipped_levels; shipped->name; shipped++) {
        struct level_file *file = shipped_read(shipped, LEVEL_NEED_PLAYER);
        assert_ida_reaches_the_last_open_cell(file->level, 4);
        assert_ida_reaches_the_last_open_cell(file->level, 8);
        level_file_free(file);
    }
}

TEST(ida_takes_a_portal_rather_than_the_diagonal_beside_it)
{
    struct grid *grid = grid_new(2, 2, nullptr);
    int from = grid_cell(grid, 0, 1), to = grid_cell(grid, 1, 0);
    grid_add_portal(grid, from, to);
    struct error error;
    struct planner *planner = planner_new(
        grid, (struct planner_settings){ALGORITHM_IDA, HEURISTIC_OCTILE, .moves = 8}, 1, &error);
    assert_int_equal(ask(planner, from, to).cost, COST_STEP);
    planner_free(planner);
    grid_free(grid);
}

TEST(mtdlite_follows_its_route_and_keeps_its_search)
{
    struct grid *grid = divided_room(41);
    struct planner *planner = planner_for(grid, ALGORITHM_MTDLITE, 4, 1);
    int to = grid_cell(grid, 39, 1);
    struct plan first = ask(planner, grid_cell(grid, 19, 0), to);
    struct plan second = ask(planner, first.next, to);
    assert_int_equal(second.outcome, PLAN_UNCHANGED);
    assert_int_equal(second.cost, first.cost - COST_STEP);

    struct plan third = ask(planner, second.next, to + 1);
    assert_int_equal(third.outcome, PLAN_RESUMED);
    assert_int_equal(third.cost, second.cost);
    assert_true(third.expanded < first.expanded / 2);
    planner_free(planner);
    grid_free(grid);
}

TEST(mtdlite_serves_more_hunters_than_it_can_keep_searches_for)
{
    enum { HUNTERS = 20 };
    struct grid *grid = grid_new(1000, 1000, nullptr);
    struct planner *planner = planner_for(grid, ALGORITHM_MTDLITE, 4, HUNTERS);
    struct plan *plans = memory_new(HUNTERS, sizeof *plans);
    for (int tick = 0; tick < 2; tick++) {
        for (int i = 0; i < HUNTERS; i++)
            plans[i] = (struct plan){i, grid_cell(grid, i, 0), .to = grid_cell(grid, 30, 5)};
        planner_plan(planner, plans, HUNTERS);
        for (int i = 0; i < HUNTERS; i++) {
            const int *route;
            assert_int_equal(plans[i].cost, (35 - i) * COST_STEP);
            assert_int_equal(planner_route(planner, &plans[i], &route), 36 - i);
            assert_int_equal(route[0], plans[i].from);
        }
    }
    assert_int_equal(plans[0].outcome, PLAN_UNCHANGED);
    assert_int_equal(plans[HUNTERS - 1].outcome, PLAN_SEARCHED);
    free(plans);
    planner_free(planner);
    grid_free(grid);
}

TEST(mtdlite_starts_again_after_more_changes_than_the_grid_remembers)
{
    struct grid *grid = grid_new(3, 1, nullptr);
    struct planner *planner = planner_for(grid, ALGORITHM_MTDLITE, 4, 1);
    int from = grid_cell(grid, 0, 0);
    assert_int_equal(ask(planner, from, from + 2).cost, 2 * COST_STEP);
    grid_set_cost(grid, from + 2, 4);
    for (int i = 0; i < 4 * grid->cell_count; i++)
        grid_set_cost(grid, from, 1 + i % 2);
    struct plan plan = ask(planner, from, from + 2);
    assert_int_equal(plan.cost, 5 * COST_STEP);
    assert_int_equal(plan.outcome, PLAN_RESTARTED);
    planner_free(planner);
    grid_free(grid);
}

static void note_latest_kind(void *kinds, const struct search_event *event)
{
    ((enum search_event_kind *)kinds)[event->cell] = event->kind;
}

TEST(mtdlite_reports_a_cell_closed_when_the_change_that_opened_it_is_undone)
{
    struct grid *grid = grid_new(10, 1, nullptr);
    struct planner *planner = planner_for(grid, ALGORITHM_MTDLITE, 4, 1);
    enum search_event_kind kinds[12 * 3] = {SEARCH_BEGIN};
    planner_observe(planner, note_latest_kind, kinds);
    struct plan plan = {.from = grid_cell(grid, 0, 0), .to = grid_cell(grid, 9, 0)};
    planner_plan(planner, &plan, 1);
    plan.to = grid_cell(grid, 2, 0);
    int beyond = grid_cell(grid, 6, 0);
    for (int cost = 2; cost >= 1; cost--) {
        grid_set_cost(grid, beyond, cost);
        planner_plan(planner, &plan, 1);
        assert_int_equal(kinds[beyond], cost == 2 ? SEARCH_OPEN : SEARCH_CLOSE);
    }
    planner_free(planner);
    grid_free(grid);
}
