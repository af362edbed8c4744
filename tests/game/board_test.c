/* What the tiles do, with the awkward cases, and the score. */
#include "game/meddle.h"
#include "support/playing.h"
#include "support/test.h"

static int cost_at(const struct game *game, int x, int y)
{
    return game->grid->costs[CELL(game, x, y)];
}

TEST(the_exit_is_floor_until_every_gem_is_taken)
{
    struct game *game = playing_start("@>*\n");
    assert_true(HAS(playing_steps(game, "rr"), GAME_EVENT_EXIT_OPENED));
    assert_int_equal(game->state.phase, PHASE_PLAYING);
    assert_int_equal(game_tile(game, CELL(game, 2, 0)), '.');
    assert_true(HAS(playing_steps(game, "l"), GAME_EVENT_WON));
    assert_true(game_is_over(game));
    assert_false(game_tick(game, COMMAND_LEFT));
}

TEST(with_no_exit_the_last_gem_wins)
{
    struct game *game = playing_start("@**\n");
    assert_false(HAS(playing_steps(game, "r"), GAME_EVENT_WON));
    assert_true(HAS(playing_steps(game, "r"), GAME_EVENT_WON));
}

TEST(a_level_with_no_player_is_refused)
{
    struct level *level = level_new(3, 3);
    struct error error;
    assert_null(game_new(level, (struct game_options){}, &error));
    assert_string_equal(error.message, "the level has no player; mark the fox's start with '@'");
    level_free(level);
}

TEST(a_door_needs_its_own_key)
{
    struct game *game = playing_start("a#@bA\n");
    assert_true(HAS(playing_steps(game, "rr"), GAME_EVENT_LOCKED));
    assert_fox_at(game, 3, 0);
}

TEST(one_key_opens_each_of_its_doors_as_the_fox_walks_in)
{
    struct game *game = playing_start("@aA.A.\n");
    playing_steps(game, "r");
    assert_int_equal(cost_at(game, 2, 0), GRID_BLOCKED);
    assert_true(HAS(playing_steps(game, "rr"), GAME_EVENT_DOOR));
    assert_int_equal(cost_at(game, 2, 0), 1);
    assert_int_equal(cost_at(game, 4, 0), GRID_BLOCKED);
    playing_steps(game, "rr");
    assert_fox_at(game, 5, 0);
}

TEST(a_lever_swaps_the_gates_on_each_step_onto_it)
{
    struct game *game = playing_start("@/#=_\n");
    playing_steps(game, "r");
    playing_wait(game, 31);
    assert_int_equal(game_tile(game, CELL(game, 3, 0)), '_');
    assert_int_equal(cost_at(game, 3, 0), 1);
    assert_int_equal(cost_at(game, 4, 0), GRID_BLOCKED);
    playing_steps(game, "lr");
    assert_int_equal(cost_at(game, 3, 0), GRID_BLOCKED);
    assert_int_equal(cost_at(game, 4, 0), 1);
}

TEST(the_timer_swaps_the_gates_on_its_period)
{
    struct game *game = playing_start("gate-timer: 2\n@#=\n");
    playing_keys(game, "w");
    assert_int_equal(game_gate_countdown(game), 59);
    assert_int_equal(playing_until(game, GAME_EVENT_GATES), 59);
    assert_int_equal(cost_at(game, 2, 0), 1);
    assert_int_equal(playing_until(game, GAME_EVENT_GATES), 60);
    assert_int_equal(cost_at(game, 2, 0), GRID_BLOCKED);
}

TEST(a_lever_and_the_timer_on_one_tick_cancel_out)
{
    struct game *game = playing_start("gate-timer: 0.2\n@/#=\n");
    playing_keys(game, "w....r");
    assert_int_equal(game->grid->revision, 0);
}

TEST(a_gate_stays_open_until_the_fox_leaves_it)
{
    struct game *game = playing_start("gate-timer: 1\n@_.\n");
    playing_steps(game, "rw");
    playing_until(game, GAME_EVENT_GATES);
    assert_int_equal(game_tile(game, CELL(game, 1, 0)), '_');
    assert_int_equal(cost_at(game, 1, 0), 1);
    playing_keys(game, "rl");
    assert_fox_at(game, 2, 0);
    assert_int_equal(cost_at(game, 1, 0), GRID_BLOCKED);
}

