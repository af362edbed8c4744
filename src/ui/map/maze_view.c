#include "ui/map/maze_view.h"

#include "base/number.h"
#include "game/game.h"
#include "ui/map/ground.h"
#include "ui/map/intentions.h"
#include "ui/map/large_tiles.h"
#include "ui/map/sprites.h"

enum { TILE_WIDTH = 2, LEAP_SLACK = 4, LEAST_PUZZLE_TILE = 4 };

struct scale maze_view_scale(int zoom)
{
    if (zoom > ZOOM_TILES)
        return (struct scale){{zoom, 2 * zoom}, {1, 1}};
    if (zoom == ZOOM_CLOSE)
        return (struct scale){{1, 1}, {2 * TILE_WIDTH, 2}};
    return (struct scale){{1, 1}, {zoom == ZOOM_NARROW ? 1 : TILE_WIDTH, 1}};
}

static struct scale scale_of(const struct maze_view *view)
{
    return view->tile ? (struct scale){{1, 2}, {view->tile, view->tile}}
                      : maze_view_scale(view->zoom);
}

bool maze_view_enlarge(struct maze_view *view, const struct canvas *canvas)
{
    struct rect room = view->area;
    const struct level *level = view->level;
    view->tile =
        sprites_side(canvas, smaller(room.width / level->width, 2 * room.height / level->height));
    /* A puzzle is worked out piece by piece, and glyphs say more than the smallest pictures. */
    if (view->tile < LEAST_PUZZLE_TILE && level_is_puzzle(level))
        view->tile = 0;
    if (!view->tile)
        return false;
    struct point size = scale_size(scale_of(view), level->width, level->height);
    view->area = (struct rect){room.x + (room.width - size.x) / 2,
                               room.y + (room.height - size.y) / 2, size.x, size.y};
    view->camera = (struct point){0, 0};
    return true;
}

/* An area too low for a close-up still counts as showing one row. */
struct rect maze_view_window(const struct maze_view *view)
{
    struct point shown =
        scale_to_cell(scale_of(view), (struct point){view->area.width, view->area.height});
    return (struct rect){view->camera.x, view->camera.y, shown.x,
                         view->area.height > 0 && shown.y == 0 ? 1 : shown.y};
}

struct rect maze_view_places(const struct maze_view *view)
{
    struct rect window = maze_view_window(view);
    int x = larger(window.x, 0), y = larger(window.y, 0);
    return (struct rect){x, y, smaller(window.x + window.width, view->level->width) - x,
                         smaller(window.y + window.height, view->level->height) - y};
}

struct point maze_view_nearest(const struct maze_view *view, struct point place)
{
    struct rect window = maze_view_window(view);
    return (struct point){clamp(place.x, window.x, window.x + window.width - 1),
                          clamp(place.y, window.y, window.y + window.height - 1)};
}

/* The camera stops only at whole blocks, so that a block holds the same cells as it moves. */
static int keep_on_map(int camera, int shown, int size, int block)
{
    int hidden_blocks = (size + block - 1) / block - shown / block;
    return block *
           (hidden_blocks <= 0 ? hidden_blocks / 2 : clamp(camera / block, 0, hidden_blocks));
}

void maze_view_pan(struct maze_view *view, int columns, int rows)
{
    struct rect window = maze_view_window(view);
    struct point block = maze_view_scale(view->zoom).cells;
    view->camera.x = keep_on_map(window.x + columns, window.width, view->level->width, block.x);
    view->camera.y = keep_on_map(window.y + rows, window.height, view->level->height, block.y);
}

struct point maze_view_middle(const struct maze_view *view)
{
    struct rect window = maze_view_window(view);
    struct point block = maze_view_scale(view->zoom).cells;
    return (struct point){window.x + window.width / block.x / 2 * block.x,
                          window.y + window.height / block.y / 2 * block.y};
}

void maze_view_centre(struct maze_view *view, struct point place)
{
    struct point middle = maze_view_middle(view);
    maze_view_pan(view, place.x - middle.x, place.y - middle.y);
}

static int scroll_needed(int offset, int shown, int margin)
{
    margin = smaller(margin, (shown - 1) / 2);
    int last = shown - 1 - margin;
    return offset < margin ? offset - margin : offset > last ? offset - last : 0;
}

void maze_view_follow(struct maze_view *view, struct point place, int margin)
{
    struct rect window = maze_view_window(view);
    maze_view_pan(view, scroll_needed(place.x - window.x, window.width, margin),
                  scroll_needed(place.y - window.y, window.height, margin));
}

