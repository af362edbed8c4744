/* A forecast, a catch or a hint, marked on a maze that has been drawn, and put into words. */
#ifndef UI_TURNS_MARKS_H
#define UI_TURNS_MARKS_H

#include "ui/map/maze_view.h"
#include "ui/turns/forecast.h"
#include "ui/widget/wording.h"

#define MARKS_HELP                                                                                 \
    "Arrows (in ASCII, o) mark the cells that enemies enter on your next move, with ? where that " \
    "depends on the move. A cross marks a fatal step, and ! a fatal wait."

/*
 * An arrow on each cell that an enemy enters after a safe move, with '?' if that depends on which
 * move; a cross on each cell that it would be fatal to step to; and '!' on a fox that cannot wait.
 */
void marks_draw_forecast(const struct forecast *forecast, const struct maze_view *view,
                         struct canvas *canvas);

/* Where whoever has just caught the fox came from, and by which cells. */
void marks_draw_catch(const struct prospect *taken, const struct maze_view *view,
                      struct canvas *canvas);

/* The step that a hint advises, if it is one. */
void marks_draw_advice(enum game_command command, const struct maze_view *view,
                       struct canvas *canvas);

/* "up, left, wait": the moves that are fatal, or those that are not. */
struct phrase marks_list_moves(const struct forecast *forecast, bool fatal);

/* Who caught the fox, as a sentence. `taken` may be NULL. */
struct phrase marks_tell_catch(const struct prospect *taken, const struct game *game);

#endif
