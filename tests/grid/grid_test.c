#include "base/random.h"
#include "grid/grid.h"
#include "support/test.h"

#include <math.h>

TEST(cells_and_points_agree_at_every_width)
{
    for (int width = 1; width <= GRID_MAX_SIDE; width += width < 40 ? 1 : 2028) {
        struct grid *grid = grid_new(width, GRID_MAX_SIDE, nullptr);
        for (int y = 0; y < GRID_MAX_SIDE; y++)
            for (int side = 0; side < 2; side++) {
                struct point point = grid_point(grid, grid_cell(grid, side * (width - 1), y));
                assert_true(point.x == side * (width - 1) && point.y == y);
            }
        grid_free(grid);
    }
}

TEST(a_diagonal_needs_both_cells_beside_it)
{
    struct grid *grid = grid_new(2, 2, (const uint8_t[]){1, 1, 1, 4});
    int from = grid_cell(grid, 0, 0), to = grid_cell(grid, 1, 1);
    assert_int_equal(grid_step_cost(grid, 8, from, to), 4 * COST_DIAGONAL);
    assert_int_equal(grid_step_cost(grid, 8, to, from), COST_DIAGONAL);
    assert_int_equal(grid_step_cost(grid, 4, from, to), COST_NO_ROUTE);
    grid_set_cost(grid, grid_cell(grid, 1, 0), GRID_BLOCKED);
    assert_int_equal(grid_step_cost(grid, 8, from, to), COST_NO_ROUTE);
    grid_free(grid);
}

TEST(a_portal_works_while_both_ends_are_open)
{
    struct grid *grid = grid_new(5, 1, nullptr);
    int left = grid_cell(grid, 0, 0), right = grid_cell(grid, 4, 0);
    grid_add_portal(grid, left, right);
    assert_int_equal(grid_step_cost(grid, 4, left, right), COST_STEP);
    grid_set_cost(grid, right, GRID_BLOCKED);
    assert_int_equal(grid_step_cost(grid, 4, left, right), COST_NO_ROUTE);
    grid_set_cost(grid, right, 1);
    assert_int_equal(grid_step_cost(grid, 4, left, right), COST_STEP);
    grid_free(grid);
}

TEST(the_log_keeps_recent_changes_and_admits_to_losing_old_ones)
{
    struct grid *grid = grid_new(2, 1, nullptr);
    int cell = grid_cell(grid, 1, 0);
    for (int i = 0; i < 100; i++)
        grid_set_cost(grid, cell, i % 2 ? 2 : GRID_BLOCKED);
    grid_set_cost(grid, cell, 2);
    const struct grid_change *changes;
    size_t count;
    assert_true(grid_changes_since(grid, 100 - grid->cell_count, &changes, &count));
    assert_int_equal(count, grid->cell_count);
    assert_true(changes[count - 1].before == GRID_BLOCKED && changes[count - 1].after == 2);
    assert_false(grid_changes_since(grid, 0, &changes, &count));
    assert_int_equal(grid->costly_cells, 1);
    grid_free(grid);
}

TEST(the_rounded_diagonal_is_exact_to_a_hundredth_at_the_size_limit)
{
    int64_t steps = (int64_t)GRID_MAX_SIDE * GRID_MAX_SIDE * GRID_MAX_COST;
    assert_true(fabs(cost_in_steps(steps * COST_DIAGONAL) - (double)steps * sqrt(2)) < 0.01);
}

TEST(a_changed_grid_has_the_exits_and_counts_of_a_new_one)
{
    enum { WIDTH = 19, HEIGHT = 4 };
    struct random random = random_start(1, 0);
    uint8_t costs[WIDTH * HEIGHT] = {};
    struct grid *grid = grid_new(WIDTH, HEIGHT, costs);
    for (int change = 0; change < 2000; change++) {
        int i = random_below(&random, WIDTH * HEIGHT), least = UINT8_MAX;
        costs[i] = (uint8_t)(random_below(&random, 3) ? 2 + random_below(&random, 99) / 90 : 0);
        grid_set_cost(grid, grid_cell(grid, i % WIDTH, i / WIDTH), costs[i]);
        struct grid *made = grid_new(WIDTH, HEIGHT, costs);
        assert_memory_equal(grid->exits, made->exits, grid->cell_count * sizeof *grid->exits);
        assert_memory_equal(grid->cells_costing, made->cells_costing, sizeof grid->cells_costing);
        for (i = 0; i < WIDTH * HEIGHT; i++)
            least = costs[i] && costs[i] < least ? costs[i] : least;
        assert_int_equal(grid_least_cost(grid), grid->open_cells ? least : 1);
        grid_free(made);
    }
    grid_free(grid);
}
