/*
 * One map with one search on it, as SVG. On a small map each searched cell has its g, h and f and
 * an arrow to its parent. Drawn again for a later frame, it paints only the cells that have
 * changed.
 */
#ifndef SLIDE_DIAGRAM_H
#define SLIDE_DIAGRAM_H

#include "game/game.h"
#include "slide/svg.h"
#include "trace/scene.h"

enum { DIAGRAM_MOST_NUMBERED = 1000 }; /* cells */

/* What a frame shows. */
struct diagram_subject {
    const struct level *level; /* as it was at the start */
    const struct grid *grid;
    const struct game *game; /* whose fox and enemies are drawn; NULL to mark the search's ends */
    struct scene scene;
    int focus; /* a cell to ring, or GRID_NO_CELL */
};

static inline bool diagram_is_numbered(const struct grid *grid)
{
    return grid->width * grid->height <= DIAGRAM_MOST_NUMBERED;
}

/* The pixels for a cell's side. */
int diagram_scale(const struct grid *grid, int moves);

/* Begins with the coordinates, which lie above and to the left of `corner`. */
struct diagram *diagram_new(struct svg *svg, const struct grid *grid, int scale,
                            struct point corner);
void diagram_free(struct diagram *diagram);

void diagram_draw(struct diagram *diagram, const struct diagram_subject *subject);

/* Explains all that the diagrams have shown, with letters of `size`. Returns the height used. */
int diagram_draw_legend(struct diagram *const *diagrams, int count, struct point corner, int width,
                        int size);

/* The CSS that diagrams need. */
extern const char diagram_style[];

#endif
