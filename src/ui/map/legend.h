/* The legend of a maze: each thing beside its name, at the size and in the colours of a view. */
#ifndef UI_MAP_LEGEND_H
#define UI_MAP_LEGEND_H

#include "ui/map/maze_view.h"

/* Stands for the view on a screen that has no maze in play. */
extern const struct maze_view legend_in_glyphs;

/* From the top of an area, which large pictures may overstep on both sides. Returns the rows used.
 */
int legend_draw(const struct maze_view *view, struct canvas *canvas, struct rect area);

#endif
