#include "ui/turns/forecast.h"

#include "base/memory.h"
#include "game/snapshot.h"

#include <stdlib.h>

static void extend(struct trail *trail, int cell)
{
    if (trail->cells[trail->steps] != cell && trail->steps < FORECAST_MAX_STEPS)
        trail->cells[++trail->steps] = cell;
}

static void try_move(struct game *fork, enum game_command command, struct prospect *prospect)
{
    int lives = fork->state.lives;
    *prospect = (struct prospect){.cell = fork->state.fox.cell};
    if (command != COMMAND_WAIT)
        prospect->cell = game_step_toward(fork, (enum direction)(command - COMMAND_UP));

    /* A puzzle's tick holds two steps, and `previous` then tells the first. No rule there reads it.
     */
    for (int i = 0; i < fork->enemy_count; i++) {
        prospect->trails[i].cells[0] = fork->enemies[i].cell;
        if (fork->rules.puzzle)
            fork->enemies[i].previous = fork->enemies[i].cell;
    }
    for (; game_tick(fork, command); command = COMMAND_NONE) {
        prospect->possible = true;
        for (int i = 0; i < fork->enemy_count; i++) {
            if (fork->rules.puzzle)
                extend(&prospect->trails[i], fork->enemies[i].previous);
            extend(&prospect->trails[i], fork->enemies[i].cell);
        }
        if (fork->state.phase != PHASE_PLAYING)
            break;
    }
    prospect->fatal = fork->state.lives < lives;
    prospect->wins = fork->state.phase == PHASE_WON;
}

bool forecast_update(struct forecast *forecast, const struct game *game)
{
    if (!game->options.turn_based || !game_is_waiting(game) || game_is_over(game) ||
        game->enemy_count > FORECAST_MAX_ENEMIES ||
        game->level->width * game->level->height > FORECAST_MAX_CELLS)
        return false;
    uint64_t hash = game_hash(game);
    if (!forecast->fork) {
        forecast->fork = game_fork(game);
        if (!forecast->fork)
            return false;
        forecast->snapshot = memory_new(1, game_snapshot_size(game));
    } else if (hash == forecast->hash) {
        return true;
    }
    forecast->hash = hash;
    game_save(game, forecast->snapshot);
    for (enum game_command command = COMMAND_UP; command < COMMAND_COUNT; command++) {
        if (command == COMMAND_BARRICADE)
            continue;
        game_restore(forecast->fork, forecast->snapshot);
        try_move(forecast->fork, command, &forecast->prospects[command]);
    }
    return true;
}

void forecast_free(struct forecast *forecast)
{
    game_free(forecast->fork);
    free(forecast->snapshot);
}

int forecast_count(const struct forecast *forecast, bool fatal)
{
    int count = 0;
    for (int command = 0; command < COMMAND_COUNT; command++)
        count +=
            forecast->prospects[command].possible && forecast->prospects[command].fatal == fatal;
    return count;
}
