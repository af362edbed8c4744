/* Puzzles through check and sim. */
#include "support/run.h"
#include "support/test.h"

#define OPEN_WAY "mode: puzzle\npar: 2\n\nH.@..>\n"
#define CORRIDOR "mode: puzzle\n\n@..H.*\n"

TEST(check_gives_the_fewest_moves_or_proves_that_there_is_no_win)
{
    struct run run = RUN_WITH_INPUT(OPEN_WAY, "check", "--solve", "-");
    assert_contains(run.out, "fewest moves: 3, so its par cannot be made\n");
    run = RUN_WITH_INPUT(OPEN_WAY, "check", "--solve", "--json", "-");
    assert_contains(run.out, "\"moves\":3,\"proven\":true");
    assert_int_equal(run.status, 0);
    run = RUN_WITH_INPUT(CORRIDOR, "check", "--solve", "--json", "-");
    assert_contains(run.out, "\"moves\":null,\"proven\":true");
    assert_int_equal(run.status, 1);
}

#define TOLL_BRIDGE                                                                                \
    "name: Toll Bridge\nmode: puzzle\n\n#########\n#.....^.#\n#.###.#.#\n"                         \
    "#@,,..,H#\n#.##=##.#\n#..#>#.*#\n#########\n"

TEST(plain_check_and_install_say_that_a_puzzle_cannot_be_won)
{
    struct run run = RUN_WITH_INPUT(TOLL_BRIDGE, "check", "-");
    assert_contains(run.err, "<stdin>:2:1: error: the puzzle cannot be won");
    assert_contains(run.out, "<stdin>: 1 error;");
    assert_int_equal(run.status, 1);
    assert_contains(RUN_WITH_INPUT(TOLL_BRIDGE, "check", "--solve", "-").out, "<stdin>: 1 error;");
    run = RUN_WITH_INPUT(TOLL_BRIDGE "name: Easy\n@>\n", "install", "-", "--name", "tolls");
    assert_contains(run.err, "the puzzle cannot be won");
    assert_contains(run.out, "installed 1 level;");
    assert_int_equal(run.status, 1);
}

TEST(a_par_below_the_fewest_moves_is_not_ok)
{
    static const char *const options[] = {nullptr, "--solve", "--review"};
    for (int i = 0; i < 3; i++) {
        struct run run = RUN_WITH_INPUT(OPEN_WAY, "check", "-", options[i]);
        assert_contains(run.err, "the par of 2 cannot be made, as the fewest moves are 3");
        assert_contains(run.out, "<stdin>: no errors, ");
    }
    assert_contains(RUN_WITH_INPUT("mode: puzzle\npar: 3\n\nH.@..>\n", "check", "-").out, ": ok");
}

TEST(check_says_so_when_it_stops_at_its_limit)
{
    static const char bales[] = "mode: puzzle\n\n@........####\n.$.$.$.$.####\n.........$$.>\n"
                                ".$.$.$.$.####\n.........####\n.$.$.$.$.####\n.........####\n";
    assert_contains(RUN_WITH_INPUT(bales, "check", "-").out, "too large to tell without --solve");
    struct run run = RUN_WITH_INPUT(bales, "check", "--solve", "--json", "-");
    assert_contains(run.out, "\"moves\":null,\"proven\":false");
}

TEST(sim_plays_the_solvers_line_or_waits_to_be_caught)
{
    struct run run = RUN_WITH_INPUT(OPEN_WAY, "sim", "-", "--player", "auto", "--summary");
    assert_contains(run.out, "won after 3 ticks: moves 3,");
    run = RUN_WITH_INPUT(CORRIDOR, "sim", "-", "--player", "idle", "--summary");
    assert_contains(run.out, "lost after 3 ticks: moves 3,");
}
