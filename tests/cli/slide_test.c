/* `hounded slide` and `hounded path --svg`. The numbers are read back out of the pictures. */
#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "support/maps.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 9, HEIGHT = 7 };

static const char den[] = "#########\n"
                          "#@.#1,.~#\n"
                          "##.###..#\n"
                          "#1.#>...#\n"
                          "#####\n";

/* The hound has two ways to the fox: 4 steps along the top, and 8 round the bottom. */
static const char ring[] = "fox: idle\nscatter: 0\nrelease: 0\n\n"
                           "#######\n"
                           "#H...@#\n"
                           "#.###.#\n"
                           "#..*..#\n"
                           "#######\n";

struct numbers {
    double f, g, h;
    double turn; /* of the arrow, in degrees; NAN for none */
};

static double number_after(const char *text, const char *end, const char *mark, const char *opening)
{
    const char *at = strstr(text, mark);
    return at && at < end ? strtod(strstr(at, opening) + strlen(opening), nullptr) : NAN;
}

/* As last painted; all NAN for a cell that never was. */
static struct numbers read_cell(const char *svg, int x, int y)
{
    char mark[40];
    snprintf(mark, sizeof mark, "<g data-cell=\"%d,%d\">", x, y);
    const char *last = nullptr;
    for (const char *at = svg; (at = strstr(at, mark)); at++)
        last = at;
    if (!last)
        return (struct numbers){NAN, NAN, NAN, NAN};
    const char *end = strstr(last, "</g>");
    return (struct numbers){number_after(last, end, "class=\"f\"", ">"),
                            number_after(last, end, "class=\"g\"", ">"),
                            number_after(last, end, "class=\"h\"", ">"),
                            number_after(last, end, "class=\"arrow\"", "rotate(")};
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (const char *at = text; (at = strstr(at, part)); at++)
        count++;
    return count;
}

static char *random_map(uint64_t seed)
{
    struct random random = random_start(seed, 0);
    struct buffer map;
    FILE *out = buffer_open(&map);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        fprintf(out, "%c%s",
                i == 0                    ? '@'
                : i == WIDTH * HEIGHT - 1 ? '>'
                                          : "......,~#"[random_below(&random, 9)],
                i % WIDTH == WIDTH - 1 ? "\n" : "");
    buffer_close(&map);
    return map.bytes;
}

/* Checks a row of `path --trace` against the picture that stops after it. */
static void check_step(const char *map, const char *algorithm, const char *moves, const char *row)
{
    char *at;
    char *step = text_format("%ld", strtol(row, &at, 10));
    int x = (int)strtol(at, &at, 10), y = (int)strtol(at + 1, &at, 10);
    int across = (int)strtol(at, &at, 10) - x, down = (int)strtol(at + 1, &at, 10) - y;
    struct run run = RUN_WITH_INPUT(map, "slide", "-", "--from", "0,0", "--to", "8,6", "--algo",
                                    algorithm, "--moves", moves, "--step", step);
    struct numbers drawn = read_cell(run.out, x, y);
    assert_true(drawn.g == strtod(at, &at));
    assert_true(drawn.h == strtod(at, &at));
    assert_true(drawn.f == strtod(at, &at));
    assert_int_equal(lround(cos(drawn.turn * atan(1) / 45)), across);
    assert_int_equal(lround(sin(drawn.turn * atan(1) / 45)), down);
    free(step);
}

TEST(a_picture_stopped_at_a_step_has_the_numbers_and_the_parent_in_the_trace)
{
    static const char *const algorithms[] = {"incremental", "astar", "dijkstra", "greedy",
                                             "weighted",    "bfs",   "dfs"};
    int checked = 0;
    for (size_t i = 0; i < 2 * COUNT_OF(algorithms); i++) {
        const char *algorithm = algorithms[i / 2], *moves = i % 2 ? "8" : "4";
        char *map = random_map(i);
        char *trace = text_format(
            "%s",
            RUN_WITH_INPUT(map, "path", "-", "--trace", "--algo", algorithm, "--moves", moves).out);
        int line = 0;
        for (const char *row = trace; *row == ' '; row = strchr(row, '\n') + 1)
            if (line++ % 4 == 2) {
                check_step(map, algorithm, moves, row);
                checked++;
            }
        free(trace);
        free(map);
    }
    assert_true(checked > 50);
}

TEST(a_step_shows_nothing_of_what_comes_after_it)
{
    const char *svg =
        RUN_WITH_INPUT("@....>\n", "slide", "-", "--from", "0,0", "--to", "5,0", "--step", "2").out;
    assert_int_equal(count_of(svg, "data-cell"), 3);
    assert_contains(svg, ">step 2 of 6<");
    assert_contains(svg, ">Expanded 1,0, with g 1, h 4 and f 5.<");
    assert_null(strstr(svg, "<animate"));
}

