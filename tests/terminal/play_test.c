/* Playing, by keys on a pseudo-terminal. */
#include "base/file.h"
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
#include <string.h>
#include <unistd.h>

static const char corridor[] = "name: Corridor\nhint: Straight on.\nspeed: 20\n\n"
                               "#########\n"
                               "#@.*.*.>#\n"
                               "#########\n";

static const char trap[] = "lives: 2\nrelease: 0\nscatter: 0\nspeed: 20\n\n"
                           "#########\n"
                           "#@...H*>#\n"
                           "#########\n";

static struct pty *start(const char *level, const char *first, const char *second)
{
    screens_new_home();
    struct pty *pty = PTY_START("play", scratch_file("test.maze", level), "--ascii", first, second);
    pty_wait_for(pty, "q quit");
    return pty;
}

static void leave(struct pty *pty, const char *keys)
{
    pty_send(pty, keys);
    assert_int_equal(pty_finish(pty), 0);
}

TEST(one_key_runs_the_fox_to_a_win_that_is_stored_and_recorded)
{
    const char *record = scratch_path("won.replay");
    struct pty *pty = start(corridor, "--record", record);
    assert_contains(pty_text(pty), "##@   *   *   > ##");
    assert_contains(pty_text(pty), "Straight on.");
    pty_send(pty, "d");
    pty_wait_for(pty, "Level complete");
    pty_wait_for(pty, "You win!  ***");
    leave(pty, "q");
    assert_contains(RUN("replay", record, "--verify").out, "won");
    assert_contains(RUN("scores").out, "test");
    assert_int_equal(screens_count_replays(), 1);
}

TEST(a_recording_is_never_written_over_a_level)
{
    const char *level = scratch_file("precious.maze", corridor);
    struct pty *pty = PTY_START("play", level, "--record", level);
    assert_int_equal(pty_finish(pty), 2);
    assert_contains(RUN("convert", level).out, "name: Corridor");
}

TEST(a_hound_catches_the_fox_until_the_game_is_over)
{
    struct pty *pty = start(trap, NULL, NULL);
    pty_send(pty, PRESS_RIGHT);
    pty_wait_for(pty, "Caught! 1 life left");
    pty_send(pty, ".");
    pty_wait_for(pty, "Try again");
    assert_contains(pty_text(pty), "Game over");
    pty_send(pty, PRESS_ENTER);
    pty_wait_for(pty, "Lives 2");
    leave(pty, "q");
    assert_int_equal(screens_count_replays(), 1);
}

TEST(two_quick_turns_are_both_taken_at_their_openings)
{
    struct pty *pty = start("##########\n"
                            "#@......##\n"
                            "#####.####\n"
                            "#####..*>#\n"
                            "#####.####\n"
                            "##########\n",
                            NULL, NULL);
    pty_send(pty, "ljl");
    pty_wait_for(pty, "You win");
    leave(pty, "q");
}

TEST(q_asks_only_when_a_run_would_be_lost)
{
    leave(start(corridor, NULL, NULL), "q");
    assert_int_equal(screens_count_replays(), 0);

    struct pty *pty = start(corridor, "--turn-based", NULL);
    pty_send(pty, "dq");
    pty_wait_for(pty, "give up this run?");
    pty_send(pty, "nd");
    pty_wait_for(pty, "Gems 1/2");
    leave(pty, "qy");
    assert_int_equal(screens_count_replays(), 1);
}

TEST(a_paused_game_takes_no_moves)
{
    struct pty *pty = start(corridor, "--turn-based", NULL);
    pty_send(pty, "pddddpd");
    pty_wait_for(pty, "##  @ *   *   > ##");
    leave(pty, "qy");
}

TEST(turns_can_be_undone_even_past_the_last_catch)
{
    struct pty *pty =
        start("lives: 1\nrelease: 0\nscatter: 0\n\n##########\n#@*...H.>#\n##########\n",
              "--turn-based", NULL);
    pty_send(pty, "d");
    pty_wait_for(pty, "Gems 1/1");
    pty_send(pty, "u");
    pty_wait_for(pty, "##@ *     o H");
    pty_send(pty, "................");
    pty_wait_for(pty, "Undo the last move");
    pty_send(pty, "u");
    pty_wait_for(pty, "Lives 1");
    leave(pty, "qy");
}

