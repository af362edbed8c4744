/*
 * `make bench-library`: each call beside libtcod's way of doing the same, and beside a plain
 * search, on dungeons of rooms and tunnels like those of libtcod's tutorial. libtcod always cuts
 * corners.
 */
#include "bench/planner_script.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"

#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <math.h>
#include <stdio.h>

enum { WIDTH = 80, HEIGHT = 43, CELLS = WIDTH * HEIGHT, DUNGEONS = 30, TURNS = 200, ROUNDS = 5 };
enum { ROOM_TRIES = 30, LEAST_ROOM = 6, MOST_ROOM = 10 };
enum side { OURS, LIBTCOD, PLAIN, SIDES };

/* What a game would hold for one floor. A side sets up only its own part. */
struct floor {
    const struct script *script;
    unsigned char costs[CELLS];
    double distances[CELLS];
    struct hounded_map *map;
    TCOD_map_t cells;
    TCOD_path_t path;
    TCOD_dijkstra_t flood;
};

static void carve(uint8_t *costs, struct point first, struct point second)
{
    for (int y = smaller(first.y, second.y); y <= larger(first.y, second.y); y++)
        for (int x = smaller(first.x, second.x); x <= larger(first.x, second.x); x++)
            costs[y * WIDTH + x] = 1;
}

/* Rooms that do not touch, each joined to the one before by a tunnel with one bend. */
static struct grid *dig_dungeon(struct random *random)
{
    uint8_t costs[CELLS] = {};
    struct point lows[ROOM_TRIES], highs[ROOM_TRIES], last = {0, 0};
    for (int tries = 0, count = 0; tries < ROOM_TRIES; tries++) {
        int across = LEAST_ROOM + random_below(random, MOST_ROOM - LEAST_ROOM + 1);
        int down = LEAST_ROOM + random_below(random, MOST_ROOM - LEAST_ROOM + 1);
        struct point low = {1 + random_below(random, WIDTH - across), 0};
        low.y = 1 + random_below(random, HEIGHT - down);
        struct point high = {low.x + across - 2, low.y + down - 2};
        bool touches = false;
        for (int i = 0; i < count; i++)
            touches |= low.x <= highs[i].x + 2 && lows[i].x <= high.x + 2 &&
                       low.y <= highs[i].y + 2 && lows[i].y <= high.y + 2;
        if (touches)
            continue;
        struct point middle = {(low.x + high.x) / 2, (low.y + high.y) / 2};
        struct point bend = random_below(random, 2) ? (struct point){middle.x, last.y}
                                                    : (struct point){last.x, middle.y};
        carve(costs, low, high);
        if (count) {
            carve(costs, last, bend);
            carve(costs, bend, middle);
        }
        lows[count] = low;
        highs[count++] = high;
        last = middle;
    }
    return grid_new(WIDTH, HEIGHT, costs);
}

static float diagonal_of(const struct floor *floor)
{
    return floor->script->moves & HOUNDED_UNIT_DIAGONALS ? 1 : 1.41F;
}

static void send_to_libtcod(struct floor *floor)
{
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            TCOD_map_set_properties(floor->cells, x, y, true, floor->costs[y * WIDTH + x]);
}

/* Each of these takes one turn for one side, and returns a cost that ours and the plain share. */

static double plan(struct floor *floor, enum side side, struct hounded_query query)
{
    if (side == LIBTCOD) {
        if (!floor->path)
            floor->path = TCOD_path_new_using_map(floor->cells, diagonal_of(floor));
        return TCOD_path_compute(floor->path, query.from.x, query.from.y, query.to.x, query.to.y);
    }
    if (side == OURS)
        hounded_plan(floor->map, &query, 1);
    else
        rival_astar.plan(&query, 1);
    return query.cost;
}

static double measure(struct floor *floor, enum side side, struct hounded_query query)
{
    if (side == OURS) {
        hounded_distances(floor->map, &query.to, 1, 0, floor->distances);
    } else if (side == PLAIN) {
        rival_measure(query.to, floor->distances);
    } else {
        if (!floor->flood)
            floor->flood = TCOD_dijkstra_new(floor->cells, diagonal_of(floor));
        TCOD_dijkstra_compute(floor->flood, query.to.x, query.to.y);
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++)
                floor->distances[y * WIDTH + x] = TCOD_dijkstra_get_distance(floor->flood, x, y);
    }
    return floor->distances[query.from.y * WIDTH + query.from.x];
}

/* The target is the wall above the prey. The others have no such call, so they flood and look. */
static double go_nearest(struct floor *floor, enum side side, struct hounded_query query)
{
    while (floor->costs[query.to.y * WIDTH + query.to.x])
        query.to.y--;
    if (side == OURS) {
        hounded_plan_nearest(floor->map, &query, 1);
        return query.cost;
    }
    measure(floor, side, (struct hounded_query){.to = query.from});
    double cheapest = 0;
    for (int y = 0, least = INT32_MAX; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            double cost = floor->distances[y * WIDTH + x];
            int squared = (x - query.to.x) * (x - query.to.x) + (y - query.to.y) * (y - query.to.y);
            if (cost >= 0 && (squared < least || (squared == least && cost < cheapest))) {
                least = squared;
                cheapest = cost;
            }
        }
    }
    return cheapest;
}

