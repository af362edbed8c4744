/*
 * The enemies: their states, their plans, their steps, and what happens when one meets the fox.
 *
 * Each tick, every enemy reconsiders its state, plans, and steps along that plan if its last step
 * is paid for. A plan changes the state only on a tick when its enemy is ready to step, which is
 * why a game that plans lazily may skip the other plans.
 */
#include "ai/mind.h"
#include "base/memory.h"
#include "game/tick.h"

#include <stdlib.h>

enum {
    FREEZE_TICKS = GAME_TICKS_PER_SECOND,
    POINTS_SENT_HOME = 200, /* doubled for each next one on the same blast */
    DIAGONAL_DEBT = STEP_DEBT * COST_DIAGONAL / COST_STEP,

    WORD_BITS = 64,
    MOST_SLOTS = 1 << 17,
    MISS_WORK = 24, /* a call of the planner, beyond its expansions */
};

/*
 * A lazy game remembers the first step of routes, by the state of the grid and their two ends. A
 * newer route takes over the slot of an older one.
 */
struct route_cache {
    size_t slot_count;                     /* a power of 2 */
    uint64_t used[MOST_SLOTS / WORD_BITS]; /* clearing the slots would outlast a short search */
    struct cached_route {
        uint64_t key;
        int64_t cost;
        int next;
    } slots[];
};

static struct mind_view view_of(const struct game *game)
{
    const struct game_state *state = &game->state;
    return (struct mind_view){
        .grid = game->grid,
        .enemies = game->enemies,
        .territories = game->territories,
        .enemy_count = game->enemy_count,
        .fox = state->fox.cell,
        .fox_heading = state->fox.heading,
        .fox_running = state->fox.running,
        .fox_stepped = state->fox.previous != state->fox.cell,
        .gone = game->board->gone,
        .first_gem = state->gems_left ? game->board->things.items[state->first_gem] : GRID_NO_CELL,
        .exit = game->exit,
        .sight = game->rules.sight,
        .scatter = game_wave(game).scatter,
        .horn = state->horn_left > 0,
        .seed = game->options.seed,
        .clock = state->clock,
    };
}

const struct enemy_type *game_enemy_type(const struct game *game, int enemy)
{
    const struct enemy_type *type = &enemy_types[game->enemies[enemy].kind];
    bool has_rule = type->puzzle_aim && game->options.rules_version > GAME_RULES_FIRST;
    return game->ruleset->has_minds || has_rule ? type : &enemy_types[TILE_HOUND];
}

static int aim(const struct game *game, struct mind_view *view, int enemy)
{
    if (game->ruleset->has_minds)
        return targeting_choose(view, enemy);
    const struct enemy_type *type = game_enemy_type(game, enemy);
    return type->puzzle_aim ? type->puzzle_aim(view, enemy) : view->fox;
}

int game_aim(const struct game *game, int enemy)
{
    struct mind_view view = view_of(game);
    return aim(game, &view, enemy);
}

bool game_watches(const struct game *game, int enemy, int cell)
{
    return game_enemy_type(game, enemy)->guards &&
           (game->ruleset->has_minds ? targeting_sees : targeting_sees_straight)(
               game->grid, game->rules.sight, &game->enemies[enemy], cell);
}

void enemies_place(struct game *game, struct enemy *enemy, int cell)
{
    board_move(game, enemy->cell, cell);
    enemy->cell = enemy->previous = cell;
    enemy->debt = 0;
}

void enemies_reset(struct game *game)
{
    for (int i = 0; i < game->enemy_count; i++)
        enemies_place(game, &game->enemies[i], game->territories[i].home);
    mind_start_pack(game->enemies, game->enemy_count, game->rules.release);
    for (int i = 0; !game->ruleset->has_minds && i < game->enemy_count; i++)
        if (!game_enemy_type(game, i)->guards)
            game->enemies[i].state = ENEMY_CHASING;
}

void enemies_frighten(struct game *game)
{
    game->state.horn_left = game->rules.horn_time;
    game->state.sent_home = 0;
    for (int i = 0; i < game->enemy_count; i++)
        mind_frighten(&game->enemies[i]);
}

static void send_home(struct game *game, struct enemy *enemy)
{
    awards_add_doubled(game, POINTS_SENT_HOME, game->state.sent_home++);
    mind_send_home(enemy);
    game_announce(game, GAME_EVENT_ENEMY_CHANGED, enemy->cell);
    game_announce(game, GAME_EVENT_SENT_HOME, enemy->cell);
}

