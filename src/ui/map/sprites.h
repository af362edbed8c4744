/* Draws the pictures of data/sprites.txt. Positions are in pixels: columns across, half rows down.
 */
#ifndef UI_MAP_SPRITES_H
#define UI_MAP_SPRITES_H

#include "base/text.h"
#include "ui/term/canvas.h"

/* A sprite is a tile kind, or one of these. */
#define SPRITE_SIGNS L"▲►▼◄×↑→↓←"
enum {
    SPRITE_BARRICADE = TILE_KIND_COUNT,
    SPRITE_OPEN_EXIT,
    SPRITE_SIGN, /* plus an index in SPRITE_SIGNS */
    SPRITE_COUNT = SPRITE_SIGN + sizeof SPRITE_SIGNS / sizeof(wchar_t) - 1
};

struct pose {
    bool mirrored, striding;
    bool flat;        /* all of it is in its own colour */
    int down;         /* 1 toward the viewer, -1 away, or 0 */
    enum style floor; /* for a sign */
};

/* As in the data file. */
struct phrase sprites_name(int sprite);

/* The largest side that has pictures and is at most `room`; 0 if there is none, or if the canvas
 * does not allow pictures. */
int sprites_side(const struct canvas *canvas, int room);

/* `side` is from sprites_side(). False, with nothing drawn, if the sprite has no picture. */
bool sprites_draw(struct canvas *canvas, struct point corner, int side, int sprite, enum style own,
                  struct pose pose);

/* The banner is a picture of the chase, for screens with room to spare. */
enum { BANNER_WIDTH = 41, BANNER_ROWS = 7 };

/* Whether the canvas allows it, and it fits in so many rows. */
bool banner_fits(const struct canvas *canvas, int rows);

/* Draws it in the middle columns, ending above row `below`, if it fits there. */
void banner_draw(struct canvas *canvas, int below);

#endif
