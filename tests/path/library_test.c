/* libhounded, through its header alone. That routes are cheapest is for replanning_test.c. */
#include "path/library/hounded.h"

#include "support/oracle.h"
#include "support/test.h"

#include "base/memory.h"
#include "base/random.h"

#include <limits.h>
#include <math.h>
#include <pthread.h>

enum { SIDE = 130, USED = 24, CROWD = 36, MOST_CELLS = USED * USED };

static const unsigned char corridor[] = {1, 1, 1, 0, 1, 255, 1};

static struct hounded_point at(int x, int y)
{
    return (struct hounded_point){x, y};
}

static struct hounded_query ask(struct hounded_map *map, int hunter, int from_x, int to_x)
{
    struct hounded_query query = {.hunter = hunter, .from = at(from_x, 0), .to = at(to_x, 0)};
    assert_int_equal(hounded_plan(map, &query, 1), 0);
    return query;
}

TEST(a_query_gets_its_cost_its_first_step_and_its_route)
{
    struct hounded_map *map = hounded_map_new(7, 1, corridor, 4);
    struct hounded_query query = ask(map, INT_MAX, 6, 4);
    assert_true(query.cost == 256 && query.next.x == 5);
    struct hounded_point cells[3] = {{-1, -1}, {-1, -1}, {-1, -1}};
    assert_int_equal(hounded_route(map, INT_MAX, nullptr, 0), 3);
    assert_int_equal(hounded_route(map, INT_MAX, cells, 2), 3);
    assert_true(cells[0].x == 6 && cells[1].x == 5 && cells[2].x == -1);

    query = ask(map, 3, 1, 4);
    assert_true(query.cost < 0 && query.next.x == 1);
    assert_int_equal(hounded_route(map, 3, cells, 3), 0);
    assert_true(ask(map, 3, 3, 3).cost < 0 && ask(map, 3, 2, 2).cost == 0);
    assert_int_equal(hounded_map_set_cost(map, at(3, 0), 7), 0);
    assert_true(ask(map, 3, 1, 4).cost == 9);
    hounded_map_free(map);
}

TEST(a_portal_is_one_step_both_ways)
{
    struct hounded_map *map;
    struct hounded_portal portal = {at(0, 0), at(6, 0)};
    assert_int_equal(
        hounded_map_create(&(struct hounded_options){7, 1, corridor, 8, &portal, .portal_count = 1},
                           &map),
        0);
    assert_true(ask(map, 0, 2, 6).cost == 3 && ask(map, 0, 6, 1).next.x == 0);
    hounded_map_free(map);
}

TEST(a_distance_is_paid_toward_the_goal_and_a_limit_takes_in_its_own_cost)
{
    struct hounded_map *map = hounded_map_new(7, 1, corridor, 4);
    const struct hounded_point goals[] = {{5, 0}, {3, 0}, {0, 0}, {0, 0}};
    const double all[] = {0, 1, 2, -1, 255, 0, 255}, near[] = {0, 1, -1, -1, -1, 0, -1};
    double costs[7];
    assert_int_equal(hounded_distances(map, goals, 4, INFINITY, costs), 0);
    assert_memory_equal(costs, all, sizeof costs);
    assert_int_equal(hounded_distances(map, goals, 4, 1, costs), 0);
    assert_memory_equal(costs, near, sizeof costs);
    assert_int_equal(hounded_distances(map, goals, 4, 1e-300, costs), 0);
    assert_true(costs[0] == 0 && costs[1] < 0);
    assert_int_equal(hounded_distances(map, nullptr, 0, 0, costs), 0);
    assert_true(costs[0] < 0);
    hounded_map_free(map);

    map = hounded_map_new(2, 2, (unsigned char[]){1, 1, 1, 1}, 8);
    assert_int_equal(hounded_distances(map, &goals[2], 1, sqrt(2), costs), 0);
    assert_true(fabs(costs[3] - sqrt(2)) < 1e-9);
    hounded_map_free(map);
}

