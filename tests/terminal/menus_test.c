/* The title menu and what it leads to. */
#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "level/format/shipped.h"
#include "solve/bot.h"
#include "solve/puzzle.h"
#include "solve/puzzle_generate.h"
#include "store/folders.h"
#include "store/scores.h"
#include "store/seen.h"
#include "store/settings.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/screens.h"
#include "support/stored.h"
#include "support/test.h"
#include "ui/modes/days.h"
#include "ui/modes/vignettes.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static struct pty *open_title(void)
{
    struct pty *pty = PTY_START("--ascii");
    pty_wait_for(pty, "q quit");
    return pty;
}

static void click_on(struct pty *pty, const char *text)
{
    struct point at;
    pty_wait_for(pty, text);
    assert_true(pty_find(pty, text, &at));
    pty_click(pty, at.x, at.y);
}

static void end(struct pty *pty)
{
    pty_signal(pty, SIGTERM);
    assert_int_equal(pty_finish(pty), 128 + SIGTERM);
}

static void store_file(enum folder folder, const char *name, const char *text)
{
    struct error error;
    char *path = folder_prepare(folder, name, &error);
    assert_true(path && file_replace(path, text, strlen(text), &error));
    free(path);
}

static void wait_for_campaign_level(struct pty *pty, int index)
{
    struct level_file *file = shipped_read(shipped_at(SHIPPED_CAMPAIGN, index), LEVEL_NEED_MAP);
    pty_wait_for(pty, file->level->texts[LEVEL_NAME]);
    pty_wait_for(pty, "Lives");
    level_file_free(file);
}

/* For a player who has been asked and shown everything. */
static void new_seasoned_home(void)
{
    screens_new_home();
    stored_file(FOLDER_CONFIG, "settings", "turn-based: no\n");
    struct seen seen = {0};
    struct error error;
    for (const struct vignette *scene = vignettes; scene->name; scene++)
        assert_true(seen_add(&seen, scene->name, &error));
    seen_free(&seen);
}

static bool has_changed(struct pty *pty, const void *text)
{
    return strcmp(pty_text(pty), text) != 0;
}

TEST(a_chase_runs_behind_the_menu_and_enter_starts_or_continues_the_campaign)
{
    new_seasoned_home();
    struct pty *pty = open_title();
    char *first = text_format("%s", pty_text(pty));
    pty_wait_until(pty, has_changed, first, "the chase to move");
    free(first);
    pty_send(pty, PRESS_ENTER);
    wait_for_campaign_level(pty, 0);
    pty_send(pty, "qq");
    assert_int_equal(pty_finish(pty), 0);

    struct scores scores;
    struct error error;
    struct score win = {.key.id = 1, .shipped = true, .won = true, .points = 10, .stars = 1};
    snprintf(win.name, sizeof win.name, "%s", shipped_at(SHIPPED_CAMPAIGN, 0)->name);
    assert_true(scores_load(&scores, &error) && scores_add(&scores, &win, &error));
    scores_free(&scores);
    pty = open_title();
    assert_contains(pty_text(pty), "Continue");
    pty_send(pty, PRESS_ENTER);
    wait_for_campaign_level(pty, 1);
    end(pty);
}

/* The steps of a bot that runs for the nearest gem, which is enough for the first level. */
static void send_first_win(struct pty *pty)
{
    struct error error;
    struct level_file *file = shipped_read(shipped_at(SHIPPED_CAMPAIGN, 0), LEVEL_NEED_PLAYER);
    struct game *game = game_new(file->level, (struct game_options){0}, &error);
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
    new_seasoned_home();
    struct pty *pty = PTY_START("--turn-based", shipped_at(SHIPPED_CAMPAIGN, 0)->name);
    wait_for_campaign_level(pty, 0);
    send_first_win(pty);
    pty_wait_for(pty, "Next level");
    pty_send(pty, PRESS_ENTER);
    wait_for_campaign_level(pty, 1);
    end(pty);
    pty = open_title();
    assert_contains(pty_text(pty), "level 2 of");
    end(pty);
}

