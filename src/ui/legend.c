#include "ui/legend.h"

#include "base/memory.h"
#include "ui/look.h"

enum { COLUMN_WIDTH = 38, NAME_COLUMN = 3 };

static const enum tile_kind listed[] = {
    TILE_HOUND,     TILE_LURCHER,   TILE_FLANKER, TILE_WARDEN, TILE_GEM,
    TILE_EXIT,      TILE_MUD,       TILE_WATER,   TILE_KEY,    TILE_DOOR,
    TILE_GATE_SHUT, TILE_GATE_OPEN, TILE_LEVER,   TILE_PORTAL, TILE_HORN,
};

static const struct {
    struct enemy enemy;
    const char *name;
} moods[] = {
    {{.state = ENEMY_CHASING}, "chasing"},    {{.state = ENEMY_ASLEEP}, "asleep"},
    {{.state = ENEMY_SCATTERING}, "roaming"}, {{.state = ENEMY_SEARCHING}, "searching"},
    {{.state = ENEMY_FLEEING}, "fleeing"},    {{.state = ENEMY_RETURNING}, "sent home"},
};

/* Returns the rows used. */
static int draw_entry(struct canvas *canvas, struct rect row, struct look look, const char *name,
                      const char *meaning)
{
    look_draw(canvas, row.x, row.y, look);
    int used = NAME_COLUMN + 1;
    used += canvas_text(canvas, row.x + NAME_COLUMN, row.y, row.width, STYLE_STRONG, name);
    return canvas_wrap(canvas, (struct rect){row.x + used, row.y, row.width - used, row.height},
                       STYLE_DIM, meaning);
}

static int draw_moods(struct canvas *canvas, struct rect area)
{
    int x = 0, y = 0;
    for (size_t i = 0; i < COUNT_OF(moods); i++) {
        int width = NAME_COLUMN + canvas_text_width(canvas, moods[i].name);
        if (x + width > area.width) {
            x = 0;
            y++;
        }
        struct enemy enemy = moods[i].enemy;
        enemy.kind = TILE_HOUND;
        draw_entry(canvas, (struct rect){area.x + x, area.y + y, width, 1},
                   look_of_enemy(canvas, &enemy, false), moods[i].name, "");
        x += width + 2;
    }
    return y + 1;
}

int legend_draw(struct canvas *canvas, struct rect area)
{
    bool two_columns = area.width >= 2 * COLUMN_WIDTH;
    struct rect row = {area.x, area.y, two_columns ? area.width / 2 - 1 : area.width, area.height};
    int bottom = area.y;
    for (size_t i = 0; i < COUNT_OF(listed); i++) {
        const struct tile_type *type = &tile_types[listed[i]];
        if (two_columns && listed[i] == TILE_KEY) {
            row.x += area.width / 2;
            row.y = area.y;
        }
        row.y +=
            draw_entry(canvas, row, look_of_tile(canvas, type->first), type->name, type->meaning);
        bottom = row.y > bottom ? row.y : bottom;
    }
    row.y += draw_entry(canvas, row, look_of_barricade(canvas), "barricade",
                        "stops enemies for a while");
    bottom = row.y > bottom ? row.y : bottom;
    return bottom - area.y + draw_moods(canvas, (struct rect){area.x, bottom, area.width, 0});
}
