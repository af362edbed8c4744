/*
 * A searched cell shows its state as a character and, where the terminal has the colours, as a tint
 * behind it. A tint tells the state by itself, so there the character gives way to anything else.
 */
#include "ui/map/search_paint.h"

#include "base/memory.h"
#include "trace/narrate.h"

static const struct {
    const char *name;
    bool heat;   /* a number as a shade, in place of the cell's mark */
    bool arrows; /* toward parents. They cover terrain, and hide routes, which look the same. */
} views[VIEW_COUNT] = {
    [VIEW_STATE] = {.name = "state"},
    [VIEW_G] = {"g", .heat = true},
    [VIEW_H] = {"h", .heat = true},
    [VIEW_F] = {"f", .heat = true},
    [VIEW_PARENTS] = {"parent", .arrows = true},
};

const char *const mark_names[MARK_COUNT] = {
    [MARK_NONE] = "not searched", [MARK_KEPT] = "kept",         [MARK_DROPPED] = "dropped",
    [MARK_OPEN] = "open",         [MARK_EXPANDED] = "expanded", [MARK_REPAIRED] = "repaired",
};

static const struct {
    wchar_t fancy;
    char plain;
    enum style style;
} mark_looks[MARK_COUNT] = {
    [MARK_KEPT] = {L'·', '.', STYLE_CLOSED},       [MARK_DROPPED] = {L'\'', '\'', STYLE_SELECTION},
    [MARK_OPEN] = {L'○', 'o', STYLE_OPEN},         [MARK_EXPANDED] = {L'•', 'x', STYLE_EXPANDED},
    [MARK_REPAIRED] = {L'×', '%', STYLE_REPAIRED},
};

/* By enum direction. An ASCII route is a line, since '>' is the exit. */
static const wchar_t fancy_arrows[] = L"↑→↓←↗↘↙↖»";
static const char plain_arrows[] = "^>v</\\/\\:";
static const char plain_lines[] = "|-|-/\\/\\:";

enum { RANK_ROUTE = MARK_COUNT, RANK_TARGET };
enum { ROOMY_LEGEND = 64 }; /* columns */

static bool has_tints(const struct search_paint *paint)
{
    return paint->canvas->colours >= 256 && !paint->zoomed_out;
}

int64_t search_paint_value(const struct search_paint *paint, const struct pixel *pixel)
{
    const struct answer *answer = &paint->showing.round->answers[pixel->answer];
    struct reading reading =
        showing_read_note(&paint->showing, answer, pixel->cell, pixel->backward, *pixel->note);
    return paint->view == VIEW_G ? reading.g : paint->view == VIEW_H ? reading.h : reading.f;
}

void search_paint_prepare(struct search_paint *paint, const struct maze_view *maze,
                          const struct canvas *canvas, enum search_view view)
{
    struct raster *raster = &paint->raster;
    struct rect window = maze_view_window(maze);
    int side = maze_view_scale(maze->zoom).cells.x;
    paint->canvas = canvas;
    paint->game = maze->game;
    paint->zoomed_out = maze->zoom > ZOOM_TILES;
    paint->view = paint->zoomed_out && view == VIEW_PARENTS ? VIEW_STATE : view;
    paint->blocks = paint->zoomed_out && canvas_has_pixels(canvas);
    raster_frame(raster, maze->camera, (struct point){side, side}, window.width / side,
                 window.height / side);
    raster_fill(raster, &paint->showing);
    paint->keeps = algorithm_info(planner_settings(paint->showing.planner).algorithm)->keeps_search;
    paint->coolest = COST_NO_ROUTE;
    paint->hottest = 0;
    paint->grounds = 0;
    for (int i = 0; views[paint->view].heat && i < raster->width * raster->height; i++) {
        if (raster->pixels[i].mark == MARK_NONE)
            continue;
        int64_t value = search_paint_value(paint, &raster->pixels[i]);
        if (value == COST_NO_ROUTE) {
            raster->pixels[i].mark = MARK_NONE; /* infinity has no shade */
            continue;
        }
        paint->coolest = value < paint->coolest ? value : paint->coolest;
        paint->hottest = value > paint->hottest ? value : paint->hottest;
    }
}

