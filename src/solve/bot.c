#include "solve/bot.h"

#include "base/memory.h"
#include "solve/autopilot.h"
#include "solve/goal_map.h"
#include "solve/move.h"
#include "solve/puzzle.h"

#include <stdlib.h>

enum {
    BOT_STREAM = 0xb07,
    LEAST_BARRICADE_GAP = GAME_TICKS_PER_SECOND,
    BARRICADE_GAP_SPREAD = 3 * GAME_TICKS_PER_SECOND,
};

struct bot {
    const struct game *game;
    enum bot_kind kind;
    struct random random;
    struct autopilot *autopilot; /* BOT_AUTO has this, and the others a goal map */
    struct goal_map *goal_map;
    int destination;             /* the wanderer's */
    int barricade_in;            /* ticks until it drops its next */
    struct puzzle_answer answer; /* in a puzzle, BOT_AUTO's line */
    int played;                  /* of its commands */
};

static int barricade_gap(struct bot *bot)
{
    return LEAST_BARRICADE_GAP + random_below(&bot->random, BARRICADE_GAP_SPREAD);
}

struct bot *bot_new(const struct game *game, enum bot_kind kind, uint64_t seed)
{
    struct bot *bot = memory_new(1, sizeof *bot);
    *bot = (struct bot){game, kind, .random = random_start(seed, BOT_STREAM)};
    if (kind == BOT_AUTO && game->ruleset->is_exact)
        bot->answer = puzzle_solve(game, PUZZLE_MAX_STATES);
    else if (kind == BOT_AUTO)
        bot->autopilot = autopilot_new(game, (struct autopilot_options){.seed = seed});
    else
        bot->goal_map = goal_map_new(game);
    bot->barricade_in = barricade_gap(bot);
    return bot;
}

void bot_free(struct bot *bot)
{
    if (!bot)
        return;
    autopilot_free(bot->autopilot);
    goal_map_free(bot->goal_map);
    free(bot->answer.commands);
    free(bot);
}

static bool is_on_its_way(struct bot *bot)
{
    const struct game_state *state = &bot->game->state;
    if (bot->destination == GRID_NO_CELL)
        return false;
    goal_map_update(bot->goal_map, bot->game, bot->destination);
    return goal_map_distance(bot->goal_map, state->fox.cell, state->gates_swapped) > 0;
}

static enum game_command choose_step(struct bot *bot)
{
    if (bot->kind == BOT_IDLE)
        return COMMAND_WAIT;
    if (bot->kind == BOT_WANDER && !is_on_its_way(bot))
        bot->destination = goal_map_pick(bot->goal_map, bot->game, &bot->random);
    goal_map_update(bot->goal_map, bot->game, bot->destination);
    return goal_map_steer(bot->goal_map, bot->game);
}

enum game_command bot_command(struct bot *bot)
{
    const struct game_state *state = &bot->game->state;
    const struct fox *fox = &state->fox;
    if (bot->game->ruleset->is_exact)
        return bot->played < bot->answer.command_count
                   ? (enum game_command)bot->answer.commands[bot->played++]
                   : COMMAND_WAIT;
    if (bot->autopilot)
        return autopilot_command(bot->autopilot);
    if (state->phase != PHASE_READY && state->phase != PHASE_PLAYING)
        return COMMAND_NONE;
    bot->barricade_in -= bot->barricade_in > 0;
    if (fox->debt > 0 || fox->carried) {
        if (bot->kind != BOT_WANDER || bot->barricade_in)
            return COMMAND_NONE;
        bot->barricade_in = barricade_gap(bot);
        return COMMAND_BARRICADE;
    }
    enum game_command command = choose_step(bot);
    return game_needs_key(bot->game, command) ? command : COMMAND_NONE;
}
