/* The way into the watch screen from the title menu. */
#ifndef UI_MENUS_LESSONS_H
#define UI_MENUS_LESSONS_H

#include "ui/term/screen.h"

/* A menu of the lessons, the user's own included, until the viewer leaves. */
void lessons_run(struct ui *ui);

#endif