TEST(a_hunter_on_a_blocked_cell_stays_if_no_cell_is_nearer_and_the_cell_stays_blocked)
{
    struct hounded_map *map = hounded_map_new(4, 1, (unsigned char[]){1, 1, 0, 0}, 4);
    struct hounded_query queries[] = {{0, at(2, 0), .to = at(3, 0)}, {1, at(0, 0), .to = at(3, 0)}};
    assert_int_equal(hounded_plan_nearest(map, queries, 2), 0);
    assert_true(queries[0].to.x == 2 && queries[0].cost == 0 && queries[0].next.x == 2);
    assert_true(queries[1].to.x == 1 && queries[1].cost == 1);
    assert_true(ask(map, 0, 2, 1).cost < 0);
    hounded_map_free(map);
}

TEST(a_bad_map_is_refused)
{
    static const unsigned char floor[20] = {1};
    struct hounded_portal ten[10];
    for (int i = 0; i < 10; i++)
        ten[i] = (struct hounded_portal){at(i, 0), at(i, 1)};
    const struct hounded_portal outside = {{0, 0}, {10, 0}}, loop = {{1, 1}, {1, 1}};
    const struct hounded_portal fork[] = {{{0, 0}, {1, 0}}, {{2, 0}, {1, 0}}};
    const struct hounded_options refused[] = {
        {},
        {0, 2, floor, .moves = 4},
        {10, -1, floor, .moves = 4},
        {HOUNDED_MAX_SIDE + 1, 1, floor, .moves = 4},
        {1, INT_MAX, floor, .moves = 4},
        {10, 2, nullptr, .moves = 4},
        {10, 2, floor, .moves = 6},
        {10, 2, floor, .moves = 4 + HOUNDED_CUT_CORNERS},
        {10, 2, floor, .moves = HOUNDED_UNIT_DIAGONALS},
        {10, 2, floor, .moves = 8 + 64},
        {10, 2, floor, 4, nullptr, .portal_count = 1},
        {10, 2, floor, 4, ten, .portal_count = -1},
        {10, 2, floor, 4, ten, .portal_count = 10},
        {10, 2, floor, 4, &outside, .portal_count = 1},
        {10, 2, floor, 4, &loop, .portal_count = 1},
        {10, 2, floor, 4, fork, .portal_count = 2},
    };
    struct hounded_map *map;
    struct hounded_options nine = {10, 2, floor, 4, ten, .portal_count = 9};
    assert_int_equal(hounded_map_create(&nine, nullptr), HOUNDED_BAD_ARGUMENT);
    assert_int_equal(hounded_map_create(nullptr, &map), HOUNDED_BAD_ARGUMENT);
    assert_int_equal(hounded_map_create(&nine, &map), 0);
    hounded_map_free(map);
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_int_equal(hounded_map_create(&refused[i], &map), HOUNDED_BAD_ARGUMENT);
        assert_null(map);
    }
    assert_null(hounded_map_new(10, 2, floor, 0));
    hounded_map_free(nullptr);
}

