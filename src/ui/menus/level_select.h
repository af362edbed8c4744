/* The campaign and the user's own levels, with a preview and the best results of each. */
#ifndef UI_MENUS_LEVEL_SELECT_H
#define UI_MENUS_LEVEL_SELECT_H

#include "ui/play/career.h"

/* Plays each level that is chosen, until the player goes back. */
void level_select_run(struct career *career);

#endif
