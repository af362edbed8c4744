/* Being caught, and what the results then offer. */
#include "support/run.h"
#include "support/scratch.h"
#include "support/screens.h"
#include "support/test.h"

static const char trap[] = "lives: 2\nrelease: 0\nscatter: 0\nspeed: 20\n\n"
                           "#########\n"
                           "#@...H*>#\n"
                           "#########\n";

TEST(a_hound_catches_the_fox_until_the_game_is_over)
{
    struct pty *pty = screens_play(trap, nullptr, nullptr);
    pty_send(pty, PRESS_RIGHT);
    pty_wait_for(pty, "Caught! 1 life left");
    pty_send(pty, ".");
    pty_wait_for(pty, "Try again");
    assert_contains(pty_text(pty), "Game over");
    pty_send(pty, PRESS_ENTER);
    pty_wait_for(pty, "Lives 2");
    screens_quit(pty, "q");
    assert_int_equal(screens_count_replays(), 1);
}

TEST(turns_can_be_undone_even_past_the_last_catch)
{
    struct pty *pty =
        screens_play("lives: 1\nrelease: 0\nscatter: 0\n\n##########\n#@*...H.>#\n##########\n",
                     "--turn-based", nullptr);
    pty_send(pty, "d");
    pty_wait_for(pty, "Gems 1/1");
    pty_send(pty, "u");
    pty_wait_for(pty, "##@ *     o H");
    pty_send(pty, "................");
    pty_wait_for(pty, "Press u to undo, or Enter to end the game.");
    pty_send(pty, PRESS_ENTER);
    pty_wait_for(pty, "Undo the last move");
    pty_send(pty, "u");
    pty_wait_for(pty, "Lives 1");
    screens_quit(pty, "qy");
}

TEST(a_second_loss_brings_the_offer_of_a_slower_game)
{
    screens_new_home();
    struct pty *pty =
        PTY_START("play", scratch_file("test.maze", "lives: 1\n\n######\n#@H*>#\n######\n"));
    pty_send(pty, "d");
    pty_wait_for(pty, "Try again");
    assert_false(pty_find(pty, "Speed", nullptr));
    pty_send(pty, PRESS_ENTER "d");
    pty_wait_for(pty, "Speed set to 80%");
    pty_send(pty, PRESS_DOWN PRESS_ENTER);
    pty_wait_for(pty, "Lives 1");
    pty_send(pty, "d" PRESS_ENTER "d");
    pty_wait_for(pty, "Speed set to 65%");
    screens_quit(pty, "q");
}
