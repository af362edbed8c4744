/* Runs the game, and keeps the game and the tracers on the same moment. */
#include "trace/hunt.h"

#include "base/clock.h"
#include "game/meddle.h"
#include "game/snapshot.h"

#include <stdlib.h>

/* A program that has owed its answer for longer is slow, and no key is kept waiting for it. */
constexpr int64_t PROMPT_ANSWER = 200 * CLOCK_MILLISECOND;

enum { PUZZLE_BEAT = 15 }; /* ticks for which each of a puzzle's moments is shown */

static struct moment *moment_at(struct hunt *hunt, int64_t number)
{
    return &hunt->moments[number % HUNT_MAX_MOMENTS];
}

static void discard(struct hunt *hunt, int64_t number)
{
    const struct moment *moment = moment_at(hunt, number);
    hunt->bytes -= moment->bytes;
    free(moment->snapshot);
    own_estimates_free(moment->estimates);
    for (int i = 0; i < hunt->settings.tracer_count; i++)
        round_free(moment->rounds[i]);
}

static bool must_forget_first(struct hunt *hunt)
{
    for (int i = 0; i < hunt->settings.tracer_count; i++)
        if (moment_at(hunt, hunt->first)->rounds[i]->end_edit < hunt->tracers[i]->start ||
            hunt->bytes + hunt->tracers[i]->bytes > TRACE_BUDGET / 2)
            return true;
    return hunt->last - hunt->first + 1 == HUNT_MAX_MOMENTS;
}

static void forget_oldest(struct hunt *hunt)
{
    while (hunt->first < hunt->last && must_forget_first(hunt)) {
        discard(hunt, hunt->first++);
        for (int i = 0; i < hunt->settings.tracer_count; i++)
            tracer_drop_before(hunt->tracers[i], moment_at(hunt, hunt->first)->rounds[i]);
    }
}

/* Leaves each query's cheapest cost in it, from an exact tracer if there is one. */
static void find_cheapest(struct hunt *hunt, const struct moment *moment)
{
    for (int tracer = 0; tracer < hunt->settings.tracer_count; tracer++) {
        bool sure = planner_is_exact(hunt->tracers[tracer]->planner);
        for (int i = 0; sure && i < hunt->query_count; i++) {
            hunt->queries[i] = moment->rounds[tracer]->answers[i].plan;
            sure = hunt->queries[i].outcome != PLAN_GAVE_UP;
        }
        if (sure)
            return;
    }
    if (!hunt->referee) {
        struct planner_settings exact = {.moves =
                                             planner_settings(hunt->tracers[0]->planner).moves};
        struct error error;
        hunt->referee = planner_new(hunt->grid, exact, hunt->game->enemy_count, &error);
    }
    planner_plan(hunt->referee, hunt->queries, hunt->query_count);
}

static void finish_moment(struct hunt *hunt, struct moment *moment)
{
    find_cheapest(hunt, moment);
    moment->bytes = game_snapshot_size(hunt->game);
    moment->bytes += moment->estimates ? moment->estimates->bytes : 0;
    for (int tracer = 0; tracer < hunt->settings.tracer_count; tracer++) {
        struct round *round = moment->rounds[tracer];
        for (int i = 0; i < round->count; i++)
            if (round->answers[i].plan.cost != COST_NO_ROUTE)
                round->answers[i].excess = round->answers[i].plan.cost - hunt->queries[i].cost;
        /* This search only brings back what the planner knew, so it is no work of the chase. */
        if (moment->cause == CAUSE_REWIND) {
            round->total_expanded -= round->expanded;
            round->total_nanoseconds -= round->nanoseconds;
        }
        moment->bytes += sizeof *round + round->count * sizeof *round->answers +
                         round->cells.capacity * sizeof *round->cells.items;
    }
    hunt->unfinished = false;
    hunt->bytes += moment->bytes;
    forget_oldest(hunt);
}

static void lend_estimates(struct hunt *hunt)
{
    const struct own_estimates *estimates = hunt_now(hunt)->estimates;
    if (estimates)
        hunt->custom = (struct custom_heuristic){estimates->views, estimates->count};
}

