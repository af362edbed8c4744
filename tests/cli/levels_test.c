/* check, convert, gen and levels, and how a LEVEL operand is found. */
#include "base/file.h"
#include "base/text.h"
#include "level/format/pack.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define GOOD "#########\n#@..*..H#\n#.#####.#\n#*.....>#\n#########\n"

TEST(check_prints_findings_as_messages_and_the_summary_as_output)
{
    struct run run = RUN_WITH_INPUT("odd: 1\n" GOOD, "check", "-");
    assert_int_equal(run.status, 0);
    assert_string_equal(run.out,
                        "<stdin>: ok, 1 warning; 9x5, 2 gems, 1 enemy, 1 loop, 0 dead ends\n");
    assert_contains(run.err, "<stdin>:1:1: warning: unknown key 'odd'");

    run = RUN("check", scratch_file("cellar.maze", "####\n#@S*\n"));
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "cellar.maze: 1 error; 4x2");
    assert_contains(run.err, "cellar.maze:2:3: error: unknown tile 'S'; the player's start is '@'\n"
                             "    2 | #@S*\n      |   ^\n");
}

TEST(check_reports_many_files_in_order_with_the_worst_status)
{
    enum { COUNT = 40 };
    const char *arguments[COUNT + 3] = {"check"};
    for (int i = 0; i < COUNT; i++) {
        char name[32];
        snprintf(name, sizeof name, "many-%d.maze", i);
        arguments[i + 1] = scratch_file(name, i == 0   ? RUN("gen", "--size", "900x900").out
                                              : i == 9 ? "@"
                                                       : GOOD);
    }
    struct run run = run_hounded(nullptr, arguments);
    assert_int_equal(run.status, 1);
    const char *line = run.out;
    for (int i = 1; i <= COUNT; i++, line = strchr(line, '\n') + 1)
        assert_memory_equal(line, arguments[i], strlen(arguments[i]));

    arguments[2] = scratch_path("missing.maze");
    run = run_hounded(nullptr, arguments);
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "missing.maze: No such file");
    assert_contains(run.out, "many-39.maze: ok");
}

TEST(a_file_that_is_no_level_names_the_cause)
{
    const char *binary = scratch_file("binary", "x"), *huge = scratch_file("huge", "");
    assert_int_equal(truncate(binary, 100), 0);
    assert_int_equal(truncate(huge, FILE_LIMIT + 1), 0);
    const char *const cases[][2] = {
        {scratch_file("blank", ""), "is empty"}, {binary, "is a binary"}, {huge, "32 MiB"}};
    for (int i = 0; i < 3; i++) {
        struct run run = RUN("convert", cases[i][0]);
        assert_int_equal(run.status, 2);
        assert_contains(run.err, cases[i][1]);
        assert_string_equal(run.out, "");
        assert_int_equal(RUN("check", cases[i][0]).status, 1);
    }
    struct run run = run_shell("mkdir bare && hounded check bare");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "bare is a directory with no levels in it");
}

TEST(solve_suggests_a_par_and_records_a_win_that_verifies)
{
    const char *replay = scratch_path("win.replay");
    struct run run = RUN_WITH_INPUT(GOOD, "check", "-", "--seed", "3", "--record", replay);
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "; won in ");
    assert_contains(run.out, " s, suggested par: ");
    assert_int_equal(RUN("replay", "--verify", replay).status, 0);
}

TEST(solve_says_when_it_finds_no_win)
{
    const char *replay = scratch_path("none.replay");
    struct run run =
        RUN_WITH_INPUT("barricades: 0\n\n@H*", "check", "--solve", "--record", replay, "-");
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "; no win found (it sought one with no life lost)\n");
    assert_int_not_equal(access(replay, F_OK), 0);
}

TEST(a_win_that_cannot_be_kept_is_reported)
{
    const char *level = scratch_file("kept.maze", GOOD);
    struct run run = RUN("check", "--record", scratch_path("no/folder"), level);
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "cannot write");
    assert_contains(RUN("check", "--record", scratch_path("x"), level, level).err, "one level");
    assert_string_equal(RUN("convert", level).out, GOOD);
}

TEST(a_converted_map_with_no_player_reads_back)
{
    const char *maze = scratch_file("bare.maze", RUN_WITH_INPUT("1,1\n1,0", "convert", "-").out);
    struct run run = RUN("convert", maze);
    assert_int_equal(run.status, 0);
    assert_string_equal(run.out, "##\n#.\n");
}

TEST(control_sequences_never_reach_the_output)
{
    const char *text = "; \033[2J\tx\nname: \033]0;x\a%s\n@*";
    assert_string_equal(RUN_WITH_INPUT(text, "convert", "-").out,
                        "; ?[2J\tx\nname: ?]0;x?%s\n\n@*\n");
    stored_file(FOLDER_LEVELS, "\033[1m.maze", text);
    assert_null(strchr(RUN("levels").out, '\033'));
    struct run run = RUN("check", scratch_file("\033[31m", "lives: \033[5m%n\n@*"));
    assert_contains(run.err, "?[31m:1:8: error: lives cannot be '?[5m%n'");
    assert_null(strchr(run.err, '\033'));
    assert_null(strchr(run.out, '\033'));
}

