/* `hounded path` draws: as text and on a terminal. */
#include "support/maps.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/terminal.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static const char den[] = "#########\n"
                          "#@.#1,.~#\n"
                          "##.###..#\n"
                          "#1.#>...#\n"
                          "#####\n";

static struct pty *draw_on_terminal(const char *map, int width, const char *setting,
                                    const char *option)
{
    struct pty *pty =
        pty_start((struct pty_options){width, 120, (const char *const[]){setting, nullptr}},
                  (const char *const[]){"path", scratch_file("map.maze", map), option, nullptr});
    pty_wait_for(pty, "Guaranteed");
    return pty;
}

TEST(the_route_is_drawn_on_the_map_and_portals_keep_their_digits)
{
    assert_contains(RUN_WITH_INPUT(den, "path", "-", "--ascii").out,
                    "#########\n"
                    "#So#1oo~#\n"
                    "##o###o.#\n"
                    "#1o#Goo.#\n"
                    "#####    \n\n"
                    "Route from 1,1 (S) to 4,3 (G): cost 12 in 11 moves, ");
}

TEST(a_terminal_gets_arrows_and_colour_unless_it_declines_them)
{
    struct pty *pty = draw_on_terminal(den, 80, "NO_COLOR", nullptr);
    assert_contains(pty_text(pty), "#S↓#1→↓~#");
    assert_int_equal(pty_cell(pty, 2, 1).ink, 1);
    assert_int_equal(pty_cell(pty, 0, 6).ink, -1);
    assert_int_equal(pty_finish(pty), 0);

    pty = draw_on_terminal(den, 80, "NO_COLOR=1", nullptr);
    assert_null(strchr(pty_output(pty), '\033'));
    pty_finish(pty);

    pty = draw_on_terminal(den, 80, "NO_COLOR", "--theme=monochrome");
    assert_null(strchr(pty_output(pty), '\033'));
    pty_finish(pty);

    pty = draw_on_terminal(den, 80, "LC_ALL=C", nullptr);
    assert_contains(pty_text(pty), "#So#1oo~#");
    pty_finish(pty);
}

TEST(a_large_map_is_cropped_to_the_route)
{
    char *map = maps_room(300, 300);
    struct run run =
        RUN_WITH_INPUT(map, "path", "-", "--from", "100,1", "--to", "103,1", "--ascii");
    assert_contains(run.out, "................\n......SooG......\n................\n");
    assert_contains(run.out, "Shown: 94,0 to 109,4 of 300x300.");
    free(map);
}

TEST(a_long_route_is_shrunk_to_the_width_of_the_terminal)
{
    char *map = maps_room(300, 12);
    map[0] = '@';
    map[299] = '>';
    struct pty *pty = draw_on_terminal(map, 75, "NO_COLOR=1", "--ascii");
    assert_int_equal(pty_cell(pty, 0, 0).character, 'S');
    assert_int_equal(pty_cell(pty, 30, 0).character, 'o');
    assert_int_equal(pty_cell(pty, 74, 0).character, 'G');
    assert_contains(pty_text(pty), "4x8 cells a character");
    pty_finish(pty);
    free(map);
}

TEST(a_shrunk_map_is_shaded_by_its_share_of_walls)
{
    char *map = maps_room(400, 12);
    for (int y = 4; y < 8; y++)
        memset(map + y * 401 + 2, '#', 3);
    struct run run = RUN_WITH_INPUT(map, "path", "-", "--from", "0,0", "--to", "399,4", "--ascii",
                                    "--algo", "field");
    assert_contains(run.out, "oo\n #:  ");
    free(map);
}
