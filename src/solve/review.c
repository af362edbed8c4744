/*
 * To see which devices a win needs, each is taken away in turn. The cheap answers come first: the
 * checker may prove that it is needed, and the win in hand or a quick search that it is not. The
 * devices still in doubt share one budget for long searches.
 */
#include "solve/review.h"

#include "base/memory.h"
#include "base/number.h"
#include "level/header.h"
#include "level/level.h"
#include "solve/bot.h"

#include <stdlib.h>

/* A chase's budget is in steps of the solver, and a puzzle's in positions. */
enum {
    BOT_GAMES = 40,
    BOT_WORK = 25000000, /* ends a game, and no more begin once all have taken this */
    SOLVER_STEPS = 800,  /* for the level's own win, which is never cut short, and its devices; */
    STEPS_FOR_DEVICES = 150, /* but at least these for its devices */
    STATES_FOR_DEVICES = 300000,
    STATES_FOR_PIECES = 500000,
    CELLS_FOR_A_STATE = 8, /* setting a game up takes about as long as a position for so many */
};

/* A barricade is carried, and is no tile. */
static const enum tile_kind device_tiles[DEVICE_COUNT] = {
    [DEVICE_HORN] = TILE_HORN, [DEVICE_LEVER] = TILE_LEVER, [DEVICE_PORTAL] = TILE_PORTAL,
    [DEVICE_KEY] = TILE_KEY,   [DEVICE_BALE] = TILE_BALE,   [DEVICE_TRIPWIRE] = TILE_TRIPWIRE,
};

const char *device_name(enum device device)
{
    return device == DEVICE_BARRICADE ? "barricade" : tile_types[device_tiles[device]].name;
}

void device_remove(struct level *level, enum device device)
{
    if (device == DEVICE_BARRICADE) {
        header_set_number(level, LEVEL_BARRICADES, 0);
        return;
    }
    for (int cell = 0; cell < level->width * level->height; cell++)
        if (tile_kind_of(level->tiles[cell]) == device_tiles[device])
            level->tiles[cell] = '.';
}

static bool has_device(const struct level *level, enum device device)
{
    struct point place;
    return device == DEVICE_BARRICADE ? level->numbers[LEVEL_BARRICADES] > 0
                                      : level_find(level, device_tiles[device], &place);
}

/* Takes the positions seen from `*budget`. The answer has no commands. */
static struct puzzle_answer solve_puzzle(const struct level *level, struct game_options options,
                                         int *budget)
{
    struct error error;
    if (*budget <= 0)
        return (struct puzzle_answer){.verdict = PUZZLE_TOO_BIG};
    struct puzzle_answer answer = puzzle_solve_and_free(game_new(level, options, &error), *budget);
    free(answer.commands);
    answer.commands = nullptr;
    *budget -= answer.verdict == PUZZLE_TOO_BIG ? *budget : answer.states;
    *budget -= level->width * level->height / CELLS_FOR_A_STATE;
    return answer;
}

/* Whether the solver wins a chase within `*budget`, from which it takes its steps. */
static bool solver_wins(const struct level *level, struct game_options options,
                        enum solver_effort effort, int *budget)
{
    struct error error;
    struct solver *solver = solver_new(level, options, effort, &error);
    enum solver_status status = SOLVER_SEARCHING;
    while (solver && *budget > 0 && (status = solver_step(solver)) == SOLVER_SEARCHING)
        --*budget;
    solver_free(solver);
    return status == SOLVER_WON;
}

static bool has_goals_in_reach(const struct level *level)
{
    struct findings findings = {};
    level_check(level, LEVEL_NEED_PLAYABLE, &findings);
    bool has = !findings.errors;
    findings_clear(&findings);
    return has;
}

static bool is_won_by(const struct level *level, const struct recording *win)
{
    struct error error;
    struct game *game = win ? game_new(level, win->options, &error) : nullptr;
    if (!game)
        return false;
    for (int tick = 0; tick < win->tick_count; tick++)
        game_tick(game, win->ticks[tick].command);
    bool is_won = game->state.phase == PHASE_WON && !game->state.lives_lost;
    game_free(game);
    return is_won;
}

