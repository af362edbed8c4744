/* Paints one tile of a view, at any size. Outside this folder, use the marks of maze_view.h. */
#ifndef UI_MAP_PAINTER_H
#define UI_MAP_PAINTER_H

#include "ui/map/maze_view.h"
#include "ui/map/sprites.h"

enum { LETTERED_SIDE = 3 }; /* too small for pictures, so it has letters on its one whole row */

/* The fox, or the enemies on one cell. */
struct walker {
    struct look look;
    int others;         /* how many more share its cell */
    struct look other;  /* one of those */
    bool two_steps;     /* it takes two steps to the fox's one */
    struct look under;  /* what it stands on; zero for bare floor */
    struct point shift; /* how far from its cell it is drawn, in pixels */
    struct pose pose;
};

/* A place that is being drawn on. */
struct spot {
    const struct maze_view *view;
    struct canvas *canvas;
    struct point place;
    struct point corner; /* in pixels */
    wchar_t own_glyph;   /* for a decoration: what it would show without one */
};

typedef void look_painter(struct spot spot, struct look look);

struct painter {
    look_painter *floor, *thing, *decorate, *put, *hint;
    /* Clears what a walker stands on. Do so for all of them before drawing any. */
    void (*make_room)(struct spot spot, const struct walker *walker);
    void (*walker)(struct spot spot, const struct walker *walker);
    void (*shade)(struct spot spot, enum style shade);
};

const struct painter *painter_of(const struct maze_view *view);

/* The ground under a kind of tile, and that ground drawn. */
struct look painter_ground_look(const struct maze_view *view, const struct canvas *canvas,
                                enum tile_kind kind);
void painter_draw_ground(struct spot spot, struct look look);

/* Not for a view that is zoomed out. */
struct spot spot_at(const struct maze_view *view, struct canvas *canvas, struct point place);

/* The same at any zoom. False if the place is out of view. */
bool spot_find(const struct maze_view *view, struct canvas *canvas, struct point place,
               struct spot *spot);

/* The tile that a place shows now. */
static inline char maze_view_symbol(const struct maze_view *view, int x, int y)
{
    const struct game *game = view->game;
    if (!game || !grid_contains(game->grid, x, y))
        return level_tile(view->level, x, y);
    return game_tile(game, grid_cell(game->grid, x, y));
}

/* How a tile looks now. */
struct look maze_view_look(const struct maze_view *view, const struct canvas *canvas, char symbol);

#endif
