/*
 * The solver and the verifier against an oracle: the written rules of a puzzle on a plain array,
 * with a search of its own and no code of the game's.
 */
#include "base/memory.h"
#include "level/header.h"
#include "replay/playback.h"
#include "solve/puzzle.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = 8, CELLS = SIDE * SIDE, MOST_HOUNDS = 3, FAR = 1000 };
enum { MOST_POSITIONS = 1500, SLOTS = 4093 };

/* A move is a side or a wait, and the same again after dropping a barricade. */
enum { WAIT = 4, DROP = 5, MOVES = 10 };
static const int offsets[] = {-SIDE, 1, SIDE, -1};

enum outcome { REFUSED, CAUGHT, ALIVE, WON };
enum { NO_WIN = -1, TOO_BIG = -2 };

/*
 * All bytes, so that it has no padding. Cell 0 is a wall, and stands for no hound. Any enemy is
 * called a hound here; the level has its kind, at its home.
 */
struct position_seen {
    char map[CELLS];
    uint8_t barricaded[CELLS];
    uint8_t fox, hounds[MOST_HOUNDS], swapped, keys, in_hand;
    uint8_t homes[MOST_HOUNDS], aims[MOST_HOUNDS];
    uint8_t swaps;    /* of the gates so far, on which no rule depends */
    int8_t last_step; /* the offset of the fox's, or 0 */
};

static bool has_hound(const struct position_seen *at, int cell)
{
    return cell && memchr(at->hounds, cell, MOST_HOUNDS);
}

static int ground_cost(const struct position_seen *at, int cell)
{
    switch (at->map[cell]) {
    case '#':
    case '$':
    case 'A':
        return 0;
    case '=':
        return at->swapped;
    case '_':
        return !at->swapped;
    case '~':
        return 4;
    default:
        return at->map[cell] == ',' ? 2 : 1;
    }
}

static int hound_cost(const struct position_seen *at, int cell)
{
    int cost = ground_cost(at, cell);
    if (cell == at->fox || has_hound(at, cell))
        return cost ? cost : 1;
    return at->barricaded[cell] ? 0 : cost;
}

/* The four sides, and then a portal's twin or else cell 0. */
static int neighbour(const struct position_seen *at, int cell, int side)
{
    if (side < 4)
        return cell + offsets[side];
    for (int twin = 0; twin < CELLS && (at->map[cell] == '1' || at->map[cell] == '2'); twin++)
        if (twin != cell && at->map[twin] == at->map[cell])
            return twin;
    return 0;
}

/* Traced back from its aim, a route prefers the sides in order. 0 if there is none to take. */
static int hound_step(const struct position_seen *at, int from, int aim)
{
    int cost[CELLS], queue[8 * CELLS] = {from}, count = 1;
    for (int cell = 0; cell < CELLS; cell++)
        cost[cell] = cell == from ? 0 : FAR;
    for (int next = 0; next < count; next++) {
        for (int side = 0; side < 5; side++) {
            int cell = neighbour(at, queue[next], side);
            int entry = at->map[cell] == '#' ? 0 : hound_cost(at, cell);
            if (entry && cost[queue[next]] + entry < cost[cell]) {
                cost[cell] = cost[queue[next]] + entry;
                queue[count++] = cell;
            }
        }
    }
    for (int cell = aim; cell != from && cost[cell] < FAR;) {
        int side = 0, before = cost[cell] - hound_cost(at, cell);
        while (cost[neighbour(at, cell, side)] != before)
            side++;
        if (!before)
            return cell;
        cell = neighbour(at, cell, side);
    }
    return 0;
}

static enum outcome move_fox(struct position_seen *at, int side)
{
    int to = at->fox + offsets[side], beyond = to + offsets[side];
    if (has_hound(at, to))
        return CAUGHT;
    if (at->map[to] == '$') {
        if (at->map[beyond] != '.' || has_hound(at, beyond) || at->barricaded[beyond])
            return REFUSED;
        at->map[beyond] = '$';
    } else if (at->map[to] == 'A' ? !at->keys : !ground_cost(at, to)) {
        return REFUSED;
    }
    at->last_step = (int8_t)offsets[side];
    at->keys |= at->map[to] == 'a';
    at->swapped ^= at->map[to] == '/';
    at->swaps = (uint8_t)(at->swaps + (at->map[to] == '/'));
    if (strchr("$*aA!", at->map[to]))
        at->map[to] = '.';
    at->fox = (uint8_t)(neighbour(at, to, 4) ? neighbour(at, to, 4) : to);
    return has_hound(at, at->fox) ? CAUGHT : ALIVE;
}

