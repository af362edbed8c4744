/* Each pane's maze, at three kinds of zoom: tiles, a close-up with numbers, and half blocks. */
#ifndef UI_WATCH_MAPS_H
#define UI_WATCH_MAPS_H

#include "ui/map/search_paint.h"
#include "ui/watch/camera.h"

/* Zero it to start, and free it with maps_free(). */
struct maps {
    enum search_view view; /* the caller may set this */
    int wall_percent;      /* of the map, at the start */
    bool open_edge;        /* the map has no wall all round it */
    struct search_paint paints[HUNT_MAX_TRACERS];
};

/* Call it for each new game, before drawing. */
void maps_start(struct maps *maps, const struct game *game);
void maps_free(struct maps *maps);

/* With their legend. */
void maps_draw(struct maps *maps, const struct camera *camera, struct canvas *canvas);

#endif
