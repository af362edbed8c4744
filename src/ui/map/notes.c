/* Writes a few characters on a tile, where they hide no animal and little else. */
#include "ui/map/painter.h"

#include "base/memory.h"
#include "base/number.h"

/* From this side up, a note on a thing has a margin. */
enum { SIDE_WITH_MARGINS = 6 };

static bool has_animal(const struct maze_view *view, struct point place)
{
    return view->game &&
           game_is_occupied(view->game, grid_cell(view->game->grid, place.x, place.y));
}

bool maze_view_is_bare(const struct maze_view *view, struct point place)
{
    return maze_view_symbol(view, place.x, place.y) == '.' && !has_animal(view, place) &&
           !(view->game &&
             game_barricade_at(view->game, grid_cell(view->game->grid, place.x, place.y)));
}

/* On bare floor it is ink on the ground that is there. Elsewhere it brings its own. */
static void write_in(struct canvas *canvas, struct rect area, struct tile_note note, bool on_floor)
{
    int length = smaller((int)wcslen(note.text), area.width), margin = (area.width - length) / 2;
    for (int i = -margin; i < area.width - margin; i++) {
        struct rect cell = {area.x + margin + i, area.y, 1, 1};
        enum style ground = on_floor ? canvas_pixel_at(canvas, cell.x, 2 * cell.y) : STYLE_PLAIN;
        canvas_put(canvas, cell.x, cell.y, i > 0 && note.rest ? note.rest : note.style,
                   i >= 0 && *note.text ? *note.text++ : L' ');
        canvas_shade(canvas, cell, note.shade ? note.shade : ground);
        if (note.chip || !(on_floor || note.shade))
            canvas_finish(canvas, cell, FINISH_CHIP);
    }
}

/* Moves a note off an animal's tile, to the edge of a wall beside it. False if there is none. */
static bool hang_on_wall(struct spot spot, struct rect *area)
{
    int side = spot.view->tile, middle = (spot.corner.y + side / 2) / 2;
    const struct {
        struct point toward, at;
    } hooks[] = {
        {{0, 1}, {area->x, (spot.corner.y + side + 1) / 2}},
        {{0, -1}, {area->x, spot.corner.y / 2 - 1}},
        {{1, 0}, {spot.corner.x + side, middle}},
        {{-1, 0}, {spot.corner.x - area->width, middle}},
    };
    for (size_t i = 0; i < COUNT_OF(hooks); i++) {
        struct point toward = hooks[i].toward;
        if (maze_view_symbol(spot.view, spot.place.x + toward.x, spot.place.y + toward.y) == '#') {
            *area = (struct rect){hooks[i].at.x, hooks[i].at.y, area->width, 1};
            return true;
        }
    }
    return false;
}

static void write_on_picture(struct spot spot, struct tile_note note)
{
    int side = spot.view->tile;
    bool on_floor = maze_view_is_bare(spot.view, spot.place);
    int margins = side >= SIDE_WITH_MARGINS && (note.chip || !on_floor) ? 2 : 0;
    int width = smaller((int)wcslen(note.text) + margins, side);
    int head = (spot.corner.y + 1) / 2, foot = (spot.corner.y + side) / 2 - 1;
    struct rect area = {spot.corner.x + (side - width) / 2,
                        note.at_head             ? head
                        : on_floor && !note.chip ? (head + foot + 1) / 2
                                                 : foot,
                        width, 1};
    /* A thing's letter is in the middle of the tile's only row. Of a note, the end says most. */
    enum tile_kind kind = tile_kind_of(maze_view_symbol(spot.view, spot.place.x, spot.place.y));
    if (side == LETTERED_SIDE && !tile_has(kind, TILE_IS_TERRAIN) &&
        !has_animal(spot.view, spot.place)) {
        area = (struct rect){spot.corner.x + side - 1, head, 1, 1};
        note.text += wcslen(note.text) - 1;
    }
    if (!has_animal(spot.view, spot.place) || hang_on_wall(spot, &area))
        write_in(spot.canvas, area, note, on_floor);
    else
        painter_of(spot.view)->shade(spot, style_in_shadow(note.style));
}

void maze_view_write(const struct maze_view *view, struct canvas *canvas, struct point place,
                     struct tile_note note)
{
    struct spot spot;
    if (!spot_find(view, canvas, place, &spot))
        return;
    if (view->tile) {
        write_on_picture(spot, note);
        return;
    }
    /* A thing keeps its first column. Of a note that is cut, the end says most. */
    struct point size = maze_view_scale(view->zoom).characters;
    int length = (int)wcslen(note.text);
    int width = maze_view_is_bare(view, place) && !note.at_head ? smaller(length, size.x) : 1;
    if (length > width) {
        note.text += length - width;
        note.style = note.rest ? note.rest : note.style;
    }
    write_in(
        canvas,
        (struct rect){spot.corner.x + size.x - width, spot.corner.y / 2 + size.y - 1, width, 1},
        note, true);
}

void maze_view_label(const struct maze_view *view, struct canvas *canvas, struct point place,
                     struct look look)
{
    wchar_t text[TILE_NOTE_SIZE] = {look.glyphs[0], look.glyphs[1] == L' ' ? 0 : look.glyphs[1]};
    maze_view_write(view, canvas, place, (struct tile_note){text, look.style, .chip = look.chip});
}
