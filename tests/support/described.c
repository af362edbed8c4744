#include "support/described.h"

#include "support/scratch.h"
#include "support/test.h"

#include <curses.h>
#include <sys/wait.h>
#include <term.h>
#include <unistd.h>

void described_open(const char *type)
{
    static SCREEN *screen;
    static FILE *nowhere;
    if (screen) {
        endwin();
        delscreen(screen);
        fclose(nowhere);
        screen = nullptr;
    }
    if (!type)
        return;
    nowhere = fopen("/dev/null", "r+");
    screen = newterm((NCURSES_CONST char *)type, nowhere, nowhere);
    assert_non_null(screen);
    keypad(stdscr, TRUE);
}

const char *described_string(const char *capability)
{
    const char *value = tigetstr((NCURSES_CONST char *)capability);
    return (intptr_t)value > 0 ? value : nullptr;
}

const char *described_install(const char *source)
{
    static char settings[8][512];
    static int count;
    char name[32];
    assert_true(count < 8);
    snprintf(name, sizeof name, "terminfo-%d", count);
    const char *file = scratch_file("source.terminfo", source), *folder = scratch_path(name);
    pid_t compiler = fork();
    if (compiler == 0)
        _exit(execlp("tic", "tic", "-x", "-o", folder, file, (char *)nullptr));
    int status;
    assert_int_equal(waitpid(compiler, &status, 0), compiler);
    assert_int_equal(status, 0);
    snprintf(settings[count], sizeof *settings, "TERMINFO=%s", folder);
    return settings[count++];
}

/* Not every system describes one. As in xterm-direct, numbers below 8 are the palette's. */
const char *described_install_direct(void)
{
    return described_install("direct|direct colour,\n RGB, colors#0x1000000, pairs#0x10000,\n"
                             " setaf=\\E[%?%p1%{8}%<%t3%p1%d%e38;2;%p1%{65536}%/%d;%p1%{256}%/"
                             "%{255}%&%d;%p1%{255}%&%d%;m,\n"
                             " setab=\\E[%?%p1%{8}%<%t4%p1%d%e48;2;%p1%{65536}%/%d;%p1%{256}%/"
                             "%{255}%&%d;%p1%{255}%&%d%;m,\n"
                             " use=xterm-256color,\n");
}

bool described_allows_direct_colour(void)
{
    return NCURSES_VERSION_MAJOR * 100 + NCURSES_VERSION_MINOR >= 601;
}
