/* The campaign, the daily games and endless, and what a new player is asked and shown. */
#include "base/memory.h"
#include "base/text.h"
#include "level/format/pack.h"
#include "solve/bot.h"
#include "solve/puzzle.h"
#include "solve/puzzle_generate.h"
#include "support/run.h"
#include "support/screens.h"
#include "support/stored.h"
#include "support/test.h"
#include "support/title.h"
#include "ui/modes/daily.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

/* The steps of a bot that runs for the nearest gem, which is enough for the first level. */
static void send_first_win(struct pty *pty)
{
    struct error error;
    struct level_file *file = shipped_read(shipped_at("campaign", 0), LEVEL_NEED_PLAYER);
    struct game *game = game_new(file->level, (struct game_options){}, &error);
    struct bot *bot = bot_new(game, BOT_GREEDY, 1);
    while (!game_is_over(game) && game_tick(game, bot_command(bot)))
        if (game_happened(game, GAME_EVENT_FOX_MOVED))
            pty_send(pty, (char[]){"wdsa"[game->state.fox.heading], '\0'});
    bot_free(bot);
    game_free(game);
    level_file_free(file);
}

TEST(a_win_in_the_campaign_leads_to_the_next_level)
{
    title_new_seasoned_home();
    struct pty *pty = PTY_START("--turn-based", shipped_at("campaign", 0)->name);
    title_wait_for_level(pty, 0);
    send_first_win(pty);
    pty_wait_for(pty, "Next level");
    pty_send(pty, PRESS_ENTER);
    title_wait_for_level(pty, 1);
    title_end(pty);
    pty = title_open();
    assert_contains(pty_text(pty), " 1 won");
    title_end(pty);
}

static char *open_generated(const char *entry, const char *name, const char *last_hints)
{
    struct pty *pty = title_open();
    title_choose(pty, entry);
    pty_wait_for(pty, last_hints);
    assert_contains(pty_text(pty), name);
    char *screen = text_format("%s", pty_text(pty));
    title_end(pty);
    return screen;
}

TEST(the_daily_maze_is_the_same_all_day_and_endless_is_new_each_time)
{
    title_new_seasoned_home();
    const char *daily = "restart  ? help  q quit", *endless = "routes  ? help  q quit";
    char *screens[] = {open_generated("Daily maze", "Daily 2", daily),
                       open_generated("Daily maze", "Daily 2", daily),
                       open_generated("Endless", "Endless 1", endless),
                       open_generated("Endless", "Endless 1", endless)};
    bool same_day = strncmp(screens[0], screens[1], strlen(" Daily 2027-01-31")) == 0;
    if (same_day) /* unless midnight came between them */
        assert_string_equal(screens[0], screens[1]);
    assert_string_not_equal(screens[2], screens[3]);
    for (size_t i = 0; i < COUNT_OF(screens); i++)
        free(screens[i]);
}

TEST(the_pace_is_asked_for_once_and_not_of_anyone_who_has_said_or_played)
{
    screens_new_home();
    struct pty *pty = title_open();
    title_choose_pack(pty, "The chases alone");
    pty_send(pty, PRESS_ENTER);
    pty_wait_for(pty, "Real time or turns?");
    pty_send(pty, PRESS_ENTER);
    title_wait_for_level(pty, 0);
    pty_wait_for(pty, "route to you is drawn");
    title_end(pty);
    assert_contains(text_of_file(stored_file(FOLDER_CONFIG, "settings", nullptr)),
                    "turn-based: no\n");

    for (int reason = 0; reason < 3; reason++) {
        if (reason > 0)
            screens_new_home();
        if (reason == 1)
            stored_file(FOLDER_DATA, "scores",
                        "hounded-scores: 1\nendless 0 normal real-time 10 - 0 0 own endless\n");
        pty = PTY_START(reason == 2 ? "--turn-based" : "--ascii");
        title_choose_pack(pty, "The chases alone");
        pty_send(pty, PRESS_ENTER);
        title_wait_for_level(pty, 0);
        title_end(pty);
    }
}

TEST(what_is_new_in_a_puzzle_shows_itself_only_the_first_time)
{
    screens_new_home();
    for (int visit = 0; visit < 2; visit++) {
        struct pty *pty = title_open();
        title_choose_pack(pty, "The puzzle book");
        pty_send(pty, "\033[F" PRESS_ENTER);
        if (visit == 0) {
            pty_wait_for(pty, "New: ");
            pty_send(pty, PRESS_ESCAPE);
        }
        pty_wait_for(pty, "Moves");
        title_end(pty);
    }
}

