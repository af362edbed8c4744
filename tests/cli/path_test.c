/* `hounded path` for one query: its answer, its claims, its trace and its refusals. */
#include "support/maps.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"

#include "base/memory.h"
#include "base/text.h"
#include "path/planner.h"

#include <stdlib.h>
#include <string.h>

/* Straight through the water costs 13; round it, 6. */
static const char pond[] = "@~~~>\n"
                           ".....\n";
static const char plain[] = "@.#.>\n"
                            ".....\n";

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

TEST(json_is_one_line_from_the_player_to_the_exit)
{
    struct run run = RUN_WITH_INPUT("@.>\n", "path", "-", "--json");
    assert_int_equal(run.status, 0);
    assert_string_equal(run.out, "{\"from\":[0,0],\"to\":[2,0],\"cost\":2,\"expanded\":3,"
                                 "\"optimal\":true,\"path\":[[0,0],[1,0],[2,0]]}\n");
    assert_string_equal(run.err, "");
}

TEST(a_route_to_the_start_itself_is_one_cell_with_every_algorithm)
{
    for (const char *const *name = algorithm_names; *name; name++) {
        struct run run =
            RUN_WITH_INPUT(plain, "path", "-", "--to", "0,0", "--algo", *name, "--json");
        assert_contains(run.out, "\"cost\":0,");
        assert_contains(run.out, "\"path\":[[0,0]]}");
    }
}

TEST(the_moves_are_those_of_the_level_unless_the_option_is_given)
{
    const char *level = "moves: 8\n@.\n.>\n";
    assert_contains(RUN_WITH_INPUT(level, "path", "-", "--json").out, "\"cost\":1.4142,");
    assert_contains(RUN_WITH_INPUT(level, "path", "-").out, "cost 1.41 in 1 move,");
    assert_contains(RUN_WITH_INPUT(level, "path", "-", "--moves", "4").out, "cost 2 in 2 moves,");
}