static bool extend_estimates(struct hunt *hunt, struct own_estimates *estimates, int64_t wait)
{
    const struct own_estimates *earlier =
        hunt->last > hunt->first ? moment_at(hunt, hunt->last - 1)->estimates : nullptr;
    enum program_news news =
        own_estimates_extend(estimates, &hunt->heuristic, earlier, hunt->queries, wait);
    lend_estimates(hunt);
    return news == PROGRAM_ANSWERED;
}

/* The tracer that has answered fewest of those that can go on; -1 if none can. */
static int find_behind(const struct hunt *hunt, const struct moment *moment, bool estimated)
{
    int behind = -1, fewest = hunt->query_count;
    for (int i = 0; i < hunt->settings.tracer_count; i++)
        if (moment->rounds[i]->count < fewest &&
            (estimated || !tracer_is_custom(hunt->tracers[i]))) {
            behind = i;
            fewest = moment->rounds[i]->count;
        }
    return behind;
}

bool hunt_work(struct hunt *hunt, int64_t nanoseconds)
{
    if (!hunt->unfinished)
        return true;
    struct moment *moment = moment_at(hunt, hunt->last);
    int64_t start = clock_now();
    for (bool worked = false;; worked = true) {
        bool estimated = !moment->estimates || moment->estimates->covered == hunt->query_count;
        int behind = find_behind(hunt, moment, estimated);
        if (behind < 0 && estimated)
            break;
        int64_t left = nanoseconds - (clock_now() - start);
        if (worked && left <= 0)
            return false;
        if (behind >= 0) {
            tracer_answer(hunt->tracers[behind], moment->rounds[behind], hunt->queries,
                          hunt->query_count);
            continue;
        }
        if (nanoseconds == HUNT_TO_THE_END)
            left = PROMPT_ANSWER - program_delay(hunt->heuristic.program);
        if (!extend_estimates(hunt, moment->estimates, left))
            return false;
    }
    finish_moment(hunt, moment);
    return true;
}

static void copy_cost(struct hunt *hunt, int cell, struct moment *moment)
{
    struct grid *grid = hunt->grid;
    int cost = hunt->game->grid->costs[cell];
    if (grid->costs[cell] == cost)
        return;
    moment->changed = cell;
    grid_set_cost(grid, cell, cost);
}

/* Only the net change reaches the planners, however often the game was wound back and forth. */
static void copy_changes(struct hunt *hunt, struct moment *moment)
{
    const struct grid *grid = hunt->game->grid;
    const struct grid_change *changes;
    size_t count;
    if (grid_changes_since(grid, hunt->revision, &changes, &count))
        for (size_t i = 0; i < count; i++)
            copy_cost(hunt, changes[i].cell, moment);
    else
        for (int cell = 0; cell < grid->cell_count; cell++)
            copy_cost(hunt, cell, moment);
    hunt->revision = grid->revision;
}

/*
 * Makes a moment of the game as it stands, unless play has given the planners nothing new. The
 * moment shown must be the last, and finished.
 */
static bool record(struct hunt *hunt, enum moment_cause cause)
{
    struct game *game = hunt->game;
    struct moment moment = {.tick = game->state.tick, .cause = cause};
    if (cause == CAUSE_PLAY || cause == CAUSE_SENT_BACK)
        moment.events = game->events;
    copy_changes(hunt, &moment);

    int count = hunt->query_count = game_is_over(game) ? 0 : game_list_queries(game, hunt->queries);
    if (cause == CAUSE_PLAY && !hunt_is_puzzle(hunt) && moment.changed == GRID_NO_CELL &&
        !game_happened(game, GAME_EVENT_FOX_MOVED) && ++hunt->still_ticks < GAME_TICKS_PER_SECOND &&
        round_asks(hunt_now(hunt)->rounds[0], hunt->queries, count))
        return false;

    moment.snapshot = memory_new(1, game_snapshot_size(game));
    game_save(game, moment.snapshot);
    for (int i = 0; i < hunt->settings.tracer_count; i++)
        moment.rounds[i] = tracer_begin(hunt->tracers[i], count);
    if (hunt->heuristic.program)
        moment.estimates = own_estimates_new(&hunt->heuristic, count);
    hunt->now = ++hunt->last;
    *moment_at(hunt, hunt->last) = moment;
    hunt->step = TRACER_WHOLE;
    hunt->still_ticks = 0;
    hunt->unfinished = true;
    lend_estimates(hunt);
    hunt_work(hunt, hunt->patience);
    return true;
}

