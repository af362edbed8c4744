/* Finds each picture in the built-in text when it is first wanted, and draws it from there. */
#include "ui/map/sprites.h"

#include "base/embedded.h"
#include "base/memory.h"

#include <string.h>

static const int sides[] = {12, 8, 6, 5, 4, 3};

struct phrase sprites_name(int sprite)
{
    if (sprite >= SPRITE_SIGN)
        return phrase_format("%lc", (wint_t)SPRITE_SIGNS[sprite - SPRITE_SIGN]);
    return phrase_format("%s", sprite < TILE_KIND_COUNT     ? tile_types[sprite].name
                               : sprite == SPRITE_BARRICADE ? "barricade"
                                                            : "open exit");
}

int sprites_side(const struct canvas *canvas, int room)
{
    for (size_t i = 0; canvas_has_pixels(canvas) && !canvas->small_tiles && i < COUNT_OF(sides);
         i++)
        if (sides[i] <= room)
            return sides[i];
    return 0;
}

/* Where the pictures of that side start in each row. */
static size_t column_of(int side)
{
    size_t column = 0;
    for (size_t i = 0; sides[i] > side; i++)
        column += (size_t)sides[i] + 1;
    return column;
}

/* The first row of the block that holds a picture, or NULL if there is no such picture. */
static const char *find_block(int sprite, int down, int side)
{
    static const char *const poses[] = {", going up", "", ", going down"};
    static const char *blocks[SPRITE_COUNT][COUNT_OF(poses)];
    const char **block = &blocks[sprite][down + 1];
    if (!*block) {
        struct phrase heading =
            phrase_format("\n[%s%s]\n", sprites_name(sprite).text, poses[down + 1]);
        const char *found = strstr(embedded_find("data/sprites.txt")->text, heading.text);
        *block = found ? found + strlen(heading.text) : "";
    }
    return strcspn(*block, "\n") > column_of(side) ? *block : nullptr;
}

bool sprites_draw(struct canvas *canvas, struct point corner, int side, int sprite, enum style own,
                  struct pose pose)
{
    const char *row = find_block(sprite, pose.down, side);
    row = row ? row : find_block(sprite, 0, side);
    if (!row)
        return false;
    enum style colours['z' + 1] = {
        ['o'] = own,         ['d'] = style_in_shadow(own),
        ['b'] = STYLE_BROWN, ['B'] = style_in_shadow(STYLE_BROWN),
        ['w'] = STYLE_WHITE, ['k'] = STYLE_BLACK,
        ['s'] = STYLE_STEEL, ['y'] = STYLE_YELLOW,
        ['p'] = STYLE_PINK,  ['_'] = pose.floor,
    };
    colours[pose.striding ? '2' : '1'] = own;
    for (int y = 0; y < side; y++, row = strchr(row, '\n') + 1) {
        const unsigned char *pixels = (const unsigned char *)row + column_of(side);
        for (int x = 0; x < side; x++) {
            enum style colour = colours[pixels[pose.mirrored ? side - 1 - x : x]];
            if (colour)
                canvas_pixel(canvas, corner.x + x, corner.y + y, pose.flat ? own : colour);
        }
    }
    return true;
}

bool banner_fits(const struct canvas *canvas, int rows)
{
    return sprites_side(canvas, sides[0]) && canvas->width >= BANNER_WIDTH && rows >= BANNER_ROWS;
}

void banner_draw(struct canvas *canvas, int below)
{
    static const struct {
        enum tile_kind kind;
        int x;
    } runners[] = {{TILE_LURCHER, 1}, {TILE_HOUND, 14}, {TILE_PLAYER, 28}};
    if (!banner_fits(canvas, below))
        return;
    struct rect area = canvas_middle(canvas, BANNER_WIDTH, BANNER_ROWS);
    area.y = below - BANNER_ROWS;
    canvas_shade(canvas, area, STYLE_GROUND);
    for (size_t i = 0; i < COUNT_OF(runners); i++)
        sprites_draw(canvas, (struct point){area.x + runners[i].x, 2 * area.y + 1}, sides[0],
                     (int)runners[i].kind, style_of_tile(runners[i].kind),
                     (struct pose){.striding = i % 2});
}
