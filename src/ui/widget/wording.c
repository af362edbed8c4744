#include "ui/widget/wording.h"

#include "base/text.h"

#include <inttypes.h>

struct phrase wording_time(int64_t milliseconds, bool tenths)
{
    int64_t seconds = milliseconds / 1000;
    struct phrase whole = phrase_format("%" PRId64 ":%02d", seconds / 60, (int)(seconds % 60));
    return tenths ? phrase_format("%s.%d", whole.text, (int)(milliseconds / 100 % 10)) : whole;
}

struct phrase wording_time_beside(const struct game_rules *turns, int64_t milliseconds,
                                  int64_t other)
{
    if (turns)
        return wording_turns(turns, milliseconds);
    struct phrase time = wording_time(milliseconds, true);
    bool look_alike = milliseconds != other && milliseconds / 100 == other / 100;
    return look_alike ? phrase_format("%s%02d", time.text, (int)(milliseconds % 100)) : time;
}

int64_t wording_turn_of(const struct game_rules *rules, int64_t tick)
{
    return tick > 0 ? (tick - 1) * rules->fox_pace / STEP_DEBT + 1 : 0;
}

struct phrase wording_turns(const struct game_rules *rules, int64_t milliseconds)
{
    int64_t turns = wording_turn_of(rules, (milliseconds * GAME_TICKS_PER_SECOND + 500) / 1000);
    return phrase_format("%" PRId64 " turn%s", turns, text_plural(turns));
}

struct phrase wording_clock(const struct game *game, int64_t milliseconds, bool tenths)
{
    return game->ruleset->waits ? wording_turns(&game->rules, milliseconds)
                                : wording_time(milliseconds, tenths);
}

struct phrase wording_day(const char *words, uint64_t day)
{
    return phrase_format("%s %04" PRIu64 "-%02d-%02d", words, day / 10000, (int)(day / 100 % 100),
                         (int)(day % 100));
}

struct phrase wording_moves(int64_t moves)
{
    return phrase_format("%" PRId64 " move%s", moves, text_plural(moves));
}

struct phrase wording_stars(const struct canvas *canvas, int stars)
{
    const char *won = canvas_pick(canvas, "★", "*"), *missed = canvas_pick(canvas, "☆", "-");
    return phrase_format("%s%s%s", stars > 0 ? won : missed, stars > 1 ? won : missed,
                         stars > 2 ? won : missed);
}
