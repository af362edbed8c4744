/* A level or a running game, seen through a rectangle of the screen. The cost of drawing follows
 * the rectangle, not the map. */
#ifndef UI_MAP_MAZE_VIEW_H
#define UI_MAP_MAZE_VIEW_H

#include "grid/scale.h"
#include "level/level.h"
#include "ui/map/look.h"

/* The ground as last drawn, for a view whose walls never change. Zero it to start. */
struct ground_cache {
    bool *inside;
    struct ground_framing { /* all that the picture depends on, besides the level */
        struct rect area;
        struct point camera;
        int tile, colours, unicode, dotted, textured;
    } framing;
    struct canvas picture;
};

void ground_cache_free(struct ground_cache *ground);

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
    bool dotted;              /* floor shows as dots, or a chequer, so that it can be counted */
    maze_decorator *decorate; /* or NULL. A game's fox and enemies are drawn over the result. */
    void *context;
    int zoom;
    /* Mud and water are tinted, and floor is dotted where it cannot be. Not under a search, whose
     * marks are tints and dots too. */
    bool textured;
    struct ground_cache *ground; /* spares drawing it afresh, if no wall ever changes; or NULL */
    bool shows_intentions;       /* what guards see, and where an ambush is heading */
    int tile; /* the side in pixels of tiles drawn as pictures, or 0: see maze_view_enlarge() */
};

struct scale maze_view_scale(int zoom);

/* The places in view. The rectangle may reach past the map. */
struct rect maze_view_window(const struct maze_view *view);

/* Those of them that are on the map. */
struct rect maze_view_places(const struct maze_view *view);

/* A tile's height in pixels, which are half rows, and the pixel at its top left. Not for a view
 * that is zoomed out. */
static inline int maze_view_side(const struct maze_view *view)
{
    return view->tile ? view->tile : view->zoom == ZOOM_CLOSE ? 4 : 2;
}

static inline struct point maze_view_corner(const struct maze_view *view, struct point place)
{
    int side = maze_view_side(view), width = view->zoom == ZOOM_NARROW ? 1 : side;
    return (struct point){view->area.x + (place.x - view->camera.x) * width,
                          2 * view->area.y + (place.y - view->camera.y) * side};
}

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

bool maze_view_fits(const struct maze_view *view);

/* Zoomed out, it draws only walkers and barricades, over ground that the caller has drawn. */
void maze_view_draw(const struct maze_view *view, struct canvas *canvas);

/* A level at the largest tiles that fit, down to one column wide; failing that, round its start. */
void maze_view_preview(const struct level *level, struct canvas *canvas, struct rect area);

/* Whether a place is plain floor, with no barricade and nobody on it. */
bool maze_view_is_bare(const struct maze_view *view, struct point place);

enum { TILE_NOTE_SIZE = 8 };

/* A few characters for a tile. One that is two columns wide shows as many as it has room for. */
struct tile_note {
    const wchar_t *text;
    enum style style, rest; /* of the first character; and of the others, or 0 for the same */
    enum style shade;       /* behind it, or 0 */
    bool chip;
    bool at_head; /* so that a tile can have two */
};

/*
 * Marks on a view that has been drawn, at any size. Each does nothing to a place that is out of
 * view.
 *
 * put: in the middle of the tile, over whatever is there.
 * hint: the same, but only on bare floor.
 * write: leaves what is there in sight. It takes the foot of a picture, a wall beside an animal's,
 *   or else the last character.
 * label: writes a look.
 * ghost: where a walker of that kind is to stand. It too leaves what is there in sight.
 * shade: a tint, such as the cursor's, behind what is there.
 */
void maze_view_put(const struct maze_view *view, struct canvas *canvas, struct point place,
                   struct look look);
void maze_view_hint(const struct maze_view *view, struct canvas *canvas, struct point place,
                    wchar_t glyph, enum style style);
void maze_view_write(const struct maze_view *view, struct canvas *canvas, struct point place,
                     struct tile_note note);
void maze_view_label(const struct maze_view *view, struct canvas *canvas, struct point place,
                     struct look look);
void maze_view_ghost(const struct maze_view *view, struct canvas *canvas, struct point place,
                     enum tile_kind kind);
void maze_view_shade(const struct maze_view *view, struct canvas *canvas, struct point place,
                     enum style shade);

/* Where a place's first column is on the screen. False if it is out of view. */
bool maze_view_to_screen(const struct maze_view *view, struct point place, struct point *at);

/* The place under a screen position, always stored. False if it is out of view or off the map. */
bool maze_view_to_place(const struct maze_view *view, struct point at, struct point *place);

#endif
