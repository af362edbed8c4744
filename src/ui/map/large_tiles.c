/* Positions here are in pixels: columns across, and half rows down. */
#include "ui/map/large_tiles.h"

#include "base/number.h"
#include "game/rules.h"
#include "ui/map/ground.h"
#include "ui/map/sprites.h"

#include <stdlib.h>

/* From this side up, a tile has room for signs in pixels and for margins round a label. */
enum { ROOMY_SIDE = 6 };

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

/* `across` and `down` are in half pixels from the middle of a sign that is `side` pixels wide. */
static bool is_in_sign(wchar_t glyph, int side, int across, int down)
{
    if (glyph == L'×')
        return abs(abs(across) - abs(down)) <= (side > 4 ? 2 : 0);
    bool upright = glyph == L'▲' || glyph == L'▼';
    int ahead = (upright ? down : across) * (glyph == L'►' || glyph == L'▼' ? 1 : -1);
    return ahead > -side / 2 && abs(upright ? across : down) <= side / 2 - ahead;
}

/* A route's arrow is a chevron over whatever ground is there. False for any other glyph. */
static bool draw_chevron(const struct maze_view *view, struct canvas *canvas, struct point place,
                         struct look look)
{
    static const wchar_t arrows[] = L"↑→↓←";
    static const struct point pixels[][4] = {{{0, 2}, {1, 1}, {2, 1}, {3, 2}},
                                             {{1, 0}, {2, 1}, {2, 2}, {1, 3}},
                                             {{0, 1}, {1, 2}, {2, 2}, {3, 1}},
                                             {{2, 0}, {1, 1}, {1, 2}, {2, 3}}};
    const wchar_t *found = look.glyphs[0] ? wcschr(arrows, look.glyphs[0]) : NULL;
    /* Over a search, routes have the terminal's own ink, which no pixel can have. */
    if (!found || view->tile < ROOMY_SIDE || look.style == STYLE_STRONG)
        return false;
    struct point corner = maze_view_corner(view, place);
    int margin = view->tile / 2 - 2;
    for (int i = 0; i < 4; i++)
        canvas_pixel(canvas, corner.x + margin + pixels[found - arrows][i].x,
                     corner.y + margin + pixels[found - arrows][i].y, style_in_shadow(look.style));
    return true;
}

/* An arrow or a cross on bare floor is drawn in pixels. False for any other glyph. */
static bool draw_sign(const struct maze_view *view, struct canvas *canvas, struct point place,
                      struct look look)
{
    if (view->tile < ROOMY_SIDE || !look.glyphs[0] || !wcschr(L"►◄▼▲×", look.glyphs[0]))
        return false;
    /* As a solid colour, a style for words would give its faint tint. */
    enum style colour = look.style == STYLE_ERROR  ? STYLE_TARGET
                        : look.style == STYLE_GOOD ? STYLE_EXIT_OPEN
                                                   : look.style;
    int side = view->tile / 3 * 2, margin = (view->tile - side) / 2;
    struct point corner = maze_view_corner(view, place);
    /* The ground is laid again, or an earlier sign would show through. */
    for (int i = 0; i < side * side; i++) {
        int x = i % side, y = i / side;
        bool inked = is_in_sign(look.glyphs[0], side, 2 * x + 1 - side, 2 * y + 1 - side);
        canvas_pixel(canvas, corner.x + margin + x, corner.y + margin + y,
                     inked ? colour : ground_floor_colour(view, place));
    }
    draw_glyph(canvas, (struct point){corner.x + margin + side, corner.y + margin + 1},
               look.glyphs[1], look.style, false);
    return true;
}

void large_tiles_put(const struct maze_view *view, struct canvas *canvas, struct point place,
                     struct look look)
{
    struct point at = maze_view_corner(view, place);
    if (draw_sign(view, canvas, place, look) || draw_chevron(view, canvas, place, look))
        return;
    for (int i = 0; i < 2; i++)
        draw_glyph(canvas, (struct point){at.x + (view->tile - 1) / 2 + i, at.y + view->tile / 2},
                   look.glyphs[i], look.style, look.chip);
}

void large_tiles_label(const struct maze_view *view, struct canvas *canvas, struct point place,
                       struct look look)
{
    struct point corner = maze_view_corner(view, place);
    int margin = view->tile >= ROOMY_SIDE,
        glyphs = view->tile > 3 || look.glyphs[1] != L' ' ? 2 : 1;
    struct rect label = {corner.x + (view->tile - glyphs) / 2 - margin,
                         (corner.y + view->tile) / 2 - 1, glyphs + 2 * margin, 1};
    canvas_fill(canvas, label, look.style, L' ');
    for (int i = 0; i < glyphs; i++)
        canvas_put(canvas, label.x + margin + i, label.y, look.style, look.glyphs[i]);
    canvas_finish(canvas, label, FINISH_CHIP);
}