static bool is_won(const struct position_seen *at, const struct level *level)
{
    bool won =
        !memchr(at->map, '*', CELLS) && (at->map[at->fox] == '>' || !memchr(at->map, '>', CELLS));
    for (int i = 0; i < MOST_HOUNDS && level->numbers[LEVEL_GOAL] == LEVEL_GOAL_PEN; i++)
        won = won && !(at->hounds[i] && hound_step(at, at->hounds[i], at->fox));
    return won;
}

static bool sees_fox(const struct position_seen *at, int from, int sight)
{
    for (int side = 0; side < 4; side++)
        for (int far = 1; far <= sight && hound_cost(at, from + far * offsets[side]); far++)
            if (from + far * offsets[side] == at->fox)
                return true;
    return false;
}

static int take_aim(struct position_seen *at, const struct level *level, int hound)
{
    char kind = level->tiles[at->homes[hound]];
    if (kind == 'W') {
        if (sees_fox(at, at->hounds[hound], level->numbers[LEVEL_SIGHT]))
            at->aims[hound] = at->fox;
        else if (at->hounds[hound] == at->aims[hound])
            at->aims[hound] = at->homes[hound];
        return at->aims[hound];
    }
    int one = at->fox + at->last_step, two = one + at->last_step;
    return kind != 'L' || !hound_cost(at, one) ? at->fox : hound_cost(at, two) ? two : one;
}

static enum outcome play(struct position_seen *at, const struct level *level, int move)
{
    if (move >= DROP) {
        if (!at->in_hand || at->barricaded[at->fox])
            return REFUSED;
        at->in_hand--;
        at->barricaded[at->fox] = true;
    }
    enum outcome outcome = move % DROP == WAIT ? ALIVE : move_fox(at, move % DROP);
    if (outcome != ALIVE)
        return outcome;
    if (is_won(at, level))
        return WON;
    for (int i = 0; i < MOST_HOUNDS && at->hounds[i]; i++) {
        for (int step = 0; step < level->numbers[LEVEL_STEPS]; step++) {
            int to = hound_step(at, at->hounds[i], take_aim(at, level, i));
            if (to == at->fox)
                return CAUGHT;
            if (to) {
                at->hounds[i] = (uint8_t)to;
                at->swapped ^= at->map[to] == '^';
                at->swaps = (uint8_t)(at->swaps + (at->map[to] == '^'));
            }
        }
    }
    return ALIVE;
}

static struct position_seen start_of(const struct level *level)
{
    struct position_seen at = {.in_hand = (uint8_t)level->numbers[LEVEL_BARRICADES]};
    memcpy(at.map, level->tiles, CELLS);
    for (int cell = 0, hounds = 0; cell < CELLS; cell++) {
        if (strchr("@HLWF", at.map[cell])) {
            *(at.map[cell] == '@' ? &at.fox : &at.hounds[hounds++]) = (uint8_t)cell;
            at.map[cell] = '.';
        }
    }
    memcpy(at.homes, at.hounds, MOST_HOUNDS);
    memcpy(at.aims, at.hounds, MOST_HOUNDS);
    return at;
}

static size_t slot_of(const struct position_seen *at)
{
    size_t hash = 0;
    for (size_t i = 0; i < sizeof *at; i++)
        hash = hash * 31 + ((const uint8_t *)at)[i];
    return hash % SLOTS;
}

