/* Where `hounded path` goes unasked, and by which of the cheapest routes. */
#include "base/buffer.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "level/format/shipped.h"
#include "support/playing.h"
#include "support/run.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

TEST(the_goal_is_the_nearest_exit_or_else_the_only_gem)
{
    static const char *const cases[][2] = {
        {">......@.>\n", "\"to\":[9,0],\"cost\":2,"},
        {">~@...>\n", "\"to\":[6,0],\"cost\":4,"},
        {">#@...>\n", "\"to\":[6,0],\"cost\":4,"},
        {">....@1#1>\n", "\"to\":[9,0],\"cost\":3,"},
        {">.....#\n#>.@.>#\n", "\"to\":[1,1],\"cost\":2,"},
        {">#@#>\n", "\"to\":[0,0],\"cost\":null,"},
        {"*@..>\n", "\"to\":[4,0],\"cost\":3,"},
        {"%%%%%\n%P  %\n%%% %\n%.  %\n%%%%%\n", "\"to\":[1,3],\"cost\":6,"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(RUN_WITH_INPUT(cases[i][0], "path", "-", "--json").out, cases[i][1]);
    assert_contains(RUN_WITH_INPUT(">......@.>\n", "path", "-", "--from", "1,0").out, "to 0,0 (G)");
    assert_contains(RUN_WITH_INPUT("*@*\n", "path", "-").err, "no exit ('>'); give --to");
    assert_contains(RUN_WITH_INPUT(">.>\n", "path", "-").err, "no player ('@'); give --from");
}

static double cost_in(struct run run)
{
    return run.status ? 1e9 : strtod(strstr(run.out, "\"cost\":") + strlen("\"cost\":"), NULL);
}

TEST(no_exit_is_cheaper_than_the_one_chosen)
{
    struct random random = random_start(1, 0);
    for (int round = 0; round < 20; round++) {
        char map[] = ">......>\n........\n...@....\n........\n>......>\n";
        for (char *tile = map; *tile; tile++)
            if (*tile == '.')
                *tile = "...,~#"[random_below(&random, 6)];
        static const char *const exits[] = {"0,0", "7,0", "0,4", "7,4"};
        const char *moves = round % 2 ? "8" : "4";
        double least = 1e9;
        for (size_t i = 0; i < COUNT_OF(exits); i++) {
            double cost = cost_in(
                RUN_WITH_INPUT(map, "path", "-", "--json", "--moves", moves, "--to", exits[i]));
            least = cost < least ? cost : least;
        }
        assert_float_equal(cost_in(RUN_WITH_INPUT(map, "path", "-", "--json", "--moves", moves)),
                           least, 1e-6);
    }
}

TEST(a_matrix_whose_ends_are_both_walls_gets_the_legend_that_turns_it_round)
{
    const char *inverse = "1 0 1 1\n1 1 1 1\n";
    struct run run = RUN_WITH_INPUT(inverse, "path", "-", "--from", "0,0", "--to", "3,0");
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "1 is a wall and 0 is floor");
    assert_contains(run.out, "--tiles '1=0 0=1'");
    assert_null(strstr(RUN_WITH_INPUT(inverse, "path", "-", "--from", "0,0", "--to", "1,0").out,
                       "--tiles"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_goal_is_the_nearest_exit_or_else_the_only_gem),
        cmocka_unit_test(no_exit_is_cheaper_than_the_one_chosen),

        cmocka_unit_test(a_matrix_whose_ends_are_both_walls_gets_the_legend_that_turns_it_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
