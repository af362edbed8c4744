/* Records each kind of chase. The hunters follow the library's plans. */
#include "bench/planner_script.h"

#include "base/memory.h"
#include "base/random.h"

enum {
    CHASE_TICKS = 500,
    REST_EVERY = 10,
    CUT_EVERY = 10,
    CUTS = 15, /* a cut opens again when so many more have fallen due */
    DIG_EVERY = 25,
    CHURN_CELLS = 5,
    CHURN_LASTS = 50,
    ROAD_EVERY = 24,
    COST_IN_TURNS = 11, /* of a hunter's cell */
    COST_IN_CROWD = 4,
};

struct recorder {
    struct script script;
    int tick;
    struct random random;
    unsigned char *costs;
    struct hounded_map *chased, *scout; /* the scout steers the prey and vets each wall */
    struct hounded_point hunters[SCRIPT_PACK], prey, goal;

    struct hounded_point *route; /* of the hunter, on the tick before */
    int route_length;
    struct {
        struct hounded_point cell;
        bool shut;
    } cuts[CUTS];
    struct hounded_point churned[CHURN_LASTS][CHURN_CELLS];
};

void script_add_change(struct script_tick *tick, struct hounded_point cell, int cost)
{
    tick->changes = memory_reserve(tick->changes, &tick->change_capacity, tick->change_count + 1,
                                   sizeof *tick->changes);
    tick->changes[tick->change_count++] = (struct script_change){cell, cost};
}

void script_release(struct script *script)
{
    for (int i = 0; i < script->tick_count; i++)
        free(script->ticks[i].changes);
    free(script->ticks);
    free(script->map.costs);
}

static bool same(struct hounded_point first, struct hounded_point second)
{
    return first.x == second.x && first.y == second.y;
}

static unsigned char *cost_at(const struct recorder *recorder, struct hounded_point cell)
{
    return &recorder->costs[cell.y * recorder->script.map.width + cell.x];
}

static void plan(struct hounded_map *map, struct hounded_query *queries, int count)
{
    if (hounded_plan(map, queries, count))
        memory_give_up("the library could not plan");
}

static struct hounded_query ask_scout(struct recorder *recorder, int hunter,
                                      struct hounded_point from, struct hounded_point to)
{
    struct hounded_query query = {.hunter = hunter, .from = from, .to = to};
    plan(recorder->scout, &query, 1);
    return query;
}

static struct hounded_point any_floor(struct recorder *recorder)
{
    struct hounded_point cell;
    do {
        cell.x = random_below(&recorder->random, recorder->script.map.width);
        cell.y = random_below(&recorder->random, recorder->script.map.height);
    } while (!*cost_at(recorder, cell));
    return cell;
}

/* Another cell that the prey can reach. If a few tries find none, the prey is in a pocket. */
static bool pick_reachable(struct recorder *recorder, struct hounded_point *cell)
{
    for (int tries = 0; tries < 4; tries++) {
        *cell = any_floor(recorder);
        if (ask_scout(recorder, 0, recorder->prey, *cell).cost > 0)
            return true;
    }
    return false;
}

static void place_hunter(struct recorder *recorder, int hunter)
{
    while (!pick_reachable(recorder, &recorder->hunters[hunter]))
        continue;
}

static void begin_chase(struct recorder *recorder, int hunters)
{
    do
        recorder->goal = recorder->prey = any_floor(recorder);
    while (!pick_reachable(recorder, &recorder->hunters[0]));
    for (int i = 1; i < hunters; i++)
        place_hunter(recorder, i);
    recorder->route_length = 0;
}

static void move_prey(struct recorder *recorder)
{
    for (int tries = 0;
         tries < 50 && ask_scout(recorder, 0, recorder->prey, recorder->goal).cost <= 0; tries++)
        pick_reachable(recorder, &recorder->goal);
    recorder->prey = ask_scout(recorder, 0, recorder->prey, recorder->goal).next;
}

static void change(struct recorder *recorder, struct hounded_point cell, int cost)
{
    *cost_at(recorder, cell) = (unsigned char)cost;
    script_add_change(&recorder->script.ticks[recorder->tick], cell, cost);
    hounded_map_set_cost(recorder->chased, cell, cost);
    hounded_map_set_cost(recorder->scout, cell, cost);
}

/* Shuts a cell of floor, unless that leaves the hunter no route. */
static bool try_wall(struct recorder *recorder, struct hounded_point cell)
{
    hounded_map_set_cost(recorder->scout, cell, 0);
    bool harmless = ask_scout(recorder, 1, recorder->hunters[0], recorder->prey).cost >= 0;
    if (harmless)
        change(recorder, cell, 0);
    else
        hounded_map_set_cost(recorder->scout, cell, 1);
    return harmless;
}

/* Now and then shuts a cell of the hunter's route, or digs out a wall beside it. */
static void meddle(struct recorder *recorder)
{
    const struct bench_map *map = &recorder->script.map;
    int slot = recorder->tick / CUT_EVERY % CUTS;
    bool due = recorder->tick % CUT_EVERY == 0;
    if (due && recorder->cuts[slot].shut) {
        change(recorder, recorder->cuts[slot].cell, 1);
        recorder->cuts[slot].shut = false;
    }
    if (recorder->route_length < 5)
        return;
    struct hounded_point cell =
        recorder->route[2 + random_below(&recorder->random, recorder->route_length - 4)];
    if (due) {
        recorder->cuts[slot].cell = cell;
        recorder->cuts[slot].shut = try_wall(recorder, cell);
    } else if (recorder->tick % DIG_EVERY == 1) {
        int side = random_below(&recorder->random, 4);
        *(side & 1 ? &cell.x : &cell.y) += side & 2 ? 1 : -1;
        if (cell.x >= 0 && cell.y >= 0 && cell.x < map->width && cell.y < map->height &&
            !*cost_at(recorder, cell))
            change(recorder, cell, 1);
    }
}

