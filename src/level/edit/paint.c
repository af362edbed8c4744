/* The drawing tools: lines, rectangles, fill and paste, with their mirror images; and turning. */
#include "level/edit/document.h"

#include "base/memory.h"
#include "base/number.h"

#include <stdlib.h>

/* A file can have nothing only at the end of a row, so a gap before the place becomes wall. */
static void put(struct document *document, struct point place, glyph typed)
{
    struct point gap = place;
    while (gap.x > 0 && !document_glyph(document, (struct point){gap.x - 1, gap.y}))
        gap.x--;
    for (; gap.x < place.x; gap.x++)
        document_set_glyph(document, gap, '#');
    char symbol = glyph_symbol(typed);
    if (!symbol || symbol != glyph_symbol(document_glyph(document, place)))
        document_set_glyph(document, place, typed);
}

/* False, with no change, if the brush is another tile. */
static bool move_start(struct document *document, struct brush brush, struct point place)
{
    if (brush.typed != '@')
        return false;
    const struct level *map = document->map;
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (map->tiles[y * map->width + x] == '@' && (x != place.x || y != place.y))
                document_set_glyph(document, (struct point){x, y}, '.');
    put(document, place, '@');
    return true;
}

static struct point reflect(const struct level *map, struct point place, unsigned mirror)
{
    return (struct point){mirror & MIRROR_LEFT_RIGHT ? map->width - 1 - place.x : place.x,
                          mirror & MIRROR_TOP_BOTTOM ? map->height - 1 - place.y : place.y};
}

/* Paints a place's image in one of the mirrors, if the brush has that one. */
static void paint_image(struct document *document, struct brush brush, struct point place,
                        unsigned image)
{
    struct point to = reflect(document->map, place, image);
    bool is_portal = tile_kind_of(glyph_symbol(brush.typed)) == TILE_PORTAL;
    bool wanted = is_portal ? image == brush.mirror : (image & brush.mirror) == image;
    if (image == MIRROR_NONE ||
        (wanted && brush.typed != '@' && document_glyph(document, to) != '@'))
        put(document, to, brush.typed);
}

/* One image at a time, and each from left to right, so that undo stores it as one run. */
static void paint_span(struct document *document, struct brush brush, int y, int left, int right)
{
    for (unsigned image = MIRROR_NONE; image <= brush.mirror; image++)
        for (int i = 0; i <= right - left; i++)
            paint_image(document, brush,
                        (struct point){image & MIRROR_LEFT_RIGHT ? right - i : left + i, y}, image);
}

struct region region_between(struct point one, struct point other)
{
    bool across = one.x < other.x, down = one.y < other.y;
    return (struct region){{across ? one.x : other.x, down ? one.y : other.y},
                           {across ? other.x : one.x, down ? other.y : one.y}};
}

bool paint_line_step(struct point from, struct point to, struct point *place)
{
    if (point_distance(*place, to) == 0)
        return false;
    /* It leaves the cell by the side that the true line crosses first. */
    int x = abs(place->x - from.x), y = abs(place->y - from.y);
    if ((2 * x + 1) * abs(to.y - from.y) < (2 * y + 1) * abs(to.x - from.x))
        place->x += to.x < from.x ? -1 : 1;
    else
        place->y += to.y < from.y ? -1 : 1;
    return true;
}

void paint_line(struct document *document, struct brush brush, struct point from, struct point to)
{
    if (move_start(document, brush, to))
        return;
    struct point place = from;
    do
        paint_span(document, brush, place.y, place.x, place.x);
    while (paint_line_step(from, to, &place));
}

static void paint_rectangle(struct document *document, struct brush brush, struct point from,
                            struct point to, bool solid)
{
    if (move_start(document, brush, to))
        return;
    struct region region = region_between(from, to);
    for (int y = region.first.y; y <= region.last.y; y++) {
        if (solid || y == from.y || y == to.y) {
            paint_span(document, brush, y, region.first.x, region.last.x);
        } else {
            paint_span(document, brush, y, region.first.x, region.first.x);
            paint_span(document, brush, y, region.last.x, region.last.x);
        }
    }
}

void paint_outline(struct document *document, struct brush brush, struct point from,
                   struct point to)
{
    paint_rectangle(document, brush, from, to, false);
}

void paint_block(struct document *document, struct brush brush, struct point from, struct point to)
{
    paint_rectangle(document, brush, from, to, true);
}

