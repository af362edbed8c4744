/* A puzzle's rules and its solver, against a search that has its own copy of the rules. */
#include "level/check.h"
#include "level/header.h"
#include "solve/puzzle.h"
#include "support/playing.h"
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
    struct game *game = game_new(level, (struct game_options){0}, &error);
    for (int i = 0; i < answer.command_count; i++)
        assert_true(game_tick(game, (enum game_command)answer.commands[i]));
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

/* The oracle: the written rules on a plain array, with no code of the game's. */
enum { SIDE = 8, CELLS = SIDE * SIDE, MOST_POSITIONS = 40000, FAR = 1000 };
static const int offsets[] = {-SIDE, 1, SIDE, -1};

struct moment {
    char map[CELLS];
    uint8_t fox, hounds[2], swapped;
};

static int oracle_cost(const struct moment *at, int hounds, int cell)
{
    bool held = cell == at->fox || cell == at->hounds[0] || cell == at->hounds[hounds - 1];
    switch (at->map[cell]) {
    case '#':
    case '$':
        return 0;
    case '=':
        return held || at->swapped;
    case '_':
        return held || !at->swapped;
    default:
        return at->map[cell] == ',' ? 2 : 1;
    }
}

/* Traced back from the fox, a route prefers up, then right, down and left. -1 if there is none. */
static int oracle_step(const struct moment *at, int hounds, int from)
{
    int cost[CELLS], entry[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
        cost[cell] = cell == from ? 0 : FAR;
        entry[cell] = oracle_cost(at, hounds, cell);
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int cell = SIDE; cell < CELLS - SIDE; cell++)
            for (int side = 0; side < 4 && entry[cell]; side++)
                if (cost[cell + offsets[side]] + entry[cell] < cost[cell]) {
                    cost[cell] = cost[cell + offsets[side]] + entry[cell];
                    changed = true;
                }
    }
    for (int cell = at->fox; cost[cell] < FAR;) {
        int side = 0;
        while (cost[cell + offsets[side]] + entry[cell] != cost[cell])
            side++;
        if (cell + offsets[side] == from)
            return cell;
        cell += offsets[side];
    }
    return -1;
}

enum outcome { DEAD, ALIVE, WON };

static enum outcome oracle_fox(struct moment *at, int hounds, int side)
{
    int to = at->fox + offsets[side];
    if (to == at->hounds[0] || to == at->hounds[hounds - 1])
        return DEAD;
    if (at->map[to] == '$') {
        int beyond = to + offsets[side];
        if (at->map[beyond] != '.' || beyond == at->hounds[0] || beyond == at->hounds[hounds - 1])
            return DEAD;
        at->map[beyond] = '$';
    } else if (!oracle_cost(at, hounds, to)) {
        return DEAD;
    }
    if (at->map[to] == '$' || at->map[to] == '*')
        at->map[to] = '.';
    at->swapped ^= at->map[to] == '/';
    at->fox = (uint8_t)to;
    return ALIVE;
}

static enum outcome oracle_move(struct moment *at, const struct level *level, int hounds, int side)
{
    if (side < 4 && oracle_fox(at, hounds, side) == DEAD)
        return DEAD;
    bool won = at->map[at->fox] == '>' && !memchr(at->map, '*', CELLS);
    for (int i = 0; i < hounds && level->numbers[LEVEL_GOAL] == LEVEL_GOAL_PEN; i++)
        won = won && oracle_step(at, hounds, at->hounds[i]) < 0;
    if (won)
        return WON;
    for (int i = 0; i < hounds; i++)
        for (int step = 0; step < level->numbers[LEVEL_STEPS]; step++) {
            int to = oracle_step(at, hounds, at->hounds[i]);
            if (to == at->fox)
                return DEAD;
            if (to >= 0) {
                at->hounds[i] = (uint8_t)to;
                at->swapped ^= at->map[to] == '^';
            }
        }
    return ALIVE;
}

static int oracle_fewest(const struct level *level)
{
    static struct moment seen[MOST_POSITIONS];
    static int depths[MOST_POSITIONS];
    int hounds = 0, count = 1;
    seen[0] = (struct moment){0};
    for (int cell = 0; cell < CELLS; cell++) {
        char symbol = level->tiles[cell];
        if (symbol == '@')
            seen[0].fox = (uint8_t)cell;
        if (symbol == 'H')
            seen[0].hounds[hounds++] = (uint8_t)cell;
        seen[0].map[cell] = symbol;
        if (symbol == '@' || symbol == 'H')
            seen[0].map[cell] = '.';
    }
    for (int next = 0; next < count; next++)
        for (int side = 0; side < 5; side++) {
            struct moment at = seen[next];
            enum outcome outcome = oracle_move(&at, level, hounds, side);
            if (outcome == WON)
                return depths[next] + 1;
            int same = count - 1;
            while (outcome == ALIVE && same >= 0 && memcmp(&seen[same], &at, sizeof at) != 0)
                same--;
            if (outcome == DEAD || same >= 0)
                continue;
            assert_in_range(count, 0, MOST_POSITIONS - 1);
            depths[count] = depths[next] + 1;
            seen[count++] = at;
        }
    return -1;
}

static struct level *random_puzzle(uint64_t seed)
{
    static const char *const kits[] = {"", "*,,", "$", "$$*", "^=_", "/__", "H^_=", "H$/_,"};
    struct random random = random_start(seed, 0);
    struct level *level = level_new(SIDE, SIDE);
    for (int cell = 0; cell < CELLS; cell++)
        if (cell < SIDE || cell >= CELLS - SIDE || (cell + 1) % SIDE < 2 ||
            !random_below(&random, 4))
            level->tiles[cell] = '#';
    const char *lists[] = {"@>H", kits[seed % 8]};
    for (int list = 0; list < 2; list++)
        for (const char *piece = lists[list]; *piece;) {
            char *tile = &level->tiles[random_below(&random, CELLS)];
            if (*tile == '.')
                *tile = *piece++;
        }
    header_set_number(level, LEVEL_MODE, LEVEL_MODE_PUZZLE);
    header_set_number(level, LEVEL_STEPS, 1 + random_below(&random, 2));
    header_set_number(level, LEVEL_GOAL,
                      random_below(&random, 4) ? LEVEL_GOAL_EXIT : LEVEL_GOAL_PEN);
    return level;
}

TEST(it_agrees_with_an_independent_search_and_check_refuses_no_puzzle_that_can_be_won)
{
    int wins = 0, long_wins = 0, pen_wins = 0, trials = 3000;
    for (int seed = 0; seed < trials; seed++) {
        struct level *level = random_puzzle((uint64_t)seed);
        int moves = fewest_in(level);
        if (moves != oracle_fewest(level))
            fail_msg("seed %d: %d moves, but the oracle has %d", seed, moves, oracle_fewest(level));
        struct findings findings = {0};
        level_check(level, LEVEL_NEED_REVIEW, &findings);
        if (moves > 0 && findings.errors)
            fail_msg("seed %d can be won, but has an error", seed);
        findings_clear(&findings);
        wins += moves > 0;
        long_wins += moves > 12;
        pen_wins += moves > 0 && level->numbers[LEVEL_GOAL] == LEVEL_GOAL_PEN;
        level_free(level);
    }
    assert_in_range(wins, trials / 10, trials - trials / 10);
    assert_true(long_wins > 20 && pen_wins > 20);
}
