/* Programs that go wrong in the ways that learners' do. */
#include "base/memory.h"
#include "base/text.h"
#include "support/maps.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { DEADLINE_MILLISECONDS = 30000 };

static struct run play(const char *command)
{
    return RUN_WITH_INPUT("@.*>\n", "sim", "-", "--summary", "--player-command", command);
}

TEST(an_answer_may_have_quotes_blanks_capitals_and_any_line_end)
{
    static const char *const commands[] = {
        "yes right",
        "yes '\"right\"'",
        "yes \"'right'\"",
        "while read -r line; do printf ' Right \\t\\r\\n'; done",
        "printf '\\357\\273\\277right\\nright\\nright'",
    };
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        struct run run = play(commands[i]);
        assert_string_equal(run.err, "");
        assert_contains(run.out, "won after 11 ticks");
        assert_int_equal(run.status, 0);
    }
}

TEST(each_failure_is_named)
{
    static const char *const cases[][2] = {
        {"true", "ended early, with exit status 0, before it answered question 1"},
        {"echo right; exit 7", "ended early, with exit status 7, before it answered question 2"},
        {"no-such-program-here", "status 127, before it answered question 1. A command was not"},
        {"-x", "A command was not found"},
        {"kill -KILL $$", "exit status 137, before it answered question 1. Killed"},
        {"sleep 600 & exit 3", "ended early, with exit status 3"},
        {"echo right; echo x is 3; cat", "nonsense to question 2: 'x is 3'. It must answer up"},
        {"echo; cat", "nonsense to question 1: ''"},
        {"yes none", "nonsense to question 1: 'none'"},
        {"printf 'up\\0\\033[2J%%s\\377\\n'", "nonsense to question 1: 'up??[2J%s?'"},
        {"cat /dev/zero", "...'. The line goes on for over 4096 bytes"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run run = play(cases[i][0]);
        assert_contains(run.err, cases[i][1]);
        assert_string_equal(run.out, "");
        assert_int_equal(run.status, 2);
    }
}

TEST(a_program_that_never_answers_runs_out_of_time)
{
    static const char *const commands[] = {"cat >/dev/null", "exec >&-; cat >/dev/null", "yes >&2",
                                           "kill -STOP $$"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        struct run run =
            RUN("sim", "first-scent", "--answer-time", "0.05", "--player-command", commands[i]);
        assert_contains(run.err, "took over 0.05 seconds to answer question 1");
        assert_contains(run.err, "flush");
        assert_int_equal(run.status, 2);
    }
}

TEST(a_program_that_stops_answering_is_not_told_to_flush)
{
    struct run run = RUN("sim", "first-scent", "--answer-time", "0.2", "--player-command",
                         "echo right; cat >/dev/null");
    /* A busy machine may miss even the first answer. */
    assert_contains(run.err, strstr(run.err, "question 2") ? "endless loop" : "flush");
}

TEST(answers_that_nobody_asked_for_get_a_note)
{
    static const char *const cases[][2] = {{"echo right; echo right", "wrote more lines"},
                                           {"echo right", nullptr}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *command = text_format("while read -r line; do %s; done", cases[i][0]);
        struct run run = RUN_WITH_INPUT("@..>\n", "sim", "-", "--player-command", command);
        if (cases[i][1])
            assert_contains(run.err, cases[i][1]);
        else
            assert_string_equal(run.err, "");
        assert_int_equal(run.status, 0);
        free(command);
    }
}

TEST(only_the_end_of_its_error_output_is_shown_and_made_harmless)
{
    struct run run = play("seq 100000 >&2; printf '\\tin \\033]0;x\\007 %%n\\n' >&2; exit 1");
    assert_contains(run.err, "':\n  | 99982\n");
    assert_contains(run.err, "  | 100000\n  |     in ?]0;x? %n\n");
}

TEST(a_program_that_works_may_finish_and_its_error_output_is_shown)
{
    struct run run = play("while read -r line; do echo right; done; seq 100000 >&2; echo bye >&2");
    assert_contains(run.err, "  | 100000\n  | bye\n");
    assert_int_equal(run.status, 0);
}

TEST(a_program_that_never_reads_a_long_question_blocks_nothing)
{
    char *room = maps_room(1100, 1100);
    room[0] = '@';
    room[3] = '>';
    static const char *const commands[] = {"yes right", "exec <&-; yes right"};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        assert_contains(
            RUN_WITH_INPUT(room, "sim", "-", "--summary", "--player-command", commands[i]).out,
            "won after");
    free(room);
}

TEST(a_program_inherits_none_of_the_games_files)
{
    struct run run = run_shell("hounded sim first-scent --player-command 'echo x >&7' 7>spied");
    assert_contains(run.err, "ended early");
    assert_string_equal(text_of_file(scratch_path("spied")), "");
}

/* The next byte from a pipe, or 0 once every writer has gone. */
static char next_byte(int pipe)
{
    char byte = 0;
    assert_int_equal(poll(&(struct pollfd){pipe, .events = POLLIN}, 1, DEADLINE_MILLISECONDS), 1);
    assert_true(read(pipe, &byte, 1) >= 0);
    return byte;
}

/* Each process of the program holds a pipe open, so its end shows that all have gone. */
static void assert_none_left(const char *ending, int signal_number)
{
    const char *path = scratch_path("alive");
    unlink(path);
    assert_int_equal(mkfifo(path, 0600), 0);
    int alive = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    /* Only Linux lets a child be found once it has a session of its own. */
    char *command = text_format("exec 5>'%s'; trap '' TERM INT HUP; sleep 60 & "
                                "{ setsid sh -c 'sleep 60 & echo' & } | read -r started; "
                                "printf x >&5; %s",
                                path, ending);
    pid_t game = fork();
    if (game == 0) {
        if (!freopen("/dev/null", "w", stdout))
            _exit(127);
        dup2(STDOUT_FILENO, STDERR_FILENO);
        signal(SIGINT, SIG_DFL);
        signal(SIGHUP, SIG_DFL);
        execl(run_program(), "hounded", "sim", "first-scent", "--player-command", command,
              (char *)nullptr);
        _exit(1);
    }
    assert_int_equal(next_byte(alive), 'x');
    if (signal_number)
        kill(game, signal_number);
    int status;
    assert_int_equal(waitpid(game, &status, 0), game);
    assert_int_equal(WIFSIGNALED(status) ? WTERMSIG(status) : 0, signal_number);
    assert_int_equal(next_byte(alive), 0);
    close(alive);
    free(command);
}

TEST(no_process_is_left_however_the_game_ends)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGKILL};
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        assert_none_left("sleep 60", signals[i]);
    assert_none_left("yes wait", 0);
    assert_none_left("echo nonsense; sleep 60", 0);
    assert_none_left("exit", 0);
}

TEST(the_shell_is_given_the_command_straight_after_its_option)
{
    assert_contains(RUN("path", "first-scent", "--heuristic-command", "-x").err, "status 127");
#ifdef __linux__
    struct run run =
        RUN("path", "first-scent", "--heuristic-command", "tr '\\0' : </proc/$$/cmdline >&2; true");
    assert_contains(run.err, "| sh:-c: tr");
#endif
}
