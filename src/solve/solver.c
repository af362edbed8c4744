/*
 * First one look-ahead search for the whole win, within a budget. That finds quick wins, but it
 * commits to nothing, so a long level or one hard spot can use its budget up. The autopilot then
 * plays the level, a prize at a time, with that budget anew for each. A win is proved by replay.
 */
#include "solve/solver.h"

#include "base/memory.h"
#include "replay/playback.h"
#include "solve/bot.h"
#include "solve/goal_map.h"
#include "solve/lookahead.h"

#include <stdlib.h>

enum {
    STEP_WORK = 100000,
    ATTEMPT_WORK = 1000000,      /* many short searches beat a time more often than one long one */
    WORK_FOR_A_CELL = 40,        /* a large map earns a larger budget, */
    MOST_EXTRA_WORK = 100000000, /* up to a point */
    SEARCH_PERCENT = 80,         /* of the progress shown, if the autopilot may follow */
};

static const struct {
    int64_t to_win, to_shorten;
    bool tries_autopilot;
} budgets[] = {
    [SOLVER_THOROUGH] = {40000000, 12000000, true},
    [SOLVER_QUICK] = {4000000, 0, false},
    [SOLVER_LIVE] = {40000000, 0, true},
};

struct solver {
    struct recorder *recorder; /* at the start, until there is a line to play */
    struct lookahead *lookahead;
    enum solver_effort effort;
    enum solver_status status;
    int64_t work_limit;
    int64_t attempt_limit; /* the work at which a search for a quicker win starts afresh */
    struct lookahead_goal goal;
    struct script line;    /* the quickest win so far, if it has a length */
    struct bot *autopilot; /* once the search has failed */
    int prizes;            /* that it has taken, */
    int64_t prize_work;    /* and its work when it took the last */
    struct recording *win;
};

static void start_autopilot(struct solver *solver)
{
    const struct game *game = solver->recorder->game;
    solver->autopilot = bot_new(game, BOT_AUTO, game->options.seed);
}

struct solver *solver_new(const struct level *level, struct game_options options,
                          enum solver_effort effort, struct error *error)
{
    options.turn_based = options.sandbox = false;
    struct recorder *recorder = recorder_new(level, options, error);
    if (!recorder)
        return nullptr;
    struct solver *solver = memory_new(1, sizeof *solver);
    solver->recorder = recorder;
    solver->effort = effort;
    if (recorder->game->ruleset->is_exact)
        return solver;
    int64_t extra = (int64_t)WORK_FOR_A_CELL * level->width * level->height;
    solver->work_limit =
        budgets[effort].to_win + (extra < MOST_EXTRA_WORK ? extra : MOST_EXTRA_WORK);
    if (effort == SOLVER_LIVE) {
        start_autopilot(solver);
        return solver;
    }
    solver->lookahead = lookahead_new(recorder->game, true);
    lookahead_begin(solver->lookahead, recorder->game, solver->goal);
    return solver;
}

void solver_free(struct solver *solver)
{
    if (!solver)
        return;
    free(solver->line.commands);
    recording_free(solver->win);
    bot_free(solver->autopilot);
    lookahead_free(solver->lookahead);
    recorder_free(solver->recorder);
    free(solver);
}

/* The search took short cuts; this plays its line, if any, in an ordinary game, and then that
 * game's recording. */
static bool prove(struct solver *solver)
{
    struct recorder *recorder = solver->recorder;
    for (int tick = 0; tick < solver->line.length; tick++)
        recorder_tick(recorder, solver->line.commands[tick]);
    if (recorder->recording->end.phase != PHASE_WON || recorder->game->state.lives_lost ||
        playback_verify(recorder->recording).verdict != VERDICT_SAME)
        return false;
    solver->win = recorder->recording;
    recorder->recording = nullptr;
    return true;
}

/* Each win sets the time to beat, and the first one starts the budget for doing so. */
static void keep_line(struct solver *solver)
{
    bool first = !solver->line.length;
    free(solver->line.commands);
    solver->line = lookahead_script(solver->lookahead);
    solver->goal.deadline = solver->line.length;
    if (!first)
        return;
    int64_t enough = lookahead_work(solver->lookahead) + budgets[solver->effort].to_shorten;
    solver->work_limit = enough < solver->work_limit ? enough : solver->work_limit;
}

