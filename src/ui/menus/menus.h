/* The title menu and the menus below it. Each runs until the player leaves it. */
#ifndef UI_MENUS_MENUS_H
#define UI_MENUS_MENUS_H

#include "ui/modes/playlist.h"

/* Every other screen can be reached from here. */
void title_screen_run(struct career *career);

/* A pack's levels and, if asked, the other packs and the user's own after them, with the best
 * results of each. */
void level_select_run(struct career *career, const char *title, struct pack *pack,
                      bool with_others);

/* The way into the watch screen's lessons, the user's own included. */
void lessons_run(struct career *career);

/* The runs that have been kept, with their results, to be played back. */
void replay_list_run(struct career *career);

/* The settings and the keys. Each change takes effect, and is stored, at once. */
void settings_screen_run(struct career *career);

#endif
