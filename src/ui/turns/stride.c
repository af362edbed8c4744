#include "ui/turns/stride.h"

#include "base/clock.h"

#include <stdlib.h>

/* Fingers are slower than this, and keys that were typed ahead arrive faster. */
#define SLOWEST_REPEAT (110 * CLOCK_MILLISECOND)
#define FASTEST_REPEAT (12 * CLOCK_MILLISECOND)

static bool is_threatened(const struct game *game)
{
    struct point fox = grid_point(game->grid, game->state.fox.cell);
    for (int i = 0; i < game->enemy_count; i++) {
        struct point at = grid_point(game->grid, game->enemies[i].cell);
        if (enemy_is_dangerous(&game->enemies[i]) &&
            abs(at.x - fox.x) + abs(at.y - fox.y) <= STRIDE_THREAT_CELLS)
            return true;
    }
    return false;
}

static bool is_plain(const struct game *game, int cell)
{
    enum tile_kind kind = tile_kind_of(game_tile(game, cell));
    return tile_has(kind, TILE_IS_TERRAIN | TILE_IS_GOAL | TILE_IS_GATE | TILE_IS_TRIPPED);
}

enum game_command stride_next(const struct game *game, struct forecast *forecast, int taken)
{
    const struct fox *fox = &game->state.fox;
    if (!game_is_waiting(game) || game_is_over(game) || taken == STRIDE_MAX_STEPS)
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

bool stride_is_held(struct held_key *key, enum game_command command, int64_t now)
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
