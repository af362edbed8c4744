/* The terminal as a device: its modes, its size and its picture. Only terminal.c knows curses. */
#ifndef UI_TERM_TERMINAL_H
#define UI_TERM_TERMINAL_H

#include "base/error.h"
#include "ui/term/canvas.h"

struct display;

/* Takes over standard input and output. NULL, with the cause, if they will not do. */
struct display *terminal_open(struct error *error);
void terminal_close(struct display *terminal);

/* Gives the terminal back for a while, and takes it again. The next frame is then drawn whole. */
void terminal_leave(struct display *terminal);
void terminal_enter(struct display *terminal);

/* Takes note of a new size. */
void terminal_measure(struct display *terminal);

/* Blanks a canvas, and gives it the terminal's size and abilities under these choices. */
void terminal_prepare(struct display *terminal, struct canvas *canvas, enum theme theme,
                      bool ascii);

/* Sends what differs from the last frame. */
void terminal_show(struct display *terminal, const struct canvas *canvas);

void terminal_report_mouse(struct display *terminal, bool wanted);

#endif
