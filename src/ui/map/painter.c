/* A tile is either glyphs or a picture, and each of the two has one table of calls that draw on it.
 */
#include "ui/map/painter.h"

#include "base/number.h"
#include "game/rules.h"
#include "ui/map/sprites.h"

#include <stdlib.h>

/* From this side up, a tile has room for a glyph on a walker, and for margins round a label. */
enum { ROOMY_SIDE = 6 };

struct spot spot_at(const struct maze_view *view, struct canvas *canvas, struct point place)
{
    return (struct spot){view, canvas, place, .corner = maze_view_corner(view, place)};
}

bool spot_find(const struct maze_view *view, struct canvas *canvas, struct point place,
               struct spot *spot)
{
    struct point at;
    bool in_view = maze_view_to_screen(view, place, &at);
    *spot = spot_at(view, canvas, place);
    if (!view->tile)
        spot->corner = (struct point){at.x, 2 * at.y};
    return in_view;
}

char maze_view_symbol(const struct maze_view *view, int x, int y)
{
    const struct game *game = view->game;
    if (!game || !grid_contains(game->grid, x, y))
        return level_tile(view->level, x, y);
    return game_tile(game, grid_cell(game->grid, x, y));
}

/* The characters of a tile that is drawn in glyphs. */
static struct rect glyph_area(struct spot spot)
{
    struct point size = maze_view_scale(spot.view->zoom).characters;
    return (struct rect){spot.corner.x, spot.corner.y / 2, size.x, size.y};
}

static void glyph_put(struct spot spot, struct look look)
{
    struct point at = {spot.corner.x, spot.corner.y / 2};
    if (spot.view->zoom == ZOOM_TILES) {
        look_draw(spot.canvas, at.x, at.y, look);
    } else if (spot.view->zoom != ZOOM_CLOSE) {
        look_draw_narrow(spot.canvas, at, look);
    } else if (look.sprite == TILE_WALL) {
        canvas_fill(spot.canvas, glyph_area(spot), look.style,
                    canvas_glyph(spot.canvas, L'█', '#'));
    } else { /* its top row is left for a number */
        look_draw(spot.canvas, at.x + 1, at.y + 1, look);
        if (look.shade)
            canvas_shade(spot.canvas, glyph_area(spot), look.shade);
    }
}

static void glyph_hint(struct spot spot, struct look look)
{
    const struct canvas_cell *cell = canvas_cell_at(spot.canvas, spot.corner.x, spot.corner.y / 2);
    if (cell && (cell->glyph == L' ' || cell->style == STYLE_FLOOR))
        glyph_put(spot, look);
}

static void glyph_shade(struct spot spot, enum style shade)
{
    /* Under a shade, a painted wall needs its glyph to be seen as one. */
    const struct canvas_cell *cell = canvas_cell_at(spot.canvas, spot.corner.x, spot.corner.y / 2);
    if (cell && spot.view->zoom == ZOOM_TILES && cell->finish == FINISH_BLOCKS)
        glyph_put(spot, look_of_tile(spot.canvas, '#'));
    canvas_shade(spot.canvas, glyph_area(spot), shade);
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
void painter_draw_wall(struct spot spot)
{
    const struct maze_view *view = spot.view;
    int palette = view->level->numbers[LEVEL_PALETTE];
    int side = maze_view_side(view);
    int rim = view->tile && maze_view_symbol(view, spot.place.x, spot.place.y - 1) != '#';
    int face =
        maze_view_symbol(view, spot.place.x, spot.place.y + 1) != '#' ? larger(side / 3, 1) : 0;
    int width = view->zoom == ZOOM_NARROW ? 1 : side;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < width; x++) {
            enum scenery part = y < rim           ? SCENERY_RIM
                                : y < side - face ? SCENERY_TOP
                                                  : SCENERY_FACE;
            if (part == SCENERY_TOP && view->tile &&
                is_in_pattern(palette, side, spot.place.x * side + x, spot.place.y * side + y))
                part = SCENERY_SPECK;
            canvas_pixel(spot.canvas, spot.corner.x + x, spot.corner.y + y,
                         style_of_scenery(palette, part));
        }
}

static enum style floor_colour(struct spot spot)
{
    return spot.view->dotted && (spot.place.x + spot.place.y) % 2 ? STYLE_CHEQUER : STYLE_GROUND;
}