TEST(the_last_step_of_a_pass_of_ida_is_not_wiped_out_by_the_next_pass)
{
    const char *svg = RUN_WITH_INPUT("@.#>\n....\n", "slide", "-", "--from", "0,0", "--to", "3,0",
                                     "--algo", "ida", "--step", "2")
                          .out;
    assert_true(read_cell(svg, 1, 0).g == 1);
    assert_contains(svg, ">Expanded 1,0, with g 1, h 2 and f 3.<");
}

TEST(algorithms_stand_side_by_side_and_a_lesson_brings_its_own)
{
    const char *svg = RUN("slide", "dijkstra-astar").out;
    assert_contains(svg, ">dijkstra, 4 moves<");
    assert_contains(svg, ">astar, manhattan, 4 moves<");
    assert_int_equal(count_of(svg, "data-cell=\"5,6\""), 2);
    svg = RUN("slide", "dijkstra-astar", "--algo", "astar", "--ties", "newest,oldest,low-h").out;
    assert_contains(svg, ">astar, manhattan, ties oldest, 4 moves<");
    assert_int_equal(count_of(svg, "data-cell=\"5,6\""), 3);
}

TEST(a_film_has_a_frame_for_each_step_and_ends_as_the_still)
{
    char *map = random_map(3);
    char *film = text_format("%s", RUN_WITH_INPUT(map, "slide", "-", "--from", "0,0", "--to", "8,6",
                                                  "--step", "8", "--animate")
                                       .out);
    const char *still =
        RUN_WITH_INPUT(map, "slide", "-", "--from", "0,0", "--to", "8,6", "--step", "8").out;
    assert_int_equal(count_of(film, ">step "), 9);
    /* A viewer that cannot animate hides all captions but the last. */
    assert_int_equal(count_of(film, "<g display=\"none\">"), 8);
    assert_null(strstr(film, "<script"));
    assert_null(strstr(film, "href"));
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        struct numbers moving = read_cell(film, i % WIDTH, i / WIDTH),
                       fixed = read_cell(still, i % WIDTH, i / WIDTH);
        assert_memory_equal(&moving, &fixed, sizeof moving);
    }
    free(film);
    free(map);
}

TEST(a_wall_is_followed_by_its_repair)
{
    const char *svg = RUN_WITH_INPUT(ring, "slide", "-").out;
    assert_true(read_cell(svg, 5, 1).g == 4);
    assert_contains(svg, "costs 4.<");
    svg = RUN_WITH_INPUT(ring, "slide", "-", "--edit", "1:3,1").out;
    assert_true(read_cell(svg, 5, 1).g == 8);
    assert_contains(svg, "A wall went up at 3,1");
    svg = RUN_WITH_INPUT(ring, "slide", "-", "--edit", "3:4,1", "--tick", "40", "--animate").out;
    assert_contains(svg, ">tick 0<");
    assert_contains(svg, ">before tick 3, step 1 of ");
    assert_contains(svg, "The hound moved");
    assert_contains(svg, ">dropped<");
}

static void check_repair(const char *map, const char *edits, const char *tick)
{
    char *trace = text_format(
        "%s", RUN("sim", map, "--player", "idle", "--edit", edits, "--ticks", tick, "--trace").out);
    const char *svg = RUN("slide", map, "--edit", edits).out;
    int checked = 0;
    for (char *at = trace; (at = strstr(at, " repair ")); checked++) {
        assert_int_equal(strtol(at + strlen(" repair "), &at, 10), checked + 1);
        int x = (int)strtol(at, &at, 10), y = (int)strtol(at + 1, &at, 10);
        at = strchr(strchr(at, ','), ' ');
        struct numbers drawn = read_cell(svg, x, y);
        assert_true(drawn.g == strtod(at, &at));
        assert_true(drawn.h == strtod(at, &at));
    }
    assert_true(checked >= 7);
    char *count = text_format("%d cells", checked);
    assert_contains(svg, count);
    free(count);
    free(trace);
}

TEST(a_repair_has_the_numbers_that_sim_traces)
{
    const char *map = scratch_file("fork.maze", "fox: idle\nscatter: 0\nrelease: 0\n\n"
                                                "#########\n"
                                                "#H.....@#\n"
                                                "###.###.#\n"
                                                "###..*..#\n"
                                                "#########\n");
    check_repair(map, "3:5,1", "3");
    check_repair(map, "1:5,1", "1");
    check_repair(map, "3:5,1 3:6,1", "3");
}