void enemies_meet_fox(struct game *game)
{
    struct game_state *state = &game->state;
    int cell = state->fox.cell;
    if (game->board->occupants[cell] < 2)
        return;
    bool bitten = false;
    for (int i = 0; i < game->enemy_count; i++) {
        struct enemy *enemy = &game->enemies[i];
        if (enemy->cell != cell)
            continue;
        bitten |= enemy_is_dangerous(enemy);
        if (enemy->state == ENEMY_FLEEING)
            send_home(game, enemy);
    }
    if (!bitten)
        return;
    if (state->safety_left || game->options.sandbox) {
        game_announce(game, GAME_EVENT_TOUCHED, cell);
        return;
    }
    state->lives--;
    state->lives_lost++;
    state->phase = state->lives ? PHASE_CAUGHT : PHASE_LOST;
    state->freeze_left = FREEZE_TICKS;
    game_announce(game, GAME_EVENT_CAUGHT, cell);
}

static void reconsider(struct game *game, struct mind_view *view, struct enemy *enemy)
{
    enum enemy_state before = enemy->state;
    mind_reconsider(view, enemy);
    if (enemy->state == before)
        return;
    game_announce(game, GAME_EVENT_ENEMY_CHANGED, enemy->cell);
    if (enemy->state == ENEMY_CHASING && enemy_types[enemy->kind].guards)
        game_announce(game, GAME_EVENT_SPOTTED, enemy->cell);
}

static int list_queries(const struct game *game, struct mind_view *view, bool only_ready,
                        struct plan *queries)
{
    int count = 0, due = game_due_enemy(game);
    for (int i = 0; i < view->enemy_count; i++) {
        const struct enemy *enemy = &view->enemies[i];
        if (enemy->state == ENEMY_ASLEEP || (only_ready && enemy->debt > 0) ||
            (due != GAME_NO_ENEMY && due != i))
            continue;
        /* A puzzle's guard looks before it steps, so its plan is the one for a fox that waits. */
        bool spots = !game->ruleset->has_minds && game_watches(game, i, view->fox);
        int target = spots ? view->fox : aim(game, view, i);
        queries[count++] = (struct plan){.hunter = i, .from = enemy->cell, .to = target};
    }
    return count;
}

int game_list_queries(const struct game *game, struct plan *queries)
{
    struct mind_view view = view_of(game);
    return list_queries(game, &view, false, queries);
}

void game_plan_lazily(struct game *game, bool lazily)
{
    free(game->route_cache);
    game->route_cache = nullptr;
    if (!lazily)
        return;
    size_t slots = 1, cells = (size_t)game->grid->cell_count;
    while (slots < MOST_SLOTS && slots / cells < cells)
        slots *= 2;
    struct route_cache *cache =
        memory_resize(nullptr, 1, sizeof *cache + slots * sizeof *cache->slots);
    memset(cache->used, 0, (slots + WORD_BITS - 1) / WORD_BITS * sizeof *cache->used);
    cache->slot_count = slots;
    game->route_cache = cache;
}

static void recall_route(struct game *game, struct plan *plan)
{
    struct route_cache *cache = game->route_cache;
    uint64_t ends = (uint64_t)plan->from << 32 | (uint64_t)plan->to;
    uint64_t key = random_mix(ends) ^ game->board->grid_hash;
    size_t index = (size_t)key & (cache->slot_count - 1);
    struct cached_route *slot = &cache->slots[index];
    uint64_t *word = &cache->used[index / WORD_BITS], bit = UINT64_C(1) << index % WORD_BITS;
    if (!(*word & bit) || slot->key != key) {
        *word |= bit;
        planner_plan(game->planner, plan, 1);
        *slot = (struct cached_route){key, plan->cost, plan->next};
        game->work += MISS_WORK;
    }
    plan->cost = slot->cost;
    plan->next = slot->next;
}

static void answer(struct game *game, struct plan *plans, int count)
{
    if (!game->route_cache)
        planner_plan(game->planner, plans, count);
    for (int i = 0; i < count; i++) {
        if (game->route_cache)
            recall_route(game, &plans[i]);
        game->work += plans[i].expanded;
    }
}

