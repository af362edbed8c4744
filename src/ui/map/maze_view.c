#include "ui/map/maze_view.h"

#include "base/number.h"
#include "game/game.h"

enum { TILE_WIDTH = 2, ALL_NEIGHBOURS = 0xff, LEAP_SLACK = 4 };

static struct point size_in_tiles(const struct maze_view *view)
{
    return (struct point){view->area.width / TILE_WIDTH, view->area.height};
}

static int keep_on_map(int camera, int shown, int size)
{
    if (size <= shown)
        return -((shown - size) / 2);
    return clamp(camera, 0, size - shown);
}

void maze_view_pan(struct maze_view *view, int columns, int rows)
{
    struct point shown = size_in_tiles(view);
    view->camera.x = keep_on_map(view->camera.x + columns, shown.x, view->level->width);
    view->camera.y = keep_on_map(view->camera.y + rows, shown.y, view->level->height);
}

void maze_view_centre(struct maze_view *view, struct point place)
{
    struct point shown = size_in_tiles(view);
    view->camera = (struct point){place.x - shown.x / 2, place.y - shown.y / 2};
    maze_view_pan(view, 0, 0);
}

static int scroll_needed(int offset, int shown, int margin)
{
    margin = margin > (shown - 1) / 2 ? (shown - 1) / 2 : margin;
    int last = shown - 1 - margin;
    return offset < margin ? offset - margin : offset > last ? offset - last : 0;
}

void maze_view_follow(struct maze_view *view, struct point place, int margin)
{
    struct point shown = size_in_tiles(view);
    maze_view_pan(view, scroll_needed(place.x - view->camera.x, shown.x, margin),
                  scroll_needed(place.y - view->camera.y, shown.y, margin));
}

/* Going on to the map's edge, if that is near, spares another leap. */
static int leap(int camera, int place, int shown, int size, int margin)
{
    if (scroll_needed(place - camera, shown, margin) == 0)
        return camera;
    /* Most of the view goes ahead, but a few steps back must not bring another leap. */
    int behind = shown / 3 > margin + LEAP_SLACK ? shown / 3 : margin + LEAP_SLACK;
    behind = clamp(behind, 0, shown / 2);
    bool onward = place - camera > shown / 2;
    int edge = onward ? size - shown : 0;
    if (scroll_needed(place - edge, shown, margin + LEAP_SLACK / 2) == 0)
        return edge;
    return onward ? place - behind : place + behind + 1 - shown;
}

void maze_view_leap(struct maze_view *view, struct point place, struct point margins)
{
    struct point shown = size_in_tiles(view), *camera = &view->camera;
    camera->x = leap(camera->x, place.x, shown.x, view->level->width, margins.x);
    camera->y = leap(camera->y, place.y, shown.y, view->level->height, margins.y);
    maze_view_pan(view, 0, 0);
}

bool maze_view_fits(const struct maze_view *view)
{
    struct point shown = size_in_tiles(view);
    return view->level->width <= shown.x && view->level->height <= shown.y;
}

bool maze_view_to_screen(const struct maze_view *view, struct point place, struct point *at)
{
    struct point shown = size_in_tiles(view);
    struct point offset = {place.x - view->camera.x, place.y - view->camera.y};
    *at = (struct point){view->area.x + TILE_WIDTH * offset.x, view->area.y + offset.y};
    return rect_contains((struct rect){0, 0, shown.x, shown.y}, offset);
}

bool maze_view_to_place(const struct maze_view *view, struct point at, struct point *place)
{
    int column = at.x - view->area.x;
    *place = (struct point){view->camera.x + (column - (column < 0)) / TILE_WIDTH,
                            view->camera.y + at.y - view->area.y};
    return maze_view_to_screen(view, *place, &at) &&
           rect_contains((struct rect){0, 0, view->level->width, view->level->height}, *place);
}

void maze_view_put(const struct maze_view *view, struct canvas *canvas, struct point place,
                   struct look look)
{
    struct point at;
    if (maze_view_to_screen(view, place, &at))
        look_draw(canvas, at.x, at.y, look);
}

void maze_view_shade(const struct maze_view *view, struct canvas *canvas, struct point place,
                     enum style shade)
{
    struct point at;
    if (maze_view_to_screen(view, place, &at))
        canvas_shade(canvas, (struct rect){at.x, at.y, TILE_WIDTH, 1}, shade);
}

static char symbol_at(const struct maze_view *view, int x, int y)
{
    const struct game *game = view->game;
    if (!game || !grid_contains(game->grid, x, y))
        return level_tile(view->level, x, y);
    return game_tile(game, grid_cell(game->grid, x, y));
}

/* Three columns of three tiles, sliding along a row so that each tile is fetched once. */
struct window {
    char symbols[3][3]; /* by column, then row */
};

static void slide(struct window *window, const struct maze_view *view, int x, int y)
{
    for (int row = 0; row < 3; row++) {
        window->symbols[0][row] = window->symbols[1][row];
        window->symbols[1][row] = window->symbols[2][row];
        window->symbols[2][row] = symbol_at(view, x + 1, y + row - 1);
    }
}

