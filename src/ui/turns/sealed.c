#include "ui/turns/sealed.h"

#include "level/reach.h"

bool sealed_may_change(const struct game *game)
{
    return game_happened(game, GAME_EVENT_LEVER) || game_happened(game, GAME_EVENT_MAP_CHANGED) ||
           game_happened(game, GAME_EVENT_PUSHED) || game_happened(game, GAME_EVENT_NEW_LIFE) ||
           game_happened(game, GAME_EVENT_SAFETY_ENDED);
}

static bool is_on_gate(const struct game *game, int cell)
{
    return tile_has(tile_kind_of(game_tile(game, cell)), TILE_IS_GATE);
}

/* Whoever stands on a gate holds it open, and a harmless enemy can be walked through. */
static bool may_slip_through(const struct game *game)
{
    const struct game_state *state = &game->state;
    bool may = state->safety_left || state->horn_left || state->fox.carried ||
               is_on_gate(game, state->fox.cell);
    for (int i = 0; i < game->enemy_count; i++)
        may |= is_on_gate(game, game->enemies[i].cell) || !enemy_is_dangerous(&game->enemies[i]);
    return may;
}

static bool has_horn(const struct level *level, const struct reach *reach)
{
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            if (tile_kind_of(level_tile(level, x, y)) == TILE_HORN &&
                reach_has(reach, (struct point){x, y}))
                return true;
    return false;
}

/* A flood pulls the lever that it starts on, so from a lever the gates are as before the pull. */
static struct level *map_as_it_stands(const struct game *game)
{
    bool on_lever = movement_swaps_gates(game_tile(game, game->state.fox.cell));
    struct level *map = level_copy(game->level);
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++) {
            int cell = grid_cell(game->grid, x, y);
            char symbol = game_tile(game, cell);
            if (on_lever && is_on_gate(game, cell))
                symbol = symbol == '=' ? '_' : '=';
            level_set(map, (struct point){x, y}, symbol);
        }
    return map;
}

bool sealed_in(const struct game *game)
{
    const struct game_state *state = &game->state;
    bool has_meddled = state->events_so_far & (1U << GAME_EVENT_LEVER | 1U << GAME_EVENT_PUSHED);
    if (!has_meddled || state->phase != PHASE_PLAYING || may_slip_through(game) ||
        game->level->width * game->level->height > SEALED_MAX_CELLS)
        return false;
    struct level *now = map_as_it_stands(game);
    struct reach *reach = reach_new(now, grid_point(game->grid, state->fox.cell));
    for (int key = 0; state->keys >> key; key++)
        if (state->keys >> key & 1)
            reach_unlock(reach, key);
    bool sealed = !reach_has_goals(reach) && !has_horn(now, reach);
    reach_free(reach);
    level_free(now);
    return sealed;
}
