/* Draws the pictures of sprite_sheet.h. Positions are in pixels: columns across, half rows down. */
#ifndef UI_MAP_SPRITES_H
#define UI_MAP_SPRITES_H

#include "ui/map/sprite_sheet.h"
#include "ui/term/canvas.h"

struct pose {
    bool mirrored, striding;
    int down; /* 1 toward the viewer, -1 away, or 0 */
};

/* The largest side that has pictures and is at most `room`; 0 if there is none, or if the canvas
 * does not allow pictures. */
int sprites_side(const struct canvas *canvas, int room);

/* `side` is from sprites_side(). False, with nothing drawn, if the sprite has no picture. */
bool sprites_draw(struct canvas *canvas, struct point corner, int side, int sprite, enum style own,
                  struct pose pose);

#endif
