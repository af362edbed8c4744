/* Searching with a learner's heuristic. */
#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "learner/estimate_table.h"
#include "support/oracle.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"

enum { SIDE = 12, CELLS = (SIDE + 2) * (SIDE + 2), MAPS = 60 };

struct tally {
    int guaranteed, reopened, dearer;
};

static void try_planners(const struct grid *grid, int moves, struct plan query,
                         struct custom_table table, double cheapest, struct tally *tally)
{
    struct custom_heuristic custom = {&table, 1};
    for (int i = 0; i < 2 * ALGORITHM_COUNT; i++) {
        struct error error;
        struct planner_settings settings = {(enum algorithm)(i / 2), HEURISTIC_CUSTOM, moves,
                                            .ties = i % 2 ? TIES_OLDEST : TIES_NEWEST,
                                            .custom = &custom};
        struct planner *planner = planner_new(grid, settings, 1, &error);
        if (!planner)
            continue;
        planner_plan(planner, &query, 1);
        const int *route;
        int length = planner_route(planner, &query, &route);
        struct oracle *oracle = oracle_from_grid(grid, moves);
        assert_true(oracle_agrees(oracle_walk_cells(oracle, grid, route, length), query.cost));
        oracle_free(oracle);
        bool estimates = algorithm_info(settings.algorithm)->uses_heuristic;
        bool exact = planner_is_exact(planner);
        if (exact)
            assert_true(oracle_agrees(cheapest, query.cost));
        tally->guaranteed += exact && estimates;
        tally->reopened += exact && estimates && !table.consistent;
        tally->dearer += table.admissible && settings.algorithm == ALGORITHM_ASTAR &&
                         !oracle_agrees(cheapest, query.cost);
        planner_free(planner);
    }
}

TEST(whatever_the_estimates_a_route_can_be_walked_and_a_guarantee_holds)
{
    struct random random = random_start(1, 0);
    struct tally tally = {};
    for (int i = 0; i < MAPS; i++) {
        uint8_t entries[SIDE * SIDE];
        for (size_t j = 0; j < sizeof entries; j++)
            entries[j] =
                (uint8_t)((random_below(&random, 6) > 0) << random_below(&random, i % 5 ? 3 : 1));
        entries[0] = entries[sizeof entries - 1] = 1;
        struct grid *grid = grid_new(SIDE, SIDE, entries);
        int moves = i % 2 ? 8 : 4;
        struct point goal = {SIDE - 1, SIDE - 1};
        struct oracle *oracle = oracle_from_grid(grid, moves);
        double estimates[CELLS];
        for (int cell = 0; cell < CELLS; cell++) {
            double chance = random_below(&random, 101) / 100.0,
                   shares[] = {0.9, chance, 3 * chance};
            estimates[cell] = shares[i % 3] * oracle_cost(oracle, grid_point(grid, cell), goal);
        }
        struct plan query = {.from = grid_cell(grid, 0, 0), .to = grid_cell(grid, goal.x, goal.y)};
        struct estimate_table *table = memory_new(1, sizeof *table + sizeof(int64_t[CELLS]));
        table->verdict = judge_estimates(grid, moves, query.to, estimates, table->costs);
        try_planners(grid, moves, query, estimate_table_view(table),
                     oracle_cost(oracle, (struct point){0, 0}, goal), &tally);
        free(table);
        oracle_free(oracle);
        grid_free(grid);
    }
    /* Without opening cells again, A* does go wrong on these, so the guarantee is earned. */
    assert_true(tally.guaranteed > MAPS && tally.reopened > MAPS / 3 && tally.dearer > 0);
}

static struct run answer(const char *array, const char *option, const char *value)
{
    char *command = text_format("echo '%s'", array);
    struct run run = RUN_WITH_INPUT("@..>#.\n", "path", "-", "--ascii", "--heuristic-command",
                                    command, option, value);
    free(command);
    return run;
}

TEST(the_question_has_the_documented_form)
{
    scratch_file("form.maze", "@,1\n1#>\n");
    run_shell("hounded path form.maze --moves 8 --heuristic-command 'head -n 1 >asked'");
    assert_string_equal(text_of_file(scratch_path("asked")),
                        "{\"width\":3,\"height\":2,\"moves\":8,\"portals\":[[[2,0],[0,1]]],"
                        "\"target\":[2,1],\"costs\":[1,2,1,1,0,1]}\n");
}

TEST(walls_and_cells_with_no_route_may_have_any_estimate)
{
    static const char *const arrays[] = {
        "[3,2,1,0,null,-1]", " [ 3.0, 2e0, 1, 0, NaN, Infinity ]\r", "[3,2,1,0,1e300,99]"};
    for (size_t i = 0; i < COUNT_OF(arrays); i++)
        assert_contains(answer(arrays[i], "--json", nullptr).out,
                        "\"optimal\":true,\"admissible\":true,\"consistent\":true,\"built_in\"");
}

