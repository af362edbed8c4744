/* Days and streaks, the daily maze, and the daily puzzle with its calendar. */
#include "ui/modes/daily.h"

#include "base/text.h"
#include "solve/puzzle_generate.h"
#include "ui/map/sprites.h"
#include "ui/modes/introduction.h"
#include "ui/modes/winnable.h"
#include "ui/play/play.h"
#include "ui/widget/help.h"

#include <stdlib.h>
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
    struct tm date = {};
    localtime_r(&(time_t){time(nullptr)}, &date);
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

static const struct score *win_as(const struct scores *scores, enum score_kind kind, int day)
{
    const struct score *best =
        scores_find(scores, (struct score_key){kind, (uint64_t)day, DIFFICULTY_NORMAL, true});
    return best && best->won ? best : nullptr;
}

/* The win of a day's puzzle on that day, or NULL. */
static const struct score *win_of(const struct scores *scores, int day)
{
    return win_as(scores, SCORE_DAILY_PUZZLE, day);
}

int days_streak(const struct scores *scores, int day)
{
    int streak = win_of(scores, day) != nullptr;
    while (win_of(scores, day = days_add(day, -1)))
        streak++;
    return streak;
}

struct phrase days_share(const struct scores *scores, int day, bool unicode)
{
    const struct score *best = win_of(scores, day);
    if (!best)
        return (struct phrase){""};
    return phrase_format("%s %s %s, streak %d", wording_day("Hounded", (uint64_t)day).text,
                         wording_stars(&(struct canvas){.unicode = unicode}, best->stars).text,
                         wording_moves(score_moves(best)).text, days_streak(scores, day));
}

void daily_maze_run(struct career *career)
{
    if (!introduction_ask_pace(career, nullptr))
        return;
    uint64_t day = (uint64_t)days_today();
    struct phrase name = wording_day("Daily", day);
    struct level *level = winnable_generate(
        career, (struct winnable_request){name.text, day, .difficulty = WINNABLE_DAILY_DIFFICULTY});
    if (!level)
        return;
    introduction_show_new(career, level);
    play_run(&(struct play_request){&modes[SCORE_DAILY], career, level, name.text, .id = day});
    level_free(level);
}

struct phrase daily_maze_progress(const struct career *career)
{
    const struct score *best = career_best(career, SCORE_DAILY, (uint64_t)days_today());
    return best && best->won ? wording_stars(&career->ui->canvas, best->stars)
                             : (struct phrase){""};
}

enum { MONDAY_DIFFICULTY = 2, DAY_WIDTH = 7, WEEK_WIDTH = 7 * DAY_WIDTH, BOX_HEIGHT = 18 };
enum { MOST_WEEKS = 6, FIRST_YEAR = 2000 };

enum { ACTION_EARLIER_MONTH = ACTION_OWN, ACTION_LATER_MONTH };

static const struct binding bindings[] = {
    {ACTION_ACCEPT, "Enter Space", "play that day's puzzle", "play", nullptr},
    {ACTION_LEFT, "Left a h", "the day before", "earlier", nullptr},
    {ACTION_RIGHT, "Right d l", "the day after", "later", nullptr},
    {ACTION_UP, "Up w k", "the week before", nullptr, nullptr},
    {ACTION_DOWN, "Down s j", "the week after", nullptr, nullptr},
    {ACTION_EARLIER_MONTH, "PgUp", "four weeks before", nullptr, nullptr},
    {ACTION_LATER_MONTH, "PgDn", "four weeks after", nullptr, nullptr},
    BINDINGS_LEAVE,
    {},
};

/* A past day's result is of a kind of its own, so a streak is a true one. */
struct calendar {
    struct career *career;
    int today;
    int days_back; /* from today to the chosen day, which therefore moves on at midnight */
    bool making;
};

static int chosen_day(const struct calendar *calendar)
{
    return days_add(calendar->today, -calendar->days_back);
}

static int first_of_month(int day)
{
    return day / 100 * 100 + 1;
}

static void draw_day(const struct calendar *calendar, int day, struct canvas *canvas,
                     struct point at)
{
    const struct score *win = win_of(&calendar->career->scores, day);
    const struct score *late = win_as(&calendar->career->scores, SCORE_PAST_PUZZLE, day);
    bool chosen = day == chosen_day(calendar);
    struct phrase stars =
        win || late ? wording_stars(canvas, (win ? win : late)->stars) : (struct phrase){""};
    if (chosen)
        canvas_fill(canvas, (struct rect){at.x, at.y, DAY_WIDTH, 1}, STYLE_CHOSEN, L' ');
    canvas_print(canvas, at.x + 1, at.y, 2,
                 chosen                  ? STYLE_CHOSEN
                 : day > calendar->today ? STYLE_DIM
                                         : STYLE_PLAIN,
                 "%2d", day % 100);
    canvas_text(canvas, at.x + 3, at.y, 3,
                chosen ? STYLE_CHOSEN
                : win  ? STYLE_STAR
                       : STYLE_DIM,
                stars.text);
}

