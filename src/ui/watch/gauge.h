/* A planner's figures: its work, its time, its routes' cost, and its work on recent ticks. */
#ifndef UI_WATCH_GAUGE_H
#define UI_WATCH_GAUGE_H

#include "ui/watch/layout.h"
#include "ui/watch/watched.h"
#include "ui/widget/wording.h"

/* A pane's title and gauge. With no panel, the gauge also describes the cursor's cell. */
void gauge_draw(const struct watched *watched, const struct layout *layout, struct cursor cursor,
                struct canvas *canvas, int tracer);

/* Its parts. The first two draw at the start of `row`, and shorten it. */
void gauge_draw_work(const struct tracer *tracer, struct canvas *canvas, struct rect *row);
void gauge_draw_cost(const struct tracer *tracer, struct canvas *canvas, struct rect *row);
void gauge_draw_sparkline(const struct hunt *hunt, struct canvas *canvas, int tracer,
                          struct rect row);

#endif