TEST(an_inconsistency_is_marked_with_its_numbers)
{
    assert_string_equal(
        answer("[0,2,0,0,0,0]", nullptr, nullptr).out,
        "S?oG#.\n\nRoute from 0,0 (S) to 3,0 (G): cost 3 in 3 moves, 4 expanded.\n"
        "Guaranteed cheapest: astar with the custom heuristic.\n\n"
        "Admissible: h is never above the true cost, at 4 cells.\n"
        "Not consistent, at 1 of 4 cells: h falls from 2 at 1,0 (?) to 0 at 2,0, but that step "
        "costs 1.\nYours expanded 4 for a cost of 3; the built-in manhattan, 4 for 3.\n"
        "The verdict is for this goal alone; --every-goal judges the others too.\n");
    assert_contains(answer("[0,2,0,0,0,0]", "--algo", "ida").out, "Not guaranteed cheapest: this");
    assert_contains(answer("[0,2,0,0,0,0]", "--algo", "weighted").out, "needs a consistent");
    assert_contains(answer("[1,1,1,1,1,1]", nullptr, nullptr).out,
                    "at 3,0 (G) h is 1, but the true cost");
    assert_contains(answer("[3.001,2,1,0,0,0]", nullptr, nullptr).out, "(S) h is 3.001, but");
}

TEST(an_answer_that_is_no_table_of_estimates_is_nonsense)
{
    static const char *const cases[][2] = {
        {"3 2 1 0 0 0", "a JSON array of 6 numbers"},
        {"[", "a JSON array of 6 numbers"},
        {"[]", "length is 0, and a map of 6 x 1 needs 6"},
        {"[3,2,1,0,0,0,0]", "length is 7"},
        {"[3,2,1,0,0,]", "Item 6 is not a number"},
        {"[3,\"2\",1,0,0,0]", "Item 2 is not a number"},
        {"[[3,2,1,0,0,0]]", "one flat array"},
        {"[3,-2,1,0,0,0]", "at 1,0 is negative"},
        {"[null,2,1,0,0,0]", "at 0,0 is not a finite number"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run run = answer(cases[i][0], "--json", nullptr);
        assert_contains(run.err, "answered nonsense");
        assert_contains(run.err, cases[i][1]);
        assert_string_equal(run.out, "");
        assert_int_equal(run.status, 2);
    }
}

TEST(an_algorithm_that_cannot_use_it_is_refused_or_replaced)
{
    static const char zeros[] = "[0,0,0,0,0,0]";
    assert_contains(answer(zeros, "--algo", "dijkstra").err, "dijkstra uses no heuristic");
    assert_int_equal(answer(zeros, "--algo", "bidirectional").status, 2);
    assert_contains(answer(zeros, "--algo", "incremental").err, "so astar searches instead");
    assert_contains(answer(zeros, "--scen", "rows.scen").err, "is for a single route");
    assert_int_equal(answer(zeros, "--ties", "oldest").status, 0);
    assert_int_equal(answer(zeros, "--to", "5,0").status, 1);
}

/* The exit is asked about first, and then the other goals in reading order. */
static struct run answer_each_goal(const char *arrays)
{
    char *command = text_format("printf '[%%s,0,0]\\n' %s", arrays);
    struct run run = RUN_WITH_INPUT("@..>#.\n", "path", "-", "--json", "--every-goal",
                                    "--heuristic-command", command);
    free(command);
    return run;
}

TEST(every_goal_in_reach_is_judged_and_the_worst_is_shown)
{
    struct run run = answer_each_goal("3,2,1,0 0,1,2,3 1,0,1,2 2,1,0,1");
    assert_contains(run.out, "\"to\":[3,0]");
    assert_contains(run.out, "\"admissible\":true,\"consistent\":true,\"goals\":4");
    run = answer_each_goal("3,2,1,0 0,0,2,3 1,0,1,2 2,1,0,1");
    assert_contains(run.out, "\"to\":[0,0]");
    assert_contains(run.out, "\"admissible\":true,\"consistent\":false,\"goals\":4");
    run = answer_each_goal("3,2,1,0 0,0,2,3 1,0,1,2 2,1,0,2");
    assert_contains(run.out, "\"to\":[2,0]");
    assert_contains(run.out, "\"admissible\":false");
    run = answer_each_goal("3,2,1,0");
    assert_contains(run.err, "before it answered question 2");
    assert_int_equal(run.status, 2);
    assert_contains(run_shell("hounded gen --size 101x100 | "
                              "hounded path - --every-goal --heuristic-command true")
                        .err,
                    "at most 10000 cells");
}
