/* The aids to turn-based play, each against the game itself. */
#include "base/clock.h"
#include "base/memory.h"
#include "replay/playback.h"
#include "solve/puzzle.h"
#include "support/levels.h"
#include "support/playing.h"
#include "support/test.h"
#include "ui/turns/aids.h"
#include "ui/turns/hint.h"

#include <stdlib.h>
#include <string.h>

static const char tripwire[] = "mode: puzzle\nsteps: 2\n\n"
                               "###########\n"
                               "##...=....#\n"
                               "#..#.##.###\n"
                               "#>##..#_..#\n"
                               "#..##H##..#\n"
                               "#*...#.##.#\n"
                               "#..##.^...#\n"
                               "#....@###.#\n"
                               "###########\n";

static const enum game_command moves[] = {COMMAND_UP, COMMAND_RIGHT, COMMAND_DOWN, COMMAND_LEFT,
                                          COMMAND_WAIT};

static struct game *start_turns(const char *text)
{
    return playing_start_with(text, (struct game_options){.turn_based = true});
}

static enum game_command any_move(struct random *random)
{
    return moves[random_below(random, COUNT_OF(moves))];
}

static bool take_turn(struct game *game, enum game_command command)
{
    bool moved = game_tick(game, command);
    while (game->state.phase == PHASE_PLAYING && !game_is_waiting(game))
        game_tick(game, COMMAND_NONE);
    return moved;
}

TEST(a_forecast_is_what_then_happens)
{
    int catches = 0;
    struct random random = {1};
    for (int round = 0; round < 40; round++) {
        struct game *game = start_turns(round % 2 ? tripwire : playing_everything());
        struct forecast forecast = {0};
        for (int turn = 0; turn < 150 && forecast_update(&forecast, game); turn++) {
            enum game_command command = any_move(&random);
            const struct prospect *prospect = &forecast.prospects[command];
            assert_int_equal(take_turn(game, command), prospect->possible);
            assert_int_equal(game->state.lives_lost, prospect->fatal);
            catches += prospect->fatal;
            for (int i = 0; i < game->enemy_count; i++)
                assert_int_equal(game->enemies[i].cell,
                                 prospect->footsteps[i].cells[prospect->footsteps[i].steps]);
        }
        forecast_free(&forecast);
    }
    assert_true(catches > 10);
}

TEST(a_trail_holds_both_steps_of_a_move_round_a_bend)
{
    struct game *game =
        playing_start("mode: puzzle\nsteps: 2\n\n######\n#H####\n#...@#\n#>####\n######\n");
    struct forecast forecast = {0};
    assert_true(forecast_update(&forecast, game));
    const struct footsteps *footsteps = &forecast.prospects[COMMAND_WAIT].footsteps[0];
    assert_int_equal(footsteps->steps, 2);
    assert_cell(game, footsteps->cells[1], 1, 2);
    assert_cell(game, footsteps->cells[2], 2, 2);
    forecast_free(&forecast);
}

static struct recorder *start_run(const char *text)
{
    struct error error;
    return recorder_new(playing_level(text), (struct game_options){0}, &error);
}

TEST(following_hints_wins_in_the_fewest_moves)
{
    struct recorder *run = start_run(tripwire);
    for (int left = 32; left > 0; left--) {
        struct hint hint = hint_find(run->recording, HINT_MAX_STATES);
        assert_int_equal(hint.moves, left);
        assert_true(recorder_tick(run, hint.command));
    }
    assert_int_equal(run->game->state.phase, PHASE_WON);
    recorder_free(run);
}

TEST(a_waypoint_is_well_on_the_way_to_a_shortest_win)
{
    struct recorder *run = start_run(tripwire);
    struct waypoint waypoint = hint_find(run->recording, HINT_MAX_STATES).waypoint;
    assert_in_range(waypoint.moves, 12, 20);
    for (int move = 0; move < waypoint.moves; move++) {
        assert_false(waypoint_is_reached(&waypoint, run->game));
        recorder_tick(run, hint_find(run->recording, HINT_MAX_STATES).command);
    }
    assert_true(waypoint_is_reached(&waypoint, run->game));
    recorder_free(run);
}

static bool is_winnable(const struct game *game)
{
    struct puzzle_answer answer = puzzle_solve(game, HINT_MAX_STATES);
    free(answer.commands);
    return answer.verdict == PUZZLE_WINNABLE;
}

TEST(a_hint_undoes_just_as_far_as_the_last_winnable_position)
{
    struct random random = {2};
    int longest = 0;
    for (int round = 0; round < 60; round++) {
        struct recorder *run = start_run(tripwire);
        for (int turn = 0; turn < 30; turn++)
            recorder_tick(run, any_move(&random));
        struct hint hint = hint_find(run->recording, HINT_MAX_STATES);
        int undos = 0;
        for (; !is_winnable(run->game); undos++)
            assert_true(recorder_undo(run));
        assert_int_equal(hint.kind, undos ? HINT_UNDO : HINT_MOVE);
        if (undos)
            assert_int_equal(hint.undos, undos);
        longest = undos > longest ? undos : longest;
        recorder_free(run);
    }
    assert_true(longest > 3);
}

