/*
 * The look of a slide: a title, up to four diagrams of one map with a heading and a caption each,
 * and a legend. On a small map each searched cell has its g, h and f and an arrow to its parent.
 */
#ifndef SLIDE_SLIDE_H
#define SLIDE_SLIDE_H

#include "trace/hunt.h"
#include "trace/showing.h"

/* What a slide is of. All that it points to must outlive the slide. */
struct slide_subject {
    const char *title;         /* anyone's text */
    const struct level *level; /* as it was at the start */
    const struct grid *grid;
    const struct game *game; /* whose fox and enemies are drawn; NULL to mark the search's ends */
    struct tracer *const *tracers;
    int count;
};

struct slide *slide_new(struct slide_subject subject);

/* Draws one tracer's part of the frame, with a ring on `focus` unless that is GRID_NO_CELL. */
void slide_draw(struct slide *slide, int tracer, const struct showing *showing, int focus,
                const char *caption);

/* Ends the frame, with a few words at the top right. Returns the bytes written so far. */
size_t slide_end_frame(struct slide *slide, const char *words, int milliseconds);

/* Frees the slide and returns its text, for the caller to free. */
char *slide_finish(struct slide *slide);

#endif
