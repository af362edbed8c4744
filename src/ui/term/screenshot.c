/* A cell is two square pixels, one above the other, and perhaps a glyph over them. */
#include "ui/term/screenshot.h"

#include "base/memory.h"
#include "slide/svg.h"

#include <stdlib.h>
#include <string.h>

enum { CELL_WIDTH = 10, CELL_HEIGHT = 20, MARGIN = 12 };
enum { PALE = 253, BLACK = 233, WHITE = 231, DIM = 244 }; /* the terminal's own colours */

/* From the middle of a cell. */
static const struct {
    wchar_t glyph;
    const char *path;
} lines[] = {
    {L'─', "m-5 0h10"},         {L'│', "m0-10v20"},         {L'┼', "m-5 0h10m-5-10v20"},
    {L'├', "h5m-5-10v20"},      {L'┤', "h-5m5-10v20"},      {L'┬', "v10m-5-10h10"},
    {L'┴', "v-10m-5 10h10"},    {L'╭', "m5 0q-5 0-5 5v5"},  {L'╮', "m-5 0q5 0 5 5v5"},
    {L'╰', "m5 0q-5 0-5-5v-5"}, {L'╯', "m-5 0q5 0 5-5v-5"},
};

/* A cell with its colours worked out. */
struct drawn_cell {
    wchar_t glyph, accents[2];
    uint8_t ink, paper;
    bool bold, underline;
};

struct screenshot {
    struct svg *svg;
    int width, height;
    enum theme theme;
    uint8_t ink, paper;
    int colours[PALETTE_SIZE];
    struct drawn_cell *shown;
};

struct screenshot *screenshot_new(int width, int height, enum theme theme)
{
    struct screenshot *screenshot = memory_new(1, sizeof *screenshot);
    bool light = theme_scheme(theme, PALETTE_SIZE).tones == TONES_LIGHT;
    if (theme == THEME_AUTO) /* a picture's background is known */
        theme = light ? THEME_LIGHT : THEME_DARK;
    *screenshot =
        (struct screenshot){svg_new(),
                            width,
                            height,
                            theme,
                            light ? BLACK : PALE,
                            light ? WHITE : BLACK,
                            .shown = memory_new((size_t)width * height, sizeof *screenshot->shown)};
    for (int colour = PALETTE_FIRST_FIXED; colour < PALETTE_SIZE; colour++)
        screenshot->colours[colour] = palette_rgb(colour);
    for (int i = 0; i < width * height; i++)
        screenshot->shown[i] = (struct drawn_cell){L' ', .paper = screenshot->paper};
    return screenshot;
}

/* Each terminal has its own first sixteen colours, so the nearest to xterm's stand in for them. */
static uint8_t fixed_colour(int colour, uint8_t own)
{
    static const uint8_t basic[16] = {16,  160, 40, 184, 21, 164, 44, 254,
                                      244, 196, 46, 226, 63, 201, 51, 231};
    return colour < 0 ? own : colour < 16 ? basic[colour] : (uint8_t)colour;
}

static struct drawn_cell work_out(const struct screenshot *screenshot,
                                  const struct screenshot_cell *cell)
{
    struct paint paint = cell->paint;
    uint8_t ink = fixed_colour(paint.ink, paint.dim ? DIM : screenshot->ink);
    uint8_t paper = fixed_colour(paint.paper, screenshot->paper);
    struct drawn_cell drawn = {cell->glyph,
                               {cell->accents[0], cell->accents[1]},
                               paint.reverse ? paper : ink,
                               paint.reverse ? ink : paper,
                               paint.bold,
                               paint.underline};
    if (drawn.glyph == L' ' && !drawn.accents[0] && !drawn.underline)
        drawn = (struct drawn_cell){L' ', .paper = drawn.paper};
    return drawn;
}

