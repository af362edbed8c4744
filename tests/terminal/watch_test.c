/* `hounded watch`, as a learner meets it. */
#include "base/file.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "path/planner.h"
#include "store/folders.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/terminal.h"
#include "support/test.h"
#include "support/title.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

/* The hound's cheapest way is along the bottom, through the mud: 7 floors and 2. */
#define YARD                                                                                       \
    "name: Yard\nfox: idle\nscatter: 0\n"                                                          \
    "###########\n"                                                                                \
    "#.........#\n"                                                                                \
    "#.###=###.#\n"                                                                                \
    "#H..,....@#\n"                                                                                \
    "###########\n"

#define PRESS_HOME "\033OH"

/* Pauses at the first tick, however far the chase has run. */
static struct pty *rewound(struct pty *pty)
{
    pty_wait_for(pty, "q quit");
    pty_send(pty, PRESS_HOME);
    pty_wait_for(pty, "tick 0  paused");
    return pty;
}

static struct pty *watch_yard(void)
{
    return rewound(
        PTY_START("watch", "--ascii", "--theme", "monochrome", scratch_file("yard.maze", YARD)));
}

static void quit(struct pty *pty, const char *keys)
{
    pty_send(pty, keys);
    assert_int_equal(pty_finish(pty), 0);
}

/* Everything on the screen, colours included, once the keys so far have been drawn. */
static uint64_t settled_screen(struct pty *pty)
{
    pty_send(pty, "?");
    pty_wait_for(pty, "Esc: back");
    pty_send(pty, "?");
    pty_wait_for(pty, "q quit");
    uint64_t digest = 0;
    for (int i = 0; i < 80 * 24; i++) {
        struct pty_cell cell = pty_cell(pty, i % 80, i / 80);
        if (cell.character > ' ')
            digest = random_mix(random_mix(digest + cell.character) + cell.ink);
        digest = random_mix(digest + cell.paper);
    }
    return digest;
}

static void check_steps(struct pty *pty, const char *forward, const char *back)
{
    uint64_t before = settled_screen(pty);
    pty_send(pty, forward);
    uint64_t after = settled_screen(pty);
    assert_int_not_equal(after, before);
    pty_send(pty, back);
    assert_int_equal(settled_screen(pty), before);
    pty_send(pty, forward);
    assert_int_equal(settled_screen(pty), after);
}

TEST(it_starts_running_and_steps_forward_and_back_to_the_same_screen)
{
    static const char *const algorithms[] = {"incremental", "incremental,astar"};
    for (size_t i = 0; i < COUNT_OF(algorithms); i++) {
        struct pty *pty = PTY_START("watch", "--algo", algorithms[i]);
        pty_wait_for(pty, "Demonstration");
        pty_wait_gone(pty, "tick 0 ");
        pty_send(pty, "p");
        pty_wait_for(pty, "paused");
        check_steps(pty, ".", ",");
        check_steps(pty, "..........", ",,,,,,,,,,");
        check_steps(pty, ">>>>>", "<<<<<");
        quit(pty, "q");
    }
}

TEST(a_wall_drawn_on_the_route_is_repaired_at_once)
{
    struct pty *pty = watch_yard();
    pty_wait_for(pty, "##H -x-x-x-x-x-x-x@ ##");
    pty_wait_for(pty, "cost 9");
    pty_send(pty, "hhh#");
    pty_wait_for(pty, "cost 12");
    pty_wait_for(pty,
                 "A wall went up at 6,3: the route was repaired from the kept search, 5 cells");
    pty_wait_for(pty, "wall, blocked");
    /* Before the wall the search is kept, behind it dropped, and round the top repaired. */
    pty_wait_for(pty, "##H . . .,. ##' o @ ##");
    pty_wait_for(pty, "##-%-%-%-%-%-%-%-%|%##");
    pty_wait_for(pty, "' dropped");

    pty_send(pty, "#");
    pty_wait_for(pty, "cost 9");
    pty_wait_for(pty, "cleared at 6,3: the route was repaired from the kept search");
    pty_wait_for(pty, "floor, repaired");
    pty_send(pty, "q");
    pty_wait_for(pty, "Leave without saving");
    quit(pty, "y");
}