/* Shuts a few cells anywhere, and opens the oldest again. */
static void churn(struct recorder *recorder)
{
    for (int i = 0; i < CHURN_CELLS; i++) {
        struct hounded_point *cell = &recorder->churned[recorder->tick % CHURN_LASTS][i];
        if (recorder->tick >= CHURN_LASTS)
            change(recorder, *cell, 1);
        do
            *cell = any_floor(recorder);
        while (!try_wall(recorder, *cell));
    }
}

/* Plans for so many hunters from the first, and moves them. */
static void move_hunters(struct recorder *recorder, int first, int count)
{
    struct hounded_query *queries = recorder->script.ticks[recorder->tick].queries;
    for (int i = 0; i < count; i++)
        queries[i] = (struct hounded_query){
            .hunter = first + i, .from = recorder->hunters[first + i], .to = recorder->prey};
    plan(recorder->chased, queries, count);
    for (int i = 0; i < count; i++)
        recorder->hunters[first + i] = queries[i].next;
}

static void record_lone_hunter(struct recorder *recorder, enum chase_kind kind)
{
    const struct bench_map *map = &recorder->script.map;
    for (int age = CHASE_TICKS; recorder->tick < recorder->script.tick_count;
         recorder->tick++, age++) {
        if (kind == CHASE_SINGLE || age == CHASE_TICKS ||
            same(recorder->hunters[0], recorder->prey)) {
            begin_chase(recorder, 1);
            age = 0;
        } else if (age % REST_EVERY) {
            move_prey(recorder);
        }
        if (kind == CHASE_CHURN)
            churn(recorder);
        if (kind == CHASE_CUT)
            meddle(recorder);
        move_hunters(recorder, 0, 1);
        if (kind == CHASE_CUT)
            recorder->route_length =
                hounded_route(recorder->chased, 0, recorder->route, map->width * map->height);
    }
}

/* A hunter that has caught the prey starts again somewhere else. */
static void replace_captors(struct recorder *recorder, int first, int count)
{
    for (int i = first; i < first + count; i++)
        if (same(recorder->hunters[i], recorder->prey))
            place_hunter(recorder, i);
}

/* A tick is one hunter's turn: it sees where the others have just moved. */
static void record_turns(struct recorder *recorder)
{
    begin_chase(recorder, SCRIPT_PACK);
    for (; recorder->tick < recorder->script.tick_count; recorder->tick++) {
        int tick = recorder->tick, hunter = tick % SCRIPT_PACK;
        if (!hunter)
            move_prey(recorder);
        if (tick) {
            change(recorder, recorder->script.ticks[tick - 1].queries[0].from, 1);
            change(recorder, recorder->hunters[(tick - 1) % SCRIPT_PACK], COST_IN_TURNS);
        }
        move_hunters(recorder, hunter, 1);
        replace_captors(recorder, hunter, 1);
    }
}

static void record_crowd(struct recorder *recorder)
{
    begin_chase(recorder, SCRIPT_PACK);
    for (; recorder->tick < recorder->script.tick_count; recorder->tick++) {
        if (recorder->tick % REST_EVERY)
            move_prey(recorder);
        for (int i = 0; recorder->tick && i < SCRIPT_PACK; i++)
            change(recorder, recorder->script.ticks[recorder->tick - 1].queries[i].from, 1);
        for (int i = 0; i < SCRIPT_PACK; i++)
            change(recorder, recorder->hunters[i], COST_IN_CROWD);
        move_hunters(recorder, 0, SCRIPT_PACK);
        replace_captors(recorder, 0, SCRIPT_PACK);
    }
}

static struct bench_map lay_map(const struct grid *grid, bool roads)
{
    struct bench_map map = {grid->width, grid->height, memory_new(grid->width, grid->height)};
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            if (grid->costs[grid_cell(grid, x, y)])
                map.costs[y * grid->width + x] = roads && x % ROAD_EVERY && y % ROAD_EVERY ? 2 : 1;
    return map;
}

struct script script_record(const struct grid *grid, enum chase_kind kind, int moves, int ticks,
                            uint64_t seed)
{
    struct bench_map map = lay_map(grid, kind == CHASE_ROADS);
    size_t cells = (size_t)map.width * map.height;
    struct recorder recorder = {
        .script = {map, moves, kind == CHASE_CROWD ? SCRIPT_PACK : 1, ticks,
                   memory_new(ticks, sizeof(struct script_tick))},
        .random = random_start(seed, 0),
        .costs = memory_copy(map.costs, cells, 1),
        .chased = memory_require(hounded_map_new(map.width, map.height, map.costs, moves)),
        .scout = memory_require(hounded_map_new(map.width, map.height, map.costs, moves)),
        .route = memory_new(cells, sizeof(struct hounded_point)),
    };
    if (kind == CHASE_TURNS)
        record_turns(&recorder);
    else if (kind == CHASE_CROWD)
        record_crowd(&recorder);
    else
        record_lone_hunter(&recorder, kind);
    hounded_map_free(recorder.chased);
    hounded_map_free(recorder.scout);
    free(recorder.costs);
    free(recorder.route);
    return recorder.script;
}
