/* What the enemies have in mind: the ground that a guard sees, and where an ambush is heading. */
#ifndef UI_MAP_INTENTIONS_H
#define UI_MAP_INTENTIONS_H

#include "ui/map/maze_view.h"

/* Draws over the ground of a view with a game. In a puzzle there is nothing to show. */
void intentions_draw(const struct maze_view *view, struct canvas *canvas);

#endif
