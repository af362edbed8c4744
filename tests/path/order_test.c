/*
 * The order in which the textbook searches expand cells, against searches written as one would do
 * them on paper: a list that is scanned for its first cell, and a recursion for depth first.
 */
#include "support/test.h"
#include "support/worlds.h"

#include "base/error.h"
#include "base/memory.h"

#include <math.h>

enum { SIDE = 9, CELLS = SIDE * SIDE, MAPS = 150 };

/* In the documented order: up, right, down, left, then clockwise from up-right. */
static const struct point around[] = {{0, -1}, {1, 0}, {0, 1},  {-1, 0},
                                      {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};

/* Cells are numbered in reading order here. The search runs from the first to `goal`. */
struct paper {
    struct planner_settings settings;
    struct grid *grid;
    struct oracle *oracle;
    int goal;
    double g[CELLS];
    int opened[CELLS], clock; /* when each was last opened; 0 for never */
    bool closed[CELLS];
    struct int_list expected, seen;
};

static struct point place_of(int cell)
{
    return (struct point){cell % SIDE, cell / SIDE};
}

/* The cost of a step, or ORACLE_NO_ROUTE. */
static double step(const struct paper *paper, int cell, int direction, int *next)
{
    struct point ends[2] = {place_of(cell)};
    ends[1] = (struct point){ends[0].x + around[direction].x, ends[0].y + around[direction].y};
    *next = ends[1].y * SIDE + ends[1].x;
    return oracle_walk(paper->oracle, ends, 2);
}

static void close_cell(struct paper *paper, int cell)
{
    paper->closed[cell] = true;
    int_list_add(&paper->expected, grid_cell(paper->grid, cell % SIDE, cell / SIDE));
}

/* A stack gives the neighbours back in reverse. */
static void descend(struct paper *paper, int cell) /* NOLINT(misc-no-recursion): the definition */
{
    close_cell(paper, cell);
    for (int direction = paper->settings.moves, next; direction-- && !paper->closed[paper->goal];)
        if (step(paper, cell, direction, &next) > 0 && !paper->closed[next])
            descend(paper, next);
}

static double estimate(const struct paper *paper, int cell)
{
    int dx = abs(cell % SIDE - paper->goal % SIDE), dy = abs(cell / SIDE - paper->goal / SIDE);
    if (paper->settings.algorithm == ALGORITHM_DIJKSTRA)
        return 0;
    return dx + dy - (paper->settings.moves == 8 ? (2 - sqrt(2)) * fmin(dx, dy) : 0);
}

static bool goes_before(const struct paper *paper, int one, int other)
{
    enum algorithm algorithm = paper->settings.algorithm;
    enum ties ties = paper->settings.ties;
    bool older = paper->opened[one] < paper->opened[other];
    if (algorithm == ALGORITHM_BFS)
        return older;
    double h = estimate(paper, one) - estimate(paper, other), g = paper->g[one] - paper->g[other];
    double f =
        algorithm == ALGORITHM_GREEDY ? h : g + (algorithm == ALGORITHM_WEIGHTED ? 2 : 1) * h;
    if (fabs(f) > 1e-6)
        return f < 0;
    if (fabs(h) > 1e-6 && (ties == TIES_LOW_H || ties == TIES_HIGH_H))
        return (h < 0) == (ties == TIES_LOW_H);
    return older == (ties == TIES_OLDEST);
}

static void scan(struct paper *paper)
{
    bool improves = paper->settings.algorithm != ALGORITHM_BFS;
    for (paper->opened[0] = ++paper->clock; !paper->closed[paper->goal];) {
        int first = -1;
        for (int cell = 0; cell < CELLS; cell++)
            if (paper->opened[cell] && !paper->closed[cell] &&
                (first < 0 || goes_before(paper, cell, first)))
                first = cell;
        if (first < 0)
            return;
        close_cell(paper, first);
        for (int direction = 0, next; direction < paper->settings.moves; direction++) {
            double cost = step(paper, first, direction, &next), g = paper->g[first] + cost;
            if (cost > 0 && (!paper->opened[next] || (improves && g < paper->g[next] - 1e-6))) {
                paper->g[next] = g;
                paper->opened[next] = ++paper->clock;
            }
        }
    }
}

static void observe(void *context, const struct search_event *event)
{
    if (event->kind == SEARCH_EXPAND)
        int_list_add(context, event->cell);
}

/* Returns whether the map had a route. */
static bool check_map(struct planner_settings settings, uint64_t seed)
{
    struct random random = random_start(seed, 0);
    uint8_t costs[CELLS];
    for (int cell = 0; cell < CELLS; cell++)
        costs[cell] =
            (uint8_t[]){0, 1, 1, 1, 1, 1, 2, 4}[random_below(&random, 6 + (int)(seed % 3))];
    struct paper paper = {settings, grid_new(SIDE, SIDE, costs),
                          .goal = random_below(&random, CELLS)};
    paper.oracle = oracle_from_grid(paper.grid, settings.moves);

    struct error error;
    struct planner *planner = planner_new(paper.grid, settings, 1, &error);
    struct plan plan = {.from = grid_cell(paper.grid, 0, 0),
                        .to = grid_cell(paper.grid, paper.goal % SIDE, paper.goal / SIDE)};
    planner_observe(planner, observe, &paper.seen);
    planner_plan(planner, &plan, 1);
    bool joined = oracle_cost(paper.oracle, place_of(0), place_of(paper.goal)) >= 0;
    if (joined) {
        if (settings.algorithm == ALGORITHM_DFS)
            descend(&paper, 0);
        else
            scan(&paper);
        assert_int_equal(paper.seen.count, paper.expected.count);
        assert_memory_equal(paper.seen.items, paper.expected.items, paper.seen.count * sizeof(int));
    }
    free(paper.seen.items);
    free(paper.expected.items);
    planner_free(planner);
    oracle_free(paper.oracle);
    grid_free(paper.grid);
    return joined;
}

static void check_order(enum algorithm algorithm, enum ties ties, int moves)
{
    int routes = 0;
    for (uint64_t seed = 0; seed < MAPS; seed++)
        routes += check_map(
            (struct planner_settings){algorithm, .moves = moves, .weight = 2000, .ties = ties},
            seed);
    assert_true(routes > MAPS / 2);
}

TEST(bfs_is_first_in_first_out_whatever_the_costs)
{
    check_order(ALGORITHM_BFS, TIES_NEWEST, 4);
    check_order(ALGORITHM_BFS, TIES_NEWEST, 8);
}

TEST(dfs_visits_cells_as_the_recursion_does)
{
    check_order(ALGORITHM_DFS, TIES_NEWEST, 4);
    check_order(ALGORITHM_DFS, TIES_NEWEST, 8);
}

TEST(each_way_of_breaking_ties_expands_cells_as_on_paper)
{
    static const enum algorithm algorithms[] = {ALGORITHM_ASTAR, ALGORITHM_DIJKSTRA,
                                                ALGORITHM_GREEDY, ALGORITHM_WEIGHTED};
    for (size_t i = 0; i < COUNT_OF(algorithms); i++)
        for (enum ties ties = 0; ties < TIES_COUNT; ties++) {
            check_order(algorithms[i], ties, 4);
            if (ties != TIES_NEWEST && ties_suit(ties, algorithms[i]))
                check_order(algorithms[i], ties, 8); /* the usual queue may split a tie in two */
        }
}

TEST(bfs_takes_the_fewest_steps_through_mud_water_and_portals)
{
    int routes = 0;
    for (uint64_t seed = 0; seed < MAPS; seed++) {
        struct world world;
        world_start(&world, (struct planner_settings){.algorithm = ALGORITHM_BFS}, false, seed);
        for (int i = 0; i < world.width * world.height; i++) {
            struct point place = {i % world.width, i / world.width};
            oracle_set_cost(world.oracle, place, oracle_entry_cost(world.oracle, place) > 0);
        }
        world_plan(&world);
        for (int i = 0; world.settings.moves == 4 && i < world.plan_count; i++) {
            const struct plan *plan = &world.plans[i];
            const int *route;
            int steps = planner_route(world.planner, plan, &route) - 1;
            assert_int_equal(steps,
                             lround(oracle_cost(world.oracle, grid_point(world.grid, plan->from),
                                                grid_point(world.grid, plan->to))));
            routes += steps > 0;
        }
        world_release(&world);
    }
    assert_true(routes > 50);
}
