/* Random games through the library's header, under each rule for diagonals, against the oracle. */
#include "path/library/hounded.h"

#include "support/oracle.h"
#include "support/test.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"

#include <math.h>

enum { MOST_SIDE = 132, MOST_CELLS = MOST_SIDE * MOST_SIDE, MOST_HUNTERS = 34, MOST_GOALS = 4 };

static const int rules[] = {4, 8, 8 + HOUNDED_CUT_CORNERS, 8 + HOUNDED_UNIT_DIAGONALS,
                            8 + HOUNDED_CUT_CORNERS + HOUNDED_UNIT_DIAGONALS};

struct dungeon {
    int width, height, wall_percent, dear_percent;
    int failure_odds; /* one allocation in so many fails; or 0 */
    struct random random, failures;
    long blocks, failed;
    unsigned char costs[MOST_CELLS];
    struct hounded_map *map;
    struct oracle *oracle;
    struct hounded_point prey;
    struct hounded_query hunters[MOST_HUNTERS];
    int hunter_count;
};

static void *allocate(void *context, void *block, size_t size)
{
    struct dungeon *dungeon = context;
    if (!size) {
        dungeon->blocks--;
        free(block);
        return nullptr;
    }
    if (dungeon->failure_odds && !random_below(&dungeon->failures, dungeon->failure_odds)) {
        dungeon->failed++;
        return nullptr;
    }
    dungeon->blocks += !block;
    return realloc(block, size);
}

static struct point place_of(struct hounded_point point)
{
    return (struct point){point.x, point.y};
}

static struct hounded_point anywhere(struct dungeon *dungeon)
{
    int x = random_below(&dungeon->random, dungeon->width);
    return (struct hounded_point){x, random_below(&dungeon->random, dungeon->height)};
}

static struct hounded_point beside(struct dungeon *dungeon, struct hounded_point point)
{
    int x = clamp(point.x - 1 + random_below(&dungeon->random, 3), 0, dungeon->width - 1);
    int y = clamp(point.y - 1 + random_below(&dungeon->random, 3), 0, dungeon->height - 1);
    return (struct hounded_point){x, y};
}

static int any_cost(struct dungeon *dungeon)
{
    int chance = random_below(&dungeon->random, 100);
    if (chance < dungeon->wall_percent)
        return 0;
    bool is_dear = chance < dungeon->wall_percent + dungeon->dear_percent;
    return is_dear ? (int[]){2, 3, 7, 255}[chance % 4] : 1;
}

static void note_cost(struct dungeon *dungeon, struct hounded_point cell, int cost)
{
    dungeon->costs[cell.y * dungeon->width + cell.x] = (unsigned char)cost;
    oracle_set_cost(dungeon->oracle, place_of(cell), cost);
}

/* False if the call ran out of memory, and so should be made again. */
static bool succeeds(int result)
{
    assert_true(result >= 0 || result == HOUNDED_NO_MEMORY);
    return result >= 0;
}

static void dig(struct dungeon *dungeon, int moves, bool has_portal)
{
    dungeon->oracle = oracle_new(dungeon->width, dungeon->height, moves == 4 ? 4 : 8);
    oracle_set_diagonals(dungeon->oracle, moves & HOUNDED_CUT_CORNERS,
                         moves & HOUNDED_UNIT_DIAGONALS ? 1 : sqrt(2));
    for (int y = 0; y < dungeon->height; y++)
        for (int x = 0; x < dungeon->width; x++)
            note_cost(dungeon, (struct hounded_point){x, y}, any_cost(dungeon));
    struct hounded_portal portal = {{0, 1}, {dungeon->width - 1, dungeon->height - 2}};
    if (has_portal)
        oracle_add_portal(dungeon->oracle, place_of(portal.first), place_of(portal.second));
    struct hounded_options options = {dungeon->width, dungeon->height, dungeon->costs, moves,
                                      &portal,        has_portal,      allocate,       dungeon};
    while (!succeeds(hounded_map_create(&options, &dungeon->map)))
        continue;
    dungeon->prey = anywhere(dungeon);
    for (int i = 0; i < dungeon->hunter_count; i++)
        dungeon->hunters[i] = (struct hounded_query){.hunter = 3 * i, .from = anywhere(dungeon)};
}