static enum solver_status search_briefly(const struct level *level, struct game_options options,
                                         const struct recording *win, int *budget)
{
    if (!has_goals_in_reach(level))
        return SOLVER_UNWINNABLE;
    bool is_won = is_won_by(level, win) ||
                  (!level_is_puzzle(level) && solver_wins(level, options, SOLVER_QUICK, budget));
    return is_won ? SOLVER_WON : SOLVER_NO_WIN_FOUND;
}

/* A thorough solver would turn to the autopilot only after a search longer than this budget. */
static enum solver_status search_at_length(const struct level *level, struct game_options options,
                                           int *budget)
{
    if (level_is_puzzle(level))
        return solver_status_of(solve_puzzle(level, options, budget).verdict);
    bool is_won = solver_wins(level, options, SOLVER_LIVE, budget) ||
                  solver_wins(level, options, SOLVER_THOROUGH, budget);
    return is_won ? SOLVER_WON : SOLVER_NO_WIN_FOUND;
}

/* `win` is a win of the whole level, or NULL. */
static void judge_devices(struct review *review, const struct level *level,
                          struct game_options options, const struct recording *win, int budget)
{
    struct level *without[DEVICE_COUNT] = {};
    enum solver_status found[DEVICE_COUNT];
    int doubts = 0;
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        if (!has_device(level, device))
            continue;
        without[device] = level_copy(level);
        device_remove(without[device], device);
        found[device] = search_briefly(without[device], options, win, &budget);
        doubts += found[device] == SOLVER_NO_WIN_FOUND;
    }
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        if (!without[device])
            continue;
        if (found[device] == SOLVER_NO_WIN_FOUND) {
            int share = budget / doubts--;
            budget -= share;
            found[device] = search_at_length(without[device], options, &share);
            budget += share;
        }
        *(found[device] == SOLVER_WON ? &review->spare : &review->needs) |= 1U << device;
        review->unproven |= (unsigned)(found[device] == SOLVER_NO_WIN_FOUND) << device;
        level_free(without[device]);
    }
}

static bool is_piece(char symbol)
{
    enum tile_kind kind = tile_kind_of(symbol);
    return !tile_has(kind, TILE_IS_SOLID) && kind != TILE_FLOOR && kind != TILE_PLAYER &&
           kind != TILE_EXIT;
}

/* A copy with a stand-in for a piece. A portal goes with its twin. */
static struct level *replace(const struct level *level, int cell, char stand_in)
{
    struct level *copy = level_copy(level);
    struct point ends[2];
    if (movement_carries(level->tiles[cell]) && level_find_portal(level, level->tiles[cell], ends))
        for (int end = 0; end < 2; end++)
            level_set(copy, ends[end], stand_in);
    copy->tiles[cell] = stand_in;
    return copy;
}

static bool is_tie_bound(const struct level *level, struct game_options options, int *budget)
{
    struct puzzle_tie tie = puzzle_find_tie(level, options, STATES_FOR_PIECES);
    free(tie.commands);
    *budget -= tie.states;
    return tie.verdict == TIE_BOUND;
}

/* Each piece is judged with the rest in place. One that frees the puzzle from a tie has a use. */
static void mark_spare_pieces(struct review *review, const struct level *level,
                              struct game_options options)
{
    int budget = STATES_FOR_PIECES;
    for (int cell = 0; cell < level->width * level->height; cell++) {
        if (!is_piece(level->tiles[cell]))
            continue;
        bool is_spare = false, is_known = budget > 0;
        for (const char *plain = puzzle_stand_ins(level->tiles[cell]);
             *plain && is_known && !is_spare; plain++) {
            struct level *without = replace(level, cell, *plain);
            struct puzzle_answer answer = solve_puzzle(without, options, &budget);
            is_spare =
                answer.verdict == PUZZLE_WINNABLE && answer.moves == review->win &&
                !(review->tie.verdict == TIE_FREE && is_tie_bound(without, options, &budget));
            is_known = answer.verdict != PUZZLE_TOO_BIG;
            level_free(without);
            if (is_spare) {
                int_list_add(&review->spare_pieces, cell);
                int_list_add(&review->stand_ins, *plain);
                review->marks[cell] = REVIEW_SPARE_PIECE;
            }
        }
        review->unjudged_pieces += !is_known;
    }
}

