/* Which cells are in view. All panes are of one size and show the same cells. */
#include "ui/watch/state.h"

#include "base/number.h"
#include "trace/narrate.h"

/* So many characters show so many cells. */
struct ratio {
    struct point characters, cells;
};

static struct ratio ratio_of(int zoom)
{
    if (zoom == ZOOM_CLOSE)
        return (struct ratio){{WATCH_CLOSE_WIDTH, WATCH_CLOSE_HEIGHT}, {1, 1}};
    if (zoom == ZOOM_TILES)
        return (struct ratio){{2, 1}, {1, 1}};
    return (struct ratio){{1, 1}, {zoom, 2 * zoom}};
}

/* The cells that so many characters show. */
static struct point span_of(struct point room, int zoom)
{
    struct ratio ratio = ratio_of(zoom);
    return (struct point){clamp(room.x / ratio.characters.x, 1, INT16_MAX) * ratio.cells.x,
                          clamp(room.y / ratio.characters.y, 1, INT16_MAX) * ratio.cells.y};
}

static struct point characters_of(const struct level *level, struct ratio ratio)
{
    return (struct point){(level->width + ratio.cells.x - 1) / ratio.cells.x * ratio.characters.x,
                          (level->height + ratio.cells.y - 1) / ratio.cells.y * ratio.characters.y};
}

struct point watch_map_size(const struct watch *watch, int zoom)
{
    struct ratio ratio = ratio_of(zoom);
    struct point size = characters_of(watch->level, ratio);
    return (struct point){size.x + 2 * ratio.characters.x, size.y + 2 * ratio.characters.y};
}

struct point watch_focus(const struct watch *watch)
{
    const struct game *game = watch->hunt->game;
    struct expansion expansion;
    if (watch->cursor_placed)
        return watch->cursor;
    if (tracer_expansion(watch_tracer(watch), &expansion))
        return grid_point(game->grid, expansion.cell);
    struct scene scene = narrate_scene(watch->hunt, watch->tracer);
    const struct answer *answer = scene_subject(&scene);
    return grid_point(game->grid, answer ? answer->plan.to : game->state.fox.cell);
}

static struct point centre_of(const struct watch *watch)
{
    const struct game *game = watch->hunt->game;
    int hunter = watch->hunt->history->hunter;
    struct expansion expansion;
    if (watch->panned)
        return watch->centre;
    /* One step at a time is worth following; a search in motion would only shake the view. */
    if (tracer_expansion(watch_tracer(watch), &expansion))
        return grid_point(game->grid, watch->time.pace == PACE_PAUSED
                                          ? expansion.cell
                                          : game->enemies[expansion.hunter].cell);
    bool on_fox = hunter == ROUND_ALL || watch->hunt->by_hand;
    return grid_point(game->grid, on_fox ? game->state.fox.cell : game->enemies[hunter].cell);
}

/* A whole number of blocks from the map's corner, so that blocks hold the same cells as it moves.
 */
static int origin_of(int centre, int span, int size, int block)
{
    int blocks = (size + block - 1) / block, shown = span / block;
    if (blocks <= shown)
        return -((shown - blocks) / 2) * block;
    return clamp(centre / block - shown / 2, 0, blocks - shown) * block;
}

struct rect watch_window(const struct watch *watch)
{
    struct rect map = watch->panes[0].map;
    struct point span = span_of((struct point){map.width, map.height}, watch->zoom);
    struct point centre = centre_of(watch), block = ratio_of(watch->zoom).cells;
    return (struct rect){origin_of(centre.x, span.x, watch->level->width, block.x),
                         origin_of(centre.y, span.y, watch->level->height, block.y), span.x,
                         span.y};
}

/* Holds the camera where it is, moved by some cells. */
static void scroll(struct watch *watch, int across, int down)
{
    struct rect window = watch_window(watch);
    struct point block = ratio_of(watch->zoom).cells;
    watch->centre = (struct point){window.x + window.width / block.x / 2 * block.x + across,
                                   window.y + window.height / block.y / 2 * block.y + down};
    watch->panned = true;
}

static int overshoot(int place, int start, int length, int block)
{
    int last = start + length - 1;
    return place < start ? place - start : place > last ? place - last + block - 1 : 0;
}

void watch_move_cursor(struct watch *watch, struct point place)
{
    struct rect window = watch_window(watch);
    struct point block = ratio_of(watch->zoom).cells;
    place.x = clamp(place.x, 0, watch->level->width - 1);
    place.y = clamp(place.y, 0, watch->level->height - 1);
    scroll(watch, overshoot(place.x, window.x, window.width, block.x),
           overshoot(place.y, window.y, window.height, block.y));
    watch->cursor = place;
    watch->cursor_placed = true;
}

/* The cursor is carried along, so that it stays in view. */
void watch_pan(struct watch *watch, struct point quarters)
{
    struct rect window = watch_window(watch);
    scroll(watch, quarters.x * (window.width + 3) / 4, quarters.y * (window.height + 3) / 4);
    struct rect moved = watch_window(watch);
    watch->cursor.x = clamp(watch->cursor.x + moved.x - window.x, 0, watch->level->width - 1);
    watch->cursor.y = clamp(watch->cursor.y + moved.y - window.y, 0, watch->level->height - 1);
}

bool watch_shows_whole(const struct watch *watch, int zoom)
{
    struct point span = span_of(watch->room, zoom);
    return span.x >= watch->level->width && span.y >= watch->level->height;
}

int watch_whole_zoom(const struct watch *watch)
{
    int zoom = ZOOM_TILES;
    while (!watch_shows_whole(watch, zoom))
        zoom++;
    return zoom;
}

void watch_change_zoom(struct watch *watch, int change)
{
    int zoom = watch->zoom, whole = watch_whole_zoom(watch);
    if (change > 0)
        zoom = zoom < 1 ? zoom + 1 : 2 * zoom;
    else
        zoom = zoom < 2 ? zoom - 1 : (zoom + 1) / 2;
    watch->zoom = clamp(zoom, ZOOM_CLOSE, whole);
    if (watch->cursor_placed && watch->panned)
        watch->centre = watch->cursor;
}

bool watch_to_screen(const struct watch *watch, int tracer, struct rect window, struct point place,
                     struct point *at)
{
    struct ratio ratio = ratio_of(watch->zoom);
    struct rect map = watch->panes[tracer].map;
    *at = (struct point){map.x + (place.x - window.x) / ratio.cells.x * ratio.characters.x,
                         map.y + (place.y - window.y) / ratio.cells.y * ratio.characters.y};
    return rect_contains(window, place);
}

struct rect watch_map_area(const struct watch *watch, int tracer, struct rect window)
{
    struct point at, size = characters_of(watch->level, ratio_of(watch->zoom));
    watch_to_screen(watch, tracer, window, (struct point){0, 0}, &at);
    return (struct rect){at.x, at.y, size.x, size.y};
}

bool watch_to_place(const struct watch *watch, int tracer, struct point at, struct point *place)
{
    struct ratio ratio = ratio_of(watch->zoom);
    struct rect window = watch_window(watch), map = watch->panes[tracer].map;
    *place = (struct point){window.x + (at.x - map.x) / ratio.characters.x * ratio.cells.x,
                            window.y + (at.y - map.y) / ratio.characters.y * ratio.cells.y};
    return rect_contains(window, *place) &&
           grid_contains(watch->hunt->game->grid, place->x, place->y);
}
