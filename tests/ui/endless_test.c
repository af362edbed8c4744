/* An endless run, from maze to maze. */
#include "level/generate/generate.h"
#include "replay/playback.h"
#include "store/scores.h"
#include "support/playing.h"
#include "support/stored.h"
#include "support/test.h"
#include "ui/modes/endless.h"
#include "ui/play/attempt.h"

#include <stdlib.h>
#include <string.h>

/* The lives with which the real game starts the run's next maze. */
static int lives_in_next_maze(const struct endless *run, enum difficulty difficulty)
{
    struct error error;
    struct level *level =
        level_generate((struct recipe){GENERATE_BRAID, 15, 9, 1, endless_difficulty(run)});
    endless_carry_lives(run, level, difficulty);
    struct game *game = game_new(level, (struct game_options){.difficulty = difficulty}, &error);
    int lives = game->state.lives;
    game_free(game);
    level_free(level);
    return lives;
}

TEST(a_clean_run_gets_harder_to_the_tenth_maze_and_gains_a_life_for_every_three_up_to_seven)
{
    const int lives[] = {3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 7, 7};
    const int difficulties[] = {3, 3, 4, 5, 6, 6, 7, 8, 9, 10};
    struct endless run = {};
    for (int won = 0; won < 17; won++) {
        assert_int_equal(run.mazes, won);
        assert_int_equal(run.points, 100 * won);
        assert_int_equal(endless_difficulty(&run), won < 10 ? difficulties[won] : 10);
        assert_int_equal(lives_in_next_maze(&run, DIFFICULTY_NORMAL), lives[won]);
        endless_note_win(&run, 100, lives[won]);
    }
}

TEST(lost_lives_stay_lost_and_a_difficulty_adds_its_own_only_once)
{
    for (int left = 1; left <= 7; left++) {
        struct endless run = {};
        endless_note_win(&run, 0, left);
        assert_int_equal(lives_in_next_maze(&run, DIFFICULTY_NORMAL), left);
        assert_int_equal(lives_in_next_maze(&run, DIFFICULTY_HARD), left);
        assert_int_equal(lives_in_next_maze(&run, DIFFICULTY_EASY), left < 3 ? 3 : left);
    }
}

static struct level *maze_for(const struct endless *run, uint64_t seed)
{
    struct recipe recipe = {(enum generate_kind)(seed % GENERATE_KIND_COUNT), 39, 21, seed, 7};
    struct level *level = level_generate(recipe);
    endless_furnish(run, level, recipe);
    return level;
}

TEST(each_perk_changes_the_maze_and_only_a_burden_gives_a_life)
{
    struct level *plain = maze_for(&(struct endless){}, GENERATE_BRAID);
    assert_true(plain->numbers[LEVEL_BOUNTY] > 0);
    for (int perk = 0; perk < PERK_COUNT; perk++) {
        struct endless run = {.lives = 2};
        endless_take(&run, perk);
        assert_int_equal(run.lives, perk_types[perk].burden ? 3 : 2);
        struct level *level = maze_for(&run, GENERATE_BRAID);
        if (perk_types[perk].burden) {
            assert_int_equal(level->numbers[LEVEL_BOUNTY], plain->numbers[LEVEL_BOUNTY] + 100);
            level->numbers[LEVEL_BOUNTY] = plain->numbers[LEVEL_BOUNTY];
        }
        if (score_level_id(level) == score_level_id(plain))
            fail_msg("%s changes nothing", perk_types[perk].name);
        level_free(level);
    }
    level_free(plain);
}

static void assert_replay_holds(const struct level *level)
{
    struct error error;
    struct recorder *recorder = recorder_new(level, (struct game_options){}, &error);
    for (int tick = 0; tick < 60; tick++)
        recorder_tick(recorder, game_command_toward((enum direction)(tick / 15)));
    char *text = recording_write(recorder->recording);
    struct recording *again = recording_read("run", text, strlen(text), &error);
    if (!again)
        fail_msg("%s", error.message);
    assert_int_equal(score_level_id(again->level), score_level_id(level));
    assert_int_equal(playback_verify(again).verdict, VERDICT_SAME);
    recording_free(again);
    free(text);
    recorder_free(recorder);
}

TEST(a_run_is_offered_three_different_perks_until_they_run_out_and_its_replays_hold)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        struct endless run = {};
        int offers[PERK_OFFERS], count, choices = 0;
        while ((count = endless_offer(&run, 100 * seed + (uint64_t)choices, offers)) > 0) {
            if (choices < 15)
                assert_true(count == 3 && offers[0] != offers[1] && offers[1] != offers[2] &&
                            offers[0] != offers[2]);
            if (choices < 4)
                assert_true(!perk_types[offers[0]].burden && perk_types[offers[2]].burden);
            endless_take(&run, offers[(seed + (uint64_t)choices++) % (uint64_t)count]);
        }
        char *names = endless_describe_perks(&run);
        assert_false(strstr(names, "Hedger") && strstr(names, "Bare Paws"));
        free(names);
        struct level *level = maze_for(&run, seed);
        assert_replay_holds(level);
        level_free(level);
    }
}

/* Wins a maze of one step, and returns the best number of mazes that its results show. */
static int best_shown_after(struct career *career, int earlier_mazes)
{
    struct error error;
    struct play_request request = {&modes[SCORE_ENDLESS], career,
                                   playing_level("####\n#@>#\n####\n"), "endless",
                                   .earlier_mazes = earlier_mazes};
    struct place place = {};
    struct attempt *attempt = attempt_new(&request, request.level, &place, OVERLAY_OFF, &error);
    attempt_command(attempt, COMMAND_RIGHT);
    assert_true(attempt_keep(attempt));
    assert_int_equal(attempt->result.mazes, earlier_mazes + 1);
    int best = attempt->best.mazes;
    attempt_free(attempt);
    return best;
}

TEST(a_run_is_set_against_earlier_runs_and_not_against_its_own_mazes)
{
    stored_start_afresh(nullptr);
    struct ui ui = {.settings = {.turn_based = true, .speed = 100}};
    struct career career = career_open(&ui, (struct game_options){});
    for (int maze = 0; maze < 2; maze++)
        assert_int_equal(best_shown_after(&career, maze), 0);
    for (int maze = 0; maze < 4; maze++)
        assert_int_equal(best_shown_after(&career, maze), 2);
    assert_int_equal(best_shown_after(&career, 0), 4);
    career_close(&career);
}
