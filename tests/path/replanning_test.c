/*
 * Seeded chases over random, changing maps. Every answer is held against the oracle, against a
 * planner with no history, and against the events that an observer saw.
 */
#include "support/oracle.h"
#include "support/test.h"

#include "base/memory.h"
#include "base/random.h"
#include "path/planner.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_HUNTERS = PLANNER_CROWD_SIZE + 8, TARGETS = 2, FRESH_EVERY = 3 };

/* A large world is a small one in the corner of a large map, which keeps the oracle quick. */
enum { LARGE_SIDE = 128, MOST_SIDE = 44 };

/* Each chance is out of 100, on each tick. */
struct habits {
    int walls, terrain; /* of a cell */
    int change, jump, stray;
};

struct world {
    uint64_t seed;
    int tick;
    struct random random;
    struct habits habits;
    struct planner_settings settings;
    bool large;
    int width, height; /* of the part that is in use */
    struct grid *grid;
    struct oracle *oracle;
    struct planner *planner;
    int hunter_count, places[MOST_HUNTERS], targets[TARGETS], target_count;
    struct plan plans[MOST_HUNTERS];
    int plan_count;
    int last_changed;
    bool observed;
    int64_t expansions_seen[MOST_HUNTERS];
    bool upheaved; /* most of the map has changed at once */
    int raisings;  /* steps of a field's target that raised the cells behind it */
    int leaps;     /* events whose parent is neither a neighbour nor a twin */
};

struct tally {
    int replans, unreachable;
    int dearer; /* routes that cost more than the cheapest */
    int leaps, leaps_after_upheaval, raisings;
    int shared_by_few; /* answers from a field, outside a crowd */
    int outcomes[PLAN_GAVE_UP + 1];
};

static bool chance(struct world *world, int percent)
{
    return random_below(&world->random, 100) < percent;
}

static int one_of(struct world *world, int first, int second, int third)
{
    return (int[]){first, second, third}[random_below(&world->random, 3)];
}

static int any_cell(struct world *world)
{
    int x = random_below(&world->random, world->width);
    return grid_cell(world->grid, x, random_below(&world->random, world->height));
}

static int open_cell_if_lucky(struct world *world)
{
    int cell = any_cell(world);
    for (int tries = 0; tries < 5 && !world->grid->costs[cell]; tries++)
        cell = any_cell(world);
    return cell;
}

static void roll_cost(struct world *world, int cell, int walls)
{
    int cost = chance(world, world->habits.terrain) ? one_of(world, 2, 4, 4) : 1;
    if (world->large && cost > 1 && chance(world, 5))
        cost = UINT8_MAX;
    if (chance(world, walls))
        cost = GRID_BLOCKED;
    grid_set_cost(world->grid, cell, cost);
    oracle_set_cost(world->oracle, grid_point(world->grid, cell), cost);
}

static void add_portals(struct world *world)
{
    for (int pairs = one_of(world, 1, 2, GRID_MAX_PORTALS); pairs; pairs--) {
        int first = any_cell(world), second = any_cell(world);
        if (first == second || grid_twin(world->grid, first) || grid_twin(world->grid, second))
            continue;
        grid_add_portal(world->grid, first, second);
        oracle_add_portal(world->oracle, grid_point(world->grid, first),
                          grid_point(world->grid, second));
    }
}

static void count_expansion(void *context, const struct search_event *event)
{
    struct world *world = context;
    assert_in_range(event->hunter, 0, world->hunter_count - 1);
    world->expansions_seen[event->hunter] += event->kind == SEARCH_EXPAND;
    world->raisings += event->kind == SEARCH_SHIFT && event->g < 0;
    world->leaps += event->kind == SEARCH_OPEN && event->parent &&
                    !grid_twin(world->grid, event->cell) &&
                    grid_cells_apart(world->grid, event->parent, event->cell) > 2;
}

