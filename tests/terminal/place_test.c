/* Games that are left, killed and taken up again. */
#include "base/file.h"
#include "base/text.h"
#include "replay/playback.h"
#include "solve/bot.h"
#include "store/places.h"
#include "support/playing.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/screens.h"
#include "support/stored.h"
#include "support/test.h"
#include "support/title.h"
#include "ui/play/play.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define TREE "mode: puzzle\nhint: Go round.\npar: 6\n\n#####\n#@H>#\n#.#.#\n#...#\n#####\n"
#define HALL "lives: 2\nrelease: 0\nscatter: 0\n\n###########\n#@**...H.>#\n###########\n"

static void press(struct pty *pty, const char *keys, const char *expected)
{
    pty_send(pty, keys);
    pty_wait_for(pty, expected);
}

/* In the same home as before. */
static struct pty *reopen(const char *level, const char *option, const char *expected)
{
    struct pty *pty = PTY_START("play", scratch_file("test.maze", level), "--ascii", option);
    pty_wait_for(pty, expected);
    return pty;
}

static void kill_after(struct pty *pty, const char *keys)
{
    pty_press(pty, keys);
    /* Once the place is due, the program writes it before it sleeps again. */
    nanosleep(&(struct timespec){.tv_nsec = PLACE_DELAY}, nullptr);
    pty_press(pty, "\t");
    pty_signal(pty, SIGKILL);
    pty_finish(pty);
}

static size_t count_places(void)
{
    struct folder_listing listing = folder_list(FOLDER_PLACES);
    size_t count = listing.count;
    folder_listing_free(&listing);
    return count;
}

TEST(a_puzzle_reopens_with_its_undo_redo_and_hints_however_it_was_left)
{
    for (int way = 0; way < 3; way++) {
        struct pty *pty = screens_play(TREE, nullptr, nullptr);
        press(pty, "tt", "marked cells");
        press(pty, "ssddz", "Moves 3");
        if (way == 0) {
            screens_quit(pty, "q");
        } else if (way == 1) {
            assert_true(pty_wait_read(pty));
            pty_hang_up(pty);
            pty_finish(pty);
        } else {
            kill_after(pty, "\t");
        }
        pty = reopen(TREE, way ? "--turn-based" : "--difficulty=hard", "where you left off");
        assert_contains(pty_text(pty), "Moves 3");
        press(pty, "uu", "Moves 1");
        press(pty, "yyyww", "You win!  **-");
        screens_quit(pty, "q");
        assert_int_equal(count_places(), 0);
    }
}

TEST(undo_takes_back_each_restart_even_after_other_moves_and_leaving)
{
    struct pty *pty = screens_play(HALL, "--turn-based", nullptr);
    press(pty, "ddrdr.", "Turn 1");
    screens_quit(pty, "q");
    pty = reopen(HALL, "--turn-based", "Gems 0/2");
    press(pty, "uu", "Gems 1/2");
    press(pty, "uu", "Gems 2/2");
    screens_quit(pty, "q");
}

TEST(a_place_serves_only_its_own_map_and_options_and_waits_for_them)
{
    struct pty *pty = screens_play(TREE, nullptr, nullptr);
    screens_quit(pty, "ssq");
    screens_quit(reopen(TREE "#####\n", nullptr, "Moves 0"), "q");
    screens_quit(reopen("steps: 2\n" TREE, nullptr, "Moves 0"), "q");
    screens_quit(reopen(TREE, "--reload", "Moves 0"), "q");
    screens_quit(reopen(TREE, "--algo=dijkstra", "Moves 0"), "sq");
    screens_quit(reopen(TREE, "--algo=dijkstra", "Moves 1"), "q");
    const char *record = scratch_path("whole.replay");
    pty = reopen("name: Renamed\n" TREE, phrase_format("--record=%s", record).text, "Moves 2");
    press(pty, "ddww", "You win");
    screens_quit(pty, "q");
    assert_contains(RUN("replay", record, "--verify").out, "won after 6 moves");
}

