/* The editor never loses work, through the real program: saving, asking, and recovering. */
#include "level/format/pack.h"
#include "support/editing.h"

#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define ROOM_WITH_GEM "#######\n#@*...#\n#.....#\n#*....#\n#######\n"

static struct pty *start_and_add_gem(const char *path)
{
    struct pty *pty = editing_start(path);
    pty_send(pty, "*");
    pty_wait_for(pty, "gem at");
    return pty;
}

static size_t draft_count(void)
{
    struct folder_listing listing = folder_list(FOLDER_DRAFTS);
    size_t count = listing.count;
    folder_listing_free(&listing);
    return count;
}

static void kill_editor(struct pty *pty)
{
    pty_signal(pty, SIGKILL);
    assert_int_equal(pty_finish(pty), 128 + SIGKILL);
}

static struct pty *start_with_offer(const char *path)
{
    struct pty *pty = PTY_START("edit", path);
    pty_wait_for(pty, "Recover it");
    return pty;
}

TEST_WITH(whatever_was_on_the_screen_survives_a_kill_and_a_hang_up, stored_start_afresh, nullptr)
{
    const char *path = scratch_file("killed.maze", ROOM);
    kill_editor(start_and_add_gem(path));
    struct pty *pty = start_with_offer(path);
    pty_send(pty, "y~");
    pty_wait_for(pty, "water at");
    pty_hang_up(pty);
    assert_int_equal(pty_finish(pty), 128 + SIGHUP);
    assert_string_equal(text_of_file(path), ROOM);

    pty = start_with_offer(path);
    pty_send(pty, "\r");
    editing_save(pty, path, "#######\n#@*...#\n#~....#\n#*....#\n#######\n");
    editing_leave(pty);
    assert_int_equal(draft_count(), 0);
}

TEST_WITH(a_draft_is_kept_until_it_is_discarded, stored_start_afresh, nullptr)
{
    const char *path = scratch_path("never-saved.maze");
    kill_editor(start_and_add_gem(path));
    struct pty *pty = start_with_offer(path);
    pty_send(pty, "q");
    editing_leave(pty);
    pty = start_with_offer(path);
    pty_send(pty, "n");
    editing_leave(pty);
    assert_int_equal(draft_count(), 0);
    assert_int_not_equal(access(path, F_OK), 0);
}

/* A condition is looked at again only when the screen changes, so this one changes it. */
static bool has_draft(struct pty *pty, const void *)
{
    static bool wider;
    pty_resize(pty, 80 + (wider = !wider), 24);
    return draft_count() > 0;
}

TEST_WITH(a_large_maps_draft_is_written_with_no_further_key, stored_start_afresh, nullptr)
{
    const char *path = scratch_file("large.maze", ROOM);
    struct pty *pty = editing_start(path);
    editing_choose(pty, "Resize");
    pty_send(pty, "520x520\r");
    pty_wait_for(pty, "520x520");
    pty_wait_until(pty, has_draft, nullptr, "a draft");
    kill_editor(pty);
    pty = start_with_offer(path);
    pty_send(pty, "y");
    pty_wait_for(pty, "520x520");
    pty_send(pty, "qy");
    assert_int_equal(pty_finish(pty), 0);
}

TEST_WITH(recovered_work_does_not_overwrite_a_newer_file_unasked, stored_start_afresh, nullptr)
{
    const char *path = scratch_file("newer.maze", ROOM);
    kill_editor(start_and_add_gem(path));
    scratch_file("newer.maze", "; theirs\n" ROOM);
    struct pty *pty = start_with_offer(path);
    pty_send(pty, "y" CONTROL_S);
    pty_wait_for(pty, "changed on disk");
    pty_send(pty, "nqy");
    assert_int_equal(pty_finish(pty), 0);
    assert_string_equal(text_of_file(path), "; theirs\n" ROOM);
}