TEST(a_bad_call_is_refused_and_changes_nothing)
{
    struct hounded_map *map = hounded_map_new(7, 1, corridor, 4);
    struct hounded_query good = ask(map, 0, 0, 2);
    struct hounded_point cell = {0, 0};
    double costs[7] = {};
    const int results[] = {
        hounded_map_set_cost(nullptr, at(1, 0), 0),
        hounded_map_set_cost(map, at(7, 0), 0),
        hounded_map_set_cost(map, at(1, INT_MIN), 0),
        hounded_map_set_cost(map, at(1, 0), -1),
        hounded_map_set_cost(map, at(1, 0), 256),
        hounded_map_set_costs(nullptr, corridor),
        hounded_map_set_costs(map, nullptr),
        hounded_distances(nullptr, &cell, 1, 0, costs),
        hounded_distances(map, nullptr, 1, 0, costs),
        hounded_distances(map, &cell, -1, 0, costs),
        hounded_distances(map, &cell, 1, -1, costs),
        hounded_distances(map, &cell, 1, NAN, costs),
        hounded_distances(map, &cell, 1, 0, nullptr),
        hounded_distances(map, &(struct hounded_point){7, 0}, 1, 0, costs),
        hounded_plan_nearest(nullptr, &good, 1),
        hounded_plan_nearest(map, &(struct hounded_query){.to = {0, 1}}, 1),
        hounded_plan_nearest(map, (struct hounded_query[]){{.hunter = 0}, {.hunter = 0}}, 2),
        hounded_plan(nullptr, &good, 1),
        hounded_plan(map, nullptr, 1),
        hounded_plan(map, &good, -1),
        hounded_plan(map, &(struct hounded_query){.hunter = -1}, 1),
        hounded_plan(map, &(struct hounded_query){.from = {-1, 0}}, 1),
        hounded_plan(map, &(struct hounded_query){.to = {0, 1}}, 1),
        hounded_plan(map, (struct hounded_query[]){{.hunter = 0}, {.hunter = 5}, {.hunter = 0}}, 3),
        hounded_route(nullptr, 0, &cell, 1),
        hounded_route(map, -1, &cell, 1),
        hounded_route(map, 1, &cell, 1),
        hounded_route(map, 5, &cell, 1),
        hounded_route(map, 0, nullptr, 1),
        hounded_route(map, 0, &cell, -1),
        hounded_forget(nullptr, 0),
        hounded_forget(map, 1),
    };
    for (size_t i = 0; i < COUNT_OF(results); i++)
        assert_int_equal(results[i], HOUNDED_BAD_ARGUMENT);
    assert_true(costs[1] == 0);
    assert_int_equal(hounded_plan(map, nullptr, 0), 0);
    assert_int_equal(hounded_route(map, 0, &cell, 1), 3);
    assert_true(ask(map, 0, 0, 2).cost == 2);
    hounded_map_free(map);
}

/* Counts blocks, and fails one allocation. */
struct heap {
    long blocks, allocations, failing;
};

static void *allocate(void *context, void *block, size_t size)
{
    struct heap *heap = context;
    if (!size) {
        heap->blocks--;
        free(block);
        return nullptr;
    }
    if (++heap->allocations == heap->failing)
        return nullptr;
    heap->blocks += !block;
    return realloc(block, size);
}

TEST(a_forgotten_hunter_leaves_its_memory_to_the_next)
{
    struct heap heap = {};
    struct hounded_map *map;
    hounded_map_create(
        &(struct hounded_options){7, 1, corridor, 4, .allocate = allocate, .context = &heap}, &map);
    long blocks = 0;
    for (int hunter = 1000; hunter > 0; hunter--) {
        assert_true(ask(map, hunter, hunter % 2, 2).cost == 2 - hunter % 2);
        assert_int_equal(hounded_forget(map, hunter), 0);
        assert_int_equal(hounded_route(map, hunter, nullptr, 0), HOUNDED_BAD_ARGUMENT);
        blocks = hunter == 990 ? heap.blocks : blocks;
    }
    assert_int_equal(heap.blocks, blocks);
    hounded_map_free(map);
}

/* A chase that uses every part of the library, and repeats each call that runs out of memory. */
struct story {
    int side;
    struct heap heap;
    struct oracle *oracle; /* or NULL */
    struct hounded_map *map;
    struct random random;
    uint64_t digest; /* of the answers */
    int failures;
};

static bool ran_out(struct story *story, int result)
{
    story->failures += result == HOUNDED_NO_MEMORY;
    return result == HOUNDED_NO_MEMORY;
}

static struct hounded_point anywhere(struct story *story)
{
    int x = random_below(&story->random, USED);
    return at(x, random_below(&story->random, USED));
}

static void change(struct story *story, struct hounded_point cell, int cost)
{
    while (ran_out(story, hounded_map_set_cost(story->map, cell, cost)))
        continue;
    if (story->oracle)
        oracle_set_cost(story->oracle, (struct point){cell.x, cell.y}, cost);
}

static uint64_t digest_route(struct story *story, const struct hounded_query *query)
{
    struct hounded_point cells[MOST_CELLS];
    int length = hounded_route(story->map, query->hunter, cells, MOST_CELLS);
    ran_out(story, length);
    uint64_t digest = 0;
    for (int i = 0; i < length; i++)
        digest = random_mix(digest + (uint64_t)(cells[i].y * USED + cells[i].x));
    return digest;
}

