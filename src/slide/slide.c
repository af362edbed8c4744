/* A diagram remembers what it shows, so that a later frame paints only the cells that differ. */
#include "slide/slide.h"

#include "base/number.h"
#include "slide/svg.h"
#include "trace/narrate.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_NUMBERED_CELLS = 1000 };
/* In pixels. Eight moves give numbers with decimals, which need more room. */
enum { MAP_SIDE = 1100, LARGEST_PLAIN_CELL = 36, NUMBERED_CELL = 54, NUMBERED_DIAGONAL_CELL = 72 };
enum { NUMBER_SIZE = 16, NUMBER_INSET = 4, LEAST_TICK_GAP = 30 };
/* In pixels. Letters grow with the slide, to stay readable when it is shrunk to fit a screen. */
enum { AXIS = 36, LEAST_SIZE = 14, LETTERS_ACROSS = 80 };
/* In letter sizes: the room that a heading needs, and that the title or the legend does. */
enum { LEAST_PANEL = 32, LEAST_WIDTH = 52 };
enum { CAPTION_LETTERS = 170 }; /* that there is room for */

enum {
    INK = 0x23262d,
    PALE_INK = 0x8a8f99,
    ROUTE_INK = 0xd1272e,
    CHANGE_INK = 0x12a5e8,
    FOX_INK = 0xd9620f,
    PORTAL_INK = 0x7b3fa0
};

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

static const char style[] =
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
    struct point corner, caption;
    uint8_t *shown;          /* by cell, in reading order: fill + terrain * FILL_COUNT */
    struct numbers *numbers; /* likewise; NULL on a large map */
};

struct slide {
    struct slide_subject of;
    struct svg *svg;
    struct diagram diagrams[HUNT_MAX_TRACERS];
    bool numbered;
    int scale;           /* the pixels for a cell's side */
    int size;            /* of its letters */
    int caption_letters; /* in a line */
    int width, height;   /* without the legend */

    /* What the legend has to explain. */
    bool used[FILL_COUNT];
    bool shows_changes, shows_rhs;
};

static void write_line(FILE *out, struct point at, int size, const char *attributes,
                       const char *text, int most)
{
    fprintf(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\"%s>", at.x, at.y, size, attributes);
    svg_write_text(out, text, most);
    fputs("</text>\n", out);
}

/* Opens a group whose origin is the map's corner. */
static FILE *open_group(const struct slide *slide, const struct diagram *diagram,
                        enum svg_layer layer)
{
    FILE *out = svg_stream(slide->svg, layer);
    fprintf(out, "<g transform=\"translate(%d %d)\">", diagram->corner.x, diagram->corner.y);
    return out;
}

static void write_axes(FILE *out, const struct slide *slide)
{
    int scale = slide->scale, stride = 1;
    for (int i = 0; stride * scale < LEAST_TICK_GAP + 10 * (stride > 20); i++)
        stride *= i % 2 ? 2 : 5;
    fprintf(out, "<g font-size=\"%d\">", slide->numbered ? 19 : 13);
    for (int x = 0; x < slide->of.grid->width; x += stride)
        fprintf(out, "<text class=\"axis\" x=\"%d\" y=\"-6\">%d</text>", x * scale + scale / 2, x);
    for (int y = 0; y < slide->of.grid->height; y += stride)
        fprintf(out, "<text class=\"axis\" x=\"-17\" y=\"%d\">%d</text>", y * scale + scale / 2 + 6,
                y);
    fputs("</g>\n", out);
}

static void write_grid_lines(FILE *out, const struct slide *slide)
{
    int scale = slide->scale;
    fputs("<path stroke=\"#3a3f4b\" stroke-opacity=\".3\" shape-rendering=\"crispEdges\" d=\"",
          out);
    for (int x = 0; x <= slide->of.grid->width; x++)
        fprintf(out, "M%d 0v%d", x * scale, slide->of.grid->height * scale);
    for (int y = 0; y <= slide->of.grid->height; y++)
        fprintf(out, "M0 %dh%d", y * scale, slide->of.grid->width * scale);
    fputs("\"/>\n", out);
}

