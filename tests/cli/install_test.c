/* install, and the other commands on an installed pack. */
#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/terminal.h"
#include "support/test.h"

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
    assert_contains(text_of_file(stored_file(FOLDER_LEVELS, "sun.maze.1~", NULL)), "Riddle");
    assert_int_equal(RUN_WITH_INPUT(PACK, "install", "-", "--name", "sun", "--replace").status, 0);
    assert_contains(text_of_file(stored_file(FOLDER_LEVELS, "sun.maze.2~", NULL)), "name: B");
}

TEST(a_folder_is_installed_with_its_legend_and_without_its_faulty_levels)
{
    struct run run = run_shell("mkdir star; echo '#P*E#' >star/a.maze; echo '#P?E#' >star/b.maze;"
                               "echo '#E*P#' >star/c.maze; hounded install star --tiles 'P=@ E=>'");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "star/b.maze:1:3: error");
    assert_string_equal(text_of_file(stored_file(FOLDER_LEVELS, "star.maze", NULL)),
                        "name: a\n#@*>#\n\nname: c\n#>*@#\n");
}

TEST(a_name_that_would_not_open_the_pack_is_refused)
{
    const char *const names[] = {"../out", ".hidden", "first-scent", ""};
    for (int i = 0; i < 4; i++)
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