static void show_in_tracers(struct hunt *hunt, int64_t moment, int64_t step)
{
    if (!hunt_work(hunt, HUNT_TO_THE_END)) {
        moment = hunt->last;
        step = TRACER_WHOLE;
    }
    hunt->now = moment < hunt->first ? hunt->first : moment;
    lend_estimates(hunt);

    /* If one tracer cannot wind back that far, a second pass brings the others level with it. */
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < hunt->settings.tracer_count; i++) {
            tracer_show(hunt->tracers[i], hunt_now(hunt)->rounds[i], hunt->hunter, step);
            if (hunt->tracers[i]->shown > step)
                step = hunt->tracers[i]->shown;
        }
    hunt->step = step < hunt_steps(hunt) ? step : TRACER_WHOLE;
}

void hunt_show_step(struct hunt *hunt, int64_t step)
{
    show_in_tracers(hunt, hunt->now, step);
}

void hunt_show(struct hunt *hunt, int64_t moment, int64_t step)
{
    show_in_tracers(hunt, moment, step);
    game_restore(hunt->game, hunt_now(hunt)->snapshot);
    hunt->still_ticks = 0;
    hunt->fox_thinks = hunt->sent_back = false;
}

void hunt_follow(struct hunt *hunt, int hunter)
{
    hunt_work(hunt, HUNT_TO_THE_END);
    hunt->hunter = hunter;
    for (int i = 0; i < hunt->settings.tracer_count; i++)
        hunt->tracers[i]->picture->favoured = hunter == ROUND_ALL ? 0 : hunter;
    hunt_show_step(hunt, TRACER_WHOLE);
}

/* The game does not wait for a program, so its own planner has a built-in heuristic. */
static struct planner_settings planner_of_game(const struct hunt_settings *settings)
{
    struct planner_settings first = settings->tracers[0];
    first.heuristic = first.heuristic == HEURISTIC_CUSTOM ? HEURISTIC_AUTO : first.heuristic;
    return first;
}

static void free_record(struct hunt *hunt)
{
    while (hunt->first <= hunt->last)
        discard(hunt, hunt->first++);
    for (int i = 0; i < hunt->settings.tracer_count; i++)
        tracer_free(hunt->tracers[i]);
    planner_free(hunt->referee);
    grid_free(hunt->grid);
}

static bool make_tracers(struct hunt *hunt, const struct hunt_settings *settings,
                         const struct grid *grid, struct tracer **tracers, struct error *error)
{
    int hunters = hunt->game->enemy_count, count = settings->tracer_count;
    for (int i = 0; i < count; i++)
        if (settings->tracers[i].heuristic == HEURISTIC_CUSTOM &&
            (int64_t)hunters * grid->cell_count > ESTIMATES_MOST_CELLS) {
            error_set(error, "your heuristic may be asked for a table for each enemy, so "
                             "enemies times cells may be 2^25 at most");
            return false;
        }
    for (int i = 0; i < count; i++) {
        struct planner_settings planner = settings->tracers[i];
        planner.custom = &hunt->custom;
        tracers[i] = tracer_new(grid, planner, hunters, count > 1, error);
        if (!tracers[i])
            return false;
    }
    return true;
}

