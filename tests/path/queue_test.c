#include "base/random.h"
#include "path/queue.h"
#include "support/test.h"

enum { CELLS = 600 };

static int64_t lowest_of(const int64_t *keys)
{
    int64_t lowest = COST_NO_ROUTE;
    for (int cell = 0; cell < CELLS; cell++)
        lowest = keys[cell] < lowest ? keys[cell] : lowest;
    return lowest;
}

TEST(cells_come_out_by_key_whatever_order_they_went_in)
{
    struct random random = random_start(1, 0);
    struct queue queue = {};
    for (int spread = 1; spread <= 100000; spread *= 10) {
        int64_t keys[CELLS]; /* COST_NO_ROUTE for a cell that is not queued */
        for (int cell = 0; cell < CELLS; cell++)
            keys[cell] = COST_NO_ROUTE;
        queue_clear(&queue);
        for (int i = 0; i < 10000; i++) {
            int cell = random_below(&random, CELLS);
            if (keys[cell] == COST_NO_ROUTE) {
                keys[cell] = random_below(&random, spread) - spread / 2;
                queue_push(&queue, keys[cell], cell);
            } else {
                cell = queue_pop(&queue);
                assert_int_equal(keys[cell], lowest_of(keys));
                keys[cell] = COST_NO_ROUTE;
            }
            assert_int_equal(queue_lowest(&queue), lowest_of(keys));
        }
    }
    queue_release(&queue);
}

TEST(the_latest_of_a_tie_comes_out_first)
{
    struct queue queue = {};
    for (int cell = 1; cell <= 3; cell++)
        queue_push(&queue, 7, cell);
    for (int cell = 3; cell >= 1; cell--)
        assert_int_equal(queue_pop(&queue), cell);
    queue_release(&queue);
}

TEST(a_ring_gives_out_its_lowest_key_however_often_its_front_goes_round)
{
    struct random random = random_start(2, 0);
    static struct ring ring;
    int64_t keys[CELLS];
    int under[CELLS];
    for (int cell = 0; cell < CELLS; cell++)
        keys[cell] = COST_NO_ROUTE;
    for (int i = 0; i < 20000; i++) {
        int cell = 1 + random_below(&random, i % 2000 < 1000 ? 8 : CELLS - 1);
        if (keys[cell] == COST_NO_ROUTE) {
            keys[cell] = ring.front + random_below(&random, i % 2 ? 3 : RING_KEYS);
            assert_true(ring_spans(&ring, keys[cell]));
            under[cell] = ring_push(&ring, keys[cell], cell);
        } else {
            assert_int_equal(ring_lowest(&ring), lowest_of(keys));
            cell = ring_top(&ring);
            assert_int_equal(keys[cell], lowest_of(keys));
            ring_pop(&ring, under[cell]);
            keys[cell] = COST_NO_ROUTE;
        }
    }
    assert_true(ring.front > 10 * RING_KEYS);
    assert_false(ring_spans(&ring, ring.front - 1) || ring_spans(&ring, ring.front + RING_KEYS));
}
