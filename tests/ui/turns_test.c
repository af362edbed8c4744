/* The aids to turn-based play, each against the game itself. */
#include "base/clock.h"
#include "base/memory.h"
#include "replay/playback.h"
#include "solve/puzzle.h"
#include "support/levels.h"
#include "support/oracle.h"
#include "support/playing.h"
#include "support/test.h"
#include "ui/map/feedback.h"
#include "ui/turns/hint.h"
#include "ui/turns/shading.h"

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
        struct forecast forecast = {};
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
    struct forecast forecast = {};
    assert_true(forecast_update(&forecast, game));
    const struct footsteps *footsteps = &forecast.prospects[COMMAND_WAIT].footsteps[0];
    assert_int_equal(footsteps->steps, 2);
    assert_cell(game, footsteps->cells[1], 1, 2);
    assert_cell(game, footsteps->cells[2], 2, 2);
    forecast_free(&forecast);
}

static const char ring[] = "mode: puzzle\n\n"
                           "#######\n"
                           "#..H..#\n"
                           "#.###.#\n"
                           "#..@..#\n"
                           "###>###\n";

TEST(the_moves_are_told_apart_by_the_replies_that_they_bring)
{
    struct game *game = playing_start(ring);
    struct forecast forecast = {};
    assert_true(forecast_update(&forecast, game));
    assert_string_equal(forecast_tell_replies(&forecast, game, &(struct canvas){}).text,
                        "right, wait: H>   down: wins   left: H<");
    forecast_free(&forecast);
}

static struct rect whole_map(const struct game *game)
{
    return (struct rect){0, 0, game->level->width, game->level->height};
}

TEST(a_hound_is_shaded_by_the_route_that_the_oracle_picks_ties_included)
{
    static const char *const levels[] = {
        ring, tripwire, "mode: puzzle\n\n#######\n#1.,..#\n#.H#~.#\n#..=.1#\n#/.@.>#\n#######\n"};
    struct random random = {1};
    int steps = 0;
    for (int round = 0; round < 30; round++) {
        struct game *game = playing_start(levels[round % COUNT_OF(levels)]);
        struct forecast forecast = {};
        struct shading shading = {.is_on = true};
        for (int turn = 0; turn < 8 && forecast_update(&forecast, game); turn++) {
            shading_update(&shading, &forecast, whole_map(game));
            const struct reply *reply = shading.replies;
            struct point hound = grid_point(game->grid, game->enemies[0].cell), route[128];
            struct oracle *oracle = oracle_from_grid(game->grid, 4);
            /* A gate that the fox holds open would shut if it stood elsewhere. */
            bool holds_gate =
                tile_has(tile_kind_of(game_tile(game, game->state.fox.cell)), TILE_IS_GATE);
            for (struct point fox = {0, 0}; !holds_gate && fox.y < game->level->height; fox.y++)
                for (fox.x = 0; fox.x < game->level->width; fox.x++, reply++) {
                    if (oracle_route(oracle, hound, fox, false, route) < 2) {
                        assert_int_equal(reply->way, SHADING_NO_STEP);
                        continue;
                    }
                    int from = game->enemies[0].cell;
                    assert_cell(game,
                                reply->way == DIRECTION_PORTAL
                                    ? grid_twin(game->grid, from)
                                    : from + game->grid->offsets[reply->way],
                                route[1].x, route[1].y);
                    assert_int_equal(reply->cost, (int)oracle_cost(oracle, hound, fox));
                    steps++;
                }
            oracle_free(oracle);
            take_turn(game, any_move(&random));
        }
        shading_free(&shading);
        forecast_free(&forecast);
    }
    assert_true(steps > 1000);
}

TEST(the_shade_of_the_cell_ahead_is_what_a_lurcher_or_a_warden_then_does)
{
    static const char *const levels[] = {
        "mode: puzzle\n\n########\n#..L...#\n#.##.#.#\n#......#\n#.#.##.#\n#@.....#\n########\n",
        "mode: puzzle\n\n########\n#..W...#\n#.##.#.#\n#......#\n#.#.##.#\n#@.....#\n########\n"};
    struct random random = {1};
    int steps = 0;
    for (int round = 0; round < 40; round++) {
        struct game *game = playing_start(levels[round % 2]);
        struct forecast forecast = {};
        struct shading shading = {.is_on = true};
        take_turn(game, COMMAND_RIGHT);
        for (int turn = 0; turn < 30 && forecast_update(&forecast, game); turn++) {
            shading_update(&shading, &forecast, whole_map(game));
            enum game_command command = any_move(&random);
            bool faces_so =
                command == COMMAND_WAIT || command == game_command_toward(game->state.fox.heading);
            int from = game->enemies[0].cell;
            if (!take_turn(game, command) || !faces_so || game->state.fox.cell == from)
                continue;
            struct point fox = grid_point(game->grid, game->state.fox.cell);
            int way = shading.replies[fox.y * game->level->width + fox.x].way;
            assert_int_equal(game->enemies[0].cell,
                             way == SHADING_NO_STEP ? from : from + game->grid->offsets[way]);
            steps += way != SHADING_NO_STEP;
        }
        shading_free(&shading);
        forecast_free(&forecast);
    }
    assert_true(steps > 30);
}

