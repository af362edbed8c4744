/* Each pane's maze, at three kinds of zoom: tiles, a close-up with numbers, and half blocks. */
#include "ui/watch/state.h"

#include "trace/narrate.h"
#include "ui/map/maze_view.h"

enum { MOST_SAMPLES = 8 }; /* along each side of a block */

static void draw_tiles(struct search_paint *paint, struct canvas *canvas, struct rect area)
{
    struct maze_view view = {.area = area,
                             .level = paint->game->level,
                             .game = paint->game,
                             .camera = paint->raster.origin,
                             .decorate = search_paint_decorate,
                             .context = paint};
    maze_view_draw(&view, canvas);
}

/* In three columns: tenths below 10, and thousands as "12k". */
static void draw_number(struct canvas *canvas, struct point at, int64_t cost)
{
    double steps = cost_in_steps(cost);
    if (steps < 9.95 && cost % COST_STEP)
        canvas_print(canvas, at.x, at.y, 3, STYLE_PLAIN, "%3.1f", steps);
    else if (steps < 999.5)
        canvas_print(canvas, at.x, at.y, 3, STYLE_PLAIN, "%3.0f", steps);
    else
        canvas_print(canvas, at.x, at.y, 3, STYLE_PLAIN, "%2.0fk", steps / 1000);
}

/* A large tile holds the ordinary one, below the cell's number. */
static void draw_large_tile(const struct search_paint *paint, struct canvas *canvas,
                            struct point at, struct point place, const struct canvas_cell *small)
{
    const struct grid *grid = paint->game->grid;
    struct rect tile = {at.x, at.y, WATCH_CLOSE_WIDTH, WATCH_CLOSE_HEIGHT};
    int cell = grid_cell(grid, place.x, place.y);
    if (game_tile(paint->game, cell) == '#') {
        canvas_fill(canvas, tile, STYLE_WALL,
                    canvas->colours >= 256 ? L' ' : canvas_glyph(canvas, L'█', '#'));
        canvas_shade(canvas, tile, STYLE_WALL);
        return;
    }

    const struct pixel *pixel = raster_at(&paint->raster, place);
    if (pixel->mark != MARK_NONE && grid->costs[cell] != GRID_BLOCKED)
        draw_number(canvas, at, search_paint_value(paint, pixel));
    for (int i = 0; i < 2; i++)
        canvas->cells[(at.y + 1) * canvas->width + at.x + 1 + i] = small[i];
    canvas_shade(canvas, tile, small[0].shade);
}

static void draw_close_up(struct search_paint *paint, struct canvas *canvas, struct rect area)
{
    const struct raster *raster = &paint->raster;
    if (area.width < WATCH_CLOSE_WIDTH || area.height < WATCH_CLOSE_HEIGHT)
        return;
    struct canvas small = {.unicode = canvas->unicode, .colours = canvas->colours};
    canvas_reset(&small, 2 * raster->width, raster->height);
    draw_tiles(paint, &small, (struct rect){0, 0, small.width, small.height});
    for (int y = 0; y < raster->height; y++)
        for (int x = 0; x < raster->width; x++) {
            struct point place = {raster->origin.x + x, raster->origin.y + y};
            struct point at = {area.x + x * WATCH_CLOSE_WIDTH, area.y + y * WATCH_CLOSE_HEIGHT};
            if (grid_contains(paint->game->grid, place.x, place.y))
                draw_large_tile(paint, canvas, at, place, &small.cells[y * small.width + 2 * x]);
        }
    canvas_free(&small);
}

/*
 * What a block of cells mostly is, judged from a bounded number of them; floor beyond the map. Thin
 * walls never fill half a block, so on a map with few walls a smaller share is enough.
 */
