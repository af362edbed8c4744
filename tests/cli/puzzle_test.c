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

TEST(check_says_so_when_it_stops_at_its_limit)
{
    struct run run = RUN_WITH_INPUT("mode: puzzle\n\n@........####\n.$.$.$.$.####\n.........$$.>\n"
                                    ".$.$.$.$.####\n.........####\n.$.$.$.$.####\n.........####\n",
                                    "check", "--solve", "--json", "-");
    assert_contains(run.out, "\"moves\":null,\"proven\":false");
}

TEST(sim_plays_the_solvers_line_or_waits_to_be_caught)
{
    struct run run = RUN_WITH_INPUT(OPEN_WAY, "sim", "-", "--player", "auto", "--summary");
    assert_contains(run.out, "won after 3 ticks: moves 3,");
    run = RUN_WITH_INPUT(CORRIDOR, "sim", "-", "--player", "idle", "--summary");
    assert_contains(run.out, "lost after 3 ticks: moves 3,");
}
