/* Each pane's maze and their legend, as tiles, a close-up with numbers, or half blocks. */
#include "ui/watch/state.h"

#include "base/number.h"

enum { MOST_SAMPLES = 8 }; /* along each side of a block */

static int count_wall_percent(const struct level *level)
{
    int64_t walls = 0, cells = (int64_t)level->width * level->height;
    for (int64_t i = 0; i < cells; i++)
        walls += level->tiles[i] == '#' || level->tiles[i] == '\0';
    return (int)(100 * walls / cells);
}

/* A gap or two in a border, as for an exit, still leaves the map's end plain to see. */
static bool has_open_edge(const struct grid *grid)
{
    int open = 0, cells = 0;
    for (int y = 0; y < grid->height; y++) {
        int stride = y == 0 || y == grid->height - 1 || grid->width == 1 ? 1 : grid->width - 1;
        for (int x = 0; x < grid->width; x += stride, cells++)
            open += grid->costs[grid_cell(grid, x, y)] != GRID_BLOCKED;
    }
    return 10 * open > cells;
}

void maps_start(struct maps *maps, const struct game *game)
{
    maps->wall_percent = count_wall_percent(game->level);
    maps->open_edge = has_open_edge(game->grid);
}

void maps_free(struct maps *maps)
{
    for (int i = 0; i < HUNT_MAX_TRACERS; i++)
        raster_free(&maps->paints[i].raster);
}

/* In three columns: tenths below 10, thousands as "12k", millions as ".4M", and infinity as "-". */
static struct phrase narrow_cost(int64_t cost)
{
    double steps = cost_in_steps(cost);
    if (cost == COST_NO_ROUTE)
        return phrase_format("  -");
    if (steps < 999.5)
        return phrase_format("%3.*f", steps < 9.95 && cost % COST_STEP, steps);
    if (steps < 99.5e3)
        return phrase_format("%2.0fk", steps / 1e3);
    if (steps < 950e3)
        return phrase_format(".%.0fM", steps / 1e5);
    return steps < 99.5e6 ? phrase_format("%2.0fM", steps / 1e6) : phrase_format("big");
}

/* Each goes in the top row of its tile, which the maze then shades. */
static void draw_numbers(const struct search_paint *paint, const struct maze_view *view,
                         struct canvas *canvas)
{
    const struct grid *grid = paint->game->grid;
    struct rect shown = maze_view_places(view);
    for (struct point place = {.y = shown.y}, at; place.y < shown.y + shown.height; place.y++)
        for (place.x = shown.x; place.x < shown.x + shown.width; place.x++) {
            const struct pixel *pixel = raster_at(&paint->raster, place);
            if (pixel->mark != MARK_NONE && maze_view_to_screen(view, place, &at) &&
                grid->costs[grid_cell(grid, place.x, place.y)] != GRID_BLOCKED)
                canvas_text(canvas, at.x, at.y, 3, STYLE_PLAIN,
                            narrow_cost(search_paint_value(paint, pixel)).text);
        }
}

/*
 * What a block of cells mostly is, judged from a bounded number of them; floor beyond the map. Thin
 * walls never fill half a block, so on a map with few walls a smaller share is enough.
 */
static enum tile_kind ground_of(const struct grid *grid, int wall_percent, struct point corner,
                                int side)
{
    if (!grid_contains(grid, corner.x, corner.y))
        return TILE_FLOOR;
    int stride = side <= MOST_SAMPLES ? 1 : side / MOST_SAMPLES | 1; /* odd, for regular mazes */
    struct point last = {clamp(corner.x + side - 1, 0, grid->width - 1),
                         clamp(corner.y + side - 1, 0, grid->height - 1)};
    struct cost_counts counts = scale_count_costs(grid, corner, last, stride);
    const int *votes = counts.by_cost, walls = votes[GRID_BLOCKED];
    if (2 * walls > counts.total || 75 * walls > wall_percent * counts.total)
        return TILE_WALL;
    int mud = votes[tile_types[TILE_MUD].cost], water = votes[tile_types[TILE_WATER].cost];
    if (mud + water <= votes[tile_types[TILE_FLOOR].cost])
        return TILE_FLOOR;
    return mud > water ? TILE_MUD : TILE_WATER;
}

static struct search_glyph glyph_at(struct search_paint *paint, int wall_percent, int x, int y)
{
    const struct raster *raster = &paint->raster;
    struct search_glyph shown = search_paint_glyph(paint, &raster->pixels[y * raster->width + x]);
    int side = raster->block.x;
    if (shown.glyph && side > 1)
        return shown;
    /* A kept search may still hold a cell that has become a wall. */
    struct point corner = {raster->origin.x + x * side, raster->origin.y + y * side};
    enum tile_kind ground = ground_of(paint->game->grid, wall_percent, corner, side);
    if (shown.glyph && ground != TILE_WALL)
        return shown;
    paint->grounds |= 1U << ground;
    return search_paint_ground(paint, ground);
}

