/* Going back in time, and meddling. */
#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "game/meddle.h"
#include "game/snapshot.h"
#include "level/format/write.h"
#include "replay/playback.h"
#include "support/playing.h"
#include "support/test.h"

#include <stdlib.h>

enum { TICKS = 1500 };

static struct game *start_everything(uint64_t seed, bool turn_based)
{
    char *text = text_format("lives: 99\nmoves: %d\ngate-timer: %d\n%s", seed % 2 ? 8 : 4,
                             (int)(seed % 3), playing_everything());
    struct game *game =
        playing_start_with(text, (struct game_options){.seed = seed, .turn_based = turn_based});
    free(text);
    return game;
}

static enum game_command any_command(struct random *random)
{
    return random_below(random, 3) ? COMMAND_NONE
                                   : (enum game_command)random_below(random, COMMAND_COUNT);
}

static void *snapshot_of(const struct game *game)
{
    void *snapshot = memory_new(1, game_snapshot_size(game));
    game_save(game, snapshot);
    return snapshot;
}

/* Plays random keys, then jumps about in that run with the game and with a fork of it. */
static void assert_history_repeats(struct game *game)
{
    struct game *fork = game_fork(game);
    struct random random = random_start(game->options.seed, 0);
    static enum game_command commands[TICKS];
    static uint64_t hashes[TICKS];
    static void *snapshots[TICKS];
    for (int i = 0; i < TICKS; i++) {
        snapshots[i] = snapshot_of(game);
        game_tick(game, commands[i] = any_command(&random));
        hashes[i] = game_hash(game);
    }
    for (int jump = 0; jump < 80; jump++) {
        struct game *subject = jump % 2 ? game : fork;
        int start = random_below(&random, TICKS - 60);
        game_restore(subject, snapshots[start]);
        for (int i = start; i < start + 60; i++) {
            game_tick(subject, commands[i]);
            assert_int_equal(game_hash(subject), hashes[i]);
        }
    }
    for (int i = 0; i < TICKS; i++)
        free(snapshots[i]);
    game_free(fork);
}

TEST(a_restored_game_and_a_fork_go_on_as_the_game_did)
{
    for (uint64_t seed = 0; seed < 12; seed++)
        assert_history_repeats(start_everything(seed, seed >= 9));
}

TEST(restoring_is_sound_under_every_planner_that_can_serve_the_map)
{
    for (int algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++) {
        struct game *game = start_everything(algorithm, false);
        struct planner_settings settings = {.algorithm = (enum algorithm)algorithm};
        struct error error;
        assert_int_equal(game_set_planner(game, settings, &error), algorithm != ALGORITHM_JPS);
        assert_history_repeats(game);
    }
}

TEST(restoring_is_sound_with_a_pack_that_shares_its_searches)
{
    const char *text = "release: 0.2\nchase: 3\nscatter: 1\n@./..,.=HHHHHHHHHHHHHHHHH\n"
                       ".#.!.#._HHHHHHHHHHHHHHHHH\n.......#LLFFWW..........*\n";
    assert_history_repeats(playing_start_with(text, (struct game_options){.sandbox = true}));
}

TEST(whatever_the_keys_nobody_stands_or_aims_in_a_blocked_cell)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        struct game *game = start_everything(seed, false);
        struct random random = random_start(seed, 1);
        for (int tick = 0; tick < 4 * TICKS; tick++) {
            game_tick(game, any_command(&random));
            assert_true(game->grid->costs[game->state.fox.cell]);
            for (int i = 0; i < game->enemy_count; i++)
                assert_true(game->grid->costs[game->enemies[i].cell]);
            for (int i = 0; i < game->plan_count; i++)
                assert_true(game->grid->costs[game->plans[i].to]);
        }
    }
}

/* The golden replay pins a clean win. This pins the rest: see there for what a failure means. */
TEST(random_keys_give_the_games_that_they_always_have)
{
    uint64_t digest = 0;
    uint32_t events = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        struct game *game = start_everything(seed, seed >= 9);
        struct random random = random_start(seed, 2);
        for (int tick = 0; tick < 4 * TICKS; tick++) {
            if (tick % 100 == 0) {
                int x = random_below(&random, game->grid->width);
                game_move_fox(game, CELL(game, x, random_below(&random, game->grid->height)));
            }
            game_tick(game, any_command(&random));
            events |= game->events;
        }
        digest = random_mix(digest) ^ game_hash(game);
    }
    assert_true(HAS(events, GAME_EVENT_SENT_HOME) && HAS(events, GAME_EVENT_CAUGHT));
    assert_int_equal(digest, 0x1e58e2b3b66edfa9U);
}

static void take_turn(struct recorder *recorder, enum game_command command)
{
    recorder_tick(recorder, command);
    while (!game_is_waiting(recorder->game))
        recorder_tick(recorder, COMMAND_LEFT);
}

