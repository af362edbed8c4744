/*
 * Dijkstra's search over places: a place is a cell and, where levers matter, how the gates stand.
 * On a small map it runs back from every goal. On a large one it first runs forward from the fox to
 * find the nearest goals, and then back from those only until it has passed the fox.
 */
#include "solve/goal_map.h"

#include "base/memory.h"
#include "game/board.h"
#include "path/queue.h"

#include <stdlib.h>
#include <string.h>

enum {
    SMALL_MAP = 8192, /* cells */
    MARGIN = 12,      /* steps that a search on a large map goes on for, once it has its answer */
    PICK_RANGE = 1 << 15, /* places */
    PUSH_COST =
        4, /* back through a portal by a push: dearer than stepping off and on, if possible */
    BALE_COST = 3,  /* a push stops the fox, and may leave the bale in its way again */
    LURE_COST = 12, /* a shut gate that an enemy must be led to open */
    ALL_KEYS = 0xf,
    NO_LIMIT = INT32_MAX,
};

enum aim { AIM_PRIZE, AIM_EXIT, AIM_TRAP };

struct goal_map {
    bool has_tripwire;
    int layers;              /* 2 if a place includes the gates, else 1 */
    int *distances;          /* by place, plus 1, so that 0 is unknown */
    struct int_list reached; /* the places that have a distance */
    struct int_list goals;
    struct queue queue;
    uint64_t situation; /* a digest of all that the distances depend on, or 0 */
    bool complete;      /* a place with no distance has no way to a goal */
    unsigned keys;      /* that the search in progress counts as held */
};

struct goal_map *goal_map_new(const struct game *game)
{
    struct goal_map *goal_map = memory_new(1, sizeof *goal_map);
    bool levers_matter =
        game->board->has_lever && game->board->gates.count && !game->rules.gate_timer;
    goal_map->has_tripwire =
        memchr(game->board->tiles, tile_types[TILE_TRIPWIRE].first, game->grid->cell_count);
    goal_map->layers = levers_matter ? 2 : 1;
    goal_map->distances =
        memory_new((size_t)game->grid->cell_count * goal_map->layers, sizeof(int));
    return goal_map;
}

void goal_map_free(struct goal_map *goal_map)
{
    if (!goal_map)
        return;
    queue_release(&goal_map->queue);
    free(goal_map->distances);
    free(goal_map->reached.items);
    free(goal_map->goals.items);
    free(goal_map);
}

static int place_of(const struct goal_map *goal_map, int cell, bool swapped)
{
    return goal_map->layers == 2 ? 2 * cell + swapped : cell;
}

static int cell_of(const struct goal_map *goal_map, int place)
{
    return place >> (goal_map->layers - 1);
}

static bool swapped_at(const struct goal_map *goal_map, const struct game *game, int place)
{
    return goal_map->layers == 2 ? place & 1 : game->state.gates_swapped;
}

static int entry_cost(const struct goal_map *goal_map, const struct game *game, int cell,
                      bool swapped, unsigned keys)
{
    char symbol = game->board->tiles[cell];
    if (symbol == '#')
        return GRID_BLOCKED;
    if (symbol == '.' || symbol == '*')
        return 1;
    if (tile_has(tile_kind_of(symbol), TILE_IS_PUSHED))
        return BALE_COST;
    unsigned unlocked = keys | (game->rules.gate_timer ? 1U << LOCK_GATES : 0);
    int cost = movement_cost(board_symbol(game->board, cell), swapped, unlocked);
    return !cost && goal_map->has_tripwire && tile_has(tile_kind_of(symbol), TILE_IS_GATE)
               ? LURE_COST
               : cost;
}

/* Whether a step by this offset onto a cell meets a bale that has nowhere to go. */
static bool is_jammed(const struct game *game, int cell, int offset)
{
    const char *tiles = game->board->tiles;
    return game->board->bale_count && tile_has(tile_kind_of(tiles[cell]), TILE_IS_PUSHED) &&
           !movement_may_be_bare(tiles[cell + offset]);
}

