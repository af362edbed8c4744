/* What the editor tells an author about the level, in the real program. */
#include "support/editing.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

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

static bool top_row_has(struct pty *pty, const void *text)
{
    struct point at;
    return pty_find(pty, text, &at) && at.y == 0;
}

TEST(the_top_row_says_that_a_puzzle_cannot_be_won_or_that_its_par_cannot_be_made)
{
    struct pty *pty =
        editing_start(scratch_file("lost.maze", "mode: puzzle\npar: 2\n\n#####\n#@H>#\n#####\n"));
    pty_wait_until(pty, top_row_has, "cannot be won", "the verdict");
    pty_send(pty, ".");
    pty_wait_until(pty, top_row_has, "no errors", "the verdict");
    pty_send(pty, "qy");
    assert_int_equal(pty_finish(pty), 0);

    /* It has too many positions to solve within a keystroke. */
    pty = editing_start(scratch_file("par.maze", "mode: puzzle\npar: 13\n\n@****\n*****\n****>\n"));
    pty_wait_until(pty, top_row_has, "par too low", "the verdict");
    assert_null(strstr(pty_output(pty), "no errors"));
    pty_send(pty, CONTROL_N);
    pty_wait_for(pty, "line 2: the par of 13");
    editing_leave(pty);
}