/* The fewest moves, with one line of that many in `line`; or NO_WIN or TOO_BIG. */
static int search(const struct level *level, int *line)
{
    static struct {
        struct position_seen at;
        int parent, move, depth;
    } seen[MOST_POSITIONS];
    int slots[SLOTS] = {}, count = 1;
    seen[0].at = start_of(level);
    for (int next = 0; next < count; next++) {
        for (int move = 0; move < MOVES; move++) {
            struct position_seen at = seen[next].at;
            enum outcome outcome = play(&at, level, move);
            if (outcome == WON) {
                line[seen[next].depth] = move;
                for (int node = next; node; node = seen[node].parent)
                    line[seen[node].depth - 1] = seen[node].move;
                return seen[next].depth + 1;
            }
            if (outcome != ALIVE)
                continue;
            at.swaps = 0;
            if (!memchr(level->tiles, 'L', CELLS))
                at.last_step = 0;
            size_t slot = slot_of(&at);
            while (slots[slot] && memcmp(&seen[slots[slot]].at, &at, sizeof at) != 0)
                slot = (slot + 1) % SLOTS;
            if (slots[slot])
                continue;
            if (count == MOST_POSITIONS)
                return TOO_BIG;
            seen[count].at = at;
            seen[count].parent = next;
            seen[count].move = move;
            seen[count].depth = seen[next].depth + 1;
            slots[slot] = count++;
        }
    }
    return NO_WIN;
}

/* Each device is in a third of them. A small, cramped map makes devices meet. */
static struct level *random_puzzle(struct random *random)
{
    static const char *const kits[] = {"11", "22", "aA", "/=_", "^=_", "^",
                                       "$",  "!",  ",~", "*",   "H",   "H"};
    struct level *level = level_new(SIDE, SIDE);
    int height = 3 + random_below(random, SIDE - 2);
    for (int cell = 0; cell < CELLS; cell++)
        if (cell < SIDE || cell >= (height - 1) * SIDE || (cell + 1) % SIDE < 2 ||
            (height > 3 && !random_below(random, 3)))
            level->tiles[cell] = '#';
    int room = 0;
    for (int cell = 0; cell < CELLS; cell++)
        room += level->tiles[cell] == '.';
    for (int kit = -1; kit < (int)COUNT_OF(kits); kit++) {
        const char *pieces = kit >= 0 ? kits[kit] : random_below(random, 5) ? "@H>" : "@H*";
        if ((kit >= 0 && random_below(random, 3)) || (room -= (int)strlen(pieces)) < 0)
            continue;
        while (*pieces) {
            char *tile = &level->tiles[random_below(random, CELLS)];
            if (*tile == '.')
                *tile = *pieces++;
        }
    }
    for (char *hound = level->tiles; hound < level->tiles + CELLS; hound++)
        if (*hound == 'H')
            *hound = "HHLLLWWWF"[random_below(random, 9)];
    header_set_number(level, LEVEL_SIGHT, 1 + random_below(random, SIDE - 2));
    header_set_number(level, LEVEL_MODE, LEVEL_MODE_PUZZLE);
    header_set_number(level, LEVEL_STEPS, 1 + random_below(random, 2));
    header_set_number(level, LEVEL_GOAL,
                      random_below(random, 2) ? LEVEL_GOAL_EXIT : LEVEL_GOAL_PEN);
    header_set_number(level, LEVEL_BARRICADES, random_below(random, 3));
    header_set_number(level, LEVEL_GATE_TIMER, 100 * random_below(random, 2));
    if (memchr(level->tiles, '@', CELLS))
        return level;
    level_free(level);
    return random_puzzle(random);
}

static bool stand_alike(const struct game *game, const struct position_seen *at)
{
    for (int i = 0; i < game->enemy_count; i++)
        if (game->enemies[i].cell !=
            grid_cell(game->grid, at->hounds[i] % SIDE, at->hounds[i] / SIDE))
            return false;
    return true;
}

/* Records the moves that the oracle allows, and returns how they end once the replay verifies. */
static enum outcome verify_line(const struct level *level, const int *line, int length, int seed)
{
    static const enum game_command commands[] = {COMMAND_UP, COMMAND_RIGHT, COMMAND_DOWN,
                                                 COMMAND_LEFT, COMMAND_WAIT};
    static const enum game_phase phases[] = {
        [CAUGHT] = PHASE_LOST, [ALIVE] = PHASE_PLAYING, [WON] = PHASE_WON};
    struct error error;
    struct recorder *recorder = recorder_new(level, (struct game_options){}, &error);
    struct position_seen at = start_of(level);
    enum outcome end = ALIVE;
    for (int i = 0; i < length && end == ALIVE; i++) {
        struct position_seen after = at;
        enum outcome outcome = play(&after, level, line[i]);
        if (outcome == REFUSED)
            continue;
        at = after;
        end = outcome;
        if ((line[i] >= DROP && !recorder_tick(recorder, COMMAND_BARRICADE)) ||
            !recorder_tick(recorder, commands[line[i] % DROP]) ||
            recorder->recording->end.phase != phases[end] ||
            (end == ALIVE && !stand_alike(recorder->game, &at)))
            fail_msg("seed %d: the game and the oracle part at move %d", seed, i + 1);
    }
    assert_int_equal(playback_verify(recorder->recording).verdict, VERDICT_SAME);
    recorder_free(recorder);
    return end;
}

