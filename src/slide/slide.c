#include "slide/slide.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "trace/narrate.h"

#include <stdlib.h>
#include <string.h>

/* In pixels. Letters grow with the slide, to stay readable when it is shrunk to fit a screen. */
enum { AXIS = 36, LEAST_SIZE = 14, LETTERS_ACROSS = 80 };
/* In letter sizes: the room that a heading needs, and that the title or the legend does. */
enum { LEAST_PANEL = 32, LEAST_WIDTH = 52 };
enum { CAPTION_LETTERS = 170 }; /* that there is room for */

struct slide {
    const char *title;
    struct svg *svg;
    struct diagram *diagrams[HUNT_MAX_TRACERS];
    struct point captions[HUNT_MAX_TRACERS];
    int count;
    int size;            /* of its letters */
    int caption_letters; /* in a line */
    int width, height;   /* without the legend */
};

/* The diagrams in a row that let them be largest on a screen of 16 by 9. */
static int choose_columns(struct point panel, int count)
{
    int best = 1, least = INT32_MAX;
    for (int columns = 1; columns <= count; columns++) {
        int rows = (count + columns - 1) / columns;
        int extent = larger(9 * columns * panel.x, 16 * rows * panel.y);
        if (extent < least) {
            best = columns;
            least = extent;
        }
    }
    return best;
}

static void write_line(FILE *out, struct point at, int size, const char *attributes,
                       const char *text, int most)
{
    fprintf(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\"%s>", at.x, at.y, size, attributes);
    svg_write_text(out, text, most);
    fputs("</text>\n", out);
}

static void write_heading(const struct slide *slide, struct point at, const struct planner *planner)
{
    char *heading =
        text_format("%s, %d moves", narrate_planner(planner).text, planner_settings(planner).moves);
    write_line(svg_stream(slide->svg, SVG_FIXED), at, slide->size, " font-weight=\"bold\"", heading,
               INT32_MAX);
    free(heading);
}

struct slide *slide_new(const char *title, struct tracer *const *tracers, int count)
{
    const struct grid *grid = tracers[0]->picture->grid;
    int scale = diagram_scale(grid, planner_settings(tracers[0]->planner).moves);
    struct point map = {grid->width * scale, grid->height * scale};
    int across = larger(map.x, LEAST_PANEL * LEAST_SIZE) + AXIS;
    int columns = choose_columns((struct point){across, map.y + 4 * AXIS}, count);
    int size = larger(LEAST_SIZE, larger(smaller(columns, 2) * across, map.y) / LETTERS_ACROSS);
    int line = size * 4 / 3;
    across = larger(across, (columns > 1 ? LEAST_PANEL : LEAST_WIDTH) * size + AXIS);

    struct slide *slide = memory_new(1, sizeof *slide);
    *slide = (struct slide){title,
                            svg_new(),
                            .count = count,
                            .size = size,
                            .caption_letters = (across - AXIS) * 20 / (11 * size),
                            .width = columns * (across + size) + size};
    int top = 3 * size, above = line + AXIS * 5 / 6;
    int down = above + map.y + (CAPTION_LETTERS / slide->caption_letters + 2) * line;
    for (int i = 0; i < count; i++) {
        struct point at = {AXIS + size / 2 + i % columns * (across + size),
                           top + i / columns * down};
        write_heading(slide, (struct point){at.x, at.y + size}, tracers[i]->planner);
        slide->diagrams[i] =
            diagram_new(slide->svg, grid, scale, (struct point){at.x, at.y + above});
        slide->captions[i] = (struct point){at.x, at.y + above + map.y + line + size / 4};
        slide->height = at.y + down;
    }
    write_line(svg_stream(slide->svg, SVG_FIXED), (struct point){slide->captions[0].x, 2 * size},
               size * 4 / 3, " font-weight=\"bold\"", title,
               (slide->width - AXIS - 16 * size) * 5 / (4 * size));
    return slide;
}

static void free_all_but_svg(struct slide *slide)
{
    for (int i = 0; i < slide->count; i++)
        diagram_free(slide->diagrams[i]);
    free(slide);
}

void slide_free(struct slide *slide)
{
    svg_free(slide->svg);
    free_all_but_svg(slide);
}

/* A count stays with the word after it. */
static size_t measure_word(const char *text)
{
    size_t digits = strspn(text, "0123456789"),
           start = digits && text[digits] == ' ' ? digits + 1 : 0;
    return start + strcspn(text + start, " ");
}

void slide_draw(struct slide *slide, int tracer, const struct diagram_subject *subject,
                const char *caption)
{
    diagram_draw(slide->diagrams[tracer], subject);
    for (struct point at = slide->captions[tracer]; *caption; at.y += slide->size * 4 / 3) {
        size_t length = measure_word(caption);
        while (caption[length] &&
               length + 1 + measure_word(caption + length + 1) <= (size_t)slide->caption_letters)
            length += 1 + measure_word(caption + length + 1);
        char *line = text_format("%.*s", (int)length, caption);
        write_line(svg_stream(slide->svg, SVG_PASSING), at, slide->size, "", line, INT32_MAX);
        free(line);
        caption += length + (caption[length] == ' ');
    }
}

size_t slide_end_frame(struct slide *slide, const char *words, int milliseconds)
{
    if (*words)
        write_line(svg_stream(slide->svg, SVG_PASSING),
                   (struct point){slide->width - slide->size * 3 / 2, 2 * slide->size}, slide->size,
                   " text-anchor=\"end\"", words, INT32_MAX);
    svg_end_frame(slide->svg, milliseconds);
    return svg_size(slide->svg);
}

char *slide_finish(struct slide *slide)
{
    struct point corner = {slide->captions[0].x, slide->height};
    int legend = diagram_draw_legend(slide->diagrams, slide->count, corner,
                                     slide->width - corner.x - slide->size, slide->size);
    char *text = svg_finish(slide->svg, (struct svg_page){slide->title, slide->width,
                                                          slide->height + legend + slide->size,
                                                          0xffffff, diagram_style});
    free_all_but_svg(slide);
    return text;
}
