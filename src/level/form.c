/* Turns and mirrors places, and whole levels. */
#include "level/form.h"

struct point level_form_place(enum level_form form, struct point place, int width, int height)
{
    if (form & FORM_TRANSPOSED)
        return level_form_place(form - FORM_TRANSPOSED, (struct point){place.y, place.x}, height,
                                width);
    return (struct point){form & FORM_MIRRORED ? width - 1 - place.x : place.x,
                          form & FORM_FLIPPED ? height - 1 - place.y : place.y};
}

struct level *level_in_form(const struct level *level, enum level_form form)
{
    struct level *turned = level_copy(level);
    if (form & FORM_TRANSPOSED) {
        turned->width = level->height;
        turned->height = level->width;
    }
    for (struct point at = {}; at.y < level->height; at.y++)
        for (at.x = 0; at.x < level->width; at.x++)
            level_set(turned, level_form_place(form, at, level->width, level->height),
                      level_at(level, at));
    return turned;
}