static void build_map(struct world *world)
{
    bool plain = world->settings.algorithm == ALGORITHM_JPS;
    int most = one_of(world, 6, 14, 24) + (world->large ? one_of(world, 0, 6, MOST_SIDE - 26) : 0);
    int width = 1 + random_below(&world->random, most), height = most + 2 - width / 2;
    world->habits.walls = one_of(world, world->large ? 2 : 5, world->large ? 12 : 20, 33);
    world->habits.terrain = plain          ? 0
                            : world->large ? one_of(world, 0, 0, 3)
                                           : one_of(world, 0, 10, 50);
    world->habits.change = one_of(world, 0, 15, 70);
    world->habits.jump = one_of(world, 0, 3, 30);
    world->habits.stray = one_of(world, 0, 3, 30);
    static const uint8_t rock[LARGE_SIDE * LARGE_SIDE];
    world->width = width;
    world->height = height;
    world->grid =
        world->large ? grid_new(LARGE_SIDE, LARGE_SIDE, rock) : grid_new(width, height, NULL);
    world->oracle = oracle_new(width, height, world->settings.moves);
    for (int i = 0; i < width * height; i++)
        roll_cost(world, grid_cell(world->grid, i % width, i / width), world->habits.walls);
    if (!plain && chance(world, 40))
        add_portals(world);
}

static void world_start(struct world *world, struct planner_settings settings, bool large,
                        uint64_t seed)
{
    *world = (struct world){
        .seed = seed, .random = random_start(seed, 0), .settings = settings, .large = large};
    world->settings.moves = chance(world, 50) ? 4 : 8;
    world->settings.unrelated = chance(world, 3);
    build_map(world);
    world->hunter_count =
        chance(world, 4) ? MOST_HUNTERS - 3 : one_of(world, 1, 1, chance(world, 70) ? 4 : 12);
    world->target_count = one_of(world, 1, 1, TARGETS);
    for (int i = 0; i < world->hunter_count; i++)
        world->places[i] = open_cell_if_lucky(world);
    for (int i = 0; i < TARGETS; i++)
        world->targets[i] = world->last_changed = open_cell_if_lucky(world);

    struct error error;
    world->planner = planner_new(world->grid, world->settings, world->hunter_count, &error);
    assert_non_null(world->planner);
    world->observed = chance(world, 30);
    if (world->observed)
        planner_observe(world->planner, count_expansion, world);
}

static int step_at_random(struct world *world, int cell)
{
    struct grid_step steps[GRID_MAX_STEPS];
    int count = grid_steps(world->grid, world->settings.moves, cell, steps);
    return count ? steps[random_below(&world->random, count)].cell : open_cell_if_lucky(world);
}

/* Changes fall mostly where they matter: on a route, under its ends, and on one door again. */
static int cell_to_change(struct world *world, const int *route, int length)
{
    if (length && chance(world, 30))
        return route[random_below(&world->random, length)];
    if (world->grid->portal_count && chance(world, 10))
        return world->grid->portals[random_below(&world->random, 2 * world->grid->portal_count)];
    if (chance(world, 10))
        return chance(world, 50) ? world->places[0] : world->targets[0];
    return chance(world, 30) ? world->last_changed : any_cell(world);
}

static void world_move_on(struct world *world)
{
    const int *route = NULL;
    int length = world->plan_count ? planner_route(world->planner, world->plans, &route) : 0;
    for (int i = 0; i < world->plan_count; i++) {
        int *place = &world->places[world->plans[i].hunter];
        if (*place == world->plans[i].to || chance(world, world->habits.stray / 3))
            *place = open_cell_if_lucky(world);
        else if (chance(world, world->habits.stray))
            *place = step_at_random(world, *place);
        else if (chance(world, 80))
            *place = world->plans[i].next;
    }
    for (int *target = world->targets; target < world->targets + TARGETS; target++)
        if (chance(world, world->habits.jump))
            *target = open_cell_if_lucky(world);
        else if (chance(world, 85))
            *target = step_at_random(world, *target);
    while (chance(world, world->habits.change)) {
        world->last_changed = cell_to_change(world, route, length);
        roll_cost(world, world->last_changed, 35);
    }
    if (world->large && world->tick == 10 && world->width * world->height > 400 &&
        chance(world, 30)) {
        for (int i = 0; i < 1000; i++)
            roll_cost(world, any_cell(world), 20);
        world->upheaved = true;
    }
    if (chance(world, 1))
        planner_forget(world->planner);
}