/* False once the search is over. */
static bool search_on(struct solver *solver)
{
    struct lookahead *lookahead = solver->lookahead;
    enum lookahead_status status =
        lookahead_search(lookahead, lookahead_work(lookahead) + STEP_WORK);
    if (status == LOOKAHEAD_FOUND)
        keep_line(solver);
    int64_t work = lookahead_work(lookahead);
    if (status == LOOKAHEAD_FULL || (solver->line.length && work >= solver->attempt_limit)) {
        solver->goal.attempt++;
        solver->attempt_limit = solver->line.length ? work + ATTEMPT_WORK : 0;
        lookahead_begin(lookahead, solver->recorder->game, solver->goal);
    }
    return status != LOOKAHEAD_EXHAUSTED && work < solver->work_limit;
}

/* False once the autopilot has won, been caught, run out of work or outlasted its recording. */
static bool play_on(struct solver *solver)
{
    struct recorder *recorder = solver->recorder;
    const struct game *game = recorder->game;
    int64_t work = bot_work(solver->autopilot);
    for (int64_t end = work + STEP_WORK; work < end;) {
        if (!recorder_tick(recorder, bot_command(solver->autopilot)))
            return false;
        work = bot_work(solver->autopilot);
        if (goal_map_prizes_taken(game) > solver->prizes) {
            solver->prizes = goal_map_prizes_taken(game);
            solver->prize_work = work;
        }
        if (game->state.phase != PHASE_PLAYING || recording_is_outrun(recorder->recording, game))
            return false;
    }
    return work - solver->prize_work < solver->work_limit;
}

enum solver_status solver_status_of(enum puzzle_verdict verdict)
{
    return verdict == PUZZLE_WINNABLE ? SOLVER_WON
           : verdict == PUZZLE_NO_WIN ? SOLVER_UNWINNABLE
                                      : SOLVER_NO_WIN_FOUND;
}

static enum solver_status solve_puzzle(struct solver *solver)
{
    struct puzzle_answer answer = puzzle_solve(solver->recorder->game, PUZZLE_MAX_STATES);
    solver->line = (struct script){answer.commands, .length = answer.command_count};
    if (answer.verdict != PUZZLE_WINNABLE)
        return solver_status_of(answer.verdict);
    return prove(solver) ? SOLVER_WON : SOLVER_NO_WIN_FOUND;
}

enum solver_status solver_step(struct solver *solver)
{
    if (solver->status == SOLVER_SEARCHING && solver->recorder->game->ruleset->is_exact)
        solver->status = solve_puzzle(solver);
    if (solver->status != SOLVER_SEARCHING || (solver->autopilot ? play_on : search_on)(solver))
        return solver->status;
    if (!solver->line.length && !solver->autopilot && budgets[solver->effort].tries_autopilot)
        start_autopilot(solver);
    else
        solver->status = prove(solver) ? SOLVER_WON : SOLVER_NO_WIN_FOUND;
    return solver->status;
}

int solver_progress(const struct solver *solver)
{
    const struct game *game = solver->recorder->game;
    if (solver->status != SOLVER_SEARCHING)
        return 100;
    if (game->ruleset->is_exact)
        return 0;
    int share = budgets[solver->effort].tries_autopilot ? SEARCH_PERCENT : 100;
    if (!solver->autopilot)
        return (int)(share * lookahead_work(solver->lookahead) / solver->work_limit);
    return share +
           (100 - share) * (game->gem_count - game->state.gems_left) / (game->gem_count + 1);
}

struct recording *solver_take_win(struct solver *solver)
{
    struct recording *win = solver->win;
    solver->win = nullptr;
    return win;
}

struct recording *solver_solve(const struct level *level, struct game_options options,
                               enum solver_effort effort, struct error *error)
{
    *error = (struct error){};
    struct solver *solver = solver_new(level, options, effort, error);
    if (!solver)
        return nullptr;
    while (solver_step(solver) == SOLVER_SEARCHING)
        continue;
    struct recording *win = solver_take_win(solver);
    solver_free(solver);
    return win;
}
