/* Bales, tripwires, penning and what traps pay, in real time and in turns. */
#include "base/text.h"
#include "game/snapshot.h"
#include "level/header.h"
#include "support/playing.h"
#include "support/test.h"

#include <stdlib.h>

static char tile_at(const struct game *game, int x, int y)
{
    return game_tile(game, CELL(game, x, y));
}

TEST(the_fox_pushes_a_bale_one_cell_and_stops)
{
    struct game *game = playing_start("@.$...*\n");
    assert_true(HAS(playing_steps(game, "r.") | playing_wait(game, 30), GAME_EVENT_PUSHED));
    assert_fox_at(game, 2, 0);
    assert_int_equal(tile_at(game, 2, 0), '.');
    assert_int_equal(tile_at(game, 3, 0), '$');
    assert_int_equal(game->grid->costs[CELL(game, 3, 0)], GRID_BLOCKED);
    playing_steps(game, "r");
    assert_int_equal(tile_at(game, 4, 0), '$');
}

TEST(a_bale_goes_onto_bare_floor_only)
{
    for (const char *beyond = "#*>$,~aA=_/^!H"; *beyond; beyond++) {
        char text[] = "@$?.*\n";
        text[2] = *beyond;
        struct game *game = playing_start_with(text, (struct game_options){.turn_based = true});
        assert_false(game_tick(game, COMMAND_RIGHT));
    }
}

TEST(a_bale_may_go_where_a_gem_was_or_someone_started_but_not_onto_a_barricade)
{
    struct game *game = playing_start("@*$.*\n"
                                      "....#\n");
    playing_steps(game, "rdrrull");
    assert_int_equal(tile_at(game, 0, 0), '$');
    assert_int_equal(tile_at(game, 1, 0), '.');

    game = playing_start("@$.*\n"
                         "...#\n");
    playing_steps(game, "bdrrul");
    assert_fox_at(game, 2, 0);
}

TEST(a_new_life_puts_the_bales_back)
{
    struct game *game = playing_start("H....@$..*\n");
    playing_steps(game, "r");
    playing_until(game, GAME_EVENT_NEW_LIFE);
    assert_int_equal(tile_at(game, 6, 0), '$');
    assert_int_equal(tile_at(game, 7, 0), '.');
    assert_int_equal(game->grid->costs[CELL(game, 7, 0)], 1);
}

TEST(only_an_enemy_works_a_tripwire)
{
    struct game *game = playing_start("H^......^@#=*\n");
    game->enemies[0].debt = 100000;
    assert_false(HAS(playing_steps(game, "lr"), GAME_EVENT_GATES));
    playing_until(game, GAME_EVENT_TRIPPED);
    assert_int_equal(tile_at(game, 11, 0), '_');
    playing_until(game, GAME_EVENT_TRIPPED);
    assert_int_equal(tile_at(game, 11, 0), '=');
}

TEST(with_the_goal_to_pen_the_exit_waits_until_no_enemy_has_a_route)
{
    struct game *game = playing_start("goal: pen\n\nH........._.@>/\n");
    assert_false(HAS(playing_steps(game, "r"), GAME_EVENT_WON));
    assert_false(game_exit_is_open(game));
    assert_true(HAS(playing_steps(game, "r"), GAME_EVENT_EXIT_OPENED));
    assert_true(HAS(playing_steps(game, "l"), GAME_EVENT_WON));
}

TEST(a_fox_on_the_exit_wins_when_the_pack_pens_itself)
{
    struct game *game = playing_start("goal: pen\n\nH...^._..@>\n");
    playing_steps(game, "r");
    assert_false(game_is_over(game));
    playing_until(game, GAME_EVENT_WON);
}

TEST(cutting_enemies_off_pays_in_a_chain_and_once_between_gems)
{
    struct game *game = playing_start("bounty: 50\n\nHH..............._.@/.*/*\n");
    assert_true(HAS(playing_steps(game, "r"), GAME_EVENT_CUT_OFF));
    assert_int_equal(game->state.score, 100 + 200);
    assert_false(HAS(playing_steps(game, "lrlr"), GAME_EVENT_CUT_OFF));
    assert_true(HAS(playing_steps(game, "rrrlr"), GAME_EVENT_CUT_OFF));
    assert_int_equal(game->state.score, 100 + 200 + 10 + 400 + 800);
}

TEST(a_chain_ends_after_four_seconds)
{
    struct game *game = playing_start("bounty: 50\n\nH..............._.@/.*/*\n");
    playing_steps(game, "rw");
    playing_wait(game, 4 * GAME_TICKS_PER_SECOND);
    playing_steps(game, "rrrlr");
    assert_int_equal(game->state.score, 100 + 10 + 100);
}

#define RING(rows) "H...._.@/*\n" rows "..........\n"
#define SIDES ".########.\n"

