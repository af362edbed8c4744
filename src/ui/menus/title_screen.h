/* The title menu, from which every other screen can be reached. */
#ifndef UI_MENUS_TITLE_SCREEN_H
#define UI_MENUS_TITLE_SCREEN_H

#include "ui/play/career.h"

void title_screen_run(struct career *career);

#endif
