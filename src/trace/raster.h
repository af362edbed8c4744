/*
 * A scene, flattened onto a rectangle of pixels that each stand for one cell or for a block of
 * them. It knows nothing of colours or characters.
 */
#ifndef TRACE_RASTER_H
#define TRACE_RASTER_H

#include "trace/scene.h"

struct pixel {
    const struct note *note; /* of the cell that gave the pixel its mark */
    int cell;
    uint16_t answer; /* in the round: the one whose search holds that cell */
    uint8_t mark;    /* enum mark */
    bool backward;

    uint16_t route;  /* 1 + the index of an answer whose route passes; 0 for none */
    uint8_t heading; /* enum direction: where that route goes next */
    bool target;
};

/* Zero it, frame it, then fill it. It is valid until the picture changes. Free it with
 * raster_free(). */
struct raster {
    struct point origin; /* the cell at the top left; it may be off the map */
    struct point block;  /* the cells across and down one pixel */
    int width, height;

    struct pixel *pixels;
    size_t capacity;
    unsigned marks; /* a bit for each that shows */
    bool partial;   /* a search or a route was left out, to save memory */
};

/* Sets the rectangle, and blanks it. */
void raster_frame(struct raster *raster, struct point origin, struct point block, int width,
                  int height);
void raster_fill(struct raster *raster, const struct scene *scene);
void raster_free(struct raster *raster);

/* The pixel that a cell falls on, or NULL if it is outside. */
struct pixel *raster_at(const struct raster *raster, struct point place);

/* The way from one cell to another: DIRECTION_PORTAL if they share no row, column or diagonal. */
enum direction raster_heading(const struct grid *grid, int from, int to);

#endif
