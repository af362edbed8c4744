/*
 * The search and the route as a picture. The map is drawn in layers, each one colour, and a layer
 * as one stroke for each run of cells in a row, so that the file stays small.
 */
#include "cli/path.h"

#include "base/buffer.h"
#include "base/file.h"
#include "base/number.h"
#include "base/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* In pixels. */
enum { MAP_SIDE = 1100, LARGEST_CELL = 36, LEAST_WIDTH = 720, MARGIN = 16, TOP = 64, BOTTOM = 44 };
enum { TITLE_CHARACTERS = 64 };

/* Expanded cells are shaded in bands, from the first expanded to the last. */
enum { BANDS = 5 };
enum layer {
    LAYER_NONE,
    LAYER_WALL,
    LAYER_MUD,
    LAYER_WATER,
    LAYER_OPEN,
    LAYER_FORWARD,
    LAYER_BACKWARD = LAYER_FORWARD + BANDS,
    LAYER_COUNT = LAYER_BACKWARD + BANDS,
};

#define FLOOR_COLOUR "#f7f5f0"
#define ROUTE_COLOUR "#d1272e"
#define INK_COLOUR "#23262d"

static const char *const layer_colours[LAYER_COUNT] = {
    FLOOR_COLOUR, "#3a3f4b", "#8c6239", "#1d5fb0", "#9bd67f", "#fdf0b8", "#fde595", "#fcd672",
    "#fbc455",    "#f8ae42", "#e9e0f7", "#dacbf1", "#cab4ea", "#b99de2", "#a786d9",
};

static const char *const layer_names[LAYER_COUNT] = {
    [LAYER_MUD] = "mud",
    [LAYER_WATER] = "water",
    [LAYER_OPEN] = "open",
    [LAYER_FORWARD] = "expanded, first to last",
    [LAYER_BACKWARD] = "expanded from the goal",
};

struct svg {
    FILE *stream;
    const struct path_answer *answer;
    const struct path_search *search;
    int scale; /* pixels for a cell */
    bool used[LAYER_COUNT];
};

/* As XML text: what XML forbids, or a viewer might act on, becomes '?'. */
static void write_escaped(FILE *stream, const char *text)
{
    size_t size = strlen(text);
    for (int shown = 0; size && shown < TITLE_CHARACTERS; shown++) {
        wchar_t character;
        if (!text_decode(&text, &size, &character, 1)) {
            character = '?';
            text++;
            size--;
        }
        if (text_is_control(character) || character == 0xfffe || character == 0xffff)
            character = '?';
        if (character > '~' || strchr("<>&\"'", (int)character))
            fprintf(stream, "&#%d;", (int)character);
        else
            fputc((int)character, stream);
    }
    fputs(size ? "..." : "", stream);
}

static void write_heading(const struct svg *svg, const char *title)
{
    FILE *stream = svg->stream;
    const struct path_answer *answer = svg->answer;
    fputs("<title>", stream);
    write_escaped(stream, title);
    fputs("</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n", stream);
    fprintf(stream, "<text x=\"%d\" y=\"28\" font-size=\"17\" font-weight=\"bold\">", MARGIN);
    write_escaped(stream, title);
    fprintf(stream, "</text>\n<text x=\"%d\" y=\"50\">%s, %s heuristic, %d moves: ", MARGIN,
            algorithm_names[answer->settings.algorithm],
            heuristic_names[answer->settings.heuristic], answer->settings.moves);
    if (answer->plan.cost == COST_NO_ROUTE)
        fputs("no route", stream);
    else
        fprintf(stream, "cost %.2f, %" PRId64 " expanded, %sguaranteed cheapest",
                cost_in_steps(answer->plan.cost), answer->plan.expanded,
                answer->exact ? "" : "not ");
    fputs("</text>\n", stream);
}

