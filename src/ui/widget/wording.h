/* Small phrases that several screens share. */
#ifndef UI_WIDGET_WORDING_H
#define UI_WIDGET_WORDING_H

#include "base/text.h"
#include "level/level.h"
#include "ui/term/canvas.h"

/* "1:07", or "1:07.4" with `tenths`. */
struct phrase wording_time(int64_t milliseconds, bool tenths);

/* With tenths, or with thousandths if it would otherwise read as a different time does. */
struct phrase wording_time_beside(int64_t milliseconds, int64_t other);

/* "WORDS 2027-01-31", for the day 20270131. */
struct phrase wording_day(const char *words, uint64_t day);

/* "1 move", "12 moves". */
struct phrase wording_moves(int64_t moves);

/* So many out of three. */
struct phrase wording_stars(const struct canvas *canvas, int stars);

#endif