TEST(the_inspector_shows_g_h_and_f)
{
    struct pty *pty = watch_yard();
    /* 5,3 is three floors and the mud from the hound, and four cells from the fox. */
    pty_send(pty, "hhhh");
    pty_wait_for(pty, "Cell 5,3");
    pty_wait_for(pty, "g 5  h 4  f 9");
    pty_wait_for(pty, "parent 4,3");
    pty_wait_for(pty, "floor, expanded");

    /* 1,2 is one step up, which is a step away: 8 across and 1 down remain. */
    struct point hound;
    assert_true(pty_find(pty, "#H", &hound));
    pty_click(pty, hound.x + 1, hound.y - 1);
    pty_wait_for(pty, "Cell 1,2");
    pty_wait_for(pty, "g 1  h 9  f 10");
    pty_wait_for(pty, "floor, open");
    pty_wait_for(pty, "1,2         1    9   10");

    pty_send(pty, "v");
    pty_wait_for(pty, "g: 0 01234567 10");
    pty_send(pty, ".");
    pty_wait_for(pty, "g from old root 1,3");
    quit(pty, "q");
}

TEST(each_algorithm_shows_the_expansions_that_path_reports)
{
    const char *level = scratch_file("rooms.maze", "fox: idle\n"
                                                   "H....#.....\n"
                                                   "..##.#.##..\n"
                                                   "...#...#...\n"
                                                   ".#...#...#@\n");
    /* `path` has no search to keep, so `incremental` is held against `sim` in the overlay's test.
     */
    for (const char *const *name = algorithm_names + ALGORITHM_ASTAR; *name; name++) {
        struct run run =
            RUN("path", level, "--from", "0,0", "--to", "10,3", "--json", "--algo", *name);
        assert_contains(run.out, "\"expanded\":");
        long expanded = strtol(strstr(run.out, "\"expanded\":") + 11, nullptr, 10);

        struct pty *pty = rewound(PTY_START("watch", level, "--algo", *name));
        for (long i = expanded; i > 0; i--)
            pty_send(pty, "<");
        char *start = text_format("expanded 0/%ld\n", expanded);
        pty_wait_for(pty, start);
        pty_wait_for(pty, "0 closed");
        free(start);
        quit(pty, "q");
    }
}

TEST(the_mouse_draws_a_line_and_carries_the_fox)
{
    struct pty *pty = watch_yard();
    struct point fox;
    assert_true(pty_find(pty, "@ ##", &fox));
    pty_mouse_press(pty, 0, fox.x - 2, fox.y - 2);
    pty_mouse_drag(pty, fox.x - 10, fox.y - 2);
    pty_mouse_release(pty, 0);
    pty_wait_for(pty, "      ##########  ##");
    pty_mouse_press(pty, 0, fox.x, fox.y);
    pty_mouse_drag(pty, fox.x - 4, fox.y);
    pty_mouse_release(pty, 0);
    pty_wait_for(pty, "cost 7");
    quit(pty, "qy");
}

TEST(saving_asks_before_it_replaces_a_file)
{
    const char *path = scratch_file("saved.maze", "; precious\n@*\n");
    struct pty *pty = watch_yard();
    struct error error;
    size_t size;
    for (const char *answer = "ny"; *answer; answer++) {
        pty_send(pty, "h~S");
        pty_send(pty, path);
        pty_send(pty, PRESS_ENTER);
        pty_wait_for(pty, "Replace it?");
        pty_send(pty, *answer == 'y' ? "y" : "n");
        pty_wait_gone(pty, "Replace it?");
        assert_int_equal(pty_find(pty, "Saved as", nullptr), *answer == 'y');
        char *text = file_read(path, FILE_LIMIT, &size, &error);
        assert_contains(text, *answer == 'y' ? "#H..,..~~@#" : "precious");
        free(text);
    }
    pty_send(pty, "Smine" PRESS_ENTER);
    pty_wait_for(pty, "mine.maze");
    quit(pty, "q");
    assert_contains(RUN("levels").out, "mine");
}

TEST(a_dearer_route_is_flagged_beside_the_cheapest)
{
    const char *level = scratch_file("lake.maze", "fox: idle\n.......\nH~~~~~@\n");
    struct pty *pty = rewound(PTY_START("watch", level, "--algo", "astar,greedy"));
    pty_wait_for(pty, "cost 8 ");
    pty_wait_for(pty, "cost 21 +13 dearer");
    pty_wait_for(pty, "time ");

    /* Jump point search is four below greedy in the menu, and refuses water. */
    pty_send(pty, "\tAjjjj" PRESS_ENTER);
    pty_wait_for(pty, "Not changed: ");
    pty_send(pty, "]");
    pty_wait_for(pty, "weighted 1.5");
    pty_send(pty, "]M");
    pty_wait_for(pty, "weighted 2, octile");
    pty_send(pty, "X");
    pty_wait_for(pty, "Open list");
    quit(pty, "q");
}

