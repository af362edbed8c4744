/*
 * Pictures and films of the screen, as SVG. Lines and blocks are shapes, so that they join up in
 * any font.
 */
#ifndef UI_TERM_SNAPSHOT_H
#define UI_TERM_SNAPSHOT_H

#include "ui/term/canvas.h"

struct snapshot_cell {
    wchar_t glyph, accents[2];
    struct paint paint;
};

struct snapshot *snapshot_new(int width, int height, enum theme theme);

/* Each adds a frame of the snapshot's size. `cells` are in reading order. */
void snapshot_add(struct snapshot *snapshot, const struct snapshot_cell *cells, int milliseconds);
void snapshot_add_canvas(struct snapshot *snapshot, const struct canvas *canvas, int milliseconds);

/* Frees the snapshot and returns its text, for the caller to free. `title` is anyone's text. */
char *snapshot_finish(struct snapshot *snapshot, const char *title);

#endif
