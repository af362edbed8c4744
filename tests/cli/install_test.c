/* install, and the other commands on an installed pack. */
#include "base/memory.h"
#include "base/text.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/terminal.h"
#include "support/test.h"

#include <stdlib.h>

#define LEVELS "${XDG_DATA_HOME:-$HOME/.local/share}/hounded/levels"
#define PACK "name: First Steps\n#@*>#\nname: Riddle\nmode: puzzle\n#@.>#\n"
#define OTHER "name: A\n#@**>#\nname: B\n#@.*>#\n"

TEST(an_installed_pack_is_listed_and_opens_by_name)
{
    assert_int_equal(RUN("install", scratch_file("moon.maze", PACK)).status, 0);
    assert_contains(RUN("levels").out, "moon                  pack        2 levels\n"
                                       "moon/first-steps      level       5 x 1    First Steps\n"
                                       "moon/riddle           puzzle      5 x 1    Riddle\n");
    assert_string_equal(RUN("convert", "moon/riddle").out, "name: Riddle\nmode: puzzle\n\n#@.>#\n");
    assert_contains(RUN("install", scratch_path("moon.maze")).out, "already installed");
}

TEST(different_work_is_replaced_only_when_asked_and_is_kept)
{
    assert_int_equal(RUN_WITH_INPUT(PACK, "install", "-", "--name", "sun").status, 0);
    const char *other = scratch_file("sun.maze", OTHER);
    struct run run = RUN_WITH_INPUT("y\n", "install", other);
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "holds different work");
    for (int agrees = 0; agrees < 2; agrees++) {
        assert_contains(RUN("levels", "sun").out, "sun/riddle");
        struct pty *pty = PTY_START("install", other);
        pty_wait_for(pty, "Replace it?");
        pty_send(pty, agrees ? "y\n" : "\n");
        assert_int_equal(pty_finish(pty), agrees ? 0 : 2);
    }
    assert_contains(RUN("levels", "sun").out, "sun/b");
    assert_contains(text_of_file(stored_file(FOLDER_LEVELS, "sun.maze.1~", nullptr)), "Riddle");
    assert_int_equal(RUN_WITH_INPUT(PACK, "install", "-", "--name", "sun", "--replace").status, 0);
    assert_contains(text_of_file(stored_file(FOLDER_LEVELS, "sun.maze.2~", nullptr)), "name: B");
}

TEST(a_folder_is_installed_with_its_legend_and_without_its_faulty_levels)
{
    struct run run = run_shell("mkdir star; echo '#P*E#' >star/a.maze; echo '#P?E#' >star/b.maze;"
                               "echo '#E*P#' >star/c.maze; hounded install star --tiles 'P=@ E=>'");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "star/b.maze:1:3: error");
    assert_string_equal(text_of_file(stored_file(FOLDER_LEVELS, "star.maze", nullptr)),
                        "name: a\n#@*>#\n\nname: c\n#>*@#\n");
}