/* The other end if the cell is a portal, and otherwise the cell itself. */
static int far_end(const struct game *game, int cell)
{
    if (!(game->grid->portal_count && movement_carries(game->board->tiles[cell])))
        return cell;
    int twin = grid_twin(game->grid, cell);
    return twin == GRID_NO_CELL ? cell : twin;
}

static bool is_lever(const struct goal_map *goal_map, const struct game *game, int cell)
{
    return goal_map->layers == 2 && movement_swaps_gates(game->board->tiles[cell]);
}

static void reach(struct goal_map *goal_map, int place, int distance)
{
    int known = goal_map->distances[place];
    if (known && known <= distance + 1)
        return;
    if (!known)
        int_list_add(&goal_map->reached, place);
    goal_map->distances[place] = distance + 1;
    queue_push(&goal_map->queue, distance, place);
}

static void reach_forward(struct goal_map *goal_map, const struct game *game, int place,
                          int distance)
{
    int cell = cell_of(goal_map, place);
    bool swapped = swapped_at(goal_map, game, place);
    for (int direction = DIRECTION_UP; direction <= DIRECTION_LEFT; direction++) {
        int next = cell + game->grid->offsets[direction];
        int cost = entry_cost(goal_map, game, next, swapped, goal_map->keys);
        if (!cost || is_jammed(game, next, next - cell))
            continue;
        int landing = far_end(game, next);
        reach(goal_map, place_of(goal_map, landing, swapped != is_lever(goal_map, game, next)),
              distance + cost + (landing != next));
    }
    if (far_end(game, cell) != cell)
        reach(goal_map, place_of(goal_map, far_end(game, cell), swapped), distance + PUSH_COST);
}

static void reach_backward(struct goal_map *goal_map, const struct game *game, int place,
                           int distance)
{
    int cell = cell_of(goal_map, place), entrance = far_end(game, cell);
    bool swapped = swapped_at(goal_map, game, place) != is_lever(goal_map, game, cell);
    int cost = entry_cost(goal_map, game, cell, swapped, goal_map->keys) + (entrance != cell);
    if (!cost)
        return;
    for (int direction = DIRECTION_UP; direction <= DIRECTION_LEFT; direction++) {
        int before = entrance + game->grid->offsets[direction];
        if (is_jammed(game, entrance, entrance - before))
            continue;
        if (before == game->state.fox.cell ||
            entry_cost(goal_map, game, before, swapped, goal_map->keys))
            reach(goal_map, place_of(goal_map, before, swapped), distance + cost);
    }
    if (entrance != cell)
        reach(goal_map, place_of(goal_map, entrance, swapped), distance + PUSH_COST);
}

/* The nearest place not yet expanded, or -1 if there is none within the limit. */
static int next_place(struct goal_map *goal_map, int limit, int *distance)
{
    while (queue_lowest(&goal_map->queue) <= limit) {
        *distance = (int)queue_lowest(&goal_map->queue);
        int place = queue_pop(&goal_map->queue);
        if (goal_map->distances[place] == *distance + 1)
            return place;
    }
    return -1;
}

static void forget(struct goal_map *goal_map)
{
    for (size_t i = 0; i < goal_map->reached.count; i++)
        goal_map->distances[goal_map->reached.items[i]] = 0;
    goal_map->reached.count = 0;
    goal_map->situation = 0;
    queue_clear(&goal_map->queue);
}

static int fox_place(const struct goal_map *goal_map, const struct game *game)
{
    return place_of(goal_map, game->state.fox.cell, game->state.gates_swapped);
}

/* Whether a cell holds a gem, or a key that the fox still needs for some door. */
static bool is_prize(const struct game *game, int cell)
{
    char symbol = game->board->tiles[cell];
    if (symbol == '.' || symbol == '#' || game->board->gone[cell])
        return false;
    unsigned wanted = game->board->door_letters & ~game->state.keys;
    return symbol == '*' || movement_key(symbol) & wanted;
}

