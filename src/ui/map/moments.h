/*
 * The short scenes that mark a horn, a pen, a catch and a win. They keep time by the clock, since
 * the game may be over or waiting for a turn, and they change nothing in it.
 */
#ifndef UI_MAP_MOMENTS_H
#define UI_MAP_MOMENTS_H

#include "ui/map/maze_view.h"

enum moment_kind { MOMENT_NONE, MOMENT_HORN, MOMENT_PEN, MOMENT_CATCH, MOMENT_WIN };
enum { MOMENT_FRAMES = 12 };

/* Zeroed while there is none. */
struct moment {
    enum moment_kind kind;
    struct point place;
    int frame;
    int64_t due; /* of the next frame, by clock_now() */
};

struct moment moment_start(enum moment_kind kind, struct point place, int64_t now);

/* Goes to the frame for that time, or ends. Returns whether the screen would now look different. */
bool moment_advance(struct moment *moment, int64_t now);

/* Draws over a view that has been drawn. It covers ground and walls, but no thing and no walker. */
void moment_draw(const struct moment *moment, const struct maze_view *view, struct canvas *canvas);

#endif
