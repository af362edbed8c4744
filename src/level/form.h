/* A map's eight turned and mirrored forms. */
#ifndef LEVEL_FORM_H
#define LEVEL_FORM_H

#include "level/level.h"

/* As bits: 4 swaps x and y, and then 1 reverses x and 2 reverses y. */
enum level_form {
    FORM_AS_DRAWN,
    FORM_MIRRORED, /* left to right */
    FORM_FLIPPED,  /* top to bottom */
    FORM_HALF_TURNED,
    FORM_TRANSPOSED,
    FORM_TURNED_RIGHT,
    FORM_TURNED_LEFT,
    FORM_COUNTER_TRANSPOSED,
    FORM_COUNT,
};

/* Where a place of any rectangle goes. From FORM_TRANSPOSED on, the width and height swap. */
struct point level_form_place(enum level_form form, struct point place, int width, int height);

static inline enum level_form level_form_undoing(enum level_form form)
{
    return form == FORM_TURNED_RIGHT  ? FORM_TURNED_LEFT
           : form == FORM_TURNED_LEFT ? FORM_TURNED_RIGHT
                                      : form;
}

/* A copy of a level in a form. */
struct level *level_in_form(const struct level *level, enum level_form form);

#endif
