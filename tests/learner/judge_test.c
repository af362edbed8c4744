/* Verdicts on random maps, against the oracle's costs. */
#include "base/memory.h"
#include "base/random.h"
#include "learner/estimate_table.h"
#include "support/oracle.h"
#include "support/test.h"

#include <math.h>
#include <stdio.h>

enum { WIDTH = 9, HEIGHT = 7, CELLS = (WIDTH + 2) * (HEIGHT + 2), MAPS = 150 };

struct scene {
    struct grid *grid;
    struct oracle *oracle;
    int moves, target;
    double truth[CELLS], estimates[CELLS];
    int64_t costs[CELLS];
};

static int random_cell(const struct grid *grid, struct random *random)
{
    for (;;) {
        int cell = random_below(random, CELLS);
        if (grid->costs[cell] && grid_twin(grid, cell) == GRID_NO_CELL)
            return cell;
    }
}

static void scene_start(struct scene *scene, struct random *random, int moves, bool portal)
{
    static const uint8_t kinds[] = {0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 4};
    uint8_t costs[WIDTH * HEIGHT];
    for (size_t i = 0; i < sizeof costs; i++)
        costs[i] = kinds[random_below(random, sizeof kinds)];
    struct grid *grid = grid_new(WIDTH, HEIGHT, costs);
    int first = random_cell(grid, random), second = random_cell(grid, random);
    if (portal && first != second)
        grid_add_portal(grid, first, second);
    *scene = (struct scene){grid, oracle_from_grid(grid, moves), moves,
                            .target = random_cell(grid, random)};
    for (int cell = 0; cell < CELLS; cell++)
        scene->truth[cell] = grid->costs[cell] ? oracle_cost(scene->oracle, grid_point(grid, cell),
                                                             grid_point(grid, scene->target))
                                               : ORACLE_NO_ROUTE;
}

static struct verdict judge(struct scene *scene)
{
    return judge_estimates(scene->grid, scene->moves, scene->target, scene->estimates,
                           scene->costs);
}

static void scene_end(struct scene *scene)
{
    oracle_free(scene->oracle);
    grid_free(scene->grid);
}

static double step_cost(const struct scene *scene, int from, int to)
{
    struct point way[] = {grid_point(scene->grid, from), grid_point(scene->grid, to)};
    return from == to || scene->truth[from] < 0 ? ORACLE_NO_ROUTE
                                                : oracle_walk(scene->oracle, way, 2);
}

static int count_drops(const struct scene *scene)
{
    int count = 0;
    for (int from = 0; from < CELLS; from++) {
        bool drops = false;
        for (int to = 0; to < CELLS; to++) {
            double step = step_cost(scene, from, to);
            drops |= step > 0 && scene->estimates[from] > step + scene->estimates[to] + 1e-3;
        }
        count += drops;
    }
    return count;
}

TEST(verdicts_and_witnesses_agree_with_the_definitions)
{
    struct random random = random_start(1, 0);
    int seen[3] = {}; /* by how many of the two hold */
    for (int i = 0; i < MAPS; i++) {
        struct scene scene;
        scene_start(&scene, &random, i % 2 ? 8 : 4, i % 5 == 0);
        int overestimates = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            static const double noises[] = {0.25, 1.5};
            bool noisy = i % 3 && random_below(&random, 20) == 0;
            scene.estimates[cell] = scene.truth[cell] < 0 ? (cell % 2 ? NAN : 1e9)
                                    : noisy               ? scene.truth[cell] * noises[i % 3 - 1]
                                                          : scene.truth[cell];
            overestimates += scene.truth[cell] >= 0 && scene.estimates[cell] > scene.truth[cell];
        }
        struct verdict verdict = judge(&scene);
        assert_int_equal(verdict.meaningless, GRID_NO_CELL);
        assert_int_equal(verdict.overestimate.count, overestimates);
        assert_int_equal(verdict.drop.count, count_drops(&scene));
        seen[verdict_is_admissible(&verdict) + verdict_is_consistent(&verdict)]++;

        struct witness over = verdict.overestimate, drop = verdict.drop;
        if (over.count) {
            assert_true(fabs(over.cost - scene.truth[over.cell]) < 1e-6);
            assert_true(over.estimate == scene.estimates[over.cell] && over.estimate > over.cost);
        }
        if (drop.count) {
            assert_true(fabs(drop.cost - step_cost(&scene, drop.cell, drop.next)) < 1e-6);
            assert_true(scene.estimates[drop.cell] > drop.cost + scene.estimates[drop.next]);
        }
        scene_end(&scene);
    }
    for (size_t i = 0; i < COUNT_OF(seen); i++)
        assert_true(seen[i] > MAPS / 10);
}