TEST(level_select_previews_plays_and_stars_the_users_own_levels)
{
    new_seasoned_home();
    store_file(FOLDER_LEVELS, "broken.maze", "#####\n#@S>#\n#####\n");
    store_file(FOLDER_LEVELS, "mine.maze", "speed: 20\n\n#######\n#@*,*>#\n#######\n");
    struct pty *pty = open_title();
    click_on(pty, "Level select");
    pty_send(pty, "\033[F" PRESS_UP);
    pty_wait_for(pty, "'S'");
    pty_send(pty, PRESS_DOWN);
    pty_wait_for(pty, "##@ * ,,* > ##");
    pty_send(pty, PRESS_ENTER "d");
    pty_wait_for(pty, "Level complete");
    pty_send(pty, PRESS_ENTER);
    pty_wait_for(pty, "Best: ");
    pty_wait_for(pty, "***");

    pty_send(pty, "q");
    click_on(pty, "Replays");
    pty_wait_for(pty, "won         1020 ***  20"); /* then the date */
    click_on(pty, "mine-maze");
    pty_wait_for(pty, "The end: You win");
    end(pty);
}

static void install_released_scores(void)
{
    new_seasoned_home();
    char *text =
        text_format("%s", text_of_file(source_path("tests/released/1.0/data/hounded/scores")));
    stored_file(FOLDER_DATA, "scores", text);
    free(text);
}

TEST(a_win_at_another_pace_shows_in_brackets)
{
    install_released_scores();
    struct pty *pty = open_title();
    assert_contains(pty_text(pty), "level 2 of");
    click_on(pty, "Level select");
    pty_send(pty, PRESS_UP);
    pty_wait_for(pty, "Won on normal, turn-based");
    pty_wait_for(pty, "(***)");
    end(pty);
}

TEST(a_redrawn_level_keeps_its_stars_and_not_its_time)
{
    new_seasoned_home();
    stored_file(FOLDER_DATA, "scores",
                "hounded-scores: 1\nlevel 77 normal real-time 900 1200 2 0 shipped first-scent\n");
    struct pty *pty = open_title();
    click_on(pty, "Level select");
    pty_send(pty, PRESS_UP);
    pty_wait_for(pty, "Won before its map was redrawn");
    pty_wait_for(pty, "Levels  2*");
    assert_true(pty_find(pty, "**- ", NULL));
    assert_false(pty_find(pty, "0:01.2", NULL));
    end(pty);
}

TEST(a_best_time_within_the_record_earns_a_mark_and_a_puzzle_counts_moves)
{
    new_seasoned_home();
    store_file(FOLDER_LEVELS, "x.maze",
               "speed: 20\nrecord: 60\nchallenge: no-barricade\n\n#####\n#@*>#\n#####\n");
    store_file(FOLDER_LEVELS, "y.maze", "speed: 20\nrecord: 0.01\n\n######\n#@.*>#\n######\n");
    store_file(FOLDER_LEVELS, "z.maze", "mode: puzzle\npar: 2\n\n#####\n#@.>#\n#####\n");
    stored_file(FOLDER_CONFIG, "settings", "turn-based: no\ndifficulty: hard\n");
    struct pty *pty = open_title();
    click_on(pty, "Level select");
    pty_send(pty, "\033[F" PRESS_ENTER "dd");
    pty_wait_for(pty, "Puzzle solved");
    pty_send(pty, PRESS_ENTER);
    pty_wait_for(pty, "Best: 2 moves");
    for (int quick = 0; quick < 2; quick++) {
        pty_send(pty, PRESS_UP PRESS_ENTER "d");
        pty_wait_for(pty, "Level complete");
        pty_send(pty, PRESS_ENTER);
        pty_wait_for(pty, "Enter play");
        pty_wait_for(pty, " points, 0:00.");
        assert_int_equal(pty_find(pty, "***!+", NULL), quick);
        assert_int_equal(pty_find(pty, "Done: Drop no barricade", NULL), quick);
    }
    end(pty);
    assert_contains(RUN("scores").out, "\n***!  ");
    assert_contains(RUN("scores", "--json").out, "\"challenge\":true,\"name\":\"x.maze\"");
    assert_contains(RUN("scores").out, "2 moves              puzzle      z.maze");
    assert_contains(RUN("scores", "--json").out, "\"seconds\":null,\"moves\":2,\"stars\":3");
}

