/*
 * Draws a view in layers: ground, things, the enemies' intentions, walkers, and then any marks. A
 * tile is either glyphs or a picture, and each of the two has one table of calls that draw on it.
 */
#include "ui/map/maze_view.h"

#include "base/memory.h"
#include "base/number.h"
#include "game/rules.h"
#include "ui/map/sprites.h"

#include <stdlib.h>
#include <string.h>

/* On a map of more tiles than this, all floor counts as inside: once, and on every frame. */
enum { MOST_TILES_ONCE = 256 * 256, MOST_TILES_EACH_FRAME = 128 * 64 };
enum { MOST_GUARDS = 16 }; /* whose sight is drawn, so that a crowd cannot slow a frame */

/* From this side up, a tile has room for a glyph on a walker, and for margins round a label. */
enum { ROOMY_SIDE = 6 };

/* How a walker came to its cell. */
struct gait {
    int previous, debt;
    struct point aside; /* how far from the cell it is drawn */
};

/* A place that is being drawn on. */
struct spot {
    const struct maze_view *view;
    struct canvas *canvas;
    struct point place;
    struct point corner;     /* in pixels */
    const struct gait *gait; /* for a walker */
    wchar_t own_glyph;       /* for a decoration: what it would show without one */
};

typedef void look_painter(struct spot spot, struct look look);

struct painter {
    look_painter *floor, *thing, *decorate, *walker, *put, *hint, *label;
    void (*shade)(struct spot spot, enum style shade);
};

static struct spot spot_at(const struct maze_view *view, struct canvas *canvas, struct point place)
{
    return (struct spot){view, canvas, place, .corner = maze_view_corner(view, place)};
}

/* The same at any zoom. False if the place is out of view. */
static bool find_spot(const struct maze_view *view, struct canvas *canvas, struct point place,
                      struct spot *spot)
{
    struct point at;
    bool in_view = maze_view_to_screen(view, place, &at);
    *spot = spot_at(view, canvas, place);
    if (!view->tile)
        spot->corner = (struct point){at.x, 2 * at.y};
    return in_view;
}

/* The tile that a place shows now. */
static char symbol_at(const struct maze_view *view, int x, int y)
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

