/* The maze as pictures in half blocks, for a view that maze_view_enlarge() has given a `tile`. */
#ifndef UI_MAP_LARGE_TILES_H
#define UI_MAP_LARGE_TILES_H

#include "ui/map/maze_view.h"

/* The thing at a place, whose small look is `look`. */
void large_tiles_draw_thing(const struct maze_view *view, struct canvas *canvas, struct point place,
                            struct look look);
void large_tiles_draw_actors(const struct maze_view *view, struct canvas *canvas);

/* A look's glyphs in the middle of a tile, over its picture. */
void large_tiles_put(const struct maze_view *view, struct canvas *canvas, struct point place,
                     struct look look);

/* A look's glyphs on a label at the foot of a tile, which leaves the picture there in sight. */
void large_tiles_label(const struct maze_view *view, struct canvas *canvas, struct point place,
                       struct look look);

/* Colours whatever bare ground shows on a tile. */
void large_tiles_shade(const struct maze_view *view, struct canvas *canvas, struct point place,
                       enum style shade);

#endif
