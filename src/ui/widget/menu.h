/* A list to choose from by keys or mouse. It scrolls when it does not fit. */
#ifndef UI_WIDGET_MENU_H
#define UI_WIDGET_MENU_H

#include "input/bindings.h"
#include "ui/term/screen.h"

struct menu_item {
    const char *label;
    const char *detail;      /* at the right of the row, or NULL */
    int key;                 /* chooses it at once, or KEYCODE_NONE */
    bool heading;            /* cannot be chosen */
    enum style detail_style; /* STYLE_PLAIN for the usual */
};

struct menu {
    const struct menu_item *items;
    int count;
    int current;
    int top;          /* kept by menu_draw() */
    struct rect area; /* likewise */
};

enum menu_result { MENU_NOTHING, MENU_CHOSEN, MENU_CANCELLED, MENU_HELP };

/* The keys of every menu. */
extern const struct binding menu_bindings[];

/* The columns that the widest row needs. */
int menu_width(const struct menu *menu, const struct canvas *canvas);

void menu_draw(struct menu *menu, struct canvas *canvas, struct rect area);

/* One row, for a screen that lays its items out by itself. */
void menu_draw_item(const struct menu_item *item, bool current, struct canvas *canvas,
                    struct rect row);

/* Takes any event. Esc, `q` and EVENT_QUIT cancel. */
enum menu_result menu_handle(struct menu *menu, const struct ui *ui, const struct event *event);

#endif