void paint_fill(struct document *document, struct brush brush, struct point place)
{
    if (move_start(document, brush, place))
        return;
    enum { REACHED = '?' }; /* which is no tile */
    struct level *map = level_copy(document->map);
    level_flood(map, place.y * map->width + place.x, REACHED);
    for (int y = 0; y < map->height; y++)
        for (int left = 0, end = 0; left < map->width; left = ++end) {
            while (end < map->width && map->tiles[y * map->width + end] == REACHED)
                end++;
            paint_span(document, brush, y, left, end - 1);
        }
    level_free(map);
}

struct clip paint_copy(const struct document *document, struct region region)
{
    struct clip clip = {region.last.x - region.first.x + 1, region.last.y - region.first.y + 1,
                        nullptr};
    clip.glyphs = memory_resize(nullptr, (size_t)clip.width * clip.height, sizeof *clip.glyphs);
    for (int y = 0; y < clip.height; y++)
        for (int x = 0; x < clip.width; x++)
            clip.glyphs[y * clip.width + x] =
                document_glyph(document, (struct point){region.first.x + x, region.first.y + y});
    return clip;
}

void paint_paste(struct document *document, const struct clip *clip, struct point corner,
                 enum mirror mirror)
{
    const struct level *map = document->map;
    struct point start = {-1, -1}, other;
    for (int y = 0; y < clip->height && corner.y + y < map->height; y++)
        for (int x = 0; x < clip->width && corner.x + x < map->width; x++) {
            glyph typed = clip->glyphs[y * clip->width + x];
            struct point place = {corner.x + x, corner.y + y};
            if (typed == '@')
                start = place;
            if (typed)
                paint_span(document, (struct brush){typed == '@' ? '.' : typed, mirror}, place.y,
                           place.x, place.x);
        }
    if (start.x >= 0 && !level_find(map, TILE_PLAYER, &other))
        put(document, start, '@');
}

void paint_reform_clip(struct clip *clip, enum level_form form)
{
    struct clip old = *clip;
    if (form >= FORM_TRANSPOSED)
        *clip = (struct clip){old.height, old.width, nullptr};
    clip->glyphs = memory_resize(nullptr, (size_t)old.width * old.height, sizeof *clip->glyphs);
    for (int y = 0; y < old.height; y++)
        for (int x = 0; x < old.width; x++) {
            struct point to = level_form_place(form, (struct point){x, y}, old.width, old.height);
            clip->glyphs[to.y * clip->width + to.x] = old.glyphs[y * old.width + x];
        }
    free(old.glyphs);
}

/* Lays a clip that fits just as it is, and frees it. Void that does not end a row becomes wall. */
static void lay(struct document *document, struct clip clip, struct point corner)
{
    for (int y = corner.y; y < corner.y + clip.height; y++) {
        for (int x = 0; x < clip.width; x++)
            document_set_glyph(document, (struct point){corner.x + x, y},
                               clip.glyphs[(y - corner.y) * clip.width + x]);
        bool has_tile_after = false;
        for (struct point place = {document->map->width - 1, y}; place.x >= 0; place.x--)
            if (document_glyph(document, place))
                has_tile_after = true;
            else if (has_tile_after || place.x == 0)
                document_set_glyph(document, place, '#');
    }
    free(clip.glyphs);
}

bool paint_reform(struct document *document, struct region *region, enum level_form form)
{
    const struct level *map = document->map;
    struct clip clip = paint_copy(document, *region);
    bool is_whole = clip.width == map->width && clip.height == map->height;
    paint_reform_clip(&clip, form);
    struct point last = {region->first.x + clip.width - 1, region->first.y + clip.height - 1};
    if (is_whole) {
        /* Shrinking comes first, so that a long thin map is never a huge square. */
        reshape_resize(document, smaller(clip.width, map->width),
                       smaller(clip.height, map->height));
        reshape_resize(document, clip.width, clip.height);
    } else if (last.x >= map->width || last.y >= map->height) {
        free(clip.glyphs);
        return false;
    } else if (point_distance(last, region->last) > 0) {
        paint_block(document, (struct brush){'.', MIRROR_NONE}, region->first, region->last);
    }
    lay(document, clip, region->first);
    region->last = last;
    return true;
}

void paint_roll(struct document *document, struct region region, enum direction direction)
{
    struct clip old = paint_copy(document, region), clip = paint_copy(document, region);
    for (int y = 0; y < clip.height; y++)
        for (int x = 0; x < clip.width; x++) {
            struct point to =
                level_step((struct point){x + clip.width, y + clip.height}, direction, 1);
            clip.glyphs[to.y % clip.height * clip.width + to.x % clip.width] =
                old.glyphs[y * old.width + x];
        }
    free(old.glyphs);
    lay(document, clip, region.first);
}
