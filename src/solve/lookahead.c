/*
 * A cyclic best-first search. A node is a moment at which the fox is ready to step, and its tier
 * is the number of prizes taken. Each tier has its own queue of moves to try, and the search goes
 * round the tiers, working on each until it yields a node for a later one. So it dives for a win
 * at once, and each further round offers the later tiers other ways in.
 *
 * A move's priority is the time so far plus an estimate of the time left, plus a toll for each time
 * that its cell has been tried before. The toll is what turns the search from dithering in front of
 * a hound to leading it round a loop.
 */
#include "solve/lookahead.h"

#include "base/memory.h"
#include "base/number.h"
#include "game/snapshot.h"
#include "path/queue.h"
#include "solve/goal_map.h"

#include <stdlib.h>
#include <string.h>

/* Priorities are in quarters of a step. */
enum {
    STEP = 4,
    NEAR_WEIGHT = 6, /* for each step to the nearest prize */
    TOLL = 12,       /* for each earlier try */
    BARRICADE_TOLL = 30,
    FRESHNESS = 8, /* off for each round, so that a tier's old dead ends give way to new ways in */
    SHAKE = 24,
};

enum {
    TIER_QUOTA = 64, /* moves tried in a tier in one round */
    LAST_TIER_QUOTA = 256,
    SHORTEST_ROUND = 4, /* tiers */
    MOVE_WORK = 12,
    BARRICADE_RANGE = 7,
    NODE_BYTES = 64 << 20,
};

struct node {
    int parent;
    int tick;     /* from the start of the search, as are the next three */
    int key_tick; /* of the last key, which is `command` if that falls after the parent's tick */
    int gain;     /* of the first prize, or 0 */
    int round;    /* in which its line entered its tier */
    enum game_command command;
};

/* A move that waits in a queue. */
struct option {
    int node;
    uint32_t spot; /* where it leads, as an index of `tries` */
    int tries;     /* how many its priority includes */
    enum game_command command;
    uint16_t delays; /* how often it has been put back */
};

struct lookahead {
    struct game *game;
    int64_t work; /* its own, beyond the game's */
    struct lookahead_goal goal;
    int64_t start_tick;
    int start_prizes;
    int best;   /* the node that meets the goal, or -1 */
    int eldest; /* the node that lives longest */
    int loaded; /* the node whose state the game has, or -1 */

    struct node *nodes;
    char *snapshots; /* by node */
    size_t snapshot_size, node_count, node_capacity, snapshot_capacity;
    struct option *options;
    size_t option_count, option_capacity;
    struct queue *tiers; /* of indices of options */
    size_t tier_count, tier_capacity, tier;
    int quota;
    unsigned round;

    size_t table_size; /* of the next two; in both, a rare collision does no harm */
    uint16_t *tries;
    uint32_t *seen; /* digests of states */
    struct estimates *estimates;
};

struct lookahead *lookahead_new(const struct game *game, bool deep)
{
    struct game *fork = game_fork(game);
    if (!fork)
        return nullptr;
    struct lookahead *look = memory_new(1, sizeof *look);
    look->game = fork;
    look->snapshot_size = game_snapshot_size(fork);
    look->table_size = deep ? 1 << 18 : 1 << 13;
    look->tries = memory_new(look->table_size, sizeof *look->tries);
    look->seen = memory_new(look->table_size, sizeof *look->seen);
    look->estimates = estimates_new(fork, deep, &look->work);
    return look;
}

void lookahead_free(struct lookahead *look)
{
    if (!look)
        return;
    for (size_t i = 0; i < look->tier_capacity; i++)
        queue_release(&look->tiers[i]);
    estimates_free(look->estimates);
    game_free(look->game);
    free(look->nodes);
    free(look->snapshots);
    free(look->options);
    free(look->tiers);
    free(look->tries);
    free(look->seen);
    free(look);
}