/* A hunter sits some ticks out, so the crowd rule comes into force and lapses. */
static void world_plan(struct world *world)
{
    world->plan_count = 0;
    for (int i = 0; i < world->hunter_count; i++)
        if (chance(world, 92))
            world->plans[world->plan_count++] = (struct plan){
                .hunter = i,
                .from = world->places[i],
                .to = world->targets[i % 16 == 1 ? world->target_count - 1 : 0],
            };
    memset(world->expansions_seen, 0, sizeof world->expansions_seen);
    planner_plan(world->planner, world->plans, world->plan_count);
}

static void require(const struct world *world, const struct plan *plan, bool holds,
                    const char *promise)
{
    if (holds)
        return;
    struct point from = grid_point(world->grid, plan->from), to = grid_point(world->grid, plan->to);
    fail_msg("%s: %s, %s, %d moves, %dx%d, seed %d, tick %d, hunter %d from %d,%d to %d,%d",
             promise, algorithm_names[world->settings.algorithm],
             heuristic_names[world->settings.heuristic], world->settings.moves, world->width,
             world->height, (int)world->seed, world->tick, plan->hunter, from.x, from.y, to.x,
             to.y);
}

static void check_cost(struct world *world, const struct plan *plan, struct tally *tally)
{
    double cheapest = oracle_cost(world->oracle, grid_point(world->grid, plan->from),
                                  grid_point(world->grid, plan->to));
    if (cheapest < 0) {
        require(world, plan, plan->cost == COST_NO_ROUTE && plan->outcome == PLAN_UNREACHABLE,
                "no route is invented");
        require(world, plan, plan->expanded == 0, "no route takes no search");
        tally->unreachable++;
        return;
    }
    require(world, plan, plan->cost != COST_NO_ROUTE, "a route is found");
    if (oracle_agrees(cheapest, plan->cost))
        return;
    tally->dearer++;
    require(world, plan, !planner_is_exact(world->planner), "an exact route is the cheapest");
    if (world->settings.algorithm == ALGORITHM_WEIGHTED &&
        world->settings.heuristic == HEURISTIC_AUTO)
        require(world, plan,
                cost_in_steps(plan->cost) <= cheapest * world->settings.weight / 1000 + 1e-6,
                "weighted keeps its weight");
}

static void check_route(struct world *world, const struct plan *plan)
{
    const int *route;
    int length = planner_route(world->planner, plan, &route);
    require(world, plan,
            oracle_agrees(oracle_walk_cells(world->oracle, world->grid, route, length), plan->cost),
            "the route can be walked at its cost");
    require(world, plan, !length || (route[0] == plan->from && route[length - 1] == plan->to),
            "the route joins its ends");
    require(world, plan, plan->next == (length > 1 ? route[1] : plan->from),
            "the next cell is the route's");
}

static bool is_in_crowd(const struct world *world, const struct plan *plan)
{
    int count = 0;
    for (int i = 0; i < world->plan_count; i++)
        count += world->plans[i].to == plan->to && world->plans[i].cost != COST_NO_ROUTE;
    return count >= PLANNER_CROWD_SIZE;
}

