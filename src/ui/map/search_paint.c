/*
 * A tile has two columns. A route or a thing takes the first; the cell's state is its tint, and
 * also a character: in the first column if that is free, otherwise, without tints, in the second.
 */
#include "ui/map/search_paint.h"

#include "base/memory.h"
#include "trace/narrate.h"

const char *const search_view_names[VIEW_COUNT] = {"state", "g", "h", "f", "parent"};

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
enum { ROOMY_LEGEND = 64, LEGEND_ENTRIES = MARK_COUNT + GROUND_COUNT + 2 };

static bool has_tints(const struct search_paint *paint)
{
    return paint->canvas->colours >= 256 && !paint->zoomed_out;
}

static bool is_heat(enum search_view view)
{
    return view == VIEW_G || view == VIEW_H || view == VIEW_F;
}

int64_t search_paint_value(const struct search_paint *paint, const struct pixel *pixel)
{
    struct reading reading = raster_read(pixel, &paint->scene);
    return paint->view == VIEW_G ? reading.g : paint->view == VIEW_H ? reading.h : reading.f;
}

void search_paint_prepare(struct search_paint *paint)
{
    struct raster *raster = &paint->raster;
    raster_fill(raster, &paint->scene);
    enum algorithm algorithm = planner_settings(paint->scene.planner).algorithm;
    paint->keeps = algorithm == ALGORITHM_INCREMENTAL || algorithm == ALGORITHM_MTDLITE;
    paint->coolest = COST_NO_ROUTE;
    paint->hottest = 0;
    paint->grounds = 0;
    for (int i = 0; is_heat(paint->view) && i < raster->width * raster->height; i++) {
        if (raster->pixels[i].mark == MARK_NONE)
            continue;
        int64_t value = search_paint_value(paint, &raster->pixels[i]);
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

static struct dab mark_dab(const struct search_paint *paint, enum mark mark)
{
    return (struct dab){canvas_glyph(paint->canvas, mark_looks[mark].fancy, mark_looks[mark].plain),
                        mark_looks[mark].style, (int)mark};
}

static struct dab heat_dab(int step, int rank)
{
    return (struct dab){L'0' + step, (enum style)(STYLE_HEAT + step), rank};
}

/* A marked pixel, by the view in force. */
static struct dab search_dab(const struct search_paint *paint, const struct pixel *pixel)
{
    struct dab dab = mark_dab(paint, pixel->mark);
    if (is_heat(paint->view)) {
        int64_t above = search_paint_value(paint, pixel) - paint->coolest;
        return heat_dab((int)(above * STYLE_HEAT_STEPS / (paint->hottest - paint->coolest + 1)),
                        dab.rank);
    }
    if (paint->view == VIEW_PARENTS && pixel->note->parent != GRID_NO_CELL) {
        enum direction way = raster_heading(paint->game->grid, pixel->cell, pixel->note->parent);
        dab.glyph = canvas_glyph(paint->canvas, fancy_arrows[way], plain_arrows[way]);
    }
    return dab;
}

static struct dab route_dab(const struct search_paint *paint, enum direction heading)
{
    return (struct dab){canvas_glyph(paint->canvas, fancy_arrows[heading], plain_lines[heading]),
                        STYLE_ROUTE, RANK_ROUTE};
}

static struct dab target_dab(const struct search_paint *paint)
{
    return (struct dab){canvas_glyph(paint->canvas, L'◎', 'X'), STYLE_TARGET, RANK_TARGET};
}

/* Arrows toward parents and arrows along a route could not be told apart. */
static bool shows_routes(const struct search_paint *paint)
{
    return paint->view != VIEW_PARENTS;
}

struct dab search_paint_dab(const struct search_paint *paint, const struct pixel *pixel)
{
    if (pixel->target)
        return target_dab(paint);
    if (pixel->route && shows_routes(paint))
        return route_dab(paint, pixel->heading);
    return pixel->mark == MARK_NONE ? (struct dab){0} : search_dab(paint, pixel);
}

struct dab search_paint_ground(const struct search_paint *paint, enum ground ground)
{
    if (ground == GROUND_WALL)
        return (struct dab){canvas_glyph(paint->canvas, L'█', '#'), STYLE_WALL, 0};
    if (ground == GROUND_FLOOR || (paint->blocks && is_heat(paint->view)))
        return (struct dab){0};
    /* As solid colours, their own tints could be taken for a search's. */
    if (ground == GROUND_MUD)
        return (struct dab){L',', paint->blocks ? STYLE_GATE : STYLE_MUD, 0};
    return (struct dab){L'~', paint->blocks ? STYLE_KEY_B : STYLE_WATER, 0};
}

/* Over a search, routes are plain and bright. Alone, each has its enemy's colour. */
static enum style route_style(const struct search_paint *paint, const struct pixel *pixel)
{
    if (paint->scene.show_search)
        return STYLE_STRONG;
    int hunter = paint->scene.round->answers[pixel->route - 1].plan.hunter;
    return style_of_tile(paint->game->enemies[hunter].kind);
}

static void lay_state(const struct search_paint *paint, struct dab dab, bool crowded,
                      struct look *look)
{
    if (has_tints(paint))
        look->shade = dab.style;
    if (!crowded) {
        look->glyphs[0] = dab.glyph;
        look->style = dab.style;
    } else if (!has_tints(paint)) {
        look->glyphs[1] = dab.glyph;
    }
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
    bool routed = ground && pixel->route && shows_routes(paint);
    if (pixel->mark != MARK_NONE) {
        struct dab dab = search_dab(paint, pixel);
        if (is_heat(paint->view) && has_tints(paint))
            dab.glyph = pixel->mark == MARK_OPEN ? mark_dab(paint, MARK_OPEN).glyph : L' ';
        bool terrain_shows = kind != TILE_FLOOR && has_tints(paint) && paint->view != VIEW_PARENTS;
        lay_state(paint, dab, !ground || routed || terrain_shows, look);
        if (is_heat(paint->view) && has_tints(paint) && kind == TILE_FLOOR)
            look->style = STYLE_PLAIN;
    }
    if (routed) {
        look->glyphs[0] = route_dab(paint, pixel->heading).glyph;
        look->style = route_style(paint, pixel);
        /* Dots between the dashes would break the line up. */
        if (look->glyphs[1] == L' ' || (pixel->mark == MARK_KEPT && !has_tints(paint)))
            look->glyphs[1] = look->glyphs[0] == L'-' ? L'-' : L' ';
    }
    if (pixel->target) {
        look->glyphs[ground ? 0 : 1] = target_dab(paint).glyph;
        look->style = ground ? STYLE_STRONG : look->style;
        look->shade = STYLE_TARGET;
    }
}

struct legend {
    struct {
        struct dab dab;
        bool tinted;
        const char *name;
    } entries[LEGEND_ENTRIES];
    int count;
};

static void add_entry(struct legend *legend, struct dab dab, bool tinted, const char *name)
{
    legend->entries[legend->count].dab = dab;
    legend->entries[legend->count].tinted = tinted;
    legend->entries[legend->count++].name = name;
}

static bool aims_past_fox(const struct search_paint *paint)
{
    const struct round *round = paint->scene.round;
    for (int i = 0; round && i < round->count; i++)
        if (scene_shows(&paint->scene, &round->answers[i]) &&
            round->answers[i].plan.to != paint->game->state.fox.cell)
            return true;
    return false;
}

static struct legend list_entries(const struct search_paint *paint)
{
    static const enum mark order[] = {MARK_OPEN, MARK_EXPANDED, MARK_KEPT, MARK_REPAIRED,
                                      MARK_DROPPED};

    /* With room, the usual marks are listed even while absent, so that the legend stands still. */
    bool roomy = paint->canvas->width >= ROOMY_LEGEND;
    struct legend legend = {0};
    for (size_t i = 0; paint->scene.show_search && i < COUNT_OF(order); i++) {
        enum mark mark = order[i];
        struct dab dab = mark_dab(paint, mark);
        if (paint->view == VIEW_PARENTS)
            dab.glyph = L' ';
        bool usual =
            mark == MARK_OPEN || mark == MARK_EXPANDED || (paint->keeps && mark != MARK_DROPPED);
        bool listed = (roomy && usual) || paint->raster.marks >> mark & 1;
        if (is_heat(paint->view))
            listed = mark == MARK_OPEN && has_tints(paint);
        else if (paint->view == VIEW_PARENTS)
            listed &= has_tints(paint);
        if (is_heat(paint->view))
            dab.style = STYLE_PLAIN;
        if (listed)
            add_entry(&legend, dab, !is_heat(paint->view), mark_names[mark]);
    }

    struct dab arrow = route_dab(paint, DIRECTION_RIGHT);
    if (!paint->zoomed_out)
        arrow.style = paint->scene.show_search ? STYLE_STRONG : STYLE_HOUND;
    if (shows_routes(paint))
        add_entry(&legend, arrow, false, "route");
    else
        add_entry(&legend, (struct dab){canvas_glyph(paint->canvas, L'←', '<'), STYLE_PLAIN, 0},
                  false, "to parent");
    if (aims_past_fox(paint))
        add_entry(&legend, target_dab(paint), true, "target");
    else
        add_entry(&legend, (struct dab){L'@', STYLE_FOX, 0}, false, "target");

    static const char *const grounds[GROUND_COUNT] = {"floor", "wall", "mud", "water"};
    for (enum ground ground = GROUND_WALL; ground < GROUND_COUNT; ground++)
        if (paint->grounds >> ground & 1 && search_paint_ground(paint, ground).glyph)
            add_entry(&legend, search_paint_ground(paint, ground), false, grounds[ground]);
    return legend;
}

static void draw_sample(const struct search_paint *paint, struct canvas *canvas, int x, int y,
                        struct dab dab, bool tinted)
{
    if (paint->blocks && dab.style != STYLE_FOX) {
        canvas_blocks(canvas, x, y, dab.style, dab.style);
        return;
    }
    canvas_put(canvas, x, y, dab.style, dab.glyph);
    if (tinted && has_tints(paint))
        canvas_shade(canvas, (struct rect){x, y, 1, 1}, dab.style);
}

/* Returns where it ends. On a row off the canvas it only measures. */
static int draw_ramp(const struct search_paint *paint, struct canvas *canvas, int x, int y)
{
    bool empty = paint->coolest > paint->hottest;
    x +=
        canvas_print(canvas, x, y, canvas->width, STYLE_PLAIN, "%s: %s ",
                     search_view_names[paint->view], narrate_cost(empty ? 0 : paint->coolest).text);
    for (int step = 0; step < STYLE_HEAT_STEPS; step++) {
        struct dab dab = heat_dab(step, 0);
        if (has_tints(paint))
            dab.glyph = L' ';
        draw_sample(paint, canvas, x++, y, dab, true);
    }
    return x + canvas_print(canvas, x, y, canvas->width, STYLE_PLAIN, " %s  ",
                            narrate_cost(paint->hottest).text);
}

/* With a gap of 0, names touch their samples and one blank parts the entries. */
static int draw_legend(const struct search_paint *paint, struct canvas *canvas, int x, int y,
                       int gap)
{
    if (is_heat(paint->view))
        x = draw_ramp(paint, canvas, x, y);
    struct legend legend = list_entries(paint);
    int indent = gap ? 2 : 1;
    gap = gap ? gap : 1;
    for (int i = 0; i < legend.count; i++) {
        draw_sample(paint, canvas, x, y, legend.entries[i].dab, legend.entries[i].tinted);
        x += indent +
             canvas_text(canvas, x + indent, y, canvas->width, STYLE_PLAIN, legend.entries[i].name);
        x += gap;
    }
    if (paint->raster.partial)
        x += gap + canvas_text(canvas, x, y, canvas->width, STYLE_WARNING, "(some not drawn)");
    return x - gap;
}

void search_paint_legend(const struct search_paint *paint, struct canvas *canvas, int y)
{
    int gap = 3, width = draw_legend(paint, canvas, 0, -1, gap);
    while (width > canvas->width && gap > 0)
        width = draw_legend(paint, canvas, 0, -1, --gap);
    draw_legend(paint, canvas, width < canvas->width ? (canvas->width - width) / 2 : 0, y, gap);
}