static bool is_goal(const struct game *game, int cell, enum aim aim)
{
    if (aim == AIM_PRIZE)
        return is_prize(game, cell);
    enum tile_kind kind = tile_kind_of(game->board->tiles[cell]);
    return aim == AIM_EXIT ? kind == TILE_EXIT
                           : tile_has(kind, TILE_SWAPS_GATES | TILE_IS_PUSHED | TILE_IS_TRIPPED);
}

static int64_t find_goals(struct goal_map *goal_map, const struct game *game, enum aim aim)
{
    goal_map->goals.count = 0;
    if (game->grid->cell_count <= SMALL_MAP) {
        for (int cell = 0; cell < game->grid->cell_count; cell++)
            if (is_goal(game, cell, aim))
                int_list_add(&goal_map->goals, cell);
        return game->grid->cell_count / 16;
    }
    forget(goal_map);
    reach(goal_map, fox_place(goal_map, game), 0);
    int limit = NO_LIMIT, distance, place;
    while ((place = next_place(goal_map, limit, &distance)) >= 0) {
        if (is_goal(game, cell_of(goal_map, place), aim)) {
            int_list_add(&goal_map->goals, cell_of(goal_map, place));
            limit = limit == NO_LIMIT ? distance + MARGIN : limit;
        }
        reach_forward(goal_map, game, place, distance);
    }
    return (int64_t)goal_map->reached.count;
}

static int64_t flood_from_goals(struct goal_map *goal_map, const struct game *game, bool whole)
{
    forget(goal_map);
    for (size_t i = 0; i < goal_map->goals.count; i++)
        for (int swapped = 0; swapped < goal_map->layers; swapped++)
            reach(goal_map, place_of(goal_map, goal_map->goals.items[i], swapped), 0);
    int fox = fox_place(goal_map, game), limit = NO_LIMIT, distance, place;
    while ((place = next_place(goal_map, limit, &distance)) >= 0) {
        if (place == fox && !whole)
            limit = distance + MARGIN;
        reach_backward(goal_map, game, place, distance);
    }
    goal_map->complete = limit == NO_LIMIT;
    return (int64_t)goal_map->reached.count;
}

static int64_t flood_from_cell(struct goal_map *goal_map, const struct game *game, int cell,
                               bool whole)
{
    goal_map->goals.count = 0;
    int_list_add(&goal_map->goals, cell);
    return flood_from_goals(goal_map, game, whole);
}

static enum aim aim_of(const struct game *game)
{
    if (game->state.gems_left)
        return AIM_PRIZE;
    /* Barricades at the exit are the handiest pen. */
    bool can_bar_exit = game->state.barricades && game->exit != GRID_NO_CELL;
    return game_exit_is_open(game) || can_bar_exit ? AIM_EXIT : AIM_TRAP;
}

/* A digest of all that the distances depend on. */
static uint64_t situation_of(const struct goal_map *goal_map, const struct game *game,
                             int destination)
{
    bool gates = goal_map->layers == 1 && !game->rules.gate_timer && game->state.gates_swapped;
    uint64_t hash =
        random_mix(game->meddled << 32 | (uint64_t)destination << 4 | aim_of(game) << 2 | gates);
    return (hash ^ game->state.taken_hash ^ game->state.bale_hash) | 1;
}

int64_t goal_map_update(struct goal_map *goal_map, const struct game *game, int destination)
{
    uint64_t situation = situation_of(goal_map, game, destination);
    int fox = fox_place(goal_map, game);
    if (situation == goal_map->situation && (goal_map->complete || goal_map->distances[fox]))
        return 0;

    goal_map->keys = game->state.keys;
    bool whole = game->grid->cell_count <= SMALL_MAP;
    int64_t work = 0;
    if (destination != GRID_NO_CELL) {
        work += flood_from_cell(goal_map, game, destination, whole);
    } else {
        /* Once the exit is open, a key is worth fetching only if the exit is behind a door. */
        for (int aim = aim_of(game); aim >= AIM_PRIZE; aim--) {
            work += find_goals(goal_map, game, (enum aim)aim);
            work += flood_from_goals(goal_map, game, whole);
            if (goal_map->distances[fox])
                break;
        }
    }
    goal_map->situation = situation;
    return work;
}

