#include "ui/watch/brush.h"

#include <stdlib.h>

static int cell_at(const struct brush *brush, struct point place)
{
    return grid_cell(brush->watched->hunt->game->grid, place.x, place.y);
}

void brush_lay(struct brush *brush, struct point place, char symbol, bool toggle)
{
    int cell = cell_at(brush, place);
    char old = game_tile(brush->watched->hunt->game, cell);
    if (toggle && old == symbol)
        symbol = '.';
    if (old == symbol)
        return;
    if (hunt_set_tile(brush->watched->hunt, cell, symbol))
        brush->unsaved = true;
    else if (tile_kind_of(old) == TILE_PORTAL)
        watched_notify(brush->watched, "A portal cannot be drawn over.");
    else
        watched_notify(brush->watched, "Someone stands there, so it cannot be a wall.");
}

void brush_place_fox(struct brush *brush, struct point place)
{
    if (!hunt_move_fox(brush->watched->hunt, cell_at(brush, place)))
        watched_notify(brush->watched, "The fox cannot stand there.");
}

static int nearest_enemy(const struct game *game, struct point place)
{
    int nearest = 0, least = INT32_MAX;
    for (int i = 0; i < game->enemy_count; i++) {
        int distance = point_distance(grid_point(game->grid, game->enemies[i].cell), place);
        if (distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

void brush_place_enemy(struct brush *brush, int enemy, struct point place)
{
    if (enemy == ROUND_ALL)
        enemy = brush->watched->hunt->hunter;
    if (enemy == ROUND_ALL)
        enemy = nearest_enemy(brush->watched->hunt->game, place);
    if (!hunt_move_enemy(brush->watched->hunt, enemy, cell_at(brush, place)))
        watched_notify(brush->watched, "An enemy cannot stand there.");
}

static void grip(struct brush *brush, struct point place, enum mouse_button button)
{
    const struct game *game = brush->watched->hunt->game;
    int cell = cell_at(brush, place);
    brush->grip = button == MOUSE_RIGHT ? GRIP_ERASER : GRIP_BRUSH;
    if (button == MOUSE_RIGHT) {
        brush_lay(brush, place, '.', false);
        return;
    }
    for (int i = 0; i < game->enemy_count; i++)
        if (game->enemies[i].cell == cell) {
            brush->grip = GRIP_ENEMY;
            brush->gripped_enemy = i;
        }
    if (game->state.fox.cell == cell)
        brush->grip = GRIP_FOX;
}

/* The terminal skips cells when the mouse moves fast, and a wall with a gap would stop nobody. */
static void draw_stroke(struct brush *brush, struct point from, struct point to, char symbol)
{
    int across = abs(to.x - from.x), down = abs(to.y - from.y);
    int length = across > down ? across : down;
    for (int i = 0; i <= length; i++)
        brush_lay(brush,
                  (struct point){from.x + (to.x - from.x) * i / length,
                                 from.y + (to.y - from.y) * i / length},
                  symbol, false);
}

static void drag(struct brush *brush, struct camera *camera, struct point place)
{
    if (brush->grip == GRIP_NONE || point_distance(place, camera->cursor.place) == 0)
        return;
    if (brush->grip == GRIP_FOX)
        brush_place_fox(brush, place);
    else if (brush->grip == GRIP_ENEMY)
        brush_place_enemy(brush, brush->gripped_enemy, place);
    else
        draw_stroke(brush, camera->cursor.place, place,
                    brush->grip == GRIP_ERASER ? '.' : brush->symbol);
    camera_move_cursor(camera, place);
}

void brush_handle_mouse(struct brush *brush, struct camera *camera, struct mouse mouse)
{
    int tracer = brush->watched->hunt->settings.tracer_count;
    struct point place;
    bool on_map = false;
    while (!on_map && tracer > 0) {
        struct maze_view view = camera_view(camera, --tracer);
        on_map = rect_contains(view.area, mouse.at) && maze_view_to_place(&view, mouse.at, &place);
    }
    if (mouse.action != MOUSE_DRAG)
        brush->grip = GRIP_NONE;

    if (mouse.action == MOUSE_WHEEL_UP || mouse.action == MOUSE_WHEEL_DOWN) {
        if (on_map && mouse.action == MOUSE_WHEEL_UP && camera->zoom > ZOOM_TILES)
            camera_move_cursor(camera, place);
        camera_change_zoom(camera, mouse.action == MOUSE_WHEEL_DOWN ? 1 : -1);
    } else if (on_map && mouse.action == MOUSE_PRESS) {
        brush->watched->tracer = tracer;
        camera_move_cursor(camera, place);
        grip(brush, place, mouse.button);
    } else if (on_map && mouse.action == MOUSE_DRAG) {
        drag(brush, camera, place);
    }
}