struct game *lookahead_game(struct lookahead *look)
{
    look->loaded = -1;
    return look->game;
}

int64_t lookahead_work(const struct lookahead *look)
{
    return look->work + look->game->work;
}

/* Whether the fox is beside an exit that waits only for the pack to be shut out. */
static bool can_bar_exit(const struct game *game)
{
    if (game->state.gems_left || game_exit_is_open(game))
        return false;
    for (int side = DIRECTION_UP; side <= DIRECTION_LEFT; side++)
        if (tile_kind_of(game_tile(game, game->state.fox.cell + game->grid->offsets[side])) ==
            TILE_EXIT)
            return true;
    return false;
}

/* Whether a barricade is at hand, with an enemy near enough for it to matter or an exit to bar. */
static bool wants_barricade(const struct game *game)
{
    int fox = game->state.fox.cell;
    if (!game->state.barricades || game_barricade_at(game, fox))
        return false;
    if (can_bar_exit(game))
        return true;
    for (int i = 0; i < game->enemy_count; i++)
        if (enemy_is_dangerous(&game->enemies[i]) &&
            grid_cells_apart(game->grid, game->enemies[i].cell, fox) <= BARRICADE_RANGE)
            return true;
    return false;
}

/* In a sandbox game a touch does no harm, but a fox should dodge all the same. */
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

/*
 * Plays a move from a fox that is ready to step. `*key_tick` is the tick of the last key, and is
 * kept up to date. False if an enemy reaches the fox, or the fox runs on before the key is allowed.
 */
static bool play_move(struct game *game, enum game_command command, int64_t *key_tick)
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

static struct queue *tier_queue(struct lookahead *look, size_t tier)
{
    size_t made = look->tier_capacity;
    if (tier >= made) {
        look->tiers =
            memory_reserve(look->tiers, &look->tier_capacity, tier + 1, sizeof *look->tiers);
        memset(look->tiers + made, 0, (look->tier_capacity - made) * sizeof *look->tiers);
    }
    while (look->tier_count <= tier)
        queue_clear(&look->tiers[look->tier_count++]);
    return &look->tiers[tier];
}

static int64_t quarter_steps(const struct game *game, int ticks)
{
    return (int64_t)ticks * game->rules.fox_pace * STEP / STEP_DEBT;
}

static void offer(struct lookahead *look, struct queue *queue, enum game_command command, int cell,
                  int64_t priority)
{
    const struct game_state *state = &look->game->state;
    uint64_t spot =
        random_mix((uint64_t)cell << 8 | (uint64_t)state->barricades << 1 | state->gates_swapped) ^
        state->taken_hash ^ state->bale_hash ^ random_mix((uint64_t)state->loose);
    struct option option = {(int)look->node_count - 1, (uint32_t)(spot & (look->table_size - 1)), 0,
                            (enum game_command)command, 0};
    option.tries = look->tries[option.spot];
    look->options = memory_reserve(look->options, &look->option_capacity, look->option_count + 1,
                                   sizeof option);
    look->options[look->option_count] = option;
    if (look->goal.attempt)
        priority += (int64_t)(random_mix(spot + (uint64_t)look->goal.attempt) % SHAKE);
    queue_push(queue, priority + TOLL * option.tries, (int)look->option_count++);
}