void search_paint_join(struct search_paint *paint, const struct search_paint *other)
{
    paint->coolest = other->coolest < paint->coolest ? other->coolest : paint->coolest;
    paint->hottest = other->hottest > paint->hottest ? other->hottest : paint->hottest;
    paint->keeps |= other->keeps;
    paint->raster.marks |= other->raster.marks;
    paint->raster.partial |= other->raster.partial;
}

static struct search_glyph mark_glyph(const struct search_paint *paint, enum mark mark)
{
    return (struct search_glyph){
        canvas_glyph(paint->canvas, mark_looks[mark].fancy, mark_looks[mark].plain),
        mark_looks[mark].style, (int)mark};
}

static struct search_glyph heat_glyph(int step, int rank)
{
    return (struct search_glyph){L'0' + step, (enum style)(STYLE_HEAT + step), rank};
}

/* A marked pixel, by the view in force. */
static struct search_glyph state_glyph(const struct search_paint *paint, const struct pixel *pixel)
{
    struct search_glyph shown = mark_glyph(paint, pixel->mark);
    if (views[paint->view].heat) {
        int64_t above = search_paint_value(paint, pixel) - paint->coolest;
        return heat_glyph((int)(above * STYLE_HEAT_STEPS / (paint->hottest - paint->coolest + 1)),
                          shown.rank);
    }
    if (views[paint->view].arrows && pixel->note->parent != GRID_NO_CELL) {
        enum direction way = raster_heading(paint->game->grid, pixel->cell, pixel->note->parent);
        shown.glyph = canvas_glyph(paint->canvas, fancy_arrows[way], plain_arrows[way]);
    }
    return shown;
}

static struct search_glyph route_glyph(const struct search_paint *paint, enum direction heading)
{
    return (struct search_glyph){
        canvas_glyph(paint->canvas, fancy_arrows[heading], plain_lines[heading]), STYLE_ROUTE,
        RANK_ROUTE};
}

static struct search_glyph target_glyph(const struct search_paint *paint)
{
    return (struct search_glyph){canvas_glyph(paint->canvas, L'◎', 'X'), STYLE_TARGET, RANK_TARGET};
}

struct search_glyph search_paint_glyph(const struct search_paint *paint, const struct pixel *pixel)
{
    if (pixel->target)
        return target_glyph(paint);
    if (pixel->route && !views[paint->view].arrows)
        return route_glyph(paint, pixel->heading);
    return pixel->mark == MARK_NONE ? (struct search_glyph){} : state_glyph(paint, pixel);
}

struct search_glyph search_paint_ground(const struct search_paint *paint, enum tile_kind ground)
{
    if (ground == TILE_WALL)
        return (struct search_glyph){canvas_glyph(paint->canvas, L'█', '#'), STYLE_WALL, 0};
    if (ground == TILE_FLOOR || (paint->blocks && views[paint->view].heat))
        return (struct search_glyph){};
    /* As solid blocks, the usual colours of mud and water would pass for a search's. */
    if (ground == TILE_MUD)
        return (struct search_glyph){L',', paint->blocks ? STYLE_GATE : STYLE_MUD, 0};
    return (struct search_glyph){L'~', paint->blocks ? STYLE_KEY_B : STYLE_WATER, 0};
}

/* Over a search, routes are plain and bright. Alone, each has its enemy's colour. */
static enum style route_style(const struct search_paint *paint, const struct pixel *pixel)
{
    if (paint->showing.show_search)
        return STYLE_STRONG;
    int hunter = paint->showing.round->answers[pixel->route - 1].plan.hunter;
    return style_of_tile(paint->game->enemies[hunter].kind);
}

