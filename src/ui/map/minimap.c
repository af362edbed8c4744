/* The map is shrunk once to lines for its paths, and again to marks when something is taken. */
#include "ui/map/minimap.h"

#include "base/number.h"
#include "level/reach.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_COLUMNS = MINIMAP_WIDTH - 2, MOST_ROWS = MINIMAP_HEIGHT - 2, MARK_RANGE = 48 };
enum { TILES_FOR_A_ROW = 3 };
enum { MOST_TILES_TRACED = 8 }; /* along a character's side: past it, paths run together */

/* The tiles that the minimap shows. Where several share a character, the last of them here wins. */
static const char marked[] = "!123456789*/ABCDabcd";

static struct scale scale_of(const struct level *level)
{
    int rows = (level->height + TILES_FOR_A_ROW - 1) / TILES_FOR_A_ROW;
    return (struct scale){{level->width, level->height},
                          {clamp(level->width, 1, MOST_COLUMNS), clamp(rows, 1, MOST_ROWS)}};
}

/* The character for a place, or for the nearest that is on the map. */
static struct point shrink(const struct level *level, struct point place)
{
    place =
        (struct point){clamp(place.x, 0, level->width - 1), clamp(place.y, 0, level->height - 1)};
    return scale_to_character(scale_of(level), place);
}

/* Joins two characters wherever the fox can step from a tile of one to a tile of the other. */
static void trace_paths(struct minimap *minimap, const struct game *game)
{
    const struct level *level = game->level;
    minimap->traced = true;
    for (int i = 0; marked[i]; i++)
        if (memchr(level->tiles, marked[i], (size_t)level->width * level->height))
            minimap->present |= 1U << i;
    if (level->width > MOST_TILES_TRACED * MOST_COLUMNS ||
        level->height > MOST_TILES_TRACED * MOST_ROWS)
        return;
    struct reach *reach = reach_new(level, grid_point(game->grid, game->start));
    for (int lock = 0; lock < LOCK_COUNT; lock++)
        reach_unlock(reach, lock);
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++) {
            struct point place = {x, y}, left = {x - 1, y}, above = {x, y - 1};
            if (!reach_has(reach, place))
                continue;
            struct point at = shrink(level, place);
            if (shrink(level, left).x < at.x && reach_has(reach, left)) {
                minimap->ways[at.y][at.x] |= 1U << DIRECTION_LEFT;
                minimap->ways[at.y][at.x - 1] |= 1U << DIRECTION_RIGHT;
            }
            if (shrink(level, above).y < at.y && reach_has(reach, above)) {
                minimap->ways[at.y][at.x] |= 1U << DIRECTION_UP;
                minimap->ways[at.y - 1][at.x] |= 1U << DIRECTION_DOWN;
            }
        }
    reach_free(reach);
}

static void survey_things(struct minimap *minimap, const struct game *game)
{
    const struct level *level = game->level;
    minimap->surveyed = true;
    minimap->taken = game->state.taken_hash;
    memset(minimap->things, 0, sizeof minimap->things);
    int columns = scale_of(level).characters.x;
    for (const char *symbol = marked; *symbol; symbol++)
        for (int y = 0; minimap->present >> (symbol - marked) & 1 && y < level->height; y++) {
            const char *row = level->tiles + y * level->width, *end = row + level->width;
            for (const char *tile = row; (tile = memchr(tile, *symbol, end - tile)); tile++) {
                struct point place = {(int)(tile - row), y}, at = shrink(level, place);
                if (game_tile(game, grid_cell(game->grid, place.x, y)) != *symbol)
                    continue;
                minimap->things[at.y][at.x] = *symbol;
                /* The rest of this character's tiles can add nothing. */
                tile = row + ((at.x + 1) * level->width - 1) / columns;
            }
        }
}

/* Only enemies are drawn in reverse. Gems are dots, so that a letter can be found among them. */
struct look minimap_look(const struct canvas *canvas, char symbol)
{
    struct look look = look_of_tile(canvas, symbol);
    if (symbol == '*')
        look.glyphs[0] = canvas_glyph(canvas, L'•', '*');
    /* The screen has one '@', so that the eye never takes this for the fox itself. */
    if (symbol == '@')
        look =
            (struct look){{canvas_glyph(canvas, L'█', 'O')}, STYLE_FOX, .chip = !canvas->unicode};
    return look;
}

