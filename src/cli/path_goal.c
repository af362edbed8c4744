/* Where `hounded path` goes without --to. */
#include "cli/path.h"

#include "base/memory.h"

struct nearest_exit {
    const struct level *level;
    const struct grid *grid;
    int cell;
    int64_t cost;
};

static struct int_list list_cells(const struct level *level, const struct grid *grid,
                                  enum tile_kind kind)
{
    struct int_list cells = {0};
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            if (tile_kind_of(level_tile(level, x, y)) == kind)
                int_list_add(&cells, grid_cell(grid, x, y));
    return cells;
}

static void note_exit(void *context, const struct search_event *event)
{
    struct nearest_exit *nearest = context;
    if (event->kind != SEARCH_EXPAND ||
        tile_kind_of(level_at(nearest->level, grid_point(nearest->grid, event->cell))) != TILE_EXIT)
        return;
    if (event->g < nearest->cost || (event->g == nearest->cost && event->cell < nearest->cell)) {
        nearest->cell = event->cell;
        nearest->cost = event->g;
    }
}

/* On its way to any one exit, Dijkstra's search expands every nearer one. So one search is enough.
 */
static int find_nearest_exit(const struct level *level, const struct grid *grid,
                             struct int_list exits, int from, int moves)
{
    struct nearest_exit nearest = {level, grid, exits.items[0], COST_NO_ROUTE};
    struct planner_settings settings = {.algorithm = ALGORITHM_DIJKSTRA, .moves = moves};
    struct error error;
    struct planner *planner = planner_new(grid, settings, 1, &error);
    planner_observe(planner, note_exit, &nearest);
    for (size_t i = 0; i < exits.count && nearest.cost == COST_NO_ROUTE; i++)
        planner_plan(planner, &(struct plan){.from = from, .to = exits.items[i]}, 1);
    planner_free(planner);
    return nearest.cell;
}

int path_usual_goal(const struct level *level, const struct grid *grid, int from, int moves)
{
    struct int_list goals = list_cells(level, grid, TILE_EXIT);
    int goal = goals.count > 1 ? find_nearest_exit(level, grid, goals, from, moves) : GRID_NO_CELL;
    if (!goals.count)
        goals = list_cells(level, grid, TILE_GEM);
    if (goals.count == 1)
        goal = goals.items[0];
    free(goals.items);
    return goal;
}