static enum layer search_layer(const struct svg *svg, int cell)
{
    int turn = svg->search->turns[cell];
    if (!turn || turn == PATH_OPENED)
        return turn ? LAYER_OPEN : LAYER_NONE;
    return (turn < 0 ? LAYER_BACKWARD : LAYER_FORWARD) +
           (abs(turn) - 1) * BANDS / svg->search->turn_count;
}

static enum layer ground_layer(const struct svg *svg, int cell)
{
    static const enum layer by_cost[GRID_MAX_COST + 1] = {LAYER_WALL, LAYER_NONE, LAYER_MUD,
                                                          LAYER_WATER, LAYER_WATER};
    return by_cost[svg->answer->grid->costs[cell]];
}

static void write_runs(const struct svg *svg, const uint8_t *row, int y, enum layer layer)
{
    int width = svg->answer->grid->width;
    /* Terrain is drawn as small tiles, so that the search shows through it. */
    bool tiled = layer == LAYER_MUD || layer == LAYER_WATER;
    fprintf(svg->stream, "<path stroke=\"%s\"%s d=\"M0 %d.5", layer_colours[layer],
            tiled ? " stroke-opacity=\".55\" stroke-width=\".7\" stroke-dasharray=\"0 .15 .7 .15\""
                  : "",
            y);
    for (int x = 0, pen = 0; x < width; x++) {
        if (row[x] != layer)
            continue;
        int start = x;
        while (x < width && row[x] == layer)
            x++;
        fprintf(svg->stream, "m%d 0h%d", start - pen, x - start);
        pen = x;
    }
    fputs("\"/>\n", svg->stream);
}

static void write_layers(struct svg *svg, enum layer (*layer_of)(const struct svg *, int))
{
    const struct grid *grid = svg->answer->grid;
    uint8_t row[GRID_MAX_SIDE];
    for (int y = 0; y < grid->height; y++) {
        bool present[LAYER_COUNT] = {false};
        for (int x = 0; x < grid->width; x++) {
            row[x] = (uint8_t)layer_of(svg, grid_cell(grid, x, y));
            present[row[x]] = svg->used[row[x]] = true;
        }
        for (enum layer layer = LAYER_WALL; layer < LAYER_COUNT; layer++)
            if (present[layer])
                write_runs(svg, row, y, layer);
    }
}

/* Draws the moves on the ground, or else those through portals, which are dashed. */
static void write_route(const struct svg *svg, bool jumps)
{
    const struct path_answer *answer = svg->answer;
    const int *route = answer->route;
    double width = fmax(0.2, 2.0 / svg->scale) / (jumps ? 2 : 1);
    fprintf(svg->stream,
            "<g fill=\"none\" stroke=\"" ROUTE_COLOUR "\" stroke-width=\"%g\" "
            "stroke-linecap=\"round\" stroke-linejoin=\"round\"",
            width);
    if (jumps)
        fprintf(svg->stream, " stroke-dasharray=\"%g\"", 3 * width);
    fputs("><path d=\"M0 0", svg->stream);
    /* XML readers limit the length of an attribute, so a long route takes several paths. */
    enum { LINES_IN_A_PATH = 10000 };
    for (int i = 1, pen = GRID_NO_CELL, lines = 0; i < answer->route_length; i++) {
        if ((grid_twin(answer->grid, route[i - 1]) == route[i]) != jumps)
            continue;
        struct point from = grid_point(answer->grid, route[i - 1]);
        struct point to = grid_point(answer->grid, route[i]);
        if (++lines % LINES_IN_A_PATH == 0) {
            fputs("\"/>\n<path d=\"", svg->stream);
            pen = GRID_NO_CELL;
        }
        if (pen != route[i - 1])
            fprintf(svg->stream, "M%d.5 %d.5", from.x, from.y);
        fprintf(svg->stream, "l%d %d", to.x - from.x, to.y - from.y);
        pen = route[i];
    }
    fputs("\"/></g>\n", svg->stream);
}

