#include "ui/widget/banner.h"

#include "base/memory.h"
#include "ui/map/sprites.h"

enum { SIDE = 12 };

bool banner_fits(const struct canvas *canvas, int rows)
{
    return sprites_side(canvas, SIDE) && canvas->width >= BANNER_WIDTH && rows >= BANNER_ROWS;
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
        sprites_draw(canvas, (struct point){area.x + runners[i].x, 2 * area.y + 1}, SIDE,
                     (int)runners[i].kind, style_of_tile(runners[i].kind),
                     (struct pose){.striding = i % 2});
}
