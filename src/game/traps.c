/*
 * Who is cut off from the fox, and what a trap pays. Only a level with a bounty or a challenge, or
 * whose goal is to pen the pack, keeps track.
 */
#include "game/tick.h"
#include "path/regions.h"

enum {
    THREAT_STEPS = 20, /* an enemy with farther to go is not on the fox's heels */
    DETOUR_STEPS = 10, /* added to its way */
    TARGET_DRIFT = 3,  /* a target that has moved farther is another one */
    CHAIN_TICKS = 4 * GAME_TICKS_PER_SECOND,
};

enum trap { TRAP_DETOUR, TRAP_CUT_OFF };

static const struct {
    enum game_event event;
    int bounties;
} traps[] = {
    [TRAP_DETOUR] = {GAME_EVENT_DETOUR, 1},
    [TRAP_CUT_OFF] = {GAME_EVENT_CUT_OFF, 2},
};

/* Paying once between gems keeps a lever from being a mint. */
static void spring(struct game *game, struct enemy *enemy, enum trap kind)
{
    struct game_state *state = &game->state;
    if (enemy->trap.paid >> kind & 1 || !enemy_is_dangerous(enemy) || game->options.sandbox)
        return;
    enemy->trap.paid |= (uint8_t)(1U << kind);
    int bounty = game->rules.bounty * traps[kind].bounties;
    game->trap_points += awards_add_doubled(game, bounty, state->chain++);
    state->chain_left = CHAIN_TICKS;
    game_announce(game, traps[kind].event, enemy->cell);
}

static bool is_on_heels(const struct enemy *enemy)
{
    return enemy->trap.target != GRID_NO_CELL && enemy->trap.gap <= THREAT_STEPS;
}

static void count_loose(struct game *game, bool pays, bool changed)
{
    struct game_state *state = &game->state;
    regions_update(game->regions);
    int region = regions_label(game->regions, state->fox.cell);
    /* The timer is not the fox's doing, unless the fox led an enemy up to the gate. */
    bool by_timer = game->rules.gate_timer && game_gate_countdown(game) == game->rules.gate_timer;
    state->surveyed_map = game->board->grid_hash;
    state->loose = 0;
    for (struct enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        bool cut_off = regions_label(game->regions, enemy->cell) != region;
        if (pays && cut_off && !enemy->trap.cut_off && (!by_timer || is_on_heels(enemy)))
            spring(game, enemy, TRAP_CUT_OFF);
        enemy->trap.cut_off = cut_off;
        enemy->trap.stale |= changed;
        state->loose += !cut_off;
    }
    game->work += changed ? game->enemy_count : 0;
}

void traps_begin(struct game *game)
{
    game->state.chain = game->state.chain_left = 0;
    if (game->regions)
        count_loose(game, false, true);
}

void traps_survey(struct game *game)
{
    /*
     * A single step on a map that stays as it is parts nobody. But a puzzle's move is several, in
     * which a way can open and shut again and leave someone on its other side.
     */
    bool changed = game->state.surveyed_map != game->board->grid_hash || game->options.sandbox;
    bool may_slip = game->ruleset->counts_moves && game->options.rules_version > GAME_RULES_FIRST;
    if (!game->regions || !(changed || may_slip))
        return;
    bool was_open = game_exit_is_open(game);
    count_loose(game, true, changed);
    if (!was_open && game_exit_is_open(game) && game->exit != GRID_NO_CELL)
        game_announce(game, GAME_EVENT_EXIT_OPENED, game->exit);
}

void traps_note_plan(struct game *game, struct enemy *enemy, const struct plan *plan)
{
    if (!game->regions)
        return;
    struct trap_state *trap = &enemy->trap;
    bool chases = enemy->state == ENEMY_CHASING && plan->cost != COST_NO_ROUTE;
    int64_t gap = plan->cost / COST_STEP;
    if (chases && trap->stale && is_on_heels(enemy) && gap >= trap->gap + DETOUR_STEPS &&
        grid_cells_apart(game->grid, trap->target, plan->to) <= TARGET_DRIFT)
        spring(game, enemy, TRAP_DETOUR);
    trap->target = chases ? plan->to : GRID_NO_CELL;
    trap->gap = gap < UINT8_MAX ? (uint8_t)gap : UINT8_MAX;
    trap->stale = false;
}

void traps_renew(struct game *game)
{
    for (int i = 0; game->regions && i < game->enemy_count; i++)
        game->enemies[i].trap.paid = 0;
}
