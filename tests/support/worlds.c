#include "support/worlds.h"

#include "base/error.h"

#include "support/test.h"

#include <string.h>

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
    int most =
        one_of(world, 6, 14, 24) + (world->large ? one_of(world, 0, 6, WORLD_MOST_SIDE - 26) : 0);
    int width = 1 + random_below(&world->random, most), height = most + 2 - width / 2;
    world->habits.walls = one_of(world, world->large ? 2 : 5, world->large ? 12 : 20, 33);
    world->habits.terrain = plain          ? 0
                            : world->large ? one_of(world, 0, 0, 3)
                                           : one_of(world, 0, 10, 50);
    world->habits.change = one_of(world, 0, 15, 70);
    world->habits.jump = one_of(world, 0, 3, 30);
    world->habits.stray = one_of(world, 0, 3, 30);
    static const uint8_t rock[WORLD_LARGE_SIDE * WORLD_LARGE_SIDE];
    world->width = width;
    world->height = height;
    world->grid = world->large ? grid_new(WORLD_LARGE_SIDE, WORLD_LARGE_SIDE, rock)
                               : grid_new(width, height, nullptr);
    world->oracle = oracle_new(width, height, world->settings.moves);
    for (int i = 0; i < width * height; i++)
        roll_cost(world, grid_cell(world->grid, i % width, i / width), world->habits.walls);
    if (!plain && chance(world, 40))
        add_portals(world);
}

void world_start(struct world *world, struct planner_settings settings, bool large, uint64_t seed)
{
    *world = (struct world){
        .seed = seed, .random = random_start(seed, 0), .settings = settings, .large = large};
    world->settings.moves = chance(world, 50) ? 4 : 8;
    world->settings.unrelated = chance(world, 3);
    build_map(world);
    world->hunter_count =
        chance(world, 4) ? WORLD_MOST_HUNTERS - 3 : one_of(world, 1, 1, chance(world, 70) ? 4 : 12);
    world->target_count = one_of(world, 1, 1, WORLD_TARGETS);
    for (int i = 0; i < world->hunter_count; i++)
        world->places[i] = open_cell_if_lucky(world);
    for (int i = 0; i < WORLD_TARGETS; i++)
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

void world_move_on(struct world *world)
{
    const int *route = nullptr;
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
    for (int *target = world->targets; target < world->targets + WORLD_TARGETS; target++)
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
void world_plan(struct world *world)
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

void world_release(struct world *world)
{
    planner_free(world->planner);
    oracle_free(world->oracle);
    grid_free(world->grid);
}
