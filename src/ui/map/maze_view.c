#include "ui/map/maze_view.h"

#include "base/number.h"
#include "game/game.h"

enum { TILE_WIDTH = 2, ALL_NEIGHBOURS = 0xff, LEAP_SLACK = 4 };

struct scale maze_view_scale(int zoom)
{
    if (zoom > ZOOM_TILES)
        return (struct scale){{zoom, 2 * zoom}, {1, 1}};
    if (zoom == ZOOM_CLOSE)
        return (struct scale){{1, 1}, {2 * TILE_WIDTH, 2}};
    return (struct scale){{1, 1}, {zoom == ZOOM_NARROW ? 1 : TILE_WIDTH, 1}};
}

/* An area too low for a close-up still counts as showing one row. */
struct rect maze_view_window(const struct maze_view *view)
{
    struct point shown = scale_to_cell(maze_view_scale(view->zoom),
                                       (struct point){view->area.width, view->area.height});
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
    offset = scale_to_character(maze_view_scale(view->zoom), offset);
    *at = (struct point){view->area.x + offset.x, view->area.y + offset.y};
    return rect_contains(maze_view_window(view), place);
}

bool maze_view_to_place(const struct maze_view *view, struct point at, struct point *place)
{
    struct scale scale = maze_view_scale(view->zoom);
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
    if (maze_view_to_screen(view, place, &at))
        put(view, canvas, at, look);
}

void maze_view_shade(const struct maze_view *view, struct canvas *canvas, struct point place,
                     enum style shade)
{
    struct point at, size = maze_view_scale(view->zoom).characters;
    if (maze_view_to_screen(view, place, &at))
        canvas_shade(canvas, (struct rect){at.x, at.y, size.x, size.y}, shade);
}

static char symbol_at(const struct maze_view *view, int x, int y)
{
    const struct game *game = view->game;
    if (!game || !grid_contains(game->grid, x, y))
        return level_tile(view->level, x, y);
    return game_tile(game, grid_cell(game->grid, x, y));
}

/* Three columns of three tiles, sliding along a row so that each tile is fetched once. */
struct patch {
    char symbols[3][3]; /* by column, then row */
};

static void slide(struct patch *patch, const struct maze_view *view, int x, int y)
{
    for (int row = 0; row < 3; row++) {
        patch->symbols[0][row] = patch->symbols[1][row];
        patch->symbols[1][row] = patch->symbols[2][row];
        patch->symbols[2][row] = symbol_at(view, x + 1, y + row - 1);
    }
}

static bool is_solid(char symbol)
{
    return symbol == '#' || symbol == '\0';
}

/* The inside of a thick wall. */
static const struct look rock = {{L'░', L'░'}, .style = STYLE_WALL};

/* A wall is drawn as its outline: a join with solid ground on both sides is left out. */
static struct look wall_look(const struct patch *patch)
{
    static const struct point ring[8] = {{1, 0}, {2, 0}, {2, 1}, {2, 2},
                                         {1, 2}, {0, 2}, {0, 1}, {0, 0}};
    unsigned walls = 0, solid = 0, joins = 0;
    for (int i = 0; i < 8; i++) {
        char symbol = patch->symbols[ring[i].x][ring[i].y];
        walls |= (unsigned)(symbol == '#') << i;
        solid |= (unsigned)is_solid(symbol) << i;
    }
    if (solid == ALL_NEIGHBOURS)
        return rock;
    for (int direction = DIRECTION_UP; direction <= DIRECTION_LEFT; direction++) {
        /* The ring's five places from one side of this join, round its end, to the other side. */
        unsigned round = (solid << 8 | solid) >> ((2 * direction + 6) % 8) & 0x1f;
        if (walls >> 2 * direction & 1 && round != 0x1f)
            joins |= 1U << direction;
    }
    wchar_t onward = joins & 1U << DIRECTION_RIGHT ? L'─' : L' ';
    return (struct look){{L"■│─╰││╭├─╯─┴╮┤┬┼"[joins], onward}, .style = STYLE_WALL};
}

static struct look ground_look(const struct maze_view *view, const struct canvas *canvas,
                               const struct patch *patch)
{
    char symbol = patch->symbols[1][1];
    if (symbol == '#' && canvas->unicode)
        return wall_look(patch);
    if (symbol == '>' && view->game && view->game->state.gems_left == 0)
        return look_open_exit;
    struct look look = look_of_tile(canvas, symbol);
    if (symbol == '.' && view->dotted)
        look.glyphs[0] = canvas_glyph(canvas, L'·', '.');
    return look;
}

/* A wall's line leaves its second column empty, unless it leads on through it. Whatever lies to the
 * right runs up to the line, so that a corridor is filled evenly. */
static void fill_beside_wall(struct canvas *canvas, struct point at, const struct patch *patch,
                             struct look look)
{
    if (patch->symbols[1][1] == '#') {
        for (int column = 0; column < 2; column++)
            if (!is_solid(patch->symbols[column][0]) || !is_solid(patch->symbols[column][2]))
                return;
        look = rock;
    }
    if (look.glyphs[0] == look.glyphs[1] && look.glyphs[0] != L' ')
        canvas_put(canvas, at.x - 1, at.y, look.style, look.glyphs[0]);
    if (look.shade && canvas->colours >= 256)
        canvas_shade(canvas, (struct rect){at.x - 1, at.y, 1, 1}, look.shade);
}

static void draw_row(const struct maze_view *view, struct canvas *canvas, int y, int first, int end)
{
    struct patch patch = {0};
    slide(&patch, view, first - 2, y);
    slide(&patch, view, first - 1, y);
    struct point at;
    maze_view_to_screen(view, (struct point){first, y}, &at);
    for (int x = first; x < end; x++, at.x += maze_view_scale(view->zoom).characters.x) {
        slide(&patch, view, x, y);
        struct look look = ground_look(view, canvas, &patch);
        if (view->decorate)
            view->decorate(view->context, (struct point){x, y}, patch.symbols[1][1], &look);
        put(view, canvas, at, look);
        if (view->zoom == ZOOM_TILES && canvas->unicode && x > first && patch.symbols[0][1] == '#')
            fill_beside_wall(canvas, at, &patch, look);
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
        draw_row(view, canvas, y, larger(shown.x, 0), right);
    if (view->game)
        draw_actors(view, canvas);
}

void maze_view_preview(const struct level *level, struct canvas *canvas, struct rect area)
{
    bool narrow = TILE_WIDTH * level->width > area.width;
    struct maze_view view = {area, level, .zoom = narrow ? ZOOM_NARROW : ZOOM_TILES};
    struct point start = {0, 0};
    level_find(level, TILE_PLAYER, &start);
    maze_view_centre(&view, start);
    maze_view_draw(&view, canvas);
}