TEST(q_and_esc_each_go_back_from_every_screen_of_the_title_menu)
{
    static const struct {
        const char *entry, *sign;
    } screens[] = {
        {"Play", "Lives"},
        {"Level select", "Levels"},
        {"Puzzles", "Enter play"},
        {"Endless", "Lives"},
        {"Daily puzzle", "Streak"},
        {"Daily maze", "Lives"},
        {"Watch the search", "Demonstration"},
        {"How pathfinding works", "Dijkstra"},
        {"Replays", "None yet"},
        {"Level editor", "ew level"},
        {"Settings", "Difficulty"},
        {"Help", "Help: Hounded"},
    };
    new_seasoned_home();
    struct pty *pty = open_title();
    for (size_t i = 0; i < 2 * COUNT_OF(screens); i++) {
        click_on(pty, screens[i / 2].entry);
        pty_wait_for(pty, screens[i / 2].sign);
        pty_send(pty, i % 2 ? PRESS_ESCAPE : "q");
        pty_wait_for(pty, "always know the way");
    }
    pty_send(pty, "q");
    assert_int_equal(pty_finish(pty), 0);
}

TEST(settings_and_a_rebound_key_last_to_the_next_game)
{
    new_seasoned_home();
    struct pty *pty = open_title();
    click_on(pty, "Settings");
    click_on(pty, "Pace");
    pty_wait_for(pty, "turn-based");
    click_on(pty, "Difficulty");
    pty_wait_for(pty, "hard");
    click_on(pty, "Right d l");
    pty_send(pty, "q");
    pty_wait_for(pty, "q is needed for something else");
    pty_send(pty, PRESS_ENTER "a");
    pty_wait_for(pty, "a Right d l");
    end(pty);

    pty = PTY_START(scratch_file("line.maze", "#######\n#@.*.>#\n#######\n"));
    pty_wait_for(pty, "u undo");
    pty_send(pty, "aa");
    pty_wait_for(pty, "Gems 1/1");
    assert_contains(pty_text(pty), "Lives 2");
    assert_false(pty_find(pty, "##", NULL)); /* --ascii was for that run alone */
    end(pty);
}

TEST(settings_that_cannot_be_understood_are_reported_and_play_goes_on)
{
    new_seasoned_home();
    store_file(FOLDER_CONFIG, "settings", "\001 nonsense\n");
    struct pty *pty = open_title();
    pty_wait_for(pty, "hounded/settings");
    pty_send(pty, PRESS_UP PRESS_UP PRESS_UP PRESS_ENTER);
    click_on(pty, "Pace");
    pty_wait_for(pty, "cannot save the settings");
    end(pty);
}

static char *open_generated(const char *entry, const char *name, const char *last_hints)
{
    struct pty *pty = open_title();
    click_on(pty, entry);
    pty_wait_for(pty, last_hints);
    assert_contains(pty_text(pty), name);
    char *screen = text_format("%s", pty_text(pty));
    end(pty);
    return screen;
}

TEST(the_daily_maze_is_the_same_all_day_and_endless_is_new_each_time)
{
    new_seasoned_home();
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

TEST(a_setting_that_could_not_be_saved_is_tried_again_on_leaving)
{
    new_seasoned_home();
    const char *path = stored_file(FOLDER_CONFIG, "settings", "nonsense\n");
    struct pty *pty = open_title();
    pty_send(pty, PRESS_UP PRESS_UP PRESS_UP PRESS_ENTER);
    click_on(pty, "Pace");
    pty_wait_for(pty, "cannot save the settings");
    stored_file(FOLDER_CONFIG, "settings", "; mended\n");
    end(pty);
    assert_string_equal(text_of_file(path), "hounded-settings: 1\n; mended\nturn-based: yes\n");
}

TEST(the_pace_is_asked_for_once_and_not_of_anyone_who_has_said_or_played)
{
    screens_new_home();
    struct pty *pty = open_title();
    pty_send(pty, PRESS_ENTER);
    pty_wait_for(pty, "Real time or turns?");
    pty_send(pty, PRESS_ENTER);
    wait_for_campaign_level(pty, 0);
    pty_wait_for(pty, "route to you is drawn");
    end(pty);
    assert_contains(text_of_file(stored_file(FOLDER_CONFIG, "settings", NULL)), "turn-based: no\n");

    for (int reason = 0; reason < 3; reason++) {
        if (reason > 0)
            screens_new_home();
        if (reason == 1)
            stored_file(FOLDER_DATA, "scores",
                        "hounded-scores: 1\nendless 0 normal real-time 10 - 0 0 own endless\n");
        pty = PTY_START(reason == 2 ? "--turn-based" : "--ascii");
        click_on(pty, "Play");
        wait_for_campaign_level(pty, 0);
        end(pty);
    }
}

TEST(what_is_new_in_a_puzzle_shows_itself_only_the_first_time)
{
    screens_new_home();
    for (int visit = 0; visit < 2; visit++) {
        struct pty *pty = open_title();
        click_on(pty, "Puzzles");
        pty_send(pty, "\033[F" PRESS_ENTER);
        if (visit == 0) {
            pty_wait_for(pty, "New: ");
            pty_send(pty, PRESS_ESCAPE);
        }
        pty_wait_for(pty, "Moves");
        end(pty);
    }
}

TEST(solving_the_daily_puzzle_starts_a_streak_and_leaves_a_line_to_share)
{
    new_seasoned_home();
    int day = days_today();
    struct level *level =
        puzzle_generate((struct puzzle_recipe){(uint64_t)day, .difficulty = 2 + days_weekday(day)});
    struct puzzle_answer answer = puzzle_solve_level(level, PUZZLE_MAX_STATES);
    struct pty *pty = open_title();
    click_on(pty, "Daily puzzle");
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
        struct phrase line = wording_format(
            "%s *** %d moves, streak 1", days_label("Hounded", (uint64_t)day).text, answer.moves);
        assert_contains(pty_text(pty), line.text);
        assert_contains(RUN("scores").out, line.text);
        pty_finish(pty);
    } else {
        end(pty);
    }
    free(answer.commands);
    level_free(level);
}

