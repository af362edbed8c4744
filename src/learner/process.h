/*
 * A shell command that has pipes in place of a terminal, and that cannot outlive the game.
 *
 * Between the two stands a keeper: a process in a session of its own, which holds one end of a
 * lifeline. However the game ends, even by SIGKILL, the lifeline closes, and the keeper then kills
 * the command and all that it started. So no signal handler is needed.
 */
#ifndef LEARNER_PROCESS_H
#define LEARNER_PROCESS_H

#include <stdbool.h>
#include <sys/types.h>

/* Exit statuses as a shell gives them. A signal's number is added to the last. */
enum { PROCESS_CANNOT_RUN = 126, PROCESS_NOT_FOUND = 127, PROCESS_SIGNALLED = 128 };

/* Starts as {0}. No read or write of its descriptors blocks, or raises SIGPIPE. */
struct process {
    pid_t keeper; /* 0 when nothing is running */
    int input;    /* -1 once closed */
    int output;   /* ends only when the command has */
    int errors;
    int lifeline, input_reader;
};

/* False, with errno set, if the system has no room for it. */
bool process_start(struct process *process, const char *command);

/* Lets the command read to the end of its input. */
void process_close_input(struct process *process);

/*
 * Kills whatever still runs, and returns the command's exit status as a shell gives it. What it
 * wrote can still be read, until process_release().
 */
int process_kill(struct process *process);
void process_release(struct process *process);

#endif
