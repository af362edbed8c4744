/* Packs whose hunters make their cells dear to one another, and long searches over rough ground. */
#include "path/planner.h"
#include "support/oracle.h"
#include "support/test.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"

enum { PACK = 12, SMALL_SIDE = 24, LARGE_SIDE = 130 };

struct ground {
    struct random random;
    struct grid *grid;
    struct oracle *oracle;
    struct planner *planner;
    struct point *places;
    int hunters[PACK], prey;
};

static int any_open_cell(struct ground *ground)
{
    int cell = GRID_NO_CELL;
    while (!ground->grid->costs[cell] || grid_twin(ground->grid, cell))
        cell = random_below(&ground->random, ground->grid->cell_count);
    return cell;
}

/* Walls and, among cells that cost `least`, a few dearer ones. Odd seeds have 8 moves. */
static struct ground lay_ground(int side, int least, uint64_t seed)
{
    struct ground ground = {random_start(seed, 0), .grid = grid_new(side, side, nullptr),
                            .places = memory_new((size_t)side * side, sizeof(struct point))};
    for (int i = 0; i < side * side; i++) {
        int roll = random_below(&ground.random, 10);
        grid_set_cost(ground.grid, grid_cell(ground.grid, i % side, i / side),
                      roll < 2 ? GRID_BLOCKED : least + (roll < 5) * roll);
    }
    int portal = any_open_cell(&ground), twin = any_open_cell(&ground);
    if (seed % 3 == 0 && portal != twin)
        grid_add_portal(ground.grid, portal, twin);
    struct planner_settings settings = {.moves = seed % 2 ? 8 : 4, .short_life = true};
    struct error error;
    ground.oracle = oracle_from_grid(ground.grid, settings.moves);
    ground.planner = planner_new(ground.grid, settings, PACK, &error);
    for (int i = 0; i < PACK; i++)
        ground.hunters[i] = any_open_cell(&ground);
    ground.prey = any_open_cell(&ground);
    return ground;
}

static void release(struct ground *ground)
{
    planner_free(ground->planner);
    oracle_free(ground->oracle);
    grid_free(ground->grid);
    free(ground->places);
}

static void set_cost(struct ground *ground, int cell, int cost)
{
    grid_set_cost(ground->grid, cell, cost);
    oracle_set_cost(ground->oracle, grid_point(ground->grid, cell), cost);
}

/* The prey mostly steps, and now and then jumps. A wall may be dug or built beside it. */
static void move_on(struct ground *ground, int least)
{
    struct grid_step steps[GRID_MAX_STEPS];
    int count = grid_steps(ground->grid, 4, ground->prey, steps);
    ground->prey = count && random_below(&ground->random, 20)
                       ? steps[random_below(&ground->random, count)].cell
                       : any_open_cell(ground);
    int x = random_below(&ground->random, ground->grid->width);
    int cell = grid_cell(ground->grid, x, grid_point(ground->grid, ground->prey).y);
    if (cell != ground->prey && !random_below(&ground->random, 4))
        set_cost(ground, cell, ground->grid->costs[cell] ? GRID_BLOCKED : least);
}

static void check_route(struct ground *ground, const struct plan *plan)
{
    const struct grid *grid = ground->grid;
    const int *route;
    int length = planner_route(ground->planner, plan, &route);
    assert_int_equal(length, oracle_route(ground->oracle, grid_point(grid, plan->from),
                                          grid_point(grid, plan->to), false, ground->places));
    for (int i = 0; i < length; i++)
        assert_int_equal(route[i], grid_cell(grid, ground->places[i].x, ground->places[i].y));
    assert_true(oracle_agrees(oracle_walk(ground->oracle, ground->places, length), plan->cost));
    assert_int_equal(plan->next, length > 1 ? route[1] : plan->from);
}

