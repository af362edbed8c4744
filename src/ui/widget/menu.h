/* A list to choose from by keys or mouse. It scrolls when it does not fit. */
#ifndef UI_WIDGET_MENU_H
#define UI_WIDGET_MENU_H

#include "ui/widget/help.h"

struct menu_item {
    const char *label;
    const char *detail;      /* at the right of the row, or NULL */
    int key;                 /* chooses it at once, or KEYCODE_NONE */
    bool heading;            /* cannot be chosen */
    enum style detail_style; /* STYLE_PLAIN for the usual */
    bool is_dim;             /* it can be chosen all the same */
};

struct menu {
    const struct menu_item *items; /* at least one is no heading */
    int count;
    int current;
    struct help help;
    int top;          /* kept by menu_draw() */
    struct rect area; /* likewise */
};

/* The keys of every menu. */
extern const struct binding menu_bindings[];

/* The columns that the widest row needs. */
int menu_width(const struct menu *menu, const struct canvas *canvas);

void menu_draw(struct menu *menu, struct canvas *canvas, struct rect area);

/* One row, for a screen that lays its items out by itself. */
void menu_draw_item(const struct menu_item *item, bool current, struct canvas *canvas,
                    struct rect row);

/*
 * Takes any event, and deals with moving and help. Returns ACTION_ACCEPT if the current item was
 * chosen; ACTION_BACK for Esc, `q` and EVENT_QUIT; ACTION_LEFT, ACTION_RIGHT, or else ACTION_NONE.
 */
int menu_handle(struct menu *menu, struct ui *ui, const struct event *event);

#endif
