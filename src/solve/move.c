#include "solve/move.h"

#include "game/rules.h"

enum { BARRICADE_RANGE = 7 };

bool move_can_bar_exit(const struct game *game)
{
    if (game->state.gems_left || game_exit_is_open(game))
        return false;
    for (int side = DIRECTION_UP; side <= DIRECTION_LEFT; side++)
        if (tile_kind_of(game_tile(game, game->state.fox.cell + game->grid->offsets[side])) ==
            TILE_EXIT)
            return true;
    return false;
}

bool move_wants_barricade(const struct game *game)
{
    int fox = game->state.fox.cell;
    if (!game->state.barricades || game_barricade_at(game, fox))
        return false;
    if (move_can_bar_exit(game))
        return true;
    for (int i = 0; i < game->enemy_count; i++)
        if (enemy_is_dangerous(&game->enemies[i]) &&
            grid_cells_apart(game->grid, game->enemies[i].cell, fox) <= BARRICADE_RANGE)
            return true;
    return false;
}

/* In an sandbox game a touch does no harm, but a fox should dodge all the same. */
static bool survives(struct game *game, enum game_command command)
{
    game_tick(game, command);
    return !game_happened(game, game->options.sandbox ? GAME_EVENT_TOUCHED : GAME_EVENT_CAUGHT);
}

/* As long as a step would take, unless gates that swap quickly could open and shut meanwhile. */
static int ticks_to_stand(const struct game *game)
{
    int step = STEP_DEBT / game->rules.fox_pace, timer = game->rules.gate_timer;
    return timer && timer < step ? 1 + game_gate_countdown(game) : step;
}

bool move_play(struct game *game, enum game_command command, int64_t *key_tick)
{
    const struct game_state *state = &game->state;
    bool pressed = game_needs_key(game, command);
    while (pressed && state->phase == PHASE_PLAYING && state->tick + 1 < *key_tick + MOVE_KEY_GAP)
        if (!survives(game, COMMAND_NONE) || game_happened(game, GAME_EVENT_FOX_MOVED))
            return false;
    if (!survives(game, pressed ? command : COMMAND_NONE))
        return false;
    if (pressed)
        *key_tick = state->tick;

    int rest = game_happened(game, GAME_EVENT_FOX_MOVED) ? 0 : ticks_to_stand(game) - 1;
    while (state->phase == PHASE_PLAYING &&
           (rest-- > 0 || state->fox.debt > 0 || state->fox.carried))
        if (!survives(game, COMMAND_NONE))
            return false;
    return true;
}
