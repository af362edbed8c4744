/* Positions here are in pixels: columns across, and half rows down. */
#include "ui/map/large_tiles.h"

#include "base/memory.h"
#include "base/number.h"
#include "game/rules.h"
#include "ui/map/sprites.h"

#include <string.h>

int large_tiles_side(int room)
{
    static const int sides[] = {12, 8, 6, 4};
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        if (sides[i] <= room)
            return sides[i];
    return 0;
}

static struct point corner_of(const struct maze_view *view, struct point place)
{
    return (struct point){view->area.x + place.x * view->tile,
                          2 * view->area.y + place.y * view->tile};
}

static enum style ground_of(const struct maze_view *view, struct point place)
{
    return view->dotted && (place.x + place.y) % 2 ? STYLE_CHEQUER : STYLE_GROUND;
}

struct pose {
    bool mirrored, striding;
    bool walks;
    int down; /* 1 toward the viewer, -1 away, or 0 */
};

static enum style colour_of(char letter, enum style own, struct pose pose)
{
    static const enum style colours[] = {STYLE_WHITE, STYLE_BLACK, STYLE_BROWN, STYLE_STEEL,
                                         STYLE_HORN};
    static const char letters[] = "wkbsy";
    if (letter == 'o' || letter == (pose.striding ? '2' : '1'))
        return own;
    const char *found = strchr(letters, letter);
    return found ? colours[found - letters] : STYLE_PLAIN;
}

/* Tiles of 8 and 12 pixels double the pictures of 4 and 6, but a walker's finer picture is itself 8
 * wide. False if there is no picture. */
static bool draw_sprite(const struct maze_view *view, struct canvas *canvas, struct point corner,
                        int sprite, enum style own, struct pose pose)
{
    if (!sprites[sprite][0])
        return false;
    const char *const *rows = sprites[sprite];
    if (pose.down && view->tile >= SPRITE_ROWS && sprites_end_on[sprite][0][0])
        rows = sprites_end_on[sprite][pose.down > 0];
    int side = view->tile, height = pose.walks && side == 8 ? SPRITE_ROWS : side;
    int zoom = height > SPRITE_ROWS ? 2 : 1;
    corner.y += (side - height) / 2;
    for (int y = 0; y < height; y++) {
        const char *row = rows[y / zoom];
        row = height / zoom == SPRITE_ROWS ? row : strchr(row, ' ') + 1;
        int width = zoom * (int)strcspn(row, " ");
        for (int x = 0; x < width; x++) {
            enum style colour =
                colour_of(row[(pose.mirrored ? width - 1 - x : x) / zoom], own, pose);
            if (colour)
                canvas_pixel(canvas, corner.x + (side - width) / 2 + x, corner.y + y, colour);
        }
    }
    return true;
}

static void draw_glyph(struct canvas *canvas, struct point at, wchar_t glyph, enum style style,
                       bool chip)
{
    if (glyph == L' ' || !glyph)
        return;
    struct rect cell = {at.x, at.y / 2, 1, 1};
    const struct canvas_cell *under = canvas_cell_at(canvas, cell.x, cell.y);
    bool bare = under && under->glyph == L' ' && under->shade >= STYLE_GROUND;
    enum style shade = bare ? (enum style)under->shade : STYLE_GROUND;
    canvas_put(canvas, cell.x, cell.y, style, glyph);
    canvas_shade(canvas, cell, shade);
    canvas_finish(canvas, cell, chip ? FINISH_CHIP : FINISH_INK);
}

/* An arrow or a cross on bare floor is drawn in pixels. False for any other glyph. */
static bool draw_sign(const struct maze_view *view, struct canvas *canvas, struct point place,
                      struct look look)
{
    static const wchar_t glyphs[] = L"►◄▼▲×";
    static const char *const signs[] = {".o...oo..oo..o..", "..o..oo..oo...o.", "....oooo.oo.....",
                                        ".....oo.oooo....", "o..o.oo..oo.o..o"};
    const wchar_t *found = look.glyphs[0] ? wcschr(glyphs, look.glyphs[0]) : NULL;
    if (!found || view->tile < SPRITE_ROWS)
        return false;
    /* As a solid colour, a style for words would give its faint tint. */
    enum style colour = look.style == STYLE_ERROR  ? STYLE_TARGET
                        : look.style == STYLE_GOOD ? STYLE_EXIT_OPEN
                                                   : look.style;
    int zoom = view->tile >= 2 * SPRITE_ROWS ? 2 : 1, side = 4 * zoom;
    int margin = (view->tile - side) / 2;
    struct point corner = corner_of(view, place);
    /* The ground is laid again, or an earlier sign would show through. */
    for (int i = 0; i < side * side; i++) {
        int x = i % side, y = i / side;
        bool inked = signs[found - glyphs][y / zoom * 4 + x / zoom] == 'o';
        canvas_pixel(canvas, corner.x + margin + x, corner.y + margin + y,
                     inked ? colour : ground_of(view, place));
    }
    draw_glyph(canvas, (struct point){corner.x + margin + side, corner.y + margin + 1},
               look.glyphs[1], look.style, false);
    return true;
}

