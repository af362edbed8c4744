/*
 * The program is a shell command that has pipes in place of a terminal, and cannot outlive the
 * game.
 *
 * Between the two stands a keeper: a process in a session of its own, which holds one end of a
 * lifeline. However the game ends, even by SIGKILL, the lifeline closes, and the keeper then kills
 * the command and all that it started. So no signal handler is needed.
 */
#include "learner/program.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

/* Exit statuses as a shell gives them. A signal's number is added to the last. */
enum { SHELL_CANNOT_RUN = 126, SHELL_NOT_FOUND = 127, SHELL_SIGNALLED = 128 };

/* The pipes, by the descriptor that each becomes in the keeper. */
enum { INPUT, OUTPUT, ERRORS, LIFELINE, PIPE_COUNT };

enum {
    CHUNK = 1 << 16,
    MOST_UNREAD = 1 << 20, /* bytes of questions kept for a program that answers without reading */
    TAIL_BYTES = 4096,
    TAIL_LINES = 20,
    QUOTED_BYTES = 60,
};

constexpr int64_t LONGEST_SLEEP = 100 * CLOCK_MILLISECOND;
constexpr int64_t TIME_TO_FINISH = CLOCK_ONE_SECOND;

/* Those from `start` to `end` have not been used yet. */
struct bytes {
    char *items;
    size_t start, end, capacity;
};

struct program {
    const char *command;
    int64_t limit;
    pid_t keeper;          /* 0 when nothing is running */
    int pipes[PIPE_COUNT]; /* the game's ends, which never block; -1 once closed */
    int input_reader;      /* kept open, since a pipe that has a reader raises no SIGPIPE */
    bool ended;            /* its output has, which is only when the command has */
    char *failure;

    struct bytes unsent, heard;
    size_t searched; /* of what was heard, so many bytes hold no newline */
    struct span answer;
    size_t longest;
    int64_t questions;
    bool is_thinking;
    int64_t delay, counted_until;

    char tail[TAIL_BYTES];
    size_t tail_size;
};

[[noreturn]] static void run_shell(const char *command)
{
    sigset_t none;
    sigemptyset(&none);
    setpgid(0, 0);
    close(LIFELINE);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    execl("/bin/sh", "sh", "-c", command, (char *)nullptr);
    _exit(SHELL_CANNOT_RUN);
}

/* Which end of a pipe is the keeper's: 0 to read, or 1 to write. */
static int keeper_end(int pipe)
{
    return pipe == OUTPUT || pipe == ERRORS;
}

/* Leaves the keeper nothing of the game's: neither its terminal nor another command's pipes. */
static void keep_only(int pipes[PIPE_COUNT][2])
{
    int ends[PIPE_COUNT];
    for (int i = 0; i < PIPE_COUNT; i++)
        ends[i] = fcntl(pipes[i][keeper_end(i)], F_DUPFD, PIPE_COUNT);
    for (int i = 0; i < PIPE_COUNT; i++)
        dup2(ends[i], i);
    for (int other = PIPE_COUNT; other < FD_SETSIZE; other++)
        close(other);
}

/* On Linux, those that left the command's process group have become the keeper's children. */
static void kill_orphans(void)
{
    for (bool found = true; found;) {
        char list[64] = "";
        int file = open("/proc/thread-self/children", O_RDONLY);
        if (file < 0)
            return;
        pid_t child = read(file, list, sizeof list - 1) > 0 ? (pid_t)strtol(list, nullptr, 10) : 0;
        close(file);
        found = child > 0 && kill(child, SIGKILL) == 0 && waitpid(child, nullptr, 0) == child;
    }
}

static void wake(int)
{
}

