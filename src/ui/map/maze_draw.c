/* Draws a view in layers: ground, things, the enemies' intentions, and walkers. */
#include "ui/map/maze_view.h"

#include "base/memory.h"
#include "base/number.h"
#include "game/rules.h"
#include "ui/map/intentions.h"
#include "ui/map/painter.h"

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
            enum tile_kind kind = tile_kind_of(maze_view_symbol(view, place.x, place.y));
            if (kind == TILE_VOID ||
                (kind == TILE_FLOOR && inside && !inside[place.y * view->level->width + place.x]))
                continue;
            if (kind == TILE_WALL && canvas_has_pixels(canvas))
                painter_draw_wall(spot_at(view, canvas, place));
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
    char symbol = maze_view_symbol(view, place.x, place.y);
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
    if (!spot_find(view, canvas, grid_point(view->game->grid, cell), &spot))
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
        if (spot_find(view, canvas, grid_point(game->grid, game->state.standing[i].cell), &spot))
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
        intentions_draw(view, canvas);
    draw_actors(view, canvas);
}