/* `column` is the one that the character takes where there are no tints. */
static void draw_state(const struct search_paint *paint, const struct pixel *pixel, bool is_bare,
                       int column, struct look *look)
{
    struct search_glyph shown = state_glyph(paint, pixel);
    if (has_tints(paint)) {
        look->shade = shown.style;
        if (!is_bare)
            return;
        /* The tint is the heat, which frees the character to outline the open list. */
        if (views[paint->view].heat) {
            shown.glyph = pixel->mark == MARK_OPEN ? mark_glyph(paint, MARK_OPEN).glyph : L' ';
            shown.style = STYLE_PLAIN;
        }
    }
    look->glyphs[column] = shown.glyph;
    if (column == 0)
        look->style = shown.style;
}

void search_paint_decorate(void *context, struct point place, char symbol, struct look *look)
{
    const struct search_paint *paint = context;
    const struct grid *grid = paint->game->grid;
    const struct pixel *pixel = raster_at(&paint->raster, place);
    if (!pixel || !grid_contains(grid, place.x, place.y) ||
        grid->costs[grid_cell(grid, place.x, place.y)] == GRID_BLOCKED)
        return;

    enum tile_kind kind = tile_kind_of(symbol);
    bool ground = tile_is_ground(kind);
    bool routed = ground && pixel->route && !views[paint->view].arrows;
    bool taken = !ground || routed; /* its first column */
    if (pixel->mark != MARK_NONE)
        draw_state(paint, pixel, !taken && (kind == TILE_FLOOR || views[paint->view].arrows),
                   taken ? 1 : 0, look);
    if (routed) {
        look->glyphs[0] = route_glyph(paint, pixel->heading).glyph;
        look->style = route_style(paint, pixel);
        /* Dots between the dashes would break the line up. */
        if (look->glyphs[1] == L' ' || (pixel->mark == MARK_KEPT && !has_tints(paint)))
            look->glyphs[1] = look->glyphs[0] == L'-' ? L'-' : L' ';
    }
    if (pixel->target) {
        look->glyphs[ground ? 0 : 1] = target_glyph(paint).glyph;
        look->style = ground ? STYLE_STRONG : look->style;
        look->shade = STYLE_TARGET;
    }
}

static bool has_target_other_than_fox(const struct search_paint *paint)
{
    const struct round *round = paint->showing.round;
    for (int i = 0; round && i < round->count; i++)
        if (showing_includes(&paint->showing, &round->answers[i]) &&
            round->answers[i].plan.to != paint->game->state.fox.cell)
            return true;
    return false;
}

/* A legend being drawn from left to right. On a row off the canvas, it is only measured. */
struct legend_row {
    const struct search_paint *paint;
    struct canvas *canvas;
    int x, y;
    int indent, gap; /* blanks before a name, and after it */
};

static void add_sample(struct legend_row *legend, struct search_glyph shown, bool tinted)
{
    int x = legend->x++, y = legend->y;
    if (legend->paint->blocks && shown.style != STYLE_FOX) {
        canvas_blocks(legend->canvas, x, y, shown.style, shown.style);
        return;
    }
    canvas_put(legend->canvas, x, y, shown.style, shown.glyph);
    if (tinted && has_tints(legend->paint))
        canvas_shade(legend->canvas, (struct rect){x, y, 1, 1}, shown.style);
}

static void add_name(struct legend_row *legend, enum style style, const char *name)
{
    struct canvas *canvas = legend->canvas;
    legend->x +=
        canvas_text(canvas, legend->x, legend->y, canvas->width, style, name) + legend->gap;
}

static void add_entry(struct legend_row *legend, struct search_glyph shown, bool tinted,
                      const char *name)
{
    add_sample(legend, shown, tinted);
    legend->x += legend->indent;
    add_name(legend, STYLE_PLAIN, name);
}