bool hunt_set_planners(struct hunt *hunt, const struct hunt_settings *settings, struct error *error)
{
    struct game *game = hunt->game;
    struct grid *grid = grid_copy(game->grid);
    struct tracer *tracers[HUNT_MAX_TRACERS] = {nullptr};
    int count = settings->tracer_count;
    bool is_new = !hunt->grid; /* and so its game has the planner already */
    if (!make_tracers(hunt, settings, grid, tracers, error) ||
        (!is_new && !game_set_planner(game, planner_of_game(settings), error))) {
        for (int i = 0; i < count; i++)
            tracer_free(tracers[i]);
        grid_free(grid);
        return false;
    }

    free_record(hunt);
    hunt->settings = *settings;
    hunt->grid = grid;
    hunt->revision = game->grid->revision;
    hunt->referee = nullptr;
    hunt->disturbed = !is_new;
    hunt->first = 0;
    hunt->last = -1;
    hunt->heuristic = (struct own_heuristic){nullptr, grid, .moves = settings->tracers[0].moves};
    for (int i = 0; i < count; i++) {
        hunt->tracers[i] = tracers[i];
        if (tracer_is_custom(tracers[i]))
            hunt->heuristic.program = settings->programs.heuristic;
    }
    /* The tracers do the planning that is shown. A lazy game asks only for the enemies about to
     * step, which spares most of its searches if its planner makes one for each query. */
    game_plan_lazily(game, !algorithm_info(settings->tracers[0].algorithm)->shares_search);
    record(hunt, CAUSE_START);
    hunt_follow(hunt, hunt->hunter);
    return true;
}

struct game *hunt_new_game(const struct level *level, const struct hunt_settings *settings,
                           struct error *error)
{
    struct game_options options = {.seed = settings->seed,
                                   .sandbox = !level_is_puzzle(level),
                                   .planner = planner_of_game(settings)};
    struct game *game = game_new(level, options, error);
    if (game)
        game_play_stepwise(game);
    return game;
}

struct hunt *hunt_new(struct game *game, const struct hunt_settings *settings, struct error *error)
{
    struct hunt *hunt = memory_new(1, sizeof *hunt);
    hunt->game = game;
    hunt->last = -1;
    hunt->hunter = ROUND_ALL;
    hunt->patience = HUNT_TO_THE_END;
    hunt->queries = memory_new(game->enemy_count, sizeof *hunt->queries);
    hunt->starts = memory_new(game->enemy_count, sizeof *hunt->starts);
    for (int i = 0; i < game->enemy_count; i++)
        hunt->starts[i] = game->enemies[i].cell;
    /* The autopilot looks ahead by playing on, which among so many would take seconds. */
    bool roams = settings->fox == BOT_AUTO && !hunt_is_puzzle(hunt) &&
                 game->enemy_count >= PLANNER_CROWD_SIZE;
    if (settings->programs.fox)
        hunt->player = player_new(game, settings->programs.fox);
    else
        hunt->bot = bot_new(game, roams ? BOT_WANDER : settings->fox, settings->seed);
    if (hunt_set_planners(hunt, settings, error))
        return hunt;
    hunt_free(hunt);
    return nullptr;
}

void hunt_free(struct hunt *hunt)
{
    if (!hunt)
        return;

    player_free(hunt->player);
    bot_free(hunt->bot);
    free_record(hunt);
    game_free(hunt->game);
    free(hunt->queries);
    free(hunt->starts);
    free(hunt);
}

void hunt_set_patience(struct hunt *hunt, int64_t nanoseconds)
{
    hunt->patience = nanoseconds;
}

void hunt_set_by_hand(struct hunt *hunt, bool by_hand)
{
    hunt->by_hand = by_hand;
}

/*
 * Makes the moment shown the present. The planners cannot be wound back, so they start afresh.
 * False if no moment can be added yet.
 */
static bool drop_future(struct hunt *hunt)
{
    hunt->disturbed = true;
    if (hunt->now != hunt->last) {
        while (hunt->last > hunt->now)
            discard(hunt, hunt->last--);
        for (int i = 0; i < hunt->settings.tracer_count; i++)
            tracer_forget(hunt->tracers[i]);
        record(hunt, CAUSE_REWIND);
    }
    bool ready = hunt_work(hunt, HUNT_TO_THE_END);
    hunt->put_off += !ready;
    return ready;
}

