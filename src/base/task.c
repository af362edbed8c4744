#include "base/task.h"

#include "base/memory.h"

#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

bool task_start(struct task *task, void (*work)(const void *context, FILE *answer),
                const void *context)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    pid_t child = fork();
    if (child == 0) {
        /* The terminal is the parent's: no handler or message of the child's may touch it. */
        close(STDIN_FILENO);
        close(STDOUT_FILENO);
        close(STDERR_FILENO);
        signal(SIGTSTP, SIG_DFL);
        memory_on_failure(NULL);
        close(ends[0]);
        FILE *answer = memory_require(fdopen(ends[1], "wb"));
        work(context, answer);
        _exit(fclose(answer) != 0);
    }
    close(ends[1]);
    if (child < 0) {
        close(ends[0]);
        return false;
    }
    *task = (struct task){child, memory_require(fdopen(ends[0], "rb"))};
    return true;
}

void task_stop(struct task *task)
{
    if (!task->child)
        return;
    kill(task->child, SIGKILL);
    while (waitpid(task->child, NULL, 0) < 0 && errno == EINTR)
        continue;
    fclose(task->answer);
    *task = (struct task){0};
}