TEST(a_gate_stays_open_until_an_enemy_leaves_it)
{
    struct game *game = playing_start("enemy-speed: 25\n/@....._H\n");
    playing_keys(game, "wl");
    assert_cell(game, game->enemies[0].cell, 7, 0);
    assert_int_equal(cost_at(game, 7, 0), 1);
    playing_until(game, GAME_EVENT_ENEMY_MOVED);
    playing_wait(game, 1);
    assert_int_equal(cost_at(game, 7, 0), GRID_BLOCKED);
}

TEST(enemies_take_nothing_and_work_no_levers)
{
    struct game *game = playing_start("@.*a!/H#=A\n");
    playing_keys(game, "w");
    playing_until(game, GAME_EVENT_CAUGHT);
    assert_int_equal(game->grid->revision, 0);
    assert_int_equal(game->state.taken_hash, 0);
}

TEST(a_portal_carries_the_fox_as_its_next_step_and_it_runs_on)
{
    struct game *game = playing_start("@1.#1..\n");
    playing_keys(game, "r");
    assert_fox_at(game, 1, 0);
    assert_int_equal(playing_until(game, GAME_EVENT_PORTAL), 5);
    assert_fox_at(game, 4, 0);
    playing_wait(game, 60);
    assert_fox_at(game, 6, 0);
}

TEST(a_wait_on_a_portal_stops_the_fox_on_its_twin)
{
    struct game *game = playing_start("@1.#1..\n");
    playing_keys(game, "rw");
    playing_wait(game, 60);
    assert_fox_at(game, 4, 0);
}

TEST(the_fox_goes_back_through_a_portal_by_stepping_off_and_on)
{
    struct game *game = playing_start("@1#1.\n");
    playing_steps(game, "rrl");
    assert_fox_at(game, 1, 0);
}

TEST(a_push_against_a_wall_goes_back_but_a_held_key_does_not)
{
    struct game *game = playing_start("@1#1#\n");
    playing_keys(game, "rrrrrrrrrrrrrrrrrrrrrrr");
    assert_fox_at(game, 3, 0);
    playing_keys(game, "uuuuuuuuuuuuuuuuuuuuuuu");
    assert_fox_at(game, 1, 0);
}

TEST(an_early_turn_does_not_bounce_the_fox_back_through_a_portal)
{
    struct game *game = playing_start("@.1#1#\n");
    playing_keys(game, "rd");
    playing_wait(game, 60);
    assert_fox_at(game, 4, 0);
}

TEST(a_barricade_rises_behind_the_fox_and_falls_in_time)
{
    struct game *game = playing_start("barricade-time: 2\n@..\n");
    assert_true(HAS(playing_keys(game, "b"), GAME_EVENT_BARRICADE));
    assert_int_equal(cost_at(game, 0, 0), 1);
    playing_keys(game, "r");
    assert_int_equal(cost_at(game, 0, 0), GRID_BLOCKED);
    assert_int_equal(playing_until(game, GAME_EVENT_BARRICADE_FELL), 59);
    assert_int_equal(cost_at(game, 0, 0), 1);
    assert_int_equal(game->state.barricades, 2);
}

TEST(a_barricade_holds_a_hound_back_until_it_falls)
{
    struct game *game = playing_start("..@...H\n");
    playing_keys(game, "bl");
    assert_int_equal(game->plans[0].cost, COST_NO_ROUTE);
    assert_false(HAS(playing_wait(game, 148), GAME_EVENT_CAUGHT));
    assert_true(game->enemies[0].prowling);
    assert_in_range(playing_until(game, GAME_EVENT_CAUGHT), 1, 60);
}

TEST(the_fox_crosses_its_barricade_but_cannot_hide_on_it)
{
    struct game *game = playing_start("barricade-time: 50\n.@.........H\n");
    playing_steps(game, "blrw");
    assert_fox_at(game, 1, 0);
    assert_in_range(playing_until(game, GAME_EVENT_CAUGHT), 1, 90);
}

TEST(a_barricade_that_cannot_be_dropped_is_not_spent)
{
    struct game *game = playing_start("barricades: 20\n@...........\n");
    assert_true(HAS(playing_keys(game, "bb"), GAME_EVENT_NO_BARRICADE));
    assert_int_equal(game->state.barricades, 19);
    playing_steps(game, "rbbbbbbbbbb");
    assert_int_equal(game->state.barricades, 20 - GAME_MAX_BARRICADES);
    game = playing_start("barricades: 0\n@.\n");
    assert_true(HAS(playing_keys(game, "b"), GAME_EVENT_NO_BARRICADE));
}

