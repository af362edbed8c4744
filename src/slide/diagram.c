#include "slide/diagram.h"

#include "base/memory.h"
#include "base/number.h"
#include "level/inside.h"
#include "slide/markers.h"
#include "trace/narrate.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* In pixels. Eight moves give numbers with decimals, which need more room. */
enum { MAP_SIDE = 1100, LARGEST_PLAIN_CELL = 36, NUMBERED_CELL = 54, NUMBERED_DIAGONAL_CELL = 72 };
enum { NUMBER_SIZE = 16, NUMBER_INSET = 4, LEAST_TICK_GAP = 30 };

/* Expanded cells are shaded in bands, from the first expanded to the last. */
enum { BANDS = 5 };
enum fill {
    FILL_NONE,
    FILL_FLOOR,
    FILL_WALL,
    FILL_MUD,
    FILL_WATER,
    FILL_OPEN,
    FILL_KEPT,
    FILL_DROPPED,
    FILL_REPAIRED,
    FILL_FORWARD,
    FILL_BACKWARD = FILL_FORWARD + BANDS,
    FILL_COUNT = FILL_BACKWARD + BANDS,
};

static const int fill_colours[FILL_COUNT] = {
    0,        0xf7f5f0, 0x3a3f4b, 0xc4a27e, 0x8dbdf0, 0xb4e2a0, 0xcfdbe8,
    0xa9a9a9, 0xf7a8c4, 0xfdf0b8, 0xfde595, 0xfcd672, 0xfbc455, 0xf8ae42,
    0xe9e0f7, 0xdacbf1, 0xcab4ea, 0xb99de2, 0xa786d9,
};

static const char *const fill_names[FILL_COUNT] = {
    [FILL_MUD] = "mud, cost 2",
    [FILL_WATER] = "water, cost 4",
    [FILL_OPEN] = "open",
    [FILL_KEPT] = "kept from earlier",
    [FILL_DROPPED] = "dropped",
    [FILL_REPAIRED] = "repaired",
    [FILL_FORWARD] = "expanded, first to last",
    [FILL_BACKWARD] = "expanded from the goal",
};

const char diagram_style[] =
    "text{font-family:sans-serif;fill:#23262d}.cells{font-size:16px}.f{font-weight:bold}"
    ".h{text-anchor:end;font-style:italic}.arrow{fill:none;stroke:#23262d;stroke-width:1.5}"
    ".axis{text-anchor:middle;fill:#666b75}"
    ".badge{font-weight:bold;text-anchor:middle;fill:#fff}";

/* All that is painted in a numbered cell, besides its fills. */
struct numbers {
    int64_t g, h, f;
    int parent;
    bool shown;
};

struct diagram {
    struct svg *svg;
    struct point corner;
    int width, height, scale;
    uint8_t *shown;          /* by cell, in reading order: fill + terrain * FILL_COUNT */
    struct numbers *numbers; /* likewise; NULL on a large map */
    bool shows_rhs;          /* in place of h */
    bool shows_changes;
    bool used[FILL_COUNT];
};

int diagram_scale(const struct grid *grid, int moves)
{
    if (diagram_is_numbered(grid))
        return moves == 8 ? NUMBERED_DIAGONAL_CELL : NUMBERED_CELL;
    return clamp(MAP_SIDE / larger(grid->width, grid->height), 1, LARGEST_PLAIN_CELL);
}

static void draw_axes(const struct diagram *diagram, FILE *out)
{
    int scale = diagram->scale, stride = 1;
    for (int i = 0; stride * scale < LEAST_TICK_GAP + 10 * (stride > 20); i++)
        stride *= i % 2 ? 2 : 5;
    fprintf(out, "<g font-size=\"%d\">", diagram->numbers ? 19 : 13);
    for (int x = 0; x < diagram->width; x += stride)
        fprintf(out, "<text class=\"axis\" x=\"%d\" y=\"-6\">%d</text>", x * scale + scale / 2, x);
    for (int y = 0; y < diagram->height; y += stride)
        fprintf(out, "<text class=\"axis\" x=\"-17\" y=\"%d\">%d</text>", y * scale + scale / 2 + 6,
                y);
    fputs("</g>\n", out);
}

