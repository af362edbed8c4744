#include "slide/markers.h"

#include "base/number.h"

#include <math.h>

enum {
    INK = 0x23262d,
    PALE_INK = 0x8a8f99,
    ROUTE_INK = 0xd1272e,
    CHANGE_INK = 0x12a5e8,
    FOX_INK = 0xd9620f,
    PORTAL_INK = 0x7b3fa0
};

/* Draws the moves on the ground, or else those through portals, which are dashed. */
static void write_route(FILE *out, const struct grid *grid, int scale, const int *route, int length,
                        bool jumps)
{
    /* XML readers limit the length of an attribute, so a long route takes several paths. */
    enum { LINES_IN_A_PATH = 10000 };
    double width = fmax(diagram_is_numbered(grid) ? 0.26 : 0.2, 2.0 / scale) / (jumps ? 2 : 1);
    /* LibreOffice all but hides a group that has an `opacity`, so it is the stroke's. */
    fprintf(out,
            "<g transform=\"scale(%d)\" fill=\"none\" stroke=\"#%06x\" stroke-width=\"%g\" "
            "stroke-linecap=\"round\" stroke-linejoin=\"round\"%s",
            scale, (unsigned)ROUTE_INK, width,
            diagram_is_numbered(grid) ? " stroke-opacity=\".35\"" : "");
    if (jumps)
        fprintf(out, " stroke-dasharray=\"%g\"", 3 * width);
    fputs("><path d=\"M0 0", out);
    for (int i = 1, pen = GRID_NO_CELL, lines = 0; i < length; i++) {
        if ((grid_twin(grid, route[i - 1]) == route[i]) != jumps)
            continue;
        struct point from = grid_point(grid, route[i - 1]), to = grid_point(grid, route[i]);
        if (++lines % LINES_IN_A_PATH == 0) {
            fputs("\"/>\n<path d=\"", out);
            pen = GRID_NO_CELL;
        }
        if (pen != route[i - 1])
            fprintf(out, "M%d.5 %d.5", from.x, from.y);
        fprintf(out, "l%d %d", to.x - from.x, to.y - from.y);
        pen = route[i];
    }
    fputs("\"/></g>\n", out);
}

/* It can be read on a map of any size, and keeps to the free corner of a numbered cell. */
static void write_badge(FILE *out, const struct grid *grid, int scale, struct point place,
                        char letter, int colour)
{
    double radius = diagram_is_numbered(grid) ? 11 : fmax(8, scale * 0.42);
    double x = (place.x + 0.5) * scale, y = (place.y + 0.5) * scale;
    if (diagram_is_numbered(grid)) {
        x += scale / 2.0 - radius + 1;
        y -= scale / 2.0 - radius + 1;
    }
    fprintf(out,
            "<circle cx=\"%g\" cy=\"%g\" r=\"%g\" fill=\"#%06x\" stroke=\"#fff\"/><text "
            "class=\"badge\" x=\"%g\" "
            "y=\"%g\" font-size=\"%g\">%c</text>\n",
            x, y, radius, (unsigned)colour, x, y + radius * 0.46, radius * 1.3, letter);
}

static void write_badges(FILE *out, const struct diagram_subject *subject, int scale,
                         const struct answer *answer)
{
    const struct grid *grid = subject->grid;
    const struct game *game = subject->game;
    for (int i = 0; i < 2 * grid->portal_count; i++) {
        struct point place = grid_point(grid, grid->portals[i]);
        write_badge(out, grid, scale, place, level_at(subject->level, place), PORTAL_INK);
    }
    if (answer)
        write_badge(out, grid, scale, grid_point(grid, answer->plan.to), 'G', ROUTE_INK);
    if (answer && !game)
        write_badge(out, grid, scale, grid_point(grid, answer->plan.from), 'S', INK);
    if (!game)
        return;
    write_badge(out, grid, scale, grid_point(grid, game->state.fox.cell), '@', FOX_INK);
    for (int i = 0; i < game->enemy_count; i++)
        write_badge(out, grid, scale, grid_point(grid, game->enemies[i].cell),
                    tile_types[game->enemies[i].kind].first,
                    answer && answer->plan.hunter == i ? INK : PALE_INK);
}

static void write_ring(FILE *out, int scale, struct point place, int colour)
{
    int side = larger(scale, 12), inset = (scale - side) / 2;
    fprintf(out,
            "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"none\" stroke=\"#%06x\" "
            "stroke-width=\"4\"/>\n",
            place.x * scale + inset, place.y * scale + inset, side, side, (unsigned)colour);
}

/* Each cell whose cost is not what it was at the start. False if there is none. */
static bool ring_changes(FILE *out, const struct diagram_subject *subject, int scale)
{
    const struct grid *grid = subject->grid;
    bool found = false;
    for (struct point place = {0}; place.y < grid->height; place.y++)
        for (place.x = 0; place.x < grid->width; place.x++)
            if (grid->costs[grid_cell(grid, place.x, place.y)] !=
                tile_types[tile_kind_of(level_at(subject->level, place))].cost) {
                write_ring(out, scale, place, CHANGE_INK);
                found = true;
            }
    return found;
}

bool markers_write(FILE *out, const struct diagram_subject *subject, int scale)
{
    const struct answer *answer = scene_subject(&subject->scene);
    if (answer && answer->route_length && subject->scene.show_routes) {
        const int *route = subject->scene.round->cells.items + answer->route_start;
        for (int jumps = 0; jumps <= (subject->grid->portal_count > 0); jumps++)
            write_route(out, subject->grid, scale, route, answer->route_length, jumps);
    }
    bool changed = subject->game && ring_changes(out, subject, scale);
    if (subject->focus != GRID_NO_CELL)
        write_ring(out, scale, grid_point(subject->grid, subject->focus), ROUTE_INK);
    write_badges(out, subject, scale, answer);
    return changed;
}