/* In pixels, so that it can be read on a map of any size. */
static void write_badge(const struct svg *svg, int cell, char letter, const char *colour)
{
    struct point point = grid_point(svg->answer->grid, cell);
    double radius = fmax(8, svg->scale * 0.42);
    double x = (double)MARGIN + (point.x + 0.5) * svg->scale,
           y = (double)TOP + (point.y + 0.5) * svg->scale;
    fprintf(
        svg->stream,
        "<circle cx=\"%g\" cy=\"%g\" r=\"%g\" fill=\"%s\"/><text x=\"%g\" y=\"%g\" "
        "font-size=\"%g\" font-weight=\"bold\" text-anchor=\"middle\" fill=\"#fff\">%c</text>\n",
        x, y, radius, colour, x, y + radius * 0.46, radius * 1.3, letter);
}

static void write_badges(const struct svg *svg)
{
    const struct path_answer *answer = svg->answer;
    for (int i = 0; i < 2 * answer->grid->portal_count; i++) {
        struct point point = grid_point(answer->grid, answer->grid->portals[i]);
        write_badge(svg, answer->grid->portals[i], level_tile(answer->level, point.x, point.y),
                    "#7b3fa0");
    }
    write_badge(svg, answer->plan.to, 'G', ROUTE_COLOUR);
    write_badge(svg, answer->plan.from, 'S', INK_COLOUR);
}

static void write_legend(const struct svg *svg, int y)
{
    enum { SWATCH = 13, LETTER = 7 };
    int x = MARGIN;
    for (int layer = LAYER_MUD, count; layer < LAYER_COUNT; layer += count) {
        count = layer < LAYER_FORWARD ? 1 : BANDS;
        if (!memchr(svg->used + layer, true, count))
            continue;
        for (int i = 0; i < count; i++, x += SWATCH)
            fprintf(svg->stream,
                    "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"%s/>\n", x,
                    y - SWATCH + 2, SWATCH, SWATCH, layer_colours[layer + i],
                    layer < LAYER_OPEN ? " opacity=\".55\"" : "");
        fprintf(svg->stream, "<text x=\"%d\" y=\"%d\">%s</text>\n", x + 5, y, layer_names[layer]);
        x += (int)strlen(layer_names[layer]) * LETTER + 2 * SWATCH;
    }
}

bool path_save_svg(const char *path, const char *title, const struct path_answer *answer,
                   const struct path_search *search, struct error *error)
{
    const struct grid *grid = answer->grid;
    struct buffer buffer;
    int scale = MAP_SIDE / (grid->width > grid->height ? grid->width : grid->height);
    scale = clamp(scale, 1, LARGEST_CELL);
    struct svg svg = {buffer_open(&buffer), answer, search, .scale = scale};
    int width = grid->width * scale + 2 * MARGIN, height = TOP + grid->height * scale + BOTTOM;
    width = width < LEAST_WIDTH ? LEAST_WIDTH : width;

    fprintf(svg.stream,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
            "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" font-size=\"13\" "
            "fill=\"" INK_COLOUR "\">\n",
            width, height, width, height);
    write_heading(&svg, title);
    fprintf(svg.stream,
            "<g transform=\"translate(%d %d) scale(%d)\">\n<g shape-rendering=\"crispEdges\">\n"
            "<rect width=\"%d\" height=\"%d\" fill=\"" FLOOR_COLOUR "\"/>\n",
            MARGIN, TOP, scale, grid->width, grid->height);
    write_layers(&svg, search_layer);
    write_layers(&svg, ground_layer);
    fputs("</g>\n", svg.stream);
    write_route(&svg, false);
    write_route(&svg, true);
    fputs("</g>\n", svg.stream);
    write_badges(&svg);
    write_legend(&svg, height - MARGIN);
    fputs("</svg>\n", svg.stream);

    buffer_close(&buffer);
    bool saved = file_replace(path, buffer.bytes, buffer.size, error);
    free(buffer.bytes);
    return saved;
}