static void play_tick(struct story *story, struct hounded_query *queries, int count)
{
    uint64_t skipped = digest_route(story, &queries[CROWD - 1]);
    for (int i = count == 1 ? 700 : 2; i; i--) {
        struct hounded_point cell = anywhere(story);
        change(story, cell, (int[]){0, 1, 1, 1, 1, 1, 1, 200}[random_below(&story->random, 8)]);
    }
    struct hounded_point prey = anywhere(story);
    change(story, prey, 1);
    for (int i = 0; i < count; i++) {
        queries[i].to = prey;
        change(story, queries[i].from, 1);
    }
    while (ran_out(story, hounded_plan(story->map, queries, count)))
        continue;
    for (struct hounded_query *query = queries; query < queries + count; query++) {
        struct point from = {query->from.x, query->from.y};
        if (story->oracle)
            assert_true(fabs(oracle_cost(story->oracle, from, (struct point){prey.x, prey.y}) -
                             query->cost) < 1e-6);
        story->digest =
            random_mix(story->digest + (uint64_t)(query->next.y * USED + query->next.x));
        query->from = query->next;
    }
    /* A hunter that sat this tick out still has its route, though the map has changed under it. */
    if (story->oracle && count < CROWD)
        assert_true(skipped && digest_route(story, &queries[CROWD - 1]) == skipped);
}

static void *tell(void *argument)
{
    static const int counts[] = {CROWD, 2, 12, CROWD, 1, 3};
    static const struct hounded_portal portal = {{1, 1}, {20, 20}};
    struct story *story = argument;
    unsigned char costs[SIDE * SIDE] = {};
    for (int y = 0; y < USED; y++)
        memset(costs + y * story->side, 1, USED);
    struct hounded_options options = {story->side, story->side, costs,    8,
                                      &portal,     1,           allocate, &story->heap};
    while (ran_out(story, hounded_map_create(&options, &story->map)))
        continue;
    story->random = random_start(1, 0);
    struct hounded_query queries[CROWD];
    for (int i = 0; i < CROWD; i++)
        queries[i] = (struct hounded_query){.hunter = i * 7919 % 101, .from = anywhere(story)};
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        play_tick(story, queries, counts[i]);
    hounded_map_free(story->map);
    return nullptr;
}

static void fail_each_allocation(int side)
{
    struct story whole = {side, .oracle = oracle_new(USED, USED, 8)};
    oracle_add_portal(whole.oracle, (struct point){1, 1}, (struct point){20, 20});
    tell(&whole);
    oracle_free(whole.oracle);
    assert_true(whole.heap.allocations > 100 && !whole.heap.blocks && !whole.failures);
    for (long failing = 1; failing <= whole.heap.allocations; failing++) {
        struct story story = {side, .heap.failing = failing};
        tell(&story);
        assert_int_equal(story.failures, story.heap.allocations >= failing);
        assert_int_equal(story.heap.blocks, 0);
        assert_true(story.digest == whole.digest);
    }
}

TEST(any_allocation_can_fail_with_no_leak_and_no_wrong_answer)
{
    fail_each_allocation(USED);
    fail_each_allocation(SIDE);
}

static void *tell_many(void *argument)
{
    struct story *story = argument;
    for (int i = 0; i < 30; i++) {
        story->heap = (struct heap){.failing = 10 * i};
        tell(story);
    }
    return nullptr;
}

TEST(separate_maps_serve_separate_threads)
{
    struct story alone = {.side = SIDE}, stories[4];
    pthread_t threads[COUNT_OF(stories)];
    tell_many(&alone);
    for (size_t i = 0; i < COUNT_OF(stories); i++) {
        stories[i] = (struct story){.side = SIDE};
        assert_int_equal(pthread_create(&threads[i], nullptr, tell_many, &stories[i]), 0);
    }
    for (size_t i = 0; i < COUNT_OF(stories); i++) {
        pthread_join(threads[i], nullptr);
        assert_true(stories[i].digest == alone.digest && stories[i].failures == alone.failures);
    }
}
