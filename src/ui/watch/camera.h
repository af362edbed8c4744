/* Which cells the panes show, all of them the same, and where the cursor is among those. */
#ifndef UI_WATCH_CAMERA_H
#define UI_WATCH_CAMERA_H

#include "ui/map/maze_view.h"
#include "ui/watch/clock.h"
#include "ui/watch/layout.h"

struct camera {
    const struct watched *watched;
    const struct watch_clock *clock;
    const struct layout *layout;
    int zoom;
    bool panned; /* it stays on `centre`, and does not follow the hunt */
    struct point centre;
    struct cursor cursor;
};

/* A tracer's pane, as it is to be drawn now. */
struct maze_view camera_view(const struct camera *camera, int tracer);

/* Puts the cursor on the map, and scrolls to keep it in view. */
void camera_move_cursor(struct camera *camera, struct point place);

/* By quarters of the view. */
void camera_pan(struct camera *camera, struct point quarters);

/* Out for 1 and in for -1. */
void camera_change_zoom(struct camera *camera, int change);

/* Whether a zoom shows the whole map; and the closest that does, from ZOOM_TILES outward. */
bool camera_shows_whole(const struct camera *camera, int zoom);
int camera_whole_zoom(const struct camera *camera);

#endif
