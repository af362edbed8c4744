/* The terminal as a device: its modes, its size and its picture. */
#ifndef UI_TERM_TERMINAL_H
#define UI_TERM_TERMINAL_H

#include "base/error.h"
#include "ui/term/canvas.h"

/* Whether the locale and the font allow more than ASCII for lines, arrows and tiles. */
bool terminal_has_symbols(void);

/* Takes over standard input and output. False, with the cause, if they will not do. */
bool terminal_open(bool allows_colour, struct error *error);
void terminal_close(void);

/* Gives the terminal back for a while, and takes it again. The next frame is then drawn whole. */
void terminal_leave(void);
void terminal_enter(void);

/* How many milliseconds Esc should wait to see whether it starts a longer key. */
int terminal_escape_delay(void);

/* Takes note of a new size. */
void terminal_measure(void);

/* Blanks a canvas, and gives it the terminal's size and abilities under these choices. */
void terminal_prepare(struct canvas *canvas, enum theme theme, bool ascii);

/* Sends what differs from the last frame. */
void terminal_show(const struct canvas *canvas);

void terminal_report_mouse(bool wanted);

#endif
