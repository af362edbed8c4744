#include "bench/probe.h"

#include "base/clock.h"
#include "base/text.h"

#include <err.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

struct probe probe_start(const char *const *argv, void (*prepare)(void))
{
    struct probe probe = {.screen = vterm_new(PROBE_HEIGHT, PROBE_WIDTH)};
    vterm_set_utf8(probe.screen, 1);
    vterm_screen_reset(vterm_obtain_screen(probe.screen), 1);
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    unsetenv("NO_COLOR");
    fflush(nullptr);

    struct winsize size = {.ws_row = PROBE_HEIGHT, .ws_col = PROBE_WIDTH};
    probe.started = clock_now();
    probe.child = forkpty(&probe.terminal, nullptr, nullptr, &size);
    if (probe.child < 0)
        err(2, "cannot open a pseudo-terminal");
    if (probe.child == 0) {
        if (prepare)
            prepare();
        execv(argv[0], (char *const *)argv);
        _exit(127);
    }
    return probe;
}

void probe_stop(struct probe *probe)
{
    kill(probe->child, SIGKILL);
    waitpid(probe->child, nullptr, 0);
    close(probe->terminal);
    vterm_free(probe->screen);
}

void probe_send(const struct probe *probe, const char *keys)
{
    if (write(probe->terminal, keys, strlen(keys)) < 0)
        err(2, "cannot press a key");
}

bool probe_read(struct probe *probe, int64_t deadline)
{
    int64_t left = deadline - clock_now();
    struct pollfd wanted = {probe->terminal, POLLIN, 0};
    struct timespec timeout = {(time_t)(left / CLOCK_ONE_SECOND), (long)(left % CLOCK_ONE_SECOND)};
    if (left <= 0 || ppoll(&wanted, 1, &timeout, nullptr) <= 0)
        return false;
    char bytes[16384];
    ssize_t size = read(probe->terminal, bytes, sizeof bytes);
    if (size <= 0)
        return false;
    probe->last_read = clock_now();
    probe->bytes += size;
    vterm_input_write(probe->screen, bytes, size);
    return true;
}

void probe_run_for(struct probe *probe, int64_t nanoseconds)
{
    int64_t deadline = clock_now() + nanoseconds;
    while (probe_read(probe, deadline))
        continue;
}

int probe_find(const struct probe *probe, const char *text)
{
    char cells[PROBE_WIDTH * PROBE_HEIGHT + 1] = "";
    for (int i = 0; i < PROBE_WIDTH * PROBE_HEIGHT; i++) {
        VTermScreenCell cell;
        vterm_screen_get_cell(vterm_obtain_screen(probe->screen),
                              (VTermPos){i / PROBE_WIDTH, i % PROBE_WIDTH}, &cell);
        cells[i] = (char)(cell.chars[0] > ' ' && cell.chars[0] <= '~' ? cell.chars[0] : ' ');
    }
    const char *found = strstr(cells, text);
    return found ? (int)(found - cells) : -1;
}

int64_t probe_wait_for(struct probe *probe, const char *text, int64_t patience)
{
    int64_t deadline = clock_now() + patience;
    while (probe_read(probe, deadline))
        if (probe_find(probe, text) >= 0)
            return probe->last_read - probe->started;
    return -1;
}

/* The number after `label` in one of the program's files under /proc. */
static int64_t kernel_count(const struct probe *probe, const char *name, const char *label)
{
    char *path = text_format("/proc/%d/%s", (int)probe->child, name);
    FILE *file = fopen(path, "r");
    for (char line[256]; file && fgets(line, sizeof line, file);)
        if (strncmp(line, label, strlen(label)) == 0) {
            fclose(file);
            free(path);
            return strtoll(line + strlen(label), nullptr, 10);
        }
    errx(2, "%s does not give %s; has the program ended?", path, label);
}

struct usage probe_usage(const struct probe *probe)
{
    return (struct usage){.time = clock_now(),
                          .cpu = kernel_count(probe, "schedstat", ""),
                          .wakeups = kernel_count(probe, "status", "voluntary_ctxt_switches:"),
                          .bytes = probe->bytes,
                          .peak_kilobytes = kernel_count(probe, "status", "VmHWM:")};
}