TEST(a_hint_admits_its_limit_and_knows_a_puzzle_with_no_win)
{
    struct recorder *run = start_run(tripwire);
    struct hint hint = hint_find(run->recording, 5);
    assert_int_equal(hint.kind, HINT_TOO_BIG);
    assert_false(hint_tells(&hint));
    recorder_free(run);

    run = start_run("mode: puzzle\n\n#######\n#@..H>#\n#######\n");
    recorder_tick(run, COMMAND_WAIT);
    assert_int_equal(hint_find(run->recording, HINT_MAX_STATES).kind, HINT_HOPELESS);
    recorder_free(run);
}

static void run_on(struct game *game)
{
    struct forecast forecast = {0};
    enum game_command command;
    for (int taken = 0; (command = forecast_run_on(game, &forecast, taken)) != COMMAND_NONE;
         taken++)
        take_turn(game, command);
    forecast_free(&forecast);
}

TEST(a_run_follows_bends_to_a_junction_and_stops_before_a_device)
{
    struct game *game =
        start_turns("########\n#@..####\n###.####\n###...>#\n###.####\n###/####\n########\n");
    run_on(game);
    assert_fox_at(game, 3, 3);
    run_on(game);
    assert_fox_at(game, 3, 4);
}

TEST(a_run_never_ends_in_a_catch)
{
    struct game *game = start_turns("################\n#@...........H>#\n################\n");
    for (int press = 0; press < 10; press++)
        run_on(game);
    assert_int_equal(game->state.lives_lost, 0);
    assert_true(grid_point(game->grid, game->state.fox.cell).x > 4);
}

TEST(only_a_keyboards_repeats_count_as_a_held_key)
{
    static const struct {
        int gap;
        bool held;
    } cases[] = {{0, false}, {33, true}, {90, true}, {200, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct held_key key = {0};
        bool held = false;
        for (int press = 0; press < 4; press++)
            held = held_key_repeats(&key, COMMAND_UP, press * cases[i].gap * CLOCK_MILLISECOND);
        assert_int_equal(held, cases[i].held);
    }
}

/* Plays at random on maps of these tiles, and checks each verdict. Returns how many there were. */
static int count_sealed(const char *tiles)
{
    struct random random = {3};
    int sealed = 0;
    for (int round = 0; round < 1500; round++) {
        char text[] = "mode: puzzle\n\n#######\n#@xxxx#\n#xxxxx#\n#xxxx>#\n#######\n";
        for (char *tile = text; *tile; tile++)
            if (*tile == 'x')
                *tile = tiles[random_below(&random, (int)strlen(tiles))];
        if (levels_read(text, LEVEL_NEED_PLAYER)->findings.errors)
            continue;
        struct game *game = playing_start(text);
        for (int turn = 0; turn < 25 && !game_is_over(game); turn++) {
            game_tick(game, any_move(&random));
            if (!sealed_in(game))
                continue;
            assert_false(is_winnable(game));
            sealed++;
            break;
        }
    }
    return sealed;
}

TEST(a_fox_is_sealed_in_only_if_the_solver_finds_no_win)
{
    assert_true(count_sealed("....##//==__$*aA") > 10);
    assert_true(count_sealed("......##$$$**,aA") > 10);
    assert_true(count_sealed("..###^^^^___=H$/") > 10);
    assert_true(count_sealed("..##^^^^___=WL") > 10);
}

TEST(a_bale_against_the_last_gem_seals_it_unless_the_fox_can_get_round)
{
    static const struct {
        const char *level;
        bool sealed;
    } cases[] = {
        {"########\n#@$.*.##\n#.######\n#.....>#\n########\n", true},
        {"########\n#@$.*.##\n#.###.##\n#.....>#\n########\n", false},
        {"########\n#@$.*.##\n#.###$##\n#.....>#\n########\n", false},
        {"########\n#@$.*,##\n#.###$##\n#.....>#\n########\n", true},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct game *game = start_turns(cases[i].level);
        take_turn(game, COMMAND_RIGHT);
        assert_int_equal(sealed_in(game), cases[i].sealed);
    }
}

TEST(a_tripwire_seals_the_fox_in_only_in_a_puzzle_where_no_enemy_will_move_again)
{
    static const char puzzle[] = "mode: puzzle\n\n##########\n#>H^.._.@#\n##########\n";
    for (int is_puzzle = 0; is_puzzle < 2; is_puzzle++) {
        struct game *game = start_turns(is_puzzle ? puzzle : strchr(puzzle, '#'));
        while (!(game->state.events_so_far >> GAME_EVENT_TRIPPED & 1))
            take_turn(game, COMMAND_WAIT);
        assert_int_equal(sealed_in(game), is_puzzle);
    }
}
