/* What play stores and records, and what it says when it cannot. */
#include "base/file.h"
#include "base/text.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/screens.h"
#include "support/stored.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

TEST(one_key_runs_the_fox_to_a_win_that_is_stored_and_recorded)
{
    const char *record = scratch_path("won.replay");
    struct pty *pty = screens_play(screens_corridor, "--record", record);
    assert_contains(pty_text(pty), "##@   *   *   > ##");
    assert_contains(pty_text(pty), "Straight on.");
    pty_send(pty, "d");
    pty_wait_for(pty, "Level complete");
    pty_wait_for(pty, "You win!  ***");
    screens_quit(pty, "q");
    assert_contains(RUN("replay", record, "--verify").out, "won");
    assert_contains(RUN("scores").out, "test");
    assert_int_equal(screens_count_replays(), 1);
}

TEST(a_recording_is_never_written_over_a_level)
{
    const char *level = scratch_file("precious.maze", screens_corridor);
    struct pty *pty = PTY_START("play", level, "--record", level);
    assert_int_equal(pty_finish(pty), 2);
    assert_contains(RUN("convert", level).out, "name: Corridor");
}

TEST(with_no_writable_home_the_game_plays_and_says_that_it_cannot_save)
{
    char *home = text_format("XDG_DATA_HOME=%s/below", scratch_file("not-a-folder", ""));
    const char *const environment[] = {home, nullptr};
    const char *const arguments[] = {scratch_file("test.maze", screens_corridor), nullptr};
    struct pty *pty = pty_start((struct pty_options){.environment = environment}, arguments);
    pty_wait_for(pty, "cannot save");
    pty_send(pty, "d");
    pty_wait_for(pty, "Play again");
    assert_contains(pty_text(pty), "cannot save");
    screens_quit(pty, "q");
    free(home);
}

TEST(a_recording_that_cannot_be_written_or_a_planner_that_cannot_serve_gives_status_2)
{
    struct pty *pty =
        screens_play(screens_corridor, "--record", scratch_path("missing/run.replay"));
    pty_send(pty, "dqy");
    assert_int_equal(pty_wait_exit(pty), 2);
    assert_contains(pty_output(pty), "missing/run.replay");
    pty_finish(pty);

    pty =
        PTY_START("play", scratch_file("wet.maze", "#######\n#@~*>H#\n#######\n"), "--algo", "jps");
    assert_int_equal(pty_wait_exit(pty), 2);
    assert_contains(pty_output(pty), "jps cannot serve");
    pty_finish(pty);
}

TEST(a_recorded_win_is_not_replaced_by_a_run_that_is_given_up)
{
    const char *record = scratch_path("kept.replay");
    struct pty *pty = screens_play(screens_corridor, "--record", record);
    pty_send(pty, "d");
    pty_wait_for(pty, "Play again");
    pty_send(pty, "r.");
    screens_quit(pty, "qy");
    assert_contains(RUN("replay", record, "--verify").out, "verified: won");
    assert_int_equal(screens_count_replays(), 2);
}

TEST(what_could_not_be_saved_is_tried_again_on_leaving)
{
    screens_new_home();
    const char *obstacle = scratch_file("obstacle", ""), *record = scratch_path("obstacle/run");
    setenv("XDG_DATA_HOME", obstacle, 1);
    struct pty *pty =
        PTY_START("play", scratch_file("test.maze", screens_corridor), "--record", record);
    pty_send(pty, "d");
    pty_wait_for(pty, "Play again");
    assert_contains(pty_text(pty), "cannot save");
    struct error error;
    assert_true(unlink(obstacle) == 0 && file_make_folder(obstacle, &error));
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_null(strstr(pty_output(pty), "hounded: cannot"));
    pty_finish(pty);
    assert_contains(RUN("scores").out, "test");
    assert_int_equal(screens_count_replays(), 1);
    assert_contains(RUN("replay", record, "--verify").out, "verified: won");
}

/* At the lowest speed, each wait in the water is a long time. */
TEST(the_end_of_recording_and_undo_is_announced)
{
    struct pty *pty = screens_play("speed: 1\n\n@~*\n", "--turn-based", nullptr);
    pty_send(pty, "d");
    for (int round = 0; !pty_find(pty, "no recording and no undo", nullptr); round++) {
        assert_true(round < 2000);
        pty_send(pty, "..................................................");
        assert_true(pty_wait_read(pty));
    }
    pty_send(pty, "qy");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_contains(pty_output(pty), "only the first 24 hours");
    pty_finish(pty);
}

TEST(a_replay_that_differs_names_the_tick_with_status_1)
{
    const char *record = scratch_path("changed.replay");
    struct pty *pty = screens_play(screens_corridor, "--record", record);
    pty_send(pty, "d");
    pty_wait_for(pty, "You win");
    screens_quit(pty, "q");

    size_t size;
    struct error error;
    char *text = file_read(record, FILE_LIMIT, &size, &error);
    char *row = strstr(text, "@.*.*");
    assert_non_null(row);
    row[1] = ',';
    scratch_file("changed.replay", text);
    free(text);
    struct run run = RUN("replay", record, "--verify");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "tick 1");
    pty = PTY_START("replay", record);
    pty_wait_for(pty, "From tick 1 this differs");
    screens_quit(pty, "q");
}
