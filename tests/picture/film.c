/*
 * Films a replay for the README as an animated SVG, with the play screen's own drawing. Each frame
 * is a group that paints the cells that changed, and stays until the film starts again.
 *
 *     film REPLAY >film.svg
 */
#include "base/number.h"
#include "replay/playback.h"
#include "ui/play/game_view.h"
#include "ui/term/palette.h"

#include <err.h>
#include <stdio.h>
#include <string.h>

enum { WIDTH = 168, HEIGHT = 42, OWN_INK = 253, OWN_PAPER = 233 };
enum { MOST_TICKS = 20 * GAME_TICKS_PER_SECOND, HELD_TICKS = GAME_TICKS_PER_SECOND };

static struct paint paint_of(const struct canvas_cell *cell)
{
    struct paint paint =
        theme_paint(THEME_DARK, PALETTE_SIZE, cell->style, cell->shade, cell->finish);
    paint.ink = paint.ink < 0 ? OWN_INK : paint.ink;
    paint.paper = paint.paper < 0 ? OWN_PAPER : paint.paper;
    return paint;
}

/* One path for each colour, of runs along the rows. A pixel of 0 is left as it was. */
static void write_pixels(int pixels[2 * HEIGHT][WIDTH])
{
    for (int colour = 1; colour < PALETTE_SIZE; colour++) {
        bool begun = false;
        for (int y = 0; y < 2 * HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++) {
                int start = x;
                while (x < WIDTH && pixels[y][x] == colour)
                    x++;
                if (x > start && !begun)
                    printf("<path stroke='#%06x' d='", palette_rgb(colour));
                if (x > start)
                    printf("M%d %dh%d", start, y, x - start);
                begun |= x > start;
            }
        fputs(begun ? "'/>" : "", stdout);
    }
}

static void write_changes(const struct canvas *canvas, struct canvas *shown)
{
    int pixels[2 * HEIGHT][WIDTH] = {{0}};
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const struct canvas_cell *cell = &canvas->cells[i];
        if (memcmp(cell, &shown->cells[i], sizeof *cell) == 0)
            continue;
        struct paint paint = paint_of(cell);
        pixels[i / WIDTH * 2][i % WIDTH] = cell->glyph == L'▀' ? paint.ink : paint.paper;
        pixels[i / WIDTH * 2 + 1][i % WIDTH] = cell->glyph == L'▄' ? paint.ink : paint.paper;
    }
    write_pixels(pixels);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const struct canvas_cell *cell = &canvas->cells[i];
        if (pixels[i / WIDTH * 2][i % WIDTH] && !wcschr(L" ▀▄", cell->glyph))
            printf("<text x='%d' y='%d' fill='#%06x'>&#%u;</text>", i % WIDTH, i / WIDTH * 2 + 1,
                   palette_rgb(paint_of(cell).ink), (unsigned)cell->glyph);
        shown->cells[i] = *cell;
    }
}

int main(int argc, char **argv)
{
    struct error error = {.message = "usage: film REPLAY >film.svg"};
    struct recording *recording = argc == 2 ? recording_load(argv[1], &error) : NULL;
    struct playback *playback = recording ? playback_new(recording, &error) : NULL;
    if (!playback)
        errx(2, "%s", error.message);
    const char *name = playback->game->level->texts[LEVEL_NAME];
    struct game_view view = game_view_open(playback->game, name ? name : "", OVERLAY_OFF);
    struct canvas canvas = {.unicode = true, .colours = PALETTE_SIZE}, shown = {0};
    canvas_reset(&shown, WIDTH, HEIGHT);
    int ticks = smaller(recording->tick_count, MOST_TICKS), length = ticks + HELD_TICKS;
    printf("<svg xmlns='http://www.w3.org/2000/svg' width='%d' viewBox='0 -.5 %d %d' "
           "shape-rendering='crispEdges' font-family='monospace' font-size='1.6'>\n"
           "<rect y='-.5' width='100%%' height='100%%' fill='#%06x'/>\n",
           5 * WIDTH, WIDTH, 2 * HEIGHT, palette_rgb(OWN_PAPER));
    for (int tick = 0; tick < length; tick++) {
        canvas_reset(&canvas, WIDTH, HEIGHT);
        game_view_draw(&view, &canvas);
        if (tick == 0)
            fputs("<g>", stdout);
        else
            printf("<g display='none'><animate attributeName='display' values='none;inline' "
                   "keyTimes='0;%.4f' calcMode='discrete' dur='%.2fs' repeatCount='indefinite'/>",
                   (double)tick / length, (double)length / (double)GAME_TICKS_PER_SECOND);
        write_changes(&canvas, &shown);
        puts("</g>");
        if (tick % 2)
            moment_advance(&view.feedback.moment, view.feedback.moment.due);
        if (tick < ticks && playback_step(playback))
            game_view_note_tick(&view);
    }
    puts("</svg>");
    game_view_close(&view);
    canvas_free(&canvas);
    canvas_free(&shown);
    playback_free(playback);
    recording_free(recording);
    return 0;
}