TEST(a_key_hands_the_fox_over)
{
    struct pty *pty = watch_yard();
    pty_send(pty, "t");
    pty_wait_for(pty, "give the fox back");
    pty_send(pty, "p" PRESS_HOME PRESS_UP);
    pty_wait_for(pty, "Cell 9,2");
    quit(pty, "q");
}

TEST(it_runs_until_a_repair)
{
    struct pty *pty = rewound(PTY_START("watch"));
    pty_send(pty, "n");
    pty_wait_gone(pty, "tick 0 ");
    pty_wait_for(pty, "paused");
    settled_screen(pty);
    assert_true(pty_find(pty, "repaired from", nullptr) || pty_find(pty, "restarted", nullptr) ||
                pty_find(pty, "was repaired", nullptr));
    quit(pty, "q");
}

TEST(a_large_map_opens_whole_in_half_blocks)
{
    const char *level =
        scratch_file("big.maze", RUN("gen", "--kind", "rooms", "--size", "512x512").out);
    struct pty *pty = rewound(PTY_START("watch", level));
    pty_wait_for(pty, "1:14");
    pty_wait_for(pty, "▀");
    pty_send(pty, "Z");
    pty_wait_for(pty, "1:7");
    pty_send(pty, "ZZZZZ");
    pty_wait_for(pty, "numbers: f");
    pty_send(pty, "0");
    pty_wait_for(pty, "1:14");
    quit(pty, "q");
}

TEST(reload_follows_good_saves_and_survives_broken_ones)
{
    const char *path = scratch_file("live.maze", YARD);
    struct pty *pty = rewound(PTY_START("watch", "--reload", path));
    scratch_file("live.maze", "name: Broken\nH..S..@\n");
    pty_wait_for(pty, "last good save");
    pty_wait_for(pty, "'S'");
    pty_wait_for(pty, "Yard");
    scratch_file("live.maze", "name: Mended\nH.....@\n");
    pty_wait_for(pty, "Mended");
    pty_wait_gone(pty, "last good save");
    quit(pty, "q");
}

TEST(a_lesson_plays_its_search_and_turns_its_pages)
{
    struct pty *pty = PTY_START("watch", "greedy-trap");
    pty_wait_for(pty, "slow motion");
    pty_wait_for(pty, " 1/");
    pty_send(pty, "." PRESS_ENTER);
    pty_wait_for(pty, " 2/");
    pty_wait_for(pty, "dearer");
    pty_send(pty, "hhhhhhhhhhhhhhk");
    pty_wait_for(pty, "3,5 g 3 h 15 f 15 expanded");
    pty_send(pty, "#");
    pty_wait_for(pty, "A wall went up at 3,5");
    pty_wait_for(pty, "3,5 blocked");
    pty_wait_gone(pty, "dearer");
    pty_send(pty, PRESS_ESCAPE);
    pty_wait_gone(pty, "3,5 blocked");
    quit(pty, PRESS_ESCAPE);
}

TEST(a_lesson_on_a_large_terminal_opens_close_up_with_its_figures_beside_it)
{
    struct pty *pty = pty_start((struct pty_options){.width = 200, .height = 50},
                                (const char *const[]){"watch", "greedy-trap", nullptr});
    pty_wait_for(pty, "numbers: f");
    pty_send(pty, ".z");
    pty_wait_for(pty, "dearer");
    pty_wait_gone(pty, "numbers: f");
    pty_wait_for(pty, "q quit");
    struct point title, figures;
    assert_true(pty_find(pty, "greedy, manhattan", &title));
    assert_true(pty_find(pty, "expanded 47", &figures));
    assert_int_equal(figures.y - title.y, 1 + 13 + 2);
    assert_false(pty_find(pty, "kept", nullptr));
    quit(pty, "q");
}

TEST(a_map_with_no_wall_round_it_shows_its_edge)
{
    struct pty *pty = rewound(PTY_START("watch", "--ascii", "--theme", "monochrome",
                                        scratch_file("bare.maze", "fox: idle\nH.@\n")));
    pty_wait_for(pty, " ########");
    pty_wait_for(pty, " #H -x@ #");
    quit(pty, "q");
}

