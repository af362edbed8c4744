#include "base/memory.h"
#include "cli/command.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"

#include <string.h>
#include <unistd.h>

TEST(every_command_has_help_with_examples_that_fits_the_screen)
{
    for (const struct command *const *command = commands; *command; command++) {
        assert_contains(RUN("--help").out, (*command)->name);
        struct run run = RUN((*command)->name, "--help");
        assert_int_equal(run.status, 0);
        assert_contains(run.out, "Examples:\n  ");
        for (const char *line = run.out; *line; line += strcspn(line, "\n") + 1)
            if (strcspn(line, "\n") > 80)
                fail_msg("too wide: %s", line);
    }
}

TEST(the_version_is_printed)
{
    assert_string_equal(RUN("--version").out, "hounded " PACKAGE_VERSION "\n");
}

TEST(bad_usage_names_the_cause_and_exits_with_2)
{
    static const struct {
        const char *arguments[5], *message;
    } cases[] = {
        {{"path"}, "path needs LEVEL"},
        {{"path", "a", "b"}, "unexpected argument 'b'"},
        {{"path", "a", "--jsno"}, "did you mean --json?"},
        {{"path", "a", "--nonsense"}, "unknown option '--nonsense'"},
        {{"path", "a", "-x"}, "unknown option '-x'"},
        {{"path", "a", "--json=1"}, "--json takes no value"},
        {{"path", "a", "--algo"}, "--algo needs a value"},
        {{"path", "a", "--algo", "\x1b[2J"}, "cannot be '?[2J'; choose from incremental, astar"},
        {{"path", "a", "--moves", "6"}, "choose from 4, 8"},
        {{"path", "a", "--weight", "0.5"}, "from 1 to 100"},
        {{"path", "a", "--weight", "nan"}, "from 1 to 100"},
        {{"path", "a", "--from", "3"}, "--from takes X,Y"},
        {{"sim", "a", "--seed", "many"}, "--seed takes a whole number"},
        {{"bench", "a", "--algo", "astar,,ida"}, "cannot be ''"},
        {{"path", "a", "--svg", "-"}, "--svg takes the name of a file, not '-'"},
        {{"--json", "path", "a"}, "the command comes before its options: 'hounded path"},
        {{"chekc"}, "did you mean 'check'?"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run run = run_hounded(NULL, cases[i].arguments);
        assert_contains(run.err, cases[i].message);
        assert_int_equal(run.status, 2);
        assert_string_equal(run.out, "");
    }
}

TEST(no_output_option_writes_over_a_level_or_an_input)
{
    static const char text[] = "@.*>\n";
    static const char *const writers[][3] = {{"check", "--solve", "--record"},
                                             {"sim", "--player=auto", "--record"},
                                             {"path", "--json", "--svg"},
                                             {"bench", "--ticks=1", "--dump"}};
    const char *input = scratch_file("input.txt", text);
    const char *const kept[] = {input,
                                scratch_path("./input.txt"),
                                scratch_path("hard"),
                                scratch_file("other.maze", text),
                                scratch_file("OTHER.MAP", text),
                                scratch_file("other.lay", text),
                                scratch_path("soft"),
                                stored_file(FOLDER_LEVELS, "own.txt", text)};
    assert_int_equal(link(input, scratch_path("hard")), 0);
    assert_int_equal(symlink("other.maze", scratch_path("soft")), 0);
    for (size_t i = 0; i < COUNT_OF(writers); i++) {
        const char *const *words = writers[i];
        for (size_t k = 0; k < COUNT_OF(kept); k++) {
            struct run run = RUN(words[0], input, words[1], words[2], kept[k]);
            assert_contains(run.err, "would write over");
            assert_int_equal(run.status, 2);
            assert_string_equal(run.out, "");
            assert_string_equal(text_of_file(kept[k]), text);
        }
        assert_int_equal(RUN(words[0], input, words[1], words[2], scratch_path("output")).status,
                         0);
    }
}

TEST(a_refused_command_leaves_its_output_files_as_they_were)
{
    const char *log = scratch_file("log", "kept\n");
    struct run run = run_shell("hounded path first-scent --svg log >> log");
    assert_contains(run.err, "where the output goes");
    assert_contains(RUN_WITH_INPUT(".~.", "bench", "-", "--algo=jps", "--dump", log).err,
                    "cannot serve");
    assert_string_equal(text_of_file(log), "kept\n");
    assert_int_equal(RUN_WITH_INPUT("...", "bench", "-", "--ticks=1", "--dump", log).status, 0);
    assert_memory_equal(text_of_file(log), "{\"tick\":1,", 10);
}

TEST(a_weight_that_no_algorithm_uses_is_refused)
{
    static const char *const names[] = {"path", "sim", "check", "bench", "play", "watch"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct run run = RUN(names[i], "first-scent", "--weight", "2");
        assert_int_equal(run.status, 2);
        assert_contains(run.err, "--weight does nothing");
        assert_contains(RUN(names[i], "first-scent", "--weight=2", "--algo=astar").err,
                        "--weight does nothing");
    }
    assert_int_equal(
        RUN("bench", "first-scent", "--ticks=1", "--weight=2", "--algo=astar,weighted").status, 0);
    /* This lesson asks for `weighted` itself, so only the terminal is missing. */
    assert_contains(RUN("watch", "terrain-weight", "--weight", "2").err, "terminal");
}

TEST(a_heuristic_that_no_algorithm_uses_gets_a_note)
{
    struct run run = RUN("path", "first-scent", "--algo", "dijkstra", "--heuristic", "octile");
    assert_int_equal(run.status, 0);
    assert_string_equal(run.err, "hounded: note: --heuristic does nothing for dijkstra\n");
    assert_string_equal(RUN("path", "first-scent", "--heuristic", "octile").err, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_has_help_with_examples_that_fits_the_screen),
        cmocka_unit_test(the_version_is_printed),
        cmocka_unit_test(bad_usage_names_the_cause_and_exits_with_2),
        cmocka_unit_test(no_output_option_writes_over_a_level_or_an_input),
        cmocka_unit_test(a_refused_command_leaves_its_output_files_as_they_were),
        cmocka_unit_test(a_weight_that_no_algorithm_uses_is_refused),
        cmocka_unit_test(a_heuristic_that_no_algorithm_uses_gets_a_note),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
