/* Designing a puzzle in the editor, through the real program. */
#include "support/editing.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"

#include <string.h>

#define DOWN PRESS_DOWN
#define LEFT PRESS_LEFT
#define RIGHT PRESS_RIGHT
#define UP PRESS_UP

static void leave_unsaved(struct pty *pty)
{
    pty_send(pty, "qy");
    assert_int_equal(pty_finish(pty), 0);
}

TEST_WITH(a_new_puzzle_shows_only_a_puzzles_fields_and_one_key_sets_its_par, stored_start_afresh,
          nullptr)
{
    const char *path = scratch_path("fresh.maze");
    struct pty *pty = editing_start(path);
    pty_send(pty, "np" CONTROL_T);
    pty_wait_for(pty, "barricades");
    struct point at;
    assert_true(pty_find(pty, "barricades", &at));
    int x = at.x;
    while (x < 79 && pty_cell(pty, x, at.y).character != '(')
        x++;
    assert_int_equal(pty_cell(pty, x + 1, at.y).character, '0');
    assert_null(strstr(pty_text(pty), "speed"));
    pty_send(pty, "qn");
    pty_wait_for(pty, "Only an untouched");
    pty_send(pty, CONTROL_S);
    pty_wait_for(pty, "Saved");
    assert_contains(text_of_file(path), "mode: puzzle\npar: 8\n");
    editing_leave(pty);
}

/* The example in docs/authoring.md. */
TEST_WITH(the_manuals_puzzle_comes_out_sound, stored_start_afresh, nullptr)
{
    struct pty *pty = PTY_START("edit", scratch_path("pair.maze"));
    pty_wait_for(pty, "n for a new puzzle");
    pty_send(pty, "nww" RIGHT DOWN "*");
    pty_wait_for(pty, "H17");
    pty_wait_for(pty, "Esc hides");
    assert_null(strstr(pty_text(pty), ".10"));
    pty_send(pty, LEFT "H");
    pty_wait_for(pty, "Fewest moves: 17. 1 way, no tie, no spare piece. Sound.");
    pty_send(pty, "w");
    pty_wait_gone(pty, "Any tile");
    leave_unsaved(pty);
}

TEST_WITH(the_brushs_star_leads_to_a_sound_puzzle, stored_start_afresh, nullptr)
{
    struct pty *pty = PTY_START("edit", scratch_path("ring.maze"));
    pty_wait_for(pty, "n for a new puzzle");
    pty_send(pty,
             "nw" LEFT DOWN DOWN DOWN DOWN "#" RIGHT RIGHT UP UP UP "#" RIGHT RIGHT DOWN DOWN "#@");
    pty_wait_for(pty, "15★");
    pty_send(pty, LEFT LEFT LEFT UP "@");
    pty_wait_for(pty, "Fewest moves: 15. 1 way, no tie, no spare piece.");
    leave_unsaved(pty);
}

static struct pty *start_new_puzzle(void)
{
    struct pty *pty = PTY_START("edit", scratch_path("new.maze"));
    pty_wait_for(pty, "n for a new puzzle");
    pty_send(pty, "n");
    return pty;
}

TEST_WITH(a_sound_outcome_looks_unlike_one_that_is_only_longer, stored_start_afresh, nullptr)
{
    struct pty *pty = start_new_puzzle();
    pty_send(pty, RIGHT DOWN DOWN DOWN DOWN "#w");
    pty_wait_for(pty, "w any tile");
    struct point sound = {}, longer = {};
    assert_true(pty_find(pty, "▲12★", &sound) && pty_find(pty, "▲19", &longer));
    struct pty_cell one = pty_cell(pty, sound.x, sound.y),
                    other = pty_cell(pty, longer.x, longer.y);
    assert_true(one.ink != other.ink || one.paper != other.paper);
    pty_send(pty, "s");
    pty_wait_for(pty, "Way 1, move  0");
    assert_null(strstr(pty_text(pty), "▲"));
    leave_unsaved(pty);
}

TEST_WITH(a_route_on_large_tiles_is_a_square_of_colour, stored_start_afresh, nullptr)
{
    /* The middle of the tile at 3,5, which is the hound's first step. */
    enum { X = 29, Y = 17 };
    struct pty *pty = start_new_puzzle();
    pty_send(pty, "p");
    pty_wait_for(pty, "Par is now");
    struct pty_cell bare = pty_cell(pty, X, Y);
    pty_send(pty, CONTROL_O);
    pty_wait_for(pty, "routes are shown");
    assert_int_not_equal(pty_cell(pty, X, Y).paper, bare.paper);
    assert_null(strstr(pty_text(pty), "•"));
    leave_unsaved(pty);
}