static void picture_floor(struct spot spot, struct look look)
{
    int side = spot.view->tile, ripple = side > 6 ? 3 : 2;
    enum style floor = floor_colour(spot);
    for (int i = 0; i < side * side; i++) {
        int x = spot.place.x * side + i % side, y = spot.place.y * side + i / side;
        enum style colour = floor;
        if (look.sprite == TILE_MUD)
            colour = is_speck(x, y, 5) ? STYLE_BROWN : STYLE_MUD;
        else if (look.sprite == TILE_WATER)
            colour = y % ripple == 1 && (x / ripple + y / ripple * 2) % 3 == 0 ? STYLE_RIPPLE
                                                                               : STYLE_WATER;
        canvas_pixel(spot.canvas, spot.corner.x + i % side, spot.corner.y + i / side, colour);
    }
}

/* The glyph takes the whole cell that holds the pixel, on the colour that was in its lower half. */
static void draw_glyph(struct canvas *canvas, struct point at, wchar_t glyph, enum style style,
                       bool chip)
{
    if (glyph == L' ' || !glyph)
        return;
    struct rect cell = {at.x, at.y / 2, 1, 1};
    enum style shade = canvas_pixel_at(canvas, at.x, at.y | 1);
    bool is_ground = shade == STYLE_MUD || shade == STYLE_WATER ||
                     (shade >= STYLE_GROUND && shade < STYLE_SCENERY) ||
                     (shade > STYLE_LAST_SCENERY && shade < STYLE_COUNT) ||
                     shade == style_in_shadow(STYLE_TARGET);
    canvas_put(canvas, cell.x, cell.y, style, glyph);
    canvas_shade(canvas, cell, is_ground ? shade : STYLE_GROUND);
    canvas_finish(canvas, cell, chip ? FINISH_CHIP : FINISH_INK);
}

/* A mark's first glyph as a picture. False if it has none at this size. */
static bool draw_sign(struct spot spot, struct look look)
{
    static const wchar_t signs[] = SPRITE_SIGNS;
    const wchar_t *found = wmemchr(signs, look.glyphs[0], SPRITE_COUNT - SPRITE_SIGN);
    /* As a solid colour, a style for words would give its faint tint. */
    enum style colour = look.style == STYLE_ERROR  ? STYLE_TARGET
                        : look.style == STYLE_GOOD ? STYLE_EXIT_OPEN
                                                   : look.style;
    /* Over a search, routes have the terminal's own ink, which no pixel can have. */
    return found && look.style != STYLE_STRONG &&
           sprites_draw(spot.canvas, spot.corner, spot.view->tile,
                        SPRITE_SIGN + (int)(found - signs), colour,
                        (struct pose){.floor = floor_colour(spot)});
}

static void picture_put(struct spot spot, struct look look)
{
    int side = spot.view->tile, margin = (side - side / 3 * 2) / 2; /* round a sign */
    struct point corner = spot.corner, middle = {corner.x + (side - 1) / 2, corner.y + side / 2};
    if (draw_sign(spot, look))
        draw_glyph(spot.canvas, (struct point){corner.x + side - margin, corner.y + margin + 1},
                   look.glyphs[1], look.style, false);
    else
        for (int i = 0; i < 2; i++, middle.x++)
            draw_glyph(spot.canvas, middle, look.glyphs[i], look.style, look.chip);
}

/* It colours whatever bare ground shows. */
static void picture_shade(struct spot spot, enum style shade)
{
    if (shade == STYLE_TARGET) /* a whole tile of it would outshine the walkers */
        shade = style_in_shadow(shade);
    for (int y = spot.corner.y; y < spot.corner.y + spot.view->tile; y++)
        for (int x = spot.corner.x; x < spot.corner.x + spot.view->tile; x++) {
            enum style under = canvas_pixel_at(spot.canvas, x, y);
            if (under != STYLE_GROUND && under != STYLE_CHEQUER)
                continue;
            struct canvas_cell *cell = canvas_cell_at(spot.canvas, x, y / 2);
            if (cell->finish == FINISH_BLOCKS)
                canvas_pixel(spot.canvas, x, y, shade);
            else
                cell->shade = (uint8_t)shade;
        }
}

static void picture_thing(struct spot spot, struct look look)
{
    int side = spot.view->tile, sprite = look.sprite;
    if (!sprites_draw(spot.canvas, spot.corner, side, sprite, look.style, (struct pose){0}))
        picture_put(spot, look);
    else if (sprite < TILE_KIND_COUNT && tile_types[sprite].first != tile_types[sprite].last)
        draw_glyph(spot.canvas, (struct point){spot.corner.x + side - 1, spot.corner.y + 1},
                   look.glyphs[0], look.style, true); /* its letter or number matters */
}

