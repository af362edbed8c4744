/* A tile is either glyphs or a picture, and each of the two has one table of calls that draw on it.
 */
#include "ui/map/painter.h"

#include "base/number.h"

/* From this side up, a tile has room for a glyph on a walker, and for margins round a label. */
enum { ROOMY_SIDE = 6 };
enum { WIDE_SIDE = 8 }; /* from here up, a smaller picture fits inside a tile */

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

struct look maze_view_look(const struct maze_view *view, const struct canvas *canvas, char symbol)
{
    bool open_exit = symbol == '>' && view->game && game_exit_is_open(view->game);
    return open_exit ? look_open_exit : look_of_tile(canvas, symbol);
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

/* The second of two enemies on a cell, or the number of a larger crowd. */
static struct look look_of_others(const struct walker *walker)
{
    struct look look = walker->other;
    if (walker->others > 1)
        look.glyphs[0] = (wchar_t)(L'1' + smaller(walker->others, 8));
    look.chip = true;
    return look;
}

static void glyph_make_room(struct spot, const struct walker *)
{
    /* its glyphs replace whatever is there */
}

/* Its second glyph goes to what matters most: company, an alarm, its pace, then what is underfoot.
 */
static void glyph_walker(struct spot spot, const struct walker *walker)
{
    struct look look = walker->look;
    int zoom = spot.view->zoom, inset = zoom == ZOOM_CLOSE;
    look.chip |= zoom > ZOOM_TILES || walker->others; /* so that it can be found among blocks */
    if (walker->two_steps && (look.glyphs[1] == L' ' || look.glyphs[1] == L'-'))
        look.glyphs[1] = look_of_two_steps(spot.canvas).glyphs[0];
    if (look.glyphs[1] == L' ' && walker->under.glyphs[1])
        look.glyphs[1] = walker->under.glyphs[1];
    glyph_put(spot, look);
    if (walker->others && (zoom == ZOOM_TILES || zoom == ZOOM_CLOSE))
        look_draw_narrow(spot.canvas,
                         (struct point){spot.corner.x + inset + 1, spot.corner.y / 2 + inset},
                         look_of_others(walker));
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
static void draw_wall(struct spot spot)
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

/* Whether a pixel is ground, or a tint that was laid on it. */
static bool is_ground(enum style colour)
{
    return colour == STYLE_MUD || colour == STYLE_WATER ||
           (colour >= STYLE_GROUND && colour < STYLE_SCENERY) ||
           (colour > STYLE_LAST_SCENERY && colour < STYLE_COUNT) ||
           colour == style_in_shadow(STYLE_TARGET);
}

static void fill_pixels(struct canvas *canvas, struct rect pixels, enum style colour)
{
    for (int y = pixels.y; y < pixels.y + pixels.height; y++)
        for (int x = pixels.x; x < pixels.x + pixels.width; x++)
            canvas_pixel(canvas, x, y, colour);
}

/* The glyph takes the whole cell that holds the pixel, on the colour that was in its lower half. */
static void draw_glyph(struct canvas *canvas, struct point at, wchar_t glyph, enum style style,
                       bool chip)
{
    if (glyph == L' ' || !glyph)
        return;
    struct rect cell = {at.x, at.y / 2, 1, 1};
    enum style shade = canvas_pixel_at(canvas, at.x, at.y | 1);
    canvas_put(canvas, cell.x, cell.y, style, glyph);
    canvas_shade(canvas, cell, is_ground(shade) ? shade : STYLE_GROUND);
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
    /* A sign never reaches its tile's corner, where any tint therefore still shows. */
    enum style corner = canvas_pixel_at(spot.canvas, spot.corner.x, spot.corner.y);
    enum style floor = is_ground(corner) && corner != STYLE_RIPPLE ? corner : floor_colour(spot);
    /* Over a search, routes have the terminal's own ink, which no pixel can have. */
    return found && look.style != STYLE_STRONG &&
           sprites_draw(spot.canvas, spot.corner, spot.view->tile,
                        SPRITE_SIGN + (int)(found - signs), colour, (struct pose){.floor = floor});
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

/* A frame on the ground, and on an empty tile with room for it, a silhouette. */
static void draw_ghost(struct spot spot, enum tile_kind kind)
{
    int side = spot.view->tile, inner = sprites_side(spot.canvas, side * 2 / 3);
    bool empty = true;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            struct point at = {spot.corner.x + x, spot.corner.y + y};
            const struct canvas_cell *cell = canvas_cell_at(spot.canvas, at.x, at.y / 2);
            if (!cell || cell->finish != FINISH_BLOCKS ||
                !is_ground(canvas_pixel_at(spot.canvas, at.x, at.y)))
                empty = false;
            else if (x % (side - 1) == 0 || y % (side - 1) == 0)
                canvas_pixel(spot.canvas, at.x, at.y, style_in_shadow(STYLE_EXIT_OPEN));
        }
    if (empty && side >= WIDE_SIDE)
        sprites_draw(
            spot.canvas,
            (struct point){spot.corner.x + (side - inner) / 2, spot.corner.y + side - inner - 2},
            inner, (int)kind, STYLE_EXIT_OPEN, (struct pose){.flat = true});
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
                cell->shade = shade;
        }
}

/* A chip fills its tile. What is two of one glyph is three here, and a door is framed. */
static void draw_lettered(struct spot spot, struct look look)
{
    bool framed = look.glyphs[0] == look.glyphs[1] || look.sprite == TILE_DOOR;
    const wchar_t row[LETTERED_SIDE] = {framed ? look.glyphs[1] : L' ', look.glyphs[0],
                                        look.glyphs[1]};
    if (look.chip)
        fill_pixels(spot.canvas,
                    (struct rect){spot.corner.x, spot.corner.y, LETTERED_SIDE, LETTERED_SIDE},
                    look.style);
    for (int i = 0; i < LETTERED_SIDE; i++)
        draw_glyph(spot.canvas, (struct point){spot.corner.x + i, spot.corner.y + 1}, row[i],
                   look.style, look.chip);
}

static void picture_thing(struct spot spot, struct look look)
{
    int side = spot.view->tile, sprite = look.sprite;
    if (side == LETTERED_SIDE)
        draw_lettered(spot, look);
    else if (!sprites_draw(spot.canvas, spot.corner, side, sprite, look.style, (struct pose){}))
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

static int tag_width(int side)
{
    return side >= WIDE_SIDE ? 2 : 1;
}

/* One picture over another is a smear, so the tile is left with the plain colour of its ground. */
static void picture_make_room(struct spot spot, const struct walker *walker)
{
    int side = spot.view->tile;
    if (!walker->under.glyphs[0])
        return;
    enum style ground = floor_colour(spot);
    for (int i = 0; i < side * side; i++) {
        enum style colour =
            canvas_pixel_at(spot.canvas, spot.corner.x + i % side, spot.corner.y + i / side);
        if (is_ground(colour) && colour != STYLE_RIPPLE)
            ground = colour;
    }
    fill_pixels(spot.canvas, (struct rect){spot.corner.x, spot.corner.y, side, side}, ground);
}

/* A tag at its heels names what was cleared away. Round a large picture, mud and water still show.
 */
static void draw_underfoot(struct spot spot, const struct walker *walker)
{
    struct look under = walker->under;
    int side = spot.view->tile, width = tag_width(side);
    bool is_terrain =
        under.sprite < TILE_KIND_COUNT && tile_has((enum tile_kind)under.sprite, TILE_IS_TERRAIN);
    if (!under.glyphs[0] || (is_terrain && side >= ROOMY_SIDE && !walker->others))
        return;
    bool on_right = walker->pose.mirrored && side > LETTERED_SIDE && !walker->others;
    struct point at = {spot.corner.x + (on_right ? side - width : 0), spot.corner.y + side - 2};
    if (width == 1 &&
        under.sprite == TILE_PORTAL) /* alone, its number would be taken for a count */
        under.glyphs[0] = under.glyphs[1];
    for (int i = 0; i < width; i++, at.x++)
        draw_glyph(spot.canvas, at, under.glyphs[i], under.style, true);
}

/* Two pictures set corner to corner where they fit, and otherwise two letters side by side. */
static void draw_crowd(struct spot spot, const struct walker *walker)
{
    struct canvas *canvas = spot.canvas;
    struct point corner = spot.corner;
    struct look look = walker->look, others = look_of_others(walker);
    int side = spot.view->tile, half = (side + 1) / 2;
    if (half < ROOMY_SIDE) {
        fill_pixels(canvas, (struct rect){corner.x, corner.y, half, side}, look.style);
        fill_pixels(canvas, (struct rect){corner.x + half, corner.y, side - half, side},
                    others.style);
        struct point at = {corner.x + half - 1, corner.y + side / 2};
        draw_glyph(canvas, at, look.glyphs[0], look.style, true);
        draw_glyph(canvas, (struct point){at.x + 1, at.y}, others.glyphs[0], others.style, true);
        return;
    }
    sprites_draw(canvas, (struct point){corner.x + half, corner.y}, half, others.sprite,
                 others.style, walker->pose);
    sprites_draw(canvas, (struct point){corner.x + 1, corner.y + half}, half, look.sprite,
                 look.style, walker->pose);
    if (walker->others > 1)
        draw_glyph(canvas, (struct point){corner.x + side - 2, corner.y + side - 2},
                   others.glyphs[0], look.style, true);
}

/* Its state is a glyph over its back, or above it where that would hide too much. */
static void draw_alone(struct spot spot, const struct walker *walker, struct look look)
{
    int side = spot.view->tile;
    struct point corner = spot.corner, over = {corner.x + (side - 1) / 2, corner.y - 2};
    if (!sprites_draw(spot.canvas, corner, side, look.sprite, look.style, walker->pose)) {
        look.chip = true;
        draw_lettered(spot, look);
        return;
    }
    int inset = walker->two_steps ? tag_width(side) : 1;
    if (side >= ROOMY_SIDE)
        over = (struct point){corner.x + (walker->pose.mirrored ? side - 1 - inset : inset),
                              corner.y + 1};
    over.y = larger(over.y, 2 * spot.view->area.y);
    if (look.glyphs[1] != L'-')
        draw_glyph(spot.canvas, over, look.glyphs[1], look.style, false);
}

static void picture_walker(struct spot spot, const struct walker *walker)
{
    struct spot moved = spot;
    struct look look = walker->look;
    int side = spot.view->tile;
    moved.corner.x += walker->shift.x;
    moved.corner.y += walker->shift.y;
    if (look.sprite == TILE_PLAYER) /* in the colour of errors, it would merge with its catcher */
        look.style = STYLE_FOX;
    if (walker->others)
        draw_crowd(moved, walker);
    else
        draw_alone(moved, walker, look);
    draw_underfoot(moved, walker);
    if (!walker->two_steps)
        return;
    /* It trails behind a picture. A letter has it after, unless that place is taken. */
    struct look mark = look_of_two_steps(spot.canvas);
    int width = tag_width(side);
    bool on_right = side == LETTERED_SIDE ? look.glyphs[1] == L' ' || look.glyphs[1] == L'-'
                                          : walker->pose.mirrored;
    struct point at = {moved.corner.x + (on_right && !walker->others ? side - width : 0),
                       moved.corner.y + 1};
    for (int i = 0; i < width; i++, at.x++)
        draw_glyph(spot.canvas, at, mark.glyphs[0], mark.style, true);
}

const struct painter *painter_of(const struct maze_view *view)
{
    static const struct painter glyphs = {glyph_put,  glyph_put,       glyph_put,    glyph_put,
                                          glyph_hint, glyph_make_room, glyph_walker, glyph_shade};
    static const struct painter pictures = {picture_floor,  picture_thing, picture_decorate,
                                            picture_put,    picture_put,   picture_make_room,
                                            picture_walker, picture_shade};
    return view->tile ? &pictures : &glyphs;
}

struct look painter_ground_look(const struct maze_view *view, const struct canvas *canvas,
                                enum tile_kind kind)
{
    kind = tile_has(kind, TILE_IS_TERRAIN) ? kind : TILE_FLOOR;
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

void painter_draw_ground(struct spot spot, struct look look)
{
    if (look.sprite == TILE_WALL && canvas_has_pixels(spot.canvas))
        draw_wall(spot);
    else
        painter_of(spot.view)->floor(spot, look);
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

void maze_view_ghost(const struct maze_view *view, struct canvas *canvas, struct point place,
                     enum tile_kind kind)
{
    struct spot spot;
    if (view->tile >= ROOMY_SIDE && spot_find(view, canvas, place, &spot))
        draw_ghost(spot, kind);
    maze_view_label(
        view, canvas, place,
        (struct look){{(wchar_t)tile_types[kind].first, L' '}, STYLE_GOOD, .chip = true});
}

void maze_view_shade(const struct maze_view *view, struct canvas *canvas, struct point place,
                     enum style shade)
{
    struct spot spot;
    if (spot_find(view, canvas, place, &spot))
        painter_of(view)->shade(spot, shade);
}