TEST(the_output_says_whether_the_route_is_guaranteed_cheapest_and_why_not)
{
    static const struct {
        const char *map, *algorithm, *heuristic, *moves, *words;
    } cases[] = {
        {pond, "astar", "auto", "4", "Guaranteed cheapest: astar with the manhattan heuristic."},
        {pond, "dijkstra", "euclidean-squared", "4", "Guaranteed cheapest: dijkstra with the zero"},
        {pond, "greedy", "auto", "4", "Not guaranteed cheapest: greedy ignores"},
        {pond, "weighted", "auto", "4",
         "Not guaranteed cheapest: weighted may cost up to 1.5 times"},
        {pond, "weighted", "manhattan", "8",
         "Not guaranteed cheapest: the manhattan heuristic can"},
        {pond, "ida", "euclidean-squared", "4", "Not guaranteed cheapest: the euclidean-squared"},
        {"1@..>1\n", "astar", "octile", "4", "Not guaranteed cheapest: the octile heuristic can"},
        {"1@..>1\n", "astar", "auto", "4", "Guaranteed cheapest"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *arguments[] = {"path",        "-",
                                   "--algo",      cases[i].algorithm,
                                   "--heuristic", cases[i].heuristic,
                                   "--moves",     cases[i].moves,
                                   nullptr,       nullptr};
        assert_contains(run_hounded(cases[i].map, arguments).out, cases[i].words);
        arguments[8] = "--json";
        assert_contains(run_hounded(cases[i].map, arguments).out,
                        cases[i].words[0] == 'G' ? "\"optimal\":true" : "\"optimal\":false");
    }
    assert_contains(RUN_WITH_INPUT(pond, "path", "-", "--algo", "greedy").out, "cost 13 in");
    assert_contains(RUN_WITH_INPUT(pond, "path", "-").out, "cost 6 in");
}

TEST(no_route_exits_with_1_and_names_the_cause)
{
    static const char *const cases[][3] = {
        {"0,0", "2,0", "No route from 0,0 to 2,0: nothing open joins them at the start of play."},
        {"1,0", "2,0", "the start is blocked (wall)"},
        {"0,0", "3,0", "the goal is blocked (shut gate)"},
        {"0,0", "3,1", "the goal is blocked (past the end of its row)"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *arguments[] = {"path", "-",         "--from", cases[i][0],
                                   "--to", cases[i][1], nullptr,  nullptr};
        struct run run = run_hounded(".#.=\n.#\n", arguments);
        assert_int_equal(run.status, 1);
        assert_contains(run.out, cases[i][2]);
        arguments[6] = "--json";
        run = run_hounded(".#.=\n.#\n", arguments);
        assert_int_equal(run.status, 1);
        assert_contains(run.out, "\"cost\":null,\"expanded\":0,\"optimal\":true,\"path\":[]}\n");
        assert_contains(run.err, cases[i][2]);
    }
}

TEST(what_cannot_be_answered_exits_with_2_and_names_the_mend)
{
    static const struct {
        const char *map, *option, *value, *words;
    } cases[] = {
        {pond, "--to", "5,0",
         "--to 5,0 is outside the map: X,Y is column and row, from 0,0 to 4,1"},
        {pond, "--from", "0,2", "--from 0,2 is outside the map"},
        {"...\n", "--to", "1,0", "the map has no player ('@'); give --from X,Y"},
        {"@..\n", "--from", "1,0", "the map has no exit ('>'); give --to X,Y"},
        {pond, "--algo", "jps", "jps cannot serve a map with terrain"},
        {"@?>\n", "--algo", "astar", "unknown tile"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run run = RUN_WITH_INPUT(cases[i].map, "path", "-", cases[i].option, cases[i].value);
        assert_int_equal(run.status, 2);
        assert_string_equal(run.out, "");
        assert_contains(run.err, cases[i].words);
    }
}

TEST(ida_gives_up_on_a_large_map_without_claiming_that_there_is_no_route)
{
    char *map = maps_serpent(201, 201);
    struct run run = RUN_WITH_INPUT(map, "path", "-", "--from", "0,0", "--to", "0,200", "--algo",
                                    "ida", "--json");
    assert_int_equal(run.status, 2);
    assert_string_equal(run.out, "");
    assert_contains(run.err, "ida gave up at its bound of 20 million expansions");
    free(map);
}

TEST(the_trace_lists_each_expansion_with_g_h_and_f)
{
    const char *table = "  step      cell    parent         g         h         f\n"
                        "     1       0,0         -      0.00      2.00      2.00\n"
                        "     2       1,0       0,0      2.00      1.00      3.00\n"
                        "     3       2,0       1,0      3.00      0.00      3.00\n\n";
    assert_contains(RUN_WITH_INPUT("@,>\n", "path", "-", "--trace").out, table);
    const char *lines =
        "{\"step\":1,\"cell\":[0,0],\"parent\":null,\"g\":0,\"h\":2,\"f\":6,\"backward\":false}\n"
        "{\"step\":2,\"cell\":[1,0],\"parent\":[0,0],\"g\":2,\"h\":1,\"f\":5,\"backward\":false}\n";
    assert_contains(RUN_WITH_INPUT("@,>\n", "path", "-", "--trace", "--json", "--algo", "weighted",
                                   "--weight", "3")
                        .out,
                    lines);
    assert_contains(RUN_WITH_INPUT("@,>\n", "path", "-", "--trace", "--algo", "field").out,
                    "1,0       2,0      1.00      0.00      1.00  from the goal\n");
}

TEST(every_trace_adds_up_to_what_is_reported_with_and_without_it)
{
    for (const char *const *name = algorithm_names; *name; name++) {
        struct run run = RUN_WITH_INPUT(plain, "path", "-", "--algo", *name, "--json", "--trace");
        char *count = text_format("\"cost\":6,\"expanded\":%d,", count_of(run.out, "\"step\""));
        assert_contains(run.out, count);
        assert_contains(RUN_WITH_INPUT(plain, "path", "-", "--algo", *name, "--json").out, count);
        free(count);
    }
}

TEST(bfs_and_dfs_say_what_they_promise)
{
    assert_contains(RUN_WITH_INPUT(plain, "path", "-", "--algo=bfs").out,
                    "Guaranteed cheapest: bfs finds the fewest steps, and here all steps cost");
    const char *differ = "Not guaranteed cheapest: bfs finds the fewest steps, but here steps";
    assert_contains(RUN_WITH_INPUT(pond, "path", "-", "--algo=bfs").out, differ);
    assert_contains(RUN_WITH_INPUT(plain, "path", "-", "--algo=bfs", "--moves=8").out, differ);
    assert_contains(RUN_WITH_INPUT(plain, "path", "-", "--algo=dfs").out,
                    "Not guaranteed cheapest: dfs takes the first route that it finds.");
}

TEST(the_trace_of_mtdlite_has_rhs_and_key_unless_it_runs_as_plain_astar)
{
    assert_contains(RUN_WITH_INPUT("@,.>", "path", "-", "--trace", "--algo=mtdlite").out,
                    "2.00      2.00      4.00      2.00  [4; 2]\n");
    assert_contains(RUN_WITH_INPUT("@,.>", "path", "-", "--trace", "--algo=mtdlite", "--json").out,
                    "\"g\":2,\"h\":2,\"f\":4,\"rhs\":2,\"key\":[4,2],");
    assert_null(strstr(RUN_WITH_INPUT("@,.>", "path", "-", "--trace", "--algo=mtdlite",
                                      "--heuristic=euclidean-squared")
                           .out,
                       "rhs"));
}

TEST(ties_that_can_change_nothing_are_refused_by_every_command)
{
    static const char *const names[] = {"path", "sim", "check", "bench", "play", "watch"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct run run = RUN(names[i], "first-scent", "--ties=oldest");
        assert_int_equal(run.status, 2);
        assert_contains(run.err, "--ties oldest does nothing for incremental");
        assert_contains(RUN(names[i], "first-scent", "--ties=low-h", "--algo=dijkstra").err,
                        "--ties low-h does nothing for dijkstra");
    }
    assert_contains(RUN("watch", "ties", "--algo=astar,bfs", "--ties=newest,oldest").err,
                    "--ties oldest does nothing for bfs");
    assert_contains(RUN("watch", "ties", "--heuristic=zero,auto,octile").err,
                    "2 kinds of ties for 3 heuristics");
}

TEST(a_replay_holds_the_ties_that_changed_its_game)
{
    const char *path = scratch_path("ties.replay");
    RUN("sim", "ties", "--player=idle", "--algo=astar", "--ties=oldest", "--record", path);
    assert_int_equal(RUN("replay", "--verify", path).status, 0);

    char *text = text_format("%s", text_of_file(path)), *line = strstr(text, "\nties: oldest\n");
    assert_non_null(line);
    line[1] = ';';
    assert_int_equal(RUN("replay", "--verify", scratch_file("usual.replay", text)).status, 1);
    free(text);
}
