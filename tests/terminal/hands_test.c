/* Clicks on the maze, and keys that are held down from one screen into the next. */
#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/screens.h"
#include "support/stored.h"
#include "support/test.h"
#include "support/title.h"

#include <string.h>
#include <time.h>

/*
 * Repeats a key as a keyboard does. False if the machine was too busy for that: the program may
 * then rightly have taken a repeat for a press.
 */
static bool hold(struct pty *pty, const char *key, int repeats)
{
    bool steady = true;
    for (int i = 0; i < repeats; i++) {
        int64_t start = clock_now();
        pty_send(pty, key);
        pty_wait_read(pty);
        nanosleep(&(struct timespec){.tv_nsec = 25 * CLOCK_MILLISECOND}, nullptr);
        steady &= clock_now() - start < 70 * CLOCK_MILLISECOND;
    }
    return steady;
}

TEST(a_held_enter_does_not_end_a_scene_but_a_press_does)
{
    for (bool steady = false; !steady;) {
        screens_new_home();
        stored_file(FOLDER_CONFIG, "settings", "turn-based: no\n");
        struct pty *pty = title_open();
        pty_click_on(pty, "Endless");
        pty_wait_for(pty, "New: ");
        steady = hold(pty, PRESS_ENTER, 20);
        struct error error;
        size_t size;
        if (steady)
            assert_null(
                file_read(stored_file(FOLDER_DATA, "seen", nullptr), FILE_LIMIT, &size, &error));
        for (int press = 0; !pty_find(pty, "Lives", nullptr); press++) {
            assert_true(press < 100);
            nanosleep(&(struct timespec){.tv_nsec = 200 * CLOCK_MILLISECOND}, nullptr);
            pty_press(pty, PRESS_ENTER);
        }
        title_end(pty);
    }
}

TEST(an_arrow_held_through_a_win_leaves_the_cursor_of_the_results_alone)
{
    for (bool steady = false; !steady;) {
        struct pty *pty = screens_play("mode: puzzle\n\n###\n#@#\n#>#\n###\n", nullptr, nullptr);
        for (steady = true; !pty_find(pty, "Play again", nullptr);)
            steady &= hold(pty, PRESS_DOWN, 1);
        for (int repeat = 0; repeat < 4; repeat++) {
            steady &= hold(pty, PRESS_DOWN, 1);
            if (steady)
                assert_contains(pty_text(pty), "> Leave");
        }
        pty_send(pty, PRESS_UP);
        pty_wait_gone(pty, steady ? "> Leave" : "never shown");
        screens_quit(pty, "q");
    }
}

/* The second click is far from the fox, and the fifth is on it. */
TEST(a_click_beside_the_fox_moves_it_there_at_every_size_of_tile)
{
    static const char level[] = "#####\n#...#\n#.@.#\n#..>#\n#####\n";
    static const int sides[] = {2, 3, 4, 5, 6, 8, 12};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        int side = sides[i], rows = (5 * side + 1) / 2, height = side == 2 ? 24 : rows + 4;
        screens_new_home();
        stored_file(FOLDER_CONFIG, "settings", "small-tiles: no\n");
        const char *record = scratch_path(phrase_format("click%d.replay", side).text);
        struct pty *pty = pty_start(
            (struct pty_options){.height = height},
            (const char *const[]){"play", scratch_file("test.maze", level), "--record", record,
                                  "--turn-based", side == 2 ? "--ascii" : nullptr, nullptr});
        pty_wait_for(pty, "q quit");
        struct point corner = {(80 - 5 * side) / 2, 1};
        if (side == 2)
            assert_true(pty_find(pty, "##########", &corner));
        static const struct point clicks[] = {{2, 1}, {3, 3}, {1, 1}, {1, 2}, {1, 2}, {2, 2}};
        for (size_t click = 0; click < COUNT_OF(clicks); click++) {
            pty_click(pty, corner.x + clicks[click].x * side + side / 2,
                      corner.y + (clicks[click].y * side + side / 2) / 2);
        }
        pty_wait_for(pty, "Turn 5");
        screens_quit(pty, "q");
        assert_contains(text_of_file(record),
                        "key: 1 up\nkey: 6 left\nkey: 11 down\nkey: 16 wait\nkey: 21 right\n");
    }
}