TEST(solving_the_daily_puzzle_starts_a_streak_and_leaves_a_line_to_share)
{
    title_new_seasoned_home();
    int day = days_today();
    struct level *level =
        puzzle_generate((struct puzzle_recipe){(uint64_t)day, .difficulty = 2 + days_weekday(day)});
    struct puzzle_answer answer = puzzle_solve_level(level, PUZZLE_MAX_STATES);
    struct pty *pty = title_open();
    title_choose(pty, "Daily puzzle");
    pty_wait_for(pty, "Streak: 0 days");
    pty_send(pty, PRESS_ENTER);
    pty_wait_for(pty, "Moves");
    if (days_today() == day) { /* unless midnight came between */
        for (int i = 0; i < answer.command_count; i++)
            pty_send(pty, (char[]){"?wdsa ."[answer.commands[i]], '\0'});
        pty_wait_for(pty, "Puzzle solved");
        pty_send(pty, PRESS_ENTER);
        pty_wait_for(pty, "Streak: 1 day");
        pty_send(pty, "qq");
        assert_int_equal(pty_wait_exit(pty), 0);
        struct phrase line = phrase_format(
            "%s *** %d moves, streak 1", wording_day("Hounded", (uint64_t)day).text, answer.moves);
        assert_contains(pty_text(pty), line.text);
        assert_contains(RUN("scores").out, line.text);
        pty_finish(pty);
    } else {
        title_end(pty);
    }
    free(answer.commands);
    level_free(level);
}

TEST(a_title_left_open_past_midnight_no_longer_shows_the_daily_as_solved)
{
    /* Each try is in a time zone whose midnight is so many seconds off. */
    bool was_shown = false;
    for (int wait = 2; !was_shown; wait *= 2) {
        assert_true(wait < 60);
        time_t now = time(nullptr);
        int behind = (int)((now + wait) % (24 * 60 * 60));
        struct phrase zone =
            phrase_format("TZ=XXX+%d:%d:%d", behind / 3600, behind / 60 % 60, behind % 60);
        char scores[128];
        strftime(scores, sizeof scores,
                 "hounded-scores: 1\ndaily-puzzle %Y%m%d normal turn-based 1000 500 3 0 own x\n",
                 gmtime(&(time_t){now - behind}));
        title_new_seasoned_home();
        stored_file(FOLDER_DATA, "scores", scores);
        struct pty *pty = pty_start(
            (struct pty_options){.environment = (const char *const[]){zone.text, nullptr}},
            (const char *const[]){"--ascii", nullptr});
        pty_wait_for(pty, "q quit");
        was_shown = pty_find(pty, "streak 1 ***", nullptr);
        pty_wait_gone(pty, "streak 1 ***");
        pty_wait_for(pty, "streak 1");
        title_end(pty);
    }
}

static void send_moves(struct pty *pty, const struct level *level)
{
    struct puzzle_answer answer = puzzle_solve_level(level, PUZZLE_MAX_STATES);
    for (int i = 0; i < answer.command_count; i++)
        pty_send(pty, (char[]){"?wdsa ."[answer.commands[i]], '\0'});
    free(answer.commands);
    pty_wait_for(pty, "Puzzle solved");
}

TEST(a_past_daily_puzzle_is_played_and_scored_but_makes_no_streak)
{
    title_new_seasoned_home();
    int today = days_today(), day = days_add(today, -1);
    struct level *level =
        puzzle_generate((struct puzzle_recipe){(uint64_t)day, .difficulty = 2 + days_weekday(day)});
    struct pty *pty = title_open();
    title_choose(pty, "Daily puzzle");
    pty_send(pty, PRESS_LEFT PRESS_ENTER);
    pty_wait_for(pty, "Moves");
    if (days_today() == today) { /* unless midnight came between */
        send_moves(pty, level);
        pty_send(pty, PRESS_ENTER);
        pty_wait_for(pty, "Streak: 0 days");
        assert_contains(RUN("scores").out, wording_day("past puzzle of", (uint64_t)day).text);
    }
    title_end(pty);
    level_free(level);
}

TEST(the_last_puzzle_leads_on_to_one_that_is_unsolved)
{
    title_new_seasoned_home();
    struct level_file *last =
        shipped_read(shipped_at("puzzles", shipped_count("puzzles") - 1), LEVEL_NEED_PLAYER);
    struct pty *pty = PTY_START("play", last->name);
    pty_wait_for(pty, "Moves");
    send_moves(pty, last->level);
    assert_false(pty_find(pty, "That was the last", nullptr));
    pty_send(pty, PRESS_ENTER);
    pty_wait_for(pty, "Round the Tree");
    title_end(pty);
    pty = title_open();
    assert_contains(pty_text(pty), " 1 won");
    title_end(pty);
    level_file_free(last);
}

TEST(what_is_new_in_a_generated_maze_shows_itself)
{
    static const char *const entries[] = {"Endless", "Daily maze"};
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        screens_new_home();
        stored_file(FOLDER_CONFIG, "settings", "turn-based: no\n");
        struct pty *pty = title_open();
        title_choose(pty, entries[i]);
        pty_wait_for(pty, "New: ");
        pty_send(pty, PRESS_ESCAPE);
        pty_wait_for(pty, "Lives");
        title_end(pty);
    }
}