static void picture_decorate(struct spot spot, struct look look)
{
    const struct game *game = spot.view->game;
    /* The fox is between cells, and would trail a mark of its own cell. */
    if (game && grid_cell(game->grid, spot.place.x, spot.place.y) == game->state.fox.cell)
        return;
    if (look.shade)
        picture_shade(spot, look.shade);
    if (look.glyphs[0] != spot.own_glyph)
        picture_put(spot, (struct look){{look.glyphs[0], L' '}, .style = look.style});
}

/* A step is taken first and paid for afterwards, so a walker is drawn short of its cell by the
 * share that it still owes. */
static void picture_walker(struct spot spot, struct look look)
{
    const struct maze_view *view = spot.view;
    struct canvas *canvas = spot.canvas;
    const struct game *game = view->game;
    struct point to = spot.place, from = grid_point(game->grid, spot.gait->previous);
    struct point corner = spot.corner;
    if (look.sprite == TILE_PLAYER) /* in the colour of errors, it would merge with its catcher */
        look.style = STYLE_FOX;
    int side = view->tile, behind = 0;
    int cost = larger(game->grid->costs[grid_cell(game->grid, to.x, to.y)], 1);
    if (!canvas->still && !game->ruleset->waits && game->state.phase == PHASE_PLAYING &&
        abs(to.x - from.x) <= 1 && abs(to.y - from.y) <= 1)
        behind = clamp(spot.gait->debt * side / (STEP_DEBT * cost), 0, side - 1);
    corner.x += (from.x - to.x) * behind + spot.gait->aside.x;
    corner.y += (from.y - to.y) * behind + spot.gait->aside.y;
    /* Going up or down, it looks toward the fox. */
    int ahead =
        to.x != from.x ? to.x - from.x : grid_point(game->grid, game->state.fox.cell).x - to.x;
    if (look.sprite != TILE_PLAYER && spot.gait->aside.x)
        ahead = -spot.gait->aside.x;
    int down = to.x == from.x && abs(to.y - from.y) == 1 ? to.y - from.y : 0;
    if (look.sprite == TILE_PLAYER && game->state.phase == PHASE_WON)
        down = 0; /* from the side it shows best against the exit */
    if (!sprites_draw(canvas, corner, side, look.sprite, look.style,
                      (struct pose){ahead < 0, 2 * behind >= side, .down = down})) {
        picture_put(spot, look);
        return;
    }
    /* Its state is a glyph over its back, or above it where that would hide too much. */
    struct point over = {corner.x + (side - 1) / 2, corner.y - 2};
    if (side >= ROOMY_SIDE)
        over = (struct point){ahead < 0 ? corner.x + side - 2 : corner.x + 1, corner.y + 1};
    over.y = larger(over.y, 2 * view->area.y);
    if (look.glyphs[1] != L'-')
        draw_glyph(canvas, over, look.glyphs[1], look.style, false);
}

const struct painter *painter_of(const struct maze_view *view)
{
    static const struct painter glyphs = {glyph_put, glyph_put,  glyph_put,  glyph_put,
                                          glyph_put, glyph_hint, glyph_shade};
    static const struct painter pictures = {picture_floor,  picture_thing, picture_decorate,
                                            picture_walker, picture_put,   picture_put,
                                            picture_shade};
    return view->tile ? &pictures : &glyphs;
}

void maze_view_put(const struct maze_view *view, struct canvas *canvas, struct point place,
                   struct look look)
{
    struct spot spot;
    if (spot_find(view, canvas, place, &spot))
        painter_of(view)->put(spot, look);
}

void maze_view_hint(const struct maze_view *view, struct canvas *canvas, struct point place,
                    wchar_t glyph, enum style style)
{
    struct spot spot;
    if (spot_find(view, canvas, place, &spot) && maze_view_symbol(view, place.x, place.y) == '.')
        painter_of(view)->hint(spot, (struct look){{glyph, L' '}, .style = style});
}

void maze_view_shade(const struct maze_view *view, struct canvas *canvas, struct point place,
                     enum style shade)
{
    struct spot spot;
    if (spot_find(view, canvas, place, &spot))
        painter_of(view)->shade(spot, shade);
}
