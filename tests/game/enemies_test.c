/* The enemies. */
#include "game/meddle.h"
#include "support/playing.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

#define SLOW "enemy-speed: 10\nrelease: 0\n"

static struct game *start_endless(const char *text)
{
    return playing_start_with(text, (struct game_options){.sandbox = true});
}

TEST(swapping_cells_is_a_catch_at_any_distance)
{
    for (int gap = 0; gap < 6; gap++) {
        char text[64];
        snprintf(text, sizeof text, "enemy-speed: 100\n@%.*sH......\n", gap, "......");
        struct game *game = playing_start(text);
        playing_keys(game, "r");
        playing_wait(game, 20);
        assert_int_equal(game->state.lives_lost, 1);
    }
}

TEST(a_catch_freezes_the_game_for_a_second_and_ignores_keys)
{
    struct game *game = playing_start(".@H\n");
    playing_keys(game, "rlll");
    assert_fox_at(game, 2, 0);
    assert_int_equal(playing_until(game, GAME_EVENT_NEW_LIFE), 27);
    assert_int_equal(game->state.clock, 1);
    assert_true(game_is_waiting(game));
}

TEST(a_new_life_starts_with_two_safe_seconds_and_the_last_ends_the_game)
{
    struct game *game = playing_start("lives: 2\n@H\n");
    playing_keys(game, "w");
    playing_until(game, GAME_EVENT_NEW_LIFE);
    assert_true(HAS(playing_keys(game, "w"), GAME_EVENT_TOUCHED));
    assert_int_equal(playing_until(game, GAME_EVENT_CAUGHT), 59);
    assert_int_equal(game->state.phase, PHASE_LOST);
}

TEST(terrain_slows_an_enemy_in_proportion)
{
    struct game *game = playing_start("enemy-speed: 50\n@..~,.H\n");
    playing_keys(game, "w");
    assert_int_equal(playing_until(game, GAME_EVENT_ENEMY_MOVED), 10);
    assert_int_equal(playing_until(game, GAME_EVENT_ENEMY_MOVED), 20);
    assert_int_equal(playing_until(game, GAME_EVENT_ENEMY_MOVED), 40);
}

TEST(a_diagonal_takes_the_square_root_of_two_as_long)
{
    struct game *game = playing_start(SLOW "moves: 8\n@...\n....\n....\n...H\n");
    playing_keys(game, "w");
    assert_int_equal(playing_until(game, GAME_EVENT_CAUGHT), 142); /* twice 50 ticks times 1.414 */
}

TEST(a_hound_takes_a_portal_as_one_step)
{
    struct game *game = playing_start("enemy-speed: 100\n@.1#1H\n");
    playing_keys(game, "w");
    assert_int_equal(game->plans[0].cost, 4 * COST_STEP);
    assert_int_equal(playing_until(game, GAME_EVENT_CAUGHT), 15);
}

TEST(hunters_are_released_in_turn_and_wardens_at_once)
{
    struct game *game = start_endless("release: 1\n@.......H.W.L.F\n");
    playing_keys(game, "w");
    assert_int_equal(game->plan_count, 2);
    playing_wait(game, 28);
    assert_int_equal(game->enemies[2].state, ENEMY_ASLEEP);
    playing_wait(game, 1);
    assert_int_equal(game->plan_count, 3);
    playing_wait(game, 30);
    assert_int_equal(game->plan_count, 4);
}

TEST(a_large_pack_is_out_within_five_intervals)
{
    char text[128] = "release: 1\n@";
    memset(text + strlen(text), 'H', 100);
    struct game *game = start_endless(text);
    playing_keys(game, "w");
    playing_wait(game, 149);
    assert_int_equal(game->plan_count, 100);
}

TEST(a_sleeping_enemy_still_bites)
{
    struct game *game = playing_start("H#@H\n");
    assert_true(HAS(playing_keys(game, "r"), GAME_EVENT_CAUGHT));
}