static void add_heat_ramp(struct legend_row *legend)
{
    const struct search_paint *paint = legend->paint;
    struct canvas *canvas = legend->canvas;
    int64_t coolest = paint->coolest > paint->hottest ? 0 : paint->coolest;
    legend->x += canvas_print(canvas, legend->x, legend->y, canvas->width, STYLE_PLAIN, "%s: %s ",
                              views[paint->view].name, narrate_cost(coolest).text);
    for (int step = 0; step < STYLE_HEAT_STEPS; step++) {
        struct search_glyph shown = heat_glyph(step, 0);
        shown.glyph = has_tints(paint) ? L' ' : shown.glyph;
        add_sample(legend, shown, true);
    }
    legend->x += canvas_print(canvas, legend->x, legend->y, canvas->width, STYLE_PLAIN, " %s  ",
                              narrate_cost(paint->hottest).text);
    if (paint->showing.show_search && has_tints(paint))
        add_entry(legend, (struct search_glyph){mark_glyph(paint, MARK_OPEN).glyph, STYLE_PLAIN, 0},
                  false, mark_names[MARK_OPEN]);
}

/* With room, the usual marks are listed even while absent, so that the legend stands still. */
static void add_marks(struct legend_row *legend)
{
    static const enum mark order[] = {MARK_OPEN, MARK_EXPANDED, MARK_KEPT, MARK_REPAIRED,
                                      MARK_DROPPED};
    const struct search_paint *paint = legend->paint;
    unsigned listed = paint->raster.marks;
    if (paint->canvas->width >= ROOMY_LEGEND)
        listed |= 1U << MARK_OPEN | 1U << MARK_EXPANDED |
                  (paint->keeps ? 1U << MARK_KEPT | 1U << MARK_REPAIRED : 0);
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        struct search_glyph shown = mark_glyph(paint, order[i]);
        shown.glyph = views[paint->view].arrows ? L' ' : shown.glyph;
        if (listed >> order[i] & 1)
            add_entry(legend, shown, true, mark_names[order[i]]);
    }
}

/* Returns where it ends. With a spacing of 0, names touch their samples. */
static int draw_legend(const struct search_paint *paint, struct canvas *canvas, int x, int y,
                       int spacing)
{
    struct legend_row legend = {
        paint, canvas, x, y, .indent = spacing > 0, .gap = spacing ? spacing : 1};
    bool arrows = views[paint->view].arrows;
    if (views[paint->view].heat)
        add_heat_ramp(&legend);
    else if (paint->showing.show_search && (!arrows || has_tints(paint)))
        add_marks(&legend);

    struct search_glyph arrow = route_glyph(paint, DIRECTION_RIGHT);
    if (arrows)
        arrow = (struct search_glyph){canvas_glyph(paint->canvas, L'←', '<'), STYLE_PLAIN, 0};
    else if (!paint->zoomed_out)
        arrow.style = paint->showing.show_search ? STYLE_STRONG : STYLE_HOUND;
    add_entry(&legend, arrow, false, arrows ? "to parent" : "route");
    bool marked = has_target_other_than_fox(paint);
    add_entry(&legend, marked ? target_glyph(paint) : (struct search_glyph){L'@', STYLE_FOX, 0},
              marked, "target");

    for (enum tile_kind ground = 0; ground < TILE_KIND_COUNT; ground++)
        if (paint->grounds >> ground & 1 && search_paint_ground(paint, ground).glyph)
            add_entry(&legend, search_paint_ground(paint, ground), false, tile_types[ground].name);
    if (paint->raster.partial)
        add_name(&legend, STYLE_WARNING, "(some not drawn)");
    return legend.x - legend.gap;
}

void search_paint_legend(const struct search_paint *paint, struct canvas *canvas, int y)
{
    int spacing = 3, width = draw_legend(paint, canvas, 0, -1, spacing);
    while (width > canvas->width && spacing > 0)
        width = draw_legend(paint, canvas, 0, -1, --spacing);
    draw_legend(paint, canvas, width < canvas->width ? (canvas->width - width) / 2 : 0, y, spacing);
}