TEST(each_change_keeps_its_ring_in_the_steps_and_ticks_after_it)
{
    static const char blue[] = "stroke=\"#12a5e8\"";
    assert_int_equal(count_of(RUN_WITH_INPUT(ring, "slide", "-").out, blue), 0);
    const char *svg =
        RUN_WITH_INPUT(ring, "slide", "-", "--edit", "1:3,1 1:4,1", "--step", "2").out;
    assert_int_equal(count_of(svg, blue), 2);
    assert_contains(svg, ">Blue ring");
    svg = RUN_WITH_INPUT(ring, "slide", "-", "--edit", "1:3,1 1:4,1 2:4,1=.", "--tick", "5").out;
    assert_int_equal(count_of(svg, blue), 1);
}

TEST(the_blanks_round_a_shaped_maze_are_drawn_as_wall_but_no_floor_within_it_is)
{
    static const char shaped[] = "  #######\n"
                                 "###=.=..#\n"
                                 "#@.####>#\n"
                                 "####  ###\n"
                                 "###\n";
    const char *svg = RUN_WITH_INPUT(shaped, "slide", "-", "--from", "1,2", "--to", "2,2").out;
    assert_contains(svg, "\"M0 0.5h9M0 1.5h4m1 0h1m2 0h1M0 2.5h1m2 0h4m1 0h1M0 3.5h9M0 4.5h9\"");
    svg = RUN_WITH_INPUT(shaped, "slide", "-", "--from", "0,0", "--to", "1,0").out;
    assert_contains(svg, "\"M2 0.5h7M0 1.5h4");
}

TEST(the_words_fit_on_a_slide_of_any_shape)
{
    static const int shapes[][2] = {{3, 3}, {3, 333}, {333, 3}, {12, 40}, {3, 2000}};
    static const char *const lists[] = {"weighted", "astar,weighted", "astar,bfs,greedy,weighted"};
    for (size_t i = 0; i < COUNT_OF(shapes) * COUNT_OF(lists); i++) {
        char *map = maps_room(shapes[i / COUNT_OF(lists)][0], shapes[i / COUNT_OF(lists)][1]);
        const char *svg =
            RUN_WITH_INPUT(map, "slide", "-", "--from", "0,0", "--to", "2,2", "--moves", "8",
                           "--algo", lists[i % COUNT_OF(lists)], "--heuristic", "euclidean-squared")
                .out;
        const char *end = svg + strlen(svg);
        double width = number_after(svg, end, "<svg", "width=\"");
        int checked = 0;
        for (const char *at = svg; (at = strstr(at, "<text x=")); at++, checked++) {
            double letters = (double)strcspn(strchr(at, '>') + 1, "<");
            double size = number_after(at, end, "font-size", "\"");
            assert_true(number_after(at, end, "x=", "\"") + letters * size / 2 <= width);
        }
        assert_true(checked >= 4);
        free(map);
    }
}

TEST(a_title_of_wide_letters_is_cut_sooner)
{
    static const char *const letters[][2] = {{"i", "i"}, {"W", "W"}, {"迷", "&#36855;"}};
    for (size_t i = 0; i < COUNT_OF(letters); i++) {
        struct buffer map;
        fputs("name: ", buffer_open(&map));
        for (int count = 0; count < 30; count++)
            fputs(letters[i][0], map.stream);
        fputs("\n@>\n", map.stream);
        buffer_close(&map);
        const char *svg =
            RUN_WITH_INPUT(map.bytes, "slide", "-", "--from", "0,0", "--to", "1,0").out;
        char *cut = text_format("%s...</text>", letters[i][1]);
        assert_int_equal(count_of(svg, cut), i > 0);
        free(cut);
        free(map.bytes);
    }
}

TEST(a_learners_heuristic_is_drawn_with_its_own_numbers_and_its_fault)
{
    RUN_WITH_INPUT("@..>\n", "path", "-", "--heuristic-command", "read question; echo '[3,9,1,0]'",
                   "--svg", scratch_path("own.svg"));
    const char *svg = text_of_file(scratch_path("own.svg"));
    assert_true(read_cell(svg, 1, 0).h == 9 && read_cell(svg, 1, 0).f == 10);
    assert_contains(svg, "not guaranteed cheapest. The heuristic fails");
    assert_contains(svg, "<rect x=\"54\" y=\"0\" width=\"54\" height=\"54\" fill=\"none\"");
}

TEST(d_star_lite_shows_its_rhs)
{
    const char *svg = RUN_WITH_INPUT(ring, "slide", "-", "--algo", "mtdlite", "--step", "2").out;
    assert_true(read_cell(svg, 2, 1).g == 1 && read_cell(svg, 2, 1).h == 1);
    assert_true(read_cell(svg, 3, 1).h == 2);
    assert_contains(svg, ">&#8734;</text>");
    assert_contains(svg, "rhs in place of h");
}

