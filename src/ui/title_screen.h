/* The title menu, from which every other screen can be reached. */
#ifndef UI_TITLE_SCREEN_H
#define UI_TITLE_SCREEN_H

#include "ui/career.h"

void title_screen_run(struct career *career);

#endif