/* Queues the moves from the newest node, whose state the game has. */
static void offer_moves(struct lookahead *look, size_t tier)
{
    const struct game *game = look->game;
    const struct game_state *state = &game->state;
    const struct node *node = &look->nodes[look->node_count - 1];
    struct walk_estimate ahead =
        estimates_find(look->estimates, game, look->goal.destination, &look->work);
    int near = goal_map_distance(ahead.goal_map, state->fox.cell, state->gates_swapped);
    /* With nothing left in reach, only a fox that need not win, or has a pack to pen, goes on. */
    bool aimless = near == GOAL_MAP_UNKNOWN && (state->gems_left || game_exit_is_open(game));
    if (aimless && !game->options.sandbox && look->goal.destination == GRID_NO_CELL)
        return;
    int64_t behind = quarter_steps(game, node->tick) + STEP * ahead.tour;
    if (look->goal.deadline && behind + STEP * near >= quarter_steps(game, look->goal.deadline))
        return;
    behind += BARRICADE_TOLL * (game->rules.barricades - state->barricades);

    behind -= FRESHNESS * (int64_t)node->round;
    struct queue *queue = tier_queue(look, tier);
    int64_t waiting = behind + STEP + NEAR_WEIGHT * near;
    offer(look, queue, COMMAND_WAIT, state->fox.cell, waiting);
    bool threatened = wants_barricade(game);
    /* With a toll, it would wait for ever behind the other moves to so busy a cell. */
    int toll = can_bar_exit(game) ? -STEP : BARRICADE_TOLL;
    if (threatened && !state->fox.running)
        offer(look, queue, COMMAND_BARRICADE, state->fox.cell, waiting + toll);
    /* Among equals the last comes out first, and that should be straight on. */
    for (int turn = 3; turn >= 0; turn--) {
        enum direction direction = (enum direction)((state->fox.heading + turn) % 4);
        int cell = game_step_toward(game, direction);
        if (cell == GRID_NO_CELL)
            continue;
        int via = goal_map_distance_via(ahead.goal_map, game, direction);
        int64_t priority = behind + STEP + NEAR_WEIGHT * (via == GOAL_MAP_UNKNOWN ? near : via - 1);
        offer(look, queue, game_command_toward(direction), cell, priority);
        if (!turn && threatened && state->fox.running)
            offer(look, queue, COMMAND_BARRICADE, cell, priority + toll);
    }
}

static char *new_snapshot(struct lookahead *look)
{
    look->snapshots = memory_reserve(look->snapshots, &look->snapshot_capacity,
                                     look->node_count + 1, look->snapshot_size);
    return look->snapshots + look->node_count * look->snapshot_size;
}

static void add_node(struct lookahead *look, struct node node)
{
    look->nodes =
        memory_reserve(look->nodes, &look->node_capacity, look->node_count + 1, sizeof node);
    look->loaded = (int)look->node_count++;
    look->nodes[look->loaded] = node;
    if (node.tick > look->nodes[look->eldest].tick)
        look->eldest = look->loaded;
}

void lookahead_begin(struct lookahead *look, const struct game *game, struct lookahead_goal goal)
{
    look->goal = goal;
    look->start_tick = game->state.tick;
    look->start_prizes = goal_map_prizes_taken(game);
    look->best = -1;
    look->eldest = 0;
    look->node_count = look->option_count = look->tier_count = look->tier = 0;
    look->quota = TIER_QUOTA;
    look->round = 0;
    memset(look->tries, 0, look->table_size * sizeof *look->tries);
    memset(look->seen, 0, look->table_size * sizeof *look->seen);

    game_save(game, new_snapshot(look));
    game_restore(look->game, look->snapshots);
    add_node(look, (struct node){-1, 0, goal.key_wait + 1 - MOVE_KEY_GAP, 0, 0, COMMAND_NONE});
    offer_moves(look, 0);
}

static bool is_new_state(struct lookahead *look)
{
    uint64_t hash = game_hash(look->game);
    uint32_t *slot = &look->seen[hash & (look->table_size - 1)], digest = (uint32_t)(hash >> 32);
    bool is_new = *slot != digest;
    *slot = digest;
    return is_new;
}

static size_t tier_of(const struct lookahead *look, const struct node *node)
{
    if (look->goal.destination != GRID_NO_CELL)
        return node->gain || look->game->state.fox.cell == look->goal.destination;
    /* An enemy that gets out of its pen takes a prize back. */
    return (size_t)larger(0, goal_map_prizes_taken(look->game) - look->start_prizes);
}

