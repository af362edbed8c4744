/*
 * The one way to do slow work in the background. The work runs in a child process, so it sees the
 * memory as it was, shares nothing, and can be stopped at once. What it writes piles up in
 * `answer`: a caller may wait for the whole, or show each part that the work flushes.
 */
#ifndef BASE_TASK_H
#define BASE_TASK_H

#include <stdio.h>
#include <sys/types.h>

enum task_state {
    TASK_IDLE,
    TASK_RUNNING,
    TASK_DONE,
    TASK_FAILED, /* the system had no room for it, or ended it; the answer may be cut short */
};

/* Starts as {0}. Read the fields freely, and end with task_stop(). */
struct task {
    enum task_state state;
    char *answer; /* so far, aligned for any type and with a NUL after it; NULL while idle */
    size_t size, capacity;
    int descriptor; /* for a screen: readable when task_collect() has work; 0 unless running */
    pid_t child;
};

typedef void task_work(const void *context, FILE *answer);

/* Stops what the task was doing, and starts `work`. The context need not outlast the call. */
void task_start(struct task *task, task_work *work, const void *context);

/* The same in this process, for work that is quicker than a frame. It is done on return. */
void task_run(struct task *task, task_work *work, const void *context);

/* Takes what has been written since, or notes the end. It waits until there is one or the other. */
void task_collect(struct task *task);

/* Ends the work, done or not, and frees the answer. */
void task_stop(struct task *task);

#endif