static bool is_solid(char symbol)
{
    return symbol == '#' || symbol == '\0';
}

/* A wall is drawn as its outline: a join with solid ground on both sides is left out. */
static struct look wall_look(const struct canvas *canvas, const struct window *window)
{
    static const struct point ring[8] = {{1, 0}, {2, 0}, {2, 1}, {2, 2},
                                         {1, 2}, {0, 2}, {0, 1}, {0, 0}};
    unsigned walls = 0, solid = 0, joins = 0;
    for (int i = 0; i < 8; i++) {
        char symbol = window->symbols[ring[i].x][ring[i].y];
        walls |= (unsigned)(symbol == '#') << i;
        solid |= (unsigned)is_solid(symbol) << i;
    }
    if (solid == ALL_NEIGHBOURS)
        return look_of_rock(canvas);
    for (int direction = DIRECTION_UP; direction <= DIRECTION_LEFT; direction++) {
        /* The ring's five places from one side of this join, round its end, to the other side. */
        unsigned round = (solid << 8 | solid) >> ((2 * direction + 6) % 8) & 0x1f;
        if (walls >> 2 * direction & 1 && round != 0x1f)
            joins |= 1U << direction;
    }
    return look_of_wall(canvas, joins);
}

static struct look ground_look(const struct maze_view *view, const struct canvas *canvas,
                               const struct window *window)
{
    char symbol = window->symbols[1][1];
    if (symbol == '#')
        return wall_look(canvas, window);
    if (symbol == '>' && view->game && view->game->state.gems_left == 0)
        return look_of_open_exit(canvas);
    struct look look = look_of_tile(canvas, symbol);
    if (symbol == '.' && view->dotted)
        look.glyphs[0] = canvas_glyph(canvas, L'·', '.');
    return look;
}

/* A wall's line leaves its second column empty, unless it leads on through it. Whatever lies to the
 * right runs up to the line, so that a corridor is filled evenly. */
static void fill_beside_wall(struct canvas *canvas, struct point at, const struct window *window,
                             struct look look)
{
    if (window->symbols[1][1] == '#') {
        bool is_inside = true;
        for (int column = 0; column < 2; column++)
            is_inside &=
                is_solid(window->symbols[column][0]) && is_solid(window->symbols[column][2]);
        if (!is_inside)
            return;
        look = look_of_rock(canvas);
    }
    if (look.glyphs[0] == look.glyphs[1] && look.glyphs[0] != L' ')
        canvas_put(canvas, at.x - 1, at.y, look.style, look.glyphs[0]);
    if (look.shade && canvas->colours >= 256)
        canvas_shade(canvas, (struct rect){at.x - 1, at.y, 1, 1}, look.shade);
}

static void draw_row(const struct maze_view *view, struct canvas *canvas, int y, int first, int end)
{
    struct window window = {0};
    slide(&window, view, first - 2, y);
    slide(&window, view, first - 1, y);
    struct point at;
    maze_view_to_screen(view, (struct point){first, y}, &at);
    for (int x = first; x < end; x++, at.x += TILE_WIDTH) {
        slide(&window, view, x, y);
        struct look look = ground_look(view, canvas, &window);
        if (view->decorate)
            view->decorate(view->context, (struct point){x, y}, window.symbols[1][1], &look);
        look_draw(canvas, at.x, at.y, look);
        if (canvas->unicode && x > first && window.symbols[0][1] == '#')
            fill_beside_wall(canvas, at, &window, look);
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
    struct point shown = size_in_tiles(view), camera = view->camera;
    int right = camera.x + shown.x, bottom = camera.y + shown.y;
    right = right > view->level->width ? view->level->width : right;
    bottom = bottom > view->level->height ? view->level->height : bottom;
    for (int y = camera.y < 0 ? 0 : camera.y; y < bottom; y++)
        draw_row(view, canvas, y, camera.x < 0 ? 0 : camera.x, right);
    if (view->game)
        draw_actors(view, canvas);
}

void maze_view_preview(const struct level *level, struct canvas *canvas, struct rect area)
{
    bool narrow = TILE_WIDTH * level->width > area.width;
    struct maze_view view = {area, .level = level};
    view.area.width *= narrow ? TILE_WIDTH : 1;
    struct point start = {0, 0};
    level_find(level, TILE_PLAYER, &start);
    maze_view_centre(&view, start);
    if (!narrow) {
        maze_view_draw(&view, canvas);
        return;
    }
    /* A tile's first column says what it is, and walls still join without their second. */
    struct canvas wide = {.unicode = canvas->unicode, .colours = canvas->colours};
    view.area.x = view.area.y = 0;
    canvas_reset(&wide, view.area.width, view.area.height);
    maze_view_draw(&view, &wide);
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++) {
            const struct canvas_cell *cell = &wide.cells[y * wide.width + TILE_WIDTH * x];
            canvas_put(canvas, area.x + x, area.y + y, cell->style, cell->glyph);
            canvas_finish(canvas, (struct rect){area.x + x, area.y + y, 1, 1}, cell->finish);
        }
    canvas_free(&wide);
}