TEST(the_first_line_of_a_generated_level_makes_it_again)
{
    char *level = text_format("%s", RUN("gen", "--kind", "caves", "--size", "30x12").out);
    char seed[32];
    assert_int_equal(sscanf(level, "; hounded gen --kind caves --size 30x12 --seed %31s", seed), 1);
    assert_string_equal(RUN("gen", "--kind=caves", "--size=30x12", "--seed", seed).out, level);
    struct run run = RUN_WITH_INPUT(level, "check", "-");
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "; 30x12, ");
    free(level);

    run = RUN("gen", "--size", "4097x9");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "from 5 to 4096");
}

TEST(shipped_levels_are_listed_first_and_pass_with_no_warning)
{
    char *listing = text_format("%s", RUN("levels").out);
    const char *line = listing;
    assert_true(shipped_count("campaign") > 0);
    static const char *const packs[] = {"campaign", "journey", "lessons", "puzzles"};
    for (size_t pack = 0; pack < sizeof packs / sizeof *packs; pack++) {
        const char *group = packs[pack];
        assert_null(shipped_at(group, shipped_count(group)));
        for (int i = 0; i < shipped_count(group); i++, line = strchr(line, '\n') + 1) {
            const char *name = shipped_at(group, i)->name;
            assert_int_equal(strcspn(line, " "), strlen(name));
            assert_memory_equal(line, name, strlen(name));
            struct run run = RUN("check", name);
            assert_string_equal(run.err, "");
            assert_int_equal(run.status, 0);
        }
    }
    free(listing);
}

TEST(the_users_own_levels_are_listed_and_open_by_name)
{
    stored_file(FOLDER_LEVELS, "orchard.maze", "name: The Orchard\n" GOOD);
    stored_file(FOLDER_LEVELS, "broken.maze", "@?");
    char *twin = text_format("%s.maze", shipped_levels[0].name);
    stored_file(FOLDER_LEVELS, twin, GOOD);
    struct run run = RUN("levels");
    assert_contains(run.out, "\norchard               own         9 x 5    The Orchard\n");
    assert_contains(run.out, "\nbroken                own       has errors");
    assert_contains(run.out, twin);
    free(twin);
    assert_contains(RUN("convert", "orchard").out, "name: The Orchard");
}

TEST(a_folder_of_levels_that_cannot_be_listed_is_reported)
{
    stored_start_afresh(nullptr);
    const char *folder = stored_file(FOLDER_DATA, "levels", "not a folder");
    struct run run = RUN("levels");
    assert_int_equal(run.status, 2);
    assert_contains(run.out, "first-scent");
    assert_contains(run.err, "cannot list ");
    assert_contains(RUN("convert", "orchard").err, "levels: Not a directory");
    assert_int_equal(unlink(folder), 0);
    assert_int_equal(RUN("levels").status, 0);
}

TEST(an_unknown_name_gets_the_nearest_one)
{
    stored_file(FOLDER_LEVELS, "windmill.maze", GOOD);
    struct run run = RUN("convert", "windmil");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "no such file or level: windmil; did you mean 'windmill'?");
    assert_contains(RUN("convert", "windmill.maze").err, "did you mean 'windmill'?");
    assert_contains(RUN("convert", "zzzzzzzz").err, "'hounded levels' lists the names");
}

TEST(check_prints_json_on_request)
{
    struct run run =
        RUN_WITH_INPUT("@.*>", "check", scratch_file("wall.maze", "@#*"), "-", "--solve", "--json");
    assert_int_equal(run.status, 1);
    assert_string_equal(run.out,
                        "{\"index\":0,\"errors\":1,\"warnings\":0,\"size\":[3,1],\"gems\":1,"
                        "\"enemies\":0,\"loops\":0,\"dead_ends\":0,\"seconds\":null}\n"
                        "{\"index\":1,\"errors\":0,\"warnings\":0,\"size\":[4,1],\"gems\":1,"
                        "\"enemies\":0,\"loops\":0,\"dead_ends\":2,\"seconds\":0.366}\n");
}

TEST(a_replay_or_a_scenario_given_as_a_level_gets_one_message_with_its_command)
{
    const char *replay = source_path("tests/wins/first-scent.replay");
    struct run run = RUN("check", replay);
    assert_contains(run.err, "1:1: error: this is a replay");
    assert_contains(run.out, ": 1 error\n");
    assert_contains(RUN("edit", replay).err, "'hounded replay FILE'");
    run = RUN_WITH_INPUT("\nversion 1\n0 a.map 2 2 0 0 1 1 2\n", "path", "-");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "--scen FILE");
}

TEST(what_a_killed_save_leaves_behind_is_not_a_level)
{
    stored_file(FOLDER_LEVELS, ".hounded-a1B2c3", GOOD);
    assert_null(strstr(RUN("levels").out, "a1B2c3"));
    assert_null(strstr(RUN("levels").out, "\n "));
    assert_int_equal(RUN("convert", "").status, 2);
}

TEST(gen_writes_the_moves_that_it_is_given)
{
    struct run run = RUN("gen", "--seed", "1", "--moves", "8");
    assert_contains(run.out, "--difficulty 3 --moves 8\n");
    assert_contains(run.out, "\nmoves: 8\n");
    assert_null(strstr(RUN("gen", "--seed", "1").out, "moves"));
}
