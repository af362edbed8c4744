#include "game/effects.h"

#include "game/board.h"
#include "game/pack.h"
#include "game/rules.h"
#include "game/traps.h"

static void win(struct game *game, int cell)
{
    if (game->options.sandbox)
        return;
    rules_award(game, rules_bonus(game));
    game->state.phase = PHASE_WON;
    game_announce(game, GAME_EVENT_WON, cell);
}

/* Where the pack must be penned, effects_check_pen() decides instead, once the map has settled. */
static void after_gem(struct game *game, int cell)
{
    traps_renew(game);
    if (!game_exit_is_open(game))
        return;
    if (game->exit != GRID_NO_CELL)
        game_announce(game, GAME_EVENT_EXIT_OPENED, game->exit);
    else if (!game->rules.must_pen)
        win(game, cell);
}

static void after_exit(struct game *game, int cell)
{
    if (game_exit_is_open(game) && !game->rules.must_pen)
        win(game, cell);
}

void effects_check_pen(struct game *game)
{
    int cell = game->state.fox.cell;
    if (game->rules.must_pen && game_exit_is_open(game) && game->state.phase == PHASE_PLAYING &&
        (game->exit == GRID_NO_CELL || tile_kind_of(game->board->tiles[cell]) == TILE_EXIT))
        win(game, cell);
}

static void after_horn(struct game *game, int cell)
{
    if (!game->rules.puzzle)
        pack_frighten(game);
    game_announce(game, GAME_EVENT_ENEMY_CHANGED, cell);
}

/* What a tile does to the game beyond its traits. */
static const struct effect {
    enum game_event event; /* GAME_EVENT_FOX_MOVED for none of its own */
    int points;
    void (*then)(struct game *game, int cell); /* or NULL */
    bool first;                                /* it works before an enemy there can bite */
} effects[TILE_KIND_COUNT] = {
    [TILE_GEM] = {GAME_EVENT_GEM, .points = 10, .then = after_gem},
    [TILE_EXIT] = {.then = after_exit},
    [TILE_KEY] = {GAME_EVENT_KEY, .points = 50},
    [TILE_DOOR] = {.event = GAME_EVENT_DOOR},
    [TILE_LEVER] = {.event = GAME_EVENT_LEVER},
    [TILE_HORN] = {GAME_EVENT_HORN, .points = 50, .then = after_horn, .first = true},
};

static void apply(struct game *game, int cell, char symbol, const struct effect *effect)
{
    board_take(game, cell);
    game->state.keys |= movement_key(symbol);
    if (movement_swaps_gates(symbol))
        board_swap_gates(game, cell);
    rules_award(game, effect->points);
    game_announce(game, effect->event, cell);
    if (effect->then)
        effect->then(game, cell);
}

void effects_fox_arrives(struct game *game, int cell)
{
    char symbol = board_symbol(game->board, cell);
    const struct effect *effect = &effects[tile_kind_of(symbol)];
    if (effect->first)
        apply(game, cell, symbol, effect);
    pack_meet_fox(game);
    if (!effect->first && game->state.phase == PHASE_PLAYING)
        apply(game, cell, symbol, effect);
}
