/* The title menu and the menus below it. Each runs until the player leaves it. */
#ifndef UI_MENUS_MENUS_H
#define UI_MENUS_MENUS_H

#include "ui/modes/playlist.h"

/* Every other screen can be reached from here. */
void title_screen_run(struct career *career);

/* Any list of levels, with a preview and the best results of each. None is locked. */
void level_select_run(struct career *career, const char *title, struct playlist *list);

/* The way into the watch screen's lessons, the user's own included. */
void lessons_run(struct ui *ui);

/* The runs that have been kept, with their results, to be played back. */
void replay_list_run(struct ui *ui);

/* The settings and the keys. Each change takes effect, and is stored, at once. */
void settings_screen_run(struct career *career);

#endif
