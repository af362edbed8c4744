/* The editor on a pack: its list, and a level that shares its file. */
#include "support/editing.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"

#define ONE "; the first\nname: One\n" ROOM
#define TWO "name: Two\r\nodd: kept\r\n#@*>#\r\n"
#define THREE "name: Three\n#@?>#"

static struct pty *start(const char *path)
{
    struct pty *pty = PTY_START("edit", path);
    pty_wait_for(pty, "x remove");
    return pty;
}

static void leave(struct pty *pty)
{
    pty_wait_for(pty, "x remove");
    pty_send(pty, "q");
    assert_int_equal(pty_finish(pty), 0);
}

TEST(a_joined_file_is_reordered_and_cut_with_every_byte_kept)
{
    const char *path = scratch_file("moon.maze", ONE TWO THREE);
    struct pty *pty = start(path);
    pty_send(pty, "]]");
    pty_wait_for(pty, "3 One");
    assert_string_equal(text_of_file(path), TWO THREE "\n" ONE);
    pty_send(pty, "xy");
    pty_wait_for(pty, "Removed, and kept as");
    assert_string_equal(text_of_file(path), TWO THREE "\n");
    assert_string_equal(text_of_file(scratch_path(".removed/one.maze")), ONE);
    pty_send(pty, "nFour" PRESS_ENTER);
    pty_wait_for(pty, "3 Four");
    leave(pty);
}

TEST(saving_a_joined_level_keeps_what_another_program_did_to_the_rest)
{
    const char *path = scratch_file("shared.maze", ONE TWO);
    struct pty *pty = start(path);
    pty_send(pty, PRESS_ENTER);
    pty_wait_for(pty, "shared.maze/one");
    scratch_file("shared.maze", TWO ONE THREE);
    pty_send(pty, "~");
    editing_save(pty, path,
                 TWO "; the first\nname: One\n#######\n#@~...#\n#.....#\n#*....#\n#######\n" THREE);

    scratch_file("shared.maze", TWO THREE);
    pty_send(pty, "," CONTROL_S);
    pty_wait_for(pty, "no longer has");
    pty_send(pty, "n" CONTROL_Q "y");
    leave(pty);
    assert_string_equal(text_of_file(path), TWO THREE);
}

TEST(unsaved_work_on_a_joined_level_is_offered_back_after_a_new_order)
{
    const char *path = scratch_file("killed.maze", ONE TWO);
    struct pty *pty = start(path);
    pty_send(pty, PRESS_ENTER "~");
    pty_wait_read(pty);
    pty_hang_up(pty);
    pty_finish(pty);
    pty = start(scratch_file("killed.maze", TWO ONE));
    pty_send(pty, PRESS_DOWN PRESS_ENTER);
    pty_wait_for(pty, "Recover unsaved work?");
    pty_send(pty, "y" CONTROL_S);
    pty_wait_for(pty, "Saved");
    assert_contains(text_of_file(path), TWO "; the first\nname: One\n#######\n#@~");
    pty_send(pty, CONTROL_Q);
    leave(pty);
}

TEST(a_level_is_not_moved_where_it_would_run_into_another)
{
    const char *path = scratch_file("mapless.maze", ONE "name: Bare\n");
    struct pty *pty = start(path);
    pty_send(pty, "]");
    pty_wait_for(pty, "Not done");
    assert_string_equal(text_of_file(path), ONE "name: Bare\n");
    leave(pty);
}

TEST(a_new_folder_is_a_pack_whose_files_are_numbered_in_order)
{
    struct pty *pty = start(scratch_path("sun/"));
    scratch_file("sun/1.maze", ONE);
    scratch_file("sun/2.maze", TWO);
    pty_send(pty, "[");
    pty_wait_for(pty, "3 Two");
    pty_send(pty, "nLast" PRESS_ENTER "[[");
    pty_wait_for(pty, "2 Last");
    pty_send(pty, PRESS_DOWN "]");
    pty_wait_for(pty, "4 One");
    pty_send(pty, "xy");
    pty_wait_for(pty, "Removed");
    leave(pty);
    assert_string_equal(run_shell("cat sun/* sun/.removed/* | grep name: | tr -d '\\r'").out,
                        "name: First Level\nname: Last\nname: Two\nname: One\n");
}