static struct look look_of_character(const struct canvas *canvas, char thing, unsigned ways,
                                     bool in_view)
{
    if (!thing) {
        wchar_t glyph = canvas_glyph(canvas, L" ╵╶└╷│┌├╴┘─┴┐┤┬┼"[ways], " |-+||++-+-+++++"[ways]);
        return (struct look){{glyph}, .style = in_view ? STYLE_PLAIN : STYLE_FLOOR};
    }
    return minimap_look(canvas, thing);
}

/* `origin` is where the map's first character is on the screen. */
static void draw_thing(const struct game *game, struct canvas *canvas, struct point origin,
                       int cell, struct look look, bool chip)
{
    struct point at = shrink(game->level, grid_point(game->grid, cell));
    look.chip = chip;
    look_draw_narrow(canvas, (struct point){origin.x + at.x, origin.y + at.y}, look);
}

void minimap_draw(struct minimap *minimap, const struct maze_view *view, struct canvas *canvas,
                  struct point corner)
{
    const struct game *game = view->game;
    if (!minimap->traced)
        trace_paths(minimap, game);
    if (!minimap->surveyed || minimap->taken != game->state.taken_hash)
        survey_things(minimap, game);
    struct point size = scale_of(game->level).characters, origin = {corner.x + 1, corner.y + 1};
    canvas_box(canvas, (struct rect){corner.x, corner.y, size.x + 2, size.y + 2}, "Map");

    struct point first = shrink(game->level, view->camera);
    struct point far_corner = maze_view_nearest(view, (struct point){INT32_MAX, INT32_MAX});
    struct point last = shrink(game->level, far_corner);
    struct rect shown = {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
    for (struct point at = {0, 0}; at.y < size.y; at.y++)
        for (at.x = 0; at.x < size.x; at.x++)
            look_draw_narrow(canvas, (struct point){origin.x + at.x, origin.y + at.y},
                             look_of_character(canvas, minimap->things[at.y][at.x],
                                               minimap->ways[at.y][at.x],
                                               rect_contains(shown, at)));
    if (game->exit != GRID_NO_CELL)
        draw_thing(game, canvas, origin, game->exit,
                   game_exit_is_open(game) ? look_open_exit : look_of_tile(canvas, '>'), false);
    for (int i = 0; i < game->enemy_count; i++) {
        const struct enemy *enemy = &game->enemies[i];
        struct point at;
        if (!maze_view_to_screen(view, grid_point(game->grid, enemy->cell), &at))
            draw_thing(game, canvas, origin, enemy->cell, look_of_enemy(canvas, enemy, false),
                       true);
    }
    draw_thing(game, canvas, origin, game->state.fox.cell, minimap_look(canvas, '@'),
               !canvas->unicode);
}

static void draw_mark(const struct maze_view *view, struct canvas *canvas, int cell, int range,
                      struct look look)
{
    struct point place = grid_point(view->game->grid, cell), edge = maze_view_nearest(view, place);
    int across = place.x - edge.x, down = place.y - edge.y;
    if ((across == 0 && down == 0) || point_distance(place, edge) > range)
        return;
    enum direction direction = abs(across) > abs(down)
                                   ? (across > 0 ? DIRECTION_RIGHT : DIRECTION_LEFT)
                               : down > 0 ? DIRECTION_DOWN
                                          : DIRECTION_UP;
    bool arrow_first = direction == DIRECTION_LEFT;
    look.glyphs[arrow_first] = look.glyphs[0];
    look.glyphs[!arrow_first] = canvas_glyph(canvas, L"↑→↓←"[direction], "^>v<"[direction]);
    look.chip = false;
    maze_view_put(view, canvas, edge, look);
}

void minimap_draw_marks(const struct maze_view *view, struct canvas *canvas)
{
    const struct game *game = view->game;
    if (game->exit != GRID_NO_CELL && game_exit_is_open(game))
        draw_mark(view, canvas, game->exit, 2 * GRID_MAX_SIDE, look_open_exit);
    for (int i = 0; i < game->enemy_count; i++)
        draw_mark(view, canvas, game->enemies[i].cell, MARK_RANGE,
                  look_of_enemy(canvas, &game->enemies[i], false));
}
