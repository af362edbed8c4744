#include "support/run.h"

#include "base/file.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_ARGUMENTS = 64, DEADLINE_SECONDS = 300 };

const char *run_program(void)
{
    const char *program = getenv("HOUNDED");
    return program ? program : "./hounded";
}

static const char *take_output(char **kept, const char *path)
{
    size_t size;
    struct error error;
    free(*kept);
    *kept = file_read(path, 8 * FILE_LIMIT, &size, &error);
    assert_non_null(*kept);
    return *kept;
}

static struct run run_any(const char *input, const char *const *argv)
{
    static char *out, *err;
    const char *in_path = input ? scratch_file("run.in", input) : "/dev/null";
    const char *out_path = scratch_path("run.out"), *err_path = scratch_path("run.err");

    fflush(nullptr);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        alarm(DEADLINE_SECONDS);
        if (freopen(in_path, "r", stdin) && freopen(out_path, "w", stdout) &&
            freopen(err_path, "w", stderr))
            execv(argv[0], (char *const *)argv);
        _exit(127);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return (struct run){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                        take_output(&out, out_path), take_output(&err, err_path)};
}

struct run run_hounded(const char *input, const char *const *arguments)
{
    const char *argv[MOST_ARGUMENTS + 2] = {run_program()};
    for (int i = 0; i < MOST_ARGUMENTS && arguments[i]; i++)
        argv[i + 1] = arguments[i];
    return run_any(input, argv);
}

struct run run_shell(const char *command)
{
    static const char script[] = "PATH=$(cd \"${0%/*}\" && pwd):$PATH && cd \"$1\" && eval \"$2\"";
    return run_any(nullptr, (const char *const[]){"/bin/sh", "-c", script, run_program(),
                                                  scratch_folder(), command, nullptr});
}

void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("\"%s\" is not in:\n%.4000s", part, text);
}
