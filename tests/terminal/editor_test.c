/* Drawing in the editor, through the real program. Each test reads the result from the saved file.
 */
#include "support/editing.h"

#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define DOWN PRESS_DOWN
#define LEFT PRESS_LEFT
#define RIGHT PRESS_RIGHT
#define UP PRESS_UP

/* The screen position of a place, found from the fox's start at 1,1. */
static struct point on_screen(struct pty *pty, int x, int y)
{
    struct point fox = {0, 0};
    for (int row = 1; row < 22; row++)
        for (int column = 0; column < 60; column++)
            if (pty_cell(pty, column, row).character == '@')
                fox = (struct point){column, row};
    return (struct point){fox.x + 2 * (x - 1), fox.y + y - 1};
}

static void drag(struct pty *pty, int button, struct point from, struct point to)
{
    pty_mouse_press(pty, button, from.x, from.y);
    pty_mouse_drag(pty, (from.x + to.x) / 2, from.y);
    pty_mouse_drag(pty, to.x, to.y);
    pty_mouse_release(pty, button);
}

TEST_WITH(a_level_is_drawn_saved_and_won_in_the_playtest, stored_start_afresh, nullptr)
{
    const char *path = scratch_path("drawn.maze");
    struct pty *pty = editing_start(path);
    pty_wait_for(pty, "no errors");
    pty_send(pty, CONTROL_A "#" DOWN RIGHT "@" RIGHT "." RIGHT "*" RIGHT ">");
    editing_choose(pty, "Resize");
    pty_send(pty, "6x3\r" CONTROL_T "\r" CONTROL_U "Den\r");
    pty_wait_for(pty, "Den");
    pty_send(pty, "q");
    editing_save(pty, path, "name: Den\n\n######\n#@.*>#\n######\n");
    pty_send(pty, CONTROL_P);
    pty_wait_gone(pty, "Pencil");
    pty_send(pty, RIGHT);
    pty_wait_for(pty, "You win");
    pty_send(pty, "q");
    pty_wait_for(pty, "You won the playtest");
    pty_wait_for(pty, "exit at 4,1");
    editing_leave(pty);
}

/* The keys of the walk-through in docs/authoring.md. */
TEST_WITH(the_manuals_first_level_comes_out_as_printed, stored_start_afresh, nullptr)
{
    const char *path = scratch_path("den.maze");
    struct pty *pty = editing_start(path);
    pty_send(pty,
             CONTROL_W DOWN DOWN CONTROL_L RIGHT RIGHT RIGHT "~" CONTROL_W CONTROL_W CONTROL_W);
    pty_send(pty, DOWN DOWN "A");
    pty_wait_for(pty, "has no key");
    pty_send(pty, RIGHT "*" RIGHT "#" DOWN DOWN "a" CONTROL_S);
    pty_wait_for(pty, "Saved");
    pty_wait_for(pty, "no errors");
    editing_leave(pty);
    char *level = strdup(text_of_file(path));
    assert_contains(text_of_file(source_path("docs/authoring.md")), level);
    free(level);
}

TEST_WITH(shapes_are_one_step_each_and_can_be_cancelled, stored_start_afresh, nullptr)
{
    const char *path = scratch_file("shapes.maze", ROOM);
    struct pty *pty = editing_start(path);
    pty_send(pty, CONTROL_R RIGHT RIGHT DOWN DOWN "~" UP LEFT CONTROL_F ",");
    pty_send(pty, RIGHT RIGHT CONTROL_L DOWN "H");
    editing_save(pty, path, "#######\n#@~~~.#\n#.~,~H#\n#*~~~H#\n#######\n");
    pty_send(pty, CONTROL_U CONTROL_U CONTROL_L UP);
    pty_wait_for(pty, "line's end");
    pty_send(pty, PRESS_ESCAPE);
    pty_wait_gone(pty, "line's end");
    pty_send(pty, CONTROL_Y);
    editing_save(pty, path, "#######\n#@~~~.#\n#.~,~.#\n#*~~~.#\n#######\n");
    pty_send(pty, CONTROL_U CONTROL_U);
    editing_save(pty, path, ROOM);
    editing_leave(pty);
}

