#include "level/format/scenario.h"

#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static struct scenario read_text(const char *text)
{
    struct scenario scenario;
    struct error error;
    if (!scenario_read(&scenario, "test", text, strlen(text), &error))
        fail_msg("%s", error.message);
    return scenario;
}

TEST(every_form_of_real_files_gives_the_same_rows)
{
    static const char *const forms[] = {
        "version 1\n0\tmaps/a.map\t9\t8\t1\t2\t3\t4\t2.82843\n7\tmaps/a.map\t9\t8\t5\t6\t5\t6\t0\n",
        "version 1.0\n0 a.map 9 8 1 2 3 4 2.83\n7 a.map 9 8 5 6 5 6 0.00",
        "0\ta.map\t1\t2\t3\t4\t2.82842712\n7\ta.map\t5\t6\t5\t6\t0\n\n",
        "0 a.map 9 8 1 2 3 4 2.83\n7 a.map 9 8 5 6 5 6 0\n",
        "\xef\xbb\xbfVersion 1\r\n\r\n  0 a  9 8 1 2 3 4 2.83 \r\n7 a 9 8 5 6 5 6 0\r\n\r\n",
        "version 1\n0\tmy maps/a 2.map\t9\t8\t1\t2\t3\t4\t2.83\nversion 1\n7 a 9 8 5 6 5 6 0\n",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        struct scenario scenario = read_text(forms[i]);
        const struct scenario_row *row = scenario.rows;
        assert_int_equal(scenario.count, 2);
        assert_true(row->from.x == 1 && row->from.y == 2 && row->to.x == 3 && row->to.y == 4);
        assert_true(row->width ? row->width == 9 && row->height == 8 : i == 2);
        assert_true(scenario_row_agrees(row, 2 * COST_DIAGONAL));
        assert_true(scenario_row_agrees(row + 1, 0));
        free(scenario.rows);
    }
}

TEST(length_zero_between_two_places_means_no_route)
{
    struct scenario scenario = read_text("0 a 1 1 1 2 0\n0 a 1 1 1 1 0\n");
    assert_true(scenario_row_agrees(&scenario.rows[0], COST_NO_ROUTE));
    assert_false(scenario_row_agrees(&scenario.rows[0], COST_STEP));
    assert_false(scenario_row_agrees(&scenario.rows[1], COST_NO_ROUTE));
    free(scenario.rows);
}

TEST(costs_agree_to_a_hundredth_and_no_further)
{
    struct scenario scenario = read_text("0 a 0 0 9 0 9.009\n0 a 0 0 9 0 9.011\n0 a 0 0 9 0 8.989");
    for (int i = 0; i < 3; i++)
        assert_int_equal(scenario_row_agrees(&scenario.rows[i], 9 * COST_STEP), i == 0);
    free(scenario.rows);
}

TEST(a_bad_row_is_refused_with_its_line_and_cause)
{
    static const char *const cases[][2] = {
        {"", "test:1: the scenario has no rows"},
        {"version 1\n\n", "no rows"},
        {"type octile\nheight 3\n", "test:1: expected 9 columns"},
        {"version 1\n0,a.map,9,8,1,2,3,4,2.83\n", "test:2: expected 9 columns with tabs or spaces"},
        {"0 a 9 8 1 2 3 4 2.83\n\n0 a 9 8 1 2 3", "test:3: expected 9 columns"},
        {"0 a 1 2 3 4 2.83\n0 a 9 8 1 2 3 4 2.83", "test:2: expected 7 columns"},
        {"0 a 9 8 -1 2 3 4 2.83", "the start x is '-1'"},
        {"0 a 9 8 1 2 3 99999999999 2.83", "the goal y is '99999999999'"},
        {"0 a 0 8 1 2 3 4 2.83", "the width is '0'"},
        {"0 a 9 8 1 2 3 4 2,83", "the length is '2,83'"},
        {"0 a 9 8 1 2 3 4 nan", "the length is 'nan'"},
        {"0 a 9 8 1 2 3 4 -1", "the length is '-1'"},
    };
    struct scenario scenario;
    struct error error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(scenario_read(&scenario, "test", cases[i][0], strlen(cases[i][0]), &error));
        assert_contains(error.message, cases[i][1]);
        assert_null(scenario.rows);
    }
    assert_false(scenario_read(&scenario, "test", "\xff\xfev\0e\0", 6, &error));
    assert_contains(error.message, "save it as UTF-8");
}

TEST(a_file_must_exist_and_keep_to_its_map)
{
    struct grid *grid = grid_new(4, 3, nullptr);
    struct scenario scenario;
    struct error error;
    assert_false(scenario_open(&scenario, scratch_path("none.scen"), grid, &error));
    assert_contains(error.message, "No such file");
    assert_false(scenario_open(&scenario, scratch_file("a.scen", "0 a 0 0 3 2 4\n0 a 0 0 3 3 4\n"),
                               grid, &error));
    assert_contains(error.message, "a.scen:2: 3,3 is outside the 4x3 map");
    assert_false(scenario_open(&scenario, scratch_file("b.scen", "0 a 4 0 0 0 4\n"), grid, &error));
    assert_contains(error.message, "b.scen:1: 4,0 is outside");
    grid_free(grid);
}
