/*
 * Switching the chosen planner while the hunt goes on. One that cannot serve the map changes
 * nothing, and leaves a notice. Menus open over the screen `behind`.
 */
#ifndef UI_WATCH_PLANNERS_H
#define UI_WATCH_PLANNERS_H

#include "ui/term/screen.h"
#include "ui/watch/watched.h"

void planners_choose_algorithm(struct watched *watched, struct ui *ui, const struct screen *behind);
void planners_choose_heuristic(struct watched *watched, struct ui *ui, const struct screen *behind);
void planners_choose_ties(struct watched *watched, struct ui *ui, const struct screen *behind);
void planners_change_weight(struct watched *watched, int change);

/* Between 4 and 8 moves, for every planner. */
void planners_change_moves(struct watched *watched);

/* Each returns whether the number of planners changed. */
bool planners_add(struct watched *watched, struct ui *ui, const struct screen *behind);
bool planners_remove(struct watched *watched);

#endif