/* Where marks meet, the later one is the more urgent. */
static void study_puzzle(struct review *review, const struct level *level,
                         struct game_options options)
{
    review->tie = puzzle_find_tie(level, options, PUZZLE_MAX_STATES);
    if (review->solved == SOLVER_WON) {
        review->shortest = puzzle_find_wins(level, options, PUZZLE_MAX_STATES);
        for (int i = 0; i < smaller(review->shortest.branch_count, REVIEW_BRANCHES_SHOWN); i++) {
            struct point place = review->shortest.branches[i].place;
            review->marks[place.y * level->width + place.x] = REVIEW_BRANCH;
        }
        mark_spare_pieces(review, level, options);
    }
    if (review->tie.verdict == TIE_BOUND)
        review->marks[review->tie.place.y * level->width + review->tie.place.x] = REVIEW_TIE;
}

/* A cell with at least half as many catches as the worst, and more than one, has many. */
static void mark_catches(struct review *review, const struct int_list *cells, int cell_count)
{
    int *counts = memory_new(cell_count, sizeof *counts), most = 0;
    for (size_t i = 0; i < cells->count; i++)
        most = larger(most, ++counts[cells->items[i]]);
    for (size_t i = 0; i < cells->count; i++) {
        int count = counts[cells->items[i]];
        review->marks[cells->items[i]] =
            count > 1 && 2 * count >= most ? REVIEW_MANY_CATCHES : REVIEW_FEW_CATCHES;
    }
    review->catches = (int)cells->count;
    free(counts);
}

static void play_games(struct review *review, const struct level *level,
                       struct game_options options)
{
    struct win_rate rate = bot_win_rate(level, options, BOT_GAMES, BOT_WORK);
    review->games = rate.games;
    review->wins = rate.wins;
    review->clean_wins = rate.clean_wins;
    review->unfinished = rate.given_up;
    mark_catches(review, &rate.catches, level->width * level->height);
    free(rate.catches.items);
}

struct review *review_new(const struct level *level, struct game_options options,
                          struct error *error)
{
    struct solver *solver = solver_new(level, options, SOLVER_THOROUGH, error);
    if (!solver)
        return nullptr;
    struct review *review = memory_new(1, sizeof *review);
    review->is_puzzle = level_is_puzzle(level);
    review->difficulty = options.difficulty;
    review->marks = memory_new(level->width, level->height);
    int steps = SOLVER_STEPS;
    while ((review->solved = solver_step(solver)) == SOLVER_SEARCHING)
        steps--;
    struct recording *win = solver_take_win(solver);
    solver_free(solver);
    review->win = win ? win->end.clock : 0;

    if (!review->is_puzzle)
        play_games(review, level, options);
    else if (review->solved != SOLVER_NO_WIN_FOUND)
        study_puzzle(review, level, options);
    judge_devices(review, level, options, win,
                  review->is_puzzle ? STATES_FOR_DEVICES : larger(steps, STEPS_FOR_DEVICES));
    recording_free(win);
    return review;
}

void review_free(struct review *review)
{
    if (!review)
        return;
    puzzle_wins_clear(&review->shortest);
    free(review->tie.commands);
    free(review->spare_pieces.items);
    free(review->stand_ins.items);
    free(review->marks);
    free(review);
}

double review_win_rate(const struct review *review)
{
    return review->is_puzzle ? review->solved == SOLVER_WON : (double)review->wins / review->games;
}
