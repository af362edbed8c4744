/* A puzzle's rules, its solver and its check. */
#include "base/memory.h"
#include "level/check.h"
#include "level/header.h"
#include "solve/puzzle.h"
#include "support/playing.h"
#include "support/puzzles.h"
#include "support/run.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define TWO_STEPS "mode: puzzle\nsteps: 2\n\n"

/* The fewest moves, or -1. A win is played out, to show that it is one. */
static int fewest_in(const struct level *level)
{
    struct puzzle_answer answer = puzzle_solve_level(level, PUZZLE_MAX_STATES);
    assert_int_not_equal(answer.verdict, PUZZLE_TOO_BIG);
    if (answer.verdict == PUZZLE_NO_WIN)
        return -1;
    struct error error;
    struct game *game = game_new(level, (struct game_options){}, &error);
    for (int i = 0; i < answer.command_count; i++)
        assert_true(game_tick(game, answer.commands[i]));
    assert_int_equal(game->state.phase, PHASE_WON);
    assert_int_equal(game->state.clock, answer.moves);
    game_free(game);
    free(answer.commands);
    return answer.moves;
}

/* With every `removed` turned to floor. */
static int fewest(const char *text, char removed)
{
    struct level *level = level_copy(playing_level(text));
    for (int i = 0; i < level->width * level->height; i++)
        if (level->tiles[i] == removed)
            level->tiles[i] = '.';
    int moves = fewest_in(level);
    level_free(level);
    return moves;
}

TEST(puzzles_solved_elsewhere_take_the_same_moves)
{
    const char *loop = TWO_STEPS "###########\n#..##.....#\n#......#..#\n#.##>...#.#\n#.##.####.#\n"
                                 "#.##*..#..#\n#.#.#..#.##\n#.H#.#@...#\n###########\n";
    const char *bales =
        TWO_STEPS "###########\n##.#>.#.#.#\n###.#.#.H##\n###.#.#.###\n#...#.$..$#\n"
                  "#.#..@#*..#\n#..###.##.#\n##........#\n###########\n";
    const char *wire = TWO_STEPS "###########\n##...=....#\n#..#.##.###\n#>##..#_..#\n#..##H##..#\n"
                                 "#*...#.##.#\n#..##.^...#\n#....@###.#\n###########\n";
    assert_int_equal(fewest(loop, '.'), 15);
    assert_int_equal(fewest(loop, 'H'), 6);
    assert_int_equal(fewest(bales, '.'), 49);
    assert_int_equal(fewest(bales, 'H'), 11);
    assert_int_equal(fewest(wire, '.'), 32);
    assert_int_equal(fewest(wire, '^'), -1);
}

TEST(lurchers_and_wardens_make_puzzles_that_hounds_in_their_place_do_not)
{
    static const struct {
        const char *text;
        int unopposed;
    } cases[] = {
        {"mode: puzzle\n\n#########\n######@##\n#>......#\n#L#.##.##\n###.#..##\n###.H..##\n"
         "###.#####\n#########\n",
         6},
        {"mode: puzzle\n\n#########\n#>..##@##\n###W....#\n#.....#.#\n#.###...#\n#.H###.##\n"
         "#########\n",
         7},
        {TWO_STEPS "#########\n##W##...#\n##.>..#.#\n#..####.#\n#@......#\n#...#####\n"
                   "##..#####\n#########\n",
         4},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct level *level = playing_level(cases[i].text);
        assert_int_equal(fewest_in(level), 18);
        assert_int_equal(puzzle_find_tie(level, (struct game_options){}, PUZZLE_MAX_STATES).verdict,
                         TIE_FREE);
        assert_int_equal(puzzles_moves_without(level, "HLW"), cases[i].unopposed);
        struct game *game = playing_start_with(
            cases[i].text, (struct game_options){.rules_version = GAME_RULES_FIRST});
        assert_int_equal(puzzle_solve(game, PUZZLE_MAX_STATES).verdict, PUZZLE_NO_WIN);
    }
}

TEST(a_lurcher_aims_two_ahead_of_the_last_step_and_short_of_a_block)
{
    struct game *game = playing_start("mode: puzzle\n\n@...$#>\n#######\nL######\n");
    static const struct {
        const char *key;
        int x;
    } aims[] = {{"w", 0}, {"r", 3}, {"w", 3}, {"r", 3}, {"r", 3}, {"l", 0}};
    for (size_t i = 0; i < COUNT_OF(aims); i++) {
        playing_keys(game, aims[i].key);
        assert_cell(game, game_aim(game, 0), aims[i].x, 0);
    }
}

TEST(a_warden_goes_to_where_it_saw_the_fox_and_then_home)
{
    struct game *game = playing_start("mode: puzzle\nsight: 3\n\nW....\n.##@#\n$##..\n.##>.\n");
    char watched[21] = "";
    for (int i = 0; i < 20; i++)
        watched[i] = game_watches(game, 0, CELL(game, i % 5, i / 5)) ? 'o' : '.';
    assert_string_equal(watched, "oooo.o..............");
    assert_true(HAS(playing_keys(game, "u"), GAME_EVENT_SPOTTED));
    playing_keys(game, "dd");
    assert_cell(game, game->enemies[0].cell, 3, 0);
    assert_true(game_watches(game, 0, game->state.fox.cell));
    assert_cell(game, game_aim(game, 0), 0, 0);
    playing_keys(game, "r");
    assert_cell(game, game->enemies[0].cell, 2, 0);
}