TEST(replays_from_the_first_release_list_their_results_and_a_bad_one_says_so)
{
    new_seasoned_home();
    store_file(FOLDER_REPLAYS, "old.replay",
               text_of_file(source_path("tests/released/1.0/replays/first-scent.replay")));
    store_file(FOLDER_REPLAYS, "bad.replay", "rubbish\n");
    struct pty *pty = open_title();
    click_on(pty, "Replays");
    pty_wait_for(pty, "won         1366 ***");
    pty_wait_for(pty, "unreadable");
    end(pty);
}

TEST(a_folder_that_cannot_be_listed_is_reported)
{
    new_seasoned_home();
    stored_file(FOLDER_DATA, "levels", "a file in its place");
    stored_file(FOLDER_DATA, "replays", "a file in its place");
    struct pty *pty = open_title();
    click_on(pty, "Level select");
    pty_send(pty, "\033[F");
    pty_wait_for(pty, "Cannot be listed");
    pty_send(pty, "q");
    click_on(pty, "Replays");
    pty_wait_for(pty, "Press any key");
    assert_false(pty_find(pty, "None yet", NULL));
    end(pty);
}

TEST(small_tiles_and_stillness_are_stored)
{
    screens_new_home();
    struct pty *pty = open_title();
    click_on(pty, "Settings");
    click_on(pty, "Tiles");
    click_on(pty, "Motion and flashes");
    pty_wait_for(pty, "Off: everyone");
    end(pty);
    struct settings settings;
    struct error error;
    assert_true(settings_load(&settings, &error));
    assert_true(settings.small_tiles && settings.still && !settings.pace_chosen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chase_runs_behind_the_menu_and_enter_starts_or_continues_the_campaign),
        cmocka_unit_test(a_win_in_the_campaign_leads_to_the_next_level),
        cmocka_unit_test(level_select_previews_plays_and_stars_the_users_own_levels),
        cmocka_unit_test(a_win_at_another_pace_shows_in_brackets),
        cmocka_unit_test(a_redrawn_level_keeps_its_stars_and_not_its_time),
        cmocka_unit_test(a_best_time_within_the_record_earns_a_mark_and_a_puzzle_counts_moves),
        cmocka_unit_test(q_and_esc_each_go_back_from_every_screen_of_the_title_menu),
        cmocka_unit_test(settings_and_a_rebound_key_last_to_the_next_game),
        cmocka_unit_test(settings_that_cannot_be_understood_are_reported_and_play_goes_on),
        cmocka_unit_test(the_daily_maze_is_the_same_all_day_and_endless_is_new_each_time),
        cmocka_unit_test(a_setting_that_could_not_be_saved_is_tried_again_on_leaving),
        cmocka_unit_test(the_pace_is_asked_for_once_and_not_of_anyone_who_has_said_or_played),
        cmocka_unit_test(what_is_new_in_a_puzzle_shows_itself_only_the_first_time),
        cmocka_unit_test(solving_the_daily_puzzle_starts_a_streak_and_leaves_a_line_to_share),
        cmocka_unit_test(replays_from_the_first_release_list_their_results_and_a_bad_one_says_so),
        cmocka_unit_test(a_folder_that_cannot_be_listed_is_reported),
        cmocka_unit_test(small_tiles_and_stillness_are_stored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
