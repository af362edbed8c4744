/* The daily maze. The date, as 20270131, is its seed and the id of its scores. */
#include "ui/modes/modes.h"
#include "ui/modes/winnable.h"

#include <inttypes.h>
#include <time.h>

enum { DIFFICULTY = 5 };

static uint64_t today(void)
{
    struct tm date = {0};
    localtime_r(&(time_t){time(NULL)}, &date);
    return (uint64_t)(date.tm_year + 1900) * 10000 + (uint64_t)(date.tm_mon + 1) * 100 +
           date.tm_mday;
}

static struct phrase with_date(const char *words, uint64_t day)
{
    return wording_format("%s %04" PRIu64 "-%02d-%02d", words, day / 10000, (int)(day / 100 % 100),
                          (int)(day % 100));
}

static void play(struct career *career)
{
    uint64_t day = today();
    struct phrase name = with_date("Daily", day);
    struct level *level = winnable_generate(
        career, (struct winnable_request){name.text, day, .difficulty = DIFFICULTY});
    if (level)
        play_run(&(struct play_request){&mode_daily, career, level, name.text, .id = day});
    level_free(level);
}

static struct mode_entry entry(const struct career *career)
{
    const struct score *best = career_best(career, mode_daily.kind, today());
    struct mode_entry row = {.label = "Daily maze"};
    if (best && best->won)
        row.progress = wording_stars(&career->ui->canvas, best->stars);
    return row;
}

static struct phrase score_label(const struct score *score)
{
    return with_date("daily maze of", score->key.id);
}

const struct mode mode_daily = {
    .kind = SCORE_DAILY,
    .keeps_results = true,
    .may_restart = true,
    .earns_stars = true,
    .play = play,
    .entry = entry,
    .score_label = score_label,
};
