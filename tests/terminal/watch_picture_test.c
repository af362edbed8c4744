/* The key in `hounded watch` that saves a picture. */
#include "base/text.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/terminal.h"
#include "support/test.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define CLEAR_LINE "\025"

static void save(struct pty *pty, const char *choice, const char *name)
{
    pty_send(pty, "P");
    pty_wait_for(pty, "The screen as it is");
    pty_send(pty, choice);
    pty_wait_for(pty, "watch-1.svg");
    char *keys = text_format(CLEAR_LINE "%s" PRESS_ENTER, scratch_path(name));
    pty_send(pty, keys);
    free(keys);
}

TEST(the_screen_or_a_slide_is_saved_and_only_a_picture_of_ours_is_replaced)
{
    const char *level =
        scratch_file("row.maze", "name: <&>\nfox: idle\nscatter: 0\nenemy-speed: 10\n\n"
                                 "########\n#H....@#\n########\n");
    const char *other = scratch_file("drawing.svg", "<svg/>\n");
    struct pty *pty = PTY_START("watch", level, "--algo", "astar");
    pty_wait_for(pty, "q quit");
    pty_send(pty, "\033OH");
    save(pty, PRESS_ENTER, "shot");
    pty_wait_for(pty, "Saved as");
    const char *svg = text_of_file(scratch_path("shot.svg"));
    assert_contains(svg, "<title>&#60;&#38;&#62;</title>");
    assert_contains(svg, ">&#60;</text>");
    assert_contains(svg, "width=\"824\" height=\"504\"");
    assert_contains(svg, "font-size:16.5px"); /* LibreOffice ignores the `font:` shorthand */
    assert_null(strstr(svg, "font:"));

    assert_int_equal(truncate(scratch_path("shot.svg"), 40 << 20), 0); /* as of a large map */
    save(pty, PRESS_DOWN PRESS_ENTER, "shot.svg");
    pty_wait_for(pty, "Replace");
    pty_send(pty, "y");
    pty_wait_for(pty, "Saved as");
    assert_contains(text_of_file(scratch_path("shot.svg")), "data-cell=\"6,1\"");

    save(pty, PRESS_ENTER, "drawing.svg");
    pty_wait_for(pty, "Not saved: drawing.svg is not a picture");
    assert_string_equal(text_of_file(other), "<svg/>\n");
    pty_signal(pty, SIGTERM);
    assert_int_equal(pty_finish(pty), 128 + SIGTERM);
}

TEST(a_slide_rings_the_cell_where_a_learners_heuristic_fails)
{
    const char *level =
        scratch_file("row.maze", "fox: idle\nscatter: 0\nenemy-speed: 10\n\nH..@\n");
    struct pty *pty =
        PTY_START("watch", level, "--heuristic-command", "while read q; do echo '[3,9,1,0]'; done");
    pty_wait_for(pty, "Not admissible");
    pty_send(pty, "\033OH");
    save(pty, PRESS_DOWN PRESS_ENTER, "own");
    pty_wait_for(pty, "Saved as");
    assert_contains(text_of_file(scratch_path("own.svg")),
                    "x=\"54\" y=\"0\" width=\"54\" height=\"54\" fill=\"none\"");
    pty_signal(pty, SIGTERM);
    assert_int_equal(pty_finish(pty), 128 + SIGTERM);
}
