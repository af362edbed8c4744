#include "support/job.h"

#include "base/memory.h"
#include "support/run.h"
#include "support/test.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_ARGUMENTS = 32 };

static void set_environment(const char *const *changes)
{
    for (; changes && *changes; changes++)
        if (strchr(*changes, '='))
            putenv((char *)*changes);
        else
            unsetenv(*changes);
}

static void become_program(const char *const *environment, const char *const *arguments)
{
    setpgid(0, 0);
    tcsetpgrp(STDIN_FILENO, getpid());
    const int usual[] = {SIGTTOU, SIGTTIN, SIGHUP, SIGINT, SIGQUIT, SIGTSTP};
    for (size_t i = 0; i < COUNT_OF(usual); i++)
        signal(usual[i], SIG_DFL);
    set_environment((const char *const[]){"TERM=xterm-256color", "LANG=C.UTF-8", "LC_ALL",
                                          "LC_CTYPE", "NO_COLOR", "COLORFGBG", "LINES", "COLUMNS",
                                          nullptr});
    set_environment(environment);
    const char *argv[MOST_ARGUMENTS + 2] = {run_program()};
    for (int i = 0; i < MOST_ARGUMENTS && arguments[i]; i++)
        argv[i + 1] = arguments[i];
    execv(run_program(), (char *const *)argv);
    _exit(127);
}

static void become_shell(int slave, int reports, const char *const *environment,
                         const char *const *arguments)
{
    signal(SIGTTOU, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    for (int descriptor = 0; descriptor < 3; descriptor++)
        dup2(slave, descriptor);
    /* Another terminal's master, left open here, would keep that terminal from hanging up. */
    for (int descriptor = 3; descriptor < FD_SETSIZE; descriptor++)
        if (descriptor != reports)
            close(descriptor);
    fcntl(reports, F_SETFD, FD_CLOEXEC);
    int report = fork();
    if (report == 0)
        become_program(environment, arguments);
    pid_t program = report;
    while (write(reports, &report, sizeof report) > 0 && waitpid(program, &report, WUNTRACED) > 0)
        continue;
    _exit(0);
}

pid_t job_start(int slave, const char *const *environment, const char *const *arguments,
                int *reports)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    fflush(nullptr);
    pid_t shell = fork();
    assert_true(shell >= 0);
    if (shell == 0)
        become_shell(slave, ends[1], environment, arguments);
    close(ends[1]);
    *reports = ends[0];
    return shell;
}

bool job_is_busy(pid_t program)
{
    char path[64], line[256] = "";
    snprintf(path, sizeof path, "/proc/%d/stat", (int)program);
    FILE *file = fopen(path, "r");
    if (!file)
        return false;
    const char *name_end = fgets(line, sizeof line, file) ? strrchr(line, ')') : nullptr;
    fclose(file);
    return name_end && (name_end[2] == 'R' || name_end[2] == 'D');
}
