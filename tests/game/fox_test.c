/* The controls. */
#include "support/playing.h"
#include "support/test.h"

#define COMB "@...........\n##.####.###.\n##..........\n"

TEST(the_world_waits_for_the_first_key)
{
    struct game *game = playing_start("@....H\n");
    assert_true(game_is_waiting(game));
    assert_false(game_tick(game, COMMAND_NONE));
    assert_int_equal(game->state.tick, 0);
    assert_true(HAS(playing_keys(game, "w"), GAME_EVENT_STARTED));
    assert_false(game_is_waiting(game));
    assert_cell(game, game->enemies[0].cell, 4, 0);
}

TEST(a_key_moves_a_standing_fox_on_its_own_tick)
{
    struct game *game = playing_start("@~~\n");
    playing_keys(game, "w......r");
    assert_fox_at(game, 1, 0);
}

TEST(the_fox_runs_on_at_six_cells_a_second_until_a_wall)
{
    struct game *game = playing_start("@........\n");
    playing_keys(game, "r");
    playing_wait(game, 29);
    assert_fox_at(game, 6, 0);
    playing_wait(game, 60);
    assert_fox_at(game, 8, 0);
    assert_false(game->state.fox.running);
}

TEST(a_speed_that_does_not_divide_the_tick_rate_is_kept_on_average)
{
    struct game *game = playing_start("speed: 7\n@..............................\n");
    playing_keys(game, "r");
    playing_wait(game, 4 * GAME_TICKS_PER_SECOND - 1);
    assert_fox_at(game, 28, 0);
}

TEST(key_repeat_makes_the_fox_no_faster)
{
    struct game *game = playing_start("@........\n");
    playing_keys(game, "rrrrrrrrrrrrrrr");
    assert_fox_at(game, 3, 0);
}

TEST(mud_and_water_take_twice_and_four_times_as_long)
{
    struct game *game = playing_start("@.,~.\n");
    playing_keys(game, "r");
    assert_int_equal(playing_until(game, GAME_EVENT_FOX_MOVED), 5);
    assert_int_equal(playing_until(game, GAME_EVENT_FOX_MOVED), 10);
    assert_int_equal(playing_until(game, GAME_EVENT_FOX_MOVED), 20);
}

TEST(an_early_turn_is_taken_at_the_next_opening)
{
    struct game *game = playing_start(COMB);
    playing_steps(game, "r..d");
    playing_wait(game, 60);
    assert_fox_at(game, 7, 2);
}

TEST(two_quick_turns_are_both_taken)
{
    struct game *game = playing_start(COMB);
    playing_keys(game, "rdr");
    playing_wait(game, 120);
    assert_fox_at(game, 11, 2);
}

TEST(a_third_turn_replaces_the_second)
{
    struct game *game = playing_start("@..\n#.#\n...\n");
    playing_keys(game, "rdrl");
    playing_wait(game, 60);
    assert_fox_at(game, 0, 2);
}

TEST(the_opposite_of_a_waiting_turn_replaces_it)
{
    struct game *game = playing_start("###.#\n@....\n###.#\n");
    playing_keys(game, "rdu");
    playing_wait(game, 60);
    assert_fox_at(game, 3, 0);
}

TEST(a_turn_that_finds_no_opening_in_ten_steps_is_forgotten)
{
    struct game *game = playing_start("@..............\n#############.#\n");
    playing_keys(game, "rd");
    playing_wait(game, 120);
    assert_fox_at(game, 14, 0);
}

TEST(a_turn_is_forgotten_when_the_fox_stops)
{
    struct game *game = playing_start(".@..\n.###\n");
    playing_keys(game, "rd");
    playing_wait(game, 30);
    playing_keys(game, "l");
    playing_wait(game, 60);
    assert_fox_at(game, 0, 0);
}

TEST(reversing_is_immediate_even_in_water)
{
    struct game *game = playing_start("..@~.\n");
    playing_keys(game, "r.l");
    assert_fox_at(game, 2, 0);
    assert_int_equal(playing_until(game, GAME_EVENT_FOX_MOVED), 2);
    assert_fox_at(game, 1, 0);
}

TEST(reversing_drops_a_turn_that_is_still_waiting)
{
    struct game *game = playing_start("..@....\n#.###.#\n");
    playing_keys(game, "rdl");
    playing_wait(game, 60);
    assert_fox_at(game, 0, 0);
}

TEST(back_right_after_a_turn_is_a_u_turn)
{
    struct game *game = playing_start("@..\n...\n");
    playing_keys(game, "rdl");
    playing_wait(game, 60);
    assert_fox_at(game, 0, 1);
}

TEST(wriggling_is_no_quick_way_over_water)
{
    struct game *game = playing_start("@~.\n");
    playing_keys(game, "rlr");
    assert_int_equal(playing_until(game, GAME_EVENT_FOX_MOVED), 20);
}

TEST(waiting_stops_a_running_fox)
{
    struct game *game = playing_start("@.....\n");
    playing_steps(game, "r.w");
    playing_wait(game, 60);
    assert_fox_at(game, 2, 0);
}

TEST(a_tick_with_nothing_to_see_has_no_events)
{
    struct game *game = playing_start("@.....\n");
    playing_keys(game, "r");
    assert_int_equal(playing_wait(game, 4), 0);
}

TEST(the_fox_never_moves_diagonally)
{
    struct game *game = playing_start("moves: 8\n@#\n#.\n");
    playing_steps(game, "rdrd");
    assert_fox_at(game, 0, 0);
}

static struct game *start_turn_based(const char *text)
{
    return playing_start_with(text, (struct game_options){.turn_based = true});
}

TEST(a_turn_is_one_step_and_then_the_world_waits)
{
    struct game *game = start_turn_based("enemy-speed: 100\n@.,.......H\n");
    playing_steps(game, "r");
    assert_true(game_is_waiting(game));
    assert_int_equal(playing_wait(game, 50), 0);
    assert_fox_at(game, 1, 0);
    assert_cell(game, game->enemies[0].cell, 9, 0);
    playing_steps(game, "r");
    assert_cell(game, game->enemies[0].cell, 7, 0);
    playing_steps(game, "w");
    assert_fox_at(game, 2, 0);
    assert_cell(game, game->enemies[0].cell, 6, 0);
}

TEST(a_bump_and_a_barricade_cost_no_turn)
{
    struct game *game = start_turn_based("barricades: 1\nA@........H\na##########\n");
    assert_false(game_tick(game, COMMAND_UP));
    assert_false(game_tick(game, COMMAND_LEFT));
    assert_true(game_happened(game, GAME_EVENT_LOCKED));
    assert_true(game_tick(game, COMMAND_BARRICADE));
    assert_false(game_tick(game, COMMAND_BARRICADE));
    assert_true(game_is_waiting(game));
    assert_int_equal(game->state.clock, 0);
}

TEST(keys_in_the_middle_of_a_turn_are_ignored)
{
    struct game *game = start_turn_based("@..\n");
    playing_keys(game, "rlbl.");
    assert_fox_at(game, 1, 0);
    assert_int_equal(game->state.barricades, 3);
    assert_true(game_is_waiting(game));
}
