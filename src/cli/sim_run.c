/* One run of `hounded sim`, tick by tick. */
#include "cli/sim.h"

bool simulation_start(struct simulation *simulation, const struct level *level,
                      const struct sim_setup *setup, struct error *error)
{
    struct game *game = game_new(level, setup->options, error);
    if (!game)
        return false;
    *simulation = (struct simulation){game, .turns_left = setup->ticks};
    if (setup->program)
        simulation->player = player_new(game, setup->program);
    else
        simulation->bot = bot_new(game, setup->bot, game->options.seed);
    return true;
}

void simulation_release(struct simulation *simulation)
{
    player_free(simulation->player);
    bot_free(simulation->bot);
    game_free(simulation->game);
}

static bool choose_command(struct simulation *simulation)
{
    if (simulation->player)
        return player_command(simulation->player, PROGRAM_TO_THE_END, &simulation->command) ==
               PROGRAM_ANSWERED;
    simulation->command = bot_command(simulation->bot);
    return true;
}

static void count_plans(struct simulation *simulation)
{
    const struct game *game = simulation->game;
    simulation->plans += game->plan_count;
    for (int i = 0; i < game->plan_count; i++) {
        simulation->expanded += game->plans[i].expanded;
        simulation->gave_up += game->plans[i].outcome == PLAN_GAVE_UP;
    }
}

void simulation_plan(struct simulation *simulation)
{
    game_plan(simulation->game);
    count_plans(simulation);
}

/* A refused command counts against the limit, or a fox that walks into a wall would never stop. */
bool simulation_advance(struct simulation *simulation)
{
    struct game *game = simulation->game;
    for (;; simulation->refused++) {
        if (simulation->turns_left <= 0 || game_is_over(game) || !choose_command(simulation))
            return false;
        simulation->turns_left--;
        if (game_tick(game, simulation->command))
            break;
    }
    count_plans(simulation);
    return true;
}

const char *simulation_result(const struct simulation *simulation)
{
    const struct game *game = simulation->game;
    return game_is_over(game) ? game_phase_names[game->state.phase] : "stopped";
}
