/* The drawing tools. Each adds to a document's open step. Every place given is on the map. */
#ifndef LEVEL_EDIT_PAINT_H
#define LEVEL_EDIT_PAINT_H

#include "level/edit/document.h"

enum mirror { MIRROR_NONE, MIRROR_LEFT_RIGHT, MIRROR_TOP_BOTTOM, MIRROR_BOTH };

/*
 * A cell that already has the brush's tile keeps its own character. The player's start is moved to
 * the shape's last place, never copied or mirrored, and a mirrored portal gets exactly one twin.
 */
struct brush {
    glyph typed; /* a tile's character */
    enum mirror mirror;
};

typedef void paint_shape(struct document *document, struct brush brush, struct point from,
                         struct point to);

/* A line takes straight steps only, so that a line of floor can be walked. */
paint_shape paint_line;
paint_shape paint_outline; /* of the rectangle with those corners */
paint_shape paint_block;   /* the whole rectangle */

/* Moves a place on a line, which starts as `from`, to the next. False at the end. */
bool paint_line_step(struct point from, struct point to, struct point *place);

/* Floods the cells joined to a place that have its tile. */
void paint_fill(struct document *document, struct brush brush, struct point place);

/* The rectangle with two corners, by its first and last cell. */
struct region {
    struct point first, last;
};

struct region region_between(struct point one, struct point other);

/* A copied rectangle. Free `glyphs` with free(). */
struct clip {
    int width, height;
    glyph *glyphs;
};

struct clip paint_copy(const struct document *document, struct region region);

/* Drops what falls off the map. A start in the clip becomes floor if the map has one elsewhere. */
void paint_paste(struct document *document, const struct clip *clip, struct point corner,
                 enum mirror mirror);

#endif
