/* What the incremental planner saves. That its routes are cheapest is the property test's job. */
#include "base/memory.h"
#include "base/random.h"
#include "path/planner.h"
#include "support/test.h"

#include <stdlib.h>

static struct grid *grid;
static struct planner *planner;

static int stop(void **state)
{
    (void)state;
    planner_free(planner);
    grid_free(grid);
    planner = NULL;
    grid = NULL;
    return 0;
}

/* `map` is rows of '#' and '.', end to end, or NULL for open floor. */
static void start(int width, int height, const char *map, int hunters)
{
    stop(NULL);
    grid = grid_new(width, height, NULL);
    for (int i = 0; map && map[i]; i++)
        grid_set_cost(grid, grid_cell(grid, i % width, i / width), map[i] != '#');
    struct error error;
    planner = planner_new(grid, (struct planner_settings){.moves = 4}, hunters, &error);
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
    start(40, 2, NULL, 1);
    expect(0, 0, 39, 0, 39, PLAN_SEARCHED);
    grid_set_cost(grid, grid_cell(grid, 1, 1), GRID_BLOCKED);
    grid_set_cost(grid, grid_cell(grid, 37, 0), GRID_BLOCKED);
    expect(0, 0, 39, 0, 41, PLAN_REPAIRED);
    grid_set_cost(grid, grid_cell(grid, 38, 1), 4);
    assert_in_range(expect(0, 0, 39, 0, 44, PLAN_REPAIRED).expanded, 1, 10);
}

TEST(a_target_that_is_shut_off_costs_nothing_and_loses_nothing)
{
    start(7, 1, NULL, 1);
    expect(0, 0, 6, 0, 6, PLAN_SEARCHED);
    grid_set_cost(grid, grid_cell(grid, 3, 0), GRID_BLOCKED);
    assert_int_equal(expect(0, 0, 6, 0, -1, PLAN_UNREACHABLE).expanded, 0);
    grid_set_cost(grid, grid_cell(grid, 3, 0), 1);
    assert_in_range(expect(0, 0, 6, 0, 6, PLAN_REPAIRED).expanded, 0, 3);
}

TEST(open_ground_is_crossed_without_expanding_its_ties)
{
    start(1000, 1000, NULL, 1);
    int64_t expanded = expect(0, 0, 900, 900, 1800, PLAN_SEARCHED).expanded;
    for (int step = 1; step < 50; step++)
        expanded += expect(0, 0, 900 + step, 900, 1800 + step, PLAN_RESUMED).expanded;
    assert_in_range(expanded, 1800, 2000);
}

TEST(a_detour_near_the_target_does_not_fill_the_ground_back_to_an_old_root)
{
    start(300, 300, NULL, 1);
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

/* On open floor a route costs the Manhattan distance, however memory is shared out. */
static void chase_in_groups(int hunters, int group_size)
{
    enum { SIDE = 400, REACH = SIDE - 10 };
    start(SIDE, SIDE, NULL, hunters);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chase_expands_only_what_is_new),
        cmocka_unit_test(a_shortcut_and_an_equal_detour_are_repairs),
        cmocka_unit_test(a_cut_route_is_repaired_without_searching_what_lies_before_the_cut),
        cmocka_unit_test(a_target_that_is_shut_off_costs_nothing_and_loses_nothing),
        cmocka_unit_test(open_ground_is_crossed_without_expanding_its_ties),
        cmocka_unit_test(a_detour_near_the_target_does_not_fill_the_ground_back_to_an_old_root),
        cmocka_unit_test(more_changes_than_the_log_holds_start_a_new_search),
        cmocka_unit_test(hunters_past_the_memory_budget_still_get_cheapest_routes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
