/* `hounded path` draws: as text, on a terminal and as SVG. */
#include "support/maps.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/terminal.h"
#include "support/test.h"

#include "base/text.h"
#include "support/stored.h"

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
        pty_start((struct pty_options){width, 120, (const char *const[]){setting, NULL}},
                  (const char *const[]){"path", scratch_file("map.maze", map), option, NULL});
    pty_wait_for(pty, "Guaranteed");
    return pty;
}

static char *read_svg(void)
{
    return text_format("%s", text_of_file(scratch_path("picture.svg")));
}

static char *draw_svg(const char *map, const char *algorithm, int status)
{
    struct run run =
        RUN_WITH_INPUT(map, "path", "-", "--svg", scratch_path("picture.svg"), "--algo", algorithm);
    assert_int_equal(run.status, status);
    return read_svg();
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
    struct pty *pty = draw_on_terminal(den, 80, "NO_COLOR", NULL);
    assert_contains(pty_text(pty), "#S↓#1→↓~#");
    assert_int_equal(pty_cell(pty, 2, 1).ink, 1);
    assert_int_equal(pty_cell(pty, 0, 6).ink, -1);
    assert_int_equal(pty_finish(pty), 0);

    pty = draw_on_terminal(den, 80, "NO_COLOR=1", NULL);
    assert_null(strchr(pty_output(pty), '\033'));
    pty_finish(pty);

    pty = draw_on_terminal(den, 80, "NO_COLOR", "--theme=monochrome");
    assert_null(strchr(pty_output(pty), '\033'));
    pty_finish(pty);

    pty = draw_on_terminal(den, 80, "LC_ALL=C", NULL);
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

TEST(the_svg_holds_the_walls_the_search_and_the_route)
{
    char *svg = draw_svg(den, "astar", 0);
    assert_contains(svg, "cost 12.00");
    assert_contains(svg, "d=\"M0 1.5m0 0h1m2 0h1m4 0h1\""); /* the walls of the second row */
    assert_contains(svg, "M1.5 1.5l1 0l0 1l0 1l-1 0M4.5 1.5l1 0l1 0l0 1l0 1l-1 0l-1 0\"");
    assert_contains(svg, "M1.5 3.5l3 -2\""); /* the portal */
    assert_contains(svg, ">expanded, first to last<");
    assert_contains(svg, ">mud<");
    assert_null(strstr(svg, "from the goal"));
    free(svg);

    svg = draw_svg(den, "bidirectional", 0);
    assert_contains(svg, ">expanded from the goal<");
    free(svg);
    svg = draw_svg("@#>\n", "astar", 1);
    assert_contains(svg, "no route");
    free(svg);
}

TEST(a_very_long_route_goes_on_in_a_new_path)
{
    char *map = maps_serpent(99, 205);
    map[0] = '@';
    map[204 * 100] = '>';
    char *svg = draw_svg(map, "astar", 0);
    assert_contains(svg, "\"/>\n<path d=\"M0.5 199.5l0 1l1 0");
    free(svg);
    free(map);
}

TEST(text_of_the_user_cannot_become_markup)
{
    char *svg = draw_svg("name: <b a=\"1\">&é\n@>\n", "astar", 0);
    assert_contains(svg, "<title>&#60;b a=&#34;1&#34;&#62;&#38;&#233;</title>");
    assert_null(strstr(svg, "<b "));
    free(svg);

    RUN("path", scratch_file("a\033\xff.maze", "@>\n"), "--svg", scratch_path("picture.svg"));
    svg = read_svg();
    assert_contains(svg, "<title>a??.maze</title>");
    free(svg);
}

TEST(an_svg_that_cannot_be_written_exits_with_2)
{
    struct run run = RUN_WITH_INPUT(den, "path", "-", "--svg", scratch_path("none/picture.svg"));
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "none/picture.svg");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_route_is_drawn_on_the_map_and_portals_keep_their_digits),
        cmocka_unit_test(a_terminal_gets_arrows_and_colour_unless_it_declines_them),
        cmocka_unit_test(a_large_map_is_cropped_to_the_route),
        cmocka_unit_test(a_long_route_is_shrunk_to_the_width_of_the_terminal),
        cmocka_unit_test(a_shrunk_map_is_shaded_by_its_share_of_walls),
        cmocka_unit_test(the_svg_holds_the_walls_the_search_and_the_route),
        cmocka_unit_test(a_very_long_route_goes_on_in_a_new_path),
        cmocka_unit_test(text_of_the_user_cannot_become_markup),
        cmocka_unit_test(an_svg_that_cannot_be_written_exits_with_2),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
