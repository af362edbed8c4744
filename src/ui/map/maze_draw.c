/* Draws a view in layers: ground, things, the enemies' intentions, and walkers. */
#include "ui/map/maze_view.h"

#include "base/memory.h"
#include "base/number.h"
#include "ui/map/intentions.h"
#include "ui/map/painter.h"
#include "ui/map/walkers.h"

#include <stdlib.h>
#include <string.h>

/* On a map of more tiles than this, all floor counts as inside: once, and on every frame. */
enum { MOST_TILES_ONCE = 256 * 256, MOST_TILES_EACH_FRAME = 128 * 64 };

static bool is_wall_now(const void *view, int x, int y)
{
    return tile_has(tile_kind_of(maze_view_symbol(view, x, y)), TILE_IS_SOLID);
}

/* As inside_find(), but NULL if the map is too large. */
static bool *find_inside(const struct maze_view *view, int most_tiles)
{
    const struct level *level = view->level;
    return level->width * level->height > most_tiles
               ? nullptr
               : inside_find(level, is_wall_now, view, nullptr, 0);
}

static void paint_ground(const struct maze_view *view, struct canvas *canvas, const bool *inside)
{
    struct look looks[TILE_KIND_COUNT];
    for (enum tile_kind kind = 0; kind < TILE_KIND_COUNT; kind++)
        looks[kind] = painter_ground_look(view, canvas, kind);
    struct rect shown = maze_view_places(view);
    for (struct point place = {.y = shown.y}; place.y < shown.y + shown.height; place.y++)
        for (place.x = shown.x; place.x < shown.x + shown.width; place.x++) {
            enum tile_kind kind = tile_kind_of(maze_view_symbol(view, place.x, place.y));
            if (kind == TILE_VOID ||
                (kind == TILE_FLOOR && inside && !inside[place.y * view->level->width + place.x]))
                continue;
            painter_draw_ground(spot_at(view, canvas, place), looks[kind]);
        }
}

static void draw_ground(const struct maze_view *view, struct canvas *canvas)
{
    struct ground_cache *ground = view->ground;
    if (!ground) {
        bool *inside = find_inside(view, MOST_TILES_EACH_FRAME);
        paint_ground(view, canvas, inside);
        free(inside);
        return;
    }
    struct ground_framing framing = {view->area,      view->camera, view->tile,    canvas->colours,
                                     canvas->unicode, view->dotted, view->textured};
    struct canvas *picture = &ground->picture;
    if (!picture->cells)
        ground->inside = find_inside(view, MOST_TILES_ONCE);
    if (!picture->cells || memcmp(&framing, &ground->framing, sizeof framing) != 0) {
        struct maze_view alone = *view;
        alone.area.x = alone.area.y = 0;
        ground->framing = framing;
        picture->unicode = canvas->unicode;
        picture->colours = canvas->colours;
        canvas_reset(picture, larger(view->area.width, 1), larger(view->area.height, 1));
        paint_ground(&alone, picture, ground->inside);
    }
    canvas_paste(canvas, view->area.x, view->area.y, picture);
}

void ground_cache_free(struct ground_cache *ground)
{
    free(ground->inside);
    canvas_free(&ground->picture);
    *ground = (struct ground_cache){};
}

/* The thing at a place and the decorator's marks, over the ground. */
static void draw_place(const struct maze_view *view, struct canvas *canvas, struct point place)
{
    char symbol = maze_view_symbol(view, place.x, place.y);
    bool is_thing = !tile_has(tile_kind_of(symbol), TILE_IS_TERRAIN | TILE_IS_SOLID);
    if (!is_thing && !view->decorate)
        return;
    struct look plain = maze_view_look(view, canvas, symbol), look = plain;
    if (is_thing)
        painter_of(view)->thing(spot_at(view, canvas, place), plain);
    if (view->decorate)
        view->decorate(view->context, place, symbol, &look);
    if (look.glyphs[0] == plain.glyphs[0] && look.glyphs[1] == plain.glyphs[1] &&
        look.style == plain.style && !look.shade)
        return;
    struct spot spot = spot_at(view, canvas, place);
    spot.own_glyph = plain.glyphs[0];
    painter_of(view)->decorate(spot, look);
}

void maze_view_draw(const struct maze_view *view, struct canvas *canvas)
{
    struct rect shown = {};
    if (view->zoom <= ZOOM_TILES) {
        draw_ground(view, canvas);
        shown = maze_view_places(view);
    }
    for (int y = shown.y; y < shown.y + shown.height; y++) {
        const char *row = view->level->tiles + (size_t)y * view->level->width;
        for (int x = shown.x; x < shown.x + shown.width; x++)
            if (!view->ground || row[x] != '#')
                draw_place(view, canvas, (struct point){x, y});
    }
    if (!view->game)
        return;
    if (view->shows_intentions)
        intentions_draw(view, canvas);
    walkers_draw(view, canvas);
}