/* Octile, Euclidean and the true cost, as a double, a float and six figures. */
static double rounded_estimate(const struct scene *scene, int cell, int kind)
{
    struct point from = grid_point(scene->grid, cell), to = grid_point(scene->grid, scene->target);
    double dx = abs(from.x - to.x), dy = abs(from.y - to.y);
    const double exact[] = {fmax(dx, dy) + (sqrt(2) - 1) * fmin(dx, dy), hypot(dx, dy),
                            scene->truth[cell]};
    char printed[32];
    snprintf(printed, sizeof printed, "%g", exact[kind % 3]);
    const double forms[] = {exact[kind % 3], (float)exact[kind % 3], strtod(printed, nullptr)};
    return forms[kind / 3 % 3];
}

TEST(rounding_is_no_fault_and_does_not_reach_the_planner)
{
    struct random random = random_start(2, 0);
    for (int i = 0; i < MAPS; i++) {
        struct scene scene;
        scene_start(&scene, &random, 8, false);
        for (int cell = 0; cell < CELLS; cell++)
            scene.estimates[cell] = rounded_estimate(&scene, cell, i);
        struct verdict verdict = judge(&scene);
        assert_true(verdict_is_consistent(&verdict));
        assert_int_equal(scene.costs[scene.target], 0);
        for (int from = 0; from < CELLS; from++) {
            if (scene.truth[from] < 0)
                continue;
            assert_true(fabs(cost_in_steps(scene.costs[from]) - scene.estimates[from]) < 1e-3);
            struct grid_step steps[GRID_MAX_STEPS];
            for (int j = grid_steps(scene.grid, 8, from, steps); j--;)
                assert_true(scene.costs[from] <=
                            scene.costs[steps[j].cell] +
                                grid_step_cost(scene.grid, 8, from, steps[j].cell));
        }
        scene_end(&scene);
    }
}

static struct verdict judge_row(double first, double second, double at_target)
{
    struct scene scene = {grid_new(3, 1, nullptr), .moves = 4};
    scene.target = grid_cell(scene.grid, 2, 0);
    memcpy(&scene.estimates[scene.target - 2], (double[]){first, second, at_target},
           sizeof(double[3]));
    struct verdict verdict = judge(&scene);
    grid_free(scene.grid);
    return verdict;
}

TEST(a_thousandth_too_much_is_a_fault_and_so_is_more_than_0_at_the_target)
{
    assert_int_equal(judge_row(2.001, 1, 0).overestimate.count, 1);
    struct verdict raised = judge_row(1, 1, 1);
    assert_int_equal(raised.overestimate.cell, raised.target);
    assert_false(verdict_is_consistent(&raised));
}

TEST(a_cell_with_a_route_needs_a_finite_estimate_that_is_not_negative)
{
    static const double senseless[] = {-1, NAN, INFINITY};
    for (size_t i = 0; i < COUNT_OF(senseless); i++) {
        struct verdict verdict = judge_row(0, senseless[i], 0);
        assert_int_equal(verdict.meaningless, verdict.target - 1);
    }
    assert_int_equal(judge_row(1e300, 0, 0).meaningless, GRID_NO_CELL);
}
