#include "path/planner.h"
#include "support/test.h"

#include "base/error.h"

#include <math.h>

static struct planner *planner_for(const struct grid *grid, enum heuristic_kind kind, int moves)
{
    struct error error;
    return planner_new(grid, (struct planner_settings){.heuristic = kind, .moves = moves}, 1,
                       &error);
}

TEST(the_named_estimates_are_the_textbook_ones)
{
    const double expected[HEURISTIC_COUNT] = {
        [HEURISTIC_AUTO] = 7,      [HEURISTIC_MANHATTAN] = 7,
        [HEURISTIC_EUCLIDEAN] = 5, [HEURISTIC_CHEBYSHEV] = 4,
        [HEURISTIC_LANDMARKS] = 7, [HEURISTIC_OCTILE] = 1 + 3 * sqrt(2),
        [HEURISTIC_ZERO] = 0,      [HEURISTIC_EUCLIDEAN_SQUARED] = 25,
    };
    struct grid *grid = grid_new(9, 9, nullptr);
    for (enum heuristic_kind kind = 0; kind < HEURISTIC_COUNT; kind++) {
        struct planner *planner = planner_for(grid, kind, 4);
        int64_t h = planner_estimate(planner, grid_cell(grid, 5, 1), grid_cell(grid, 2, 5));
        assert_true(fabs(cost_in_steps(h) - expected[kind]) < 1e-6);
        planner_free(planner);
    }
    grid_free(grid);
}

TEST(auto_takes_landmarks_for_the_corners_of_a_large_map)
{
    struct grid *grid = grid_new(200, 200, nullptr);
    for (int y = 0; y < 199; y++)
        grid_set_cost(grid, grid_cell(grid, 100, y), GRID_BLOCKED);
    grid_set_cost(grid, grid_cell(grid, 90, 1), GRID_BLOCKED);
    struct planner *planner = planner_for(grid, HEURISTIC_AUTO, 4);
    int corner = grid_cell(grid, 91, 0), target = grid_cell(grid, 101, 0);
    assert_int_equal(planner_estimate(planner, corner, target), (10 + 2 * 199) * COST_STEP);
    planner_free(planner);
    grid_free(grid);
}

TEST(landmarks_see_round_a_wall_until_it_opens)
{
    struct grid *grid = grid_new(3, 9, nullptr);
    for (int y = 0; y < 8; y++)
        grid_set_cost(grid, grid_cell(grid, 1, y), GRID_BLOCKED);
    struct planner *planner = planner_for(grid, HEURISTIC_LANDMARKS, 4);
    struct plan plan = {.from = grid_cell(grid, 0, 0), .to = grid_cell(grid, 2, 0)};
    assert_int_equal(planner_estimate(planner, plan.from, plan.to), 18 * COST_STEP);
    for (int i = 0; i <= 4 * grid->cell_count; i++) /* more than the log holds */
        grid_set_cost(grid, grid_cell(grid, 1, 0), 1 + i % 2);
    planner_plan(planner, &plan, 1);
    assert_int_equal(plan.cost, 2 * COST_STEP);
    assert_int_equal(planner_estimate(planner, plan.from, plan.to), 2 * COST_STEP);
    planner_free(planner);
    grid_free(grid);
}

TEST(a_plain_search_has_its_first_landmarks_back_when_the_map_is_as_it_was)
{
    struct grid *grid = grid_new(3, 9, nullptr);
    for (int y = 0; y < 8; y++)
        grid_set_cost(grid, grid_cell(grid, 1, y), GRID_BLOCKED);
    struct error error;
    struct planner *planner = planner_new(
        grid, (struct planner_settings){ALGORITHM_ASTAR, HEURISTIC_LANDMARKS, .moves = 4}, 1,
        &error);
    struct plan plan = {.from = grid_cell(grid, 0, 0), .to = grid_cell(grid, 2, 0)};
    for (int cost = 1; cost >= GRID_BLOCKED; cost--) {
        grid_set_cost(grid, grid_cell(grid, 1, 0), cost);
        planner_plan(planner, &plan, 1);
        assert_int_equal(planner_estimate(planner, plan.from, plan.to),
                         (cost ? 2 : 18) * COST_STEP);
    }
    planner_free(planner);
    grid_free(grid);
}