static void draw_grid_lines(const struct diagram *diagram, FILE *out)
{
    int scale = diagram->scale;
    fputs("<path stroke=\"#3a3f4b\" stroke-opacity=\".3\" shape-rendering=\"crispEdges\" d=\"",
          out);
    for (int x = 0; x <= diagram->width; x++)
        fprintf(out, "M%d 0v%d", x * scale, diagram->height * scale);
    for (int y = 0; y <= diagram->height; y++)
        fprintf(out, "M0 %dh%d", y * scale, diagram->width * scale);
    fputs("\"/>\n", out);
}

/* Opens a group whose origin is the map's corner. */
static FILE *open_group(const struct diagram *diagram, enum svg_layer layer)
{
    FILE *out = svg_stream(diagram->svg, layer);
    fprintf(out, "<g transform=\"translate(%d %d)\">", diagram->corner.x, diagram->corner.y);
    return out;
}

struct diagram *diagram_new(struct svg *svg, const struct grid *grid, int scale,
                            struct point corner)
{
    struct diagram *diagram = memory_new(1, sizeof *diagram);
    size_t cells = (size_t)grid->width * grid->height;
    *diagram = (struct diagram){svg,          corner, grid->width,
                                grid->height, scale,  .shown = memory_new(cells, 1)};
    memset(diagram->shown, FILL_FLOOR, cells);
    fprintf(open_group(diagram, SVG_PAINT),
            "<rect width=\"%d\" height=\"%d\" fill=\"#%06x\"/></g>\n", grid->width * scale,
            grid->height * scale, (unsigned)fill_colours[FILL_FLOOR]);
    FILE *out = open_group(diagram, SVG_FIXED);
    if (diagram_is_numbered(grid)) {
        diagram->numbers = memory_new(cells, sizeof *diagram->numbers);
        draw_grid_lines(diagram, out);
    }
    draw_axes(diagram, out);
    fputs("</g>\n", out);
    return diagram;
}

void diagram_free(struct diagram *diagram)
{
    free(diagram->shown);
    free(diagram->numbers);
    free(diagram);
}

static enum fill search_fill(const struct scene *scene, const struct reading *reading)
{
    static const enum fill fills[MARK_COUNT] = {
        [MARK_NONE] = FILL_FLOOR, [MARK_KEPT] = FILL_KEPT,         [MARK_DROPPED] = FILL_DROPPED,
        [MARK_OPEN] = FILL_OPEN,  [MARK_REPAIRED] = FILL_REPAIRED,
    };
    if (reading->mark != MARK_EXPANDED)
        return fills[reading->mark];
    int64_t events = scene->round->end_serial - scene->round->first_serial;
    int band = (int)((events - reading->age) * BANDS / (events + 1));
    return (enum fill)((reading->backward ? FILL_BACKWARD : FILL_FORWARD) + band);
}

static void write_number(FILE *out, char name, int64_t cost, int x, int y, int room)
{
    struct phrase words = narrate_cost(cost);
    const char *text = cost == COST_NO_ROUTE ? "&#8734;" : words.text;
    /* A digit is about six tenths of its size wide. */
    int size = cost == COST_NO_ROUTE ? NUMBER_SIZE : room * 10 / (6 * (int)strlen(text));
    fprintf(out, "<text class=\"%c\" x=\"%d\" y=\"%d\"", name, x, y);
    if (size < NUMBER_SIZE)
        fprintf(out, " font-size=\"%d\"", size);
    fprintf(out, ">%s</text>", text);
}