void large_tiles_shade(const struct maze_view *view, struct canvas *canvas, struct point place,
                       enum style shade)
{
    struct point corner = maze_view_corner(view, place);
    if (shade == STYLE_TARGET) /* a whole tile of it would outshine the walkers */
        shade = style_in_shadow(shade);
    for (int y = corner.y; y < corner.y + view->tile; y++)
        for (int x = corner.x; x < corner.x + view->tile; x++) {
            enum style under = canvas_pixel_at(canvas, x, y);
            if (under != STYLE_GROUND && under != STYLE_CHEQUER)
                continue;
            struct canvas_cell *cell = canvas_cell_at(canvas, x, y / 2);
            if (cell->finish == FINISH_BLOCKS)
                canvas_pixel(canvas, x, y, shade);
            else
                cell->shade = (uint8_t)shade;
        }
}

void large_tiles_draw_thing(const struct maze_view *view, struct canvas *canvas, struct point place,
                            struct look look)
{
    enum tile_kind kind = tile_kind_of(maze_view_symbol(view, place.x, place.y));
    struct point corner = maze_view_corner(view, place);
    int sprite = look.style == STYLE_EXIT_OPEN ? SPRITE_OPEN_EXIT : (int)kind;
    if (!sprites_draw(canvas, corner, view->tile, sprite, look.style, (struct pose){0}))
        large_tiles_put(view, canvas, place, look);
    else if (tile_types[kind].first != tile_types[kind].last) /* its letter or number matters */
        draw_glyph(canvas, (struct point){corner.x + view->tile - 1, corner.y + 1}, look.glyphs[0],
                   look.style, true);
}

struct walker {
    enum tile_kind kind;
    int cell, previous, debt;
    int goal;           /* it looks that way while it goes up or down */
    struct point aside; /* how far from its cell it is drawn */
};

/* A step is taken first and paid for afterwards, so a walker is drawn short of its cell by the
 * share that it still owes. */
static void draw_walker(const struct maze_view *view, struct canvas *canvas, struct walker walker,
                        struct look look)
{
    const struct game *game = view->game;
    struct point to = grid_point(game->grid, walker.cell),
                 from = grid_point(game->grid, walker.previous);
    struct point corner = maze_view_corner(view, to);
    int side = view->tile, behind = 0;
    if (!canvas->still && !game->options.turn_based && game->state.phase == PHASE_PLAYING &&
        abs(to.x - from.x) <= 1 && abs(to.y - from.y) <= 1)
        behind = clamp(walker.debt * side / (STEP_DEBT * larger(game->grid->costs[walker.cell], 1)),
                       0, side - 1);
    corner.x += (from.x - to.x) * behind + walker.aside.x;
    corner.y += (from.y - to.y) * behind + walker.aside.y;
    int ahead = to.x != from.x ? to.x - from.x : grid_point(game->grid, walker.goal).x - to.x;
    if (walker.kind != TILE_PLAYER && walker.aside.x)
        ahead = -walker.aside.x;
    int down = to.x == from.x && abs(to.y - from.y) == 1 ? to.y - from.y : 0;
    if (walker.kind == TILE_PLAYER && game->state.phase == PHASE_WON)
        down = 0; /* from the side it shows best against the exit */
    if (!sprites_draw(canvas, corner, side, (int)walker.kind, look.style,
                      (struct pose){ahead < 0, 2 * behind >= side, down})) {
        large_tiles_put(view, canvas, to, look);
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

void large_tiles_draw_actors(const struct maze_view *view, struct canvas *canvas)
{
    const struct game *game = view->game;
    const struct fox *fox = &game->state.fox;
    for (int i = 0; i < game->state.standing_count; i++)
        sprites_draw(canvas,
                     maze_view_corner(view, grid_point(game->grid, game->state.standing[i].cell)),
                     view->tile, SPRITE_BARRICADE, STYLE_BARRICADE, (struct pose){0});
    struct point thrown = {0, 0};
    for (int dangerous = 0; dangerous < 2; dangerous++)
        for (const struct enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count;
             enemy++)
            if (enemy_is_dangerous(enemy) == dangerous) {
                struct point back = stand_back(view, enemy);
                if (back.x || back.y)
                    thrown = (struct point){-back.x / 2, -back.y / 2};
                draw_walker(
                    view, canvas,
                    (struct walker){enemy->kind, enemy->cell, enemy->previous, enemy->debt,
                                    fox->cell, back},
                    look_of_enemy(canvas, enemy, game->state.horn_left <= GAME_WARNING_TICKS));
            }
    /* In the colour of errors, a caught fox would merge with a hound. */
    struct look look = look_of_fox(canvas, &game->state);
    look.style = STYLE_FOX;
    draw_walker(
        view, canvas,
        (struct walker){TILE_PLAYER, fox->cell, fox->previous, fox->debt, fox->cell, thrown}, look);
}
