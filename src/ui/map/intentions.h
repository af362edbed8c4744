/* Marks on a maze for what its enemies see and where they are heading. */
#ifndef UI_MAP_INTENTIONS_H
#define UI_MAP_INTENTIONS_H

#include "ui/map/maze_view.h"

/* Over the ground and the things of a view that has a game, before its walkers are drawn. */
void intentions_draw(const struct maze_view *view, struct canvas *canvas);

#endif