static void write_numbers(FILE *out, const struct grid *grid, struct point place, int scale,
                          const struct numbers *numbers)
{
    int left = place.x * scale + NUMBER_INSET, top = place.y * scale;
    int inside = scale - 2 * NUMBER_INSET, foot = top + scale - NUMBER_INSET - 1;
    fprintf(out, "<g data-cell=\"%d,%d\">", place.x, place.y);
    write_number(out, 'f', numbers->f, left, top + NUMBER_SIZE + 1, inside * 3 / 5);
    write_number(out, 'g', numbers->g, left, foot, inside / 2);
    write_number(out, 'h', numbers->h, left + inside, foot, inside / 2);
    if (numbers->parent != GRID_NO_CELL) {
        struct point parent = grid_point(grid, numbers->parent);
        double turn = atan2(parent.y - place.y, parent.x - place.x) / atan(1) * 45;
        fprintf(out,
                "<path class=\"arrow\" transform=\"translate(%d %d)rotate(%.0f)\" "
                "d=\"M-7 0H7m-5-4l5 4-5 4\"/>",
                place.x * scale + scale / 2, top + scale / 2, turn);
    }
    fputs("</g>\n", out);
}

static bool numbers_differ(const struct numbers *a, const struct numbers *b)
{
    return a->shown != b->shown || a->g != b->g || a->h != b->h || a->f != b->f ||
           a->parent != b->parent;
}

/* Notes a cell's look, and says whether that is new. */
static bool update_cell(struct diagram *diagram, size_t index, enum fill fill, enum fill terrain,
                        const struct reading *reading)
{
    uint8_t look = (uint8_t)((int)fill + (int)terrain * FILL_COUNT);
    bool changed = diagram->shown[index] != look;
    diagram->shown[index] = look;
    diagram->used[fill] = diagram->used[terrain] = true;
    if (!diagram->numbers)
        return changed;
    struct numbers numbers = {0};
    if (reading->mark != MARK_NONE && reading->mark != MARK_DROPPED)
        numbers = (struct numbers){reading->g, reading->h, reading->f, reading->parent, true};
    if (numbers.shown && diagram->shows_rhs) {
        numbers.g = scene_g_and_rhs(*reading).g;
        numbers.h = scene_g_and_rhs(*reading).rhs;
    }
    changed |= numbers_differ(&numbers, &diagram->numbers[index]);
    diagram->numbers[index] = numbers;
    return changed;
}

/* `fills` and `terrains` are FILL_NONE where a cell stays as it is. */
static void write_cells(const struct diagram *diagram, const struct grid *grid,
                        const uint8_t *fills, const uint8_t *terrains)
{
    int width = diagram->width, height = diagram->height;
    FILE *out = open_group(diagram, SVG_PAINT);
    fprintf(out, "<g transform=\"scale(%d)\" shape-rendering=\"crispEdges\">\n", diagram->scale);
    svg_write_pixels(out, fills, width, height, fill_colours);
    /* Terrain is small tiles with the search round them, since blended water would look like mud.
     */
    fputs("<g stroke-width=\".7\" stroke-dasharray=\"0 .15 .7 .15\">", out);
    svg_write_pixels(out, terrains, width, height, fill_colours);
    fputs("</g></g><g class=\"cells\">\n", out);
    for (int i = 0; diagram->numbers && i < width * height; i++)
        if (fills[i] && diagram->numbers[i].shown)
            write_numbers(out, grid, (struct point){i % width, i / width}, diagram->scale,
                          &diagram->numbers[i]);
    fputs("</g></g>\n", out);
}

/* Only a wall that stood at the start and still does can part the outside from the inside. */
static bool is_old_wall(const void *context, int x, int y)
{
    const struct diagram_subject *subject = context;
    return !subject->grid->costs[grid_cell(subject->grid, x, y)] &&
           tile_has(tile_kind_of(level_tile(subject->level, x, y)), TILE_IS_SOLID);
}

/* As inside_find(), but NULL for a map whose rows are all of one length, which has no outside. */
static bool *find_inside(const struct diagram_subject *subject, const struct answer *answer)
{
    const struct level *level = subject->level;
    if (!memchr(level->tiles, '\0', (size_t)level->width * level->height))
        return NULL;
    if (!answer)
        return inside_find(level, is_old_wall, subject, NULL, 0);
    const struct point ends[] = {grid_point(subject->grid, answer->plan.from),
                                 grid_point(subject->grid, answer->plan.to)};
    return inside_find(level, is_old_wall, subject, ends, COUNT_OF(ends));
}

