/* Playing and verifying with another planner than the usual, on a pseudo-terminal. */
#include "base/text.h"
#include "replay/playback.h"
#include "support/playing.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/screens.h"
#include "support/stored.h"
#include "support/test.h"

#include <signal.h>
#include <stdlib.h>

static const char open_field[] =
    "moves: 8\nenemy-speed: 130\nlives: 1\nrelease: 0\nscatter: 0\n\n"
    "@.......*\n.........\n.........\n.........\n.........\n.........\n..H......\n";

TEST(a_run_that_the_planner_options_changed_takes_no_record)
{
    struct pty *pty = screens_play(open_field, "--moves", "4");
    pty_send(pty, "d");
    pty_wait_for(pty, "Play again");
    pty_wait_for(pty, "Not scored");
    screens_quit(pty, "q");
    assert_contains(RUN("scores").out, "No results");
    assert_int_equal(screens_count_replays(), 1);

    /* Greedy wades straight through the water, where the usual planner goes round. */
    pty = screens_play("release: 0\nscatter: 0\n\n*@~~~~~~~~~H\n#...........\n", "--algo=greedy",
                       "--turn-based");
    pty_send(pty, "..");
    pty_wait_for(pty, "Not scored");
    pty_send(pty, "uu");
    pty_wait_gone(pty, "Not scored");
    pty_send(pty, "a");
    pty_wait_for(pty, "Play again");
    screens_quit(pty, "q");
    assert_contains(RUN("scores").out, "test");
}

TEST(planner_options_that_change_nothing_leave_the_run_scored)
{
    struct pty *pty =
        screens_play("speed: 20\nrelease: 0\n\n*.@..........H\n", "--algo=astar", "--moves=8");
    pty_send(pty, "a");
    pty_wait_for(pty, "Play again");
    screens_quit(pty, "q");
    assert_contains(RUN("scores").out, "test");
}

static const char *large_level(void)
{
    return RUN("gen", "--kind", "perfect", "--size", "501x501", "--difficulty", "3").out;
}

TEST(a_planner_that_cannot_keep_up_with_the_clock_is_named)
{
    const char *level = scratch_file("large.maze", large_level());
    screens_new_home();
    stored_file(FOLDER_CONFIG, "settings", "speed: 400\n");
    struct pty *pty = PTY_START("play", level, "--algo=ida", "--heuristic=zero");
    pty_send(pty, ".");
    pty_wait_for(pty, "Running slow: 'ida'");
    screens_quit(pty, "qy");
}

/* In this maze a slower algorithm takes the same routes, so this one is true, and far from quick.
 */
TEST(a_slow_verification_shows_its_progress)
{
    struct error error;
    char *text = text_format("%s", large_level());
    struct recorder *recorder = recorder_new(playing_level(text), (struct game_options){}, &error);
    for (int tick = 0; tick < 3000; tick++)
        recorder_tick(recorder, COMMAND_WAIT);
    recorder->recording->options.planner.algorithm = ALGORITHM_DIJKSTRA;
    assert_true(recording_save(recorder->recording, scratch_path("slow.replay"), &error));
    recorder_free(recorder);
    free(text);
    struct pty *pty = PTY_START("replay", "--verify", scratch_path("slow.replay"));
    pty_wait_for(pty, " of 3000 (");
    pty_signal(pty, SIGALRM); /* as the timer does where progress cannot be shown */
    pty_wait_for(pty, "still verifying");
    pty_signal(pty, SIGINT);
    assert_int_equal(pty_finish(pty), 128 + SIGINT);
}
