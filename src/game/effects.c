#include "game/effects.h"

#include "game/board.h"
#include "game/pack.h"
#include "game/rules.h"

static void win(struct game *game, int cell)
{
    if (game->options.sandbox)
        return;
    rules_award(game, rules_bonus(game));
    game->state.phase = PHASE_WON;
    game_announce(game, GAME_EVENT_WON, cell);
}

static void after_gem(struct game *game, int cell)
{
    if (game->state.gems_left)
        return;
    if (game->exit == GRID_NO_CELL)
        win(game, cell);
    else
        game_announce(game, GAME_EVENT_EXIT_OPENED, game->exit);
}

static void after_exit(struct game *game, int cell)
{
    if (!game->state.gems_left)
        win(game, cell);
}

static void after_horn(struct game *game, int cell)
{
    pack_frighten(game);
    game_announce(game, GAME_EVENT_ENEMY_CHANGED, cell);
}

/* What a tile does to the game beyond its traits. */
static const struct effect {
    enum game_event event; /* GAME_EVENT_FOX_MOVED for none of its own */
    int points;
    void (*then)(struct game *game, int cell); /* or NULL */
    bool
        first; /* it works before an enemy there can bite; the rest must be won from their guards */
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
    if (movement_swaps_gates(symbol)) {
        game->state.gates_swapped = !game->state.gates_swapped;
        game_announce(game, GAME_EVENT_GATES, cell);
    }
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
