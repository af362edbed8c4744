/* What lies under everything else: walls, floor, mud and water, with the outside left blank. */
#ifndef UI_MAP_GROUND_H
#define UI_MAP_GROUND_H

#include "ui/map/maze_view.h"

/* All that the ground's picture depends on, besides the level. */
struct ground_framing {
    struct rect area;
    struct point camera;
    int tile, colours, unicode, dotted, textured;
};

/* The ground as last drawn, for a view whose walls never change. Zero it to start. */
struct ground_cache {
    bool *inside;
    struct ground_framing framing;
    struct canvas picture;
};

void ground_cache_free(struct ground_cache *ground);

void ground_draw(const struct maze_view *view, struct canvas *canvas);

/* The colour of bare floor at a place, on a large tile. */
enum style ground_floor_colour(const struct maze_view *view, struct point place);

#endif