static void check_rule_among_equals(struct world *world, const struct plan *plan)
{
    const struct grid *grid = world->grid;
    struct point places[MOST_SIDE * MOST_SIDE];
    const int *route;
    int length = planner_route(world->planner, plan, &route);
    bool same =
        oracle_route(world->oracle, grid_point(grid, plan->from), grid_point(grid, plan->to),
                     is_in_crowd(world, plan), places) == length;
    for (int i = 0; same && i < length; i++)
        same = route[i] == grid_cell(grid, places[i].x, places[i].y);
    require(world, plan, same, "the route is the one that the rule among equals picks");
}

static void check_against_fresh_planner(struct world *world)
{
    struct error error;
    struct planner_settings settings = world->settings;
    if (algorithm_info(settings.algorithm)->keeps_search) {
        settings.short_life = chance(world, 50);
        settings.unrelated = chance(world, 50);
    }
    struct planner *fresh = planner_new(world->grid, settings, world->hunter_count, &error);
    struct plan *plans = memory_copy(world->plans, world->plan_count, sizeof *plans);
    planner_plan(fresh, plans, world->plan_count);
    for (int i = 0; i < world->plan_count; i++) {
        const int *route, *fresh_route;
        int length = planner_route(world->planner, &world->plans[i], &route);
        bool same = planner_route(fresh, &plans[i], &fresh_route) == length &&
                    (!length || memcmp(route, fresh_route, length * sizeof *route) == 0);
        require(world, &plans[i], same, "the route depends on neither history nor hints");
    }
    planner_free(fresh);
    free(plans);
}

/*
 * Landmarks are measured on the map as it once was. They leave a route alone only where it is read
 * back from settled costs; in a plain search they also break its ties.
 */
static bool has_no_history(struct planner_settings settings)
{
    return settings.heuristic != HEURISTIC_LANDMARKS ||
           algorithm_info(settings.algorithm)->keeps_search;
}

static void run_world(struct planner_settings settings, bool large, uint64_t seed,
                      struct tally *tally)
{
    struct world world;
    world_start(&world, settings, large, seed);
    for (; world.tick < (world.upheaved ? 300 : 60); world.tick++) {
        world_move_on(&world);
        world_plan(&world);
        for (const struct plan *plan = world.plans; plan < world.plans + world.plan_count; plan++) {
            check_cost(&world, plan, tally);
            check_route(&world, plan);
            if (settings.algorithm == ALGORITHM_INCREMENTAL && planner_is_exact(world.planner))
                check_rule_among_equals(&world, plan);
            tally->shared_by_few += plan->outcome == PLAN_SHARED && !is_in_crowd(&world, plan);
            require(&world, plan,
                    !world.observed || world.expansions_seen[plan->hunter] == plan->expanded,
                    "the events add up");
            tally->outcomes[plan->outcome]++;
            tally->replans++;
        }
        *(world.upheaved ? &tally->leaps_after_upheaval : &tally->leaps) += world.leaps;
        world.leaps = 0;
        if (world.tick % (large ? 30 : FRESH_EVERY) == 0 && has_no_history(world.settings))
            check_against_fresh_planner(&world);
    }
    tally->raisings += world.raisings;
    planner_free(world.planner);
    oracle_free(world.oracle);
    grid_free(world.grid);
}

/* Runs new worlds until so many replans have had a route. Those without one come on top. */
static struct tally run_worlds(struct planner_settings settings, int replans)
{
    struct tally tally = {0};
    uint64_t seed =
        ((int)settings.algorithm * HEURISTIC_COUNT + (int)settings.heuristic) * UINT64_C(1000000);
    while (tally.replans - tally.unreachable < replans)
        run_world(settings, false, seed++, &tally);
    assert_true(tally.unreachable > 0);
    return tally;
}

/* `replans` with the default heuristic, and a tenth of that with each of the others. */
static struct tally check_exact(enum algorithm algorithm, int replans)
{
    for (enum heuristic_kind kind = HEURISTIC_AUTO + 1; kind < HEURISTIC_COUNT; kind++)
        run_worlds((struct planner_settings){algorithm, .heuristic = kind}, replans / 10);
    struct tally tally = run_worlds((struct planner_settings){.algorithm = algorithm}, replans);
    assert_int_equal(tally.dearer, 0);
    return tally;
}

