/*
 * From the top: the status line; the panes, with the panel at their right; the legend; the
 * sentence; the verdict on a learner's heuristic; a lesson's text; the hints. A pane that has no
 * panel to itself has a title and a gauge. With room to spare, all but the first and last rows
 * close up round the maps, in the middle.
 */
#ifndef UI_WATCH_LAYOUT_H
#define UI_WATCH_LAYOUT_H

#include "trace/hunt.h"
#include "ui/term/canvas.h"

enum { LAYOUT_PANEL_WIDTH = 25, LAYOUT_PAGE_MARGIN = 7 /* columns beside a lesson's text */ };
enum { LAYOUT_VERDICT_ROWS = 2 };

/* One planner's part of the screen. All are of one size. */
struct pane {
    struct rect title, map, gauge;
};

/* The caller sets `panel_wanted`, and layout_update() the rest. What is not shown has no area. */
struct layout {
    bool panel_wanted;
    struct pane panes[HUNT_MAX_TRACERS];
    struct rect room; /* the largest that a pane's map could be */
    struct rect panel, sentence, verdict, lesson;
    int legend_row;
};

void layout_update(struct layout *layout, struct canvas *canvas, const struct hunt *hunt, int zoom,
                   int page);

/* Whether there is room to show the panel unasked. */
bool layout_panel_fits(const struct canvas *canvas, int tracers);

/* One page of a level's lesson, for the caller to free; NULL past the last. */
char *layout_page(const struct level *level, int page);
int layout_page_count(const struct level *level);

#endif