int goal_map_distance(const struct goal_map *goal_map, int cell, bool gates_swapped)
{
    return goal_map->distances[place_of(goal_map, cell, gates_swapped)] - 1;
}

int goal_map_distance_via(const struct goal_map *goal_map, const struct game *game,
                          enum direction direction)
{
    const struct game_state *state = &game->state;
    int next = state->fox.cell + game->grid->offsets[direction], landing = far_end(game, next);
    int cost = entry_cost(goal_map, game, next, state->gates_swapped, state->keys);
    bool swapped = state->gates_swapped != is_lever(goal_map, game, next);
    if (cost && !is_jammed(game, next, next - state->fox.cell)) {
        cost += landing != next;
    } else {
        landing = game_step_toward(game, direction);
        cost = PUSH_COST;
    }
    int distance = goal_map_distance(goal_map, landing, swapped);
    return distance == GOAL_MAP_UNKNOWN ? distance : distance + cost;
}

enum game_command goal_map_steer(const struct goal_map *goal_map, const struct game *game)
{
    int best = -1, best_distance = NO_LIMIT;
    for (int turn = 0; turn < 4; turn++) {
        enum direction direction = (enum direction)((game->state.fox.heading + turn) % 4);
        int distance = goal_map_distance_via(goal_map, game, direction);
        if (distance != GOAL_MAP_UNKNOWN && distance < best_distance) {
            best = direction;
            best_distance = distance;
        }
    }
    if (best < 0)
        return COMMAND_WAIT;
    /* Before a gate that has yet to open, wait. */
    int cell = game_step_toward(game, (enum direction)best);
    bool shut = game_tile(game, game->state.fox.cell + game->grid->offsets[best]) == '=';
    return cell == GRID_NO_CELL || (shut && game->rules.gate_timer)
               ? COMMAND_WAIT
               : game_command_toward((enum direction)best);
}

int goal_map_pick(struct goal_map *goal_map, const struct game *game, struct random *random)
{
    goal_map->keys = game->state.keys;
    struct int_list *reached = &goal_map->reached, *devices = &goal_map->goals;
    forget(goal_map);
    devices->count = 0;
    reach(goal_map, fox_place(goal_map, game), 0);
    int distance, place;
    while (reached->count < PICK_RANGE &&
           (place = next_place(goal_map, NO_LIMIT, &distance)) >= 0) {
        int cell = cell_of(goal_map, place);
        if (tile_has(tile_kind_of(game_tile(game, cell)),
                     TILE_SWAPS_GATES | TILE_UNLOCKS | TILE_IS_TRIPPED))
            int_list_add(devices, cell);
        reach_forward(goal_map, game, place, distance);
    }
    if (devices->count && random_below(random, 3) == 0)
        return devices->items[random_below(random, (int)devices->count)];
    return cell_of(goal_map, reached->items[random_below(random, (int)reached->count)]);
}

enum { DEEP_SLOTS = 1021, SHALLOW_SLOTS = 31, MOST_BYTES = 32 << 20, BYTES_FOR_A_CELL = 16 };
enum { MAX_STOPS = 400, MAX_SURVEY = 3000000 /* stops times cells */ };

struct tour {
    int count;
    int stops[MAX_STOPS + 1];
    int *distances; /* between each two stops, the shorter way round */
};

/* A situation has one slot, and takes it over from any other. The first always has a map. */
struct estimates {
    struct tour tour; /* empty unless the search is deep */
    size_t count;
    struct walk_estimate slots[];
};

/* A stop that seems out of reach is left out of the sums. */
static int distance_either_way(const struct goal_map *goal_map, int cell)
{
    int one = goal_map_distance(goal_map, cell, false),
        other = goal_map_distance(goal_map, cell, true);
    if (one == GOAL_MAP_UNKNOWN || (other != GOAL_MAP_UNKNOWN && other < one))
        return other == GOAL_MAP_UNKNOWN ? 0 : other;
    return one;
}

