/*
 * A frame being drawn: a rectangle of cells that knows nothing of curses.
 *
 * Everything is clipped, so any coordinates are safe. Text is UTF-8 from anyone: wide characters
 * and accents take their true columns, and what could steer the terminal or cannot be shown on it
 * becomes '?'.
 */
#ifndef UI_TERM_CANVAS_H
#define UI_TERM_CANVAS_H

#include "grid/grid.h"
#include "ui/term/theme.h"

#include <wchar.h>

struct rect {
    int x, y, width, height;
};

struct canvas_cell {
    wchar_t glyph; /* 0 for the right half of a wide character */
    wchar_t accents[2];
    enum style style, shade;
    enum finish finish;
    uint8_t spare; /* always 0, so that cells can be compared as bytes */
};

struct canvas {
    int width, height;
    struct canvas_cell *cells;
    bool unicode;            /* false: it is drawn in ASCII */
    bool foreign_letters;    /* the user's own text is shown whole, even so */
    bool small_tiles, still; /* the player's settings of those names */
    int colours;             /* 256, 8 or 0, the theme and NO_COLOR taken into account */
};

/* Gives a zeroed or used canvas a size, and blanks it. */
void canvas_reset(struct canvas *canvas, int width, int height);
void canvas_free(struct canvas *canvas);

/* NULL outside the canvas. */
struct canvas_cell *canvas_cell_at(struct canvas *canvas, int x, int y);

/* One character of one column. It replaces the cell, shade included. */
void canvas_put(struct canvas *canvas, int x, int y, enum style style, wchar_t glyph);

/* Changes what is already there. */
void canvas_shade(struct canvas *canvas, struct rect area, enum style shade);
void canvas_finish(struct canvas *canvas, struct rect area, enum finish finish);

void canvas_fill(struct canvas *canvas, struct rect area, enum style style, wchar_t glyph);

/* Two square pixels in one cell; STYLE_PLAIN is an empty one. It needs Unicode and colour. */
void canvas_blocks(struct canvas *canvas, int x, int y, enum style top, enum style bottom);

/* One such pixel, with `y` in half rows. */
void canvas_pixel(struct canvas *canvas, int x, int y, enum style colour);

/* The colour of that pixel: under a letter, its shade, and outside the canvas, STYLE_PLAIN. */
enum style canvas_pixel_at(struct canvas *canvas, int x, int y);

/* Copies another canvas, which holds no wide character, with its top left at a column and row. */
void canvas_paste(struct canvas *canvas, int x, int y, const struct canvas *picture);

/* One line in at most `width` columns, ending in an ellipsis if cut. Returns the columns used. */
int canvas_text(struct canvas *canvas, int x, int y, int width, enum style style, const char *text);
[[gnu::format(printf, 6, 7)]]
int canvas_print(struct canvas *canvas, int x, int y, int width, enum style style,
                 const char *format, ...);

/* The same, in the middle of those columns. */
void canvas_centre(struct canvas *canvas, int x, int y, int width, enum style style,
                   const char *text);

int canvas_text_width(const struct canvas *canvas, const char *text);

/* Text broken at spaces and at '\n'. Returns the rows that all of it needs, so an area of no height
 * measures it. */
int canvas_wrap(struct canvas *canvas, struct rect area, enum style style, const char *text);

/* Text at the foot of an area, on as few rows as it needs, which are cleared. A single row is
 * centred. Returns the first row used. */
int canvas_caption(struct canvas *canvas, struct rect area, enum style style, const char *text);

/* A blank box with a border and, unless NULL, a title. Returns the inside, less a column of margin
 * on each side. */
struct rect canvas_box(struct canvas *canvas, struct rect area, const char *title);

/* A rectangle in the middle of the canvas, shrunk to fit. */
struct rect canvas_middle(const struct canvas *canvas, int width, int height);

static inline bool canvas_has_pixels(const struct canvas *canvas)
{
    return canvas->unicode && canvas->colours >= 256;
}

static inline wchar_t canvas_glyph(const struct canvas *canvas, wchar_t fancy, char plain)
{
    return canvas->unicode ? fancy : (wchar_t)plain;
}

static inline const char *canvas_pick(const struct canvas *canvas, const char *fancy,
                                      const char *plain)
{
    return canvas->unicode ? fancy : plain;
}

static inline bool rect_contains(struct rect area, struct point at)
{
    return at.x >= area.x && at.y >= area.y && at.x < area.x + area.width &&
           at.y < area.y + area.height;
}

#endif
