/*
 * The cheap answers come first: the checker may prove that a device is needed, and the win in hand
 * or a quick search that it is not. The devices still in doubt share one budget for long searches.
 */
#include "solve/review/needs.h"

#include "level/check.h"
#include "solve/autopilot.h"
#include "solve/review/devices.h"
#include "solve/review/pieces.h"

#include <stdlib.h>

enum {
    WORK_FOR_A_STEP = 100000, /* of the solver */
    MOST_TICKS = 600 * GAME_TICKS_PER_SECOND,
};

enum answer { ANSWER_WIN, ANSWER_NO_WIN, ANSWER_UNKNOWN };

static bool has_goals_in_reach(const struct level *level)
{
    struct findings findings = {0};
    level_check(level, LEVEL_NEED_PLAYABLE, &findings);
    bool has = !findings.errors;
    findings_clear(&findings);
    return has;
}

static bool is_won_by(const struct level *level, struct game_options options, struct line line)
{
    struct error error;
    struct game *game = game_new(level, options, &error);
    if (!game)
        return false;
    for (int tick = 0; tick < line.length; tick++)
        game_tick(game, (enum game_command)line.commands[tick]);
    bool is_won = game->state.phase == PHASE_WON && !game->state.lives_lost;
    game_free(game);
    return is_won;
}

/* Each of these takes what it spends from `*budget`. */

struct recording *needs_solve(const struct level *level, struct game_options options,
                              enum solver_effort effort, int most_steps, int *budget)
{
    struct error error;
    struct solver *solver = solver_new(level, options, effort, &error);
    if (!solver)
        return NULL;
    for (; most_steps > 0 && solver_step(solver) == SOLVER_SEARCHING; most_steps--)
        --*budget;
    struct recording *win = solver_take_win(solver);
    solver_free(solver);
    return win;
}

static bool solver_wins(const struct level *level, struct game_options options,
                        enum solver_effort effort, int *budget)
{
    struct recording *win = needs_solve(level, options, effort, *budget, budget);
    bool wins = win;
    recording_free(win);
    return wins;
}

/* The solver turns to the autopilot only after a search that is longer than this budget. */
static bool autopilot_wins(const struct level *level, struct game_options options, int *budget)
{
    struct error error;
    struct game *game = game_new(level, options, &error);
    if (!game)
        return false;
    struct autopilot *pilot = autopilot_new(game, (struct autopilot_options){.seed = options.seed});
    while (!game_is_over(game) && !game->state.lives_lost && game->state.tick < MOST_TICKS &&
           autopilot_work(pilot) / WORK_FOR_A_STEP < *budget)
        game_tick(game, autopilot_command(pilot));
    bool wins = game->state.phase == PHASE_WON;
    *budget -= (int)(autopilot_work(pilot) / WORK_FOR_A_STEP);
    autopilot_free(pilot);
    game_free(game);
    return wins;
}

static void add_device(struct review *review, enum device device, enum answer answer)
{
    *(answer == ANSWER_WIN ? &review->spare : &review->needs) |= 1U << device;
    review->unproven |= (unsigned)(answer == ANSWER_UNKNOWN) << device;
}

static enum answer search_briefly(const struct level *level, struct game_options options,
                                  struct line win, int *budget)
{
    if (!has_goals_in_reach(level))
        return ANSWER_NO_WIN;
    return is_won_by(level, options, win) ||
                   (!level_is_puzzle(level) && solver_wins(level, options, SOLVER_QUICK, budget))
               ? ANSWER_WIN
               : ANSWER_UNKNOWN;
}

static enum answer search_at_length(const struct level *level, struct game_options options,
                                    int *budget)
{
    if (!level_is_puzzle(level))
        return autopilot_wins(level, options, budget) ||
                       solver_wins(level, options, SOLVER_THOROUGH, budget)
                   ? ANSWER_WIN
                   : ANSWER_UNKNOWN;
    struct puzzle_answer answer = pieces_solve(level, options, budget);
    free(answer.commands);
    return answer.verdict == PUZZLE_WINNABLE ? ANSWER_WIN
           : answer.verdict == PUZZLE_NO_WIN ? ANSWER_NO_WIN
                                             : ANSWER_UNKNOWN;
}

void needs_find(struct review *review, const struct level *level, struct game_options options,
                struct line win, int budget)
{
    struct level *doubtful[DEVICE_COUNT] = {0};
    int doubts = 0;
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        struct level *without = device_take_away(level, device);
        if (!without)
            continue;
        enum answer answer = search_briefly(without, options, win, &budget);
        if (answer == ANSWER_UNKNOWN) {
            doubtful[device] = without;
            doubts++;
        } else {
            add_device(review, device, answer);
            level_free(without);
        }
    }
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        if (!doubtful[device])
            continue;
        int share = budget / doubts--;
        budget -= share;
        add_device(review, device, search_at_length(doubtful[device], options, &share));
        budget += share;
        level_free(doubtful[device]);
    }
}