/* Sleeps until the shell ends or the lifeline closes. The shell is left to be waited for. */
static void await_end(pid_t shell)
{
    sigset_t all_but_child;
    sigfillset(&all_but_child);
    sigdelset(&all_but_child, SIGCHLD);
    fd_set lifeline;
    siginfo_t ended = {};
    do {
        FD_ZERO(&lifeline);
        FD_SET(LIFELINE, &lifeline);
        waitid(P_PID, (id_t)shell, &ended, WEXITED | WNOHANG | WNOWAIT);
    } while (!ended.si_pid &&
             pselect(LIFELINE + 1, &lifeline, nullptr, nullptr, nullptr, &all_but_child) < 0 &&
             errno == EINTR);
}

[[noreturn]] static void keep(const char *command, int pipes[PIPE_COUNT][2])
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, nullptr);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, nullptr);
    setsid();
    keep_only(pipes);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    pid_t shell = fork();
    if (shell == 0)
        run_shell(command);
    if (shell < 0)
        _exit(SHELL_CANNOT_RUN);
    setpgid(shell, shell);

    await_end(shell);
    int status = 0;
    kill(-shell, SIGKILL);
    kill(shell, SIGKILL);
    waitpid(shell, &status, 0);
    kill_orphans();
    _exit(WIFSIGNALED(status) ? SHELL_SIGNALLED + WTERMSIG(status) : WEXITSTATUS(status));
}

