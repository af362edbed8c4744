/* What goes wrong with terminals, asked of every main screen. */
#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "support/described.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/screens.h"
#include "support/test.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static struct pty *open_screen(enum screen_id id)
{
    return screens_open(id, "name: Test Field", nullptr, nullptr);
}

static bool is_same(struct pty *pty, const void *text)
{
    return strcmp(pty_text(pty), text) == 0;
}

/* Going to the help and back proves that keys are heard, and leaves a whole frame. */
static void visit_help(struct pty *pty, enum screen_id id)
{
    pty_send(pty, "?");
    pty_wait_for(pty, "Esc: back");
    pty_send(pty, PRESS_ESCAPE);
    pty_wait_gone(pty, "Esc: back");
    pty_wait_for(pty, tested_screens[id].last_hint);
}

static void shrink_and_regrow(struct pty *pty, enum screen_id id)
{
    pty_resize(pty, 30, 5);
    pty_wait_for(pty, "too small");
    pty_resize(pty, 9, 2);
    pty_wait_for(pty, "Too small");
    pty_resize(pty, 1, 1);
    pty_wait_for(pty, "!");
    pty_resize(pty, 80, 24);
    pty_wait_for(pty, tested_screens[id].last_hint);
}

TEST(shrinking_to_one_cell_pauses_and_regrowing_draws_the_same_screen)
{
    for (enum screen_id id = 0; id < SCREEN_COUNT; id++) {
        struct pty *pty = open_screen(id);
        shrink_and_regrow(pty, id);
        if (tested_screens[id].paused)
            pty_wait_for(pty, tested_screens[id].paused);
        char *before = text_format("%s", pty_text(pty));
        shrink_and_regrow(pty, id);
        if (id == SCREEN_MENU)
            assert_contains(pty_text(pty), "Endless");
        else
            pty_wait_until(pty, is_same, before, before);
        free(before);
        screens_leave(pty, id);
    }
}

TEST(a_storm_of_resizes_ends_in_a_whole_screen)
{
    struct random random = random_start(7, 0);
    for (enum screen_id id = 0; id < SCREEN_COUNT; id++) {
        struct pty *pty = open_screen(id);
        for (int i = 0; i < 300; i++)
            pty_resize(pty, 1 + random_below(&random, 200), 1 + random_below(&random, 60));
        shrink_and_regrow(pty, id);
        visit_help(pty, id);
        screens_leave(pty, id);
    }
}

TEST(a_terminal_that_is_too_small_can_still_be_left)
{
    for (enum screen_id id = 0; id < SCREEN_COUNT; id++) {
        struct pty *pty = open_screen(id);
        pty_resize(pty, 30, 5);
        pty_wait_for(pty, "too small");
        screens_leave(pty, id);
    }
}

TEST(ctrl_z_gives_the_terminal_back_and_fg_comes_back_paused)
{
    for (enum screen_id id = 0; id < SCREEN_COUNT; id++) {
        struct pty *pty = open_screen(id);
        for (int round = 0; round < 2; round++) {
            pty_suspend(pty);
            pty_resume(pty);
            pty_wait_for(pty, tested_screens[id].last_hint);
            if (tested_screens[id].paused)
                pty_wait_for(pty, tested_screens[id].paused);
            visit_help(pty, id);
        }
        screens_leave(pty, id);
    }
}

static void assert_run_was_kept(enum screen_id id)
{
    assert_int_equal(screens_count_replays(), id == SCREEN_PLAY);
    if (id == SCREEN_PLAY)
        assert_contains(RUN("scores").out, "field");
}

TEST(a_signal_restores_the_terminal_and_keeps_the_run)
{
    const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (enum screen_id id = 0; id < SCREEN_COUNT; id++) {
        for (size_t i = 0; i < COUNT_OF(signals); i++) {
            struct pty *pty = open_screen(id);
            if (signals[i] == SIGTERM) { /* from a screen within a screen */
                pty_send(pty, "?");
                pty_wait_for(pty, "Esc: back");
            }
            if (signals[i] == SIGINT)
                pty_send(pty, "\003");
            else
                pty_signal(pty, signals[i]);
            assert_int_equal(pty_finish(pty), 128 + signals[i]);
            assert_run_was_kept(id);
        }
    }
}

TEST(a_job_killed_while_stopped_keeps_the_run)
{
    struct pty *pty = open_screen(SCREEN_PLAY);
    pty_suspend(pty);
    pty_signal(pty, SIGTERM);
    pty_resume(pty);
    assert_int_equal(pty_finish(pty), 128 + SIGTERM);
    assert_run_was_kept(SCREEN_PLAY);
}

TEST(a_terminal_that_vanishes_ends_the_program_and_keeps_the_run)
{
    for (enum screen_id id = 0; id < SCREEN_COUNT; id++) {
        struct pty *pty = open_screen(id);
        pty_hang_up(pty);
        assert_int_equal(pty_finish(pty), 128 + SIGHUP);
        assert_run_was_kept(id);
    }
}

TEST(a_flood_of_keys_is_worked_off)
{
    for (enum screen_id id = 0; id < SCREEN_COUNT; id++) {
        struct pty *pty = open_screen(id);
        for (int i = 0; i < 2000; i++)
            pty_send(pty, PRESS_UP PRESS_DOWN "\xc3\xa9\xff\033[299~%%\033[<35;9;9M");
        visit_help(pty, id);
        screens_leave(pty, id);
    }
}