/* The caller frees the canvas. */
static struct canvas draw_at(struct maze_view *view, int side)
{
    struct canvas canvas = {.unicode = true, .colours = 256};
    canvas_reset(&canvas, view->level->width * side, (view->level->height * side + 1) / 2);
    view->area = (struct rect){0, 0, canvas.width, canvas.height};
    view->tile = side;
    maze_view_draw(view, &canvas);
    return canvas;
}

static bool is_animal_colour(enum style style)
{
    style = (enum style)(style % STYLE_SHADOW);
    return style == STYLE_FOX || style == STYLE_HOUND || style == STYLE_WHITE ||
           style == STYLE_BLACK;
}

TEST(no_mark_or_shade_covers_an_animal_at_any_size)
{
    static const int sides[] = {4, 5, 6, 8, 12};
    struct game *game =
        playing_start("mode: puzzle\nsteps: 2\n\n#######\n#HH...#\n#H@...#\n#.....#\n#######\n");
    struct forecast forecast = {};
    struct shading shading = {.is_on = true};
    assert_true(forecast_update(&forecast, game));
    shading_update(&shading, &forecast, whole_map(game));
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        struct maze_view view = {.level = game->level, .game = game};
        struct canvas plain = draw_at(&view, sides[i]), marked = draw_at(&view, sides[i]);
        forecast_draw_steps(&forecast, &view, &marked);
        forecast_draw_dangers(&forecast, &view, &marked);
        waypoint_draw(
            &(struct waypoint){1,
                               game->enemies[0].cell,
                               {game->state.fox.cell, game->state.fox.cell, game->state.fox.cell},
                               0},
            &view, &marked);
        shading_draw(&shading, &view, &marked);
        int pixels = 0;
        for (int y = 0; y < 2 * plain.height; y++)
            for (int x = 0; x < plain.width; x++)
                if (is_animal_colour(canvas_pixel_at(&plain, x, y))) {
                    assert_int_equal(canvas_pixel_at(&marked, x, y), canvas_pixel_at(&plain, x, y));
                    pixels++;
                }
        assert_true(pixels > 20);
        canvas_free(&plain);
        canvas_free(&marked);
    }
    shading_free(&shading);
    forecast_free(&forecast);
}

TEST(in_ascii_a_reply_never_makes_a_shut_exit_look_open)
{
    struct game *game =
        playing_start("mode: puzzle\n\n#######\n#..H>.#\n#*###.#\n#..@..#\n#######\n");
    struct forecast forecast = {};
    assert_true(forecast_update(&forecast, game));
    struct maze_view view = {.area = whole_map(game), .level = game->level, .game = game};
    view.area.width *= 2;
    struct canvas canvas = {};
    canvas_reset(&canvas, view.area.width, view.area.height);
    maze_view_draw(&view, &canvas);
    /* As if only the move right brought the hound onto the exit. */
    forecast.prospects[COMMAND_WAIT].possible = false;
    forecast_draw_steps(&forecast, &view, &canvas);
    assert_int_equal(canvas_cell_at(&canvas, 8, 1)->glyph, '>');
    assert_int_equal(canvas_cell_at(&canvas, 9, 1)->glyph, '?');
    canvas_free(&canvas);
    forecast_free(&forecast);
}

TEST(in_turns_a_flash_goes_out_by_the_clock)
{
    struct game *game = playing_start("mode: puzzle\n\n#######\n#@/.=>#\n#######\n");
    struct maze_view view = {.level = game->level, .game = game};
    struct feedback feedback = {};
    game_tick(game, COMMAND_RIGHT);
    feedback_note(&feedback, game);
    for (int seconds = 0; seconds < 2; seconds++) {
        flourish_advance(&feedback.flourish, seconds * (clock_now() + CLOCK_ONE_SECOND));
        struct canvas plain = draw_at(&view, 4), lit = draw_at(&view, 4);
        feedback_draw(&feedback, &view, &lit);
        size_t size = (size_t)plain.width * plain.height * sizeof *plain.cells;
        assert_int_equal(memcmp(plain.cells, lit.cells, size) == 0, seconds);
        assert_int_equal(feedback.flourish.due == 0, seconds);
        canvas_free(&plain);
        canvas_free(&lit);
    }
}

static struct recorder *start_run(const char *text)
{
    struct error error;
    return recorder_new(playing_level(text), (struct game_options){}, &error);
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
    struct forecast forecast = {};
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
        struct held_key key = {};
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