static void close_pipe(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

/* False, with errno set, if the system has no room for it. */
static bool start_process(struct program *program)
{
    int pipes[PIPE_COUNT][2], made = 0;
    while (made < PIPE_COUNT && pipe(pipes[made]) == 0)
        made++;
    /* The blank keeps a command from passing for an option. FreeBSD's sh would run a "--". */
    char *line = text_format(" %s", program->command);
    pid_t keeper = made == PIPE_COUNT ? fork() : -1;
    if (keeper == 0)
        keep(line, pipes);
    int cause = errno;
    free(line);
    for (int i = 0; i < made; i++) {
        program->pipes[i] = pipes[i][!keeper_end(i)];
        fcntl(program->pipes[i], F_SETFL, O_NONBLOCK);
        if (i == INPUT && keeper > 0)
            program->input_reader = pipes[i][keeper_end(i)];
        else
            close(pipes[i][keeper_end(i)]);
        if (keeper < 0)
            close(program->pipes[i]);
    }
    program->keeper = keeper > 0 ? keeper : 0;
    errno = cause;
    return keeper > 0;
}

/* Returns room for `size` more bytes at the end. */
static char *make_room(struct bytes *bytes, size_t size)
{
    if (bytes->start) {
        memmove(bytes->items, bytes->items + bytes->start, bytes->end - bytes->start);
        bytes->end -= bytes->start;
        bytes->start = 0;
    }
    bytes->items = memory_reserve(bytes->items, &bytes->capacity, bytes->end + size, 1);
    return bytes->items + bytes->end;
}

static struct span unused(const struct bytes *bytes)
{
    return (struct span){bytes->items ? bytes->items + bytes->start : "",
                         bytes->end - bytes->start};
}

struct program *program_new(const char *command, int64_t limit)
{
    struct program *program = memory_new(1, sizeof *program);
    program->command = command;
    program->limit = limit;
    return program;
}

/* False if there was nothing to read. */
static bool read_errors(struct program *program)
{
    char chunk[CHUNK];
    ssize_t count = read(program->pipes[ERRORS], chunk, sizeof chunk);
    if (count <= 0)
        return false;
    size_t added = count < TAIL_BYTES ? (size_t)count : TAIL_BYTES;
    size_t kept = program->tail_size < TAIL_BYTES - added ? program->tail_size : TAIL_BYTES - added;
    memmove(program->tail, program->tail + program->tail_size - kept, kept);
    memcpy(program->tail + kept, chunk + count - added, added);
    program->tail_size = kept + added;
    return true;
}

/* Sleeps until a pipe is ready, for `patience` at most, and serves those that are. */
static void exchange(struct program *program, int64_t patience)
{
    struct span unsent = unused(&program->unsent);
    struct pollfd pipes[] = {{unsent.size ? program->pipes[INPUT] : -1, .events = POLLOUT},
                             {program->pipes[OUTPUT], .events = POLLIN},
                             {program->pipes[ERRORS], .events = POLLIN}};
    int64_t sleep = patience < LONGEST_SLEEP ? patience : LONGEST_SLEEP;
    poll(pipes, COUNT_OF(pipes), (int)((sleep + CLOCK_MILLISECOND - 1) / CLOCK_MILLISECOND));
    if (pipes[INPUT].revents) {
        ssize_t count = write(pipes[INPUT].fd, unsent.start, unsent.size);
        program->unsent.start += count > 0 ? (size_t)count : 0;
    }
    if (pipes[OUTPUT].revents) {
        ssize_t count = read(pipes[OUTPUT].fd, make_room(&program->heard, CHUNK), CHUNK);
        program->heard.end += count > 0 ? (size_t)count : 0;
        program->ended = count == 0;
    }
    if (pipes[ERRORS].revents)
        read_errors(program);
}

/* Kills whatever still runs, and returns the exit status as a shell gives it. */
static int end_process(struct program *program)
{
    int status = 0;
    close_pipe(&program->pipes[LIFELINE]);
    while (waitpid(program->keeper, &status, 0) < 0 && errno == EINTR)
        continue;
    for (int i = 0; i < MOST_UNREAD / CHUNK && read_errors(program); i++)
        continue;
    for (int i = 0; i < PIPE_COUNT; i++)
        close_pipe(&program->pipes[i]);
    close(program->input_reader);
    program->keeper = 0;
    program->is_thinking = false;
    return WEXITSTATUS(status);
}

void program_stop(struct program *program)
{
    if (!program->keeper)
        return;
    close_pipe(&program->pipes[INPUT]);
    /* One that goes on answering, as `yes` does, is not about to finish. */
    for (int64_t end = clock_now() + TIME_TO_FINISH; !program->is_thinking && !program->ended &&
                                                     unused(&program->heard).size < CHUNK &&
                                                     clock_now() < end;)
        exchange(program, LONGEST_SLEEP);
    end_process(program);
}

void program_reset(struct program *program)
{
    program_stop(program);
    free(program->failure);
    program->failure = nullptr;
    program->unsent.start = program->unsent.end = program->heard.start = program->heard.end = 0;
    program->searched = program->tail_size = 0;
    program->questions = 0;
    program->ended = false;
}

void program_free(struct program *program)
{
    if (!program)
        return;
    program_reset(program);
    free(program->unsent.items);
    free(program->heard.items);
    free(program);
}

void program_print_board(struct printer *printer, int moves)
{
    const struct grid *grid = printer->grid;
    printer_integer(printer, "width", grid->width);
    printer_integer(printer, "height", grid->height);
    printer_integer(printer, "moves", moves);
    printer_open(printer, "portals", '[');
    for (int i = 0; i < 2 * grid->portal_count; i += 2) {
        printer_open(printer, nullptr, '[');
        printer_cell(printer, nullptr, grid->portals[i]);
        printer_cell(printer, nullptr, grid->portals[i + 1]);
        printer_close(printer);
    }
    printer_close(printer);
}

void program_ask(struct program *program, char *question, size_t longest)
{
    if (program->is_thinking)
        program_reset(program);
    if (!program->questions++ && !start_process(program))
        program->failure = text_format("could not be started: %s", strerror(errno));
    if (!program->failure && unused(&program->unsent).size < MOST_UNREAD) {
        size_t size = strlen(question);
        memcpy(make_room(&program->unsent, size), question, size);
        program->unsent.end += size;
    }
    free(question);
    program->longest = longest;
    program->is_thinking = !program->failure;
    program->delay = 0;
    program->counted_until = clock_now();
}

void program_reject(struct program *program, const char *format, ...)
{
    char reason[256], quoted[QUOTED_BYTES + 1] = "";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    struct span answer = program->answer;
    for (size_t i = 0; i < answer.size && i < QUOTED_BYTES; i++)
        quoted[i] = (char)(answer.start[i] ? answer.start[i] : '?');
    program->failure =
        text_format("answered nonsense to question %lld: '%s%s'. %s", (long long)program->questions,
                    quoted, answer.size > QUOTED_BYTES ? "..." : "", reason);
    end_process(program);
}

/* What an exit status says, or "". */
static const char *explain_status(int status)
{
    if (status > SHELL_SIGNALLED && status < SHELL_SIGNALLED + NSIG)
        return strsignal(status - SHELL_SIGNALLED);
    return status == SHELL_NOT_FOUND    ? "A command was not found"
           : status == SHELL_CANNOT_RUN ? "A command could not be run"
           : status == 0                ? "It must go on reading and answering until its input ends"
                                        : "";
}

static void fail_for_ending(struct program *program)
{
    int status = end_process(program);
    const char *cause = explain_status(status);
    program->failure =
        text_format("ended early, with exit status %d, before it answered question %lld%s%s",
                    status, (long long)program->questions, *cause ? ". " : "", cause);
}

static void fail_for_time(struct program *program)
{
    double seconds = (double)program->limit / (double)CLOCK_ONE_SECOND;
    program->failure = text_format(
        "took over %g second%s to answer question %lld, and timed out. %s", seconds,
        program->limit == CLOCK_ONE_SECOND ? "" : "s", (long long)program->questions,
        unused(&program->heard).size ? "Its answer needs a newline at the end"
        : program->questions > 1
            ? "Is it in an endless loop? If it is only slow, raise --answer-time"
            : "Does it read one line at a time, and flush its output after each answer?");
    end_process(program);
}

/* Takes a line of what was heard, if there is one. The last needs no newline. */
static bool take_line(struct program *program)
{
    struct span heard = unused(&program->heard);
    const char *end = memchr(heard.start + program->searched, '\n', heard.size - program->searched);
    struct span line = {heard.start, end ? (size_t)(end - heard.start) : heard.size};
    program->searched = heard.size;
    program->answer = line;
    if (line.size > program->longest) {
        program_reject(program, "The line goes on for over %zu bytes", program->longest);
        return false;
    }
    if (!end && !(program->ended && line.size))
        return false;
    program->heard.start += line.size + (end != nullptr);
    program->searched = 0;
    line = lines_start(line.start, line.size).rest;
    line.size -= line.size && line.start[line.size - 1] == '\r';
    program->answer = span_trim(line);
    program->is_thinking = false;
    return true;
}

/* Time in which nobody was listening, as after Ctrl-Z, is not held against the program. */
static void count_delay(struct program *program)
{
    int64_t now = clock_now(), passed = now - program->counted_until;
    program->delay += passed < 5 * LONGEST_SLEEP ? passed : 5 * LONGEST_SLEEP;
    program->counted_until = now;
}

enum program_news program_listen(struct program *program, int64_t patience, struct span *answer)
{
    int64_t start = clock_now();
    for (bool tried = false; !program->failure; tried = true) {
        if (take_line(program)) {
            *answer = program->answer;
            return PROGRAM_ANSWERED;
        }
        int64_t left = patience - (clock_now() - start);
        if (program->failure)
            break;
        if (program->ended)
            fail_for_ending(program);
        else if (program->delay > program->limit)
            fail_for_time(program);
        else if (tried && left <= 0)
            return PROGRAM_THINKING;
        else
            exchange(program, left > 0 ? left : 0);
        count_delay(program);
    }
    return PROGRAM_FAILED;
}

const char *program_command(const struct program *program)
{
    return program->command;
}

const char *program_failure(const struct program *program)
{
    return program->failure;
}

bool program_said_too_much(const struct program *program)
{
    return !program->failure && program->ended && unused(&program->heard).size > 1;
}

int64_t program_delay(const struct program *program)
{
    return program->is_thinking ? program->delay : 0;
}

struct span program_errors(const struct program *program)
{
    size_t start = program->tail_size;
    for (int lines = 0; start > 0; start--)
        if (start < program->tail_size && program->tail[start - 1] == '\n' && ++lines == TAIL_LINES)
            break;
    return (struct span){program->tail + start, program->tail_size - start};
}
