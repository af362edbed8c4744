#include "base/memory.h"
#include "base/text.h"
#include "cli/command.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"

#include <stdlib.h>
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
        struct run run = run_hounded(nullptr, cases[i].arguments);
        assert_contains(run.err, cases[i].message);
        assert_int_equal(run.status, 2);
        assert_string_equal(run.out, "");
    }
}

static const char *const writers[][3] = {{"check", "--solve", "--record"},
                                         {"sim", "--player=auto", "--record"},
                                         {"path", "--json", "--svg"},
                                         {"bench", "--ticks=1", "--dump"}};

static struct run write_output(size_t writer, const char *path)
{
    const char *const *words = writers[writer];
    return RUN_WITH_INPUT("@.*>\n", words[0], "-", words[1], words[2], path);
}

static void assert_kept_from(size_t writer, const char *path)
{
    char *before = text_format("%s", text_of_file(path));
    struct run run = write_output(writer, path);
    assert_contains(run.err, "would write over");
    assert_int_equal(run.status, 2);
    assert_string_equal(run.out, "");
    assert_string_equal(text_of_file(path), before);
    free(before);
}

TEST(no_output_writes_over_other_work_whatever_its_name)
{
    const char *const kept[] = {scratch_file("grid.txt", "0 1\n1 0\n"),
                                scratch_file("den", "@.*>\n"),
                                scratch_file("other.maze", "@.*>\n"),
                                scratch_path("soft"),
                                scratch_file("notes.replay", "About hounded-replay: 1\n"),
                                scratch_file("ticks.jsonl", "{\"tick\":1,\"price\":3}\n"),
                                stored_file(FOLDER_LEVELS, "own.txt", "@.*>\n")};
    assert_int_equal(symlink("other.maze", scratch_path("soft")), 0);
    for (size_t writer = 0; writer < COUNT_OF(writers); writer++)
        for (size_t i = 0; i < COUNT_OF(kept); i++)
            assert_kept_from(writer, kept[i]);
    assert_kept_from(
        2, scratch_file(
               "logo.svg",
               "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"9\"><circle r=\"4\"/></svg>\n"));
}

TEST(an_output_replaces_an_empty_file_a_device_and_only_its_own_kind)
{
    for (size_t first = 0; first < COUNT_OF(writers); first++) {
        const char *path = scratch_file("output", "");
        assert_int_equal(write_output(first, "/dev/null").status, 0);
        assert_int_equal(write_output(first, path).status, 0);
        for (size_t second = 0; second < COUNT_OF(writers); second++)
            if (strcmp(writers[first][2], writers[second][2]) == 0)
                assert_int_equal(write_output(second, path).status, 0);
            else
                assert_kept_from(second, path);
    }
    assert_contains(run_shell("hounded path first-scent --svg /dev/stdout | cat").out, "</svg>");
}

/* The starts of files as Hounded 1.0 wrote them. */
TEST(the_outputs_of_the_first_release_are_known)
{
    static const char slide[] =
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"560\" height=\"400\">\n<text x=\"16\" "
        "y=\"50\">incremental, manhattan heuristic, 4 moves: cost 8";
    static const char *const starts[COUNT_OF(writers)] = {
        "hounded-replay: 1\nrules: 1\n", "\xef\xbb\xbf; From a friend.\r\nHounded-Replay: 1\r\n",
        slide, "{\"tick\":1,\"player\":[9,1],\"changes\":[],"};
    for (size_t writer = 0; writer < COUNT_OF(writers); writer++)
        assert_int_equal(write_output(writer, scratch_file("old", starts[writer])).status, 0);
}

TEST(no_output_takes_the_name_of_another_kind_of_picture)
{
    static const char *const names[] = {"x.png", "x.JPG", "x.pdf", "x.gif", "x.svgz"};
    for (size_t writer = 0; writer < COUNT_OF(writers); writer++)
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            assert_int_equal(write_output(writer, scratch_path(names[i])).status, 2);
            assert_int_not_equal(access(scratch_path(names[i]), F_OK), 0);
        }
    assert_contains(write_output(2, scratch_path("x.png")).err, "/x.svg\n");
    assert_int_equal(write_output(0, scratch_path("x.svg")).status, 2);
    assert_int_equal(write_output(2, scratch_path("x.SVG")).status, 0);
}

TEST(a_refused_command_leaves_its_output_files_as_they_were)
{
    static const char dump[] = "{\"tick\":1,\"player\":[7,7]}\n";
    const char *log = scratch_file("log", dump);
    assert_contains(run_shell("hounded bench first-scent --dump log >> log").err,
                    "where the output goes");
    assert_contains(RUN_WITH_INPUT(".~.", "bench", "-", "--algo=jps", "--dump", log).err,
                    "cannot serve");
    assert_string_equal(text_of_file(log), dump);
    assert_int_equal(RUN_WITH_INPUT("...", "bench", "-", "--ticks=1", "--dump", log).status, 0);
    assert_null(strstr(text_of_file(log), "[7,7]"));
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
