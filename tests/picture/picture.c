/*
 * Takes a picture of the real program for the README: runs it on a pseudo-terminal, presses keys,
 * and writes the screen as SVG. Lines and blocks are shapes, so that they join up in any font.
 *
 *     picture WIDTH HEIGHT 'ARGUMENTS' [TEXT-TO-WAIT-FOR KEYS]... TEXT-TO-WAIT-FOR >picture.svg
 */
#include "base/memory.h"
#include "support/terminal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { CELL_WIDTH = 10, CELL_HEIGHT = 20, MARGIN = 12, MOST_ARGUMENTS = 16 };
enum { OWN_INK = 0xd8d8d8, OWN_PAPER = 0x121212 };

/* From the middle of a cell. */
static const struct {
    uint32_t character;
    const char *path;
} lines[] = {
    {L'─', "m-5 0h10"},         {L'│', "m0-10v20"},         {L'┼', "m-5 0h10m-5-10v20"},
    {L'├', "h5m-5-10v20"},      {L'┤', "h-5m5-10v20"},      {L'┬', "v10m-5-10h10"},
    {L'┴', "v-10m-5 10h10"},    {L'╭', "m5 0q-5 0-5 5v5"},  {L'╮', "m-5 0q5 0 5 5v5"},
    {L'╰', "m5 0q-5 0-5-5v-5"}, {L'╯', "m-5 0q5 0 5-5v-5"},
};

/* xterm's palette. */
static int rgb(int colour, int own)
{
    static const int basic[16] = {0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd,
                                  0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00,
                                  0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    static const int levels[6] = {0x00, 0x5f, 0x87, 0xaf, 0xd7, 0xff};
    if (colour < 16)
        return colour < 0 ? own : basic[colour];
    if (colour >= 232)
        return (8 + 10 * (colour - 232)) * 0x010101;
    colour -= 16;
    return levels[colour / 36] << 16 | levels[colour / 6 % 6] << 8 | levels[colour % 6];
}

static int ink_of(struct pty_cell cell)
{
    return cell.reverse ? rgb(cell.paper, OWN_PAPER) : rgb(cell.ink, OWN_INK);
}

static int paper_of(struct pty_cell cell)
{
    return cell.reverse ? rgb(cell.ink, OWN_INK) : rgb(cell.paper, OWN_PAPER);
}

static void write_box(int x, int y, int width, int height, int colour)
{
    printf("<rect x='%d' y='%d' width='%d' height='%d' fill='#%06x'/>", x, y, width, height,
           colour);
}

static void write_papers(struct pty *pty, int width, int y)
{
    for (int start = 0, end = 0; start < width; start = end) {
        int paper = paper_of(pty_cell(pty, start, y));
        while (end < width && paper_of(pty_cell(pty, end, y)) == paper)
            end++;
        if (paper != OWN_PAPER)
            write_box(start * CELL_WIDTH, y * CELL_HEIGHT, (end - start) * CELL_WIDTH, CELL_HEIGHT,
                      paper);
    }
}

static bool write_shape(struct pty_cell cell, int x, int y)
{
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        if (lines[i].character == cell.character) {
            printf("<path d='M%d %d%s' stroke='#%06x'/>", x + CELL_WIDTH / 2, y + CELL_HEIGHT / 2,
                   lines[i].path, ink_of(cell));
            return true;
        }
    if (cell.character < L'▀' || cell.character > L'█')
        return false;
    int eighths = cell.character == L'▀' ? 4 : (int)(cell.character - L'▀');
    int height = CELL_HEIGHT * eighths / 8;
    write_box(x, cell.character == L'▀' ? y : y + CELL_HEIGHT - height, CELL_WIDTH, height,
              ink_of(cell));
    return true;
}

static void write_cell(struct pty_cell cell, int x, int y)
{
    if (cell.character <= ' ' || write_shape(cell, x, y))
        return;
    printf("<text x='%d' y='%d' fill='#%06x'%s>&#%u;</text>", x, y + CELL_HEIGHT * 3 / 4,
           ink_of(cell), cell.bold ? " class='b'" : "", (unsigned)cell.character);
}

static void write_screen(struct pty *pty, int width, int height)
{
    int across = width * CELL_WIDTH + 2 * MARGIN, down = height * CELL_HEIGHT + 2 * MARGIN;
    printf("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='%d %d %d %d'>\n"
           "<style>text{font:16.5px 'DejaVu Sans Mono',Menlo,Consolas,monospace}"
           ".b{font-weight:bold}path{fill:none;stroke-width:1.5}g rect{shape-rendering:crispEdges}"
           "</style>\n<rect x='%d' y='%d' width='%d' height='%d' rx='8' fill='#%06x'/><g>\n",
           across, down, -MARGIN, -MARGIN, across, down, -MARGIN, -MARGIN, across, down, OWN_PAPER);
    for (int y = 0; y < height; y++)
        write_papers(pty, width, y);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++)
            write_cell(pty_cell(pty, x, y), x * CELL_WIDTH, y * CELL_HEIGHT);
        putchar('\n');
    }
    puts("</g></svg>");
}

int main(int argc, char **argv)
{
    if (argc < 5 || argc % 2 == 0) {
        fputs("usage: picture WIDTH HEIGHT 'ARGUMENTS' [TEXT KEYS]... TEXT\n", stderr);
        return 2;
    }
    struct pty_options options = {.width = (int)strtol(argv[1], NULL, 10),
                                  .height = (int)strtol(argv[2], NULL, 10)};
    const char *arguments[MOST_ARGUMENTS + 1] = {NULL};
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
