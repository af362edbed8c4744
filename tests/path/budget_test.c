/* However many hunters ask, and whatever they ask, what the library keeps stays within its budget.
 */
#include "path/library/hounded.h"

#include "base/memory.h"
#include "support/test.h"

#include <stdlib.h>

/* As docs/library.md has them. LENT allows for one more search and one more field. */
enum { BASE = 40 << 20, FOR_ROUTES = 32 << 20, PER_CELL = 48, PER_HUNTER = 512, LENT = 2 << 20 };

struct heap {
    size_t bytes, peak;
};

static void *allocate(void *context, void *block, size_t size)
{
    struct heap *heap = context;
    union header {
        size_t size;
        max_align_t alignment;
    } *header = block ? (union header *)block - 1 : nullptr;
    heap->bytes += size - (header ? header->size : 0);
    heap->peak = heap->bytes > heap->peak ? heap->bytes : heap->peak;
    if (!size) {
        free(header);
        return nullptr;
    }
    header = memory_resize(header, sizeof *header + size, 1);
    header->size = size;
    return header + 1;
}

struct scenario {
    int width, height, hunters, ticks;
    int (*cost)(int x, int y); /* or NULL for floor */

    /* Fills in the ends of a query, and returns what it should cost. */
    int (*ask)(const struct scenario *scenario, struct hounded_query *query, int tick);
};

static struct hounded_map *make_map(const struct scenario *scenario, struct heap *heap)
{
    int width = scenario->width, height = scenario->height;
    unsigned char *costs = malloc((size_t)width * height);
    assert_non_null(costs);
    for (int i = 0; i < width * height; i++)
        costs[i] = (unsigned char)(scenario->cost ? scenario->cost(i % width, i / width) : 1);
    struct hounded_map *map;
    struct hounded_options options = {width,          height, costs, 4, .allocate = allocate,
                                      .context = heap};
    assert_int_equal(hounded_map_create(&options, &map), 0);
    free(costs);
    return map;
}

static void assert_route_joins_ends(struct hounded_map *map, const struct hounded_query *query)
{
    struct hounded_point cells[HOUNDED_MAX_SIDE];
    int length = hounded_route(map, query->hunter, cells, HOUNDED_MAX_SIDE);
    assert_int_equal(length, query->cost < 0 ? 0
                                             : 1 + abs(query->to.x - query->from.x) +
                                                   abs(query->to.y - query->from.y));
    if (!length)
        return;
    assert_memory_equal(&cells[0], &query->from, sizeof *cells);
    assert_memory_equal(&cells[length > 1], &query->next, sizeof *cells);
    assert_memory_equal(&cells[length - 1], &query->to, sizeof *cells);
}

/* Returns the most bytes that were held at once, beyond the map's own. */
static size_t assert_within_budget(struct scenario scenario)
{
    struct heap heap = {};
    struct hounded_map *map = make_map(&scenario, &heap);
    size_t of_map = heap.peak = heap.bytes;
    struct hounded_query *queries = calloc(scenario.hunters, sizeof *queries);
    assert_non_null(queries);
    for (int tick = 0; tick < scenario.ticks; tick++) {
        for (int i = 0; i < scenario.hunters; i++) {
            queries[i].hunter = i;
            scenario.ask(&scenario, &queries[i], tick);
        }
        assert_int_equal(hounded_plan(map, queries, scenario.hunters), 0);
        for (int i = 0; i < scenario.hunters; i++) {
            assert_int_equal((int)queries[i].cost, scenario.ask(&scenario, &queries[i], tick));
            if (i % 97 == 0)
                assert_route_joins_ends(map, &queries[i]);
        }
    }
    size_t held = heap.peak - of_map;

    /* A route that was not kept is still the latest after a wall has gone up across it. */
    const struct hounded_query *last = &queries[scenario.hunters - 1];
    assert_int_equal(hounded_map_set_cost(map, last->next, 0), 0);
    assert_int_equal(hounded_plan(map, queries, scenario.hunters - 1), 0);
    assert_route_joins_ends(map, last);
    hounded_map_free(map);
    free(queries);
    size_t routes = scenario.width == HOUNDED_MAX_SIDE ? FOR_ROUTES : 0; /* the others are short */
    assert_in_range(held, 1,
                    routes + BASE + LENT + PER_CELL * (scenario.width + 2) * (scenario.height + 2) +
                        PER_HUNTER * scenario.hunters);
    return held;
}