/* Some changes are sent one by one, some all at once, and some are taken back unseen. */
static void change_cells(struct dungeon *dungeon)
{
    bool at_once = random_below(&dungeon->random, 2);
    for (int i = random_below(&dungeon->random, 5); i; i--) {
        struct hounded_point cell = i % 3 == 0   ? anywhere(dungeon)
                                    : i % 3 == 1 ? beside(dungeon, dungeon->hunters[0].next)
                                                 : beside(dungeon, dungeon->prey);
        int cost = any_cost(dungeon);
        note_cost(dungeon, cell, cost);
        while (!succeeds(hounded_map_set_cost(dungeon->map, at_once ? dungeon->prey : cell, cost)))
            continue;
    }
    while (at_once && !succeeds(hounded_map_set_costs(dungeon->map, dungeon->costs)))
        continue;
}

static struct hounded_point nearest_by_oracle(struct dungeon *dungeon, struct point from)
{
    struct hounded_point best = {from.x, from.y}, prey = dungeon->prey;
    int least = INT32_MAX;
    double cheapest = 0;
    for (int y = 0; y < dungeon->height; y++) {
        for (int x = 0; x < dungeon->width; x++) {
            int squared = (x - prey.x) * (x - prey.x) + (y - prey.y) * (y - prey.y);
            double cost = oracle_cost_from(dungeon->oracle, from, (struct point){x, y});
            if (cost >= 0 && (squared < least || (squared == least && cost < cheapest - 1e-6))) {
                best = (struct hounded_point){x, y};
                least = squared;
                cheapest = cost;
            }
        }
    }
    return best;
}

static void check_answer(struct dungeon *dungeon, const struct hounded_query *query,
                         bool goes_nearest)
{
    static struct hounded_point cells[MOST_CELLS];
    static struct point places[MOST_CELLS];
    struct point from = place_of(query->from);
    int own_cost = oracle_entry_cost(dungeon->oracle, from);
    if (goes_nearest && !own_cost)
        oracle_set_cost(dungeon->oracle, from, 1);
    struct hounded_point to = goes_nearest ? nearest_by_oracle(dungeon, from) : dungeon->prey;
    double cost = oracle_cost(dungeon->oracle, from, place_of(to));
    assert_memory_equal(&query->to, &to, sizeof to);
    assert_true(fabs(query->cost - cost) < 1e-5);

    long failed = dungeon->failed;
    int length = hounded_route(dungeon->map, query->hunter, cells, MOST_CELLS);
    for (int i = 0; i < length; i++)
        places[i] = place_of(cells[i]);
    assert_true(length >= 0 || dungeon->failure_odds);
    if (length >= 0 && failed == dungeon->failed)
        assert_true(fabs(oracle_walk(dungeon->oracle, places, length) - cost) < 1e-5);
    if (length > 0) {
        assert_memory_equal(&cells[0], &query->from, sizeof to);
        assert_memory_equal(&cells[length > 1], &query->next, sizeof to);
        assert_memory_equal(&cells[length - 1], &to, sizeof to);
    }
    if (goes_nearest && !own_cost)
        oracle_set_cost(dungeon->oracle, from, 0);
}

static void chase(struct dungeon *dungeon, bool goes_nearest)
{
    struct hounded_query *hunters = dungeon->hunters, before[MOST_HUNTERS];
    dungeon->prey = beside(dungeon, dungeon->prey);
    for (int i = 0; i < dungeon->hunter_count; i++)
        hunters[i].to = dungeon->prey;
    memcpy(before, hunters, sizeof before);
    while (!succeeds((goes_nearest ? hounded_plan_nearest : hounded_plan)(dungeon->map, hunters,
                                                                          dungeon->hunter_count)))
        assert_memory_equal(hunters, before, sizeof before);
    for (int i = 0; i < dungeon->hunter_count; i++) {
        check_answer(dungeon, &hunters[i], goes_nearest);
        hunters[i].from = hunters[i].cost > 2 ? hunters[i].next : anywhere(dungeon);
    }
}

static void check_distances(struct dungeon *dungeon)
{
    static double costs[MOST_CELLS], expected[MOST_CELLS];
    struct hounded_point goals[MOST_GOALS];
    int count = 1 + random_below(&dungeon->random, MOST_GOALS);
    int width = dungeon->width, cells = width * dungeon->height;
    double limit = random_below(&dungeon->random, 2) ? 0 : random_below(&dungeon->random, 40) / 2.0;
    for (int cell = 0; cell < cells; cell++)
        expected[cell] = -1;
    for (int i = 0; i < count; i++) {
        goals[i] = anywhere(dungeon);
        for (int cell = 0; cell < cells; cell++) {
            double cost = oracle_cost(dungeon->oracle, (struct point){cell % width, cell / width},
                                      place_of(goals[i]));
            if (cost >= 0 && (limit == 0 || cost <= limit) &&
                (expected[cell] < 0 || cost < expected[cell]))
                expected[cell] = cost;
        }
    }
    while (!succeeds(hounded_distances(dungeon->map, goals, count, limit, costs)))
        continue;
    for (int cell = 0; cell < cells; cell++)
        assert_true(fabs(costs[cell] - expected[cell]) < 1e-5);
}

