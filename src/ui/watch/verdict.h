/* How a learner's heuristic is judged at the moment shown. */
#ifndef UI_WATCH_VERDICT_H
#define UI_WATCH_VERDICT_H

#include "ui/map/maze_view.h"
#include "ui/watch/watched.h"

/* In words. An area with no rows shows nothing. */
void verdict_draw(const struct watched *watched, struct canvas *canvas, struct rect area);

/* Marks it, if this tracer uses the heuristic. */
void verdict_mark(const struct watched *watched, int tracer, const struct maze_view *view,
                  struct canvas *canvas);

#endif
