/* A key table, shown: as a bar of hints, and as the help screen. */
#ifndef UI_WIDGET_HELP_H
#define UI_WIDGET_HELP_H

#include "input/bindings.h"
#include "ui/map/legend.h"
#include "ui/term/screen.h"

/* The hints that fit, in the middle of row `y`. Those for help and leaving are always kept. */
void help_draw_hints(struct canvas *canvas, int y, const struct binding *table,
                     const struct settings *settings);

/* A paragraph with its name in the margin. */
struct help_topic {
    const char *name, *text;
};

struct help {
    const char *title;               /* NULL for that of menus */
    const char *text;                /* above the keys, or NULL */
    const struct binding *keys;      /* NULL for a menu's */
    const struct maze_view *legend;  /* the maze whose legend follows the keys, or NULL */
    const struct help_topic *topics; /* after the text, up to one with no name; or NULL */
};

/* Runs the help screen until it is closed. It scrolls. */
void help_show(struct ui *ui, const struct help *help);

#endif