TEST(the_title_menu_leads_to_the_lessons_and_to_the_users_own)
{
    struct error error;
    char *path = folder_prepare(FOLDER_LEVELS, "own.maze", &error);
    const char *text = "name: Homework\nlesson: Count the cells.\n"
                       "H.....@\n";
    assert_true(file_replace(path, text, strlen(text), &error));
    free(path);

    struct pty *pty = pty_start((struct pty_options){}, (const char *const[]){nullptr});
    title_choose(pty, "How pathfinding works");
    pty_wait_for(pty, "Homework");
    pty_send(pty, "7");
    pty_wait_for(pty, "bidirectional, manhattan");
    pty_send(pty, "qjjj" PRESS_ENTER);
    pty_wait_for(pty, "Count the cells.");
    quit(pty, "qqq");
}

TEST(random_keys_clicks_and_sizes_do_no_harm)
{
    static const char keys[] = ".,<>+-rnthjkl{}fFvzZ0i#m~x /@HAET[]MCX\t\r\177p";
    struct random random = random_start(1, 0);
    struct pty *pty = PTY_START("watch", "--algo", "incremental,mtdlite");
    pty_wait_for(pty, "q quit");
    for (int i = 0; i < 600; i++) {
        char key[2] = {keys[random_below(&random, sizeof keys - 1)]};
        pty_send(pty, key);
        int x = random_below(&random, 80), y = random_below(&random, 24);
        if (i % 7 == 0)
            pty_mouse_press(pty, i % 3, x, y);
        else if (i % 7 == 1)
            pty_mouse_drag(pty, x, y);
        else if (i % 37 == 0)
            pty_resize(pty, 38 + x, 10 + y);
    }
    /* Enter closes any menu, and the keys are taken in order, so this comes after them all. */
    pty_resize(pty, 80, 24);
    pty_send(pty, PRESS_ENTER "S");
    pty_wait_for(pty, "Save as a level");
    pty_signal(pty, SIGTERM);
    assert_int_equal(pty_finish(pty), 128 + SIGTERM);
}

TEST(what_cannot_be_watched_is_refused_with_the_cause)
{
    const char *yard = scratch_file("yard.maze", YARD);
    const struct {
        const char *arguments[7], *cause;
    } cases[] = {
        {{"watch", "--reload"}, "needs a level's file"},
        {{"watch", "--reload", "greedy-trap"}, "built in"},
        {{"watch", "-"}, "standard input"},
        {{"watch", "no-such-level"}, "no-such-level"},
        {{"watch", yard, "--algo", "jps"}, "jps"},
        {{"watch", yard, "--algo", "astar,ida", "--heuristic", "zero,zero,zero"},
         "3 heuristics for 2"},
        {{"watch", scratch_file("cell.maze", "###\n#.#\n###\n")}, "no room"},
        {{"watch", scratch_file("rock.maze", "###\n###\n")}, "no room"},
        {{"watch", yard}, "terminal"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run run = run_hounded(nullptr, cases[i].arguments);
        assert_int_equal(run.status, 2);
        assert_contains(run.err, cases[i].cause);
    }
}

TEST(saving_never_replaces_a_map_in_another_format)
{
    static const char map[] = "type octile\nheight 1\nwidth 4\nmap\n....\n";
    const char *path = scratch_file("lane.map", map);
    struct pty *pty = watch_yard();
    pty_send(pty, "S");
    pty_send(pty, path);
    pty_send(pty, PRESS_ENTER);
    pty_wait_for(pty, "lane.map is not a .maze level");
    quit(pty, "q");
    assert_string_equal(text_of_file(path), map);
}

TEST(saving_keeps_the_comments_and_unknown_keys_of_the_source)
{
    struct pty *pty = PTY_START(
        "watch",
        scratch_file("fair.lay",
                     "; For the fair.\nname: Fair\nlicense: CC0\n%%%%%%\n%P..G%\n%%%%%%\n"));
    pty_wait_for(pty, "Fair");
    pty_send(pty, "S");
    pty_send(pty, scratch_path("fair.maze"));
    pty_send(pty, PRESS_ENTER);
    pty_wait_for(pty, "Saved as");
    quit(pty, "q");
    assert_contains(text_of_file(scratch_path("fair.maze")),
                    "; For the fair.\nlicense: CC0\nname: Fair\n");
}
