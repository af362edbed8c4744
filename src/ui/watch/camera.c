#include "ui/watch/camera.h"

#include "base/number.h"

static struct point centre_of(const struct camera *camera)
{
    const struct hunt *hunt = camera->watched->hunt;
    const struct game *game = hunt->game;
    int hunter = hunt->hunter;
    struct expansion expansion;
    if (camera->panned)
        return camera->centre;
    /* One step at a time is worth following; a search in motion would only shake the view. */
    if (tracer_expansion(watched_tracer(camera->watched), &expansion))
        return grid_point(game->grid, camera->clock->pace == PACE_PAUSED
                                          ? expansion.cell
                                          : game->enemies[expansion.hunter].cell);
    bool on_fox = hunter == ROUND_ALL || hunt->by_hand;
    return grid_point(game->grid, on_fox ? game->state.fox.cell : game->enemies[hunter].cell);
}

struct maze_view camera_view(const struct camera *camera, int tracer)
{
    const struct game *game = camera->watched->hunt->game;
    struct maze_view view = {camera->layout->panes[tracer].map, game->level, game,
                             .zoom = camera->zoom};
    maze_view_centre(&view, centre_of(camera));
    return view;
}

/* Stops following the hunt, and moves by some cells from where `view` is. */
static void scroll(struct camera *camera, const struct maze_view *view, int across, int down)
{
    struct point middle = maze_view_middle(view);
    camera->centre = (struct point){middle.x + across, middle.y + down};
    camera->panned = true;
}

static struct point on_map(const struct level *level, int x, int y)
{
    return (struct point){clamp(x, 0, level->width - 1), clamp(y, 0, level->height - 1)};
}

void camera_move_cursor(struct camera *camera, struct point place)
{
    struct maze_view view = camera_view(camera, 0);
    place = on_map(view.level, place.x, place.y);
    struct point edge = maze_view_nearest(&view, place), block = maze_view_scale(view.zoom).cells;
    /* The view rounds down to a whole block, so a move right or down has to round up. */
    scroll(camera, &view, place.x - edge.x + (place.x > edge.x ? block.x - 1 : 0),
           place.y - edge.y + (place.y > edge.y ? block.y - 1 : 0));
    camera->cursor = (struct cursor){true, place};
}

/* The cursor is carried along, so that it stays in view. */
void camera_pan(struct camera *camera, struct point quarters)
{
    struct maze_view view = camera_view(camera, 0);
    struct rect before = maze_view_window(&view);
    scroll(camera, &view, quarters.x * (before.width + 3) / 4,
           quarters.y * (before.height + 3) / 4);
    struct point after = camera_view(camera, 0).camera, *cursor = &camera->cursor.place;
    *cursor = on_map(view.level, cursor->x + after.x - before.x, cursor->y + after.y - before.y);
}

bool camera_shows_whole(const struct camera *camera, int zoom)
{
    const struct level *level = camera->watched->hunt->game->level;
    return maze_view_fits(&(struct maze_view){camera->layout->room, level, .zoom = zoom});
}

int camera_whole_zoom(const struct camera *camera)
{
    int zoom = ZOOM_TILES;
    while (!camera_shows_whole(camera, zoom))
        zoom++;
    return zoom;
}

void camera_change_zoom(struct camera *camera, int change)
{
    int zoom = camera->zoom;
    if (change > 0)
        zoom = zoom < 1 ? zoom + 1 : 2 * zoom;
    else
        zoom = zoom < 2 ? zoom - 1 : (zoom + 1) / 2;
    camera->zoom = clamp(zoom, ZOOM_CLOSE, camera_whole_zoom(camera));
    if (camera->cursor.placed && camera->panned)
        camera->centre = camera->cursor.place;
}
