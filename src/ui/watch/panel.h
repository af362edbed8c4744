/* The panel: the chosen planner's figures, the inspected cell, and the head of the open list. */
#ifndef UI_WATCH_PANEL_H
#define UI_WATCH_PANEL_H

#include "ui/term/canvas.h"
#include "ui/watch/watched.h"

void panel_draw(const struct watched *watched, struct cursor cursor, struct canvas *canvas,
                struct rect area);

#endif
