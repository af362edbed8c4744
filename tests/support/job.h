/*
 * The program as a shell's job: a small parent leads a terminal's session and puts the program in
 * the foreground. Without that parent the kernel would ignore Ctrl-Z.
 */
#ifndef SUPPORT_JOB_H
#define SUPPORT_JOB_H

#include <sys/types.h>

/*
 * Returns the parent, for the caller to reap. `*reports` becomes a pipe of ints for the caller to
 * close: the program's process number, then its wait status at each stop and at its end.
 */
pid_t job_start(int slave, const char *const *environment, const char *const *arguments,
                int *reports);

/* Whether a process is at work rather than asleep. Always false where there is no /proc. */
bool job_is_busy(pid_t program);

#endif
