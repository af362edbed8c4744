/*
 * Each tick, every enemy reconsiders its state, plans, and steps along that plan if its last step
 * is paid for. A plan changes the state only on a tick when its enemy is ready to step, which is
 * what lets a forked game skip the other plans.
 */
#include "game/pack.h"

#include "ai/targeting.h"
#include "ai/territory.h"
#include "base/random.h"
#include "game/board.h"
#include "game/route_cache.h"
#include "game/rules.h"

enum {
    LAST_RELEASE = 5, /* a larger pack is squeezed into this many intervals */
    POUNCE_RANGE = 2,
    POUNCE_TICKS = 2 * GAME_TICKS_PER_SECOND,
    SEARCH_TICKS = 3 * GAME_TICKS_PER_SECOND,
    SEARCH_STEPS = 3, /* from one place that a searching warden looks to the next */
    REST_TICKS = 3 * GAME_TICKS_PER_SECOND,
    FREEZE_TICKS = GAME_TICKS_PER_SECOND,
    PROWL_PERCENT = 50,
    MAX_DOUBLINGS = 3,
    CELLS_SEEN_FOR_WORK = 16,
    DIAGONAL_DEBT = STEP_DEBT * COST_DIAGONAL / COST_STEP,
};

/* Of the enemies' pace. */
static const int pace_percent[ENEMY_STATE_COUNT] = {
    [ENEMY_ASLEEP] = 100,    [ENEMY_CHASING] = 100,   [ENEMY_SCATTERING] = 100,
    [ENEMY_PATROLLING] = 60, [ENEMY_SEARCHING] = 100, [ENEMY_FLEEING] = 60,
    [ENEMY_RETURNING] = 200,
};

static void enter_state(struct game *game, struct enemy *enemy, enum enemy_state state, int timer)
{
    if (enemy->state == state)
        return;
    enemy->state = state;
    enemy->timer = timer;
    enemy->leg = 0;
    enemy->prowling = false;
    game_announce(game, GAME_EVENT_ENEMY_CHANGED, enemy->cell);
}

void pack_place(struct game *game, struct enemy *enemy, int cell)
{
    board_move(game, enemy->cell, cell);
    enemy->cell = enemy->previous = cell;
    enemy->debt = 0;
}

void pack_reset(struct game *game)
{
    int hunters = 0, released = 0;
    for (int i = 0; i < game->enemy_count; i++)
        hunters += game->enemies[i].kind != TILE_WARDEN;
    int intervals = hunters - 1 > LAST_RELEASE ? hunters - 1 : LAST_RELEASE;
    for (int i = 0; i < game->enemy_count; i++) {
        struct enemy *enemy = &game->enemies[i];
        *enemy = (struct enemy){.kind = enemy->kind, .cell = enemy->cell};
        pack_place(game, enemy, game->territories[i].home);
        if (enemy->kind == TILE_WARDEN) {
            enemy->state = ENEMY_PATROLLING;
            continue;
        }
        enemy->timer = (int)((int64_t)game->rules.release * released++ * LAST_RELEASE / intervals);
        enemy->state = enemy->timer ? ENEMY_ASLEEP : ENEMY_CHASING;
    }
}

void pack_frighten(struct game *game)
{
    game->state.horn_left = game->rules.horn_time;
    game->state.sent_home = 0;
    for (int i = 0; i < game->enemy_count; i++)
        if (game->enemies[i].state != ENEMY_RETURNING)
            enter_state(game, &game->enemies[i], ENEMY_FLEEING, 0);
}

static void send_home(struct game *game, struct enemy *enemy)
{
    int doublings = game->state.sent_home++;
    rules_award(game, POINTS_SENT_HOME << (doublings < MAX_DOUBLINGS ? doublings : MAX_DOUBLINGS));
    enter_state(game, enemy, ENEMY_RETURNING, REST_TICKS);
    game_announce(game, GAME_EVENT_SENT_HOME, enemy->cell);
}

void pack_meet_fox(struct game *game)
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

static void keep_watch(struct game *game, struct enemy *warden)
{
    game->work += game->rules.sight / CELLS_SEEN_FOR_WORK;
    if (targeting_sees_fox(game, warden)) {
        if (warden->state != ENEMY_CHASING)
            game_announce(game, GAME_EVENT_SPOTTED, warden->cell);
        enter_state(game, warden, ENEMY_CHASING, 0);
        warden->last_seen = game->state.fox.cell;
    } else if (warden->state == ENEMY_CHASING) {
        enter_state(game, warden, ENEMY_SEARCHING, SEARCH_TICKS);
    } else if (warden->state != ENEMY_SEARCHING || (warden->leg && --warden->timer <= 0)) {
        enter_state(game, warden, ENEMY_PATROLLING, 0);
    }
}

/* A pounce on a fox that stands still does not run out. */
static void hunt(struct game *game, struct enemy *enemy, bool scatter)
{
    const struct fox *fox = &game->state.fox;
    enter_state(game, enemy, scatter ? ENEMY_SCATTERING : ENEMY_CHASING, 0);
    if (scatter || enemy->kind == TILE_HOUND)
        return;
    if (grid_cells_apart(game->grid, enemy->cell, fox->cell) <= POUNCE_RANGE)
        enemy->timer = enemy->timer > POUNCE_TICKS / 2 ? enemy->timer : POUNCE_TICKS / 2;
    else if (enemy->timer && fox->running)
        enemy->timer--;
}