TEST(esc_alone_is_a_key_and_neither_form_of_an_arrow_is_esc)
{
    struct pty *pty = open_screen(SCREEN_PLAY);
    pty_send(pty, "\033[A" PRESS_RIGHT);
    pty_wait_for(pty, "Gems 3/3");
    assert_null(strstr(pty_output(pty), "give up"));
    pty_send(pty, "\033");
    pty_wait_for(pty, "give up this run?");
    screens_leave(pty, SCREEN_PLAY);
}

TEST(a_terminal_that_will_not_do_is_named_with_status_2)
{
    const struct {
        const char *setting, *cause;
    } cases[] = {
        {"TERM=no-such-terminal", "unknown terminal type 'no-such-terminal'"},
        {"TERM=dumb", "cannot move its cursor"},
        {"TERM", "TERM is not set"},
    };
    const char *replay = scratch_path("short.replay");
    assert_int_equal(
        RUN("sim", "first-scent", "--player", "idle", "--ticks", "9", "--record", replay).status,
        0);
    const char *const operands[SCREEN_COUNT] = {nullptr, "first-scent", "first-scent", replay,
                                                scratch_path("new.maze")};
    for (enum screen_id id = 0; id < SCREEN_COUNT; id++) {
        const char *const arguments[] = {tested_screens[id].command, operands[id], nullptr};
        struct run piped = run_hounded(nullptr, arguments);
        assert_int_equal(piped.status, 2);
        assert_contains(piped.err, "not a terminal");
        for (size_t i = 0; i < COUNT_OF(cases); i++) {
            const char *const environment[] = {cases[i].setting, nullptr};
            struct pty *pty =
                pty_start((struct pty_options){.environment = environment}, arguments);
            assert_int_equal(pty_wait_exit(pty), 2);
            assert_contains(pty_output(pty), cases[i].cause);
            assert_contains(pty_output(pty), "try TERM=xterm-256color");
            pty_finish(pty);
        }
    }
}

static void assert_advice(const char *descriptions, const char *advice)
{
    const char *const environment[] = {described_install(descriptions), nullptr};
    struct pty *pty =
        pty_start((struct pty_options){.environment = environment}, (const char *const[]){nullptr});
    assert_int_equal(pty_wait_exit(pty), 2);
    assert_contains(pty_output(pty), advice);
    assert_null(strstr(pty_output(pty), "try TERM=xterm-256color"));
    pty_finish(pty);
}

/* The system's descriptions cannot be removed, so generic ones, which curses refuses, hide them. */
TEST(the_advice_names_only_a_terminal_type_that_the_system_describes)
{
    assert_advice("xterm-256color|hidden one,\n gn,\n", "try TERM=xterm");
    assert_advice("xterm-256color|xterm|vt100|hidden ones,\n gn,\n", "no terminfo database");
}

/* "?" is heard only if nothing before it has left the screen or asked a question. */
static void assert_ignored(const char *bytes)
{
    for (enum screen_id id = 0; id < SCREEN_COUNT; id++) {
        struct pty *pty = open_screen(id);
        pty_send(pty, bytes);
        pty_send(pty, "?");
        pty_wait_for(pty, "Help: ");
        assert_null(strstr(pty_text(pty), "Help: Menus"));
        pty_send(pty, "q");
        screens_leave(pty, id);
    }
}

TEST(alt_with_a_key_does_nothing)
{
    assert_ignored("\033x\033q\033\r");
}

TEST(pasted_text_is_not_taken_for_keys)
{
    assert_ignored(PASTE("quickly\r"));
}

TEST(pastes_are_asked_to_be_marked_again_after_ctrl_z)
{
    struct pty *pty = open_screen(SCREEN_PLAY);
    assert_true(pty_has_mode(pty, "2004", false));
    pty_suspend(pty);
    pty_resume(pty);
    pty_wait_for(pty, "Paused");
    assert_true(pty_has_mode(pty, "2004", false));
    assert_true(pty_has_mode(pty, "1", false));
    screens_leave(pty, SCREEN_PLAY);
}

TEST(with_a_long_escdelay_an_arrow_may_come_a_second_apart)
{
    const char *const environment[] = {"ESCDELAY=60000", nullptr};
    struct pty *pty = screens_open(SCREEN_PLAY, "", nullptr, environment);
    pty_send(pty, "\033");
    pty_wait_for(pty, "0:01");
    pty_send(pty, "OA" PRESS_RIGHT);
    pty_wait_for(pty, "Gems 3/3");
    assert_null(strstr(pty_output(pty), "give up"));
    screens_leave(pty, SCREEN_PLAY);
}

TEST(the_number_pad_steers_in_both_of_its_modes)
{
    const char *const up_and_right[] = {"86", "\033Ox\033Ov"};
    for (size_t i = 0; i < COUNT_OF(up_and_right); i++) {
        struct pty *pty = open_screen(SCREEN_PLAY);
        pty_send(pty, up_and_right[i]);
        pty_wait_for(pty, "Gems 3/3");
        screens_leave(pty, SCREEN_PLAY);
    }
}

TEST(a_signal_that_was_being_ignored_stays_ignored)
{
    char *program = text_format("%s", run_program());
    setenv("HOUNDED", "/bin/sh", 1);
    struct pty *pty = PTY_START("-c", "trap '' HUP INT QUIT TSTP; exec \"$0\"", program);
    setenv("HOUNDED", program, 1);
    free(program);
    pty_wait_for(pty, tested_screens[SCREEN_MENU].last_hint);
    const int signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTSTP};
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        pty_signal(pty, signals[i]);
    visit_help(pty, SCREEN_MENU);
    screens_leave(pty, SCREEN_MENU);
}
