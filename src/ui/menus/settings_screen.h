/* The settings and the keys. Each change takes effect, and is stored, at once. */
#ifndef UI_MENUS_SETTINGS_SCREEN_H
#define UI_MENUS_SETTINGS_SCREEN_H

#include "ui/term/screen.h"

void settings_screen_run(struct ui *ui);

#endif