TEST_WITH(a_file_that_changed_on_disk_is_overwritten_only_after_yes, stored_start_afresh, nullptr)
{
    const char *path = scratch_file("shared.maze", ROOM),
               *theirs = "#######\n#@....#\n#.....#\n#*...>#\n#######\n";
    struct pty *pty = start_and_add_gem(path);
    scratch_file("shared.maze", theirs);
    pty_send(pty, CONTROL_S);
    pty_wait_for(pty, "changed on disk");
    assert_string_equal(text_of_file(path), theirs);
    pty_send(pty, "y");
    pty_wait_for(pty, "Saved");
    assert_string_equal(text_of_file(path), ROOM_WITH_GEM);
    editing_leave(pty);
}

TEST_WITH(leaving_asks_only_when_work_would_be_lost, stored_start_afresh, nullptr)
{
    const char *path = scratch_file("leave.maze", ROOM);
    struct pty *pty = start_and_add_gem(path);
    pty_send(pty, "q");
    pty_wait_for(pty, "unsaved changes");
    pty_send(pty, "n" CONTROL_U "q");
    assert_int_equal(pty_finish(pty), 0);
    pty = start_and_add_gem(path);
    pty_send(pty, CONTROL_Q "y");
    assert_int_equal(pty_finish(pty), 0);
    assert_string_equal(text_of_file(path), ROOM);
    assert_int_equal(draft_count(), 0);
    pty = start_and_add_gem(path);
    pty_send(pty, CONTROL_Q "\r");
    assert_int_equal(pty_finish(pty), 0);
    assert_string_equal(text_of_file(path), ROOM_WITH_GEM);
}