/* Without solid colours, two pixels share a glyph: the higher rank's, or half blocks for walls. */
static void draw_pair(struct canvas *canvas, int x, int y, struct search_glyph top,
                      struct search_glyph bottom)
{
    struct search_glyph shown = bottom.rank > top.rank || !top.glyph ? bottom : top;
    unsigned walls = (top.style == STYLE_WALL) | (unsigned)(bottom.style == STYLE_WALL) << 1;
    if (shown.rank == 0 && walls)
        canvas_put(canvas, x, y, STYLE_WALL, canvas_glyph(canvas, L" ▀▄█"[walls], " \"_#"[walls]));
    else if (shown.glyph)
        canvas_put(canvas, x, y, shown.style, shown.glyph);
}

static void draw_blocks(struct search_paint *paint, int wall_percent, struct canvas *canvas,
                        struct rect area)
{
    for (int y = 0; y < paint->raster.height / 2; y++)
        for (int x = 0; x < paint->raster.width; x++) {
            struct search_glyph top = glyph_at(paint, wall_percent, x, 2 * y),
                                bottom = glyph_at(paint, wall_percent, x, 2 * y + 1);
            if (paint->blocks)
                canvas_blocks(canvas, area.x + x, area.y + y, top.style, bottom.style);
            else
                draw_pair(canvas, area.x + x, area.y + y, top, bottom);
        }
}

/* On the viewer's cursor, or else on the cell that this tracer has just expanded. */
static void draw_cursor(const struct watch *watch, int tracer, const struct maze_view *view,
                        struct canvas *canvas, bool on_blocks)
{
    struct expansion expansion;
    if (!watch->has_cursor && !tracer_expansion(watch->hunt->tracers[tracer], &expansion))
        return;
    struct point place =
        watch->has_cursor ? watch->cursor : grid_point(view->game->grid, expansion.cell);
    if (on_blocks)
        maze_view_put(view, canvas, place, (struct look){{L'+'}, .style = STYLE_STRONG});
    maze_view_shade(view, canvas, place, STYLE_CURSOR);
}

/* Marks the cell where a learner's heuristic fails, if this tracer uses it. */
static void draw_fault(const struct watch *watch, int tracer, const struct maze_view *view,
                       struct canvas *canvas)
{
    int cell = hunt_fault(watch->hunt);
    if (cell != GRID_NO_CELL && tracer_is_custom(watch->hunt->tracers[tracer]))
        maze_view_label(view, canvas, grid_point(view->game->grid, cell),
                        (struct look){{L'?'}, STYLE_ERROR, .chip = true});
}

/* A map with no wall round it would otherwise have no visible end. */
static void draw_edge(const struct maze_view *view, struct canvas *canvas)
{
    struct point corner,
        size = scale_size(maze_view_scale(view->zoom), view->level->width, view->level->height);
    maze_view_to_screen(view, (struct point){0, 0}, &corner);
    struct rect pane = view->area, map = {corner.x, corner.y, size.x, size.y};
    struct rect edge = {map.x - 1, map.y - 1, map.width + 2, map.height + 2};
    for (struct point at = {.y = pane.y}; at.y < pane.y + pane.height; at.y++)
        for (at.x = pane.x; at.x < pane.x + pane.width; at.x++)
            if (rect_contains(edge, at) && !rect_contains(map, at))
                canvas_put(canvas, at.x, at.y, STYLE_BORDER, canvas_glyph(canvas, L'░', '#'));
}

void maps_draw(struct watch *watch, struct canvas *canvas)
{
    const struct hunt *hunt = watch->hunt;
    struct search_paint *first = &watch->maps.paints[0];
    for (int tracer = 0; tracer < hunt->settings.tracer_count; tracer++) {
        struct search_paint *paint = &watch->maps.paints[tracer];
        struct maze_view view = camera_view(watch, tracer);
        paint->showing = showing_of_tracer(hunt->tracers[tracer]);
        search_paint_prepare(paint, &view, canvas, watch->maps.view);
        search_paint_join(first, paint);
    }

    for (int tracer = 0; tracer < hunt->settings.tracer_count; tracer++) {
        struct search_paint *paint = &watch->maps.paints[tracer];
        struct maze_view view = camera_view(watch, tracer);
        view.decorate = search_paint_decorate;
        view.context = paint;
        search_paint_join(paint, first);
        if (view.zoom == ZOOM_CLOSE && view.area.height < maze_view_scale(ZOOM_CLOSE).characters.y)
            continue;
        if (view.zoom == ZOOM_CLOSE)
            draw_numbers(paint, &view, canvas);
        else if (paint->zoomed_out)
            draw_blocks(paint, watch->maps.wall_percent, canvas, view.area);
        maze_view_draw(&view, canvas);
        if (watch->maps.open_edge)
            draw_edge(&view, canvas);
        draw_fault(watch, tracer, &view, canvas);
        draw_cursor(watch, tracer, &view, canvas, paint->blocks);
        first->grounds |= paint->grounds;
    }
    search_paint_legend(first, canvas, watch->layout.legend_row);
}
