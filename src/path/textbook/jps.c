/*
 * Jump point search: A* that opens only the cells where a route may need to turn.
 *
 * Where every step costs the same, most routes are reorderings of one another, and only one order
 * is searched: sweeping moves first, then plain ones. With 8 moves the diagonals sweep; with 4, up
 * and down do. A plain run goes straight on until it passes the end of a wall, which forces a turn.
 * A sweep sends out plain runs at every step, and stops where one of them finds something.
 */
#include "path/textbook/frontier.h"

#define BIT(direction) (1U << (direction))

/* By direction: the plain runs that it sends out, if it sweeps. */
static const unsigned branches_of_4[8] = {
    [DIRECTION_UP] = BIT(DIRECTION_LEFT) | BIT(DIRECTION_RIGHT),
    [DIRECTION_DOWN] = BIT(DIRECTION_LEFT) | BIT(DIRECTION_RIGHT),
};
static const unsigned branches_of_8[8] = {
    [DIRECTION_UP_RIGHT] = BIT(DIRECTION_UP) | BIT(DIRECTION_RIGHT),
    [DIRECTION_DOWN_RIGHT] = BIT(DIRECTION_DOWN) | BIT(DIRECTION_RIGHT),
    [DIRECTION_DOWN_LEFT] = BIT(DIRECTION_DOWN) | BIT(DIRECTION_LEFT),
    [DIRECTION_UP_LEFT] = BIT(DIRECTION_UP) | BIT(DIRECTION_LEFT),
};

struct jps {
    const struct grid *grid;
    const unsigned *branches;
    struct frontier frontier;
};

static const char *objection(const struct search_context *context)
{
    if (context->grid->portal_count)
        return "jps cannot serve a map with portals; choose another algorithm, such as astar";
    if (context->grid->costly_cells)
        return "jps cannot serve a map with terrain costs (mud or water); choose another "
               "algorithm, such as astar";
    return nullptr;
}

static void *create(const struct search_context *context)
{
    struct jps *jps = memory_new(1, sizeof *jps);
    jps->grid = context->grid;
    jps->branches = context->settings.moves == 8 ? branches_of_8 : branches_of_4;
    frontier_init(&jps->frontier, context);
    return jps;
}

static void destroy(void *state)
{
    struct jps *jps = state;
    frontier_release(&jps->frontier);
    memory_free(jps);
}

/* The sides that are open at a cell of a plain run, and were walls one step before. */
static unsigned forced_sides(const struct grid *grid, int cell, int direction)
{
    unsigned sides = BIT((direction + 1) % 4) | BIT((direction + 3) % 4);
    return grid->exits[cell] & ~grid->exits[cell - grid->offsets[direction]] & sides;
}

/* Both return the jump point that they come to, or GRID_NO_CELL at a wall. */
static int run_plain(const struct jps *jps, int cell, int direction)
{
    while (jps->grid->exits[cell] & BIT(direction)) {
        cell += jps->grid->offsets[direction];
        if (cell == jps->frontier.estimator.target || forced_sides(jps->grid, cell, direction))
            return cell;
    }
    return GRID_NO_CELL;
}

static int run_sweep(const struct jps *jps, int cell, int direction)
{
    while (jps->grid->exits[cell] & BIT(direction)) {
        cell += jps->grid->offsets[direction];
        if (cell == jps->frontier.estimator.target)
            return cell;
        for (unsigned rest = jps->branches[direction]; rest; rest &= rest - 1)
            if (run_plain(jps, cell, __builtin_ctz(rest)) != GRID_NO_CELL)
                return cell;
    }
    return GRID_NO_CELL;
}

/* The direction of the straight line between two different cells. */
static int direction_between(const struct grid *grid, int from, int to)
{
    static const int by_signs[3][3] = {
        {DIRECTION_UP_LEFT, DIRECTION_UP, DIRECTION_UP_RIGHT},
        {DIRECTION_LEFT, 0, DIRECTION_RIGHT},
        {DIRECTION_DOWN_LEFT, DIRECTION_DOWN, DIRECTION_DOWN_RIGHT},
    };
    struct point a = grid_point(grid, from), b = grid_point(grid, to);
    return by_signs[1 + (b.y > a.y) - (b.y < a.y)][1 + (b.x > a.x) - (b.x < a.x)];
}

static unsigned directions_onward(const struct jps *jps, int cell)
{
    int parent = jps->frontier.parents[cell];
    /* The pruning trusts that a cell was reached by a cheapest route. */
    if (parent == GRID_NO_CELL || !estimator_is_consistent(&jps->frontier.estimator))
        return ~0U;
    int direction = direction_between(jps->grid, parent, cell);
    if (jps->branches[direction])
        return BIT(direction) | jps->branches[direction];
    unsigned sides = forced_sides(jps->grid, cell, direction), onward = BIT(direction) | sides;
    for (int diagonal = DIRECTION_UP_RIGHT; diagonal <= DIRECTION_UP_LEFT; diagonal++)
        if (branches_of_8[diagonal] & BIT(direction) && branches_of_8[diagonal] & sides)
            onward |= BIT(diagonal);
    return onward;
}

static void expand(struct jps *jps, int cell)
{
    const struct grid *grid = jps->grid;
    unsigned exits = search_exits(jps->frontier.context, cell) & directions_onward(jps, cell);
    while (exits) {
        int direction = __builtin_ctz(exits);
        int64_t length = grid_take_exit(grid, cell, &exits).length;
        int point = (jps->branches[direction] ? run_sweep : run_plain)(jps, cell, direction);
        if (point == GRID_NO_CELL)
            continue;
        int64_t g =
            frontier_g(&jps->frontier, cell) + length * ((point - cell) / grid->offsets[direction]);
        if (frontier_improves(&jps->frontier, point, g))
            frontier_open(&jps->frontier, point, cell, g);
    }
}

static void search(void *state, struct plan *plan, struct int_list *route)
{
    struct jps *jps = state;
    struct frontier *frontier = &jps->frontier;
    frontier_begin(frontier, plan);
    for (int cell; (cell = frontier_take(frontier)) != GRID_NO_CELL; expand(jps, cell)) {
        frontier_report(frontier, SEARCH_EXPAND, cell);
        plan->expanded++;
        if (cell == plan->to)
            break;
    }

    plan->cost = frontier_g(frontier, plan->to);
    for (int cell = plan->to; cell != plan->from;) {
        int parent = frontier->parents[cell];
        int offset = jps->grid->offsets[direction_between(jps->grid, cell, parent)];
        for (; cell != parent; cell += offset)
            int_list_add(route, cell);
    }
    int_list_add(route, plan->from);
    int_list_reverse(route);
}

const struct algorithm_type jps_type = {
    .objection = objection,
    .create = create,
    .destroy = destroy,
    .plan = search,
};
