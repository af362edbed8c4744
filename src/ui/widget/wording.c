#include "ui/widget/wording.h"

#include <stdio.h>

struct phrase wording_time(int64_t milliseconds, bool tenths)
{
    struct phrase phrase;
    int seconds = (int)(milliseconds / 1000);
    int used = snprintf(phrase.text, sizeof phrase.text, "%d:%02d", seconds / 60, seconds % 60);
    if (tenths)
        snprintf(phrase.text + used, sizeof phrase.text - used, ".%d",
                 (int)(milliseconds / 100 % 10));
    return phrase;
}

struct phrase wording_stars(const struct canvas *canvas, int stars)
{
    const char *won = canvas_pick(canvas, "★", "*"), *missed = canvas_pick(canvas, "☆", "-");
    struct phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s%s%s", stars > 0 ? won : missed,
             stars > 1 ? won : missed, stars > 2 ? won : missed);
    return phrase;
}
