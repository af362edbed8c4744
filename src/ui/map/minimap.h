/* What a scrolling view cannot show: the whole map in small, and marks at the view's edges. */
#ifndef UI_MAP_MINIMAP_H
#define UI_MAP_MINIMAP_H

#include "ui/map/maze_view.h"

enum { MINIMAP_WIDTH = 24, MINIMAP_HEIGHT = 14 }; /* at most, with its border */

/* Zero it to start. It remembers what each character stands for, so that a frame need not search
 * the map. */
struct minimap {
    bool traced;      /* `present` and `ways` are filled in */
    bool surveyed;    /* so is `things`; clear it when the game jumps to another tick */
    uint64_t taken;   /* the game's `taken_hash` at the survey */
    uint32_t present; /* a bit for each kind of mark that the level has */
    uint8_t ways[MINIMAP_HEIGHT][MINIMAP_WIDTH]; /* a bit for each direction a path leaves by */
    char things[MINIMAP_HEIGHT][MINIMAP_WIDTH];  /* the tile that matters most, or 0 */
};

/* Draws the view's game in a box with this top left corner. Its lines are the paths. Of the
 * enemies it shows those that the view does not. */
void minimap_draw(struct minimap *minimap, const struct maze_view *view, struct canvas *canvas,
                  struct point corner);

/* Points to each enemy that is near but out of view, and to an open exit. */
void minimap_draw_marks(const struct maze_view *view, struct canvas *canvas);

/* How the minimap shows a tile, in its first glyph alone. */
struct look minimap_look(const struct canvas *canvas, char symbol);

#endif