TEST(the_solver_the_verifier_and_the_checker_agree_with_an_independent_search)
{
    enum { TRIALS = 1600, RAMBLE = 30 };
    int wins = 0, long_wins = 0, pen_wins = 0, mixed_wins = 0, too_big = 0, line[MOST_POSITIONS];
    for (int seed = 0; seed < TRIALS; seed++) {
        struct random random = random_start((uint64_t)seed, 0);
        struct level *level = random_puzzle(&random);
        for (int i = 0; i < RAMBLE; i++)
            line[i] = random_below(&random, MOVES);
        verify_line(level, line, RAMBLE, seed);

        int moves = search(level, line);
        if (moves != TOO_BIG) {
            struct puzzle_answer answer = puzzle_solve_level(level, PUZZLE_MAX_STATES);
            if (moves != (answer.verdict == PUZZLE_NO_WIN ? NO_WIN : answer.moves))
                fail_msg("seed %d: %d moves, but the oracle has %d", seed, answer.moves, moves);
            free(answer.commands);
        }
        if (moves > 0) {
            assert_int_equal(verify_line(level, line, moves, seed), WON);
            struct findings findings = {};
            /* A review also refuses a key behind its own door, though a win may need neither. */
            bool has_door = memchr(level->tiles, 'A', CELLS);
            level_check(level, has_door ? LEVEL_NEED_PLAYABLE : LEVEL_NEED_REVIEW, &findings);
            if (findings.errors)
                fail_msg("seed %d can be won, but: %s", seed, findings.items[0].message);
            findings_clear(&findings);
        }
        too_big += moves == TOO_BIG;
        wins += moves > 0;
        long_wins += moves > 8;
        pen_wins += moves > 0 && level->numbers[LEVEL_GOAL] == LEVEL_GOAL_PEN;
        mixed_wins +=
            moves > 0 && memchr(level->tiles, 'L', CELLS) && memchr(level->tiles, 'W', CELLS);
        level_free(level);
    }
    assert_in_range(wins, TRIALS / 10, TRIALS - TRIALS / 10);
    assert_true(long_wins > 10 && pen_wins > 50 && mixed_wins > 15 && too_big < TRIALS / 20);
}

/* Whether the oracle wins with exactly these commands. */
static bool is_win(const struct level *level, const enum game_command *commands, int count)
{
    struct position_seen at = start_of(level);
    enum outcome outcome = ALIVE;
    int i = 0;
    for (; i < count && outcome == ALIVE; i++) {
        int drop = commands[i] == COMMAND_BARRICADE ? DROP : 0;
        i += drop > 0;
        outcome = play(&at, level,
                       drop + (commands[i] == COMMAND_WAIT ? WAIT : commands[i] - COMMAND_UP));
    }
    return outcome == WON && i == count;
}

/* The lines that win from a position in exactly so many moves, counted by trying them all. */
static int count_wins(const struct level *level, struct position_seen from, int moves)
{
    int count = 0;
    for (int move = 0; move < MOVES; move++) {
        struct position_seen at = from;
        enum outcome outcome = play(&at, level, move);
        count += moves == 1         ? outcome == WON
                 : outcome == ALIVE ? count_wins(level, at, moves - 1)
                                    : 0;
    }
    return count;
}

