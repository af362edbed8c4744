/* Which places a view shows, and where on the screen. maze_draw.c draws them. */
#include "ui/map/maze_view.h"

#include "base/number.h"
#include "ui/map/sprites.h"

enum { TILE_WIDTH = 2, LEAP_SLACK = 4 };

struct scale maze_view_scale(int zoom)
{
    if (zoom > ZOOM_TILES)
        return (struct scale){{zoom, 2 * zoom}, {1, 1}};
    if (zoom == ZOOM_CLOSE)
        return (struct scale){{1, 1}, {2 * TILE_WIDTH, 2}};
    return (struct scale){{1, 1}, {zoom == ZOOM_NARROW ? 1 : TILE_WIDTH, 1}};
}

static struct scale scale_of(const struct maze_view *view)
{
    return view->tile ? (struct scale){{1, 2}, {view->tile, view->tile}}
                      : maze_view_scale(view->zoom);
}

bool maze_view_enlarge(struct maze_view *view, const struct canvas *canvas)
{
    struct rect room = view->area;
    const struct level *level = view->level;
    view->tile =
        sprites_side(canvas, smaller(room.width / level->width, 2 * room.height / level->height));
    if (!view->tile)
        return false;
    struct point size = scale_size(scale_of(view), level->width, level->height);
    view->area = (struct rect){room.x + (room.width - size.x) / 2,
                               room.y + (room.height - size.y) / 2, size.x, size.y};
    view->camera = (struct point){0, 0};
    return true;
}

/* An area too low for a close-up still counts as showing one row. */
struct rect maze_view_window(const struct maze_view *view)
{
    struct point shown =
        scale_to_cell(scale_of(view), (struct point){view->area.width, view->area.height});
    return (struct rect){view->camera.x, view->camera.y, shown.x,
                         view->area.height > 0 && shown.y == 0 ? 1 : shown.y};
}

struct rect maze_view_places(const struct maze_view *view)
{
    struct rect window = maze_view_window(view);
    int x = larger(window.x, 0), y = larger(window.y, 0);
    return (struct rect){x, y, smaller(window.x + window.width, view->level->width) - x,
                         smaller(window.y + window.height, view->level->height) - y};
}

struct point maze_view_nearest(const struct maze_view *view, struct point place)
{
    struct rect window = maze_view_window(view);
    return (struct point){clamp(place.x, window.x, window.x + window.width - 1),
                          clamp(place.y, window.y, window.y + window.height - 1)};
}

/* The camera stops only at whole blocks, so that a block holds the same cells as it moves. */
static int keep_on_map(int camera, int shown, int size, int block)
{
    int hidden_blocks = (size + block - 1) / block - shown / block;
    return block *
           (hidden_blocks <= 0 ? hidden_blocks / 2 : clamp(camera / block, 0, hidden_blocks));
}

void maze_view_pan(struct maze_view *view, int columns, int rows)
{
    struct rect window = maze_view_window(view);
    struct point block = maze_view_scale(view->zoom).cells;
    view->camera.x = keep_on_map(window.x + columns, window.width, view->level->width, block.x);
    view->camera.y = keep_on_map(window.y + rows, window.height, view->level->height, block.y);
}

struct point maze_view_middle(const struct maze_view *view)
{
    struct rect window = maze_view_window(view);
    struct point block = maze_view_scale(view->zoom).cells;
    return (struct point){window.x + window.width / block.x / 2 * block.x,
                          window.y + window.height / block.y / 2 * block.y};
}

void maze_view_centre(struct maze_view *view, struct point place)
{
    struct point middle = maze_view_middle(view);
    maze_view_pan(view, place.x - middle.x, place.y - middle.y);
}

static int scroll_needed(int offset, int shown, int margin)
{
    margin = smaller(margin, (shown - 1) / 2);
    int last = shown - 1 - margin;
    return offset < margin ? offset - margin : offset > last ? offset - last : 0;
}

void maze_view_follow(struct maze_view *view, struct point place, int margin)
{
    struct rect window = maze_view_window(view);
    maze_view_pan(view, scroll_needed(place.x - window.x, window.width, margin),
                  scroll_needed(place.y - window.y, window.height, margin));
}

/* Going on to the map's edge, if that is near, spares another leap. */
static int leap(int camera, int place, int shown, int size, int margin)
{
    if (scroll_needed(place - camera, shown, margin) == 0)
        return camera;
    /* Most of the view goes ahead, but a few steps back must not bring another leap. */
    int behind = clamp(larger(shown / 3, margin + LEAP_SLACK), 0, shown / 2);
    bool onward = place - camera > shown / 2;
    int edge = onward ? size - shown : 0;
    if (scroll_needed(place - edge, shown, margin + LEAP_SLACK / 2) == 0)
        return edge;
    return onward ? place - behind : place + behind + 1 - shown;
}

void maze_view_leap(struct maze_view *view, struct point place, struct point margins)
{
    struct rect window = maze_view_window(view);
    view->camera.x = leap(window.x, place.x, window.width, view->level->width, margins.x);
    view->camera.y = leap(window.y, place.y, window.height, view->level->height, margins.y);
    maze_view_pan(view, 0, 0);
}

bool maze_view_fits(const struct maze_view *view)
{
    struct rect window = maze_view_window(view);
    return view->level->width <= window.width && view->level->height <= window.height;
}

bool maze_view_to_screen(const struct maze_view *view, struct point place, struct point *at)
{
    struct point offset = {place.x - view->camera.x, place.y - view->camera.y};
    offset = scale_to_character(scale_of(view), offset);
    *at = (struct point){view->area.x + offset.x, view->area.y + offset.y};
    return rect_contains(maze_view_window(view), place);
}

bool maze_view_to_place(const struct maze_view *view, struct point at, struct point *place)
{
    struct scale scale = scale_of(view);
    struct point offset = {at.x - view->area.x, at.y - view->area.y};
    /* Division rounds toward zero, so what lies just outside the view would fall inside it. */
    offset.x -= offset.x < 0 ? scale.characters.x - 1 : 0;
    offset.y -= offset.y < 0 ? scale.characters.y - 1 : 0;
    offset = scale_to_cell(scale, offset);
    *place = (struct point){view->camera.x + offset.x, view->camera.y + offset.y};
    return rect_contains(maze_view_window(view), *place) &&
           rect_contains((struct rect){0, 0, view->level->width, view->level->height}, *place);
}

void maze_view_preview(const struct level *level, struct canvas *canvas, struct rect area)
{
    struct maze_view view = {area, level, .textured = true};
    if (!maze_view_enlarge(&view, canvas) && TILE_WIDTH * level->width > area.width)
        view.zoom = ZOOM_NARROW;
    struct point start = {0, 0};
    level_find(level, TILE_PLAYER, &start);
    if (!view.tile)
        maze_view_centre(&view, start);
    maze_view_draw(&view, canvas);
}
