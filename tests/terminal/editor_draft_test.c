/* Unsaved work finds its own level again, whatever has become of the pack, and replaces no other.
 */
#include "base/hash.h"
#include "base/text.h"
#include "store/drafts.h"
#include "support/editing.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"

#include <signal.h>

/* Typing '~' makes each into its _WET. */
#define ONE "name: One\n#@..*>#\n"
#define ONE_WET "name: One\n#@~.*>#\n"
#define TWIN "name: One\n#@.,,*>#\n"
#define TWO "name: Two\n#@.*>#\n"
#define TWO_WET "name: Two\n#@~*>#\n"
#define THREE "name: Three\n#@*>#\n"

static struct pty *start(const char *operand)
{
    return PTY_START("edit", scratch_path(operand));
}

static void wet_and_kill(const char *operand)
{
    struct pty *pty = editing_start(scratch_path(operand));
    pty_send(pty, "~");
    pty_wait_for(pty, "water at");
    pty_signal(pty, SIGKILL);
    assert_int_equal(pty_finish(pty), 128 + SIGKILL);
}

static struct pty *recover_and_save(struct pty *pty, const char *outcome)
{
    pty_wait_for(pty, "Recover it");
    pty_send(pty, "y" CONTROL_S);
    pty_wait_for(pty, outcome);
    return pty;
}

static void agree(struct pty *pty)
{
    pty_send(pty, "y");
    pty_wait_for(pty, "Saved");
}

static void end_with(struct pty *pty, const char *name, const char *text)
{
    pty_hang_up(pty);
    pty_finish(pty);
    assert_string_equal(text_of_file(scratch_path(name)), text);
}

TEST_WITH(a_level_that_changed_in_its_pack_is_overwritten_only_after_yes, stored_start_afresh,
          nullptr)
{
    scratch_file("p.maze", ONE TWO);
    wet_and_kill("p.maze/1");
    scratch_file("p.maze", TWIN TWO);
    struct pty *pty = recover_and_save(start("p.maze/1"), "changed on disk");
    end_with(pty, "p.maze", TWIN TWO);
    pty = recover_and_save(start("p.maze/1"), "changed on disk");
    agree(pty);
    end_with(pty, "p.maze", ONE_WET TWO);
}

TEST_WITH(a_yes_does_not_cover_a_change_made_while_the_question_stood, stored_start_afresh, nullptr)
{
    scratch_file("p.maze", ONE TWO);
    struct pty *pty = editing_start(scratch_path("p.maze/1"));
    scratch_file("p.maze", TWIN TWO);
    pty_send(pty, "~" CONTROL_S);
    pty_wait_for(pty, "Overwrite it");
    scratch_file("p.maze", THREE TWO);
    pty_send(pty, "y");
    pty_wait_for(pty, "no longer has");
    end_with(pty, "p.maze", THREE TWO);
}

TEST_WITH(of_two_levels_with_one_name_the_draft_follows_its_own, stored_start_afresh, nullptr)
{
    scratch_file("p.maze", ONE TWIN);
    wet_and_kill("p.maze/1");
    scratch_file("p.maze", TWIN ONE);
    struct pty *pty = start("p.maze/1");
    pty_wait_for(pty, "unsaved work on p.maze/2");
    end_with(pty, "p.maze", TWIN ONE);
    end_with(recover_and_save(start("p.maze/2"), "Saved"), "p.maze", TWIN ONE_WET);
}

TEST_WITH(of_two_levels_with_one_text_the_one_that_was_opened_is_saved, stored_start_afresh,
          nullptr)
{
    scratch_file("p.maze", ONE ONE ONE);
    wet_and_kill("p.maze/2");
    end_with(recover_and_save(start("p.maze/2"), "Saved"), "p.maze", ONE ONE_WET ONE);
}

TEST_WITH(a_file_that_gains_a_level_keeps_it_and_its_draft, stored_start_afresh, nullptr)
{
    for (int named = 0; named < 2; named++) {
        scratch_file("p.maze", ONE);
        wet_and_kill("p.maze");
        scratch_file("p.maze", TWO ONE "\n" THREE);
        end_with(recover_and_save(start(named ? "p.maze/one" : "p.maze"), "Saved"), "p.maze",
                 TWO ONE_WET "\n" THREE);
    }
}

TEST_WITH(a_file_may_gain_and_lose_levels_while_the_editor_is_open, stored_start_afresh, nullptr)
{
    struct pty *pty = editing_start(scratch_file("p.maze", ONE));
    const char *path = scratch_file("p.maze", TWO ONE);
    pty_send(pty, "~");
    editing_save(pty, path, TWO ONE_WET);
    scratch_file("p.maze", ONE_WET);
    pty_send(pty, ".");
    editing_save(pty, path, ONE);
    editing_leave(pty);
}