TEST(space_drops_a_barricade_and_capitals_still_steer)
{
    struct pty *pty = start(corridor, "--turn-based", NULL);
    pty_send(pty, " D");
    pty_wait_for(pty, "##xx@ ");
    pty_wait_for(pty, "Barricades 2");
    leave(pty, "qy");
}

TEST(tab_cycles_the_overlay)
{
    struct pty *pty = start(trap, "--turn-based", NULL);
    pty_send(pty, ".\t");
    pty_wait_for(pty, "target");
    pty_send(pty, "\t");
    pty_wait_for(pty, "expanded");
    assert_contains(pty_text(pty), "q quit");
    pty_send(pty, "\t");
    pty_wait_gone(pty, "expanded");
    leave(pty, "qy");
}

TEST(the_start_of_a_chase_is_announced)
{
    struct pty *pty = start("chase: 2\nscatter: 2\n\n#######\n#@.*.>#\n#######\n#H.#\n####\n",
                            "--turn-based", NULL);
    pty_send(pty, "..................");
    pty_wait_for(pty, "The chase is about to begin!");
    leave(pty, "qy");
}

TEST(a_level_of_39_by_21_fits_whole_and_a_larger_one_scrolls)
{
    struct pty *pty = start(RUN("gen", "--kind", "braid", "--size", "39x21").out, NULL, NULL);
    for (int corner = 0; corner < 4; corner++)
        assert_int_equal(pty_cell(pty, corner & 1 ? 78 : 1, corner & 2 ? 21 : 1).character, '#');
    assert_false(pty_find(pty, "Map", NULL));
    leave(pty, "q");

    pty = start("@............................................................*~>#H\n",
                "--turn-based", NULL);
    assert_true(pty_find(pty, "Map", NULL));
    assert_true(pty_find(pty, "H>", NULL));
    assert_false(pty_find(pty, "~~", NULL));
    for (int i = 0; i < 58; i++)
        pty_send(pty, "d");
    pty_wait_for(pty, "@     * ~~>");
    leave(pty, "qy");
}

TEST(reload_takes_a_good_save_and_explains_a_broken_one)
{
    struct pty *pty = start(corridor, "--reload", NULL);
    scratch_file("test.maze", "name: Second\n\n######\n#@.*>#\n######\n");
    pty_wait_for(pty, "##@   * > ##");
    scratch_file("test.maze", "name: Third\n\n######\n#@S*>#\n######\n");
    pty_wait_for(pty, ":4:3: error");
    assert_contains(pty_text(pty), "Second");
    scratch_file("test.maze", corridor);
    pty_wait_for(pty, "Corridor");
    pty_wait_gone(pty, ":4:3: error");
    leave(pty, "q");
}

TEST(with_no_writable_home_the_game_plays_and_says_that_it_cannot_save)
{
    char *home = text_format("XDG_DATA_HOME=%s/below", scratch_file("not-a-folder", ""));
    const char *const environment[] = {home, NULL};
    const char *const arguments[] = {scratch_file("test.maze", corridor), NULL};
    struct pty *pty = pty_start((struct pty_options){.environment = environment}, arguments);
    pty_wait_for(pty, "cannot save");
    pty_send(pty, "d");
    pty_wait_for(pty, "Play again");
    assert_contains(pty_text(pty), "cannot save");
    leave(pty, "q");
    free(home);
}

