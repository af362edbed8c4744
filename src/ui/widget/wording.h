/* Small phrases that several screens share. */
#ifndef UI_WIDGET_WORDING_H
#define UI_WIDGET_WORDING_H

#include "base/text.h"
#include "game/game.h"
#include "ui/term/canvas.h"

/* "1:07", or "1:07.4" with `tenths`. */
struct phrase wording_time(int64_t milliseconds, bool tenths);

/*
 * With tenths, or with thousandths if it would otherwise read as a different time does. `turns` is
 * the rules of a chase that is played in turns, which are then given instead; or NULL.
 */
struct phrase wording_time_beside(const struct game_rules *turns, int64_t milliseconds,
                                  int64_t other);

/* The turn in which a tick falls, counted in steps on floor from 1; 0 for tick 0. */
int64_t wording_turn_of(const struct game_rules *rules, int64_t tick);

/* A time of a chase that is played in turns: "1 turn", "40 turns". */
struct phrase wording_turns(const struct game_rules *rules, int64_t milliseconds);

/* A time of a chase: in turns if it is played so, and otherwise as wording_time(). */
struct phrase wording_clock(const struct game *game, int64_t milliseconds, bool tenths);

/* "WORDS 2027-01-31", for the day 20270131. */
struct phrase wording_day(const char *words, uint64_t day);

/* "1 move", "12 moves". */
struct phrase wording_moves(int64_t moves);

/* So many out of three. */
struct phrase wording_stars(const struct canvas *canvas, int stars);

#endif