/* Plans for some hunters, checks them, and moves them, with their cells at cost `dear`. */
static void take_turn(struct ground *ground, int first, int count, int dear, struct plan *plans)
{
    for (int i = 0; i < count; i++)
        plans[i] = (struct plan){first + i, ground->hunters[first + i], .to = ground->prey};
    planner_plan(ground->planner, plans, count);
    for (int i = 0; i < count; i++)
        check_route(ground, &plans[i]);
    for (int i = 0; i < count; i++) {
        bool goes_on = plans[i].next != plans[i].from;
        ground->hunters[first + i] = goes_on ? plans[i].next : any_open_cell(ground);
        if (!dear)
            continue;
        set_cost(ground, plans[i].from, 1);
        set_cost(ground, ground->hunters[first + i], dear);
    }
}

TEST(hunters_that_take_turns_are_guided_along_the_same_routes)
{
    for (uint64_t seed = 0; seed < 6; seed++) {
        struct ground ground = lay_ground(SMALL_SIDE, 1, seed);
        int guided = 0, rounds = seed ? 40 : 300;
        for (int turn = 0; turn < rounds * PACK; turn++) {
            struct plan plan;
            if (turn % PACK == 0)
                move_on(&ground, 1);
            take_turn(&ground, turn % PACK, 1, seed < 4 ? 11 : UINT8_MAX, &plan);
            guided += turn >= PACK && plan.outcome == PLAN_SEARCHED; /* a tree would restart */
        }
        assert_true(guided > rounds * PACK / 2);
        release(&ground);
    }
}

TEST(a_pack_whose_cells_change_on_every_tick_goes_straight_to_its_field)
{
    for (uint64_t seed = 0; seed < 6; seed++) {
        struct ground ground = lay_ground(SMALL_SIDE, 1, seed);
        int shared = 0, routed = 0;
        for (int tick = 0; tick < 40; tick++) {
            struct plan plans[PACK];
            move_on(&ground, 1);
            take_turn(&ground, 0, PACK, 4, plans);
            for (int i = 0; tick > 2 && i < PACK; i++) {
                routed += plans[i].cost != COST_NO_ROUTE;
                shared += plans[i].outcome == PLAN_SHARED;
            }
        }
        assert_true(shared > routed * 3 / 4);
        release(&ground);
    }
}

/* The floor's least cost falls halfway, and landmarks come, go at each dig, and come again. */
TEST(a_long_search_keeps_its_routes_as_its_estimate_changes)
{
    int with_landmarks = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        struct ground ground = lay_ground(LARGE_SIDE, 2, seed);
        for (int tick = 0; tick < 100; tick++) {
            struct plan plan;
            move_on(&ground, tick < 50 ? 2 : 1);
            if (tick % 2) {
                for (int i = 0; i < 4; i++) {
                    plan = (struct plan){1, any_open_cell(&ground), .to = any_open_cell(&ground)};
                    planner_plan(ground.planner, &plan, 1);
                }
            }
            take_turn(&ground, 0, 1, 0, &plan);
            with_landmarks += planner_adds_landmarks(ground.planner);
        }
        release(&ground);
    }
    assert_true(with_landmarks > 0);
}

TEST(floor_that_is_all_dear_takes_no_more_search_than_plain_floor)
{
    for (int side = SMALL_SIDE; side <= LARGE_SIDE; side += LARGE_SIDE - SMALL_SIDE) {
        int64_t expanded[2];
        for (int cost = 1; cost <= 2; cost++) {
            struct grid *grid = grid_new(side, side, nullptr);
            for (int i = 0; i < side * side; i++)
                grid_set_cost(grid, grid_cell(grid, i % side, i / side),
                              i % side == side / 2 && i / side < side * 3 / 4 ? GRID_BLOCKED
                                                                              : cost);
            struct planner *planner = planner_new_default(grid, 8);
            struct plan plan = {0, grid_cell(grid, 0, 0),
                                .to = grid_cell(grid, side - 2, side / 2)};
            planner_plan(planner, &plan, 1);
            expanded[cost - 1] = plan.expanded;
            planner_free(planner);
            grid_free(grid);
        }
        assert_in_range(expanded[1], 1, expanded[0] + expanded[0] / 8);
    }
}