static void assert_every_way_of_replanning(struct tally tally)
{
    for (enum plan_outcome outcome = PLAN_SEARCHED; outcome <= PLAN_RESTARTED; outcome++)
        assert_true(tally.outcomes[outcome] > 0);
}

TEST(incremental_is_exact_however_the_chase_and_the_map_change)
{
    struct tally tally = check_exact(ALGORITHM_INCREMENTAL, 120000);
    assert_every_way_of_replanning(tally);
    assert_true(tally.outcomes[PLAN_SHARED] > tally.shared_by_few && tally.shared_by_few > 0);
    assert_int_equal(tally.leaps, 0);
}

TEST(on_a_large_map_incremental_leaps_between_corners_to_the_same_routes)
{
    struct tally tally = {0};
    for (uint64_t seed = 0; seed < 600; seed++)
        run_world((struct planner_settings){0}, true, seed, &tally);
    assert_every_way_of_replanning(tally);
    assert_true(tally.leaps > 0 && tally.leaps_after_upheaval > 0 && tally.shared_by_few > 0);
    assert_true(tally.raisings > 0);
}

TEST(mtdlite_is_exact_however_the_chase_and_the_map_change)
{
    assert_every_way_of_replanning(check_exact(ALGORITHM_MTDLITE, 50000));
}

TEST(every_search_from_nothing_is_exact)
{
    static const enum algorithm algorithms[] = {
        ALGORITHM_ASTAR, ALGORITHM_DIJKSTRA, ALGORITHM_BIDIRECTIONAL,
        ALGORITHM_IDA,   ALGORITHM_JPS,      ALGORITHM_FIELD,
    };
    for (size_t i = 0; i < COUNT_OF(algorithms); i++)
        check_exact(algorithms[i], 12000);
}

TEST(an_overestimate_gives_dearer_routes_that_can_still_be_walked)
{
    static const enum algorithm algorithms[] = {
        ALGORITHM_INCREMENTAL, ALGORITHM_ASTAR, ALGORITHM_BIDIRECTIONAL,
        ALGORITHM_IDA,         ALGORITHM_JPS,   ALGORITHM_MTDLITE,
    };
    for (size_t i = 0; i < COUNT_OF(algorithms); i++) {
        struct planner_settings settings = {algorithms[i],
                                            .heuristic = HEURISTIC_EUCLIDEAN_SQUARED};
        assert_true(run_worlds(settings, 3000).dearer > 0);
    }
}

TEST(greedy_takes_dearer_routes_and_says_so)
{
    struct planner_settings settings = {.algorithm = ALGORITHM_GREEDY};
    assert_true(run_worlds(settings, 3000).dearer > 0);
}

TEST(weighted_keeps_within_its_weight)
{
    static const int weights[] = {1000, 1200, 2000, PLANNER_MAX_WEIGHT};
    for (size_t i = 0; i < COUNT_OF(weights); i++) {
        struct planner_settings settings = {ALGORITHM_WEIGHTED, .weight = weights[i]};
        assert_int_equal(run_worlds(settings, 3000).dearer > 0, weights[i] > 1000);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(incremental_is_exact_however_the_chase_and_the_map_change),
        cmocka_unit_test(on_a_large_map_incremental_leaps_between_corners_to_the_same_routes),
        cmocka_unit_test(mtdlite_is_exact_however_the_chase_and_the_map_change),
        cmocka_unit_test(every_search_from_nothing_is_exact),
        cmocka_unit_test(an_overestimate_gives_dearer_routes_that_can_still_be_walked),
        cmocka_unit_test(greedy_takes_dearer_routes_and_says_so),
        cmocka_unit_test(weighted_keeps_within_its_weight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
