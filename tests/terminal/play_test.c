/* Playing and the replay viewer, by keys on a pseudo-terminal. */
#include "support/run.h"
#include "support/scratch.h"
#include "support/screens.h"
#include "support/test.h"

static const char trap[] = "lives: 2\nrelease: 0\nscatter: 0\nspeed: 20\n\n"
                           "#########\n"
                           "#@...H*>#\n"
                           "#########\n";

TEST(two_quick_turns_are_both_taken_at_their_openings)
{
    struct pty *pty = screens_play("##########\n"
                                   "#@......##\n"
                                   "#####.####\n"
                                   "#####..*>#\n"
                                   "#####.####\n"
                                   "##########\n",
                                   nullptr, nullptr);
    pty_send(pty, "ljl");
    pty_wait_for(pty, "You win");
    screens_quit(pty, "q");
}

TEST(q_asks_only_when_a_run_would_be_lost)
{
    screens_quit(screens_play(screens_corridor, nullptr, nullptr), "q");
    assert_int_equal(screens_count_replays(), 0);

    struct pty *pty = screens_play(screens_corridor, "--turn-based", "--reload");
    pty_send(pty, "dq");
    pty_wait_for(pty, "give up this run?");
    pty_send(pty, "nd");
    pty_wait_for(pty, "Gems 1/2");
    screens_quit(pty, "qy");
    assert_int_equal(screens_count_replays(), 1);
}

TEST(a_paused_game_takes_no_moves)
{
    struct pty *pty = screens_play(screens_corridor, "--turn-based", nullptr);
    pty_send(pty, "pddddpd");
    pty_wait_for(pty, "##  @ *   *   > ##");
    screens_quit(pty, "qy");
}

TEST(space_drops_a_barricade_and_capitals_still_steer)
{
    struct pty *pty = screens_play(screens_corridor, "--turn-based", nullptr);
    pty_send(pty, " D");
    pty_wait_for(pty, "##xx@ ");
    pty_wait_for(pty, "Barricades 2");
    screens_quit(pty, "qy");
}

TEST(tab_cycles_the_overlay)
{
    struct pty *pty = screens_play(trap, "--turn-based", nullptr);
    pty_send(pty, ".\t");
    pty_wait_for(pty, "target");
    pty_send(pty, "\t");
    pty_wait_for(pty, "expanded");
    assert_contains(pty_text(pty), "q quit");
    pty_send(pty, "\t");
    pty_wait_gone(pty, "expanded");
    screens_quit(pty, "qy");
}

TEST(the_start_of_a_chase_is_announced)
{
    struct pty *pty = screens_play(
        "chase: 2\nscatter: 2\n\n#######\n#@.*.>#\n#######\n#H.#\n####\n", "--turn-based", nullptr);
    pty_send(pty, "..................");
    pty_wait_for(pty, "The chase is about to begin!");
    screens_quit(pty, "qy");
}

TEST(a_level_of_39_by_21_fits_whole_and_a_larger_one_scrolls)
{
    struct pty *pty =
        screens_play(RUN("gen", "--kind", "braid", "--size", "39x21").out, nullptr, nullptr);
    for (int corner = 0; corner < 4; corner++)
        assert_int_equal(pty_cell(pty, corner & 1 ? 78 : 1, corner & 2 ? 21 : 1).character, '#');
    assert_false(pty_find(pty, "Map", nullptr));
    screens_quit(pty, "q");

    pty = screens_play("@............................................................*~>#H\n",
                       "--turn-based", nullptr);
    assert_true(pty_find(pty, "Map", nullptr));
    assert_true(pty_find(pty, "H>", nullptr));
    assert_false(pty_find(pty, "~~", nullptr));
    for (int i = 0; i < 58; i++)
        pty_send(pty, "d");
    pty_wait_for(pty, "@     * ~~>");
    screens_quit(pty, "qy");
}

TEST(reload_takes_a_good_save_and_explains_a_broken_one)
{
    struct pty *pty = screens_play(screens_corridor, "--reload", nullptr);
    scratch_file("test.maze", "name: Second\n\n######\n#@.*>#\n######\n");
    pty_wait_for(pty, "##@   * > ##");
    scratch_file("test.maze", "name: Third\n\n######\n#@S*>#\n######\n");
    pty_wait_for(pty, ":4:3: error");
    assert_contains(pty_text(pty), "Second");
    scratch_file("test.maze", screens_corridor);
    pty_wait_for(pty, "Corridor");
    pty_wait_gone(pty, ":4:3: error");
    screens_quit(pty, "q");
}

TEST(what_cannot_work_is_refused_with_the_reason)
{
    assert_contains(RUN("play", "-").err, "standard input");
    assert_contains(RUN("replay", "-").err, "--verify");
    assert_contains(RUN("play", "first-scent", "--reload").err, "needs a file");
    assert_int_equal(RUN("play", scratch_path("absent.maze")).status, 2);
    assert_int_equal(RUN("replay", scratch_file("not.replay", "hello\n"), "--verify").status, 2);
}

TEST(reload_shows_warnings_until_the_first_key)
{
    struct pty *pty =
        screens_play("colour: red\n\n######\n#@.*>#\n######\n", "--reload", "--turn-based");
    pty_wait_for(pty, "test.maze:1:1: warning: unknown key 'colour'");
    scratch_file("test.maze", "name: Two\nsmell: strong\ntaste: none\n\n######\n#@.*>#\n######\n");
    pty_wait_for(pty, "test.maze:2:1: warning: unknown key 'smell'");
    pty_wait_for(pty, "and 1 more");
    pty_send(pty, ".");
    pty_wait_gone(pty, "warning");
    screens_quit(pty, "qy");
}

TEST(the_viewer_pauses_seeks_and_changes_speed)
{
    struct pty *pty = screens_open(SCREEN_REPLAY, "", nullptr, nullptr);
    pty_send(pty, "pr");
    pty_wait_for(pty, "Paused, tick 0 ");
    pty_send(pty, PRESS_RIGHT PRESS_RIGHT "..,");
    pty_wait_for(pty, "Paused, tick 301");
    pty_wait_for(pty, "0:10 / 5:00");
    pty_send(pty, PRESS_LEFT "++");
    pty_wait_for(pty, "0:05 / 5:00  4x");
    struct point bar;
    assert_true(pty_find(pty, " 0:05 /", &bar));
    pty_click(pty, bar.x - 1, bar.y);
    pty_wait_for(pty, "The end");
    screens_leave(pty, SCREEN_REPLAY);
}
