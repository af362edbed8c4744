/* The daily maze. */
#include "ui/modes/days.h"
#include "ui/modes/introduction.h"
#include "ui/modes/modes.h"
#include "ui/modes/winnable.h"

static void play(struct career *career)
{
    if (!introduction_ask_pace(career, NULL))
        return;
    uint64_t day = (uint64_t)days_today();
    struct phrase name = days_label("Daily", day);
    struct level *level = winnable_generate(
        career, (struct winnable_request){name.text, day, .difficulty = WINNABLE_DAILY_DIFFICULTY});
    if (!level)
        return;
    introduction_show_new(career, level);
    play_run(&(struct play_request){&mode_daily, career, level, name.text, .id = day});
    level_free(level);
}

static struct mode_entry entry(const struct career *career)
{
    const struct score *best = career_best(career, mode_daily.kind, (uint64_t)days_today());
    struct mode_entry row = {.label = "Daily maze"};
    if (best && best->won)
        row.progress = wording_stars(&career->ui->canvas, best->stars);
    return row;
}

static struct phrase score_label(const struct score *score)
{
    return days_label("daily maze of", score->key.id);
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
