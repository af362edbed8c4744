#include "ui/widget/wording.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

struct phrase wording_format(const char *format, ...)
{
    struct phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

struct phrase wording_time(int64_t milliseconds, bool tenths)
{
    int64_t seconds = milliseconds / 1000;
    struct phrase whole = wording_format("%" PRId64 ":%02d", seconds / 60, (int)(seconds % 60));
    return tenths ? wording_format("%s.%d", whole.text, (int)(milliseconds / 100 % 10)) : whole;
}

struct phrase wording_moves(int64_t moves)
{
    return wording_format("%" PRId64 " move%s", moves, text_plural(moves));
}

struct phrase wording_stars(const struct canvas *canvas, int stars)
{
    const char *won = canvas_pick(canvas, "★", "*"), *missed = canvas_pick(canvas, "☆", "-");
    return wording_format("%s%s%s", stars > 0 ? won : missed, stars > 1 ? won : missed,
                          stars > 2 ? won : missed);
}