static enum ground ground_of(const struct watch *watch, struct point corner, int side)
{
    const struct grid *grid = watch->hunt->game->grid;
    int votes[GRID_MAX_COST + 1] = {0}, total = 0;
    int stride = side <= MOST_SAMPLES ? 1 : side / MOST_SAMPLES | 1; /* odd, for regular mazes */
    if (!grid_contains(grid, corner.x, corner.y))
        return GROUND_FLOOR;
    for (int y = corner.y; y < corner.y + side && y < grid->height; y += stride)
        for (int x = corner.x; x < corner.x + side && x < grid->width; x += stride, total++)
            votes[grid->costs[grid_cell(grid, x, y)]]++;

    if (2 * votes[GRID_BLOCKED] > total || 75 * votes[GRID_BLOCKED] > watch->wall_percent * total)
        return GROUND_WALL;
    int mud = votes[tile_types[TILE_MUD].cost], water = votes[tile_types[TILE_WATER].cost];
    if (mud + water <= votes[tile_types[TILE_FLOOR].cost])
        return GROUND_FLOOR;
    return mud > water ? GROUND_MUD : GROUND_WATER;
}

static struct dab dab_at(const struct watch *watch, struct search_paint *paint, int x, int y)
{
    const struct raster *raster = &paint->raster;
    struct dab dab = search_paint_dab(paint, &raster->pixels[y * raster->width + x]);
    int side = raster->block.x;
    if (dab.glyph && side > 1)
        return dab;
    /* A kept search may still hold a cell that has become a wall. */
    enum ground ground = ground_of(
        watch, (struct point){raster->origin.x + x * side, raster->origin.y + y * side}, side);
    if (dab.glyph && ground != GROUND_WALL)
        return dab;
    paint->grounds |= 1U << ground;
    return search_paint_ground(paint, ground);
}

/* Without solid colours, the more telling of two pixels takes the character; walls keep halves. */
static void draw_pair(struct canvas *canvas, int x, int y, struct dab top, struct dab bottom)
{
    struct dab dab = bottom.rank > top.rank || !top.glyph ? bottom : top;
    unsigned walls = (top.style == STYLE_WALL) | (unsigned)(bottom.style == STYLE_WALL) << 1;
    if (dab.rank == 0 && walls)
        canvas_put(canvas, x, y, STYLE_WALL, canvas_glyph(canvas, L" ▀▄█"[walls], " \"_#"[walls]));
    else if (dab.glyph)
        canvas_put(canvas, x, y, dab.style, dab.glyph);
}

static void draw_blocks(const struct watch *watch, struct search_paint *paint,
                        struct canvas *canvas, struct rect area)
{
    for (int y = 0; y < paint->raster.height / 2; y++)
        for (int x = 0; x < paint->raster.width; x++) {
            struct dab top = dab_at(watch, paint, x, 2 * y),
                       bottom = dab_at(watch, paint, x, 2 * y + 1);
            if (paint->blocks)
                canvas_blocks(canvas, area.x + x, area.y + y, top.style, bottom.style);
            else
                draw_pair(canvas, area.x + x, area.y + y, top, bottom);
        }
}

static void draw_actor(const struct watch *watch, struct canvas *canvas, int tracer,
                       struct rect window, int cell, struct look look)
{
    struct point at;
    if (!watch_to_screen(watch, tracer, window, grid_point(watch->hunt->game->grid, cell), &at))
        return;
    canvas_put(canvas, at.x, at.y, look.style, look.glyphs[0]);
    canvas_finish(canvas, (struct rect){at.x, at.y, 1, 1}, FINISH_CHIP);
}

static void draw_actors(const struct watch *watch, struct canvas *canvas, int tracer,
                        struct rect window)
{
    const struct game *game = watch->hunt->game;
    for (int i = 0; i < game->enemy_count; i++)
        draw_actor(watch, canvas, tracer, window, game->enemies[i].cell,
                   look_of_enemy(canvas, &game->enemies[i], false));
    draw_actor(watch, canvas, tracer, window, game->state.fox.cell,
               look_of_fox(canvas, &game->state));
}

