/*
 * A screen that lists things, with a preview of the current one: levels, lessons, replays,
 * settings.
 *
 *     title
 *     rows under headings   preview, if there is room
 *     caption
 *     hints
 *
 * Fill in the fields up to `owner`, add a row or more, and call list_next() until it gives
 * ACTION_BACK. Rows are known by their index in the order of adding, in which headings do not
 * count.
 */
#ifndef UI_WIDGET_LIST_H
#define UI_WIDGET_LIST_H

#include "ui/widget/menu.h"

/* Where a list's owner may draw. */
struct list_areas {
    struct rect summary; /* what is left of the title's row, above the rows */
    struct rect name;    /* the row above the preview */
    struct rect preview; /* of no width if there is no room */
};

struct list {
    struct ui *ui;
    const char *title;
    struct help help;           /* with NULL for the list's title, or for the keys of every menu */
    const struct binding *keys; /* for the hint bar and the owner's actions; NULL for a menu's */
    int width;                  /* of the rows; 0 for the usual */
    bool first_click_previews;  /* and only a second chooses */

    /* Draws the preview of a row, and returns its caption or NULL. It may change rows' texts. */
    const char *(*preview)(void *owner, int index, struct canvas *canvas, struct list_areas areas);
    void *owner;

    int current;          /* the owner may move it; it is held to the rows that there are */
    struct screen screen; /* to show behind a dialog, or to give a deadline */
    struct event event;   /* the last that list_next() took */
    struct error message; /* takes the caption's place until the next key */
    enum style message_style;

    /* The list's own. */
    int count;
    struct menu menu;
    struct menu_item *items; /* the rows and the headings, which own their texts */
    int *places;             /* of each row among the items */
    size_t item_capacity, place_capacity;
    const char *heading; /* the last one */
};

/* Adds a row, under a heading unless that is NULL or the last one given. Both texts are copied. */
void list_add(struct list *list, const char *heading, const char *label);

/* Replaces a row's label, unless that is NULL, and what stands at its right. Both are copied. */
void list_set(struct list *list, int index, const char *label, enum style style,
              const char *detail);

void list_dim(struct list *list, int index, bool is_dim);

/*
 * Waits for one event, and deals with moving, scrolling and help. Returns one of the owner's
 * actions, or else what menu_handle() does.
 */
int list_next(struct list *list);

/* Frees the rows. The list may then be filled again, and keeps its place. */
void list_clear(struct list *list);

#endif
