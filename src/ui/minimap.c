#include "ui/minimap.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_COLUMNS = MINIMAP_WIDTH - 2, MOST_ROWS = MINIMAP_HEIGHT - 2, MARK_RANGE = 48 };

static int clamp(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

/* As wide as it may be; a character is twice as tall as it is wide. */
static struct point size_of(const struct level *level)
{
    int rows = clamp((MOST_COLUMNS * level->height / level->width + 1) / 2, 3, MOST_ROWS);
    return (struct point){MOST_COLUMNS, rows};
}

static struct point shrink(const struct level *level, struct point place)
{
    struct point size = size_of(level);
    return (struct point){clamp(place.x, 0, level->width - 1) * size.x / level->width,
                          clamp(place.y, 0, level->height - 1) * size.y / level->height};
}

static void survey(struct minimap *minimap, const struct game *game)
{
    const struct level *level = game->level;
    *minimap = (struct minimap){true, .gems_left = game->state.gems_left};
    for (int y = 0; y < level->height; y++) {
        const char *row = level->tiles + y * level->width, *end = row + level->width;
        for (const char *gem = row; (gem = memchr(gem, '*', end - gem)) != NULL; gem++) {
            struct point place = {(int)(gem - row), y}, at = shrink(level, place);
            if (game_tile(game, grid_cell(game->grid, place.x, y)) != '*')
                continue;
            minimap->gems[at.y][at.x] = true;
            /* The rest of this character's tiles can add nothing. */
            gem = row + ((at.x + 1) * level->width - 1) / MOST_COLUMNS;
        }
    }
}

static void draw_thing(const struct game *game, struct canvas *canvas, struct point origin,
                       int cell, struct look look)
{
    struct point at = shrink(game->level, grid_point(game->grid, cell));
    canvas_put(canvas, origin.x + at.x, origin.y + at.y, look.style, look.glyphs[0]);
}

void minimap_draw(struct minimap *minimap, const struct maze_view *view, struct canvas *canvas,
                  struct point corner)
{
    const struct game *game = view->game;
    if (!minimap->surveyed || minimap->gems_left != game->state.gems_left)
        survey(minimap, game);
    struct point size = size_of(game->level), origin = {corner.x + 1, corner.y + 1};
    canvas_box(canvas, (struct rect){corner.x, corner.y, size.x + 2, size.y + 2}, "Map");

    struct point first = shrink(game->level, view->camera);
    struct point last =
        shrink(game->level, (struct point){view->camera.x + view->area.width / 2 - 1,
                                           view->camera.y + view->area.height - 1});
    canvas_fill(canvas,
                (struct rect){origin.x + first.x, origin.y + first.y, last.x - first.x + 1,
                              last.y - first.y + 1},
                STYLE_FLOOR, canvas_glyph(canvas, L'·', '.'));
    for (int y = 0; y < size.y; y++)
        for (int x = 0; x < size.x; x++)
            if (minimap->gems[y][x])
                canvas_put(canvas, origin.x + x, origin.y + y, STYLE_GEM,
                           canvas_glyph(canvas, L'•', '*'));
    if (game->exit != GRID_NO_CELL)
        draw_thing(game, canvas, origin, game->exit,
                   game->state.gems_left ? look_of_tile(canvas, '>') : look_of_open_exit(canvas));
    for (int i = 0; i < game->enemy_count; i++)
        draw_thing(game, canvas, origin, game->enemies[i].cell,
                   look_of_enemy(canvas, &game->enemies[i], false));
    /* The screen has one '@', so that the eye never takes this for the fox itself. */
    draw_thing(game, canvas, origin, game->state.fox.cell,
               (struct look){{canvas_glyph(canvas, L'█', 'O')}, .style = STYLE_FOX});
}

static void draw_mark(const struct maze_view *view, struct canvas *canvas, int cell, int range,
                      struct look look)
{
    struct point place = grid_point(view->game->grid, cell), camera = view->camera;
    struct point edge = {clamp(place.x, camera.x, camera.x + view->area.width / 2 - 1),
                         clamp(place.y, camera.y, camera.y + view->area.height - 1)};
    int across = place.x - edge.x, down = place.y - edge.y;
    if ((across == 0 && down == 0) || abs(across) + abs(down) > range)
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
    if (game->exit != GRID_NO_CELL && game->state.gems_left == 0)
        draw_mark(view, canvas, game->exit, 2 * GRID_MAX_SIDE, look_of_open_exit(canvas));
    for (int i = 0; i < game->enemy_count; i++)
        draw_mark(view, canvas, game->enemies[i].cell, MARK_RANGE,
                  look_of_enemy(canvas, &game->enemies[i], false));
}