/* Draws its heading, its coordinates and its bare floor. */
static void start_diagram(struct slide *slide, int tracer, struct point heading)
{
    const struct grid *grid = slide->of.grid;
    const struct planner *planner = slide->of.tracers[tracer]->planner;
    struct diagram *diagram = &slide->diagrams[tracer];
    size_t cells = (size_t)grid->width * grid->height;
    diagram->shown = memset(memory_new(cells, 1), FILL_FLOOR, cells);
    struct phrase name = phrase_format("%s, %d moves", narrate_planner(planner).text,
                                       planner_settings(planner).moves);
    write_line(svg_stream(slide->svg, SVG_FIXED), heading, slide->size, " font-weight=\"bold\"",
               name.text, INT32_MAX);
    fprintf(open_group(slide, diagram, SVG_PAINT),
            "<rect width=\"%d\" height=\"%d\" fill=\"#%06x\"/></g>\n", grid->width * slide->scale,
            grid->height * slide->scale, (unsigned)fill_colours[FILL_FLOOR]);
    FILE *out = open_group(slide, diagram, SVG_FIXED);
    if (slide->numbered) {
        diagram->numbers = memory_new(cells, sizeof *diagram->numbers);
        write_grid_lines(out, slide);
    }
    write_axes(out, slide);
    fputs("</g>\n", out);
}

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

struct slide *slide_new(struct slide_subject subject)
{
    const struct grid *grid = subject.grid;
    int count = subject.count, moves = planner_settings(subject.tracers[0]->planner).moves;
    bool numbered = grid->width * grid->height <= MOST_NUMBERED_CELLS;
    int scale = clamp(MAP_SIDE / larger(grid->width, grid->height), 1, LARGEST_PLAIN_CELL);
    if (numbered)
        scale = moves == 8 ? NUMBERED_DIAGONAL_CELL : NUMBERED_CELL;
    struct point map = {grid->width * scale, grid->height * scale};
    int across = larger(map.x, LEAST_PANEL * LEAST_SIZE) + AXIS;
    int columns = choose_columns((struct point){across, map.y + 4 * AXIS}, count);
    int size = larger(LEAST_SIZE, larger(smaller(columns, 2) * across, map.y) / LETTERS_ACROSS);
    int line = size * 4 / 3;
    across = larger(across, (columns > 1 ? LEAST_PANEL : LEAST_WIDTH) * size + AXIS);

    struct slide *slide = memory_new(1, sizeof *slide);
    *slide = (struct slide){subject,
                            svg_new(),
                            .numbered = numbered,
                            .scale = scale,
                            .size = size,
                            .caption_letters = (across - AXIS) * 20 / (11 * size),
                            .width = columns * (across + size) + size};
    int top = 3 * size, above = line + AXIS * 5 / 6;
    int down = above + map.y + (CAPTION_LETTERS / slide->caption_letters + 2) * line;
    for (int i = 0; i < count; i++) {
        struct point at = {AXIS + size / 2 + i % columns * (across + size),
                           top + i / columns * down};
        slide->diagrams[i].corner = (struct point){at.x, at.y + above};
        slide->diagrams[i].caption = (struct point){at.x, at.y + above + map.y + line + size / 4};
        start_diagram(slide, i, (struct point){at.x, at.y + size});
        slide->height = at.y + down;
    }
    write_line(svg_stream(slide->svg, SVG_FIXED),
               (struct point){slide->diagrams[0].caption.x, 2 * size}, size * 4 / 3,
               " font-weight=\"bold\"", subject.title,
               (slide->width - AXIS - 16 * size) * 5 / (4 * size));
    return slide;
}