TEST_WITH(the_pen_draws_mirrored_and_the_start_moves, stored_start_afresh, nullptr)
{
    const char *path = scratch_file("pen.maze", ROOM);
    struct pty *pty = editing_start(path);
    pty_send(pty, CONTROL_W "\t\t\r" DOWN DOWN "\r" RIGHT "@"
                            "x");
    pty_wait_for(pty, "'x' is not a tile");
    editing_save(pty, path, "#######\n#.,.,.#\n#.,.,.#\n#*,@,.#\n#######\n");
    editing_leave(pty);
}

TEST_WITH(a_selection_is_cut_and_pasted, stored_start_afresh, nullptr)
{
    const char *path = scratch_file("paste.maze", ROOM);
    struct pty *pty = editing_start(path);
    pty_send(pty, LEFT "\033[1;2B\033[1;2B" CONTROL_X RIGHT RIGHT CONTROL_V RIGHT RIGHT "\r");
    editing_save(pty, path, "#######\n#....@#\n#.....#\n#....*#\n#######\n");
    pty_send(pty, DOWN DOWN CONTROL_E LEFT CONTROL_K UP CONTROL_V "\r");
    editing_choose(pty, "Remove this column");
    editing_choose(pty, "Insert a row");
    editing_save(pty, path, "######\n#...@#\n#....#\n#...*#\n#...*#\n######\n");
    editing_leave(pty);
}

TEST_WITH(a_mouse_drag_draws_with_the_chosen_tool_and_is_one_step, stored_start_afresh, nullptr)
{
    const char *path = scratch_file("mouse.maze", ROOM);
    struct pty *pty = editing_start(path);
    pty_click_on(pty, "water");
    drag(pty, 0, on_screen(pty, 2, 1), on_screen(pty, 5, 1));
    drag(pty, 2, on_screen(pty, 3, 1), on_screen(pty, 4, 1));
    editing_save(pty, path, "#######\n#@~..~#\n#.....#\n#*....#\n#######\n");
    pty_send(pty, CONTROL_U CONTROL_U);
    pty_click_on(pty, "Rect");
    drag(pty, 0, on_screen(pty, 2, 1), on_screen(pty, 4, 3));
    drag(pty, 1, on_screen(pty, 1, 3), on_screen(pty, 1, 3));
    pty_click_on(pty, "Fill");
    drag(pty, 0, on_screen(pty, 5, 2), on_screen(pty, 5, 2));
    editing_save(pty, path, "#######\n#@~~~*#\n#.~.~*#\n#*~~~*#\n#######\n");
    editing_leave(pty);
}

TEST_WITH(findings_appear_as_you_draw_and_a_key_goes_to_them, stored_start_afresh, nullptr)
{
    struct pty *pty = editing_start(scratch_file("faults.maze", ROOM));
    pty_send(pty, DOWN "A" RIGHT RIGHT);
    pty_wait_for(pty, "has no key");
    pty_wait_for(pty, "4,2");
    struct point door = on_screen(pty, 2, 2);
    assert_int_not_equal(pty_cell(pty, door.x, door.y).paper, -1);
    pty_send(pty, CONTROL_N);
    pty_wait_for(pty, "1 of 1");
    pty_send(pty, "a");
    pty_wait_for(pty, "key at 2,2");
    pty_send(pty, CONTROL_U CONTROL_U);
    pty_wait_for(pty, "no errors");
    editing_leave(pty);
}

TEST_WITH(a_level_with_errors_opens_and_is_mended, stored_start_afresh, nullptr)
{
    const char *path = scratch_file("broken.maze", "My Title\n#####\n#@S*# ; why\n#####\n");
    struct pty *pty = editing_start(path);
    pty_send(pty, CONTROL_P);
    pty_wait_for(pty, "Mend this first");
    pty_send(pty, "\r" CONTROL_A "name: \r" CONTROL_N);
    pty_wait_for(pty, "unknown tile 'S'");
    pty_send(pty, "." CONTROL_N);
    pty_wait_for(pty, "a line of its own");
    pty_send(pty, "\r");
    editing_save(pty, path, "name: My Title\n#####\n; why\n#@.*#\n#####\n");
    editing_leave(pty);
}