TEST(undo_takes_back_every_turn_and_catch_in_order)
{
    struct error error;
    struct game *model = start_everything(1, true);
    struct recorder *recorder = recorder_new(model->level, model->options, &error);
    struct game *game = recorder->game;
    struct random random = random_start(5, 0);
    uint64_t hashes[600];
    int depth = 0, most_lost = 0;
    for (int round = 0; round < 600; round++) {
        if (depth && random_below(&random, 4) == 0) {
            assert_true(recorder_undo(recorder));
            assert_int_equal(game_hash(game), hashes[--depth]);
            assert_int_equal(recorder->recording->end.hash, hashes[depth]);
            continue;
        }
        hashes[depth] = game_hash(game);
        take_turn(recorder, (enum game_command)random_below(&random, COMMAND_COUNT));
        depth += hashes[depth] != game_hash(game);
        most_lost = game->state.lives_lost;
    }
    assert_true(most_lost > 0);
    while (depth) {
        assert_true(recorder_undo(recorder));
        assert_int_equal(game_hash(game), hashes[--depth]);
    }
    assert_false(recorder_undo(recorder));
    recorder_free(recorder);
}

TEST(a_real_time_game_has_no_undo)
{
    struct error error;
    struct recorder *recorder =
        recorder_new(playing_level("@.>\n"), (struct game_options){}, &error);
    assert_true(recorder_tick(recorder, COMMAND_RIGHT));
    assert_false(recorder_undo(recorder));
    recorder_free(recorder);
}

TEST(a_wall_drawn_on_a_route_shows_in_the_next_plan)
{
    struct game *game = playing_start("@...H\n.###.\n.....\n");
    assert_true(game_set_tile(game, CELL(game, 2, 0), '#'));
    game_plan(game);
    assert_int_equal(game->plans[0].cost, 8 * COST_STEP);
    assert_true(game_set_tile(game, CELL(game, 2, 0), ','));
    game_plan(game);
    assert_int_equal(game->plans[0].cost, 5 * COST_STEP);
    assert_int_equal(game->state.tick, 0);
}

TEST(meddling_that_would_break_the_game_is_refused)
{
    struct game *game = playing_start("@1#1H~\n");
    assert_false(game_set_tile(game, CELL(game, 0, 0), '#'));
    assert_false(game_set_tile(game, CELL(game, 1, 0), '.'));
    assert_false(game_set_tile(game, CELL(game, 5, 0), '*'));
    assert_false(game_move_fox(game, CELL(game, 2, 0)));
    assert_false(game_move_enemy(game, 0, CELL(game, 2, 0)));
    struct error error;
    assert_false(
        game_set_planner(game, (struct planner_settings){.algorithm = ALGORITHM_JPS}, &error));
    assert_int_equal(game->meddled, 0);
}

TEST(the_planner_can_be_changed_in_play)
{
    struct game *game = playing_start("@..\n...\n..H\n");
    struct error error;
    struct planner_settings settings = {.algorithm = ALGORITHM_DIJKSTRA, .moves = 8};
    assert_true(game_set_planner(game, settings, &error));
    playing_keys(game, "w");
    assert_int_equal(game->plans[0].cost, 2 * COST_DIAGONAL);
}

TEST(restoring_undoes_and_redoes_tiles_that_were_set)
{
    struct game *game = playing_start("@**\n");
    int cell = CELL(game, 1, 0);
    void *before = snapshot_of(game);
    game_set_tile(game, cell, '#');
    void *after = snapshot_of(game);
    struct game *fork = game_fork(game);
    assert_int_equal(fork->grid->costs[cell], GRID_BLOCKED);
    assert_int_equal(fork->state.gems_left, 1);
    game_restore(game, before);
    assert_int_equal(game_tile(game, cell), '*');
    assert_int_equal(game->grid->costs[cell], 1);
    game_restore(game, after);
    assert_int_equal(game_tile(game, cell), '#');
    game_free(fork);
    free(before);
    free(after);
}

static void assert_exports(const struct game *game, const char *expected)
{
    struct level *level = game_export(game);
    char *text = level_write(level);
    assert_string_equal(text, expected);
    free(text);
    level_free(level);
}

TEST(an_export_is_the_game_as_it_stands)
{
    struct game *game = playing_start("@*a.~A*=_#H\n");
    playing_steps(game, "rrrr");
    game_swap_gates(game);
    game_move_enemy(game, 0, CELL(game, 0, 0));
    assert_exports(game, "H..@~.*_=#.\n");

    game = playing_start("@~\n");
    game_move_fox(game, CELL(game, 1, 0));
    game_set_tile(game, CELL(game, 0, 0), '#');
    assert_exports(game, "#@\n");
}
