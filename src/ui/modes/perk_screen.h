/* The choice between two mazes of an endless run. */
#ifndef UI_MODES_PERK_SCREEN_H
#define UI_MODES_PERK_SCREEN_H

#include "ui/modes/endless.h"
#include "ui/term/screen.h"

/* Gives the run the perk that the player picks, if any are left. False if the run is given up. */
bool perk_screen_run(struct ui *ui, struct endless *run, uint64_t seed);

#endif