/* Every so many ticks it uses the slow calls of the oracle. Returns how many allocations failed. */
static long play(struct dungeon dungeon, int seed, int ticks, int every)
{
    dungeon.random = random_start((uint64_t)seed, 0);
    dungeon.failures = random_start((uint64_t)seed, 1);
    dungeon.dear_percent = seed % 3 ? 0 : 10;
    dig(&dungeon, rules[seed % COUNT_OF(rules)], seed % 7 == 0);
    for (int tick = 1; tick <= ticks; tick++) {
        change_cells(&dungeon);
        chase(&dungeon, tick % every == 0);
        if (tick % (4 * every) == 1)
            check_distances(&dungeon);
    }
    hounded_map_free(dungeon.map);
    oracle_free(dungeon.oracle);
    assert_int_equal(dungeon.blocks, 0);
    return dungeon.failed;
}

TEST(every_call_agrees_with_the_oracle_on_small_maps)
{
    static const int hunter_counts[] = {1, 2, 3, 1, 10, 1, 2, 1, 1, 4, MOST_HUNTERS};
    for (int seed = 0; seed < 110; seed++)
        play((struct dungeon){4 + seed % 29, 4 + seed % 13, 15 + seed % 4 * 14,
                              .hunter_count = hunter_counts[seed % COUNT_OF(hunter_counts)]},
             seed, 24, 2);
}

TEST(every_call_agrees_with_the_oracle_on_maps_large_enough_for_jumps_and_landmarks)
{
    for (int seed = 0; seed < 10; seed++)
        play((struct dungeon){MOST_SIDE, MOST_SIDE, seed < 5 ? 20 : 38, .hunter_count = 2}, seed,
             30, 10);
}

TEST(every_call_agrees_with_the_oracle_though_allocations_fail)
{
    long failed = 0;
    for (int seed = 0; seed < 60; seed++)
        failed +=
            play((struct dungeon){22, 9, 35, .failure_odds = 90, .hunter_count = 1 + seed % 3},
                 seed, 16, 2);
    assert_true(failed > 100);
}

/* The prey is as often in a wall as not, and each hunter blocks its own cell and so cuts the map.
 */
TEST(a_crowd_that_blocks_its_own_cells_agrees_with_the_oracle)
{
    for (int seed = 0; seed < 20; seed++) {
        struct dungeon dungeon = {
            17, 11, seed % 4 * 12, seed % 3 * 10, seed % 2 * 900, .hunter_count = MOST_HUNTERS};
        dungeon.random = random_start((uint64_t)seed, 0);
        dungeon.failures = random_start((uint64_t)seed, 1);
        dig(&dungeon, rules[seed % COUNT_OF(rules)], seed % 3 == 0);
        for (int tick = 0; tick < 3; tick++) {
            for (int i = 0; i < dungeon.hunter_count; i++)
                note_cost(&dungeon, dungeon.hunters[i].from, 0);
            while (!succeeds(hounded_map_set_costs(dungeon.map, dungeon.costs)))
                continue;
            chase(&dungeon, true);
        }
        hounded_map_free(dungeon.map);
        oracle_free(dungeon.oracle);
        assert_int_equal(dungeon.blocks, 0);
    }
}

/* Far from the target, a wide strip is found by scanning, and a lone cell by flooding. */
TEST(a_target_deep_in_rock_gives_way_to_the_nearest_cell_of_each_region)
{
    enum { SIDE = 300 };
    static unsigned char costs[SIDE][SIDE];
    for (int y = 0; y < SIDE; y++)
        memset(costs[y], 1, 40);
    costs[5][60] = 1;
    struct hounded_map *map = hounded_map_new(SIDE, SIDE, costs[0], 4);
    struct hounded_point target = {SIDE - 1, 200};
    struct hounded_query queries[] = {
        {0, {0, 0}, .to = target}, {1, {60, 5}, .to = target}, {2, {30, 299}, .to = target}};
    assert_int_equal(hounded_plan_nearest(map, queries, 3), 0);
    const struct hounded_point ends[] = {{39, 200}, {60, 5}, {39, 200}};
    const int steps[] = {239, 0, 108};
    for (int i = 0; i < 3; i++) {
        assert_memory_equal(&queries[i].to, &ends[i], sizeof *ends);
        assert_int_equal((int)queries[i].cost, steps[i]);
    }
    hounded_map_free(map);
}