static void draw_month(const struct calendar *calendar, struct canvas *canvas, struct rect area)
{
    char title[32];
    int first = first_of_month(chosen_day(calendar)), month = first / 100;
    struct tm date = date_after(first, 0);
    strftime(title, sizeof title, "%B %Y", &date);
    canvas_centre(canvas, area.x, area.y, area.width, STYLE_STRONG, title);
    canvas_text(canvas, area.x, area.y + 1, area.width, STYLE_KEY_NAME,
                " Mon    Tue    Wed    Thu    Fri    Sat    Sun");
    int slot = days_weekday(first);
    for (int day = first; day / 100 == month; day = days_add(day, 1), slot++)
        draw_day(calendar, day, canvas,
                 (struct point){area.x + slot % 7 * DAY_WIDTH, area.y + 2 + slot / 7});
}

static void draw(void *state, struct canvas *canvas)
{
    const struct calendar *calendar = state;
    const struct scores *scores = &calendar->career->scores;
    bool has_month = canvas->height > BOX_HEIGHT && canvas->width >= WEEK_WIDTH + 4;
    struct rect box = canvas_middle(canvas, WEEK_WIDTH + 4, has_month ? BOX_HEIGHT + 1 : 10);
    box.height--;
    if (banner_fits(canvas, canvas->height - box.height - 2)) {
        box.y += (BANNER_ROWS + 1) / 2;
        banner_draw(canvas, box.y);
    }
    struct rect at = canvas_box(canvas, box, "Daily puzzle");
    at.y++;
    if (has_month) {
        draw_month(calendar, canvas, at);
        at.y += MOST_WEEKS + 3;
    }
    int streak = days_streak(scores, calendar->today);
    canvas_centre(canvas, at.x, at.y, at.width, streak ? STYLE_STAR : STYLE_DIM,
                  phrase_format("Streak: %d day%s", streak, text_plural(streak)).text);
    struct phrase share = days_share(scores, calendar->today, canvas->unicode);
    struct phrase past = wording_day("Press Enter for", (uint64_t)chosen_day(calendar));
    const char *news = calendar->making      ? "Making the puzzle"
                       : calendar->days_back ? past.text
                       : *share.text         ? share.text
                                             : "Press Enter for today's puzzle.";
    canvas_centre(canvas, at.x, at.y + 2, at.width, STYLE_STRONG, news);
    canvas_centre(canvas, at.x, at.y + 4, at.width, STYLE_DIM,
                  calendar->days_back ? "A past day does not count for the streak."
                  : *share.text       ? "Left on the terminal when you quit, to copy."
                                      : "The same for everyone, and hardest on Sunday.");
    help_draw_hints(canvas, box.y + box.height, bindings, nullptr);
}

static void play_chosen(struct calendar *calendar, struct screen *screen)
{
    struct career *career = calendar->career;
    int day = chosen_day(calendar);
    enum score_kind kind = calendar->days_back ? SCORE_PAST_PUZZLE : SCORE_DAILY_PUZZLE;
    calendar->making = true;
    screen_show(career->ui, screen);
    struct level *level = puzzle_generate(
        (struct puzzle_recipe){(uint64_t)day, .difficulty = MONDAY_DIFFICULTY + days_weekday(day)});
    calendar->making = false;
    struct phrase name = wording_day("Puzzle", (uint64_t)day);
    free(level->texts[LEVEL_NAME]);
    level->texts[LEVEL_NAME] = text_format("%s", name.text);
    introduction_show_new(career, level);
    struct play_outcome outcome = play_run(
        &(struct play_request){&modes[kind], career, level, name.text, .id = (uint64_t)day});
    if (outcome.won && kind == SCORE_DAILY_PUZZLE)
        career->parting = days_share(&career->scores, day, career->ui->canvas.unicode);
    level_free(level);
}

static void choose_day(struct calendar *calendar, int action)
{
    static const int steps_back[] = {
        [ACTION_LEFT] = 1,  [ACTION_RIGHT] = -1,         [ACTION_UP] = 7,
        [ACTION_DOWN] = -7, [ACTION_EARLIER_MONTH] = 28, [ACTION_LATER_MONTH] = -28};
    int days_back = calendar->days_back + steps_back[action];
    if (days_add(calendar->today, -days_back) / 10000 >= FIRST_YEAR)
        calendar->days_back = days_back > 0 ? days_back : 0;
}

void daily_puzzle_run(struct career *career)
{
    int today = days_today();
    struct calendar calendar = {career, .today = today};
    struct screen screen = {.draw = draw, .state = &calendar};
    if (win_of(&career->scores, today))
        career->parting = days_share(&career->scores, today, career->ui->canvas.unicode);
    for (;;) {
        struct event event = screen_next(career->ui, &screen);
        calendar.today = days_today();
        int action = bindings_action_any_case(bindings, nullptr, event.key);
        if (event.kind == EVENT_QUIT || action == ACTION_BACK || action == ACTION_QUIT)
            return;
        if (action == ACTION_ACCEPT)
            play_chosen(&calendar, &screen);
        else if (action == ACTION_HELP)
            help_show(career->ui,
                      &(struct help){"Daily puzzle",
                                     "Everyone gets the same puzzle on the same date. Try it as "
                                     "often as you like: solving it on its day keeps your streak.",
                                     .keys = bindings});
        else
            choose_day(&calendar, action);
    }
}

struct phrase daily_puzzle_progress(const struct career *career)
{
    int today = days_today(), streak = days_streak(&career->scores, today);
    const struct score *win = win_of(&career->scores, today);
    struct phrase stars = wording_stars(&career->ui->canvas, win ? win->stars : 0);
    return streak ? phrase_format("streak %d %s", streak, stars.text) : (struct phrase){""};
}