/* Plays a move out. True if that meets the goal. */
static bool try_option(struct lookahead *look, struct option option)
{
    struct game *game = look->game;
    struct node node = look->nodes[option.node];
    if (look->loaded != option.node)
        game_restore(game, look->snapshots + (size_t)option.node * look->snapshot_size);
    look->loaded = -1;
    look->work += MOVE_WORK;

    int64_t key_tick = look->start_tick + node.key_tick;
    if (!play_move(game, option.command, &key_tick) || !is_new_state(look))
        return false;
    node = (struct node){option.node,
                         (int)(game->state.tick - look->start_tick),
                         (int)(key_tick - look->start_tick),
                         node.gain,
                         node.round,
                         option.command};
    if (look->goal.deadline && node.tick >= look->goal.deadline)
        return false;
    size_t tier = tier_of(look, &node);
    if (tier > look->tier) {
        node.round = (int)look->round;
        look->quota = 0;
    }
    bool won = game->state.phase == PHASE_WON;
    if (!node.gain && (tier || won))
        node.gain = node.tick;
    game_save(game, new_snapshot(look));
    add_node(look, node);

    if (won || (look->goal.horizon && node.gain && node.tick >= node.gain + look->goal.horizon)) {
        look->best = look->loaded;
        look->goal.deadline = node.tick;
        look->quota = 0;
        return true;
    }
    offer_moves(look, tier);
    return false;
}

/*
 * Moves on round the tiers, if need be, to one with a move to try. The trouble is most likely near
 * the last tier reached, so most rounds go back only a little way; every second goes twice as far,
 * every fourth four times, and so on.
 */
static bool find_tier(struct lookahead *look)
{
    for (bool whole_round = false; look->tier_count;) {
        if (look->quota > 0 && queue_lowest(&look->tiers[look->tier]) != COST_NO_ROUTE)
            return true;
        if (++look->tier == look->tier_count) {
            if (whole_round)
                break;
            size_t back = (size_t)SHORTEST_ROUND << __builtin_ctz(++look->round);
            whole_round = back >= look->tier_count;
            look->tier = whole_round ? 0 : look->tier_count - back;
        }
        look->quota = look->tier + 1 == look->tier_count ? LAST_TIER_QUOTA : TIER_QUOTA;
    }
    return false;
}

enum lookahead_status lookahead_search(struct lookahead *look, int64_t work_limit)
{
    while (lookahead_work(look) < work_limit) {
        if (look->node_count * look->snapshot_size > NODE_BYTES)
            return LOOKAHEAD_FULL;
        if (!find_tier(look))
            return LOOKAHEAD_EXHAUSTED;
        struct queue *queue = &look->tiers[look->tier];
        int64_t priority = queue_lowest(queue);
        int index = queue_pop(queue);
        struct option *option = &look->options[index];
        uint16_t *tries = &look->tries[option->spot];
        look->work++;
        if (*tries > option->tries) {
            /* Its toll has risen. Each delay is longer, or a busy cell's moves would churn. */
            int due = *tries + option->delays * option->delays / 4;
            queue_push(queue, priority + TOLL * (due - option->tries), index);
            option->tries = due;
            option->delays++;
            continue;
        }
        if (*tries < UINT16_MAX)
            ++*tries;
        look->quota--;
        if (try_option(look, *option))
            return LOOKAHEAD_FOUND;
    }
    return LOOKAHEAD_SEARCHING;
}

struct script lookahead_script(const struct lookahead *look)
{
    const struct node *node = &look->nodes[look->best >= 0 ? look->best : look->eldest];
    struct script script = {memory_new((size_t)node->tick + 1, sizeof *script.commands), node->tick,
                            node->gain};
    for (; node->parent >= 0; node = &look->nodes[node->parent])
        if (node->key_tick != look->nodes[node->parent].key_tick)
            script.commands[node->key_tick - 1] = node->command;
    return script;
}
