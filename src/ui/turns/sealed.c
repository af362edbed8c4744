/* Floods the map as it stands, and again as it might be loosened, to prove that no win is left. */
#include "ui/turns/aids.h"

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

/* The map with the bales as walls, and a puzzle's tripwires as floor, until they prove to be more.
 */
static struct level *map_at_rest(const struct game *game, const struct level *now)
{
    struct level *map = level_copy(now);
    for (char *tile = map->tiles; tile < map->tiles + map->width * map->height; tile++)
        if (tile_has(tile_kind_of(*tile), TILE_IS_PUSHED))
            *tile = '#';
        else if (!game->ruleset->has_minds && tile_has(tile_kind_of(*tile), TILE_IS_TRIPPED))
            *tile = '.';
    return map;
}

static struct reach *flood_from_fox(const struct game *game, const struct level *map)
{
    struct reach *reach = reach_new(map, grid_point(game->grid, game->state.fox.cell));
    for (int key = 0; game->state.keys >> key; key++)
        if (game->state.keys >> key & 1)
            reach_unlock(reach, key);
    return reach;
}

/* The fox must get behind it, and must be able to clear away whatever lies in front. */
static bool may_push(const struct level *now, const struct level *map, const struct reach *reach,
                     struct point bale)
{
    for (int side = 0; side < 4; side++) {
        struct point front = level_step(bale, side, 1);
        if (reach_has(reach, level_step(bale, side, -1)) &&
            movement_may_be_bare(level_at(now, front)) &&
            (level_at(map, front) == '.' || reach_has(reach, front)))
            return true;
    }
    return false;
}

/* With no route to the fox a puzzle's enemy treads on no wire, unless it is a guard on its way. */
static bool may_rouse_enemy(const struct game *game, const struct reach *reach)
{
    struct reach *theirs = reach_copy(reach);
    reach_as_enemy(theirs);
    bool may = false;
    for (int i = 0; i < game->enemy_count; i++)
        may |= reach_has(theirs, grid_point(game->grid, game->enemies[i].cell)) ||
               (game_enemy_type(game, i)->guards && game_aim(game, i) != game->enemies[i].cell);
    reach_free(theirs);
    return may;
}

/* Clears the bales that may be pushed, and puts back the wires that may be tripped. False if none.
 */
static bool loosen(const struct game *game, const struct level *now, struct level *map,
                   const struct reach *reach)
{
    bool roused = !game->ruleset->has_minds && may_rouse_enemy(game, reach), loosened = false;
    for (struct point at = {}; at.y < map->height; at.y++)
        for (at.x = 0; at.x < map->width; at.x++) {
            char real = level_at(now, at), symbol = level_at(map, at);
            if (tile_has(tile_kind_of(real), TILE_IS_PUSHED) && may_push(now, map, reach, at))
                symbol = '.';
            else if (tile_has(tile_kind_of(real), TILE_IS_TRIPPED) && roused)
                symbol = real;
            loosened |= symbol != level_at(map, at);
            level_set(map, at, symbol);
        }
    return loosened;
}

bool sealed_in(const struct game *game)
{
    const struct game_state *state = &game->state;
    unsigned meddling = 1U << GAME_EVENT_LEVER | 1U << GAME_EVENT_PUSHED | 1U << GAME_EVENT_TRIPPED;
    if (!(state->events_so_far & meddling) || state->phase != PHASE_PLAYING ||
        may_slip_through(game) || game->level->width * game->level->height > SEALED_MAX_CELLS)
        return false;
    struct level *now = map_as_it_stands(game), *map = map_at_rest(game, now);
    bool may_win = false, sealed = false;
    for (int floods = 0; floods < SEALED_MAX_FLOODS && !may_win && !sealed; floods++) {
        struct reach *reach = flood_from_fox(game, map);
        may_win = reach_has_goals(reach) || has_horn(map, reach);
        sealed = !may_win && !loosen(game, now, map, reach);
        reach_free(reach);
    }
    level_free(map);
    level_free(now);
    return sealed;
}