TEST_WITH(a_bad_answer_is_explained_and_asked_for_again, stored_start_afresh, nullptr)
{
    struct pty *pty = editing_start(scratch_file("asked.maze", ROOM));
    pty_send(pty, "?");
    pty_wait_for(pty, "1-9 portal");
    pty_send(pty, "q");
    editing_choose(pty, "Resize");
    pty_send(pty, "9x5000\r");
    pty_wait_for(pty, "from 1 to 4096");
    pty_send(pty, " \177\177\177\r");
    pty_wait_for(pty, "of 9x5");
    pty_send(pty, CONTROL_U);
    editing_leave(pty);
}

TEST_WITH(the_overlay_shows_every_enemys_route_even_a_sleepers, stored_start_afresh, nullptr)
{
    struct pty *pty = editing_start(scratch_file("routes.maze", "H...@..H\n####*###\n"));
    pty_send(pty, CONTROL_O);
    pty_wait_for(pty, "H • • • @ • • H");
    pty_send(pty, CONTROL_O);
    pty_wait_gone(pty, "•");
    editing_leave(pty);
}

TEST_WITH(the_solver_shows_its_win, stored_start_afresh, nullptr)
{
    struct pty *pty = editing_start(scratch_file("solved.maze", ROOM));
    pty_send(pty, CONTROL_G);
    pty_wait_gone(pty, "Pencil");
    pty_send(pty, "q");
    pty_wait_for(pty, "The solver won in");
    pty_send(pty, CONTROL_G " ");
    pty_wait_for(pty, "cancelled");
    editing_leave(pty);
}

TEST_WITH(a_large_map_is_checked_in_the_background, stored_start_afresh, nullptr)
{
    struct pty *pty = editing_start(scratch_file("large.maze", ROOM));
    editing_choose(pty, "Resize");
    pty_send(pty, "600 600\r"
                  "H" RIGHT "7" CONTROL_O);
    pty_wait_for(pty, "1 error");
    pty_send(pty, CONTROL_N);
    pty_wait_for(pty, "twin");
    pty_send(pty, "H" LEFT ".");
    pty_wait_for(pty, "@ • H");
    pty_send(pty, "qy");
    assert_int_equal(pty_finish(pty), 0);
}

TEST(a_first_key_spares_a_start_that_has_no_floor_beside_it)
{
    const char *path = scratch_file("gems.maze", "#####\n#@**#\n#####\n");
    struct pty *pty = editing_start(path);
    pty_send(pty, "~");
    editing_save(pty, path, "#####\n#@~*#\n#####\n");
    editing_leave(pty);
}

TEST(pasted_rows_are_placed_as_one_block_and_one_step)
{
    const char *path = scratch_file("pasted.maze", ROOM);
    struct pty *pty = editing_start(path);
    pty_send(pty, PASTE("█,~\r*\r") RIGHT);
    pty_wait_for(pty, "move it into place");
    pty_send(pty, PRESS_ENTER);
    editing_save(pty, path, "#######\n#@.#,~#\n#..*..#\n#*....#\n#######\n");
    pty_send(pty, CONTROL_U);
    editing_save(pty, path, ROOM);
    editing_leave(pty);
}

TEST(a_paste_that_is_not_tiles_or_does_not_fit_says_so)
{
    const char *path = scratch_file("unpasted.maze", ROOM);
    struct pty *pty = editing_start(path);
    pty_send(pty, PASTE("###\r#q#"));
    pty_wait_for(pty, "character 2 of line 2 is not a tile");
    pty_send(pty, PASTE("\r"));
    pty_wait_for(pty, "it holds no tiles");
    pty_send(pty, PASTE("########"));
    pty_wait_for(pty, "The paste is 8x1, larger than the map");
    pty_send(pty, PRESS_ESCAPE);
    editing_save(pty, path, ROOM);
    editing_leave(pty);
}

TEST(text_pasted_into_a_prompt_is_one_line_that_waits_for_enter)
{
    const char *path = scratch_file("titled.maze", ROOM);
    struct pty *pty = editing_start(path);
    pty_send(pty, CONTROL_T "\r" PASTE("Café\rDen\025\r") "!\rq");
    editing_save(pty, path, "name: Café Den!\n\n" ROOM);
    editing_leave(pty);
}