TEST(waves_alternate_with_a_warning_before_each)
{
    struct game *game = start_endless("chase: 4\nscatter: 2\n.........\n@...H....\n");
    playing_keys(game, "w");
    assert_int_equal(playing_until(game, GAME_EVENT_WARNING), 120 - 1 - GAME_WARNING_TICKS);
    assert_true(game_wave(game).warning);
    assert_int_equal(playing_target(game, 0), game->state.fox.cell);
    assert_int_equal(playing_until(game, GAME_EVENT_WAVE), GAME_WARNING_TICKS);
    assert_int_equal(game->enemies[0].state, ENEMY_SCATTERING);
    assert_cell(game, playing_target(game, 0), 8, 0);
    assert_int_equal(playing_until(game, GAME_EVENT_WAVE), 60);
    assert_int_equal(game->enemies[0].state, ENEMY_CHASING);
}

TEST(a_level_with_no_scatter_has_no_waves)
{
    struct game *game = start_endless("chase: 1\nscatter: 0\n@...H\n");
    playing_keys(game, "w");
    uint32_t events = playing_wait(game, 300);
    assert_false(HAS(events, GAME_EVENT_WAVE) || HAS(events, GAME_EVENT_WARNING));
}

TEST(a_barricade_on_a_target_moves_the_aim_beside_it)
{
    struct game *game = playing_start(SLOW "chase: 1\nH......@\n........\n");
    playing_keys(game, "bd");
    playing_until(game, GAME_EVENT_WAVE);
    assert_cell(game, playing_target(game, 0), 6, 0);
}

TEST(a_lurcher_aims_ahead_round_bends_and_at_a_fox_that_stands)
{
    struct game *game = playing_start(SLOW "@...#\n###.#\n###.#\n###.#\n###.......L\n");
    playing_keys(game, "w");
    assert_cell(game, playing_target(game, 0), 0, 0);
    playing_keys(game, "r");
    assert_cell(game, playing_target(game, 0), 3, 3);
}

#define CROSSROADS(row) SLOW "#.#########.#\n" row "\n#.#########.#\n#.#########.#\n#.....F.....#\n"

TEST(a_flanker_aims_at_the_junction_away_from_the_nearest_hunter)
{
    struct game *game = playing_start(CROSSROADS("...H..@......"));
    playing_keys(game, "w");
    assert_cell(game, playing_target(game, 1), 11, 1);
    game = playing_start(CROSSROADS("......@..H..."));
    playing_keys(game, "w");
    assert_cell(game, playing_target(game, 1), 1, 1);
}

TEST(every_hunter_catches_a_fox_that_stands_still)
{
    for (const char *kind = "HLF"; *kind; kind++) {
        char text[128];
        snprintf(text, sizeof text, "scatter: 0\n@,,,,,,,,,,..\n.#########.#.\n...........#%c\n",
                 *kind);
        struct game *game = playing_start(text);
        playing_keys(game, "w");
        assert_in_range(playing_until(game, GAME_EVENT_CAUGHT), 1, 300);
    }
}

TEST(a_warden_walks_round_its_gems_and_then_guards_the_exit)
{
    struct game *game = start_endless("sight: 1\n*@......*...W..*.....>\n");
    playing_keys(game, "w");
    assert_cell(game, playing_target(game, 0), 15, 0);
    while (game->enemies[0].cell != CELL(game, 15, 0))
        playing_until(game, GAME_EVENT_ENEMY_MOVED);
    playing_wait(game, 1);
    assert_cell(game, playing_target(game, 0), 8, 0);
    static const int gems[] = {0, 8, 15};
    for (int i = 0; i < 3; i++)
        game_set_tile(game, CELL(game, gems[i], 0), '.');
    playing_wait(game, 1);
    assert_cell(game, playing_target(game, 0), 21, 0);
}

TEST(a_warden_with_no_gems_near_and_no_exit_guards_a_far_one)
{
    struct game *game = start_endless("gate-timer: 9\n@#*=..W\n");
    playing_keys(game, "w");
    assert_cell(game, playing_target(game, 0), 2, 0);
}

static bool is_spotted(const char *text)
{
    return HAS(playing_keys(playing_start(text), "w"), GAME_EVENT_SPOTTED);
}

TEST(a_warden_sees_along_clear_lines_within_its_sight)
{
    assert_true(is_spotted("@.......W\n"));
    assert_false(is_spotted("@........W\n"));
    assert_false(is_spotted("@.=.W\n"));
    assert_true(is_spotted("@....\n.....\n....W\n"));
    assert_false(is_spotted("@....\n..#..\n....W\n"));
    assert_false(is_spotted("@#.\n#..\n..W\n"));
}

