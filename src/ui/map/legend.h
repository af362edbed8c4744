/* What each thing in a maze looks like and means, from the tile table. */
#ifndef UI_MAP_LEGEND_H
#define UI_MAP_LEGEND_H

#include "ui/term/canvas.h"

/* In two columns where they fit. Returns the rows used. */
int legend_draw(struct canvas *canvas, struct rect area);

#endif