/* The whole array is sent before each plan, as by a game that rebuilds it on each turn. */
static double send_and_plan(struct floor *floor, enum side side, struct hounded_query query)
{
    if (side == OURS)
        hounded_map_set_costs(floor->map, floor->costs);
    else if (side == LIBTCOD)
        send_to_libtcod(floor);
    return plan(floor, side, query);
}

static const struct work {
    const char *name;
    double (*take_turn)(struct floor *floor, enum side side, struct hounded_query query);
    enum chase_kind kind;
} works[] = {
    {"plan", plan, CHASE_WANDER},
    {"set_costs and plan", send_and_plan, CHASE_CUT},
    {"plan_nearest", go_nearest, CHASE_WANDER},
    {"distances", measure, CHASE_WANDER},
};

/* The least nanoseconds that setup and the first turn took, and setup and all turns. */
struct times {
    double first, all;
};

/* Returns the sum of the costs. */
static double play_floor(const struct work *work, const struct script *script, enum side side,
                         struct times *times)
{
    static struct floor floor;
    floor = (struct floor){.script = script};
    memcpy(floor.costs, script->map.costs, CELLS);
    int64_t began = clock_now();
    if (side == OURS) {
        floor.map = memory_require(hounded_map_new(WIDTH, HEIGHT, floor.costs, script->moves));
    } else if (side == PLAIN) {
        rival_astar.begin(&script->map, script->moves);
    } else {
        floor.cells = TCOD_map_new(WIDTH, HEIGHT);
        send_to_libtcod(&floor);
    }
    double sum = 0;
    for (const struct script_tick *tick = script->ticks; tick < script->ticks + TURNS; tick++) {
        for (size_t i = 0; i < tick->change_count; i++) {
            struct script_change change = tick->changes[i];
            floor.costs[change.cell.y * WIDTH + change.cell.x] = (unsigned char)change.cost;
            if (side == PLAIN)
                rival_astar.set_cost(change.cell, change.cost);
        }
        sum += work->take_turn(&floor, side, tick->queries[0]);
        if (tick == script->ticks)
            times->first = fmin(times->first, (double)(clock_now() - began));
    }
    times->all = fmin(times->all, (double)(clock_now() - began));
    hounded_map_free(floor.map);
    if (side == PLAIN)
        rival_astar.end();
    if (floor.path)
        TCOD_path_delete(floor.path);
    if (floor.flood)
        TCOD_dijkstra_delete(floor.flood);
    if (floor.cells)
        TCOD_map_delete(floor.cells);
    return sum;
}

/* Prints a row. False if our costs and the plain search's differ. */
static bool race(const struct work *work, int moves)
{
    struct random random = random_start(1, 0);
    struct times totals[SIDES] = {};
    bool agree = true;
    for (int dungeon = 0; dungeon < DUNGEONS; dungeon++) {
        struct grid *grid = dig_dungeon(&random);
        struct script script = script_record(grid, work->kind, moves, TURNS, (uint64_t)dungeon);
        double sums[SIDES];
        for (enum side side = 0; side < SIDES; side++) {
            struct times times = {INFINITY, INFINITY};
            for (int round = 0; round < ROUNDS; round++)
                sums[side] = play_floor(work, &script, side, &times);
            totals[side].first += times.first / (double)DUNGEONS / 1000;
            totals[side].all += times.all / (double)DUNGEONS / 1000;
        }
        agree &= fabs(sums[OURS] - sums[PLAIN]) < 1e-6;
        script_release(&script);
        grid_free(grid);
    }
    struct times ours = totals[OURS];
    printf("%-19s %5d %9.1f %8.1f %6.1f %9.2f %8.1f %6.1f%s\n", work->name, moves, ours.first,
           totals[LIBTCOD].first / ours.first, totals[PLAIN].first / ours.first,
           ours.all / (double)TURNS, totals[LIBTCOD].all / ours.all, totals[PLAIN].all / ours.all,
           agree ? "" : "  the costs differ");
    return agree;
}

int main(void)
{
    printf("Our microseconds, and the others' time over ours, with setup counted\n"
           "%25s %25s %20d turns\n%-19s %5s %9s %8s %6s %9s %8s %6s\n",
           "", "the first turn", TURNS, "call", "moves", "ours", "libtcod", "plain", "a turn",
           "libtcod", "plain");
    bool agree = true;
    for (const struct work *work = works; work < works + COUNT_OF(works); work++) {
        agree &= race(work, 8 + HOUNDED_CUT_CORNERS);
        agree &= race(work, 8 + HOUNDED_CUT_CORNERS + HOUNDED_UNIT_DIAGONALS);
    }
    return !agree;
}
