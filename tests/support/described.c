#include "support/described.h"

#include "support/test.h"

#include <curses.h>
#include <term.h>

void described_open(const char *type)
{
    static SCREEN *screen;
    static FILE *nowhere;
    if (screen) {
        endwin();
        delscreen(screen);
        fclose(nowhere);
        screen = NULL;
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
    return (intptr_t)value > 0 ? value : NULL;
}

bool described_allows_direct_colour(void)
{
    return NCURSES_VERSION_MAJOR * 100 + NCURSES_VERSION_MINOR >= 601;
}