/* A cell of its own for each number, as far as they go round, and never in the last column. */
static struct hounded_point place(const struct scenario *scenario, int number)
{
    int across = scenario->width - 1;
    return (struct hounded_point){number % across, number / across % scenario->height};
}

static int stand(const struct scenario *scenario, struct hounded_query *query, int tick)
{
    query->from = query->to = place(scenario, query->hunter + tick);
    return 0;
}

TEST(hunters_that_stand_on_their_targets_hold_no_search)
{
    assert_in_range(assert_within_budget((struct scenario){512, 512, 10000, 2, .ask = stand}), 1,
                    10000 * 1024);
}

static int step(const struct scenario *scenario, struct hounded_query *query, int tick)
{
    stand(scenario, query, tick);
    query->to.x++;
    return scenario->cost ? scenario->cost(query->to.x, query->to.y) : 1;
}

static int rough(int x, int y)
{
    return 1 + (x * 89 + y * 57) % HOUNDED_MAX_COST;
}

TEST(hunters_beside_their_targets_keep_within_the_budget)
{
    assert_within_budget((struct scenario){200, 200, 10000, 2, .ask = step});
    assert_within_budget((struct scenario){100, 100, 10000, 2, .ask = step});
}

TEST(hunters_that_stand_still_on_a_small_map_keep_within_the_budget)
{
    assert_within_budget((struct scenario){100, 100, 10000, 2, rough, stand});
}

/* A search that is begun again keeps the queues that it had for other directions. */
static int turn_about(const struct scenario *scenario, struct hounded_query *query, int tick)
{
    int number = query->hunter + 4567 * tick, across = scenario->width - 8;
    query->from = query->to =
        (struct hounded_point){4 + number % across, 4 + number / across % (scenario->height - 8)};
    query->to.x += tick & 1 ? 3 : -3;
    query->to.y += tick & 2 ? 3 : -3;
    return 6;
}

TEST(hunters_that_turn_about_keep_within_the_budget)
{
    assert_within_budget((struct scenario){100, 100, 5000, 5, .ask = turn_about});
}

static int halved(int x, int y)
{
    return x != 1 && y >= 0;
}

static int long_for(const struct scenario *scenario, struct hounded_query *query, int tick)
{
    stand(scenario, query, tick);
    query->from.x = query->to.x ? 0 : 2;
    return -1;
}

TEST(hunters_with_no_route_hold_no_search)
{
    assert_in_range(assert_within_budget((struct scenario){200, 200, 10000, 2, halved, long_for}),
                    1, 10000 * PER_HUNTER);
}

static int by_row(int x, int y)
{
    return y % 2 ? 0 : rough(x, y);
}

/* Crowds of 32, each with a target of its own at the far end of a row. */
static int throng(const struct scenario *scenario, struct hounded_query *query, int tick)
{
    int crowd = query->hunter / 32, rows = scenario->height / 2, y = crowd % rows * 2, cost = 0;
    query->from = (struct hounded_point){tick, y};
    query->to = (struct hounded_point){scenario->width - 1 - crowd / rows, y};
    for (int x = tick + 1; x <= query->to.x; x++)
        cost += by_row(x, y);
    return cost;
}

TEST(the_fields_of_many_crowds_keep_within_the_budget)
{
    assert_within_budget((struct scenario){100, 40, 32 * 1500, 2, by_row, throng});
}

static int go_far(const struct scenario *scenario, struct hounded_query *query, int tick)
{
    query->from = (struct hounded_point){tick, 0};
    query->to = (struct hounded_point){scenario->width - 1 - query->hunter, 0};
    return query->to.x - tick;
}

TEST(long_routes_keep_within_the_budget)
{
    assert_within_budget((struct scenario){HOUNDED_MAX_SIDE, 1, 700, 2, .ask = go_far});
}
