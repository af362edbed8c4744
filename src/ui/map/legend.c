/* The legend draws its samples as the maze does, so that it cannot disagree with it. */
#include "ui/map/legend.h"

#include "base/memory.h"
#include "base/number.h"
#include "ui/map/look.h"
#include "ui/map/sprites.h"

enum { COLUMN_WIDTH = 38, NAME_COLUMN = 3 };

/* The legend lists tiles group by group. The devices fill its second column. */
enum group { GROUP_ENEMIES, GROUP_GOALS, GROUP_GROUND, GROUP_DEVICES, GROUP_UNLISTED };

static enum group group_of(enum tile_kind kind)
{
    if (tile_is_enemy(kind))
        return GROUP_ENEMIES;
    if (tile_has(kind, TILE_IS_GOAL))
        return GROUP_GOALS;
    if (tile_has(kind, TILE_IS_TERRAIN | TILE_IS_SOLID | TILE_IS_START))
        return tile_types[kind].cost > 1 ? GROUP_GROUND : GROUP_UNLISTED;
    return GROUP_DEVICES;
}

static const struct {
    enum enemy_state state;
    const char *name;
} moods[] = {
    {ENEMY_CHASING, "chasing"},     {ENEMY_ASLEEP, "asleep"},   {ENEMY_SCATTERING, "roaming"},
    {ENEMY_SEARCHING, "searching"}, {ENEMY_FLEEING, "fleeing"}, {ENEMY_RETURNING, "sent home"},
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

/* Puts a short entry after the last, or on a new row, and moves `next` on. */
static void draw_brief(struct canvas *canvas, struct rect area, struct point *next,
                       struct look look, const char *name)
{
    int width = NAME_COLUMN + canvas_text_width(canvas, name);
    if (next->x + width > area.width)
        *next = (struct point){0, next->y + 1};
    draw_entry(canvas, (struct rect){area.x + next->x, area.y + next->y, width, 1}, look, name, "");
    next->x += width + 2;
}

static int draw_moods(struct canvas *canvas, struct rect area)
{
    struct point next = {0, 0};
    for (size_t i = 0; i < COUNT_OF(moods); i++) {
        struct enemy enemy = {.kind = TILE_HOUND, .state = moods[i].state};
        draw_brief(canvas, area, &next, look_of_enemy(canvas, &enemy, false), moods[i].name);
    }
    struct enemy pouncing = {.kind = TILE_LURCHER, .state = ENEMY_CHASING, .pounce_left = 1};
    struct enemy penned = {.kind = TILE_HOUND, .state = ENEMY_CHASING, .trap.cut_off = true};
    draw_brief(canvas, area, &next, look_of_enemy(canvas, &pouncing, false), "pouncing");
    draw_brief(canvas, area, &next, look_of_enemy(canvas, &penned, false), "penned");
    draw_brief(canvas, area, &next, look_of_target(canvas, TILE_LURCHER), "heading here");
    draw_brief(canvas, area, &next, look_of_sight(canvas, TILE_WARDEN), "a warden sees this");
    return next.y + 1;
}

/* The same things as large tiles show them, each over its name. Returns the rows used. */
static int draw_gallery(struct canvas *canvas, struct rect area)
{
    enum { SIDE = 6, PITCH = 11, ROWS = SIDE / 2 + 2 };
    if (!sprites_side(canvas, SIDE))
        return 0;
    int across = larger(area.width / PITCH, 1), count = 0;
    for (int sprite = 0; sprite <= SPRITE_BARRICADE; sprite++) {
        if (!sprites_has(sprite, SIDE))
            continue;
        struct point at = {area.x + count % across * PITCH, area.y + count / across * ROWS + 1};
        struct look look = sprite < TILE_KIND_COUNT ? look_of_tile(canvas, tile_types[sprite].first)
                                                    : look_of_barricade(canvas);
        canvas_shade(canvas, (struct rect){at.x, at.y, PITCH - 1, SIDE / 2}, STYLE_GROUND);
        sprites_draw(canvas, (struct point){at.x + 2, 2 * at.y}, SIDE, sprite, look.style,
                     (struct pose){0});
        canvas_centre(canvas, at.x, at.y + SIDE / 2, PITCH - 1, STYLE_DIM,
                      sprites_name(sprite).text);
        count++;
    }
    return (count + across - 1) / across * ROWS;
}

int legend_draw(struct canvas *canvas, struct rect area)
{
    bool two_columns = area.width >= 2 * COLUMN_WIDTH;
    struct rect row = {area.x, area.y, two_columns ? area.width / 2 - 1 : area.width, area.height};
    int bottom = area.y;
    for (enum group group = 0; group < GROUP_UNLISTED; group++) {
        if (two_columns && group == GROUP_DEVICES) {
            row.x += area.width / 2;
            row.y = area.y;
        }
        for (enum tile_kind kind = 0; kind < TILE_KIND_COUNT; kind++) {
            const struct tile_type *type = &tile_types[kind];
            if (group_of(kind) == group)
                row.y += draw_entry(canvas, row, look_of_tile(canvas, type->first), type->name,
                                    type->meaning);
        }
        bottom = larger(bottom, row.y);
    }
    row.y += draw_entry(canvas, row, look_of_barricade(canvas), "barricade",
                        "stops enemies for a while");
    bottom = larger(bottom, row.y);
    bottom += draw_moods(canvas, (struct rect){area.x, bottom, area.width, 0});
    return bottom - area.y + draw_gallery(canvas, (struct rect){area.x, bottom, area.width, 0});
}