/* With too many prizes to measure, the tour stays empty. */
static void measure_tour(struct tour *tour, const struct game *game, int64_t *work)
{
    const struct int_list *things = &game->board->things;
    int count = 0;
    for (size_t i = 0; i < things->count && count < MAX_STOPS; i++)
        if (is_prize(game, things->items[i]))
            tour->stops[count++] = things->items[i];
    /* Of several exits, the walk need not pass any particular one. */
    const char *tiles = game->board->tiles;
    if (game->exit != GRID_NO_CELL &&
        !memchr(tiles + game->exit + 1, '>', game->grid->cell_count - game->exit - 1))
        tour->stops[count++] = game->exit;
    if (count < 2 || count >= MAX_STOPS || (int64_t)count * game->grid->cell_count > MAX_SURVEY)
        return;

    struct goal_map *goal_map = goal_map_new(game);
    goal_map->keys = ALL_KEYS;
    tour->count = count;
    tour->distances = memory_new((size_t)count * count, sizeof *tour->distances);
    for (int to = 0; to < count; to++) {
        *work += flood_from_cell(goal_map, game, tour->stops[to], true);
        for (int from = 0; from < count; from++) {
            int distance = distance_either_way(goal_map, tour->stops[from]);
            if (from > to || distance < tour->distances[to * count + from])
                tour->distances[to * count + from] = tour->distances[from * count + to] = distance;
        }
    }
    goal_map_free(goal_map);
}

/*
 * The weight of a minimum spanning tree of the prizes left and the exit, which no real walk can
 * beat. This is Prim's algorithm: `gaps` holds each unlinked stop's distance from the tree.
 */
static int estimate_tour(const struct tour *tour, const struct game *game, int64_t *work)
{
    int unlinked[MAX_STOPS], gaps[MAX_STOPS], count = 0;
    for (int stop = 0; stop < tour->count && game->state.gems_left; stop++) {
        if (tour->stops[stop] == game->exit || is_prize(game, tour->stops[stop])) {
            unlinked[count] = stop;
            gaps[count] = count ? INT32_MAX : 0;
            count++;
        }
    }
    *work += count * count / 32;

    int total = 0;
    for (int nearest = 0; count > 0;) {
        const int *row = tour->distances + unlinked[nearest] * tour->count;
        total += gaps[nearest];
        count--;
        unlinked[nearest] = unlinked[count];
        gaps[nearest] = gaps[count];
        int least = INT32_MAX;
        for (int i = 0; i < count; i++) {
            gaps[i] = row[unlinked[i]] < gaps[i] ? row[unlinked[i]] : gaps[i];
            if (gaps[i] < least) {
                least = gaps[i];
                nearest = i;
            }
        }
    }
    return total;
}

struct estimates *estimates_new(const struct game *game, bool deep, int64_t *work)
{
    size_t affordable = 2 + MOST_BYTES / (BYTES_FOR_A_CELL * (size_t)game->grid->cell_count);
    size_t wanted = deep ? DEEP_SLOTS : SHALLOW_SLOTS;
    size_t count = affordable < wanted ? affordable : wanted;
    struct estimates *estimates =
        memory_new(1, sizeof *estimates + count * sizeof *estimates->slots);
    estimates->count = count;
    estimates->slots[0].goal_map = goal_map_new(game);
    if (deep)
        measure_tour(&estimates->tour, game, work);
    return estimates;
}

void estimates_free(struct estimates *estimates)
{
    for (size_t i = 0; i < estimates->count; i++)
        goal_map_free(estimates->slots[i].goal_map);
    free(estimates->tour.distances);
    free(estimates);
}

struct walk_estimate estimates_find(struct estimates *estimates, const struct game *game,
                                    int destination, int64_t *work)
{
    uint64_t situation = situation_of(estimates->slots[0].goal_map, game, destination);
    struct walk_estimate *slot = &estimates->slots[situation % estimates->count];
    if (!slot->goal_map)
        slot->goal_map = goal_map_new(game);
    int64_t places = goal_map_update(slot->goal_map, game, destination);
    if (places)
        slot->tour = estimate_tour(&estimates->tour, game, &places);
    *work += places / 2; /* a place costs about half of what a planner's cell does */
    return *slot;
}