TEST(a_warden_searches_where_it_last_saw_the_fox_and_then_gives_up)
{
    struct game *game = playing_start("@.....W*\n.#######\n1##1####\n");
    playing_keys(game, "w");
    assert_int_equal(game->enemies[0].state, ENEMY_CHASING);
    playing_keys(game, "d");
    assert_int_equal(game->enemies[0].state, ENEMY_SEARCHING);
    assert_cell(game, playing_target(game, 0), 0, 0);
    playing_until(game, GAME_EVENT_PORTAL);
    game_set_tile(game, CELL(game, 0, 1), '#');
    assert_in_range(playing_until(game, GAME_EVENT_ENEMY_CHANGED), 100, 130);
    assert_int_equal(game->enemies[0].state, ENEMY_PATROLLING);
}

TEST(the_horn_makes_enemies_flee_until_it_ends)
{
    struct game *game = start_endless("horn-time: 2\n@!....H..............L\n");
    playing_keys(game, "rw");
    assert_int_equal(game->enemies[1].state, ENEMY_FLEEING);
    assert_int_equal(playing_until(game, GAME_EVENT_WARNING), 59 - GAME_WARNING_TICKS);
    assert_true(game->enemies[0].cell > CELL(game, 7, 0));
    assert_int_equal(playing_until(game, GAME_EVENT_ENEMY_CHANGED), GAME_WARNING_TICKS);
    assert_int_equal(game->enemies[0].state, ENEMY_CHASING);
}

TEST(each_enemy_sent_home_on_one_blast_is_worth_double_the_last)
{
    struct game *game = playing_start("@!HHHHH\n");
    playing_keys(game, "r");
    playing_wait(game, 40);
    assert_int_equal(game->state.score, 50 + 200 + 400 + 800 + 1600 + 1600);
    assert_int_equal(game->state.lives_lost, 0);
}

TEST(an_enemy_sent_home_runs_there_rests_and_never_wakes_under_the_fox)
{
    struct game *game = playing_start("@!.H...\n");
    playing_keys(game, "r");
    playing_until(game, GAME_EVENT_SENT_HOME);
    assert_cell(game, playing_target(game, 0), 3, 0);
    playing_keys(game, "w");
    playing_wait(game, 20);
    assert_cell(game, game->enemies[0].cell, 3, 0);
    game_move_fox(game, CELL(game, 3, 0));
    playing_wait(game, 300);
    assert_int_equal(game->enemies[0].state, ENEMY_RETURNING);
    playing_keys(game, "l");
    assert_int_equal(game->enemies[0].state, ENEMY_CHASING);
}

TEST(an_enemy_cut_off_from_home_rests_where_it_is)
{
    struct game *game = playing_start("@!.#H\n");
    game_move_enemy(game, 0, CELL(game, 1, 0));
    playing_steps(game, "rlw");
    assert_cell(game, game->enemies[0].cell, 1, 0);
    assert_in_range(playing_until(game, GAME_EVENT_CAUGHT), 75, 95);
}

TEST(an_enemy_with_no_route_prowls_and_one_shut_in_waits)
{
    struct game *game = playing_start("release: 0\n@#H#H...\n");
    playing_keys(game, "w");
    assert_true(HAS(playing_wait(game, 30), GAME_EVENT_ENEMY_MOVED));
    assert_int_equal(game->plan_count, 2);
    assert_true(game->enemies[0].prowling && game->enemies[1].prowling);
    assert_cell(game, game->enemies[0].cell, 2, 0);
}

TEST(a_pile_of_hounds_strings_out)
{
    struct game *game = playing_start("release: 0\n@.............................HHHH\n");
    for (int i = 0; i < 4; i++)
        game_move_enemy(game, i, CELL(game, 30, 0));
    playing_keys(game, "w");
    playing_wait(game, 60);
    for (int i = 0; i < 4; i++)
        for (int other = 0; other < i; other++)
            assert_int_not_equal(game->enemies[i].cell, game->enemies[other].cell);
}
