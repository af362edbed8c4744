/*
 * A self-contained SVG picture: a still, or a film that loops. It has three layers, and the caller
 * writes elements to each. A viewer that cannot animate shows the last frame.
 */
#ifndef SLIDE_SVG_H
#define SLIDE_SVG_H

#include "base/text.h"

#include <stdint.h>
#include <wchar.h>

/* From the bottom up. */
enum svg_layer {
    SVG_PAINT,   /* stays from its frame to the end, so a frame need paint only what has changed */
    SVG_FIXED,   /* shows throughout */
    SVG_PASSING, /* shows for its frame alone */
    SVG_LAYER_COUNT,
};

struct svg_page {
    const char *title; /* anyone's text */
    int width, height;
    int paper;         /* 0xRRGGBB, like every colour here */
    const char *style; /* CSS */
};

struct svg *svg_new(void);

FILE *svg_stream(struct svg *svg, enum svg_layer layer);

/* Ends a frame. A picture with only one is a still. */
void svg_end_frame(struct svg *svg, int milliseconds);

/* The bytes written so far. */
size_t svg_size(struct svg *svg);

/* Frees the picture and returns its text, for the caller to free. */
char *svg_finish(struct svg *svg, struct svg_page page);

enum { SVG_START_SIZE = 16384 }; /* of a file: enough for svg_is_own() */

/* Whether a file that starts so is a picture of ours, and not one that someone has worked on. */
bool svg_is_own(const char *start);

/* As XML: what XML forbids, or a viewer might act on, becomes '?'. */
void svg_write_character(FILE *stream, wchar_t character);

/* The same for as much of anyone's text as takes the room of about `most` small letters. */
void svg_write_text(FILE *stream, const char *text, int most);

/*
 * Rows of squares of side 1, each an index into `colours` or 0 for none. A run of one colour is a
 * single stroke, so the file stays small.
 */
void svg_write_pixels(FILE *stream, const uint8_t *pixels, int width, int height,
                      const int *colours);

#endif