TEST_WITH(a_pack_that_drops_to_one_level_keeps_its_draft, stored_start_afresh, nullptr)
{
    static const char *const operands[] = {"p.maze", "p.maze/2", "p.maze/two"};
    for (size_t i = 0; i < sizeof operands / sizeof *operands; i++) {
        scratch_file("p.maze", ONE TWO);
        wet_and_kill("p.maze/2");
        scratch_file("p.maze", TWO);
        end_with(recover_and_save(start(operands[i]), "Saved"), "p.maze", TWO_WET);
    }
}

TEST_WITH(a_level_that_its_pack_has_lost_can_be_added_again, stored_start_afresh, nullptr)
{
    static const char *const cases[][3] = {
        {"p.maze", ONE, ONE TWO_WET},
        {"p.maze", ONE THREE, ONE THREE TWO_WET},
        {"p.maze/2", ONE THREE, ONE THREE TWO_WET},
        {"p.maze/two", ONE THREE, ONE THREE TWO_WET},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        scratch_file("p.maze", ONE TWO);
        wet_and_kill("p.maze/2");
        const char *path = scratch_file("p.maze", cases[i][1]);
        struct pty *pty = recover_and_save(start(cases[i][0]), "no longer has");
        assert_string_equal(text_of_file(path), cases[i][1]);
        agree(pty);
        end_with(pty, "p.maze", cases[i][2]);
    }
}

TEST_WITH(the_title_menu_reaches_the_draft_of_a_pack_that_was_deleted, stored_start_afresh, nullptr)
{
    scratch_file("p.maze", ONE TWO);
    wet_and_kill("p.maze/2");
    assert_int_equal(run_shell("rm p.maze").status, 0);
    struct pty *pty = PTY_START("--ascii");
    pty_click_on(pty, "Create");
    pty_click_on(pty, "p.maze/two");
    agree(recover_and_save(pty, "no longer has"));
    end_with(pty, "p.maze", TWO_WET);
}

TEST_WITH(a_draft_follows_its_file_when_a_folder_is_numbered_anew, stored_start_afresh, nullptr)
{
    assert_int_equal(run_shell("mkdir moon").status, 0);
    scratch_file("moon/01-one.maze", ONE);
    scratch_file("moon/02-two.maze", TWO);
    wet_and_kill("moon/1");
    assert_int_equal(run_shell("cd moon && mv 01-* 03-one.maze").status, 0);
    end_with(recover_and_save(start("moon/2"), "Saved"), "moon/03-one.maze", ONE_WET);

    wet_and_kill("moon/1");
    assert_int_equal(run_shell("rm moon/02-*").status, 0);
    end_with(recover_and_save(start("moon"), "Saved"), "moon/02-two.maze", TWO_WET);
}

TEST_WITH(files_that_have_changed_places_are_asked_about, stored_start_afresh, nullptr)
{
    assert_int_equal(run_shell("mkdir sun").status, 0);
    scratch_file("sun/1.maze", ONE);
    wet_and_kill("sun/1.maze");
    scratch_file("sun/1.maze", TWIN);
    scratch_file("sun/2.maze", ONE);
    struct pty *pty = recover_and_save(start("sun/2"), "now in 2.maze");
    agree(pty);
    end_with(pty, "sun/2.maze", ONE_WET);
    assert_string_equal(text_of_file(scratch_path("sun/1.maze")), TWIN);
}

TEST_WITH(a_backup_is_not_taken_for_the_level, stored_start_afresh, nullptr)
{
    struct pty *pty = editing_start(scratch_file("01-den.maze", ONE));
    assert_int_equal(run_shell("cp 01-den.maze 01-den-2.maze; mv 01-den.maze old.maze").status, 0);
    pty_send(pty, "~");
    editing_save(pty, scratch_path("01-den.maze"), ONE_WET);
    editing_leave(pty);
}

/* Release 1.0 knew no packs, and took a joined file for one level. */
TEST_WITH(a_draft_of_a_whole_joined_file_opens_whole, stored_start_afresh, nullptr)
{
    struct draft *draft = draft_new(scratch_file("p.maze", ONE TWO), true);
    struct error error;
    struct draft_content content = {span_from_text(ONE_WET TWO_WET),
                                    hash_bytes(HASH_START, ONE TWO, strlen(ONE TWO))};
    assert_true(draft_write(draft, content, &error));
    draft_free(draft);
    end_with(recover_and_save(start("p.maze"), "Saved"), "p.maze", ONE_WET TWO_WET);
}