TEST(each_branch_is_a_shortest_win_that_leaves_the_first_where_it_says)
{
    int branches = 0;
    for (int seed = 0; seed < 800; seed++) {
        struct random random = random_start((uint64_t)seed, 1);
        struct level *level = random_puzzle(&random);
        struct puzzle_wins wins = puzzle_find_wins(level, (struct game_options){}, MOST_POSITIONS);
        const struct puzzle_answer *first = &wins.first;
        assert_int_equal(wins.branch_count > 0, first->ways > 1);
        if (first->moves && first->moves < 5)
            assert_int_equal(count_wins(level, start_of(level), first->moves), first->ways);
        for (int i = 0; i < wins.branch_count; i++, branches++) {
            const struct puzzle_branch *branch = &wins.branches[i];
            assert_true(is_win(level, branch->commands, branch->command_count));
            struct position_seen at = start_of(level);
            int move = 1;
            for (int next = 0, drop = 0; branch->commands[next] == first->commands[next]; next++) {
                int command = first->commands[next];
                if (command != COMMAND_BARRICADE)
                    play(&at, level,
                         drop + (command == COMMAND_WAIT ? WAIT : command - COMMAND_UP));
                move += command != COMMAND_BARRICADE;
                drop = command == COMMAND_BARRICADE ? DROP : 0;
            }
            assert_int_equal(branch->move, move);
            assert_int_equal(branch->place.y * SIDE + branch->place.x, at.fox);
        }
        puzzle_wins_clear(&wins);
        level_free(level);
    }
    assert_true(branches > 200);
}

/* Whether the fox can win in so many steps by running on, and never to the side `back`. */
static bool has_lap(const struct level *level, struct position_seen from, int back, int moves)
{
    for (int side = 0; side < 4; side++) {
        struct position_seen at = from;
        char entered = at.map[at.fox + offsets[side]];
        enum outcome outcome = side == back || entered == '$' ? REFUSED : play(&at, level, side);
        if (outcome < ALIVE || at.swaps != from.swaps)
            continue;
        if (outcome == WON ||
            (moves > 1 && has_lap(level, at, entered == '*' ? -1 : side ^ 2, moves - 1)))
            return true;
    }
    return false;
}

TEST(a_plain_lap_is_a_shortest_win_that_only_runs_on)
{
    int laps = 0, others = 0;
    for (int seed = 0; seed < 1000; seed++) {
        struct random random = random_start((uint64_t)seed, 3);
        struct level *level = random_puzzle(&random);
        struct puzzle_answer answer = puzzle_solve_level(level, MOST_POSITIONS);
        if (answer.moves && answer.moves < 12) {
            if (answer.is_lap != has_lap(level, start_of(level), -1, answer.moves))
                fail_msg("seed %d is %sa lap", seed, answer.is_lap ? "not " : "");
            ++*(answer.is_lap ? &laps : &others);
        }
        free(answer.commands);
        level_free(level);
    }
    assert_true(laps > 50 && others > 50);
}

/* Mirrors and transposes in turn, which goes through all eight forms and back to the first. */
static void reflect(struct level *level, int count)
{
    char before[CELLS];
    memcpy(before, level->tiles, CELLS);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            level->tiles[y * SIDE + x] = before[count % 2 ? x * SIDE + y : y * SIDE + SIDE - 1 - x];
}

TEST(a_puzzle_is_tie_bound_when_the_independent_search_differs_among_its_forms)
{
    int bound = 0, free_wins = 0, line[MOST_POSITIONS];
    for (int seed = 0; seed < 700; seed++) {
        struct random random = random_start((uint64_t)seed, 2);
        struct level *level = random_puzzle(&random);
        header_set_number(level, LEVEL_BARRICADES, 0);
        int moves = search(level, line);
        bool differs = false, is_known = true;
        for (int form = 0; form < 8; form++) {
            reflect(level, form);
            int other = search(level, line);
            differs |= other != moves;
            is_known &= other != TOO_BIG;
        }
        struct puzzle_tie tie = puzzle_find_tie(level, (struct game_options){}, PUZZLE_MAX_STATES);
        if (is_known && tie.verdict != (differs ? TIE_BOUND : TIE_FREE))
            fail_msg("seed %d is %stie-bound", seed, differs ? "" : "not ");
        if (tie.verdict == TIE_BOUND) {
            assert_int_equal(is_win(level, tie.commands, tie.command_count), tie.spoils_win);
            assert_in_range(tie.move, 1, tie.command_count);
            assert_true(memchr(level->tiles, tile_types[tie.enemy].first, CELLS));
        }
        bound += tie.verdict == TIE_BOUND;
        free_wins += tie.verdict == TIE_FREE && moves > 0;
        free(tie.commands);
        level_free(level);
    }
    assert_true(bound > 8 && free_wins > 100);
}