TEST(a_gate_under_a_barricade_opens_only_when_both_allow)
{
    struct game *game = playing_start("barricade-time: 1\n@_/.\n");
    playing_steps(game, "rbw");
    playing_until(game, GAME_EVENT_BARRICADE_FELL);
    assert_int_equal(cost_at(game, 1, 0), GRID_BLOCKED);
}

TEST(a_new_life_keeps_what_was_taken_and_resets_the_rest)
{
    struct game *game = playing_start("@*aA/......H#=*\n");
    playing_steps(game, "rrrrb");
    playing_until(game, GAME_EVENT_NEW_LIFE);
    assert_int_equal(game->state.phase, PHASE_READY);
    assert_fox_at(game, 0, 0);
    assert_cell(game, game->enemies[0].cell, 11, 0);
    assert_int_equal(game->state.gems_left, 1);
    assert_int_equal(game->state.keys, 1);
    assert_int_equal(game->state.barricades, 3);
    assert_int_equal(cost_at(game, 3, 0), 1);
    assert_int_equal(cost_at(game, 4, 0), 1);
    assert_int_equal(cost_at(game, 13, 0), GRID_BLOCKED);
}

TEST(a_guarded_gem_or_exit_is_a_catch_but_a_guarded_horn_sounds)
{
    static const char *const levels[] = {"@*#H\n", "@>#H\n", "@!#H\n"};
    for (int i = 0; i < 3; i++) {
        struct game *game = playing_start(levels[i]);
        game_move_enemy(game, 0, CELL(game, 1, 0));
        playing_keys(game, "r");
        assert_int_equal(game->state.phase, i < 2 ? PHASE_CAUGHT : PHASE_PLAYING);
        assert_int_equal(game->state.score, i < 2 ? 0 : 50 + 200);
    }
}

TEST(a_quick_clean_win_has_three_stars_and_a_time_bonus)
{
    struct game *game = playing_start("par: 2\n@*a...>#A\n");
    assert_int_equal(game_stars(game), 0);
    playing_keys(game, "w...");
    playing_steps(game, "rrrrrr");
    assert_int_equal(game_milliseconds(game->state.clock), 1000);
    assert_int_equal(game->state.score, 10 + 50 + 500 + 500 + 30);
    assert_int_equal(game_stars(game), 3);
}

TEST(missing_par_and_losing_a_life_each_cost_a_star)
{
    struct game *game = playing_start("par: 0.1\n>.@.H\n");
    playing_steps(game, "ll");
    assert_int_equal(game_stars(game), 2);
    game = playing_start("par: 0.1\n>.@.H\n");
    playing_keys(game, "r");
    playing_until(game, GAME_EVENT_NEW_LIFE);
    playing_steps(game, "ll");
    assert_int_equal(game_stars(game), 1);
    assert_int_equal(game->state.score, 500);
}

static struct game_rules rules_at(const char *text, enum difficulty difficulty)
{
    return playing_start_with(text, (struct game_options){.difficulty = difficulty})->rules;
}

TEST(the_difficulty_scales_the_level)
{
    struct game_rules easy = rules_at("@>\n", DIFFICULTY_EASY);
    struct game_rules hard = rules_at("@>\n", DIFFICULTY_HARD);
    assert_int_equal(easy.enemy_pace, 6000 * 68 / 100);
    assert_int_equal(hard.enemy_pace, 6000 * 95 / 100);
    assert_int_equal(easy.lives, 5);
    assert_int_equal(hard.lives, 2);
    assert_int_equal(easy.horn_time, 9 * GAME_TICKS_PER_SECOND);
    assert_int_equal(hard.chase, 30 * GAME_TICKS_PER_SECOND);
}

TEST(a_difficulty_takes_away_nothing_that_a_level_is_built_on)
{
    struct game_rules hard =
        rules_at("lives: 1\nbarricades: 1\nenemy-speed: 95\n@>\n", DIFFICULTY_HARD);
    assert_int_equal(hard.lives, 1);
    assert_int_equal(hard.barricades, 1);
    assert_true(hard.enemy_pace < hard.fox_pace);
    assert_int_equal(rules_at("barricades: 0\n@>\n", DIFFICULTY_EASY).barricades, 0);
}

TEST(an_endless_game_has_no_catch_and_no_win)
{
    struct game *game = playing_start_with("@*>.H\n", (struct game_options){.sandbox = true});
    uint32_t events = playing_steps(game, "brrw");
    assert_true(HAS(events | playing_wait(game, 300), GAME_EVENT_TOUCHED));
    assert_int_equal(game->state.phase, PHASE_PLAYING);
    assert_int_equal(game->state.barricades, 3);
}
