#include "learner/process.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

/* The pipes, by the descriptor that each becomes in the keeper. */
enum { INPUT, OUTPUT, ERRORS, LIFELINE, PIPE_COUNT };

static _Noreturn void run_shell(const char *command)
{
    sigset_t none;
    sigemptyset(&none);
    setpgid(0, 0);
    close(LIFELINE);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(PROCESS_CANNOT_RUN);
}

/* Leaves the keeper nothing of the game's: neither its terminal nor another command's pipes. */
static void keep_only(int pipes[PIPE_COUNT][2])
{
    int ends[PIPE_COUNT];
    for (int i = 0; i < PIPE_COUNT; i++)
        ends[i] = fcntl(pipes[i][i == OUTPUT || i == ERRORS], F_DUPFD, PIPE_COUNT);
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
        pid_t child = read(file, list, sizeof list - 1) > 0 ? (pid_t)strtol(list, NULL, 10) : 0;
        close(file);
        found = child > 0 && kill(child, SIGKILL) == 0 && waitpid(child, NULL, 0) == child;
    }
}

static void wake(int number)
{
    (void)number;
}

/* Sleeps until the shell ends or the lifeline closes. The shell is left to be waited for. */
static void await_end(pid_t shell)
{
    sigset_t all_but_child;
    sigfillset(&all_but_child);
    sigdelset(&all_but_child, SIGCHLD);
    fd_set lifeline;
    siginfo_t ended = {0};
    do {
        FD_ZERO(&lifeline);
        FD_SET(LIFELINE, &lifeline);
        waitid(P_PID, (id_t)shell, &ended, WEXITED | WNOHANG | WNOWAIT);
    } while (!ended.si_pid &&
             pselect(LIFELINE + 1, &lifeline, NULL, NULL, NULL, &all_but_child) < 0 &&
             errno == EINTR);
}

static _Noreturn void keep(const char *command, int pipes[PIPE_COUNT][2])
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    setsid();
    keep_only(pipes);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    pid_t shell = fork();
    if (shell == 0)
        run_shell(command);
    if (shell < 0)
        _exit(PROCESS_CANNOT_RUN);
    setpgid(shell, shell);

    await_end(shell);
    int status = 0;
    kill(-shell, SIGKILL);
    kill(shell, SIGKILL);
    waitpid(shell, &status, 0);
    kill_orphans();
    _exit(WIFSIGNALED(status) ? PROCESS_SIGNALLED + WTERMSIG(status) : WEXITSTATUS(status));
}

bool process_start(struct process *process, const char *command)
{
    int pipes[PIPE_COUNT][2], made = 0;
    while (made < PIPE_COUNT && pipe(pipes[made]) == 0)
        made++;
    /* The blank keeps a command from passing for an option. FreeBSD's sh would run a "--". */
    char *line = text_format(" %s", command);
    pid_t keeper = made == PIPE_COUNT ? fork() : -1;
    if (keeper == 0)
        keep(line, pipes);
    int cause = errno;
    free(line);
    if (keeper < 0) {
        while (made--) {
            close(pipes[made][0]);
            close(pipes[made][1]);
        }
        errno = cause;
        return false;
    }

    /* A pipe that still has a reader raises no SIGPIPE, so the game keeps both ends of that one. */
    *process = (struct process){keeper,           pipes[INPUT][1],    pipes[OUTPUT][0],
                                pipes[ERRORS][0], pipes[LIFELINE][1], pipes[INPUT][0]};
    close(pipes[OUTPUT][1]);
    close(pipes[ERRORS][1]);
    close(pipes[LIFELINE][0]);
    fcntl(process->input, F_SETFL, O_NONBLOCK);
    fcntl(process->output, F_SETFL, O_NONBLOCK);
    fcntl(process->errors, F_SETFL, O_NONBLOCK);
    return true;
}

void process_close_input(struct process *process)
{
    if (process->input >= 0)
        close(process->input);
    process->input = -1;
}

int process_kill(struct process *process)
{
    int status = 0;
    close(process->lifeline);
    while (waitpid(process->keeper, &status, 0) < 0 && errno == EINTR)
        continue;
    return WEXITSTATUS(status);
}

void process_release(struct process *process)
{
    process_close_input(process);
    close(process->input_reader);
    close(process->output);
    close(process->errors);
    *process = (struct process){0};
}
