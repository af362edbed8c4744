/* A level or a running game, seen through a rectangle of the screen. The cost of drawing follows
 * the rectangle, not the map. */
#ifndef UI_MAP_MAZE_VIEW_H
#define UI_MAP_MAZE_VIEW_H

#include "grid/scale.h"
#include "level/level.h"
#include "ui/map/look.h"

struct game;

/* May change how a place is about to be drawn. `symbol` is its tile now. */
typedef void maze_decorator(void *context, struct point place, char symbol, struct look *look);

/* How large a tile is drawn. From 1 up, a zoom is the cells along one side of half a character. */
enum {
    ZOOM_NARROW = -2, /* one column */
    ZOOM_CLOSE = -1,  /* four columns and two rows */
    ZOOM_TILES = 0,   /* two columns */
};

struct maze_view {
    struct rect area; /* set it on each frame, then place the camera, then draw */
    const struct level *level;
    const struct game *game;  /* of that level, or NULL to show the level as written */
    struct point camera;      /* the place at the top left; negative where a small map is centred */
    bool dotted;              /* floor shows as dots, so that it differs from the void */
    maze_decorator *decorate; /* or NULL. A game's fox and enemies are drawn over the result. */
    void *context;
    int zoom;
    const bool *inside;    /* from maze_view_find_inside(), or NULL to tint no ground */
    bool shows_intentions; /* see intentions.h */
    int tile; /* the side in pixels of tiles drawn as pictures, or 0: see maze_view_enlarge() */
};

struct scale maze_view_scale(int zoom);

/* The places in view. The rectangle may reach past the map. */
struct rect maze_view_window(const struct maze_view *view);

/* The place in the middle of the view, and the place in view that is nearest to another. */
struct point maze_view_middle(const struct maze_view *view);
struct point maze_view_nearest(const struct maze_view *view, struct point place);

/* Each of these keeps the camera on the map, and centres a map that fits. */
void maze_view_centre(struct maze_view *view, struct point place);
void maze_view_pan(struct maze_view *view, int columns, int rows);

/* Scrolls no more than it takes to keep `margin` tiles visible round a place. */
void maze_view_follow(struct maze_view *view, struct point place, int margin);

/* Stays still while that many columns and rows are visible round a place, and otherwise leaps to
 * show what lies ahead of it. Each move redraws the whole view, so this sends far less than
 * following does. */
void maze_view_leap(struct maze_view *view, struct point place, struct point margins);

/* Takes the largest pictures at which the whole level fits, and shrinks the area round it. False,
 * with the view left at small tiles, if none fits or the canvas does not allow them. */
bool maze_view_enlarge(struct maze_view *view, const struct canvas *canvas);

/* By row and column: whether a place is joined to any start or thing. The blanks round a shaped map
 * are floor too, but are not. The caller frees it. NULL for a map too large to be worth it. */
bool *maze_view_find_inside(const struct level *level);

/* The tile that a place shows now. */
char maze_view_symbol(const struct maze_view *view, int x, int y);

/* Draws a glyph at a place only if that shows bare floor. */
void maze_view_hint(const struct maze_view *view, struct canvas *canvas, struct point place,
                    wchar_t glyph, enum style style);

bool maze_view_fits(const struct maze_view *view);

/* At ZOOM_TILES or ZOOM_NARROW. At other zooms, the caller draws the ground. */
void maze_view_draw(const struct maze_view *view, struct canvas *canvas);

/* A level round its player's start, with tiles one column wide if it needs that to fit. */
void maze_view_preview(const struct level *level, struct canvas *canvas, struct rect area);

/* Draws one more thing at a place, if that is in view. */
void maze_view_put(const struct maze_view *view, struct canvas *canvas, struct point place,
                   struct look look);

/* Draws only the first column of a look, at a screen position. */
void maze_view_put_narrow(struct canvas *canvas, struct point at, struct look look);

/* Lays a shade, such as the cursor's, on a place if it is in view. */
void maze_view_shade(const struct maze_view *view, struct canvas *canvas, struct point place,
                     enum style shade);

/* Where a place's first column is on the screen. False if it is out of view. */
bool maze_view_to_screen(const struct maze_view *view, struct point place, struct point *at);

/* The place under a screen position, always stored. False if it is out of view or off the map. */
bool maze_view_to_place(const struct maze_view *view, struct point at, struct point *place);

#endif
