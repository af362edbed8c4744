#include "solve/review/review.h"

#include "base/memory.h"
#include "base/number.h"
#include "solve/human/win_rate.h"
#include "solve/review/needs.h"
#include "solve/review/pieces.h"

#include <stdlib.h>

enum {
    BOT_GAMES = 40,
    BOT_WORK = 25000000, /* ends a game, and no more begin once all have taken this */
    STATES_FOR_DEVICES = 300000,
    SOLVER_STEPS = 800, /* for the level's own win, which is never cut short, and its devices; */
    STEPS_FOR_DEVICES = 150, /* but at least these for its devices */
};

static void review_puzzle(struct review *review, const struct level *level,
                          struct game_options options)
{
    struct puzzle_answer answer = pieces_solve(level, options, &(int){PUZZLE_MAX_STATES});
    review->solved = answer.verdict == PUZZLE_WINNABLE ? SOLVER_WON
                     : answer.verdict == PUZZLE_NO_WIN ? SOLVER_UNWINNABLE
                                                       : SOLVER_NO_WIN_FOUND;
    review->win = answer.moves;
    review->ways = answer.ways;
    if (review->solved == SOLVER_WON)
        pieces_mark_spare(review, level, options);
    struct line win = {answer.commands, .length = answer.command_count};
    needs_find(review, level, options, win, STATES_FOR_DEVICES);
    free(answer.commands);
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
    struct win_rate rate = win_rate_measure(level, options, BOT_GAMES, BOT_WORK);
    review->games = rate.games;
    review->wins = rate.wins;
    review->unfinished = rate.given_up;
    mark_catches(review, &rate.catches, level->width * level->height);
    free(rate.catches.items);
}

static void review_chase(struct review *review, const struct level *level,
                         struct game_options options)
{
    play_games(review, level, options);
    int budget = SOLVER_STEPS;
    struct recording *win = needs_solve(level, options, SOLVER_THOROUGH, INT_MAX, &budget);
    review->solved = win ? SOLVER_WON : SOLVER_NO_WIN_FOUND;
    review->win = win ? win->end.clock : 0;
    struct line line = {.length = win ? win->tick_count : 0};
    line.commands = memory_new(line.length + 1, 1);
    for (int tick = 0; tick < line.length; tick++)
        line.commands[tick] = win->ticks[tick].command;
    needs_find(review, level, options, line, larger(budget, STEPS_FOR_DEVICES));
    free(line.commands);
    recording_free(win);
}

struct review *review_new(const struct level *level, struct game_options options,
                          struct error *error)
{
    /* What the solver refuses, such as a planner that cannot serve the map, is refused at once. */
    struct solver *solver = solver_new(level, options, SOLVER_QUICK, error);
    if (!solver)
        return NULL;
    solver_free(solver);
    struct review *review = memory_new(1, sizeof *review);
    review->is_puzzle = level_is_puzzle(level);
    review->difficulty = options.difficulty;
    review->marks = memory_new(level->width, level->height);
    (review->is_puzzle ? review_puzzle : review_chase)(review, level, options);
    return review;
}

void review_free(struct review *review)
{
    if (review)
        free(review->marks);
    free(review);
}

double review_win_rate(const struct review *review)
{
    return review->is_puzzle ? review->solved == SOLVER_WON : (double)review->wins / review->games;
}