TEST(a_name_that_would_not_open_the_pack_is_refused)
{
    const char *const names[] = {"../out", ".hidden",  "first-scent", "",
                                 "-x",     "campaign", "lessons",     "puzzles"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_int_equal(RUN_WITH_INPUT(PACK, "install", "-", "--name", names[i]).status, 2);
    assert_contains(RUN_WITH_INPUT(PACK, "install", "-").err, "--name");
}

TEST(a_subfolder_of_the_levels_folder_is_a_pack)
{
    assert_int_equal(run_shell("d=${XDG_DATA_HOME:-$HOME/.local/share}/hounded/levels/v1.2;"
                               "mkdir -p $d; echo '#@*>#' >$d/den.maze")
                         .status,
                     0);
    assert_contains(RUN("levels").out, "v1.2/den");
    assert_string_equal(RUN("convert", "v1.2/den").out, "#@*>#\n");
}

/* A limit on the size of files stands in for a full disk. One block holds the messages. */
TEST_WITH(the_old_pack_outlasts_a_full_disk, stored_start_afresh, nullptr)
{
    scratch_file("small.maze", PACK);
    assert_int_equal(run_shell("hounded convert campaign >large.maze; mkdir -p " LEVELS "/folder;"
                               "cp small.maze " LEVELS "/folder; cp small.maze " LEVELS
                               "/file.maze;"
                               "cp large.maze " LEVELS "/no-room-for-a-copy.maze")
                         .status,
                     0);
    static const char *const cases[][3] = {{"large", "file", "file/riddle"},
                                           {"large", "folder", "folder/riddle"},
                                           {"small", "no-room-for-a-copy", "/first-scent"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        /* Any less, and LLVM's OpenMP cannot make the small file that it starts with. */
        char *command = text_format("ulimit -f 4; hounded install %s.maze --name %s --replace",
                                    cases[i][0], cases[i][1]);
        struct run run = run_shell(command);
        free(command);
        assert_int_equal(run.status, 2);
        assert_contains(run.err, "cannot write");
        assert_contains(RUN("levels", cases[i][1]).out, cases[i][2]);
    }
    assert_string_equal(run_shell("ls -A " LEVELS).out,
                        "file.maze\nfolder\nno-room-for-a-copy.maze\n");
}

TEST_WITH(all_that_had_the_name_is_kept_and_no_link_is_written_through, stored_start_afresh,
          nullptr)
{
    scratch_file("source.maze", PACK);
    scratch_file("other.maze", OTHER);
    struct run run = run_shell("d=" LEVELS "; mkdir -p $d/two; echo '#@***>#' >$d/two/den.maze;"
                               "ln -s \"$PWD/source.maze\" $d/two.maze;"
                               "hounded install other.maze --name two --replace >/dev/null &&"
                               "cat $d/two.1~/den.maze $d/two.maze.1~ source.maze");
    assert_string_equal(run.out, "#@***>#\n" PACK PACK);
    assert_contains(RUN("levels", "two").out, "two/b");
}

TEST_WITH(own_work_with_a_shipped_name_hides_nothing_and_still_opens, stored_start_afresh, nullptr)
{
    const char *pack = stored_file(FOLDER_LEVELS, "campaign.maze", PACK);
    const char *level = stored_file(FOLDER_LEVELS, "first-scent.maze", "#@*>#\n");
    struct run run = RUN("convert", "campaign/1");
    assert_contains(run.out, "name: First Scent");
    assert_contains(run.err, pack);
    assert_contains(RUN("convert", "first-scent").err, level);
    char *riddle = text_format("%s/riddle", pack);
    assert_contains(RUN("levels").out, riddle);
    assert_contains(RUN("convert", riddle).out, "name: Riddle");
    free(riddle);
}

/* Each command in a message is pasted into bash, where `hounded` prints its last argument. */
TEST_WITH(advice_can_be_pasted_into_a_shell_whatever_the_name, stored_start_afresh, nullptr)
{
    static const char *const names[] = {"fen (1)", "bob's \"$HOME\" `id` a;b!*", "-rf",
                                        "~é\033[1m\n\xff."};
    static const char *const commands[] = {
        "install \"./$NAME.maze\" --name \"x$NAME\" 2>&1 | sed 's/play x/play /'",
        "path -- \"$NAME.maze\"", "path -- \"$NAME.maze/none\"",
        "play --reload -- \"$NAME.maze/1\"", "edit -- \"$NAME\""};
    static const char *const endings[] = {"", ".maze", ".maze", ".maze/1", "/"};
    scratch_file("pack.maze", PACK);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        setenv("NAME", names[i], true);
        assert_int_equal(run_shell("cp pack.maze \"./$NAME.maze\"; mkdir \"./$NAME\"").status, 0);
        for (size_t j = 0; j < COUNT_OF(commands); j++) {
            char *command = text_format(
                "{ echo 'hounded() { shift $(($# - 1)); printf %%s \"$1\"; }';"
                "{ hounded %s; } 2>&1 | sed -n \"s/.*'\\(hounded .*\\)' [a-z ]*$/\\1/p\"; } | bash",
                commands[j]);
            char *expected = text_format("%s%s", names[i], endings[j]);
            assert_string_equal(run_shell(command).out, expected);
            free(expected);
            free(command);
        }
    }
    assert_contains(run_shell("hounded path -- -rf.maze").err, "'hounded levels -- -rf.maze'");
}

TEST_WITH(the_advice_gives_the_path_where_the_name_opens_something_else, stored_start_afresh,
          nullptr)
{
    scratch_file("fen", OTHER);
    scratch_file("fen.maze", PACK);
    assert_contains(run_shell("hounded install fen.maze").out, "/levels/fen.maze' starts it");
}
