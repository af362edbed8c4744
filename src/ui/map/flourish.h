/*
 * The short scenes that mark a horn, a pen, a catch and a win. They keep time by the clock, since
 * the game may be over or waiting for a turn, and they change nothing in it.
 */
#ifndef UI_MAP_FLOURISH_H
#define UI_MAP_FLOURISH_H

#include "ui/map/maze_view.h"

enum flourish_kind { FLOURISH_NONE, FLOURISH_HORN, FLOURISH_PEN, FLOURISH_CATCH, FLOURISH_WIN };
enum { FLOURISH_FRAMES = 12 };

/* Zeroed while there is none. */
struct flourish {
    enum flourish_kind kind;
    struct point place;
    int frame;
    int64_t due; /* of the next frame, by clock_now() */
};

struct flourish flourish_start(enum flourish_kind kind, struct point place, int64_t now);

/* Goes to the frame for that time, or ends. Returns whether the screen would now look different. */
bool flourish_advance(struct flourish *flourish, int64_t now);

/* Draws over a view that has been drawn. It covers ground and walls, but no thing and no walker. */
void flourish_draw(const struct flourish *flourish, const struct maze_view *view,
                   struct canvas *canvas);

#endif
