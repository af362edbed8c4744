#include "ui/map/sprites.h"

#include "base/memory.h"

#include <string.h>

static const int sides[] = {12, 8, 6, 5, 4, 3};

/* Going up, then down. A kind with no row is always seen from the side. */
static const int end_on[TILE_KIND_COUNT][2] = {
    [TILE_PLAYER] = {SPRITE_FOX_AWAY, SPRITE_FOX_TOWARD},
    [TILE_HOUND] = {SPRITE_HOUND_AWAY, SPRITE_HOUND_TOWARD},
};

int sprites_side(const struct canvas *canvas, int room)
{
    for (size_t i = 0; canvas_has_pixels(canvas) && !canvas->small_tiles && i < COUNT_OF(sides);
         i++)
        if (sides[i] <= room)
            return sides[i];
    return 0;
}

static bool has_picture(int sprite, size_t column)
{
    return sprite_sheet[sprite][0] && strlen(sprite_sheet[sprite][0]) > column;
}

bool sprites_draw(struct canvas *canvas, struct point corner, int side, int sprite, enum style own,
                  struct pose pose)
{
    size_t column = 0;
    for (size_t i = 0; sides[i] > side; i++)
        column += (size_t)sides[i] + 1;
    if (pose.down && has_picture(end_on[sprite][pose.down > 0], column))
        sprite = end_on[sprite][pose.down > 0];
    if (!has_picture(sprite, column))
        return false;
    uint8_t colours['z' + 1] = {
        ['o'] = (uint8_t)own, ['d'] = (uint8_t)style_in_shadow(own),
        ['b'] = STYLE_BROWN,  ['B'] = (uint8_t)style_in_shadow(STYLE_BROWN),
        ['w'] = STYLE_WHITE,  ['k'] = STYLE_BLACK,
        ['s'] = STYLE_STEEL,  ['y'] = STYLE_YELLOW,
        ['p'] = STYLE_PINK,
    };
    colours[pose.striding ? '2' : '1'] = (uint8_t)own;
    for (int y = 0; y < side; y++) {
        const unsigned char *row = (const unsigned char *)sprite_sheet[sprite][y] + column;
        for (int x = 0; x < side; x++) {
            enum style colour = colours[row[pose.mirrored ? side - 1 - x : x]];
            if (colour)
                canvas_pixel(canvas, corner.x + x, corner.y + y, colour);
        }
    }
    return true;
}
