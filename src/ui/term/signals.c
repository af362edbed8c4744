/* A handler sets a flag and writes to a pipe. The pipe wakes the loop whichever thread took the
 * signal, and leaves no gap between looking at the flags and going to sleep. */
#include "ui/term/signals.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static const int caught[] = {SIGWINCH, SIGCONT, SIGTSTP, SIGINT, SIGTERM, SIGHUP, SIGQUIT};
enum { FIRST_REFUSABLE = 2, FIRST_ENDING = 3 };

static volatile sig_atomic_t pending[NSIG];
static struct sigaction found[COUNT_OF(caught)];
static int wake[2] = {-1, -1};

static void note_signal(int number)
{
    int saved = errno;
    pending[number] = 1;
    /* If the pipe is full, the loop is about to wake anyway. */
    ssize_t written = write(wake[1], "", 1);
    (void)written;
    errno = saved;
}

void signals_catch(void)
{
    if (pipe(wake) == 0)
        for (int end = 0; end < 2; end++) {
            fcntl(wake[end], F_SETFL, O_NONBLOCK);
            fcntl(wake[end], F_SETFD, FD_CLOEXEC);
        }
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(caught); i++) {
        sigaction(caught[i], NULL, &found[i]);
        /* Whoever started the program with a signal ignored, as nohup does, meant it. */
        if (i < FIRST_REFUSABLE || found[i].sa_handler != SIG_IGN)
            sigaction(caught[i], &action, NULL);
    }
}

void signals_release(void)
{
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        sigaction(caught[i], &found[i], NULL);
    for (int end = 0; end < 2; end++) {
        close(wake[end]);
        wake[end] = -1;
    }
}

int signals_descriptor(void)
{
    return wake[0];
}

void signals_drain(void)
{
    char bytes[256];
    while (read(wake[0], bytes, sizeof bytes) > 0)
        continue;
}

bool signals_take(int number)
{
    if (!pending[number])
        return false;
    pending[number] = 0;
    return true;
}

int signals_ending(void)
{
    for (size_t i = FIRST_ENDING; i < COUNT_OF(caught); i++)
        if (pending[caught[i]])
            return caught[i];
    return 0;
}

void signals_stop_process(void)
{
    struct sigaction ours, usual = {.sa_handler = SIG_DFL};
    sigaction(SIGTSTP, &usual, &ours);
    raise(SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}
