/* The title menu, the way back to it, and the list of replays. */
#include "base/memory.h"
#include "base/text.h"
#include "level/format/pack.h"
#include "store/scores.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/screens.h"
#include "support/stored.h"
#include "support/test.h"
#include "support/title.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool has_changed(struct pty *pty, const void *text)
{
    return strcmp(pty_text(pty), text) != 0;
}

TEST(a_chase_runs_behind_the_menu_and_play_starts_or_continues_the_journey)
{
    title_new_seasoned_home();
    struct pty *pty = title_open();
    char *first = text_format("%s", pty_text(pty));
    pty_wait_until(pty, has_changed, first, "the chase to move");
    free(first);
    pty_send(pty, PRESS_ENTER PRESS_ENTER);
    pty_wait_for(pty, "Moves 0");
    assert_contains(pty_text(pty), "Round the Tree");
    pty_send(pty, "qqq");
    assert_int_equal(pty_finish(pty), 0);

    struct scores scores;
    struct error error;
    struct score win = {.key.id = 1, .shipped = true, .won = true, .points = 10, .stars = 1};
    snprintf(win.name, sizeof win.name, "%s", shipped_at("campaign", 0)->name);
    assert_true(scores_load(&scores, &error) && scores_add(&scores, &win, &error));
    scores_free(&scores);
    pty = title_open();
    assert_contains(pty_text(pty), " 1 won");
    pty_send(pty, PRESS_ENTER PRESS_ENTER);
    pty_wait_for(pty, "Moves 0");
    assert_contains(pty_text(pty), "The Stopper");
    title_end(pty);
}

TEST(next_passes_over_side_branches_and_the_kind_that_is_not_wanted)
{
    static const char *const paths[][2] = {{"both", "Third"}, {"puzzles", "Fourth"}};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        title_new_seasoned_home();
        stored_file(FOLDER_CONFIG, "settings",
                    phrase_format("turn-based: no\npath: %s\n", paths[i][0]).text);
        struct pty *pty = PTY_START(
            "play", scratch_file("mixed.maze", "name: First\nmode: puzzle\n@>\n"
                                               "name: Second\nmode: puzzle\noptional: yes\n@.>\n"
                                               "name: Third\n@..>\n"
                                               "name: Fourth\nmode: puzzle\n@...>\n"));
        pty_wait_for(pty, "Enter play");
        pty_send(pty, PRESS_ENTER "d");
        pty_wait_for(pty, "Puzzle solved");
        pty_send(pty, PRESS_ENTER);
        pty_wait_for(pty, paths[i][1]);
        pty_wait_for(pty, "? help");
        assert_false(pty_find(pty, "Second", nullptr));
        title_end(pty);
    }
}

TEST(tab_keeps_the_journey_to_chases_and_is_remembered)
{
    title_new_seasoned_home();
    struct pty *pty = title_open();
    pty_send(pty, PRESS_ENTER);
    pty_wait_for(pty, "Two by Two");
    struct point at;
    assert_true(pty_find(pty, "Two by Two", &at));
    struct pty_cell before = pty_cell(pty, at.x, at.y);
    pty_press(pty, "\t");
    assert_int_equal(pty_cell(pty, at.x, at.y).ink, before.ink);
    pty_press(pty, "\t");
    assert_int_not_equal(pty_cell(pty, at.x, at.y).ink, before.ink);
    pty_send(pty, PRESS_ENTER);
    title_wait_for_level(pty, 0);
    title_end(pty);
    assert_contains(text_of_file(stored_file(FOLDER_CONFIG, "settings", nullptr)),
                    "path: chases\n");
}

TEST(q_and_esc_each_go_back_from_every_screen_of_the_title_menu)
{
    static const struct {
        const char *entry, *sign;
    } screens[] = {
        {"Play", "Journey"},
        {"Endless", "Lives"},
        {"Daily puzzle", "Streak"},
        {"Daily maze", "Lives"},
        {"Watch the search", "Demonstration"},
        {"How pathfinding works", "Dijkstra"},
        {"Replays", "None yet"},
        {"Create", "ew level"},
        {"Settings", "Difficulty"},
    };
    title_new_seasoned_home();
    struct pty *pty = title_open();
    for (size_t i = 0; i < 2 * COUNT_OF(screens); i++) {
        title_choose(pty, screens[i / 2].entry);
        pty_wait_for(pty, screens[i / 2].sign);
        pty_send(pty, i % 2 ? PRESS_ESCAPE : "q");
        pty_wait_for(pty, "always know the way");
    }
    pty_send(pty, "?");
    pty_wait_for(pty, "Help: Hounded");
    pty_send(pty, "qq");
    assert_int_equal(pty_finish(pty), 0);
}

TEST(replays_from_the_first_release_list_their_results_and_a_bad_one_says_so)
{
    title_new_seasoned_home();
    stored_file(FOLDER_REPLAYS, "old.replay",
                text_of_file(source_path("tests/released/1.0/replays/first-scent.replay")));
    stored_file(FOLDER_REPLAYS, "bad.replay", "rubbish\n");
    struct pty *pty = title_open();
    pty_click_on(pty, "Replays");
    pty_wait_for(pty, "won         1366 ***");
    pty_wait_for(pty, "unreadable");
    title_end(pty);
}

TEST(runs_left_within_a_few_moves_are_listed_last_and_a_puzzle_shows_its_hints)
{
    static const char level[] = "mode: puzzle\n\n#####\n#@.>#\n#####\n";
    screens_quit(screens_play(level, nullptr, nullptr), "tddq");
    for (int i = 0; i < 3; i++)
        screens_quit(PTY_START("play", scratch_path("test.maze"), "--ascii"), ".q");
    struct pty *pty = title_open();
    pty_click_on(pty, "Replays");
    pty_wait_for(pty, "Left within a few moves");
    struct point won = {}, heading = {}, left = {};
    assert_true(pty_find(pty, "free hint solved", &won) && pty_find(pty, "Left within", &heading) &&
                pty_find(pty, "no hints  left", &left));
    assert_true(won.y < heading.y && heading.y < left.y);
    title_end(pty);
    assert_int_equal(screens_count_replays(), 4);
}

TEST(a_folder_that_cannot_be_listed_is_reported)
{
    title_new_seasoned_home();
    stored_file(FOLDER_DATA, "levels", "a file in its place");
    stored_file(FOLDER_DATA, "replays", "a file in its place");
    struct pty *pty = title_open();
    pty_click_on(pty, "Play");
    pty_send(pty, "\033[F");
    pty_wait_for(pty, "Cannot be listed");
    pty_send(pty, "q");
    pty_click_on(pty, "Replays");
    pty_wait_for(pty, "Press any key");
    assert_false(pty_find(pty, "None yet", nullptr));
    title_end(pty);
}

TEST(the_help_opens_with_the_goal_of_its_level_and_end_and_home_go_all_the_way)
{
    struct pty *pty = screens_play(
        "mode: puzzle\ngoal: pen\nbarricades: 1\n\n#######\n#H...@#\n#######\n", nullptr, nullptr);
    pty_send(pty, "?");
    pty_wait_for(pty, "Down: more");
    assert_contains(pty_text(pty), "Cut every enemy off from you.");
    pty_send(pty, "\033[F");
    pty_wait_for(pty, "fatal wait");
    pty_send(pty, "\033[H");
    pty_wait_for(pty, "Cut every enemy off from you.");
    screens_quit(pty, "qq");
}
