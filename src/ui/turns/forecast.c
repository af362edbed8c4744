/* What each move would lead to, found by playing it on a fork of the game; and running on for as
 * long as that shows no danger. */
#include "ui/turns/aids.h"

#include "base/clock.h"
#include "base/memory.h"
#include "game/snapshot.h"

#include <stdlib.h>

/* Fingers are slower than this, and keys that were typed ahead arrive faster. */
constexpr int64_t SLOWEST_REPEAT = 110 * CLOCK_MILLISECOND;
constexpr int64_t FASTEST_REPEAT = 12 * CLOCK_MILLISECOND;

enum { RUN_MAX_STEPS = 100, RUN_THREAT_CELLS = 3 };

static void extend(struct footsteps *footsteps, int cell)
{
    if (footsteps->cells[footsteps->steps] != cell && footsteps->steps < FORECAST_MAX_STEPS)
        footsteps->cells[++footsteps->steps] = cell;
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
        prospect->footsteps[i].cells[0] = fork->enemies[i].cell;
        if (fork->ruleset->counts_moves)
            fork->enemies[i].previous = fork->enemies[i].cell;
    }
    for (; game_tick(fork, command); command = COMMAND_NONE) {
        prospect->possible = true;
        for (int i = 0; i < fork->enemy_count; i++) {
            if (fork->ruleset->counts_moves)
                extend(&prospect->footsteps[i], fork->enemies[i].previous);
            extend(&prospect->footsteps[i], fork->enemies[i].cell);
        }
        if (fork->state.phase != PHASE_PLAYING)
            break;
    }
    prospect->fatal = fork->state.lives < lives;
    prospect->wins = fork->state.phase == PHASE_WON;
}

bool forecast_update(struct forecast *forecast, const struct game *game)
{
    if (!game->ruleset->waits || !game_is_waiting(game) || game_is_over(game) ||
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

static bool is_threatened(const struct game *game)
{
    struct point fox = grid_point(game->grid, game->state.fox.cell);
    for (int i = 0; i < game->enemy_count; i++) {
        struct point at = grid_point(game->grid, game->enemies[i].cell);
        if (enemy_is_dangerous(&game->enemies[i]) &&
            abs(at.x - fox.x) + abs(at.y - fox.y) <= RUN_THREAT_CELLS)
            return true;
    }
    return false;
}

static bool is_plain(const struct game *game, int cell)
{
    enum tile_kind kind = tile_kind_of(game_tile(game, cell));
    return tile_has(kind, TILE_IS_TERRAIN | TILE_IS_GOAL | TILE_IS_GATE | TILE_IS_TRIPPED);
}

enum game_command forecast_run_on(const struct game *game, struct forecast *forecast, int taken)
{
    const struct fox *fox = &game->state.fox;
    if (!game_is_waiting(game) || game_is_over(game) || taken == RUN_MAX_STEPS)
        return COMMAND_NONE;
    int ways = 0;
    enum direction way = fox->heading;
    for (enum direction direction = DIRECTION_UP; direction <= DIRECTION_LEFT; direction++) {
        int cell = game_step_toward(game, direction);
        if (cell == GRID_NO_CELL || cell == fox->previous)
            continue;
        way = direction;
        ways++;
    }
    if (taken == 0 && game_step_toward(game, fox->heading) != GRID_NO_CELL)
        way = fox->heading;
    else if (ways != 1)
        return COMMAND_NONE;

    enum game_command command = game_command_toward(way);
    bool foreseen = forecast_update(forecast, game);
    if (!is_plain(game, game_step_toward(game, way)) ||
        (foreseen ? forecast->prospects[command].fatal : is_threatened(game)))
        return COMMAND_NONE;
    bool danger = is_threatened(game) || (foreseen && forecast_count(forecast, true));
    return taken > 0 && danger ? COMMAND_NONE : command;
}

bool held_key_repeats(struct held_key *key, enum game_command command, int64_t now)
{
    int64_t gap = now - key->time;
    if (command != key->command || gap > SLOWEST_REPEAT)
        key->repeats = 0;
    else if (gap >= FASTEST_REPEAT)
        key->repeats++;
    key->command = command;
    key->time = now;
    return key->repeats >= 2;
}
