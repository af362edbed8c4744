/* Paints one tile of a view, at any size. Outside this folder, use the marks of maze_view.h. */
#ifndef UI_MAP_PAINTER_H
#define UI_MAP_PAINTER_H

#include "ui/map/maze_view.h"

/* How a walker came to its cell. */
struct gait {
    int previous, debt;
    struct point aside; /* how far from the cell it is drawn */
};

/* A place that is being drawn on. */
struct spot {
    const struct maze_view *view;
    struct canvas *canvas;
    struct point place;
    struct point corner;     /* in pixels */
    const struct gait *gait; /* for a walker */
    wchar_t own_glyph;       /* for a decoration: what it would show without one */
};

typedef void look_painter(struct spot spot, struct look look);

struct painter {
    look_painter *floor, *thing, *decorate, *walker, *put, *hint;
    void (*shade)(struct spot spot, enum style shade);
};

const struct painter *painter_of(const struct maze_view *view);

/* In pixels, so the canvas must allow them. */
void painter_draw_wall(struct spot spot);

/* Not for a view that is zoomed out. */
struct spot spot_at(const struct maze_view *view, struct canvas *canvas, struct point place);

/* The same at any zoom. False if the place is out of view. */
bool spot_find(const struct maze_view *view, struct canvas *canvas, struct point place,
               struct spot *spot);

/* The tile that a place shows now. */
char maze_view_symbol(const struct maze_view *view, int x, int y);

#endif