static enum fill search_fill(const struct showing *showing, const struct reading *reading)
{
    static const enum fill fills[MARK_COUNT] = {
        [MARK_NONE] = FILL_FLOOR, [MARK_KEPT] = FILL_KEPT,         [MARK_DROPPED] = FILL_DROPPED,
        [MARK_OPEN] = FILL_OPEN,  [MARK_REPAIRED] = FILL_REPAIRED,
    };
    if (reading->mark != MARK_EXPANDED)
        return fills[reading->mark];
    int64_t events = showing->round->end_serial - showing->round->first_serial;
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

/* Notes a cell's numbers, and says whether they are new. */
static bool update_numbers(struct numbers *shown, struct reading reading, bool has_rhs)
{
    struct numbers old = *shown;
    *shown = (struct numbers){};
    if (reading.mark != MARK_NONE && reading.mark != MARK_DROPPED) {
        struct g_and_rhs values = showing_g_and_rhs(reading);
        *shown = (struct numbers){has_rhs ? values.g : reading.g, has_rhs ? values.rhs : reading.h,
                                  reading.f, reading.parent, true};
    }
    return old.shown != shown->shown || old.g != shown->g || old.h != shown->h ||
           old.f != shown->f || old.parent != shown->parent;
}

/* `fills` and `terrains` are FILL_NONE where a cell stays as it is. */
static void write_cells(const struct slide *slide, const struct diagram *diagram,
                        const uint8_t *fills, const uint8_t *terrains)
{
    const struct grid *grid = slide->of.grid;
    int width = grid->width, height = grid->height;
    FILE *out = open_group(slide, diagram, SVG_PAINT);
    fprintf(out, "<g transform=\"scale(%d)\" shape-rendering=\"crispEdges\">\n", slide->scale);
    svg_write_pixels(out, fills, width, height, fill_colours);
    /* Terrain is small tiles with the search round them: blended water would look like mud. */
    fputs("<g stroke-width=\".7\" stroke-dasharray=\"0 .15 .7 .15\">", out);
    svg_write_pixels(out, terrains, width, height, fill_colours);
    fputs("</g></g><g class=\"cells\">\n", out);
    for (int i = 0; diagram->numbers && i < width * height; i++)
        if (fills[i] && diagram->numbers[i].shown)
            write_numbers(out, grid, (struct point){i % width, i / width}, slide->scale,
                          &diagram->numbers[i]);
    fputs("</g></g>\n", out);
}

/* Only a wall that stood at the start and still does can part the outside from the inside. */
static bool is_old_wall(const void *context, int x, int y)
{
    const struct slide_subject *subject = context;
    return !subject->grid->costs[grid_cell(subject->grid, x, y)] &&
           tile_has(tile_kind_of(level_tile(subject->level, x, y)), TILE_IS_SOLID);
}

/* As inside_find(), but NULL for a map whose rows are all of one length, which has no outside. */
static bool *find_inside(const struct slide_subject *subject, const struct answer *answer)
{
    const struct level *level = subject->level;
    if (!memchr(level->tiles, '\0', (size_t)level->width * level->height))
        return nullptr;
    if (!answer)
        return inside_find(level, is_old_wall, subject, nullptr, 0);
    const struct point ends[] = {grid_point(subject->grid, answer->plan.from),
                                 grid_point(subject->grid, answer->plan.to)};
    return inside_find(level, is_old_wall, subject, ends, COUNT_OF(ends));
}

static void paint_cells(struct slide *slide, struct diagram *diagram, const struct showing *showing,
                        const struct answer *answer)
{
    static const enum fill by_cost[GRID_MAX_COST + 1] = {FILL_NONE, FILL_NONE, FILL_MUD, FILL_WATER,
                                                         FILL_WATER};
    const struct grid *grid = slide->of.grid;
    size_t cells = (size_t)grid->width * grid->height, index = 0;
    uint8_t *fills = memory_new(2, cells), *terrains = fills + cells;
    const struct note_map *notes = answer ? showing_note_map(showing, answer) : nullptr;
    bool *inside = find_inside(&slide->of, answer);
    bool changed = false, searched = false, has_rhs = planner_has_rhs(showing->planner);
    for (struct point place = {}; place.y < grid->height; place.y++)
        for (place.x = 0; place.x < grid->width; place.x++, index++) {
            int cell = grid_cell(grid, place.x, place.y);
            int cost = inside && !inside[index] ? 0 : grid->costs[cell];
            /* Most of a large map lies on no page of the search. */
            if (notes && place.x % NOTE_PAGE_SIDE == 0)
                searched = note_map_page(notes, place, false) || note_map_page(notes, place, true);
            struct reading reading = {.mark = MARK_NONE};
            if (searched && cost)
                reading =
                    (slide->numbered ? showing_read : showing_read_mark)(showing, answer, cell);
            enum fill fill = cost ? search_fill(showing, &reading) : FILL_WALL;
            uint8_t look = (uint8_t)((int)fill + (int)by_cost[cost] * FILL_COUNT);
            slide->used[fill] = slide->used[by_cost[cost]] = true;
            if ((slide->numbered && update_numbers(&diagram->numbers[index], reading, has_rhs)) ||
                diagram->shown[index] != look) {
                diagram->shown[index] = look;
                fills[index] = (uint8_t)fill;
                terrains[index] = (uint8_t)by_cost[cost];
                changed = true;
            }
        }
    if (changed)
        write_cells(slide, diagram, fills, terrains);
    slide->shows_rhs |= slide->numbered && has_rhs;
    free(inside);
    free(fills);
}

/* Draws the moves on the ground, or else those through portals, which are dashed. */
static void write_route(FILE *out, const struct slide *slide, const int *route, int length,
                        bool jumps)
{
    /* XML readers limit the length of an attribute, so a long route takes several paths. */
    enum { LINES_IN_A_PATH = 10000 };
    const struct grid *grid = slide->of.grid;
    double width = fmax(slide->numbered ? 0.26 : 0.2, 2.0 / slide->scale) / (jumps ? 2 : 1);
    /* LibreOffice all but hides a group that has an `opacity`, so it is the stroke's. */
    fprintf(out,
            "<g transform=\"scale(%d)\" fill=\"none\" stroke=\"#%06x\" stroke-width=\"%g\" "
            "stroke-linecap=\"round\" stroke-linejoin=\"round\"%s",
            slide->scale, (unsigned)ROUTE_INK, width,
            slide->numbered ? " stroke-opacity=\".35\"" : "");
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
static void write_badge(FILE *out, const struct slide *slide, int cell, char letter, int colour)
{
    struct point place = grid_point(slide->of.grid, cell);
    int scale = slide->scale;
    double radius = slide->numbered ? 11 : fmax(8, scale * 0.42);
    double x = (place.x + 0.5) * scale, y = (place.y + 0.5) * scale;
    if (slide->numbered) {
        x += scale / 2.0 - radius + 1;
        y -= scale / 2.0 - radius + 1;
    }
    fprintf(out,
            "<circle cx=\"%g\" cy=\"%g\" r=\"%g\" fill=\"#%06x\" stroke=\"#fff\"/>"
            "<text class=\"badge\" x=\"%g\" y=\"%g\" font-size=\"%g\">%c</text>\n",
            x, y, radius, (unsigned)colour, x, y + radius * 0.46, radius * 1.3, letter);
}

static void write_badges(FILE *out, const struct slide *slide, const struct answer *answer)
{
    const struct grid *grid = slide->of.grid;
    const struct game *game = slide->of.game;
    for (int i = 0; i < 2 * grid->portal_count; i++)
        write_badge(out, slide, grid->portals[i],
                    level_at(slide->of.level, grid_point(grid, grid->portals[i])), PORTAL_INK);
    if (answer)
        write_badge(out, slide, answer->plan.to, 'G', ROUTE_INK);
    if (answer && !game)
        write_badge(out, slide, answer->plan.from, 'S', INK);
    if (!game)
        return;
    write_badge(out, slide, game->state.fox.cell, '@', FOX_INK);
    for (int i = 0; i < game->enemy_count; i++)
        write_badge(out, slide, game->enemies[i].cell, tile_types[game->enemies[i].kind].first,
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

/* Rings each cell whose cost is not what it was at the start. */
static void ring_changes(FILE *out, struct slide *slide)
{
    const struct grid *grid = slide->of.grid;
    for (struct point place = {}; place.y < grid->height; place.y++)
        for (place.x = 0; place.x < grid->width; place.x++)
            if (grid->costs[grid_cell(grid, place.x, place.y)] !=
                tile_types[tile_kind_of(level_at(slide->of.level, place))].cost) {
                write_ring(out, slide->scale, place, CHANGE_INK);
                slide->shows_changes = true;
            }
}

/* A count stays with the word after it. */
static size_t measure_word(const char *text)
{
    size_t digits = strspn(text, "0123456789"),
           start = digits && text[digits] == ' ' ? digits + 1 : 0;
    return start + strcspn(text + start, " ");
}

static void write_caption(FILE *out, const struct slide *slide, struct point at,
                          const char *caption)
{
    for (; *caption; at.y += slide->size * 4 / 3) {
        size_t length = measure_word(caption);
        while (caption[length] &&
               length + 1 + measure_word(caption + length + 1) <= (size_t)slide->caption_letters)
            length += 1 + measure_word(caption + length + 1);
        write_line(out, at, slide->size, "", phrase_format("%.*s", (int)length, caption).text,
                   INT32_MAX);
        caption += length + (caption[length] == ' ');
    }
}

void slide_draw(struct slide *slide, int tracer, const struct showing *showing, int focus,
                const char *caption)
{
    struct diagram *diagram = &slide->diagrams[tracer];
    const struct answer *answer = showing_subject(showing);
    paint_cells(slide, diagram, showing, answer);
    FILE *out = open_group(slide, diagram, SVG_PASSING);
    if (answer && answer->route_length && showing->show_routes)
        for (int jumps = 0; jumps <= (slide->of.grid->portal_count > 0); jumps++)
            write_route(out, slide, showing->round->cells.items + answer->route_start,
                        answer->route_length, jumps);
    if (slide->of.game)
        ring_changes(out, slide);
    if (focus != GRID_NO_CELL)
        write_ring(out, slide->scale, grid_point(slide->of.grid, focus), ROUTE_INK);
    write_badges(out, slide, answer);
    fputs("</g>\n", out);
    write_caption(out, slide, diagram->caption, caption);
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

/* Writes an entry of the legend at `at`, or on the next row if it must, and moves on. */
static void write_entry(const struct slide *slide, struct point *at, int first_fill, int fill_count,
                        const char *name)
{
    FILE *out = svg_stream(slide->svg, SVG_FIXED);
    int size = slide->size, width = (fill_count + 2) * size + (int)strlen(name) * size / 2;
    int left = slide->diagrams[0].caption.x;
    if (at->x > left && at->x + width > slide->width)
        *at = (struct point){left, at->y + size * 3 / 2};
    int x = at->x;
    for (int fill = first_fill; fill < first_fill + fill_count; fill++, x += size)
        fprintf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#%06x\"/>", x,
                at->y, size, size, (unsigned)fill_colours[fill]);
    write_line(out, (struct point){x + (fill_count ? size / 3 : 0), at->y + size * 7 / 8}, size, "",
               name, INT32_MAX);
    at->x += width;
}

char *slide_finish(struct slide *slide)
{
    struct point at = {slide->diagrams[0].caption.x, slide->height};
    for (int fill = FILL_MUD, fills; fill < FILL_COUNT; fill += fills) {
        fills = fill < FILL_FORWARD ? 1 : BANDS;
        if (memchr(slide->used + fill, true, (size_t)fills))
            write_entry(slide, &at, fill, fills, fill_names[fill]);
    }
    if (slide->shows_changes)
        write_entry(slide, &at, 0, 0, "Blue ring: the map has changed");
    if (slide->numbered)
        write_entry(slide, &at, 0, 0,
                    "In a cell: f above, g left, h right, and an arrow to its parent");
    if (slide->shows_rhs)
        write_entry(slide, &at, 0, 0, "mtdlite has rhs in place of h");
    char *text = svg_finish(slide->svg, (struct svg_page){slide->of.title, slide->width,
                                                          at.y + 2 * slide->size, 0xffffff, style});
    for (int i = 0; i < slide->of.count; i++) {
        free(slide->diagrams[i].shown);
        free(slide->diagrams[i].numbers);
    }
    free(slide);
    return text;
}