TEST_WITH(saving_keeps_the_link_the_permissions_and_every_other_byte, stored_start_afresh, nullptr)
{
    const char *text = "\xef\xbb\xbf; mine\r\nHINT : x\r\nname: y\r\n +---+ \r\n; here\r\n |@ >|";
    const char *path = scratch_file("real.maze", text), *link = scratch_path("link.maze");
    assert_int_equal(chmod(path, 0640) | symlink("real.maze", link), 0);
    struct pty *pty = editing_start(link);
    editing_save(pty, path, text);
    pty_send(pty, "*");
    editing_save(pty, path,
                 "\xef\xbb\xbf; mine\r\nHINT : x\r\nname: y\r\n +---+ \r\n; here\r\n |@*>|");
    editing_leave(pty);
    struct stat status;
    assert_true(lstat(link, &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat(path, &status) == 0 && (status.st_mode & 0777) == 0640);
}

TEST_WITH(an_imported_map_is_never_written_over, stored_start_afresh, nullptr)
{
    const char *layout = "%%%%%\n%P .%\n%%%%%\n", *path = scratch_file("tiny.lay", layout);
    struct pty *pty = editing_start(path);
    pty_send(pty, "~" CONTROL_S);
    pty_wait_for(pty, "tiny.maze");
    pty_send(pty, CONTROL_U "~/tiny.lay\r");
    pty_wait_for(pty, "not a .maze level");
    pty_send(pty, " \r");
    pty_wait_for(pty, "Saved tiny.maze");
    editing_leave(pty);
    assert_string_equal(text_of_file(path), layout);
    assert_string_equal(text_of_file(scratch_path("tiny.maze")), "#####\n#@~*#\n#####\n");
}

TEST_WITH(a_shipped_level_opens_as_a_copy, stored_start_afresh, nullptr)
{
    struct pty *pty = editing_start("first-scent");
    pty_send(pty, CONTROL_S CONTROL_U "~/nowhere/mine\r");
    pty_wait_for(pty, "Not saved");
    pty_send(pty, CONTROL_S CONTROL_U "~/mine\r");
    pty_wait_for(pty, "Saved mine.maze");
    editing_leave(pty);
    assert_contains(text_of_file(scratch_path("mine.maze")), "name: First Scent");
}

static struct pty *start_from_title(const char *choice)
{
    struct pty *pty = PTY_START("--ascii");
    pty_click_on(pty, "Create");
    pty_click_on(pty, choice);
    return pty;
}

TEST_WITH(the_title_menu_recovers_a_new_level_and_saves_it_among_the_users_own, stored_start_afresh,
          nullptr)
{
    struct pty *pty = start_from_title("A new level");
    pty_send(pty, "~");
    pty_wait_for(pty, "water at");
    kill_editor(pty);
    pty = start_from_title("untitled");
    pty_send(pty, "y" CONTROL_S CONTROL_U "den\r");
    pty_wait_for(pty, "Saved den.maze");
    pty_send(pty, "qq");
    assert_int_equal(pty_finish(pty), 0);
    assert_contains(text_of_file(stored_file(FOLDER_LEVELS, "den.maze", nullptr)), "#@~.");
    pty = editing_start("den");
    pty_wait_for(pty, "den.maze");
    editing_leave(pty);
}

TEST_WITH(with_no_writable_home_the_editor_says_so_and_still_saves, stored_start_afresh, nullptr)
{
    setenv("XDG_DATA_HOME", scratch_file("not-a-folder", ""), 1);
    const char *path = scratch_file("homeless.maze", ROOM);
    struct pty *pty = editing_start(path);
    pty_send(pty, "*");
    pty_wait_for(pty, "No recovery copy");
    editing_save(pty, path, ROOM_WITH_GEM);
    editing_leave(pty);
}

TEST_WITH(what_cannot_be_edited_is_refused_with_its_cause, stored_start_afresh, nullptr)
{
    assert_int_equal(run_shell("mkdir bare").status, 0);
    const char *const cases[][2] = {
        {"-", "needs a file"},
        {scratch_path("bare"), "directory"},
        {scratch_path("nowhere/x.maze"), "no such folder"},
        {"/bin/sh", "binary"},
        {scratch_path("fine.maze"), "not a terminal"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct run run = RUN("edit", cases[i][0]);
        assert_int_equal(run.status, 2);
        assert_contains(run.err, cases[i][1]);
    }
}

TEST_WITH(a_text_that_is_no_level_is_never_written_to, stored_start_afresh, nullptr)
{
    static const char *const lists[] = {"milk\neggs\n", "eggs: 12\nmilk: 2\n",
                                        "name: Alice\nage: 30\n"};
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) {
        struct run run = RUN("edit", scratch_file("notes.txt", lists[i]));
        assert_int_equal(run.status, 2);
        assert_contains(run.err, "notes.txt is not a level");
    }

    /* Its rule reads as a row of wall. */
    const char *notes = "Shopping\n---\nmilk\neggs\n", *path = scratch_file("notes.txt", notes);
    struct pty *pty = editing_start(path);
    pty_send(pty, "~" CONTROL_S);
    pty_wait_for(pty, "notes.maze");
    pty_send(pty, CONTROL_U "~/notes.txt\r");
    pty_wait_for(pty, "not a .maze level");
    kill_editor(pty);
    assert_string_equal(text_of_file(path), notes);
}

TEST_WITH(a_header_with_no_map_is_given_one_whatever_the_files_name, stored_start_afresh, nullptr)
{
    const char *path = scratch_file("den", "; An idea.\nname: Den\n");
    struct pty *pty = editing_start(path);
    pty_send(pty, CONTROL_S);
    pty_wait_for(pty, "Saved den");
    editing_leave(pty);
    assert_contains(text_of_file(path), "; An idea.\nname: Den\n\n####");
}

TEST_WITH(an_imported_map_keeps_its_comments_and_unknown_keys, stored_start_afresh, nullptr)
{
    struct pty *pty = editing_start(scratch_file(
        "fair.lay", "; For the fair.\nname: Fair\nlicense: CC0\n%%%%%\n; Here.\n%P.G%\n%%%%%\n"));
    pty_send(pty, CONTROL_S "\r");
    pty_wait_for(pty, "Saved fair.maze");
    editing_leave(pty);
    assert_string_equal(
        text_of_file(scratch_path("fair.maze")),
        "; For the fair.\nname: Fair\nlicense: CC0\n\n#####\n; Here.\n#@*H#\n#####\n");
}
