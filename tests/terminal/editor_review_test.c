/* What the editor tells an author about the level, in the real program. */
#include "support/editing.h"
#include "support/scratch.h"
#include "support/test.h"

TEST(a_puzzles_fewest_moves_follow_the_drawing)
{
    struct pty *pty = editing_start(scratch_file("moves.maze", "mode: puzzle\n\n@..>\n....\n"));
    pty_wait_for(pty, "Fewest moves: 3.");
    pty_send(pty, "\033[C#");
    pty_wait_for(pty, "Fewest moves: 5.");
    pty_send(pty, "qy");
    assert_int_equal(pty_finish(pty), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_puzzles_fewest_moves_follow_the_drawing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