static bool send_catchers_back(struct hunt *hunt)
{
    struct game *game = hunt->game;
    bool sent = false;
    for (int i = 0; i < game->enemy_count; i++)
        if (game->enemies[i].cell == game->state.fox.cell &&
            enemy_is_dangerous(&game->enemies[i]) && hunt->starts[i] != game->state.fox.cell)
            sent |= game_move_enemy(game, i, hunt->starts[i]);
    return sent;
}

bool hunt_is_won(const struct hunt *hunt)
{
    const struct game *game = hunt->game;
    bool home = game->exit == GRID_NO_CELL
                    ? game->gem_count > 0
                    : tile_kind_of(game_tile(game, game->state.fox.cell)) == TILE_EXIT;
    return hunt->player && !hunt_is_puzzle(hunt) && home && game_exit_is_open(game);
}

/* False if the fox's program has not answered. */
static bool choose_command(struct hunt *hunt, enum game_command *command)
{
    if (hunt->bot)
        *command = bot_command(hunt->bot);
    else if (hunt_is_won(hunt))
        *command = COMMAND_WAIT;
    else
        hunt->fox_thinks =
            player_command(hunt->player, hunt->patience, command) != PROGRAM_ANSWERED;
    return !hunt->fox_thinks;
}

static bool move_fox(struct hunt *hunt, enum game_command command)
{
    struct game *game = hunt->game;
    if (!hunt->by_hand && hunt->bot && hunt->disturbed) {
        bot_free(hunt->bot);
        hunt->bot = bot_new(game, hunt->settings.fox, hunt->settings.seed);
        hunt->disturbed = false;
    }
    if ((!hunt->by_hand && !choose_command(hunt, &command)) || !game_tick(game, command))
        return false;
    /* In play, nothing is searched before the first move. */
    for (int i = 0; game->state.tick == 1 && i < hunt->settings.tracer_count; i++)
        tracer_forget(hunt->tracers[i]);
    return record(hunt, CAUSE_PLAY);
}

/* Makes a puzzle's next moment. A command of the viewer's first lets the pack finish its steps. */
static bool play_puzzle(struct hunt *hunt, enum game_command command)
{
    struct game *game = hunt->game;
    bool stepped = false;
    while (game_due_enemy(game) != GAME_NO_ENEMY) {
        game_step_enemy(game);
        stepped = record(hunt, CAUSE_PLAY);
        if (command == COMMAND_NONE || !hunt_work(hunt, HUNT_TO_THE_END))
            return true;
    }
    return (!game_is_over(game) && move_fox(hunt, command)) || stepped;
}

static bool tick_puzzle(struct hunt *hunt, enum game_command command)
{
    if (hunt->by_hand && command != COMMAND_NONE)
        return drop_future(hunt) && play_puzzle(hunt, command);
    if (!hunt_work(hunt, HUNT_TO_THE_END) || ++hunt->still_ticks < PUZZLE_BEAT)
        return false;
    if (hunt->now == hunt->last)
        return play_puzzle(hunt, COMMAND_NONE);
    /* The viewer's fox does not move by itself, even as it did before. */
    if (hunt->by_hand && game_due_enemy(hunt->game) == GAME_NO_ENEMY)
        return false;
    hunt_show(hunt, hunt->now + 1, TRACER_WHOLE);
    return true;
}

bool hunt_tick(struct hunt *hunt, enum game_command command)
{
    hunt->fox_thinks = false;
    if (hunt_is_puzzle(hunt))
        return tick_puzzle(hunt, command);
    if (!(hunt->by_hand ? drop_future(hunt) : hunt_work(hunt, HUNT_TO_THE_END)))
        return false;
    if (hunt->now < hunt->last) {
        int64_t gap = moment_at(hunt, hunt->now + 1)->tick - hunt_now(hunt)->tick;
        if (++hunt->still_ticks < gap)
            return false;
        hunt_show(hunt, hunt->now + 1, TRACER_WHOLE);
        return true;
    }

    hunt->sent_back |= send_catchers_back(hunt);
    if (!hunt->by_hand && !choose_command(hunt, &command))
        return false;
    if (command == COMMAND_NONE && game_is_waiting(hunt->game))
        command = COMMAND_WAIT;
    game_tick(hunt->game, command);
    enum moment_cause cause = hunt->sent_back ? CAUSE_SENT_BACK : CAUSE_PLAY;
    hunt->sent_back = false;
    return record(hunt, cause);
}

