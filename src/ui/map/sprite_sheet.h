/* The pictures of large tiles, as text. */
#ifndef UI_MAP_SPRITE_SHEET_H
#define UI_MAP_SPRITE_SHEET_H

#include "level/tile.h"

/* A sprite is a tile kind, or one of these. */
enum {
    SPRITE_BARRICADE = TILE_KIND_COUNT,
    SPRITE_OPEN_EXIT,
    SPRITE_FOX_AWAY,
    SPRITE_FOX_TOWARD,
    SPRITE_HOUND_AWAY,
    SPRITE_HOUND_TOWARD,
    SPRITE_COUNT
};
enum { SPRITE_ROWS = 12 };

/*
 * Each holds square pictures side by side, 12, 8, 6, 5, 4 and 3 pixels high, facing right. Where
 * the smaller ones are missing, a thing is shown by its glyph and a walker from the side.
 *
 * 'o' is the thing's own colour, and 'd' that colour in shadow. 'w' is white, 'k' black, 'b' brown,
 * 'B' brown in shadow, 's' steel, 'y' yellow and 'p' pink. '1' and '2' are legs, which take turns.
 */
extern const char *const sprite_sheet[SPRITE_COUNT][SPRITE_ROWS];

#endif