static void write_glyph(FILE *out, struct drawn_cell drawn, int x, int y, int ink)
{
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        if (lines[i].glyph == drawn.glyph) {
            fprintf(out, "<path class=\"l\" d=\"M%d %d%s\" stroke=\"#%06x\"/>", x + CELL_WIDTH / 2,
                    y + CELL_HEIGHT / 2, lines[i].path, (unsigned)ink);
            return;
        }
    if (drawn.glyph > L'▀' && drawn.glyph < L'█') {
        int height = CELL_HEIGHT * (int)(drawn.glyph - L'▀') / 8;
        fprintf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#%06x\"/>", x,
                y + CELL_HEIGHT - height, CELL_WIDTH, height, (unsigned)ink);
        return;
    }
    fprintf(out, "<text x=\"%d\" y=\"%d\" fill=\"#%06x\"%s%s>", x, y + CELL_HEIGHT * 3 / 4,
            (unsigned)ink, drawn.bold ? " class=\"b\"" : "",
            drawn.underline ? " text-decoration=\"underline\"" : "");
    svg_write_character(out, drawn.glyph);
    for (size_t i = 0; i < COUNT_OF(drawn.accents) && drawn.accents[i]; i++)
        svg_write_character(out, drawn.accents[i]);
    fputs("</text>", out);
}

void screenshot_add(struct screenshot *screenshot, const struct screenshot_cell *cells,
                    int milliseconds)
{
    int width = screenshot->width, count = width * screenshot->height;
    uint8_t *pixels = memory_new((size_t)count, 2);
    struct buffer glyphs;
    buffer_open(&glyphs);
    for (int i = 0; i < count; i++) {
        struct drawn_cell drawn = work_out(screenshot, &cells[i]);
        if (memcmp(&drawn, &screenshot->shown[i], sizeof drawn) == 0)
            continue;
        screenshot->shown[i] = drawn;
        int x = i % width, y = i / width;
        pixels[2 * y * width + x] =
            drawn.glyph == L'▀' || drawn.glyph == L'█' ? drawn.ink : drawn.paper;
        pixels[(2 * y + 1) * width + x] =
            drawn.glyph == L'▄' || drawn.glyph == L'█' ? drawn.ink : drawn.paper;
        if (drawn.glyph && !wcschr(L" ▀▄█", drawn.glyph))
            write_glyph(glyphs.stream, drawn, x * CELL_WIDTH, y * CELL_HEIGHT,
                        screenshot->colours[drawn.ink]);
    }
    buffer_close(&glyphs);

    FILE *out = svg_stream(screenshot->svg, SVG_PAINT);
    fprintf(out, "<g transform=\"translate(%d %d)\"><g class=\"p\" transform=\"scale(%d)\">",
            MARGIN, MARGIN, CELL_WIDTH);
    svg_write_pixels(out, pixels, width, 2 * screenshot->height, screenshot->colours);
    fprintf(out, "</g>%s</g>\n", glyphs.bytes);
    svg_end_frame(screenshot->svg, milliseconds);
    free(glyphs.bytes);
    free(pixels);
}

void screenshot_add_canvas(struct screenshot *screenshot, const struct canvas *canvas,
                           int milliseconds)
{
    int count = canvas->width * canvas->height;
    struct screenshot_cell *cells = memory_new((size_t)count, sizeof *cells);
    for (int i = 0; i < count; i++) {
        const struct canvas_cell *cell = &canvas->cells[i];
        cells[i] =
            (struct screenshot_cell){cell->glyph,
                                     {cell->accents[0], cell->accents[1]},
                                     theme_paint(theme_scheme(screenshot->theme, canvas->colours),
                                                 cell->style, cell->shade, cell->finish)};
    }
    screenshot_add(screenshot, cells, milliseconds);
    free(cells);
}

char *screenshot_finish(struct screenshot *screenshot, const char *title)
{
    char *text = svg_finish(
        screenshot->svg,
        (struct svg_page){title, screenshot->width * CELL_WIDTH + 2 * MARGIN,
                          screenshot->height * CELL_HEIGHT + 2 * MARGIN,
                          screenshot->colours[screenshot->paper],
                          "text{font-size:16.5px;" /* LibreOffice ignores the shorthand */
                          "font-family:'DejaVu Sans Mono',Menlo,Consolas,monospace}"
                          ".b{font-weight:bold}.l{fill:none;stroke-width:1.5}"
                          ".p,rect{shape-rendering:crispEdges}"});
    free(screenshot->shown);
    free(screenshot);
    return text;
}