TEST(sending_an_enemy_a_long_way_round_pays_and_a_short_way_does_not)
{
    struct game *game = playing_start("bounty: 50\n\n" RING(SIDES SIDES SIDES));
    assert_true(HAS(playing_steps(game, "wwrww"), GAME_EVENT_DETOUR));
    assert_int_equal(game->state.score, 50);

    game = playing_start("bounty: 50\n\n" RING(""));
    assert_false(HAS(playing_steps(game, "wwrww"), GAME_EVENT_DETOUR));
}

TEST(a_level_with_no_bounty_pays_nothing)
{
    struct game *game = playing_start("H......._.@/.*\n");
    assert_false(HAS(playing_steps(game, "r"), GAME_EVENT_CUT_OFF));
    assert_int_equal(game->state.score, 0);
}

TEST(defaults_follow_the_mode_and_the_goal_in_any_order_of_keys)
{
    assert_int_equal(playing_level("mode: puzzle\n\n@*\n")->numbers[LEVEL_BARRICADES], 0);
    const struct level *level = playing_level("barricades: 3\nmode: puzzle\n\n@*\n");
    assert_int_equal(level->numbers[LEVEL_BARRICADES], 3);
    assert_false(header_is_default(level, LEVEL_TEXT_COUNT + (int)LEVEL_BARRICADES));
    assert_int_equal(playing_level("goal: pen\n\n@*\n")->numbers[LEVEL_BOUNTY], 100);
    assert_int_equal(playing_level("bounty: 0\ngoal: pen\n\n@*\n")->numbers[LEVEL_BOUNTY], 0);
}

TEST(a_lazy_fork_restored_before_each_tick_plays_as_the_game_does)
{
    uint32_t events = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        struct game *game = playing_start("goal: pen\nlives: 99\nenemy-speed: 60\nrelease: 0\n\n"
                                          "H.^._.....*\n"
                                          ".###.#####.\n"
                                          ".###..$.@/.\n"
                                          ".###.##$.#=\n"
                                          ".###_##..#.\n"
                                          ".#########.\n"
                                          "L...._....>\n");
        struct game *fork = game_fork(game);
        void *first = malloc(game_snapshot_size(game)), *last = malloc(game_snapshot_size(game));
        game_save(game, first);
        struct random random = random_start(seed, 0);
        for (int tick = 0; tick < 1500; tick++) {
            int command = random_below(&random, 4 * COMMAND_COUNT);
            command = command < COMMAND_COUNT ? command : COMMAND_NONE;
            game_save(game, last);
            game_restore(fork, first);
            game_restore(fork, last);
            game_tick(game, (enum game_command)command);
            game_tick(fork, (enum game_command)command);
            assert_int_equal(game_hash(fork), game_hash(game));
            events |= game->events;
        }
        free(first);
        free(last);
        game_free(fork);
    }
    assert_true(HAS(events, GAME_EVENT_PUSHED) && HAS(events, GAME_EVENT_TRIPPED));
    assert_true(HAS(events, GAME_EVENT_CUT_OFF) && HAS(events, GAME_EVENT_DETOUR));
}

/* Marks all that an enemy could walk to from a cell. */
static void flood(const struct grid *grid, int cell, bool *reached)
{
    if (cell == GRID_NO_CELL || reached[cell] || !grid->costs[cell])
        return;
    reached[cell] = true;
    for (int side = 0; side < 4; side++)
        flood(grid, cell + grid->offsets[side], reached);
    flood(grid, grid_twin(grid, cell), reached);
}

TEST(in_real_time_turns_and_puzzles_those_cut_off_are_those_that_a_flood_misses)
{
    static const char *const headers[] = {"gate-timer: 2", "gate-timer: 0", "mode: puzzle"};
    for (int seed = 0; seed < 900; seed++) {
        char *text = text_format("%s\ngoal: pen\nbarricades: 8\nenemy-speed: 20\n\n"
                                 ".1#@1./.$.2#a\n"
                                 "######.######\n"
                                 "H.^._..2A.^.H\n"
                                 "############*\n",
                                 headers[seed % 3]);
        struct game *game = playing_start_with(text, (struct game_options){.turn_based = seed % 2});
        struct random random = random_start((uint64_t)seed, 0);
        for (int tick = 0; tick < 200 && !game->state.lives_lost; tick++) {
            bool reached[128] = {};
            assert_true(game->grid->cell_count <= (int)sizeof reached);
            flood(game->grid, game->state.fox.cell, reached);
            for (int i = 0; i < game->enemy_count; i++)
                assert_int_equal(game->enemies[i].trap.cut_off, !reached[game->enemies[i].cell]);
            game_tick(game, (enum game_command)random_below(&random, COMMAND_COUNT));
        }
        free(text);
    }
}