/* Going on to the map's edge, if that is near, spares another leap. */
static int leap(int camera, int place, int shown, int size, int margin)
{
    if (scroll_needed(place - camera, shown, margin) == 0)
        return camera;
    /* Most of the view goes ahead, but a few steps back must not bring another leap. */
    int behind = clamp(larger(shown / 3, margin + LEAP_SLACK), 0, shown / 2);
    bool onward = place - camera > shown / 2;
    int edge = onward ? size - shown : 0;
    if (scroll_needed(place - edge, shown, margin + LEAP_SLACK / 2) == 0)
        return edge;
    return onward ? place - behind : place + behind + 1 - shown;
}

void maze_view_leap(struct maze_view *view, struct point place, struct point margins)
{
    struct rect window = maze_view_window(view);
    view->camera.x = leap(window.x, place.x, window.width, view->level->width, margins.x);
    view->camera.y = leap(window.y, place.y, window.height, view->level->height, margins.y);
    maze_view_pan(view, 0, 0);
}

bool maze_view_fits(const struct maze_view *view)
{
    struct rect window = maze_view_window(view);
    return view->level->width <= window.width && view->level->height <= window.height;
}

bool maze_view_to_screen(const struct maze_view *view, struct point place, struct point *at)
{
    struct point offset = {place.x - view->camera.x, place.y - view->camera.y};
    offset = scale_to_character(scale_of(view), offset);
    *at = (struct point){view->area.x + offset.x, view->area.y + offset.y};
    return rect_contains(maze_view_window(view), place);
}

bool maze_view_to_place(const struct maze_view *view, struct point at, struct point *place)
{
    struct scale scale = scale_of(view);
    struct point offset = {at.x - view->area.x, at.y - view->area.y};
    /* Division rounds toward zero, so what lies just outside the view would fall inside it. */
    offset.x -= offset.x < 0 ? scale.characters.x - 1 : 0;
    offset.y -= offset.y < 0 ? scale.characters.y - 1 : 0;
    offset = scale_to_cell(scale, offset);
    *place = (struct point){view->camera.x + offset.x, view->camera.y + offset.y};
    return rect_contains(maze_view_window(view), *place) &&
           rect_contains((struct rect){0, 0, view->level->width, view->level->height}, *place);
}

void maze_view_put_narrow(struct canvas *canvas, struct point at, struct look look)
{
    bool on_ground = canvas_pixel_at(canvas, at.x, 2 * at.y) == STYLE_GROUND;
    canvas_put(canvas, at.x, at.y, look.style, look.glyphs[0]);
    canvas_shade(canvas, (struct rect){at.x, at.y, 1, 1},
                 on_ground && !look.shade ? STYLE_GROUND : look.shade);
    if (look.chip)
        canvas_finish(canvas, (struct rect){at.x, at.y, 1, 1}, FINISH_CHIP);
}

static void put(const struct maze_view *view, struct canvas *canvas, struct point at,
                struct look look)
{
    if (view->zoom == ZOOM_TILES)
        look_draw(canvas, at.x, at.y, look);
    else
        maze_view_put_narrow(canvas, at, look);
}

void maze_view_put(const struct maze_view *view, struct canvas *canvas, struct point place,
                   struct look look)
{
    struct point at;
    if (!maze_view_to_screen(view, place, &at))
        return;
    if (view->tile)
        large_tiles_put(view, canvas, place, look);
    else
        put(view, canvas, at, look);
}

void maze_view_shade(const struct maze_view *view, struct canvas *canvas, struct point place,
                     enum style shade)
{
    struct point at, size = maze_view_scale(view->zoom).characters;
    if (!maze_view_to_screen(view, place, &at))
        return;
    if (view->tile) {
        large_tiles_shade(view, canvas, place, shade);
        return;
    }
    /* Under a shade, a painted wall needs its glyph to be seen as one. */
    struct canvas_cell *cell = canvas_cell_at(canvas, at.x, at.y);
    if (cell && view->zoom == ZOOM_TILES && cell->finish == FINISH_BLOCKS)
        look_draw(canvas, at.x, at.y, look_of_tile(canvas, '#'));
    canvas_shade(canvas, (struct rect){at.x, at.y, size.x, size.y}, shade);
}

