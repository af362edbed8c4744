/* check --review, and what --solve says of a puzzle with errors. */
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

#define CORNERED "barricades: 0\n\n@H*\n" /* the solver soon runs out of things to try */
#define PUZZLE "mode: puzzle\n\n"

static const char *json_of(const char *level, const char *option)
{
    return RUN_WITH_INPUT(level, "check", option, "--json", "-").out;
}

TEST(the_json_line_gains_needs_spare_and_win_rate)
{
    assert_contains(json_of("a@!A*\n", "--review"),
                    "\"needs\":[\"key\"],\"spare\":[\"barricade\",\"horn\"],\"win_rate\":1,"
                    "\"seconds\":0.");
    assert_contains(
        json_of(PUZZLE "/@=>\n", "--review"),
        "\"moves\":4,\"proven\":true,\"needs\":[\"lever\"],\"spare\":[],\"win_rate\":1");
    assert_contains(json_of("@#*\n", "--review"), "\"needs\":[],\"spare\":[],\"win_rate\":0,");
    assert_null(strstr(json_of("a@!A*\n", "--solve"), "needs"));
}

TEST(a_review_fails_and_records_as_solve_does)
{
    assert_int_equal(RUN_WITH_INPUT(CORNERED, "check", "--review", "-").status, 1);
    const char *replay = scratch_path("win.replay");
    struct run run = RUN_WITH_INPUT("@.*\n", "check", "--review", "--difficulty", "hard",
                                    "--record", replay, "-");
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "On hard, the bot won 40 of 40 games.\n");
    assert_int_equal(RUN("replay", "--verify", replay).status, 0);
    run = RUN_WITH_INPUT("@.*\n", "check", "--difficulty", "hard", "-");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "only with --solve or --review");
}

TEST(a_puzzle_whose_exit_is_out_of_reach_is_proven_to_have_no_win)
{
    assert_contains(json_of(PUZZLE "@.#>\n", "--solve"), "\"moves\":null,\"proven\":true");
    assert_contains(json_of(PUZZLE "@.A>\n", "--review"), "\"moves\":null,\"proven\":true");
    assert_contains(RUN_WITH_INPUT(PUZZLE "@.#>\n", "check", "--solve", "-").out, "(proven)");
}

TEST(a_puzzle_with_other_errors_has_nothing_proven)
{
    assert_contains(json_of(PUZZLE "A@.>\n", "--solve"), "\"moves\":null,\"proven\":false");
    assert_contains(json_of("lives: 0\n" PUZZLE "@.#>\n", "--solve"), "null,\"proven\":false");
}

TEST(several_reviews_end_in_a_table_that_shows_whether_difficulty_rises)
{
    const char *calm = scratch_file("calm.maze", "name: Calm\033[5m\n\n@.*\n");
    const char *grim = scratch_file("grim.maze", "name: Grim\nlives: 1\n" CORNERED);
    const char *near = scratch_file("near.maze", "name: Near\n" PUZZLE "@.>\n");
    const char *far = scratch_file("far.maze", "name: Far\n" PUZZLE "@...>\n");
    struct run run = RUN("check", "--review", calm, far, grim, near);
    assert_contains(run.out, "harder  Grim\n  4                2  easier  Near\n"
                             "The levels get harder from first to last.\n"
                             "The puzzles do not get harder from first to last; 1 is easier");
    assert_null(strchr(run.out, '\033'));
    assert_contains(RUN("check", "--review", grim, calm).out, "The levels do not get harder");
    assert_null(strstr(RUN("check", "--review", calm).out, "Bot wins"));
}

TEST(a_pack_is_checked_level_by_level_whether_a_folder_or_one_file)
{
    struct run run = run_shell("mkdir moon && printf 'name: One\\n\\n@.*\\n' > moon/1.maze && "
                               "printf 'name: Two\\n\\n@#*\\n' > moon/2.maze && "
                               "cat moon/*.maze > joined.maze && hounded check moon joined.maze");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "moon/2.maze:3:3: error");
    assert_contains(run.err, "joined.maze:6:3: error");
    assert_string_equal(run_shell("hounded check moon joined.maze | cut -d';' -f1").out,
                        "moon/1.maze: ok\nmoon/2.maze: 1 error\n"
                        "joined.maze/one: ok\njoined.maze/two: 1 error\n");
    assert_string_equal(
        run_shell("hounded check --json moon nowhere joined.maze | cut -d, -f1,2").out,
        "{\"index\":0,\"errors\":0\n{\"index\":1,\"errors\":1\n"
        "{\"index\":3,\"errors\":0\n{\"index\":4,\"errors\":1\n");
    assert_contains(run_shell("hounded check --review joined.maze").out, "not reviewed");
    run = run_shell("hounded check --record win.replay moon");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "one level, not of 2");
}