void hunt_forward(struct hunt *hunt)
{
    int64_t moment = hunt->now + (hunt->step == TRACER_WHOLE);
    if (moment <= hunt->last)
        hunt_show(hunt, moment, TRACER_WHOLE);
    else /* a puzzle may have no next moment, and a chase has one within a second */
        for (int ticks = 0; ticks < GAME_TICKS_PER_SECOND; ticks++)
            if (hunt_tick(hunt, COMMAND_NONE) || hunt_awaits_program(hunt))
                break;
}

bool hunt_back(struct hunt *hunt)
{
    if (hunt->now == hunt->first)
        return false;
    hunt_show(hunt, hunt->now - 1, TRACER_WHOLE);
    hunt->put_off += hunt_awaits_program(hunt);
    return true;
}

void hunt_step_forward(struct hunt *hunt, int64_t expansions)
{
    if (hunt->step != TRACER_WHOLE) {
        hunt_show_step(hunt, hunt->step + expansions);
        return;
    }
    int64_t before = hunt->now;
    hunt_forward(hunt);
    if (hunt->now != before && !hunt_awaits_program(hunt))
        hunt_show_step(hunt, 0);
}

bool hunt_step_back(struct hunt *hunt)
{
    int64_t before = hunt->step;
    int64_t shown = before == TRACER_WHOLE ? hunt_steps(hunt) : before;
    if (shown > 0)
        hunt_show_step(hunt, shown - 1);
    return hunt->step != before || hunt_back(hunt);
}

bool hunt_set_tile(struct hunt *hunt, int cell, char symbol)
{
    return drop_future(hunt) && game_set_tile(hunt->game, cell, symbol) && record(hunt, CAUSE_TILE);
}

bool hunt_edit(struct hunt *hunt, struct edit_list *edits, struct error *error)
{
    return edit_list_apply(edits, hunt->game, error) && record(hunt, CAUSE_TILE);
}

bool hunt_swap_gates(struct hunt *hunt)
{
    if (!drop_future(hunt))
        return false;
    uint64_t revision = hunt->game->grid->revision;
    game_swap_gates(hunt->game);
    return hunt->game->grid->revision != revision && record(hunt, CAUSE_GATES);
}

bool hunt_move_fox(struct hunt *hunt, int cell)
{
    return drop_future(hunt) && game_move_fox(hunt->game, cell) && record(hunt, CAUSE_FOX_PLACED);
}

bool hunt_move_enemy(struct hunt *hunt, int enemy, int cell)
{
    if (!drop_future(hunt) || !game_move_enemy(hunt->game, enemy, cell))
        return false;
    hunt->starts[enemy] = cell;
    return record(hunt, CAUSE_ENEMY_PLACED);
}

static int count_faults(const struct verdict *verdict)
{
    return !verdict_is_admissible(verdict) + !verdict_is_consistent(verdict);
}

const struct verdict *hunt_verdict(const struct hunt *hunt)
{
    const struct moment *moment = hunt_now(hunt);
    const struct answer *followed = round_answer(moment->rounds[0], hunt->hunter);
    const struct verdict *worst = nullptr;
    for (int i = 0; moment->estimates && i < moment->estimates->count; i++) {
        const struct verdict *verdict = &moment->estimates->tables[i]->verdict;
        bool shown =
            hunt->hunter == ROUND_ALL || (followed && followed->plan.to == verdict->target);
        if (shown && (!worst || count_faults(verdict) > count_faults(worst)))
            worst = verdict;
    }
    return worst;
}

int hunt_fault(const struct hunt *hunt)
{
    const struct verdict *verdict = hunt_verdict(hunt);
    const struct witness *witness = verdict ? verdict_witness(verdict) : nullptr;
    return witness ? witness->cell : GRID_NO_CELL;
}
