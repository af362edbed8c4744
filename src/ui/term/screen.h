/*
 * The one event loop. A screen describes itself and asks for events until it is done:
 *
 *     struct screen screen = {.draw = draw, .state = &state};
 *     for (;;) {
 *         struct event event = screen_next(ui, &screen);
 *         if (event.kind == EVENT_QUIT)
 *             break;
 *         ...
 *     }
 *
 * One screen runs another by calling it. No time passes for the caller meanwhile, so it should set
 * its deadline afresh afterwards.
 */
#ifndef UI_TERM_SCREEN_H
#define UI_TERM_SCREEN_H

#include "base/error.h"
#include "input/keyboard.h"
#include "store/settings.h"
#include "ui/term/canvas.h"

/* What every screen shares. */
struct ui {
    struct loop *loop;
    struct canvas canvas;     /* its size and abilities are always the terminal's */
    struct settings settings; /* in force; a change of theme or `ascii` shows on the next frame */
    struct error notice;      /* why something stored could not be read or saved; "" for nothing */
};

struct screen {
    /* Draws the whole frame on a blank canvas. Only what differs is sent to the terminal. */
    void (*draw)(void *state, struct canvas *canvas);
    void *state;
    bool wants_mouse;
    int64_t deadline; /* by clock_now(), for EVENT_TIME; 0 for none */
    int descriptor;   /* for EVENT_READABLE; 0 or less for none */
    bool unchanged;   /* set it to spare the next call its drawing; each call clears it */
};

/* Brings the deadline forward to `due`, unless that is later or 0. */
static inline void screen_wake_by(struct screen *screen, int64_t due)
{
    if (due && (!screen->deadline || due < screen->deadline))
        screen->deadline = due;
}

/* Takes over the terminal. False, with the cause, if there is none that will do. */
bool ui_open(struct ui *ui, const struct settings *settings, bool allows_colour,
             struct error *error);

/* Gives the terminal back. Returns the signal that asked the program to end, or 0. */
int ui_close(struct ui *ui);

/* Whether EVENT_QUIT has come. */
bool ui_is_quitting(const struct ui *ui);

/*
 * Draws the screen, unless more keys are already waiting, and sleeps until something happens.
 * Below 40x12 it shows "too small", no time passes, and only the keys for leaving come through.
 */
struct event screen_next(struct ui *ui, struct screen *screen);

/* Draws at once: for a word of explanation before slow work. */
void screen_show(struct ui *ui, struct screen *screen);

#endif