TEST(a_blocked_step_is_no_move_and_a_wait_is_one)
{
    struct game *game = playing_start(TWO_STEPS "H.~~...@#*\n");
    assert_false(game_tick(game, COMMAND_RIGHT));
    assert_true(game_tick(game, COMMAND_WAIT));
    assert_cell(game, game->enemies[0].cell, 2, 0);
    playing_keys(game, "w");
    assert_cell(game, game->enemies[0].cell, 4, 0);
    assert_int_equal(game->state.clock, 2);
    assert_true(game_is_waiting(game));
    playing_keys(game, "l");
    assert_int_equal(game->state.phase, PHASE_LOST);
}

TEST(the_win_comes_before_the_enemies_and_par_is_in_moves)
{
    struct game *game = playing_start("mode: puzzle\npar: 1\n\n@>H\n");
    playing_keys(game, "r");
    assert_int_equal(game_stars(game), 3);
    game = playing_start("mode: puzzle\npar: 1\n\n@>..H\n");
    playing_keys(game, "wr");
    assert_int_equal(game_stars(game), 2);
}

TEST(a_portal_carries_the_fox_within_the_move)
{
    assert_int_equal(fewest("mode: puzzle\n\n@1#1>\n", '.'), 2);
}

TEST(a_barricade_costs_no_move_and_stands_for_good)
{
    assert_int_equal(fewest(TWO_STEPS "H.@........>\n", '.'), -1);
    assert_int_equal(fewest("barricades: 1\n" TWO_STEPS "H.@........>\n", '.'), 9);
}

TEST(it_counts_the_ways_to_win_in_the_fewest_moves)
{
    struct puzzle_answer answer =
        puzzle_solve_level(playing_level("mode: puzzle\n\n@...\n....\n...>\n"), PUZZLE_MAX_STATES);
    assert_int_equal(answer.ways, 10);
    free(answer.commands);
}

TEST(it_solves_from_the_present_position)
{
    struct game *game = playing_start("mode: puzzle\n\n#H...@..>\n");
    playing_keys(game, "l");
    struct puzzle_answer answer = puzzle_solve(game, PUZZLE_MAX_STATES);
    assert_int_equal(answer.moves, 4);
    free(answer.commands);
    playing_keys(game, "l");
    assert_int_equal(puzzle_solve(game, PUZZLE_MAX_STATES).verdict, PUZZLE_NO_WIN);
}

TEST(it_stops_at_its_limit)
{
    const struct level *level =
        playing_level("mode: puzzle\n\n.......#.\n.$.$.$.#.\n...@...#>\n.$.$.$.#.\n.......#.\n");
    struct puzzle_answer answer = puzzle_solve_level(level, 500);
    assert_int_equal(answer.verdict, PUZZLE_TOO_BIG);
    assert_in_range(answer.states, 501, 505);
}

/* What puzzle_check() adds to the findings of a text that has none, or "". */
static const char *checked(const char *text, int max_states)
{
    static char *said;
    free(said);
    struct level_file *file = level_read("p", text, strlen(text), LEVEL_NEED_PLAYABLE);
    assert_int_equal(file->findings.count, 0);
    assert_null(puzzle_check(file, max_states).commands);
    assert_in_range(file->findings.count, 0, 1);
    said = file->findings.count ? finding_describe(file->findings.items, "p") : strdup("");
    level_file_free(file);
    return said;
}

#define TOLL_BRIDGE                                                                                \
    "name: Toll Bridge\nmode: "                                                                    \
    "puzzle\n\n#########\n#.....^.#\n#.###.#.#\n#@,,..,H#\n#.##=##.#\n#..#>#.*#\n#########\n"

TEST(the_check_says_that_a_puzzle_cannot_be_won_only_once_that_is_proven)
{
    assert_contains(checked(TOLL_BRIDGE, PUZZLE_QUICK_STATES),
                    "p:2:1: error: the puzzle cannot be won");
    assert_string_equal(checked(TOLL_BRIDGE, 10), "");
    assert_string_equal(checked("@H>\n", PUZZLE_QUICK_STATES), "");
}

TEST(the_check_warns_of_a_par_below_the_fewest_moves)
{
    assert_contains(checked("mode: puzzle\npar: 2\n\n@..>\n", PUZZLE_QUICK_STATES),
                    "p:2:1: warning: the par of 2 cannot be made, as the fewest moves are 3");
    assert_string_equal(checked("mode: puzzle\npar: 3\n\n@..>\n", PUZZLE_QUICK_STATES), "");
    assert_string_equal(checked("mode: puzzle\n\n@..>\n", PUZZLE_QUICK_STATES), "");
}

TEST(the_check_does_not_start_where_one_position_could_outlast_its_budget)
{
    struct level_file file = {.level = level_new(1000, 1000), .summary.enemies = 1};
    header_set_number(file.level, LEVEL_MODE, LEVEL_MODE_PUZZLE);
    memcpy(file.level->tiles, "@>H", 3);
    assert_int_equal(puzzle_check(&file, PUZZLE_QUICK_STATES).states, 0);
    level_free(file.level);
}

TEST(a_pen_is_judged_anew_when_a_portal_takes_the_fox_past_its_own_barricade)
{
#define PEN "mode: puzzle\ngoal: pen\nbarricades: 1\n\n"
    const char *lets_out = PEN "##########\n#.1#@1>..#\n########.#\n#H.......#\n##########\n";
    struct game *game = playing_start(lets_out);
    playing_keys(game, "rblrr");
    assert_int_equal(game->state.phase, PHASE_PLAYING);
    assert_int_equal(fewest(lets_out, '.'), 6);

    game = playing_start(PEN "##############\n#>1@#1*.....H#\n##############\n");
    playing_keys(game, "lbrll");
    assert_int_equal(game->state.phase, PHASE_WON);
}
