/*
 * The digest of a game that replays store. The numbers here are a stored format, so nothing is
 * hashed by an enum's value or a grid's layout.
 */
#include "base/memory.h"
#include "game/snapshot.h"

static const uint8_t phase_codes[PHASE_COUNT] = {
    [PHASE_READY] = 0, [PHASE_PLAYING] = 1, [PHASE_CAUGHT] = 2, [PHASE_WON] = 3, [PHASE_LOST] = 4};
static const uint8_t direction_codes[] = {
    [DIRECTION_UP] = 0, [DIRECTION_RIGHT] = 1, [DIRECTION_DOWN] = 2, [DIRECTION_LEFT] = 3};
static const uint8_t state_codes[ENEMY_STATE_COUNT] = {
    [ENEMY_ASLEEP] = 0,    [ENEMY_CHASING] = 1, [ENEMY_SCATTERING] = 2, [ENEMY_PATROLLING] = 3,
    [ENEMY_SEARCHING] = 4, [ENEMY_FLEEING] = 5, [ENEMY_RETURNING] = 6};

/* A kind that is not listed counts by its symbol. */
static int kind_code(enum tile_kind kind)
{
    static const uint8_t codes[TILE_KIND_COUNT] = {
        [TILE_HOUND] = 8, [TILE_LURCHER] = 9, [TILE_FLANKER] = 10, [TILE_WARDEN] = 11};
    return codes[kind] ? codes[kind] : tile_types[kind].first;
}

/* In reading order, on the map with a margin of one cell. No cell is 0. */
static int cell_code(const struct grid *grid, int cell)
{
    struct point place = grid_point(grid, cell);
    return cell == GRID_NO_CELL ? 0 : (place.y + 1) * (grid->width + 2) + place.x + 1;
}

uint64_t game_hash_cell(const struct game *game, int cell)
{
    return random_mix((uint64_t)cell_code(game->grid, cell));
}

/* Numbers are hashed, not bytes, so that padding and byte order play no part. */
static uint64_t hash_numbers(uint64_t hash, const int64_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = (hash ^ hash >> 32 ^ (uint64_t)numbers[i]) * 0x9e3779b97f4a7c15U;
    return hash;
}

#define HASH(hash, ...)                                                                            \
    hash_numbers(hash, (const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})))

/* For state that is 0 unless a level uses it. `code` is any number that no other call gives. */
static uint64_t hash_if_used(uint64_t hash, int code, int64_t value)
{
    return value ? HASH(hash, code, value) : hash;
}

/* Only one state's fields are ever set, so each sum is one of them. */
static uint64_t hash_enemy(uint64_t hash, const struct grid *grid, const struct enemy *enemy)
{
    int ticks = enemy->sleep_left + enemy->pounce_left + enemy->search_left + enemy->rest_left;
    int progress = enemy->homeward + enemy->post + enemy->casting + enemy->resting;
    return HASH(hash, kind_code(enemy->kind), state_codes[enemy->state],
                cell_code(grid, enemy->cell), cell_code(grid, enemy->previous), enemy->debt, ticks,
                cell_code(grid, enemy->last_seen), progress, enemy->prowling);
}

uint64_t game_hash(const struct game *game)
{
    const struct grid *grid = game->grid;
    const struct game_state *state = &game->state;
    const struct fox *fox = &state->fox;
    uint64_t hash = HASH(state->taken_hash, phase_codes[state->phase], state->tick, state->clock,
                         state->life_clock, state->score, state->lives, state->gems_left,
                         state->keys, state->barricades, state->gates_swapped, state->horn_left,
                         state->safety_left, state->freeze_left, state->sent_home);
    hash = HASH(hash, cell_code(grid, fox->cell), cell_code(grid, fox->previous), fox->debt,
                direction_codes[fox->heading], fox->running, fox->carried, fox->turned_back,
                fox->turn_age);
    for (int i = 0; i < fox->turn_count; i++)
        hash = HASH(hash, direction_codes[fox->turns[i]]);
    for (int i = 0; i < state->standing_count; i++)
        hash = HASH(hash, cell_code(grid, state->standing[i].cell), state->standing[i].ticks_left);
    for (int i = 0; i < game->enemy_count; i++)
        hash = hash_enemy(hash, grid, &game->enemies[i]);
    hash = hash_if_used(hash, 1, state->edit_count);
    hash = hash_if_used(hash, 2, (int64_t)(state->bale_hash >> 1));
    hash = hash_if_used(hash, 3, game->rules.bounty ? state->chain_left : 0);
    return random_mix(hash);
}