TEST(what_cannot_be_drawn_is_refused_with_the_cause)
{
    char *room = maps_room(300, 300);
    const char *map = scratch_file("ring.maze", ring), *large = scratch_file("large.maze", room);
    const struct {
        const char *arguments[10], *cause;
    } cases[] = {
        {{"slide", map, "--from", "1,1"}, "go together"},
        {{"slide", map, "--from", "1,1", "--to", "7,1"}, "outside the map"},
        {{"slide", map, "--from", "1,1", "--to", "5,1", "--tick", "3"}, "for a chase"},
        {{"slide", map, "--edit", "1:70,70"}, "TICK:X,Y=TILE"},
        {{"slide", map, "--edit", "1:5,1"}, "someone stands there"},
        {{"slide", map, "--edit", "5:3,1", "--tick", "4"}, "ends at 4"},
        {{"slide", map, "--edit", "9001:3,1"}, "ends at 9000"},
        {{"slide", large, "--tick", "1"}, "65536 cells"},
        {{"slide", map, "--enemy", "2"}, "no enemy 2"},
        {{"slide", map, "--svg", map}, "would write over"},
        {{"slide", large, "--animate"}, "65536 cells"},
        {{"slide", "dijkstra-astar", "--algo", "jps,astar", "--heuristic", "zero,zero,zero"},
         "3 heuristics for 2"},
        {{"slide", "replanning", "--algo", "dijkstra,dijkstra,bfs,astar", "--tick", "9000",
          "--animate"},
         "16 MiB"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run run = run_hounded(nullptr, cases[i].arguments);
        assert_int_equal(run.status, 2);
        assert_contains(run.err, cases[i].cause);
        assert_string_equal(run.out, "");
    }
    free(room);
}

/* jps cannot serve mud, which comes to light only as the planners to be drawn are made. */
TEST(a_chase_past_a_limit_is_refused_before_anything_is_searched)
{
    char *room = maps_room(300, 300);
    char *text = text_format("release: 200\n\n@,HH%s", room + 4);
    const char *map = scratch_file("muddy.maze", text);
    static const char *const cases[][3] = {
        {"--step", "1", "mud"},
        {"--tick", "1", "65536 cells"},
        {"--animate", nullptr, "65536 cells"},
        {"--edit", "2:9,9", "65536 cells"},
        {"--edit", "9001:9,9", "ends at 9000"},
        {"--edit", "1:300,9", "TICK:X,Y=TILE"},
        {"--enemy", "3", "no enemy 3"},
        {"--enemy", "2", "makes no search"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run run = RUN("slide", map, "--algo", "astar,jps", cases[i][0], cases[i][1]);
        assert_int_equal(run.status, 2);
        assert_contains(run.err, cases[i][2]);
    }
    free(text);
    free(room);
}

TEST(an_early_step_of_one_search_is_drawn_however_long_the_search_goes_on)
{
    char *room = maps_room(750, 750);
    struct run run = RUN_WITH_INPUT(room, "slide", "-", "--from", "0,0", "--to", "749,749",
                                    "--algo", "bfs", "--step", "1");
    assert_int_equal(run.status, 0);
    assert_contains(run.out, ">step 1 of 562500<");
    assert_contains(run.out, ">Expanded 0,0, with g 0,");
    free(room);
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

TEST(the_svg_holds_the_walls_the_search_and_the_route)
{
    char *svg = draw_svg(den, "astar", 0);
    assert_contains(svg, "cost 12,");
    assert_contains(svg, "M0 1.5h1m2 0h1m4 0h1M"); /* the walls of the second row */
    assert_contains(svg, "M1.5 1.5l1 0l0 1l0 1l-1 0M4.5 1.5l1 0l1 0l0 1l0 1l-1 0l-1 0\"");
    assert_contains(svg, "M1.5 3.5l3 -2\""); /* the portal */
    assert_contains(svg, ">expanded, first to last<");
    assert_contains(svg, ">mud, cost 2<");
    assert_null(strstr(svg, "from the goal"));
    free(svg);

    svg = draw_svg(den, "bidirectional", 0);
    assert_contains(svg, ">expanded from the goal<");
    free(svg);
    svg = draw_svg("@#>\n", "astar", 1);
    assert_contains(svg, "no route");
    free(svg);
}

/* LibreOffice all but hides what lies in a group with an `opacity`. */
TEST(a_route_over_numbers_is_made_faint_by_its_stroke_and_not_by_its_group)
{
    char *svg = draw_svg(den, "astar", 0);
    assert_contains(svg, " stroke-opacity=\".35\"");
    assert_null(strstr(svg, " opacity="));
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
