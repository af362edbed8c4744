/* Level select: previews, stars and marks. */
#include "base/text.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"
#include "support/title.h"

#include <stdlib.h>

TEST(level_select_previews_plays_and_stars_the_users_own_levels)
{
    title_new_seasoned_home();
    stored_file(FOLDER_LEVELS, "broken.maze", "#####\n#@S>#\n#####\n");
    stored_file(FOLDER_LEVELS, "mine.maze", "speed: 20\n\n#######\n#@*,*>#\n#######\n");
    struct pty *pty = title_open();
    pty_click_on(pty, "Play");
    pty_send(pty, "\033[F" PRESS_UP);
    pty_wait_for(pty, "'S'");
    pty_send(pty, PRESS_DOWN);
    pty_wait_for(pty, "##@ * ,,* > ##");
    pty_send(pty, PRESS_ENTER "d");
    pty_wait_for(pty, "Level complete");
    pty_send(pty, PRESS_ENTER);
    pty_wait_for(pty, "Best: ");
    pty_wait_for(pty, "***");

    pty_send(pty, "q");
    pty_click_on(pty, "Replays");
    pty_wait_for(pty, "won         1020 ***  20"); /* then the date */
    pty_click_on(pty, "mine-maze");
    pty_wait_for(pty, "The end: You win");
    title_end(pty);
}

static void install_released_scores(void)
{
    title_new_seasoned_home();
    char *text =
        text_format("%s", text_of_file(source_path("tests/released/1.0/data/hounded/scores")));
    stored_file(FOLDER_DATA, "scores", text);
    free(text);
}

TEST(a_win_at_another_pace_shows_in_brackets)
{
    install_released_scores();
    struct pty *pty = title_open();
    title_choose_pack(pty, "The chases alone");
    pty_send(pty, PRESS_UP);
    pty_wait_for(pty, "Won on normal, turn-based");
    pty_wait_for(pty, "(***)");
    title_end(pty);
}

TEST(a_redrawn_level_keeps_its_stars_and_not_its_time)
{
    title_new_seasoned_home();
    stored_file(FOLDER_DATA, "scores",
                "hounded-scores: 1\nlevel 77 normal real-time 900 1200 2 0 shipped first-scent\n");
    struct pty *pty = title_open();
    pty_click_on(pty, "Play");
    pty_send(pty, PRESS_UP);
    pty_wait_for(pty, "Won before its map was redrawn");
    pty_wait_for(pty, "Journey  2*");
    assert_true(pty_find(pty, "**- ", nullptr));
    assert_false(pty_find(pty, "0:01.2", nullptr));
    title_end(pty);
}

TEST(a_best_time_within_the_record_earns_a_mark_and_a_puzzle_counts_moves)
{
    title_new_seasoned_home();
    stored_file(FOLDER_LEVELS, "x.maze",
                "speed: 20\nrecord: 60\nchallenge: no-barricade\n\n#####\n#@*>#\n#####\n");
    stored_file(FOLDER_LEVELS, "y.maze", "speed: 20\nrecord: 0.01\n\n######\n#@.*>#\n######\n");
    stored_file(FOLDER_LEVELS, "z.maze", "mode: puzzle\npar: 2\n\n#####\n#@.>#\n#####\n");
    stored_file(FOLDER_CONFIG, "settings", "turn-based: no\ndifficulty: hard\n");
    struct pty *pty = title_open();
    pty_click_on(pty, "Play");
    pty_send(pty, "\033[F" PRESS_ENTER "dd");
    pty_wait_for(pty, "Puzzle solved");
    pty_send(pty, PRESS_ENTER);
    pty_wait_for(pty, "Best: 2 moves");
    for (int quick = 0; quick < 2; quick++) {
        pty_send(pty, PRESS_UP PRESS_ENTER "d");
        pty_wait_for(pty, "Level complete");
        pty_send(pty, PRESS_ENTER);
        pty_wait_for(pty, "Enter play");
        pty_wait_for(pty, " points, 0:00.");
        assert_int_equal(pty_find(pty, "***!+", nullptr), quick);
        assert_int_equal(pty_find(pty, "Done: Drop no barricade", nullptr), quick);
    }
    title_end(pty);
    assert_contains(RUN("scores").out, "\n***!  ");
    assert_contains(RUN("scores", "--json").out, "\"challenge\":true,\"name\":\"x.maze\"");
    assert_contains(RUN("scores").out, "2 moves              puzzle      z.maze");
    assert_contains(RUN("scores", "--json").out, "\"seconds\":null,\"moves\":2,\"stars\":3");
}
