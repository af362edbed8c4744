/*
 * Pictures and films of the screen, as SVG. Lines and blocks are shapes, so that they join up in
 * any font.
 */
#ifndef UI_TERM_SCREENSHOT_H
#define UI_TERM_SCREENSHOT_H

#include "ui/term/canvas.h"

struct screenshot_cell {
    wchar_t glyph, accents[2];
    struct paint paint;
};

struct screenshot *screenshot_new(int width, int height, enum theme theme);

/* Each adds a frame of the screenshot's size. `cells` are in reading order. */
void screenshot_add(struct screenshot *screenshot, const struct screenshot_cell *cells,
                    int milliseconds);
void screenshot_add_canvas(struct screenshot *screenshot, const struct canvas *canvas,
                           int milliseconds);

/* Frees the screenshot and returns its text, for the caller to free. `title` is anyone's text. */
char *screenshot_finish(struct screenshot *screenshot, const char *title);

#endif
