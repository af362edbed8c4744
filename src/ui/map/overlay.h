/*
 * The enemies' routes and searches, drawn over a running game: Tab in play and in replays. While
 * it is off, nothing observes the planner and each function here returns at once.
 */
#ifndef UI_MAP_OVERLAY_H
#define UI_MAP_OVERLAY_H

#include "ui/map/maze_view.h"

enum overlay_mode { OVERLAY_OFF, OVERLAY_ROUTES, OVERLAY_SEARCH, OVERLAY_MODE_COUNT };

struct overlay;

/* It serves one game, and must be freed before that game is. It never changes how play goes. */
struct overlay *overlay_new(struct game *game, enum overlay_mode mode);
void overlay_free(struct overlay *overlay);

enum overlay_mode overlay_mode(const struct overlay *overlay);

/* Off, routes, routes and search, and round again. It shows at once, also while paused. */
void overlay_cycle(struct overlay *overlay);

/* Call it after each tick, undo or seek. */
void overlay_update(struct overlay *overlay);

/* Sets the view's decorator for this frame: after placing the camera, before maze_view_draw(). */
void overlay_decorate(struct overlay *overlay, struct maze_view *view, const struct canvas *canvas);

/* This frame's legend, in the middle of row `y`. False, with nothing drawn, if it is off. */
bool overlay_draw_legend(const struct overlay *overlay, struct canvas *canvas, int y);

#endif
