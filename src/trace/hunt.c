/* Runs the game, and keeps the game and the history on the same moment. */
#include "trace/hunt.h"

#include "base/memory.h"
#include "game/meddle.h"
#include "game/snapshot.h"

#include <stdlib.h>

static void copy_cost(struct hunt *hunt, int cell, struct moment *moment)
{
    struct grid *grid = hunt->history->grid;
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

/* Makes a moment of the game as it stands, unless play has given the planners nothing new. */
static bool record(struct hunt *hunt, enum moment_cause cause)
{
    struct game *game = hunt->game;
    struct moment moment = {.tick = game->state.tick, .cause = cause};
    if (cause == CAUSE_PLAY || cause == CAUSE_SENT_BACK)
        moment.events = game->events;
    copy_changes(hunt, &moment);

    int count = game_list_queries(hunt->game, hunt->queries);
    if (cause == CAUSE_PLAY && moment.changed == GRID_NO_CELL &&
        !game_happened(game, GAME_EVENT_FOX_MOVED) && ++hunt->still_ticks < GAME_TICKS_PER_SECOND &&
        round_asks(history_now(hunt->history)->rounds[0], hunt->queries, count))
        return false;

    hunt->still_ticks = 0;
    moment.bytes = game_snapshot_size(game);
    moment.snapshot = memory_new(1, moment.bytes);
    game_save(game, moment.snapshot);
    history_add(hunt->history, moment, hunt->queries, count);
    history_work(hunt->history, hunt->patience);
    return true;
}

static struct history *new_history(const struct game *game, const struct hunt_settings *settings,
                                   struct error *error)
{
    return history_new(game->grid, settings->tracers, settings->tracer_count, game->enemy_count,
                       settings->programs.heuristic, error);
}

/* The game does not wait for a program, so its own planner has a built-in heuristic. */
static struct planner_settings planner_of_game(const struct hunt_settings *settings)
{
    struct planner_settings first = settings->tracers[0];
    first.heuristic = first.heuristic == HEURISTIC_CUSTOM ? HEURISTIC_AUTO : first.heuristic;
    return first;
}

static void start_history(struct hunt *hunt, struct history *history,
                          const struct hunt_settings *settings)
{
    int hunter = hunt->history ? hunt->history->hunter : ROUND_ALL;
    history_free(hunt->history);
    hunt->history = history;
    hunt->settings = *settings;
    hunt->revision = hunt->game->grid->revision;
    /* The tracers do the planning that is shown. A lazy game asks only for the enemies about to
     * step, which spares most of its searches if its planner makes one for each query. */
    game_plan_lazily(hunt->game, !algorithm_info(settings->tracers[0].algorithm)->shares_search);
    record(hunt, CAUSE_START);
    history_follow(history, hunter);
}

struct game *hunt_new_game(const struct level *level, const struct hunt_settings *settings,
                           struct error *error)
{
    struct game_options options = {
        .seed = settings->seed, .sandbox = true, .planner = planner_of_game(settings)};
    return game_new(level, options, error);
}

struct hunt *hunt_new(struct game *game, const struct hunt_settings *settings, struct error *error)
{
    struct history *history = new_history(game, settings, error);
    if (!history) {
        game_free(game);
        return NULL;
    }

    struct hunt *hunt = memory_new(1, sizeof *hunt);
    hunt->game = game;
    hunt->patience = HISTORY_TO_THE_END;
    hunt->queries = memory_new(game->enemy_count, sizeof *hunt->queries);
    hunt->starts = memory_new(game->enemy_count, sizeof *hunt->starts);
    for (int i = 0; i < game->enemy_count; i++)
        hunt->starts[i] = game->enemies[i].cell;
    /* The autopilot looks ahead by playing on, which among so many would take seconds. */
    bool roams = settings->fox == BOT_AUTO && game->enemy_count >= PLANNER_CROWD_SIZE;
    if (settings->programs.fox)
        hunt->player = player_new(game, settings->programs.fox);
    else
        hunt->bot = bot_new(game, roams ? BOT_WANDER : settings->fox, settings->seed);
    start_history(hunt, history, settings);
    return hunt;
}

void hunt_free(struct hunt *hunt)
{
    if (!hunt)
        return;

    player_free(hunt->player);
    bot_free(hunt->bot);
    history_free(hunt->history);
    game_free(hunt->game);
    free(hunt->queries);
    free(hunt->starts);
    free(hunt);
}

bool hunt_set_planners(struct hunt *hunt, const struct hunt_settings *settings, struct error *error)
{
    struct history *history = new_history(hunt->game, settings, error);
    if (!history || !game_set_planner(hunt->game, planner_of_game(settings), error)) {
        history_free(history);
        return false;
    }
    start_history(hunt, history, settings);
    return true;
}

static bool finish_moment(struct hunt *hunt)
{
    return history_work(hunt->history, HISTORY_TO_THE_END);
}

/*
 * Makes the moment shown the present. The planners cannot be wound back, so they start afresh.
 * False if no moment can be added yet.
 */
static bool drop_future(struct hunt *hunt)
{
    if (hunt->history->now != hunt->history->last) {
        history_cut(hunt->history);
        record(hunt, CAUSE_REWIND);
    }
    bool ready = finish_moment(hunt);
    hunt->put_off |= !ready;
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
    return hunt->player && home && game_exit_is_open(game);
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

bool hunt_tick(struct hunt *hunt, enum game_command command)
{
    const struct history *history = hunt->history;
    hunt->fox_thinks = false;
    if (!(hunt->by_hand ? drop_future(hunt) : finish_moment(hunt)))
        return false;
    if (history->now < history->last) {
        int64_t gap = history_at(history, history->now + 1)->tick - history_now(history)->tick;
        if (++hunt->still_ticks < gap)
            return false;
        hunt_show(hunt, history->now + 1, TRACER_WHOLE);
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

void hunt_show(struct hunt *hunt, int64_t moment, int64_t step)
{
    history_show(hunt->history, moment, step);
    game_restore(hunt->game, history_now(hunt->history)->snapshot);
    hunt->still_ticks = 0;
    hunt->fox_thinks = hunt->sent_back = false;
}

void hunt_forward(struct hunt *hunt)
{
    const struct history *history = hunt->history;
    int64_t moment = history->now + (history->step == TRACER_WHOLE);
    if (moment <= history->last)
        hunt_show(hunt, moment, TRACER_WHOLE);
    else
        while (!hunt_tick(hunt, COMMAND_NONE) && !hunt_awaits_program(hunt))
            continue;
}

bool hunt_back(struct hunt *hunt)
{
    if (hunt->history->now == hunt->history->first)
        return false;
    hunt_show(hunt, hunt->history->now - 1, TRACER_WHOLE);
    hunt->put_off |= hunt_awaits_program(hunt);
    return true;
}

void hunt_step_forward(struct hunt *hunt, int64_t expansions)
{
    struct history *history = hunt->history;
    if (history->step != TRACER_WHOLE) {
        history_show(history, history->now, history->step + expansions);
        return;
    }
    hunt_forward(hunt);
    if (!hunt_awaits_program(hunt))
        history_show(history, history->now, 0);
}

bool hunt_step_back(struct hunt *hunt)
{
    struct history *history = hunt->history;
    int64_t before = history->step;
    int64_t shown = before == TRACER_WHOLE ? history_steps(history) : before;
    if (shown > 0)
        history_show(history, history->now, shown - 1);
    return history->step != before || hunt_back(hunt);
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
