/* `hounded bench`: its output and its refusals. The protocol itself is for workload_test.c. */
#include "support/maps.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include "support/stored.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

#define NUMBER "[0-9]+"
#define PLACE "\\[" NUMBER "," NUMBER "]"
#define RESULT(algorithm, ticks)                                                                   \
    "\\{\"algo\":\"" algorithm "\",\"ticks\":" ticks ",\"mean_ns\":" NUMBER ",\"p99_ns\":" NUMBER  \
    ",\"max_ns\":" NUMBER ",\"expanded\":" NUMBER ",\"setup_ns\":" NUMBER ",\"no_route\":0}\n"
#define ENEMY(id)                                                                                  \
    "\\{\"id\":" id ",\"at\":" PLACE ",\"target\":" PLACE ",\"cost\":([0-9.]+|null),"              \
    "\"expanded\":" NUMBER "}"
#define TABLE_ROW(algorithm) algorithm "( +[0-9.]+ (ns|us|ms|s )){4} +" NUMBER " +[0-9.]+x\n"

static const char yard[] = "..........\n"
                           ".##..,,#..\n"
                           "..#....#..\n"
                           "..........\n";

static void assert_matches(const char *text, const char *pattern)
{
    regex_t expression;
    assert_int_equal(regcomp(&expression, pattern, REG_EXTENDED | REG_NOSUB), 0);
    bool matches = regexec(&expression, text, 0, nullptr, 0) == 0;
    regfree(&expression);
    if (!matches)
        fail_msg("expected %s in:\n%s", pattern, text);
}

static long sum_expanded(const char *text)
{
    static const char key[] = "\"expanded\":";
    long sum = 0;
    for (; (text = strstr(text, key)); text++)
        sum += strtol(text + strlen(key), nullptr, 10);
    return sum;
}

TEST(json_has_a_line_for_each_algorithm_in_the_order_given)
{
    struct run run =
        RUN_WITH_INPUT(yard, "bench", "-", "--json", "--algo", "field,mtdlite", "--ticks", "50");
    assert_int_equal(run.status, 0);
    assert_matches(run.out, "^" RESULT("field", "50") RESULT("mtdlite", "50") "$");
    assert_matches(RUN_WITH_INPUT(yard, "bench", "-", "--json").out,
                   "^" RESULT("incremental", "6000") "$");
}

TEST(changes_leave_a_chase_to_time_even_in_a_small_maze)
{
    assert_matches(RUN("bench", "first-scent", "--changes", "1", "--json").out,
                   "^" RESULT("incremental", "6000") "$");
}

TEST(cuts_and_crowds_are_named_and_make_more_work)
{
    struct run run = RUN_WITH_INPUT(yard, "bench", "-", "--ticks", "9", "--cuts", "3", "--crowd");
    assert_contains(run.out, "20 enemies");
    assert_contains(run.out, "route is cut every 3 ticks.\nThe hunters avoid one another.\n");
    long calm = sum_expanded(RUN("bench", "the-warren", "--json").out);
    assert_true(sum_expanded(RUN("bench", "the-warren", "--json", "--cuts", "2").out) > calm);
}

TEST(the_table_sets_the_default_planner_beside_its_nearest_rival)
{
    struct run run = RUN_WITH_INPUT(yard, "bench", "-", "--ticks", "20", "--seed", "4");
    assert_contains(run.out, "10x4 map, 4 moves, 20 ticks, 1 enemy, 0 changes a tick, seed 4\n");
    assert_matches(run.out, "time\n" TABLE_ROW("incremental") TABLE_ROW("astar") "$");
    run = RUN_WITH_INPUT(yard, "bench", "-", "--ticks", "1", "--enemies", "9", "--moves", "8");
    assert_contains(run.out, "8 moves, 1 tick, 9 enemies");
    assert_matches(run.out, TABLE_ROW("incremental") TABLE_ROW("field") "$");
}

TEST(the_dump_is_the_run_of_the_first_algorithm_in_the_format_of_sim)
{
    const char *path = scratch_path("run.jsonl");
    struct run run =
        RUN_WITH_INPUT(yard, "bench", "-", "--json", "--algo", "astar,field", "--ticks", "12",
                       "--enemies", "2", "--changes", "1", "--dump", path);
    const char *dump = text_of_file(path);
    assert_matches(dump,
                   "^(\\{\"tick\":" NUMBER ",\"player\":" PLACE ",\"changes\":\\[\\[" NUMBER
                   "," NUMBER ",[01]]],\"enemies\":\\[" ENEMY("0") "," ENEMY("1") "]}\n){12}$");
    assert_contains(dump, "\n{\"tick\":12,");
    assert_int_equal(sum_expanded(dump),
                     sum_expanded(run.out) - sum_expanded(strchr(run.out, '\n')));
}

static long expanded_with(const char *option, const char *value)
{
    return sum_expanded(RUN_WITH_INPUT(yard, "bench", "-", "--json", "--algo", "weighted",
                                       "--ticks", "300", option, value)
                            .out);
}

TEST(the_seed_and_the_settings_of_the_planner_decide_the_work)
{
    long usual = expanded_with("--seed", "1");
    assert_int_equal(expanded_with("--enemies", "1"), usual);
    assert_int_not_equal(expanded_with("--seed", "2"), usual);
    assert_true(expanded_with("--heuristic", "zero") > usual);
    assert_true(expanded_with("--weight", "1") > usual);
}

TEST(an_algorithm_that_cannot_serve_is_reported_and_the_others_still_run)
{
    struct run run = RUN_WITH_INPUT(yard, "bench", "-", "--json", "--algo", "jps,astar");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "jps cannot serve");
    assert_matches(run.out, "^" RESULT("astar", "6000") "$");
}

static void assert_ida_gives_up(int side, const char *words)
{
    char *map = maps_serpent(side, side);
    struct run run = RUN_WITH_INPUT(map, "bench", "-", "--algo", "ida");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, words);
    free(map);
}

TEST(ida_ends_the_run_at_its_bound_for_one_route_or_for_all)
{
    assert_ida_gives_up(1001, "tick 1: ida gave up at its bound of 20 million");
    assert_ida_gives_up(401, "expansions a tick on average");
}

TEST(a_map_or_a_dump_that_cannot_be_used_exits_with_2)
{
    assert_int_equal(RUN("bench", scratch_path("none.map")).status, 2);
    struct run run = RUN_WITH_INPUT("###\n", "bench", "-");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "no open cell");
    run = RUN_WITH_INPUT(yard, "bench", "-", "--dump", scratch_path("none/run.jsonl"));
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "cannot write");
    assert_string_equal(run.out, "");
}
