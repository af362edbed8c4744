/* The viewer's changes to the map and to who stands where, by keys and by mouse. */
#include "ui/watch/state.h"

#include "level/edit/document.h"

static int cell_at(const struct watch *watch, struct point place)
{
    return grid_cell(watch->hunt->game->grid, place.x, place.y);
}

/* With `toggle`, it lays floor if that tile is there already. */
static void lay(struct watch *watch, struct point place, char symbol, bool toggle)
{
    int cell = cell_at(watch, place);
    char old = game_tile(watch->hunt->game, cell);
    if (toggle && old == symbol)
        symbol = '.';
    if (old == symbol)
        return;
    if (hunt_set_tile(watch->hunt, cell, symbol))
        watch->meddling.unsaved = true;
    else if (tile_kind_of(old) == TILE_PORTAL)
        watch_notify(watch, "A portal cannot be drawn over.");
    else
        watch_notify(watch, "Someone stands there, so it cannot be a wall.");
}

static void place_fox(struct watch *watch, struct point place)
{
    if (!hunt_move_fox(watch->hunt, cell_at(watch, place)))
        watch_notify(watch, "The fox cannot stand there.");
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

static void place_enemy(struct watch *watch, int enemy, struct point place)
{
    if (!hunt_move_enemy(watch->hunt, enemy, cell_at(watch, place)))
        watch_notify(watch, "An enemy cannot stand there.");
}

void meddle_move_cursor(struct watch *watch, int direction)
{
    int stride = maze_view_scale(watch->zoom).cells.x;
    camera_move_cursor(watch, level_step(camera_focus(watch), direction, stride));
    if (watch->meddling.pen_down)
        lay(watch, watch->cursor, watch->meddling.symbol, false);
}

void meddle_lay(struct watch *watch, int symbol)
{
    watch->meddling.symbol = (char)symbol;
    if (watch->has_cursor)
        lay(watch, watch->cursor, (char)symbol, !watch->meddling.pen_down);
    else
        watch_notify(watch, "First put the cursor on a cell, with the arrows or the mouse.");
}

void meddle_toggle_pen(struct watch *watch)
{
    watch->meddling.pen_down = watch->has_cursor && !watch->meddling.pen_down;
    if (watch->meddling.pen_down || !watch->has_cursor)
        meddle_lay(watch, watch->meddling.symbol);
}

void meddle_swap_gates(struct watch *watch)
{
    if (!hunt_swap_gates(watch->hunt))
        watch_notify(watch, "There is no gate to work.");
}

void meddle_place_fox(struct watch *watch)
{
    place_fox(watch, camera_focus(watch));
}

/* The enemy followed, or else the nearest. */
void meddle_place_enemy(struct watch *watch)
{
    const struct hunt *hunt = watch->hunt;
    struct point place = camera_focus(watch);
    place_enemy(watch, hunt->hunter == ROUND_ALL ? nearest_enemy(hunt->game, place) : hunt->hunter,
                place);
}

static void grip(struct watch *watch, struct point place, enum mouse_button button)
{
    const struct game *game = watch->hunt->game;
    int cell = cell_at(watch, place);
    watch->meddling.grip = button == MOUSE_RIGHT ? GRIP_ERASER : GRIP_PEN;
    if (button == MOUSE_RIGHT) {
        lay(watch, place, '.', false);
        return;
    }
    for (int i = 0; i < game->enemy_count; i++)
        if (game->enemies[i].cell == cell) {
            watch->meddling.grip = GRIP_ENEMY;
            watch->meddling.gripped_enemy = i;
        }
    if (game->state.fox.cell == cell)
        watch->meddling.grip = GRIP_FOX;
}

/* The terminal skips cells when the mouse moves fast, and a wall with a gap would stop nobody. */
static void draw_stroke(struct watch *watch, struct point from, struct point to, char symbol)
{
    struct point place = from;
    do
        lay(watch, place, symbol, false);
    while (paint_line_step(from, to, &place));
}

static void drag(struct watch *watch, struct point place)
{
    if (watch->meddling.grip == GRIP_NONE || point_distance(place, watch->cursor) == 0)
        return;
    if (watch->meddling.grip == GRIP_FOX)
        place_fox(watch, place);
    else if (watch->meddling.grip == GRIP_ENEMY)
        place_enemy(watch, watch->meddling.gripped_enemy, place);
    else
        draw_stroke(watch, watch->cursor, place,
                    watch->meddling.grip == GRIP_ERASER ? '.' : watch->meddling.symbol);
    camera_move_cursor(watch, place);
}

/* A click inspects. A drag draws, or carries whoever it began on; the right button erases, and the
 * wheel zooms. */
void meddle_handle_mouse(struct watch *watch, struct mouse mouse)
{
    int tracer = watch->hunt->settings.tracer_count;
    struct point place;
    bool on_map = false;
    while (!on_map && tracer > 0) {
        struct maze_view view = camera_view(watch, --tracer);
        on_map = rect_contains(view.area, mouse.at) && maze_view_to_place(&view, mouse.at, &place);
    }
    if (mouse.action != MOUSE_DRAG)
        watch->meddling.grip = GRIP_NONE;

    if (mouse.action == MOUSE_WHEEL_UP || mouse.action == MOUSE_WHEEL_DOWN) {
        if (on_map && mouse.action == MOUSE_WHEEL_UP && watch->zoom > ZOOM_TILES)
            camera_move_cursor(watch, place);
        camera_change_zoom(watch, mouse.action == MOUSE_WHEEL_DOWN ? 1 : -1);
    } else if (on_map && mouse.action == MOUSE_PRESS) {
        watch->tracer = tracer;
        camera_move_cursor(watch, place);
        grip(watch, place, mouse.button);
    } else if (on_map && mouse.action == MOUSE_DRAG) {
        drag(watch, place);
    }
}
