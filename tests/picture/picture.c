/*
 * Takes a picture of the real program for the README: runs it on a pseudo-terminal, presses keys,
 * and writes the screen as SVG.
 *
 *     picture WIDTH HEIGHT 'ARGUMENTS' [TEXT-TO-WAIT-FOR KEYS]... TEXT-TO-WAIT-FOR >picture.svg
 */
#include "base/memory.h"
#include "support/terminal.h"
#include "ui/term/screenshot.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ARGUMENTS = 16 };

static void write_screen(struct pty *pty, int width, int height)
{
    struct screenshot_cell *cells = memory_new((size_t)width * height, sizeof *cells);
    for (int i = 0; i < width * height; i++) {
        struct pty_cell cell = pty_cell(pty, i % width, i / width);
        cells[i] = (struct screenshot_cell){cell.character ? (wchar_t)cell.character : L' ',
                                            .paint = {cell.ink, cell.paper, cell.bold,
                                                      .reverse = cell.reverse,
                                                      .underline = cell.underline}};
    }
    struct screenshot *screenshot = screenshot_new(width, height, THEME_DARK);
    screenshot_add(screenshot, cells, 0);
    char *text = screenshot_finish(screenshot, "Hounded");
    fputs(text, stdout);
    free(text);
    free(cells);
}

int main(int argc, char **argv)
{
    if (argc < 5 || argc % 2 == 0) {
        fputs("usage: picture WIDTH HEIGHT 'ARGUMENTS' [TEXT KEYS]... TEXT\n", stderr);
        return 2;
    }
    struct pty_options options = {.width = (int)strtol(argv[1], nullptr, 10),
                                  .height = (int)strtol(argv[2], nullptr, 10)};
    const char *arguments[MOST_ARGUMENTS + 1] = {nullptr};
    char *rest = argv[3];
    for (int i = 0; i < MOST_ARGUMENTS; i++)
        arguments[i] = strtok_r(rest, " ", &rest);

    struct pty *pty = pty_start(options, arguments);
    for (int i = 4; i < argc; i += 2) {
        pty_wait_for(pty, argv[i]);
        if (i + 1 < argc)
            pty_send(pty, argv[i + 1]);
    }
    write_screen(pty, options.width, options.height);
    pty_hang_up(pty);
    pty_finish(pty);
    return 0;
}