/* Runs a sleep or a rest down. None wakes from a rest with the fox on top of it. */
static bool is_off_duty(const struct game *game, struct enemy *enemy, int home)
{
    switch (enemy->state) {
    case ENEMY_ASLEEP:
        return --enemy->timer > 0;
    case ENEMY_FLEEING:
        return game->state.horn_left > 0;
    case ENEMY_RETURNING:
        enemy->timer -= enemy->timer && enemy->leg;
        enemy->leg |= enemy->cell == home;
        return enemy->timer || enemy->cell == game->state.fox.cell;
    default:
        return false;
    }
}

static void reconsider(struct game *game)
{
    bool scatter = game_wave(game).scatter;
    for (int i = 0; i < game->enemy_count; i++) {
        struct enemy *enemy = &game->enemies[i];
        if (is_off_duty(game, enemy, game->territories[i].home))
            continue;
        if (enemy->kind == TILE_WARDEN)
            keep_watch(game, enemy);
        else
            hunt(game, enemy, scatter);
    }
}

void pack_plan(struct game *game)
{
    struct shared_aims shared = {0};
    game->plan_count = 0;
    for (int i = 0; i < game->enemy_count; i++) {
        const struct enemy *enemy = &game->enemies[i];
        if (enemy->state == ENEMY_ASLEEP || (game->route_cache && enemy->debt > 0))
            continue;
        game->plans[game->plan_count++] = (struct plan){
            .hunter = i, .from = enemy->cell, .to = targeting_choose(game, i, &shared)};
    }
    if (game->route_cache)
        route_cache_plan(game);
    else
        planner_plan(game->planner, game->plans, game->plan_count);
    for (int i = 0; i < game->plan_count; i++)
        game->work += game->plans[i].expanded;
}

/* A random neighbour, turning back only at a dead end; the cell itself if it is shut in. */
static int stray(const struct game *game, int cell, int previous, struct random *random)
{
    struct grid_step steps[GRID_MAX_STEPS];
    int count = grid_steps(game->grid, 4, cell, steps);
    if (!count)
        return cell;
    int choice = random_below(random, count);
    return steps[steps[choice].cell == previous ? (choice + 1) % count : choice].cell;
}

/* Luck depends on the moment and the enemy alone, so there is no generator to save. */
static struct random luck(const struct game *game, int enemy)
{
    uint64_t stream = (uint64_t)game->state.clock * LEVEL_MAX_ENEMIES + (uint64_t)enemy;
    return random_start(game->options.seed, stream);
}

static void look_further(const struct game *game, int index)
{
    struct enemy *warden = &game->enemies[index];
    struct random random = luck(game, index);
    int previous = warden->previous;
    warden->last_seen = warden->cell;
    for (int steps = 0; steps < SEARCH_STEPS; steps++) {
        int next = stray(game, warden->last_seen, previous, &random);
        previous = warden->last_seen;
        warden->last_seen = next;
    }
    warden->leg = 1;
}

/* An enemy has reached its target, or cannot. */
static void finish_leg(struct game *game, int index)
{
    struct enemy *enemy = &game->enemies[index];
    switch (enemy->state) {
    case ENEMY_CHASING:
        enemy->timer =
            enemy->kind == TILE_LURCHER || enemy->kind == TILE_FLANKER ? POUNCE_TICKS : 0;
        break;
    case ENEMY_SCATTERING:
        enemy->leg = !enemy->leg;
        break;
    case ENEMY_PATROLLING:
        enemy->leg = targeting_next_post(game, index);
        break;
    case ENEMY_SEARCHING:
        look_further(game, index);
        break;
    case ENEMY_RETURNING:
        enemy->leg = 1;
        break;
    default:
        break;
    }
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
}

static void follow(struct game *game, const struct plan *plan)
{
    struct enemy *enemy = &game->enemies[plan->hunter];
    bool lost = plan->cost == COST_NO_ROUTE;
    if (enemy->prowling != lost)
        game_announce(game, GAME_EVENT_ENEMY_CHANGED, enemy->cell);
    enemy->prowling = lost;

    int next = plan->next;
    if (lost && enemy->state != ENEMY_RETURNING) {
        struct random random = luck(game, plan->hunter);
        next = stray(game, enemy->cell, enemy->previous, &random);
    }
    if (next == enemy->cell)
        enemy->debt = 0;
    else
        step(game, enemy, next);
    if (lost || enemy->cell == plan->to)
        finish_leg(game, plan->hunter);
}

static int pace(const struct game *game, const struct enemy *enemy)
{
    int percent = enemy->prowling ? PROWL_PERCENT : pace_percent[enemy->state];
    int full = game->rules.enemy_pace * percent / 100;
    return full < STEP_DEBT ? full : STEP_DEBT;
}

void pack_tick(struct game *game)
{
    reconsider(game);
    pack_plan(game);
    for (int i = 0; i < game->plan_count; i++)
        if (game->enemies[game->plans[i].hunter].debt <= 0)
            follow(game, &game->plans[i]);
    for (int i = 0; i < game->enemy_count; i++)
        if (game->enemies[i].debt > 0)
            game->enemies[i].debt -= pace(game, &game->enemies[i]);
    pack_meet_fox(game);
}
