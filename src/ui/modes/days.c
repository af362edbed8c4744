#include "ui/modes/days.h"

#include <inttypes.h>
#include <time.h>

static int day_of(const struct tm *date)
{
    return (date->tm_year + 1900) * 10000 + (date->tm_mon + 1) * 100 + date->tm_mday;
}

/* In universal time, which has no skipped or doubled days. */
static struct tm date_after(int day, int count)
{
    struct tm date = {
        .tm_year = day / 10000 - 1900, .tm_mon = day / 100 % 100 - 1, .tm_mday = day % 100 + count};
    timegm(&date);
    return date;
}

int days_today(void)
{
    struct tm date = {0};
    localtime_r(&(time_t){time(NULL)}, &date);
    return day_of(&date);
}

int days_add(int day, int count)
{
    struct tm date = date_after(day, count);
    return day_of(&date);
}

int days_weekday(int day)
{
    return (date_after(day, 0).tm_wday + 6) % 7;
}

struct phrase days_label(const char *words, uint64_t day)
{
    return phrase_format("%s %04" PRIu64 "-%02d-%02d", words, day / 10000, (int)(day / 100 % 100),
                         (int)(day % 100));
}

const struct score *days_solved(const struct scores *scores, int day)
{
    const struct score *best = scores_find(
        scores, (struct score_key){SCORE_DAILY_PUZZLE, (uint64_t)day, DIFFICULTY_NORMAL, true});
    return best && best->won ? best : NULL;
}

int days_streak(const struct scores *scores, int day)
{
    int streak = days_solved(scores, day) != NULL;
    while (days_solved(scores, day = days_add(day, -1)))
        streak++;
    return streak;
}

struct phrase days_share(const struct scores *scores, int day, bool unicode)
{
    const struct score *best = days_solved(scores, day);
    if (!best)
        return (struct phrase){""};
    return phrase_format("%s %s %s, streak %d", days_label("Hounded", (uint64_t)day).text,
                         wording_stars(&(struct canvas){.unicode = unicode}, best->stars).text,
                         wording_moves(score_moves(best)).text, days_streak(scores, day));
}
