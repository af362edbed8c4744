#include "ui/map/maze_view.h"

#include "base/int_list.h"
#include "base/memory.h"
#include "base/number.h"
#include "game/game.h"
#include "ui/map/intentions.h"
#include "ui/map/large_tiles.h"

enum { TILE_WIDTH = 2, LEAP_SLACK = 4 };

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
    bool allowed = canvas->unicode && canvas->colours >= 256 && !canvas->small_tiles;
    view->tile =
        allowed
            ? large_tiles_side(smaller(room.width / level->width, 2 * room.height / level->height))
            : 0;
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
    canvas_put(canvas, at.x, at.y, look.style, look.glyphs[0]);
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

bool *maze_view_find_inside(const struct level *level)
{
    enum { MOST_TILES = 256 * 256 };
    int width = level->width, count = width * level->height;
    if (count > MOST_TILES)
        return NULL;
    bool *inside = memory_new(count, sizeof *inside);
    struct int_list waiting = {0};
    for (int i = 0; i < count; i++)
        if (level->tiles[i] != '.' && !tile_has(tile_kind_of(level->tiles[i]), TILE_IS_SOLID))
            int_list_add(&waiting, i);
    while (waiting.count) {
        int i = waiting.items[--waiting.count];
        const int sides[] = {i - width, i + width, i % width ? i - 1 : -1,
                             (i + 1) % width ? i + 1 : -1};
        for (size_t side = 0; side < COUNT_OF(sides); side++) {
            int next = sides[side];
            if (next >= 0 && next < count && !inside[next] && level->tiles[next] == '.') {
                inside[next] = true;
                int_list_add(&waiting, next);
            }
        }
    }
    free(waiting.items);
    return inside;
}

char maze_view_symbol(const struct maze_view *view, int x, int y)
{
    const struct game *game = view->game;
    char written = level_tile(view->level, x, y);
    if (written == '.' && view->inside && !view->inside[y * view->level->width + x])
        return '\0';
    if (!game || !grid_contains(game->grid, x, y))
        return written;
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

static void draw_place(const struct maze_view *view, struct canvas *canvas, struct point place)
{
    char symbol = maze_view_symbol(view, place.x, place.y);
    bool painted = canvas->colours >= 256 && symbol;
    struct look look = look_of_tile(canvas, symbol);
    if (symbol == '>' && view->game && game_exit_is_open(view->game))
        look = look_open_exit;
    if (symbol == '.' && view->dotted && !view->tile)
        look.glyphs[0] = canvas_glyph(canvas, L'·', '.');
    struct look plain = look;
    if (view->decorate)
        view->decorate(view->context, place, symbol, &look);
    bool marked = look.glyphs[0] != plain.glyphs[0] || look.glyphs[1] != plain.glyphs[1];
    struct point at;
    maze_view_to_screen(view, place, &at);
    if (view->tile) {
        large_tiles_draw_place(view, canvas, place, plain);
        /* The fox is between cells, and would trail a mark of its own cell. */
        if (view->game &&
            grid_cell(view->game->grid, place.x, place.y) == view->game->state.fox.cell)
            return;
        if (look.shade)
            large_tiles_shade(view, canvas, place, look.shade);
        if (look.glyphs[0] != plain.glyphs[0])
            large_tiles_put(view, canvas, place,
                            (struct look){{look.glyphs[0], L' '}, .style = look.style});
    } else if (symbol == '#' && painted && canvas->unicode && !marked && !look.shade) {
        int palette = view->level->numbers[LEVEL_PALETTE];
        bool front = maze_view_symbol(view, place.x, place.y + 1) != '#';
        for (int i = 0; i < 2 * scale_of(view).characters.x; i++)
            canvas_pixel(canvas, at.x + i / 2, 2 * at.y + i % 2,
                         style_of_scenery(palette, front && i % 2 ? SCENERY_FACE : SCENERY_TOP));
    } else {
        if (painted && view->inside && !look.shade)
            look.shade = STYLE_GROUND;
        put(view, canvas, at, look);
    }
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
    struct rect shown = maze_view_window(view);
    int right = clamp(shown.x + shown.width, 0, view->level->width);
    int bottom = clamp(shown.y + shown.height, 0, view->level->height);
    for (int y = larger(shown.y, 0); y < bottom; y++)
        for (int x = larger(shown.x, 0); x < right; x++)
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
    bool narrow = TILE_WIDTH * level->width > area.width;
    bool *inside = maze_view_find_inside(level);
    struct maze_view view = {area, level, .zoom = narrow ? ZOOM_NARROW : ZOOM_TILES,
                             .inside = inside};
    struct point start = {0, 0};
    level_find(level, TILE_PLAYER, &start);
    maze_view_centre(&view, start);
    maze_view_draw(&view, canvas);
    free(inside);
}
