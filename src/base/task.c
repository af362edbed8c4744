/* A child process, and the pipe that its answer comes through. */
#include "base/task.h"

#include "base/memory.h"
#include "base/text.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { READ_SIZE = 1 << 16 };

[[noreturn]] static void run_child(task_work *work, const void *context, int descriptor)
{
    /* The terminal is the parent's: no handler or message of the child's may touch it. */
    close(STDIN_FILENO);
    close(STDOUT_FILENO);
    close(STDERR_FILENO);
    signal(SIGTSTP, SIG_DFL);
    memory_on_failure(nullptr);
    FILE *answer = memory_require(fdopen(descriptor, "wb"));
    work(context, answer);
    _exit(fclose(answer) != 0);
}

void task_start(struct task *task, task_work *work, const void *context)
{
    task_stop(task);
    *task = (struct task){TASK_FAILED, memory_new(1, 1), .capacity = 1};
    int ends[2];
    if (pipe(ends) != 0)
        return;
    pid_t child = fork();
    close(ends[child != 0]);
    if (child == 0)
        run_child(work, context, ends[1]);
    if (child < 0) {
        close(ends[0]);
        return;
    }
    task->state = TASK_RUNNING;
    task->descriptor = ends[0];
    task->child = child;
}

void task_run(struct task *task, task_work *work, const void *context)
{
    task_stop(task);
    struct buffer answer;
    work(context, buffer_open(&answer));
    buffer_close(&answer);
    *task = (struct task){TASK_DONE, answer.bytes, .size = answer.size};
}

static void reap(struct task *task)
{
    int status = 0;
    close(task->descriptor);
    while (waitpid(task->child, &status, 0) < 0 && errno == EINTR)
        continue;
    task->state = status == 0 ? TASK_DONE : TASK_FAILED;
    task->descriptor = 0;
}

void task_collect(struct task *task)
{
    if (task->state != TASK_RUNNING)
        return;
    task->answer = memory_reserve(task->answer, &task->capacity, task->size + READ_SIZE + 1, 1);
    ssize_t count = read(task->descriptor, task->answer + task->size, READ_SIZE);
    if (count > 0)
        task->size += (size_t)count;
    else if (count == 0 || errno != EINTR)
        reap(task);
    task->answer[task->size] = '\0';
}

void task_stop(struct task *task)
{
    if (task->state == TASK_RUNNING) {
        kill(task->child, SIGKILL);
        reap(task);
    }
    free(task->answer);
    *task = (struct task){};
}
