/* replay --verify on many files, and against a pack. */
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>

#define MAP "#########\n#@..*..>#\n#.#####.#\n#.#####.#\n#H......#\n#########\n"
#define PACK "name: Dash \"1\"\n" MAP "name: Riddle\nmode: puzzle\n#@.>#\n"

/* Records a win of a level, with options for sim, and verifies it against the pack. */
static struct run judge(const char *level, const char *options, const char *terms)
{
    char command[512];
    scratch_file("moon.maze", PACK);
    scratch_file("played.maze", level);
    snprintf(command, sizeof command,
             "hounded sim played.maze --player auto --record run.replay %s >/dev/null;"
             "hounded replay --verify run.replay >/dev/null || exit 9;"
             "hounded replay --verify run.replay --pack moon.maze %s",
             options, terms);
    return run_shell(command);
}

static void assert_refused(struct run run, const char *cause)
{
    assert_int_equal(run.status, 1);
    assert_string_equal(run.out, "");
    assert_contains(run.err, cause);
}

TEST(a_true_run_is_named_by_the_pack_whatever_it_calls_itself)
{
    struct run run = judge("name: Riddle\nhint: mine\n" MAP, "", "--json");
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "\"file\":\"run.replay\",\"level\":\"Dash \\\"1\\\"\"");
}

TEST(an_altered_or_foreign_level_is_refused)
{
    assert_refused(judge("enemy-speed: 10\n" MAP, "", ""),
                   "altered: the enemy-speed differs from that of moon/dash-1");
    assert_refused(judge("name: Dash \"1\"\n#@*>#\n", "", ""), "altered: the map differs");
    assert_refused(judge("#@*>#\n", "", ""), "its level is not in moon");
    assert_contains(judge("#@*>#\n", "", "--json").out, "{\"verified\":false,");
}

TEST(easier_options_are_refused_unless_allowed_and_then_named)
{
    assert_refused(judge(MAP, "--difficulty easy", ""), "played on easy");
    assert_refused(judge(MAP, "--difficulty easy", "--allow turn-based"), "played on easy");
    assert_contains(judge(MAP, "--difficulty easy", "--allow easy").out, "(Dash \"1\", easy)\n");
    assert_contains(judge(MAP, "--difficulty hard", "").out, "(Dash \"1\", hard)\n");
}

TEST(another_planner_is_refused_only_if_it_changed_the_game)
{
    assert_int_equal(judge(MAP, "--algo astar", "").status, 0);
    scratch_file("open.maze",
                 "moves: 8\nrelease: 0\n@........*>\n...........\n...........\n.....H.....\n");
    assert_refused(run_shell("hounded sim open.maze --player auto --moves 4 --record run.replay"
                             " >/dev/null; hounded replay run.replay --pack open.maze"),
                   "its enemies took other routes");
}

TEST(many_files_are_each_judged_and_the_worst_gives_the_status)
{
    scratch_file("moon.maze", PACK);
    struct run run = run_shell("for n in 1 2; do hounded check moon.maze/$n --record $n.replay;"
                               "done >/dev/null 2>&1;"
                               "hounded replay --verify --pack moon.maze 1.replay none 2.replay");
    assert_int_equal(run.status, 2);
    assert_contains(run.out, "(Dash \"1\")\n2.replay: verified: won after 2 moves (Riddle)\n");
}
