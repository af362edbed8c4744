/*
 * A route from a blocked cell is one step off it, and then a route on the map as it is: a diagonal
 * past that cell never beats the straight step from it. So a scout is planned from each cell that a
 * hunter can step to, and the hunter follows its best. The scouts share the planner's fields.
 */
#include "path/library/crowd.h"

#include "path/incremental/jump.h"
#include "path/library/nearest.h"

/* A hunter, its scouts, and the best answer so far. */
struct departure {
    struct plan plan;
    int first_scout;
    const struct plan *best; /* NULL while its own cell is the nearest */
};

/* A field costs by the map, a search of cells by the square of its length, and jumps far less. */
bool crowd_should_share(const struct planner *planner, const struct plan *plans, int count)
{
    const struct grid *grid = planner->context.grid;
    if (count < PLANNER_CROWD_SIZE || (planner->context.may_jump && jump_graph_suits(grid)))
        return false;
    int64_t work = 0;
    for (int i = 0; i < count; i++)
        work += nearest_squared_distance(grid, plans[i].from, grid_point(grid, plans[i].to));
    return work >= grid->cell_count;
}

/* The moves that a blocked cell would have if it were open. */
static unsigned exits_if_open(const struct search_context *context, int cell)
{
    const struct grid *grid = context->grid;
    unsigned exits = grid->costs[grid_twin(grid, cell)] ? 1U << DIRECTION_PORTAL : 0;
    for (int direction = 0; direction < context->settings.moves; direction++) {
        bool passes = direction < DIRECTION_UP_RIGHT || grid->diagonal.cuts_corners ||
                      (exits >> (direction & 3) & exits >> ((direction + 1) & 3) & 1);
        if (passes && grid->costs[cell + grid->offsets[direction]])
            exits |= 1U << direction;
    }
    return exits;
}

/* Nearest, then cheapest, then first in reading order. Its scouts are in the order of its exits. */
static void follow_best(const struct search_context *context, struct departure *departure,
                        const struct plan *scout)
{
    const struct grid *grid = context->grid;
    struct plan *plan = &departure->plan;
    struct point target = grid_point(grid, plan->to);
    int least = nearest_squared_distance(grid, plan->from, target);
    *plan = (struct plan){plan->hunter, plan->from, plan->from, 0, .next = plan->from};
    for (unsigned exits = exits_if_open(context, plan->from); exits; scout++) {
        struct grid_step step = grid_take_exit(grid, plan->from, &exits);
        int squared = nearest_squared_distance(grid, scout->to, target);
        int64_t cost = (int64_t)step.length * grid->costs[step.cell] + scout->cost;
        if (squared != least     ? squared < least
            : cost != plan->cost ? cost < plan->cost
                                 : scout->to < plan->to) {
            *plan = (struct plan){plan->hunter, plan->from, scout->to, cost, .next = step.cell};
            least = squared;
            departure->best = scout;
        }
    }
}

static int compare_departures(const void *first, const void *second)
{
    return ((const struct departure *)first)->plan.to - ((const struct departure *)second)->plan.to;
}

void crowd_step_off(struct planner *planner, const struct plan *plans, int count, int first_unused,
                    crowd_listener *listener, void *context)
{
    const struct grid *grid = planner->context.grid;
    struct departure *departures = memory_new(count, sizeof *departures);
    struct plan *scouts = memory_new(count, GRID_MAX_STEPS * sizeof *scouts);
    int scout_count = 0;
    for (int i = 0; i < count; i++) {
        departures[i] = (struct departure){plans[i], scout_count, NULL};
        for (unsigned exits = exits_if_open(&planner->context, plans[i].from); exits; scout_count++)
            scouts[scout_count] =
                (struct plan){first_unused + scout_count,
                              grid_take_exit(grid, plans[i].from, &exits).cell, .to = plans[i].to};
    }
    planner_serve(planner, first_unused + scout_count);
    nearest_aim(planner, scouts, scout_count);
    planner_plan(planner, scouts, scout_count);
    for (int i = 0; i < count; i++)
        follow_best(&planner->context, &departures[i], scouts + departures[i].first_scout);

    /* By target, since a field that is only lent floods again for each change of target. */
    qsort(departures, count, sizeof *departures, compare_departures);
    for (int i = 0; i < count; i++) {
        const int *cells = NULL;
        int length = departures[i].best ? planner_route(planner, departures[i].best, &cells) : 0;
        listener(context, &departures[i].plan, cells, length);
    }
    memory_free(scouts);
    memory_free(departures);
}
