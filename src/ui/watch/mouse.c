/* A click inspects. A drag draws, or carries whoever it began on; the right button erases. */
#include "ui/watch/state.h"

#include <stdlib.h>

static int pane_at(const struct watch *watch, struct point at)
{
    for (int tracer = 0; tracer < watch->hunt->history->tracer_count; tracer++)
        if (rect_contains(watch->panes[tracer].map, at))
            return tracer;
    return -1;
}

static void grip(struct watch *watch, struct point place, enum mouse_button button)
{
    const struct game *game = watch->hunt->game;
    int cell = grid_cell(game->grid, place.x, place.y);
    watch->grip = button == MOUSE_RIGHT ? GRIP_ERASER : GRIP_BRUSH;
    if (button == MOUSE_RIGHT) {
        watch_draw_tile(watch, place, '.', false);
        return;
    }
    for (int i = 0; i < game->enemy_count; i++)
        if (game->enemies[i].cell == cell) {
            watch->grip = GRIP_ENEMY;
            watch->gripped_enemy = i;
        }
    if (game->state.fox.cell == cell)
        watch->grip = GRIP_FOX;
}

/* Reports skip cells when the mouse is fast, and a wall with a gap would stop nobody. */
static void draw_stroke(struct watch *watch, struct point from, struct point to, char symbol)
{
    int across = abs(to.x - from.x), down = abs(to.y - from.y);
    int length = across > down ? across : down;
    for (int i = 0; i <= length; i++)
        watch_draw_tile(watch,
                        (struct point){from.x + (to.x - from.x) * i / length,
                                       from.y + (to.y - from.y) * i / length},
                        symbol, false);
}

static void drag(struct watch *watch, struct point place)
{
    if (watch->grip == GRIP_NONE || (place.x == watch->cursor.x && place.y == watch->cursor.y))
        return;
    if (watch->grip == GRIP_FOX)
        watch_place_fox(watch, place);
    else if (watch->grip == GRIP_ENEMY)
        watch_place_enemy(watch, watch->gripped_enemy, place);
    else
        draw_stroke(watch, watch->cursor, place, watch->grip == GRIP_ERASER ? '.' : watch->brush);
    watch_move_cursor(watch, place);
}

void watch_handle_mouse(struct watch *watch, struct mouse mouse)
{
    int tracer = pane_at(watch, mouse.at);
    struct point place;
    bool on_map = tracer >= 0 && watch_to_place(watch, tracer, mouse.at, &place);
    if (mouse.action != MOUSE_DRAG)
        watch->grip = GRIP_NONE;

    if (mouse.action == MOUSE_WHEEL_UP || mouse.action == MOUSE_WHEEL_DOWN) {
        if (on_map && mouse.action == MOUSE_WHEEL_UP && watch->zoom > ZOOM_TILES)
            watch_move_cursor(watch, place);
        watch_change_zoom(watch, mouse.action == MOUSE_WHEEL_DOWN ? 1 : -1);
    } else if (on_map && mouse.action == MOUSE_PRESS) {
        watch->tracer = tracer;
        watch_move_cursor(watch, place);
        grip(watch, place, mouse.button);
    } else if (on_map && mouse.action == MOUSE_DRAG) {
        drag(watch, place);
    }
}
