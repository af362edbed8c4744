/* The settings and the keys. Each change takes effect, and is stored, at once. */
#ifndef UI_SETTINGS_SCREEN_H
#define UI_SETTINGS_SCREEN_H

#include "ui/screen.h"

void settings_screen_run(struct ui *ui);

#endif