static void make_plans(struct game *game, struct mind_view *view)
{
    game->plan_count = list_queries(game, view, game->route_cache != nullptr, game->plans);
    answer(game, game->plans, game->plan_count);
}

void game_plan(struct game *game)
{
    board_settle(game);
    struct mind_view view = view_of(game);
    make_plans(game, &view);
}

/* Stepping onto another enemy takes a step longer, which strings a pile out again. */
static void step(struct game *game, struct enemy *enemy, int cell)
{
    const struct grid *grid = game->grid;
    int entry = grid->costs[cell];
    int moves = game->options.planner.moves;
    bool diagonal =
        moves == 8 && grid_step_cost(grid, moves, enemy->cell, cell) > entry * COST_STEP;
    bool crowded = game->board->occupants[cell] > (cell == game->state.fox.cell);
    enemy->debt += entry * (diagonal ? DIAGONAL_DEBT : STEP_DEBT) * (crowded ? 2 : 1);
    board_move(game, enemy->cell, cell);
    enemy->previous = enemy->cell;
    enemy->cell = cell;
    game_announce(game, GAME_EVENT_ENEMY_MOVED, cell);
    if (tile_has(tile_kind_of(game->board->tiles[cell]), TILE_IS_TRIPPED)) {
        board_swap_gates(game, cell);
        game_announce(game, GAME_EVENT_TRIPPED, cell);
    }
}

static void follow(struct game *game, const struct mind_view *view, const struct plan *plan)
{
    struct enemy *enemy = &game->enemies[plan->hunter];
    bool lost = plan->cost == COST_NO_ROUTE;
    if (enemy->prowling != lost)
        game_announce(game, GAME_EVENT_ENEMY_CHANGED, enemy->cell);
    enemy->prowling = lost;
    traps_note_plan(game, enemy, plan);

    int next = lost ? mind_prowl(view, enemy) : plan->next;
    if (next == enemy->cell)
        enemy->debt = 0;
    else
        step(game, enemy, next);
    if (lost || enemy->cell == plan->to)
        mind_arrive(view, enemy);
}

static int pace(const struct game *game, const struct enemy *enemy)
{
    int full = game->rules.enemy_pace * mind_pace(enemy) / 100;
    return full < STEP_DEBT ? full : STEP_DEBT;
}

void enemies_tick(struct game *game)
{
    struct mind_view view = view_of(game);
    for (int i = 0; i < game->enemy_count; i++)
        reconsider(game, &view, &game->enemies[i]);
    game->work += view.work;
    make_plans(game, &view);
    for (int i = 0; i < game->plan_count; i++)
        if (game->enemies[game->plans[i].hunter].debt <= 0)
            follow(game, &view, &game->plans[i]);
    for (int i = 0; i < game->enemy_count; i++)
        if (game->enemies[i].debt > 0)
            game->enemies[i].debt -= pace(game, &game->enemies[i]);
    enemies_meet_fox(game);
}

static void look(struct game *game, const struct mind_view *view, struct enemy *guard)
{
    bool was_chasing = guard->state == ENEMY_CHASING;
    mind_look(view, guard);
    if (!was_chasing && guard->state == ENEMY_CHASING)
        game_announce(game, GAME_EVENT_SPOTTED, guard->cell);
}

int game_due_enemy(const struct game *game)
{
    int due = game->state.steps_due;
    return due ? game->enemy_count - 1 - (due - 1) / game->rules.steps : GAME_NO_ENEMY;
}

struct plan enemies_take_step(struct game *game)
{
    struct mind_view view = view_of(game);
    int index = game_due_enemy(game), *due = &game->state.steps_due;
    struct enemy *enemy = &game->enemies[index];
    bool guards = game_enemy_type(game, index)->guards;
    if (guards)
        look(game, &view, enemy);
    struct plan plan = {.hunter = index, .from = enemy->cell, .to = aim(game, &view, index)};
    answer(game, &plan, 1);
    enemy->prowling = plan.cost == COST_NO_ROUTE;
    --*due;
    if (plan.next == enemy->cell) {
        *due -= *due % game->rules.steps; /* it would stand still for its other steps too */
        return plan;
    }
    step(game, enemy, plan.next);
    enemy->debt = 0;
    if (guards && enemy->cell != view.fox)
        mind_look_no_further(enemy);
    board_settle(game);
    enemies_meet_fox(game);
    if (game_is_over(game))
        *due = 0;
    return plan;
}
