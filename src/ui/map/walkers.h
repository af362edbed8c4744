/* The fox, the enemies and the barricades of a view that has a game. */
#ifndef UI_MAP_WALKERS_H
#define UI_MAP_WALKERS_H

#include "ui/map/maze_view.h"

void walkers_draw(const struct maze_view *view, struct canvas *canvas);

#endif