void large_tiles_put(const struct maze_view *view, struct canvas *canvas, struct point place,
                     struct look look)
{
    struct point at = corner_of(view, place);
    if (draw_sign(view, canvas, place, look))
        return;
    for (int i = 0; i < 2; i++)
        draw_glyph(canvas, (struct point){at.x + view->tile / 2 - 1 + i, at.y + view->tile / 2},
                   look.glyphs[i], look.style, look.chip);
}

void large_tiles_label(const struct maze_view *view, struct canvas *canvas, struct point place,
                       struct look look)
{
    struct point corner = corner_of(view, place);
    int margin = view->tile >= SPRITE_ROWS;
    struct rect label = {corner.x + view->tile / 2 - 1 - margin, (corner.y + view->tile) / 2 - 1,
                         2 + 2 * margin, 1};
    canvas_fill(canvas, label, look.style, L' ');
    for (int i = 0; i < 2; i++)
        canvas_put(canvas, label.x + margin + i, label.y, look.style, look.glyphs[i]);
    canvas_finish(canvas, label, FINISH_CHIP);
}

void large_tiles_shade(const struct maze_view *view, struct canvas *canvas, struct point place,
                       enum style shade)
{
    struct point corner = corner_of(view, place);
    for (int i = 0; i < view->tile * view->tile / 2; i++) {
        struct canvas_cell *cell =
            canvas_cell_at(canvas, corner.x + i % view->tile, corner.y / 2 + i / view->tile);
        if (cell && (cell->style == STYLE_GROUND || cell->style == STYLE_CHEQUER))
            cell->style = (uint8_t)shade;
        if (cell && (cell->shade == STYLE_GROUND || cell->shade == STYLE_CHEQUER))
            cell->shade = (uint8_t)shade;
    }
}

/* A wall is seen from above and a little in front, with the light behind it. */
static void draw_wall(const struct maze_view *view, struct canvas *canvas, struct point place)
{
    enum { SPECK_RARITY = 11 };
    struct point corner = corner_of(view, place);
    int side = view->tile;
    int rim = maze_view_symbol(view, place.x, place.y - 1) != '#';
    int face = maze_view_symbol(view, place.x, place.y + 1) != '#' ? side - side / 3 : side;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            unsigned noise =
                (unsigned)(place.x * side + x) * 7919U + (unsigned)(place.y * side + y) * 104729U;
            enum scenery part = (noise * noise >> 9) % SPECK_RARITY ? SCENERY_TOP : SCENERY_SPECK;
            part = y < rim ? SCENERY_RIM : y >= face ? SCENERY_FACE : part;
            canvas_pixel(canvas, corner.x + x, corner.y + y,
                         style_of_scenery(view->level->numbers[LEVEL_PALETTE], part));
        }
}

void large_tiles_draw_place(const struct maze_view *view, struct canvas *canvas, struct point place,
                            struct look look)
{
    enum tile_kind kind = tile_kind_of(maze_view_symbol(view, place.x, place.y));
    if (kind == TILE_WALL)
        draw_wall(view, canvas, place);
    if (kind == TILE_WALL || kind == TILE_VOID)
        return;
    struct point corner = corner_of(view, place);
    enum style ground = ground_of(view, place);
    for (int i = 0; i < view->tile * view->tile; i++)
        canvas_pixel(canvas, corner.x + i % view->tile, corner.y + i / view->tile, ground);
    int sprite = look.style == STYLE_EXIT_OPEN ? SPRITE_OPEN_EXIT : (int)kind;
    if (!draw_sprite(view, canvas, corner, sprite, look.style, (struct pose){0}))
        large_tiles_put(view, canvas, place, look);
    else if (tile_types[kind].first != tile_types[kind].last) /* its letter or number matters */
        draw_glyph(canvas, (struct point){corner.x + view->tile - 1, corner.y}, look.glyphs[0],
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
    struct point corner = corner_of(view, to);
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
    if (!draw_sprite(view, canvas, corner, (int)walker.kind, look.style,
                     (struct pose){ahead < 0, 2 * behind >= side, true, down}))
        large_tiles_put(view, canvas, to, look);
    else if (look.glyphs[1] != L'-')
        draw_glyph(canvas, (struct point){corner.x + side / 2 - (ahead >= 0), corner.y},
                   look.glyphs[1], look.style, false);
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
        draw_sprite(view, canvas,
                    corner_of(view, grid_point(game->grid, game->state.standing[i].cell)),
                    SPRITE_BARRICADE, STYLE_BARRICADE, (struct pose){0});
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
