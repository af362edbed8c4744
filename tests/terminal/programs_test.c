/* A learner's own programs in `hounded watch`. */
#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/terminal.h"
#include "support/test.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define LANE "fox: idle\nscatter: 0\n\nH.....@\n.#####.\n.......\n"
#define PRESS_HOME "\033OH"

static struct pty *watch_with(const char *level, const char *option, const char *command)
{
    return PTY_START("watch", "--ascii", scratch_file("level.maze", level), option, command);
}

static const char *starter(const char *name)
{
    static char command[4096];
    snprintf(command, sizeof command, "python3 '%s/%s'", source_path("starters"), name);
    return command;
}

static void quit(struct pty *pty, const char *keys)
{
    pty_send(pty, keys);
    assert_int_equal(pty_finish(pty), 0);
}

/* A program that passes on what the test writes to `*answers`, and so thinks until then. */
static struct pty *watch_puppet(const char *level, const char *option, int *answers)
{
    const char *path = scratch_path("answers");
    unlink(path);
    assert_int_equal(mkfifo(path, 0600), 0);
    *answers = open(path, O_RDWR | O_CLOEXEC);
    char *command = text_format("cat '%s'", path);
    struct pty *pty = PTY_START("watch", "--ascii", scratch_file("level.maze", level), option,
                                command, "--answer-time", "600");
    free(command);
    pty_wait_for(pty, "waiting for your program");
    return pty;
}

static void say(int answers, const char *line)
{
    assert_true(dprintf(answers, "%s\n", line) > 0);
}

TEST(a_heuristic_is_judged_anew_when_the_moves_change_and_its_fault_is_marked)
{
    struct pty *pty = watch_with("fox: idle\nscatter: 0\n\nH......\n......@\n",
                                 "--heuristic-command", starter("heuristic.py"));
    pty_wait_for(pty, "admissible and consistent here");
    pty_wait_for(pty, "astar, manhattan");
    pty_wait_for(pty, "astar, custom");
    pty_send(pty, PRESS_HOME "M");
    pty_wait_for(pty, "Not admissible: at 5,0 (?) h is 2, but the true cost is 1.414.");
    struct point mark = {}, title = {};
    assert_true(pty_find(pty, "?", &mark) && pty_find(pty, "astar, custom", &title));
    assert_true(mark.x > title.x);
    quit(pty, "q");
}

#define ROW_OF_ZEROS "0,0,0,0,0,0,0"
#define WITH_FIRST(number) "[" number ",0,0,0,0,0,0," ROW_OF_ZEROS "," ROW_OF_ZEROS "]"

TEST(keys_work_while_a_heuristic_thinks_and_each_map_keeps_its_own_verdict)
{
    int answers;
    struct pty *pty = watch_puppet(LANE, "--heuristic-command", &answers);
    pty_send(pty, "pf" PRESS_DOWN "m");
    pty_wait_for(pty, "Not done: your heuristic is still thinking");
    say(answers, WITH_FIRST("99"));
    pty_wait_for(pty, "Not admissible: at 0,0 (?) h is 99, but the true cost is 6.");
    pty_send(pty, "m");
    pty_wait_for(pty, "Your heuristic is thinking.");
    say(answers, WITH_FIRST("5"));
    pty_wait_for(pty, "Admissible, but not consistent: h falls from 5 at 0,0 (?)");
    pty_send(pty, ",");
    pty_wait_for(pty, "h is 99");
    pty_send(pty, "..."); /* the same target on the same map needs no question */
    pty_wait_for(pty, "h falls from 5");
    pty_wait_gone(pty, "tick 0");
    quit(pty, "qy");
    close(answers);
}

TEST(keys_work_while_a_fox_thinks_and_a_step_ends_when_it_answers)
{
    int answers;
    struct pty *pty = watch_puppet(LANE, "--player-command", &answers);
    pty_send(pty, "p?");
    pty_wait_for(pty, "one tick");
    pty_send(pty, PRESS_ESCAPE ".");
    pty_wait_for(pty, "waiting for your program  tick 0  paused");
    say(answers, "down");
    pty_wait_for(pty, "tick 1  paused");
    pty_wait_for(pty, "Cell 6,1");
    quit(pty, "q");
    close(answers);
}

TEST(a_fox_that_finishes_is_asked_no_more_and_starts_anew_with_the_level)
{
    struct pty *pty =
        watch_with("H#@.*>\n", "--player-command",
                   "echo started >&2; printf 'right\\nright\\nright\\n'; cat >/dev/null");
    pty_wait_for(pty, "Your fox has finished");
    pty_send(pty, "R");
    pty_wait_gone(pty, "Your fox has finished");
    pty_wait_for(pty, "Your fox has finished");
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_contains(pty_output(pty), "  | started");
    pty_finish(pty);
}

TEST(a_failure_gives_the_terminal_back_and_then_says_why)
{
    static const char *const options[] = {"--player-command", "--heuristic-command"};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        struct pty *pty =
            watch_with(LANE, options[i], "echo spy >/dev/tty; echo oops >&2; echo what");
        assert_int_equal(pty_wait_exit(pty), 2);
        pty_wait_for(pty, "  | oops");
        pty_wait_for(pty, "/dev/tty: ");
        assert_contains(pty_output(pty), "answered nonsense");
        assert_int_equal(pty_finish(pty), 2);
    }
}

TEST(a_signal_ends_the_watch_while_a_program_thinks)
{
    int answers;
    struct pty *pty = watch_puppet(LANE, "--player-command", &answers);
    pty_signal(pty, SIGTERM);
    assert_int_equal(pty_finish(pty), 128 + SIGTERM);
    close(answers);
}

TEST(no_run_of_keys_ends_a_watch_with_both_programs)
{
    static const char keys[] = "p.,><rnfvzZ0hjkl#m~x/@Ht[]MX+\t";
    char *fox = text_format("%s", starter("fox.py"));
    struct pty *pty =
        PTY_START("watch", "the-warren", "--player-command", fox, "--heuristic-command",
                  starter("heuristic.py"), "--algo", "astar,greedy");
    struct random random = random_start(1, 0);
    pty_wait_for(pty, "greedy, custom");
    for (int i = 0; i < 400; i++) {
        pty_send(pty, (char[]){keys[random_below(&random, sizeof keys - 1)], '\0'});
        assert_true(pty_wait_read(pty));
    }
    pty_signal(pty, SIGTERM);
    assert_int_equal(pty_finish(pty), 128 + SIGTERM);
    free(fox);
}
