/* A title, up to four diagrams of one map with a heading and a caption each, and a legend. */
#ifndef SLIDE_SLIDE_H
#define SLIDE_SLIDE_H

#include "slide/diagram.h"
#include "trace/hunt.h"

/* `title` is anyone's text. It must outlive the slide, and so must the tracers. */
struct slide *slide_new(const char *title, struct tracer *const *tracers, int count);
void slide_free(struct slide *slide);

/* Draws one tracer's part of the frame. */
void slide_draw(struct slide *slide, int tracer, const struct diagram_subject *subject,
                const char *caption);

/* Ends the frame, with a few words at the top right. Returns the bytes written so far. */
size_t slide_end_frame(struct slide *slide, const char *words, int milliseconds);

/* Frees the slide and returns its text, for the caller to free. */
char *slide_finish(struct slide *slide);

#endif
