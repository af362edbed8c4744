/* A picture of the chase, for screens with room to spare. */
#ifndef UI_WIDGET_BANNER_H
#define UI_WIDGET_BANNER_H

#include "ui/term/canvas.h"

enum { BANNER_WIDTH = 41, BANNER_ROWS = 7 };

/* Whether the canvas allows it, and it fits in so many rows. */
bool banner_fits(const struct canvas *canvas, int rows);

/* Draws it in the middle columns, ending above row `below`, if it fits there. */
void banner_draw(struct canvas *canvas, int below);

#endif
