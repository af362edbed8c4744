/* What a scrolling view cannot show: the whole map in small, and marks at the view's edges. */
#ifndef UI_MINIMAP_H
#define UI_MINIMAP_H

#include "ui/maze_view.h"

enum { MINIMAP_WIDTH = 18, MINIMAP_HEIGHT = 12 }; /* at most, with its border */

/* Zero it to start. It remembers where the gems are, so that a frame need not search the map. */
struct minimap {
    bool surveyed;
    int gems_left;
    bool gems[MINIMAP_HEIGHT][MINIMAP_WIDTH];
};

/* Draws the view's game in a box with this top left corner. */
void minimap_draw(struct minimap *minimap, const struct maze_view *view, struct canvas *canvas,
                  struct point corner);

/* Points to each enemy that is near but out of view, and to an open exit. */
void minimap_draw_marks(const struct maze_view *view, struct canvas *canvas);

#endif