/* On the viewer's cursor, or else on the cell that this tracer has just expanded. */
static void draw_cursor(const struct watch *watch, struct canvas *canvas, int tracer,
                        struct rect window)
{
    struct point place = watch->cursor, at;
    struct expansion expansion;
    if (!watch->cursor_placed &&
        !tracer_expansion(watch->hunt->history->tracers[tracer], &expansion))
        return;
    if (!watch->cursor_placed)
        place = grid_point(watch->hunt->game->grid, expansion.cell);
    if (!watch_to_screen(watch, tracer, window, place, &at))
        return;

    struct rect area = {at.x, at.y, watch->zoom > ZOOM_TILES ? 1 : 2, 1};
    if (watch->zoom == ZOOM_CLOSE)
        area = (struct rect){at.x, at.y, WATCH_CLOSE_WIDTH, WATCH_CLOSE_HEIGHT};
    if (watch->panes[tracer].paint.blocks)
        canvas_put(canvas, at.x, at.y, STYLE_STRONG, L'+');
    canvas_shade(canvas, area, STYLE_CURSOR);
}

/* A map with no wall round it would otherwise have no visible end. */
static void draw_edge(const struct watch *watch, struct canvas *canvas, int tracer,
                      struct rect window)
{
    struct rect pane = watch->panes[tracer].map, map = watch_map_area(watch, tracer, window);
    struct rect edge = {map.x - 1, map.y - 1, map.width + 2, map.height + 2};
    for (struct point at = {.y = pane.y}; at.y < pane.y + pane.height; at.y++)
        for (at.x = pane.x; at.x < pane.x + pane.width; at.x++)
            if (rect_contains(edge, at) && !rect_contains(map, at))
                canvas_put(canvas, at.x, at.y, STYLE_BORDER, canvas_glyph(canvas, L'░', '#'));
}

static void prepare(struct watch *watch, const struct canvas *canvas, int tracer,
                    struct rect window)
{
    struct search_paint *paint = &watch->panes[tracer].paint;
    int side = watch->zoom > ZOOM_TILES ? watch->zoom : 1;
    paint->canvas = canvas;
    paint->game = watch->hunt->game;
    paint->scene = narrate_scene(watch->hunt, tracer);
    paint->zoomed_out = watch->zoom > ZOOM_TILES;
    paint->view = paint->zoomed_out && watch->view == VIEW_PARENTS ? VIEW_STATE : watch->view;
    paint->blocks = paint->zoomed_out && canvas->unicode && canvas->colours >= 256;
    raster_frame(&paint->raster, (struct point){window.x, window.y}, (struct point){side, side},
                 window.width / side, window.height / side);
    search_paint_prepare(paint);
}

void watch_draw_maps(struct watch *watch, struct canvas *canvas)
{
    int tracers = watch->hunt->history->tracer_count;
    struct rect window = watch_window(watch);
    struct search_paint *first = &watch->panes[0].paint;
    for (int tracer = 0; tracer < tracers; tracer++) {
        prepare(watch, canvas, tracer, window);
        search_paint_join(first, &watch->panes[tracer].paint);
    }

    for (int tracer = 0; tracer < tracers; tracer++) {
        struct watch_pane *pane = &watch->panes[tracer];
        search_paint_join(&pane->paint, first);
        if (watch->zoom == ZOOM_TILES) {
            draw_tiles(&pane->paint, canvas, pane->map);
        } else if (watch->zoom == ZOOM_CLOSE) {
            draw_close_up(&pane->paint, canvas, pane->map);
        } else {
            draw_blocks(watch, &pane->paint, canvas, pane->map);
            draw_actors(watch, canvas, tracer, window);
        }
        if (watch->open_edge)
            draw_edge(watch, canvas, tracer, window);
        draw_cursor(watch, canvas, tracer, window);
        first->grounds |= pane->paint.grounds;
    }
    search_paint_legend(first, canvas, watch->legend_row);
}