TEST_WITH(a_packs_list_adds_a_puzzle, stored_start_afresh, nullptr)
{
    const char *path = scratch_file("two.maze", "name: A\n@>\n\nname: B\n@>\n");
    struct pty *pty = PTY_START("edit", path);
    pty_wait_for(pty, "2 levels");
    pty_send(pty, "pKnot\r");
    pty_wait_for(pty, "3 levels");
    pty_send(pty, "\r");
    pty_wait_for(pty, "Fewest moves");
    pty_send(pty, "qq");
    assert_int_equal(pty_finish(pty), 0);
    assert_contains(text_of_file(path), "name: Knot\nmode: puzzle\n");
}

TEST_WITH(the_mouse_hits_the_cell_under_it_on_large_tiles, stored_start_afresh, nullptr)
{
    /* At 80x24 the room's tiles are 8 columns by 4 rows, from column 2 and row 1. */
    const char *path = scratch_file("large.maze", ROOM);
    struct pty *pty = PTY_START("edit", path);
    pty_wait_for(pty, "? help");
    pty_click(pty, 2 + 3 * 8, 1 + 2 * 4);
    pty_click(pty, 2 + 6 * 8 - 1, 1 + 4 * 4 - 1);
    editing_save(pty, path, "#######\n#@....#\n#..#..#\n#*...##\n#######\n");
    editing_leave(pty);
}

TEST(what_if_tells_each_outcome_apart_in_ascii_and_asks_about_a_tile_before_placing_it)
{
    struct pty *pty =
        PTY_START("edit", "--ascii", scratch_file("if.maze", "mode: puzzle\n\n####\n@.#>\n....\n"));
    pty_wait_for(pty, "Fewest moves: 5.");
    pty_send(pty, "w");
    pty_wait_for(pty, " x   =*  v3* x ");
    pty_send(pty, "*");
    pty_wait_for(pty, "* put or deleted");
    assert_null(strstr(pty_text(pty), "if.maze *"));
    pty_send(pty, "*");
    pty_wait_for(pty, "if.maze *");
    pty_send(pty, PRESS_ESCAPE);
    pty_wait_gone(pty, "longer");
    leave_unsaved(pty);
}

TEST(the_solution_is_stepped_through_and_another_way_is_taken_up_where_it_parts)
{
    struct pty *pty = editing_start(scratch_file("ways.maze", "mode: puzzle\n\n@..#\n#..>\n"));
    pty_wait_for(pty, "2 ways (Y), no tie, no spare piece.");
    pty_send(pty, "s]]]][");
    pty_wait_for(pty, "Way 1, move  3: RRDR");
    pty_send(pty, "s");
    pty_wait_for(pty, "Way 2, move  1: RDRR");
    pty_send(pty, DOWN "#");
    pty_wait_for(pty, "Way 1, move  0: RRDR");
    leave_unsaved(pty);
}

TEST(the_status_row_says_once_that_a_puzzle_cannot_be_won)
{
    struct pty *pty =
        editing_start(scratch_file("shut.maze", "mode: puzzle\n\n#####\n#@H>#\n#####\n"));
    pty_wait_for(pty, "the puzzle cannot be won");
    assert_null(strstr(pty_text(pty), "It cannot be won"));
    editing_leave(pty);
}

TEST(the_map_and_a_selection_are_turned_mirrored_and_shifted)
{
    const char *path = scratch_file("turn.maze", ROOM);
    struct pty *pty = editing_start(path);
    pty_send(pty, "t");
    editing_save(pty, path, "#####\n#*.@#\n#...#\n#...#\n#...#\n#...#\n#####\n");
    pty_send(pty, CONTROL_U "mh" RIGHT UP "\r");
    editing_save(pty, path, "#######\n#.....#\n#*....#\n#@....#\n#######\n");
    pty_send(pty, "\033[H" RIGHT DOWN CONTROL_E DOWN "Mh" RIGHT RIGHT UP "\r");
    editing_save(pty, path, "#######\n#..@..#\n#..*..#\n#.....#\n#######\n");
    pty_send(pty, "h" DOWN PRESS_ESCAPE);
    editing_save(pty, path, "#######\n#..@..#\n#..*..#\n#.....#\n#######\n");
    editing_leave(pty);
}
