/* What the editor tells an author about the level, in the real program. */
#include "support/editing.h"
#include "support/scratch.h"
#include "support/test.h"

TEST(a_puzzles_fewest_moves_follow_the_drawing)
{
    struct pty *pty = editing_start(scratch_file("moves.maze", "mode: puzzle\n\n@..>\n....\n"));
    pty_wait_for(pty, "Fewest moves: 3.");
    pty_send(pty, PRESS_RIGHT "#");
    pty_wait_for(pty, "Fewest moves: 5.");
    pty_send(pty, "qy");
    assert_int_equal(pty_finish(pty), 0);
}

TEST(one_key_reviews_the_level_and_marks_it_until_the_next_edit)
{
    struct pty *pty = editing_start(scratch_file("spare.maze", "mode: puzzle\n\n@.*>\n./_.\n"));
    pty_send(pty, "\004");
    pty_wait_for(pty, "A win can skip: lever.");
    pty_wait_for(pty, "*?");
    pty_send(pty, PRESS_RIGHT);
    pty_wait_gone(pty, "can skip");
    pty_wait_for(pty, "*?");
    pty_send(pty, ",");
    pty_wait_gone(pty, "*?");
    pty_send(pty, "#" PRESS_DOWN "#\004");
    pty_wait_for(pty, "Mend this first");
    pty_send(pty, "qy");
    assert_int_equal(pty_finish(pty), 0);
}