TEST(two_games_at_once_each_keep_a_place_and_the_last_to_leave_comes_first)
{
    struct pty *first = screens_play(TREE, nullptr, nullptr);
    press(first, "ssd", "Moves 3");
    screens_quit(reopen(TREE, nullptr, "Moves 0"), "sq");
    screens_quit(first, "q");
    first = reopen(TREE, nullptr, "Moves 3");
    screens_quit(reopen(TREE, nullptr, "Moves 1"), "q");
    screens_quit(first, "q");
}

TEST(a_place_with_any_byte_changed_or_cut_off_is_never_taken_up_wrongly)
{
    screens_quit(screens_play(TREE, nullptr, nullptr), "tssuq");
    struct folder_listing listing = folder_list(FOLDER_PLACES);
    char *name = text_format("%s", file_base_name(listing.entries[0].path));
    char *whole = text_format("%s", text_of_file(listing.entries[0].path));
    struct level_file *file = level_read("tree", TREE, strlen(TREE), LEVEL_NEED_PLAYER);
    size_t body = (size_t)(strstr(whole, "\n\n") - whole), size = strlen(whole);
    for (size_t i = 2 * body; i <= 2 * size; i += i + 5 < 2 * size ? 5 : 1) {
        char *text = text_format("%s", whole);
        if (i < 2 * size)
            text[i / 2] = (char)(i % 2 ? text[i / 2] ^ 1 : 0);
        const char *path = stored_file(FOLDER_PLACES, name, text);
        struct place place =
            place_open(file->level, (struct game_options){.seed = PLAY_USUAL_SEED});
        bool is_whole = i == 2 * size || i == 2 * (size - 1); /* but for its last line's end */
        assert_int_equal(place.found != nullptr, is_whole);
        assert_int_equal(place.is_damaged, !is_whole);
        if (place.found)
            place_discard(&place);
        else
            assert_string_equal(text_of_file(path), text);
        place_close(&place);
        free(text);
    }
    stored_file(FOLDER_PLACES, name, "rubbish");
    screens_quit(reopen(TREE, nullptr, "is damaged"), "sq");
    screens_quit(reopen(TREE, nullptr, "Moves 1"), "q");
    assert_int_equal(count_places(), 2);
    level_file_free(file);
    free(whole);
    free(name);
    folder_listing_free(&listing);
}

TEST(a_place_saved_again_with_other_line_endings_and_blanks_is_taken_up)
{
    screens_quit(screens_play(TREE, nullptr, nullptr), "ssq");
    struct folder_listing listing = folder_list(FOLDER_PLACES);
    struct buffer saved;
    FILE *stream = buffer_open(&saved);
    for (const char *at = text_of_file(listing.entries[0].path); *at; at++)
        fputs(*at == '\n' ? " \r\n" : (char[]){*at, '\0'}, stream);
    fputs("\r\n", stream);
    buffer_close(&saved);
    stored_file(FOLDER_PLACES, file_base_name(listing.entries[0].path), saved.bytes);
    screens_quit(reopen(TREE, nullptr, "Moves 2"), "q");
    free(saved.bytes);
    folder_listing_free(&listing);
}

TEST(a_catch_in_turns_is_held_until_it_is_undone_or_accepted)
{
    struct pty *pty = screens_play(HALL, "--turn-based", nullptr);
    press(pty, "dddddddd", "Press u to undo, or Enter to go on.");
    screens_quit(pty, "q");
    pty = reopen(HALL, "--turn-based", "Press u to undo, or Enter to go on.");
    press(pty, "u", "Lives 2");
    press(pty, "y" PRESS_ENTER, "1 life left");
    press(pty, ".uu", "Lives 2");
    pty_press(pty, "yy");
    assert_contains(pty_text(pty), "##@");
    assert_null(strstr(pty_output(pty), "0:0"));
    screens_quit(pty, "q");
}

static struct pty *open_endless(const char *option, const char *expected)
{
    struct pty *pty = PTY_START("--ascii", option);
    pty_click_on(pty, "Endless");
    pty_wait_for(pty, expected);
    return pty;
}

