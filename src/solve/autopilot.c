/*
 * Searches for a line that takes the next prize and stays alive for a while after it, plays that
 * line as far as the prize, and searches again.
 */
#include "solve/autopilot.h"

#include "base/memory.h"
#include "solve/goal_map.h"
#include "solve/lookahead.h"
#include "solve/move.h"

#include <stdlib.h>

enum {
    AUTOPILOT_STREAM = 0xa070,
    DEFAULT_FORESIGHT_MS = 6000,
    SEARCH_WORK = 200000,
};

struct autopilot {
    const struct game *game;
    struct autopilot_options options;
    struct random random;
    struct goal_map *goal_map;
    struct lookahead *lookahead; /* NULL if the planner can no longer serve the map */
    uint64_t meddled;            /* as the game was when the look-ahead was made */
    int destination;             /* while it roams */

    struct line line;
    int played;        /* ticks of the line */
    int64_t next_tick; /* the game's, if nobody else has played it meanwhile */
    int key_wait;
    int64_t overspent; /* work past the budget, which steps without a search pay off */
};

static int to_ticks(int milliseconds)
{
    return (int)((int64_t)milliseconds * GAME_TICKS_PER_SECOND / 1000);
}

struct autopilot *autopilot_new(const struct game *game, struct autopilot_options options)
{
    struct autopilot *pilot = memory_new(1, sizeof *pilot);
    pilot->game = game;
    pilot->options = options;
    if (!options.foresight_ms)
        pilot->options.foresight_ms = DEFAULT_FORESIGHT_MS;
    pilot->random = random_start(options.seed, AUTOPILOT_STREAM);
    pilot->goal_map = goal_map_new(game);
    pilot->lookahead = lookahead_new(game, false);
    pilot->meddled = game->meddled;
    return pilot;
}

void autopilot_free(struct autopilot *pilot)
{
    if (!pilot)
        return;
    lookahead_free(pilot->lookahead);
    goal_map_free(pilot->goal_map);
    free(pilot->line.commands);
    free(pilot);
}

static int distance_to(struct autopilot *pilot, int destination)
{
    const struct game_state *state = &pilot->game->state;
    goal_map_update(pilot->goal_map, pilot->game, destination);
    return goal_map_distance(pilot->goal_map, state->fox.cell, state->gates_swapped);
}

/* Leaves the goal map with the distances to the choice. */
static void choose_destination(struct autopilot *pilot)
{
    const struct game *game = pilot->game;
    if (pilot->destination != GRID_NO_CELL && distance_to(pilot, pilot->destination) > 0)
        return;
    bool can_gain = game->state.gems_left || !game->options.sandbox;
    pilot->destination = GRID_NO_CELL;
    if (can_gain && distance_to(pilot, GRID_NO_CELL) != GOAL_MAP_UNKNOWN)
        return;
    pilot->destination = goal_map_pick(pilot->goal_map, game, &pilot->random);
    distance_to(pilot, pilot->destination);
}

static void think(struct autopilot *pilot)
{
    const struct game *game = pilot->game;
    if (pilot->meddled != game->meddled) {
        lookahead_free(pilot->lookahead);
        pilot->lookahead = lookahead_new(game, false);
        pilot->meddled = game->meddled;
    }
    choose_destination(pilot);
    free(pilot->line.commands);
    pilot->line = (struct line){0};
    pilot->played = 0;
    pilot->overspent -= pilot->overspent > 0 ? SEARCH_WORK : 0;
    if (!pilot->lookahead || pilot->overspent > 0)
        return;

    struct lookahead_goal goal = {
        .destination = pilot->destination,
        .horizon = to_ticks(pilot->options.foresight_ms) + 1,
        .key_wait = game->state.phase == PHASE_READY ? 0 : pilot->key_wait,
    };
    int64_t limit = lookahead_work(pilot->lookahead) + SEARCH_WORK;
    lookahead_begin(pilot->lookahead, game, goal);
    enum lookahead_status status = lookahead_search(pilot->lookahead, limit);
    pilot->overspent = lookahead_work(pilot->lookahead) - limit;
    pilot->line = lookahead_line(pilot->lookahead);
    /* A line that only lives longest may end badly, so its second half is left to a new search. */
    pilot->line.length =
        status == LOOKAHEAD_FOUND ? pilot->line.gain : (pilot->line.length + 1) / 2;
    if (status != LOOKAHEAD_FOUND && game->options.sandbox)
        pilot->destination = GRID_NO_CELL;
}

static enum game_command intend(struct autopilot *pilot)
{
    const struct game *game = pilot->game;
    if (pilot->played >= pilot->line.length) {
        if (game->state.fox.debt > 0 || game->state.fox.carried)
            return COMMAND_NONE;
        think(pilot);
    }
    if (pilot->played < pilot->line.length)
        return (enum game_command)pilot->line.commands[pilot->played++];
    /* With no line, it may as well make for its goal. */
    enum game_command command = goal_map_steer(pilot->goal_map, game);
    return game_needs_key(game, command) && !pilot->key_wait ? command : COMMAND_NONE;
}

enum game_command autopilot_command(struct autopilot *pilot)
{
    const struct game *game = pilot->game;
    if (game->state.tick != pilot->next_tick || game->meddled != pilot->meddled ||
        game->state.phase != PHASE_PLAYING)
        pilot->line.length = 0;
    pilot->next_tick = game->state.tick + 1;
    pilot->key_wait -= pilot->key_wait > 0;
    if (game->state.phase != PHASE_READY && game->state.phase != PHASE_PLAYING)
        return COMMAND_NONE;

    enum game_command command = intend(pilot);
    if (command != COMMAND_NONE)
        pilot->key_wait = MOVE_KEY_GAP;
    return command;
}

int64_t autopilot_work(const struct autopilot *pilot)
{
    return pilot->game->work + (pilot->lookahead ? lookahead_work(pilot->lookahead) : 0);
}
