/* A level or a running game, seen through a rectangle of the screen. The cost of drawing follows
 * the rectangle, not the map. */
#ifndef UI_MAP_MAZE_VIEW_H
#define UI_MAP_MAZE_VIEW_H

#include "level/level.h"
#include "ui/map/look.h"

struct game;

/* May change how a place is about to be drawn. `symbol` is its tile now. */
typedef void maze_decorator(void *context, struct point place, char symbol, struct look *look);

struct maze_view {
    struct rect area; /* set it on each frame, then place the camera, then draw */
    const struct level *level;
    const struct game *game;  /* of that level, or NULL to show the level as written */
    struct point camera;      /* the place at the top left; negative where a small map is centred */
    bool dotted;              /* floor shows as dots, so that it differs from the void */
    maze_decorator *decorate; /* or NULL. A game's fox and enemies are drawn over the result. */
    void *context;
};

/* Each of these keeps the camera on the map, and centres a map that fits. */
void maze_view_centre(struct maze_view *view, struct point place);
void maze_view_pan(struct maze_view *view, int columns, int rows);

/* Scrolls no more than it takes to keep `margin` tiles visible round a place. */
void maze_view_follow(struct maze_view *view, struct point place, int margin);

/* Stays still while that many columns and rows are visible round a place, and otherwise leaps to
 * show what lies ahead of it. Each move redraws the whole view, so this sends far less than
 * following does. */
void maze_view_leap(struct maze_view *view, struct point place, struct point margins);

bool maze_view_fits(const struct maze_view *view);

void maze_view_draw(const struct maze_view *view, struct canvas *canvas);

/* A level round its player's start, with tiles one column wide if it needs that to fit. */
void maze_view_preview(const struct level *level, struct canvas *canvas, struct rect area);

/* Draws one more thing at a place, if that is in view. */
void maze_view_put(const struct maze_view *view, struct canvas *canvas, struct point place,
                   struct look look);

/* Lays a shade, such as the cursor's, on a place if it is in view. */
void maze_view_shade(const struct maze_view *view, struct canvas *canvas, struct point place,
                     enum style shade);

/* Where a place's first column is on the screen. False if it is out of view. */
bool maze_view_to_screen(const struct maze_view *view, struct point place, struct point *at);

/* The place under a screen position, always stored. False if it is out of view or off the map. */
bool maze_view_to_place(const struct maze_view *view, struct point at, struct point *place);

#endif