static void glyph_label(struct spot spot, struct look look)
{
    struct rect area = glyph_area(spot);
    look_draw_narrow(spot.canvas, (struct point){area.x + area.width - 1, area.y + area.height - 1},
                     look);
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
static void draw_wall(struct spot spot)
{
    const struct maze_view *view = spot.view;
    int palette = view->level->numbers[LEVEL_PALETTE];
    int side = maze_view_side(view);
    int rim = view->tile && symbol_at(view, spot.place.x, spot.place.y - 1) != '#';
    int face = symbol_at(view, spot.place.x, spot.place.y + 1) != '#' ? larger(side / 3, 1) : 0;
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

static void picture_label(struct spot spot, struct look look)
{
    int margin = spot.view->tile >= ROOMY_SIDE,
        glyphs = spot.view->tile > 3 || look.glyphs[1] != L' ' ? 2 : 1;
    struct rect label = {spot.corner.x + (spot.view->tile - glyphs) / 2 - margin,
                         (spot.corner.y + spot.view->tile) / 2 - 1, glyphs + 2 * margin, 1};
    canvas_fill(spot.canvas, label, look.style, L' ');
    for (int i = 0; i < glyphs; i++)
        canvas_put(spot.canvas, label.x + margin + i, label.y, look.style, look.glyphs[i]);
    canvas_finish(spot.canvas, label, FINISH_CHIP);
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

static const struct painter *painter_of(const struct maze_view *view)
{
    static const struct painter glyphs = {glyph_put, glyph_put,  glyph_put,   glyph_put,
                                          glyph_put, glyph_hint, glyph_label, glyph_shade};
    static const struct painter pictures = {picture_floor,  picture_thing, picture_decorate,
                                            picture_walker, picture_put,   picture_put,
                                            picture_label,  picture_shade};
    return view->tile ? &pictures : &glyphs;
}

void maze_view_put(const struct maze_view *view, struct canvas *canvas, struct point place,
                   struct look look)
{
    struct spot spot;
    if (find_spot(view, canvas, place, &spot))
        painter_of(view)->put(spot, look);
}

void maze_view_hint(const struct maze_view *view, struct canvas *canvas, struct point place,
                    wchar_t glyph, enum style style)
{
    struct spot spot;
    if (find_spot(view, canvas, place, &spot) && symbol_at(view, place.x, place.y) == '.')
        painter_of(view)->hint(spot, (struct look){{glyph, L' '}, .style = style});
}

void maze_view_label(const struct maze_view *view, struct canvas *canvas, struct point place,
                     struct look look)
{
    struct spot spot;
    if (find_spot(view, canvas, place, &spot))
        painter_of(view)->label(spot, look);
}

void maze_view_shade(const struct maze_view *view, struct canvas *canvas, struct point place,
                     enum style shade)
{
    struct spot spot;
    if (find_spot(view, canvas, place, &spot))
        painter_of(view)->shade(spot, shade);
}

static bool is_wall_now(const void *view, int x, int y)
{
    return tile_has(tile_kind_of(symbol_at(view, x, y)), TILE_IS_SOLID);
}

/* As inside_find(), but NULL if the map is too large. */
static bool *find_inside(const struct maze_view *view, int most_tiles)
{
    const struct level *level = view->level;
    return level->width * level->height > most_tiles
               ? NULL
               : inside_find(level, is_wall_now, view, NULL, 0);
}

/* `kind` is a kind of terrain. */
static struct look terrain_look(const struct maze_view *view, const struct canvas *canvas,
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

static void paint_ground(const struct maze_view *view, struct canvas *canvas, const bool *inside)
{
    struct look looks[TILE_KIND_COUNT];
    for (enum tile_kind kind = 0; kind < TILE_KIND_COUNT; kind++)
        looks[kind] =
            terrain_look(view, canvas, tile_has(kind, TILE_IS_TERRAIN) ? kind : TILE_FLOOR);
    struct rect shown = maze_view_places(view);
    for (struct point place = {.y = shown.y}; place.y < shown.y + shown.height; place.y++)
        for (place.x = shown.x; place.x < shown.x + shown.width; place.x++) {
            enum tile_kind kind = tile_kind_of(symbol_at(view, place.x, place.y));
            if (kind == TILE_VOID ||
                (kind == TILE_FLOOR && inside && !inside[place.y * view->level->width + place.x]))
                continue;
            if (kind == TILE_WALL && canvas_has_pixels(canvas))
                draw_wall(spot_at(view, canvas, place));
            else
                painter_of(view)->floor(spot_at(view, canvas, place), looks[kind]);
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
    *ground = (struct ground_cache){0};
}

/* The thing at a place and the decorator's marks, over the ground. */
static void draw_place(const struct maze_view *view, struct canvas *canvas, struct point place)
{
    char symbol = symbol_at(view, place.x, place.y);
    bool is_thing = !tile_has(tile_kind_of(symbol), TILE_IS_TERRAIN | TILE_IS_SOLID);
    if (!is_thing && !view->decorate)
        return;
    bool open_exit = symbol == '>' && view->game && game_exit_is_open(view->game);
    struct look plain = open_exit ? look_open_exit : look_of_tile(canvas, symbol), look = plain;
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

static void draw_sight(const struct maze_view *view, struct canvas *canvas, int index)
{
    const struct game *game = view->game;
    const struct enemy *guard = &game->enemies[index];
    struct point middle = grid_point(game->grid, guard->cell);
    int sight = game->rules.sight;
    struct look look = look_of_sight(canvas, guard->kind);
    struct point first =
        maze_view_nearest(view, (struct point){middle.x - sight, middle.y - sight});
    struct point last = maze_view_nearest(view, (struct point){middle.x + sight, middle.y + sight});
    for (struct point place = first; place.y <= last.y; place.y++)
        for (place.x = first.x; place.x <= last.x; place.x++) {
            if (!grid_contains(game->grid, place.x, place.y) ||
                !game_watches(game, index, grid_cell(game->grid, place.x, place.y)))
                continue;
            if (look.shade)
                maze_view_shade(view, canvas, place, look.shade);
            else
                maze_view_hint(view, canvas, place, look.glyphs[0], look.style);
        }
}

/* A puzzle's aims are labels, as one may lie on a gate or a wire. A hound's is always the fox. */
static void draw_puzzle_aims(const struct maze_view *view, struct canvas *canvas)
{
    const struct game *game = view->game;
    for (int i = 0; i < game->enemy_count; i++) {
        int aim = game_aim(game, i);
        if (aim != game->state.fox.cell && aim != game->enemies[i].cell)
            maze_view_label(view, canvas, grid_point(game->grid, aim),
                            look_of_target(canvas, game->enemies[i].kind));
    }
}

static void draw_intentions(const struct maze_view *view, struct canvas *canvas)
{
    const struct game *game = view->game;
    for (int i = 0, guards = 0; i < game->enemy_count && guards < MOST_GUARDS; i++) {
        const struct enemy *enemy = &game->enemies[i];
        struct point place = grid_point(game->grid, enemy->cell);
        if (game_enemy_type(game, i)->guards && enemy_is_dangerous(enemy) &&
            point_distance(place, maze_view_nearest(view, place)) <= game->rules.sight) {
            draw_sight(view, canvas, i);
            guards++;
        }
    }
    if (!game->ruleset->has_minds) {
        draw_puzzle_aims(view, canvas);
        return;
    }
    for (const struct plan *plan = game->plans; plan < game->plans + game->plan_count; plan++) {
        const struct enemy *enemy = &game->enemies[plan->hunter];
        struct look look = look_of_target(canvas, enemy->kind);
        if (enemy_types[enemy->kind].pounces && enemy->state == ENEMY_CHASING &&
            plan->to != game->state.fox.cell)
            maze_view_hint(view, canvas, grid_point(game->grid, plan->to), look.glyphs[0],
                           look.style);
    }
}

/* A catcher stands back the way it came, so that it and the fox both show on their one cell. */
static struct point stand_back(const struct maze_view *view, const struct enemy *enemy)
{
    const struct game *game = view->game;
    bool caught = game->state.phase == PHASE_CAUGHT || game->state.phase == PHASE_LOST;
    if (!caught || enemy->cell != game->state.fox.cell)
        return (struct point){0, 0};
    struct point to = grid_point(game->grid, enemy->cell),
                 from = grid_point(game->grid, enemy->previous);
    if (enemy->previous == enemy->cell) { /* the fox walked into it */
        struct point fox = grid_point(game->grid, game->state.fox.previous);
        from = (struct point){2 * to.x - fox.x, 2 * to.y - fox.y};
    }
    int far = 2 * view->tile / 3;
    int down = clamp(from.y - to.y, -1, 1), across = from.x < to.x ? -1 : 1;
    return (struct point){down ? 0 : across * far, down * far};
}

static void draw_walker(const struct maze_view *view, struct canvas *canvas, int cell,
                        struct gait gait, struct look look)
{
    struct spot spot;
    if (!find_spot(view, canvas, grid_point(view->game->grid, cell), &spot))
        return;
    spot.gait = &gait;
    look.chip |= view->zoom > ZOOM_TILES; /* so that one character can be found among blocks */
    painter_of(view)->walker(spot, look);
}

static void draw_actors(const struct maze_view *view, struct canvas *canvas)
{
    const struct game *game = view->game;
    struct spot spot;
    for (int i = 0; i < game->state.standing_count; i++)
        if (find_spot(view, canvas, grid_point(game->grid, game->state.standing[i].cell), &spot))
            painter_of(view)->thing(spot, look_of_barricade(canvas));
    /* Where two share a cell, the dangerous one must be the one that shows. */
    bool recovering = game->state.horn_left <= GAME_WARNING_TICKS;
    struct point thrown = {0, 0};
    for (int dangerous = 0; dangerous < 2; dangerous++)
        for (int i = 0; i < game->enemy_count; i++) {
            const struct enemy *enemy = &game->enemies[i];
            if (enemy_is_dangerous(enemy) != dangerous)
                continue;
            struct point back = stand_back(view, enemy);
            if (back.x || back.y)
                thrown = (struct point){-back.x / 2, -back.y / 2};
            draw_walker(view, canvas, enemy->cell,
                        (struct gait){enemy->previous, enemy->debt, back},
                        look_of_enemy(canvas, enemy, recovering));
        }
    const struct fox *fox = &game->state.fox;
    draw_walker(view, canvas, fox->cell, (struct gait){fox->previous, fox->debt, thrown},
                look_of_fox(canvas, &game->state));
}

void maze_view_draw(const struct maze_view *view, struct canvas *canvas)
{
    struct rect shown = {0};
    if (view->zoom <= ZOOM_TILES) {
        draw_ground(view, canvas);
        shown = maze_view_places(view);
    }
    for (int y = shown.y; y < shown.y + shown.height; y++)
        for (int x = shown.x; x < shown.x + shown.width; x++)
            if (!view->ground || level_tile(view->level, x, y) != '#')
                draw_place(view, canvas, (struct point){x, y});
    if (!view->game)
        return;
    if (view->shows_intentions)
        draw_intentions(view, canvas);
    draw_actors(view, canvas);
}