/* Leaves a new run after one turn, and returns its maze. */
static struct recording *leave_new_run(void)
{
    title_new_seasoned_home();
    struct pty *pty = open_endless("--turn-based", "Lives");
    press(pty, ".", "Turn 1");
    title_end(pty);
    struct folder_listing listing = folder_list(FOLDER_REPLAYS);
    struct error error;
    struct recording *run = recording_load(listing.entries[0].path, &error);
    folder_listing_free(&listing);
    return run;
}

/* Stores a run that has won two mazes and 500 points, has one perk, and is about to play this. */
static void plant_run(const char *level)
{
    title_new_seasoned_home();
    struct game_options options = {.seed = PLAY_USUAL_SEED, .turn_based = true};
    struct place place = place_open(nullptr, options);
    static const int carried[] = {2, 500, 2, 7, 1};
    for (size_t i = 0; i < COUNT_OF(carried); i++)
        int_list_add(&place.carried, carried[i]);
    struct recording *recording = recording_new(playing_start_with(level, options));
    struct error error;
    assert_true(place_write(&place, recording, &error));
    recording_free(recording);
    place_close(&place);
}

TEST(an_endless_run_is_taken_up_between_mazes_with_all_that_it_carries)
{
    plant_run("lives: 2\n\n####\n#@>#\n####\n");
    struct pty *pty = open_endless("--turn-based", "in maze 3, with 500 points");
    press(pty, PRESS_ENTER "d", "You win");
    kill_after(pty, "\t");

    pty = open_endless("--turn-based", "in maze 4, with 1500 points");
    press(pty, PRESS_ENTER, "Mazes 3   Score 1500   Lives 3");
    assert_null(strstr(pty_text(pty), "seconds"));
    press(pty, "q", "Settings");
    pty_click_on(pty, "Endless");
    press(pty, PRESS_ENTER, "So far: Hedger");
    press(pty, "1", "Endless 4");
    pty_wait_for(pty, "Score 1500  Lives 3");
    kill_after(pty, ".");

    pty = open_endless("--turn-based", "in maze 4");
    press(pty, PRESS_ENTER, "Turn 1");
    press(pty, "q", "Settings");
    pty_click_on(pty, "Endless");
    pty_click_on(pty, "start a new run");
    pty_wait_for(pty, "Score 0");
    title_end(pty);
    assert_int_equal(count_places(), 0);
}

TEST(a_lost_run_is_gone_before_the_loss_is_shown)
{
    plant_run("lives: 1\nrelease: 0\n\n#####\n#@H>#\n#####\n");
    struct pty *pty = open_endless("--turn-based", "You left a run");
    press(pty, PRESS_ENTER "d", "Game over");
    assert_int_equal(count_places(), 0);
    kill_after(pty, "u");
    assert_int_equal(count_places(), 0);
}

TEST(a_run_in_real_time_can_be_left_but_a_kill_does_not_take_it_back)
{
    title_new_seasoned_home();
    struct pty *pty = open_endless(nullptr, "Lives");
    press(pty, ".q", "Settings");
    title_end(pty);
    pty = open_endless(nullptr, "You left a run");
    press(pty, PRESS_ENTER, "Paused");
    assert_int_equal(count_places(), 1);
    press(pty, "p", "0:01");
    pty_signal(pty, SIGKILL);
    pty_finish(pty);
    assert_int_equal(count_places(), 0);
}

TEST(the_first_endless_maze_is_not_won_by_running_straight_for_the_gems)
{
    for (int round = 0; round < 3; round++) {
        struct recording *run = leave_new_run();
        struct error error;
        struct game *game = game_new(run->level, run->options, &error);
        struct bot *bot = bot_new(game, BOT_GREEDY, 1);
        for (int tick = 0; tick < 5000 && !game_is_over(game); tick++)
            game_tick(game, bot_command(bot));
        assert_true(game->enemy_count > 1);
        assert_true(game->state.lives_lost > 0 || game->state.phase != PHASE_WON);
        bot_free(bot);
        game_free(game);
        recording_free(run);
    }
}