char maze_view_symbol(const struct maze_view *view, int x, int y)
{
    const struct game *game = view->game;
    if (!game || !grid_contains(game->grid, x, y))
        return level_tile(view->level, x, y);
    return game_tile(game, grid_cell(game->grid, x, y));
}

void maze_view_hint(const struct maze_view *view, struct canvas *canvas, struct point place,
                    wchar_t glyph, enum style style)
{
    struct point at;
    if (maze_view_symbol(view, place.x, place.y) != '.' || !maze_view_to_screen(view, place, &at))
        return;
    const struct canvas_cell *cell = canvas_cell_at(canvas, at.x, at.y);
    if (view->tile || (cell && (cell->glyph == L' ' || cell->style == STYLE_FLOOR)))
        maze_view_put(view, canvas, place, (struct look){{glyph, L' '}, .style = style});
}

/* The thing at a place and the decorator's marks, over the ground. */
static void draw_place(const struct maze_view *view, struct canvas *canvas, struct point place)
{
    char symbol = maze_view_symbol(view, place.x, place.y);
    bool is_thing = !tile_has(tile_kind_of(symbol), TILE_IS_TERRAIN | TILE_IS_SOLID);
    if (!is_thing && !view->decorate)
        return;
    bool open_exit = symbol == '>' && view->game && game_exit_is_open(view->game);
    struct look plain = open_exit ? look_open_exit : look_of_tile(canvas, symbol), look = plain;
    if (view->decorate)
        view->decorate(view->context, place, symbol, &look);
    bool marked = look.glyphs[0] != plain.glyphs[0];
    if (!view->tile) {
        struct point corner = maze_view_corner(view, place);
        if (is_thing || marked || look.glyphs[1] != plain.glyphs[1] || look.shade)
            put(view, canvas, (struct point){corner.x, corner.y / 2}, look);
        return;
    }
    if (is_thing)
        large_tiles_draw_thing(view, canvas, place, plain);
    /* The fox is between cells, and would trail a mark of its own cell. */
    if (view->game && grid_cell(view->game->grid, place.x, place.y) == view->game->state.fox.cell)
        return;
    if (look.shade)
        large_tiles_shade(view, canvas, place, look.shade);
    if (marked)
        large_tiles_put(view, canvas, place,
                        (struct look){{look.glyphs[0], L' '}, .style = look.style});
}

static void draw_actors(const struct maze_view *view, struct canvas *canvas)
{
    const struct game *game = view->game;
    for (int i = 0; i < game->state.standing_count; i++)
        maze_view_put(view, canvas, grid_point(game->grid, game->state.standing[i].cell),
                      look_of_barricade(canvas));
    /* Where two share a cell, the dangerous one must be the one that shows. */
    bool recovering = game->state.horn_left <= GAME_WARNING_TICKS;
    for (int dangerous = 0; dangerous < 2; dangerous++)
        for (int i = 0; i < game->enemy_count; i++) {
            const struct enemy *enemy = &game->enemies[i];
            if (enemy_is_dangerous(enemy) == dangerous)
                maze_view_put(view, canvas, grid_point(game->grid, enemy->cell),
                              look_of_enemy(canvas, enemy, recovering));
        }
    maze_view_put(view, canvas, grid_point(game->grid, game->state.fox.cell),
                  look_of_fox(canvas, &game->state));
}

void maze_view_draw(const struct maze_view *view, struct canvas *canvas)
{
    ground_draw(view, canvas);
    struct rect shown = maze_view_places(view);
    for (int y = shown.y; y < shown.y + shown.height; y++)
        for (int x = shown.x; x < shown.x + shown.width; x++)
            if (!view->ground || level_tile(view->level, x, y) != '#')
                draw_place(view, canvas, (struct point){x, y});
    if (!view->game)
        return;
    if (view->shows_intentions)
        intentions_draw(view, canvas);
    if (view->tile)
        large_tiles_draw_actors(view, canvas);
    else
        draw_actors(view, canvas);
}

void maze_view_preview(const struct level *level, struct canvas *canvas, struct rect area)
{
    struct maze_view view = {area, level, .textured = true};
    if (!maze_view_enlarge(&view, canvas) && TILE_WIDTH * level->width > area.width)
        view.zoom = ZOOM_NARROW;
    struct point start = {0, 0};
    level_find(level, TILE_PLAYER, &start);
    if (!view.tile)
        maze_view_centre(&view, start);
    maze_view_draw(&view, canvas);
}