TEST(a_recording_that_cannot_be_written_or_a_planner_that_cannot_serve_gives_status_2)
{
    struct pty *pty = start(corridor, "--record", scratch_path("missing/run.replay"));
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

TEST(what_cannot_work_is_refused_with_the_reason)
{
    assert_contains(RUN("play", "-").err, "standard input");
    assert_contains(RUN("replay", "-").err, "--verify");
    assert_contains(RUN("play", "first-scent", "--reload").err, "needs a file");
    assert_int_equal(RUN("play", scratch_path("absent.maze")).status, 2);
    assert_int_equal(RUN("replay", scratch_file("not.replay", "hello\n"), "--verify").status, 2);
}

TEST(the_viewer_pauses_seeks_and_changes_speed)
{
    struct pty *pty = screens_open(SCREEN_REPLAY, "", NULL, NULL);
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

TEST(a_replay_that_differs_names_the_tick_with_status_1)
{
    const char *record = scratch_path("changed.replay");
    struct pty *pty = start(corridor, "--record", record);
    pty_send(pty, "d");
    pty_wait_for(pty, "You win");
    leave(pty, "q");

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
    leave(pty, "q");
}

TEST(a_recorded_win_is_not_replaced_by_a_run_that_is_given_up)
{
    const char *record = scratch_path("kept.replay");
    struct pty *pty = start(corridor, "--record", record);
    pty_send(pty, "d");
    pty_wait_for(pty, "Play again");
    pty_send(pty, "r.");
    leave(pty, "qy");
    assert_contains(RUN("replay", record, "--verify").out, "verified: won");
    assert_int_equal(screens_count_replays(), 2);
}

TEST(what_could_not_be_saved_is_tried_again_on_leaving)
{
    screens_new_home();
    const char *obstacle = scratch_file("obstacle", ""), *record = scratch_path("obstacle/run");
    setenv("XDG_DATA_HOME", obstacle, 1);
    struct pty *pty = PTY_START("play", scratch_file("test.maze", corridor), "--record", record);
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

static const char open_field[] =
    "moves: 8\nenemy-speed: 130\nlives: 1\nrelease: 0\nscatter: 0\n\n"
    "@.......*\n.........\n.........\n.........\n.........\n.........\n..H......\n";

TEST(a_run_that_the_planner_options_changed_takes_no_record)
{
    struct pty *pty = start(open_field, "--moves", "4");
    pty_send(pty, "d");
    pty_wait_for(pty, "Play again");
    pty_wait_for(pty, "Not scored");
    leave(pty, "q");
    assert_contains(RUN("scores").out, "No results");
    assert_int_equal(screens_count_replays(), 1);

    /* Greedy wades straight through the water, where the usual planner goes round. */
    pty = start("release: 0\nscatter: 0\n\n*@~~~~~~~~~H\n#...........\n", "--algo=greedy",
                "--turn-based");
    pty_send(pty, "..");
    pty_wait_for(pty, "Not scored");
    pty_send(pty, "uu");
    pty_wait_gone(pty, "Not scored");
    pty_send(pty, "a");
    pty_wait_for(pty, "Play again");
    leave(pty, "q");
    assert_contains(RUN("scores").out, "test");
}

TEST(planner_options_that_change_nothing_leave_the_run_scored)
{
    struct pty *pty =
        start("speed: 20\nrelease: 0\n\n*.@..........H\n", "--algo=astar", "--moves=8");
    pty_send(pty, "a");
    pty_wait_for(pty, "Play again");
    leave(pty, "q");
    assert_contains(RUN("scores").out, "test");
}

TEST(reload_shows_warnings_until_the_first_key)
{
    struct pty *pty = start("colour: red\n\n######\n#@.*>#\n######\n", "--reload", "--turn-based");
    pty_wait_for(pty, "test.maze:1:1: warning: unknown key 'colour'");
    scratch_file("test.maze", "name: Two\nsmell: strong\ntaste: none\n\n######\n#@.*>#\n######\n");
    pty_wait_for(pty, "test.maze:2:1: warning: unknown key 'smell'");
    pty_wait_for(pty, "and 1 more");
    pty_send(pty, ".");
    pty_wait_gone(pty, "warning");
    leave(pty, "qy");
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
    leave(pty, "qy");
}

/* In this maze a slower algorithm takes the same routes, so this one is true, and far from quick.
 */
TEST(a_slow_verification_shows_its_progress)
{
    struct error error;
    char *text = text_format("%s", large_level());
    struct recorder *recorder = recorder_new(playing_level(text), (struct game_options){0}, &error);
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

/* At the lowest speed, each wait in the water is a long time. */
TEST(the_end_of_recording_and_undo_is_announced)
{
    struct pty *pty = start("speed: 1\n\n@~*\n", "--turn-based", NULL);
    pty_send(pty, "d");
    for (int round = 0; !pty_find(pty, "no recording and no undo", NULL); round++) {
        assert_true(round < 2000);
        pty_send(pty, "..................................................");
        assert_true(pty_wait_read(pty));
    }
    pty_send(pty, "qy");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_contains(pty_output(pty), "only the first 24 hours");
    pty_finish(pty);
}
