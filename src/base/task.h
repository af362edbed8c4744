/* Slow work done in a child process, which sees the memory as it was and can be stopped at once. */
#ifndef BASE_TASK_H
#define BASE_TASK_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

/* Starts as {0}. */
struct task {
    pid_t child;  /* 0 when nothing is running */
    FILE *answer; /* readable once the work writes or ends */
};

/* Runs `work`, which writes its answer to the stream. False if the system has no room for it. */
bool task_start(struct task *task, void (*work)(const void *context, FILE *answer),
                const void *context);

/* Ends the task, done or not. */
void task_stop(struct task *task);

#endif