static void paint_cells(struct diagram *diagram, const struct diagram_subject *subject,
                        const struct answer *answer)
{
    static const enum fill by_cost[GRID_MAX_COST + 1] = {FILL_NONE, FILL_NONE, FILL_MUD, FILL_WATER,
                                                         FILL_WATER};
    const struct grid *grid = subject->grid;
    size_t cells = (size_t)grid->width * grid->height, index = 0;
    uint8_t *fills = memory_new(2, cells), *terrains = fills + cells;
    const struct note_map *notes = answer ? scene_note_map(&subject->scene, answer) : NULL;
    bool *inside = find_inside(subject, answer);
    bool changed = false, searched = false;
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++, index++) {
            int cell = grid_cell(grid, x, y),
                cost = inside && !inside[index] ? 0 : grid->costs[cell];
            struct reading reading = {.mark = MARK_NONE};
            struct point place = {x, y};
            /* Most of a large map lies on no page of the search. */
            if (notes && x % NOTE_PAGE_SIDE == 0)
                searched = note_map_page(notes, place, false) || note_map_page(notes, place, true);
            if (searched && cost)
                reading = scene_read(&subject->scene, answer, cell);
            enum fill fill = cost ? search_fill(&subject->scene, &reading) : FILL_WALL;
            if (update_cell(diagram, index, fill, by_cost[cost], &reading)) {
                fills[index] = (uint8_t)fill;
                terrains[index] = (uint8_t)by_cost[cost];
                changed = true;
            }
        }
    if (changed)
        write_cells(diagram, grid, fills, terrains);
    free(inside);
    free(fills);
}

void diagram_draw(struct diagram *diagram, const struct diagram_subject *subject)
{
    const struct answer *answer = scene_subject(&subject->scene);
    diagram->shows_rhs = planner_has_rhs(subject->scene.planner);
    paint_cells(diagram, subject, answer);
    FILE *out = open_group(diagram, SVG_PASSING);
    diagram->shows_changes |= markers_write(out, subject, diagram->scale);
    fputs("</g>\n", out);
}

/* Lays out a legend's entries from left to right, in rows. */
struct legend {
    FILE *out;
    struct point corner, pen; /* the pen is from the corner */
    int width, size;
};

static void write_entry(struct legend *legend, int first_fill, int fill_count, const char *name)
{
    int size = legend->size, width = (fill_count + 2) * size + (int)strlen(name) * size / 2;
    if (legend->pen.x && legend->pen.x + width - size > legend->width)
        legend->pen = (struct point){0, legend->pen.y + size * 3 / 2};
    int x = legend->corner.x + legend->pen.x, y = legend->corner.y + legend->pen.y;
    for (int fill = first_fill; fill < first_fill + fill_count; fill++, x += size)
        fprintf(legend->out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#%06x\"/>",
                x, y, size, size, (unsigned)fill_colours[fill]);
    fprintf(legend->out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\">%s</text>\n",
            x + (fill_count ? size / 3 : 0), y + size * 7 / 8, size, name);
    legend->pen.x += width;
}

int diagram_draw_legend(struct diagram *const *diagrams, int count, struct point corner, int width,
                        int size)
{
    struct legend legend = {svg_stream(diagrams[0]->svg, SVG_FIXED), corner, .width = width,
                            .size = size};
    for (int fill = FILL_MUD, fills; fill < FILL_COUNT; fill += fills) {
        fills = fill < FILL_FORWARD ? 1 : BANDS;
        bool used = false;
        for (int i = 0; i < count; i++)
            used |= memchr(diagrams[i]->used + fill, true, (size_t)fills) != NULL;
        if (used)
            write_entry(&legend, fill, fills, fill_names[fill]);
    }
    if (diagrams[0]->shows_changes)
        write_entry(&legend, 0, 0, "Blue ring: the map has changed");
    if (diagrams[0]->numbers)
        write_entry(&legend, 0, 0,
                    "In a cell: f above, g left, h right, and an arrow to its parent");
    bool shows_rhs = false;
    for (int i = 0; i < count; i++)
        shows_rhs |= diagrams[i]->numbers && diagrams[i]->shows_rhs;
    if (shows_rhs)
        write_entry(&legend, 0, 0, "mtdlite has rhs in place of h");
    return legend.pen.y + size;
}
