/* The pictures of large tiles. A kind with no picture is shown by its glyph. */
#ifndef UI_MAP_SPRITES_H
#define UI_MAP_SPRITES_H

#include "level/tile.h"

enum { SPRITE_BARRICADE = TILE_KIND_COUNT, SPRITE_OPEN_EXIT, SPRITE_COUNT };
enum { SPRITE_ROWS = 6 };

/*
 * By tile kind, then as above. Each holds two pictures side by side, six and four pixels high,
 * facing right. 'o' is the thing's own colour, 'w' white, 'k' black, 'b' brown, 's' steel and 'y'
 * yellow. '1' and '2' are legs, which take turns.
 */
extern const char *const sprites[SPRITE_COUNT][SPRITE_ROWS];

/* A walker going up, then down, six pixels high: four are too few to know it by. A kind with none
 * is always seen from the side. */
extern const char *const sprites_end_on[SPRITE_COUNT][2][SPRITE_ROWS];

#endif
