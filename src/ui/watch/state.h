/*
 * The watch screen, put together from its parts. Only watch.c, keys.c and draw.c see the whole. A
 * frame depends on the hunt and on these, and never on earlier frames.
 */
#ifndef UI_WATCH_STATE_H
#define UI_WATCH_STATE_H

#include "ui/watch/brush.h"
#include "ui/watch/maps.h"
#include "ui/watch/watch.h"

struct watch {
    struct ui *ui;
    struct screen screen;
    struct level *level; /* as read, to start again from */
    char *name;          /* of its file */
    struct setup_wishes wishes;
    struct reloader *reloader; /* for --reload, or NULL */
    int page;                  /* of the lesson */
    bool leaving;

    struct watched watched;
    struct watch_clock clock;
    struct layout layout;
    struct camera camera;
    struct brush brush;
    struct maps maps;
};

/* Starts the hunt anew on a level, which it copies. False, with a notice, if that cannot be done.
 */
bool watch_start_level(struct watch *watch, const struct level *level);

/* Sets the panel and the zoom to suit the terminal, the map and the number of planners. */
void watch_fit_view(struct watch *watch);

/* In keys.c. */
void watch_handle_key(struct watch *watch, int key);
void watch_draw_hints(const struct watch *watch, struct canvas *canvas);

/* In draw.c. */
void watch_draw(void *state, struct canvas *canvas);

#endif
