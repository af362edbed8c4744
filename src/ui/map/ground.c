#include "ui/map/ground.h"

#include "base/memory.h"
#include "base/number.h"
#include "level/level.h"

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
               ? NULL
               : inside_find(level, is_wall_now, view, NULL, 0);
}

enum style ground_floor_colour(const struct maze_view *view, struct point place)
{
    return view->dotted && (place.x + place.y) % 2 ? STYLE_CHEQUER : STYLE_GROUND;
}

/* True at about one pixel in `rarity`, and the same ones every time. */
static bool is_speck(int x, int y, unsigned rarity)
{
    unsigned noise = (unsigned)x * 7919U + (unsigned)y * 104729U;
    return (noise * noise >> 9) % rarity == 0;
}

/* Whether a pixel, counted from the map's corner, is in the pattern on top of a wall. */
static bool is_in_pattern(int palette, int side, int x, int y)
{
    static const struct {
        unsigned rarity;
        bool bricks;
    } patterns[PALETTE_COUNT] = {
        [PALETTE_CLASSIC] = {23, true}, [PALETTE_FARM] = {11, false},
        [PALETTE_WOOD] = {7, false},    [PALETTE_HOUSE] = {13, true},
        [PALETTE_NIGHT] = {17, false},  [PALETTE_FROST] = {19, false},
        [PALETTE_EMBER] = {37, false},
    };
    enum { LEAST_SIDE_FOR_BRICKS = 6 };
    if (!patterns[palette].bricks || side < LEAST_SIDE_FOR_BRICKS)
        return is_speck(x, y, patterns[palette].rarity);
    int course = side % 4 ? 3 : 4;
    return y % course == 0 || (x + y / course * course) % (2 * course) == 0;
}

/* A wall is seen from above and a little in front, with the light behind it. */
static void draw_wall(const struct maze_view *view, struct canvas *canvas, struct point place,
                      struct point corner, int side)
{
    int palette = view->level->numbers[LEVEL_PALETTE];
    int rim = view->tile && maze_view_symbol(view, place.x, place.y - 1) != '#';
    int face = maze_view_symbol(view, place.x, place.y + 1) != '#' ? larger(side / 3, 1) : 0;
    int width = view->zoom == ZOOM_NARROW ? 1 : side;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < width; x++) {
            enum scenery part = y < rim           ? SCENERY_RIM
                                : y < side - face ? SCENERY_TOP
                                                  : SCENERY_FACE;
            if (part == SCENERY_TOP && view->tile &&
                is_in_pattern(palette, side, place.x * side + x, place.y * side + y))
                part = SCENERY_SPECK;
            canvas_pixel(canvas, corner.x + x, corner.y + y, style_of_scenery(palette, part));
        }
}

static void draw_large_floor(const struct maze_view *view, struct canvas *canvas,
                             struct point place, enum tile_kind kind)
{
    struct point corner = maze_view_corner(view, place);
    int side = view->tile, ripple = side > 6 ? 3 : 2;
    enum style floor = ground_floor_colour(view, place);
    for (int i = 0; i < side * side; i++) {
        int x = place.x * side + i % side, y = place.y * side + i / side;
        enum style colour = floor;
        if (kind == TILE_MUD)
            colour = is_speck(x, y, 5) ? STYLE_BROWN : STYLE_MUD;
        else if (kind == TILE_WATER)
            colour = y % ripple == 1 && (x / ripple + y / ripple * 2) % 3 == 0 ? STYLE_RIPPLE
                                                                               : STYLE_WATER;
        canvas_pixel(canvas, corner.x + i % side, corner.y + i / side, colour);
    }
}

/* `kind` is a kind of terrain. */
static struct look small_look(const struct maze_view *view, const struct canvas *canvas,
                              enum tile_kind kind)
{
    struct look look = look_of_tile(canvas, tile_types[kind].first);
    bool tints = canvas->colours >= 256;
    if (kind == TILE_FLOOR && (view->dotted || (view->textured && !tints)))
        look.glyphs[0] = canvas_glyph(canvas, L'·', '.');
    if (tints && kind == TILE_WALL) {
        look.style = style_of_scenery(view->level->numbers[LEVEL_PALETTE], SCENERY_RIM);
        look.shade = style_of_scenery(view->level->numbers[LEVEL_PALETTE], SCENERY_TOP);
    } else if (tints) {
        look.shade = kind != TILE_FLOOR && view->textured ? look.style : STYLE_GROUND;
    }
    return look;
}

static void paint(const struct maze_view *view, struct canvas *canvas, const bool *inside)
{
    struct look looks[TILE_KIND_COUNT];
    for (enum tile_kind kind = 0; kind < TILE_KIND_COUNT; kind++)
        looks[kind] = small_look(view, canvas, tile_has(kind, TILE_IS_TERRAIN) ? kind : TILE_FLOOR);
    struct rect shown = maze_view_places(view);
    for (struct point place = {.y = shown.y}; place.y < shown.y + shown.height; place.y++)
        for (place.x = shown.x; place.x < shown.x + shown.width; place.x++) {
            enum tile_kind kind = tile_kind_of(maze_view_symbol(view, place.x, place.y));
            if (kind == TILE_VOID ||
                (kind == TILE_FLOOR && inside && !inside[place.y * view->level->width + place.x]))
                continue;
            struct point corner = maze_view_corner(view, place), at = {corner.x, corner.y / 2};
            if (kind == TILE_WALL && canvas_has_pixels(canvas))
                draw_wall(view, canvas, place, corner, maze_view_side(view));
            else if (view->tile)
                draw_large_floor(view, canvas, place, kind);
            else if (view->zoom == ZOOM_NARROW)
                maze_view_put_narrow(canvas, at, looks[kind]);
            else
                look_draw(canvas, at.x, at.y, looks[kind]);
        }
}

void ground_draw(const struct maze_view *view, struct canvas *canvas)
{
    struct ground_cache *ground = view->ground;
    if (!ground) {
        bool *inside = find_inside(view, MOST_TILES_EACH_FRAME);
        paint(view, canvas, inside);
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
        paint(&alone, picture, ground->inside);
    }
    canvas_paste(canvas, view->area.x, view->area.y, picture);
}

void ground_cache_free(struct ground_cache *ground)
{
    free(ground->inside);
    canvas_free(&ground->picture);
    *ground = (struct ground_cache){0};
}
