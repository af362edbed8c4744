/*
 * The regions say which cells can be reached, so the nearest are found with no search. If several
 * are as near, the hunter's kept search is aimed at each in turn, which seldom adds much to it.
 */
#include "path/library/nearest.h"

#include "path/algorithm.h"
#include "path/cell_map.h"

/* A target that is nearer than this to the hunter's region is found by rings alone. */
enum { FEW_RINGS = 8 };

/* A look for the cells of one region that are nearest to one target. */
struct lookout {
    const struct search_context *context;
    int region, target;
    struct point centre;
    int least;             /* the square of their distance */
    struct int_list cells; /* those of earlier looks, and from `first` on its own */
    size_t first;
};

static void consider(struct lookout *look, struct point place)
{
    const struct grid *grid = look->context->grid;
    if (!grid_contains(grid, place.x, place.y))
        return;
    int dx = place.x - look->centre.x, dy = place.y - look->centre.y, squared = dx * dx + dy * dy;
    int cell = grid_cell(grid, place.x, place.y);
    if (squared > look->least || !grid->costs[cell] ||
        regions_label(look->context->regions, cell) != look->region)
        return;
    if (squared < look->least)
        look->cells.count = look->first;
    look->least = squared;
    int_list_add(&look->cells, cell);
}

static void look_round(struct lookout *look, int radius)
{
    struct point centre = look->centre;
    for (int along = -radius; along < radius; along++) {
        consider(look, (struct point){centre.x + along, centre.y - radius});
        consider(look, (struct point){centre.x + radius, centre.y + along});
        consider(look, (struct point){centre.x - along, centre.y + radius});
        consider(look, (struct point){centre.x - radius, centre.y - along});
    }
}

static int compare_cells(const void *first, const void *second)
{
    return *(const int *)first - *(const int *)second;
}

/*
 * Looks in ever wider rings round the target. A hunter in a small pocket far away would make those
 * cover the map, so a flood of its region keeps pace with them, and whichever ends first is enough.
 */
static void look_for_nearest(struct lookout *look, int from)
{
    const struct grid *grid = look->context->grid;
    struct cell_map seen = {0};
    struct int_list flood = {0};
    size_t visited = 0;
    for (int radius = 1; radius * radius <= look->least && (!visited || visited < flood.count);
         radius++) {
        look_round(look, radius);
        if (radius == FEW_RINGS) {
            cell_map_init(&seen, grid);
            cell_map_set(&seen, from, 1);
            int_list_add(&flood, from);
        }
        for (int turn = 0; turn < radius && visited < flood.count; turn++) {
            int cell = flood.items[visited++];
            consider(look, grid_point(grid, cell));
            for (unsigned exits = search_exits(look->context, cell); exits;) {
                int next = grid_take_exit(grid, cell, &exits).cell;
                if (!(*cell_map_at(&seen, next))++)
                    int_list_add(&flood, next);
            }
        }
    }
    cell_map_release(&seen);
    memory_free(flood.items);
    qsort(look->cells.items + look->first, look->cells.count - look->first, sizeof(int),
          compare_cells);
}

/* The cells that are left to try for a plan that has a choice, and the cheapest so far. */
struct choice {
    struct plan *plan;
    size_t next, end;
    int64_t cost;
};

/* The hunters try a cell each at once, so that those with one target can share a search. */
static void choose_cheapest(struct planner *planner, const int *cells, struct choice *choices,
                            int count)
{
    struct plan *trials = memory_new(count, sizeof *trials);
    while (count) {
        for (int i = 0; i < count; i++)
            trials[i] = (struct plan){choices[i].plan->hunter, choices[i].plan->from,
                                      .to = cells[choices[i].next++]};
        planner_plan(planner, trials, count);
        int left = 0;
        for (int i = 0; i < count; i++) {
            struct choice choice = choices[i];
            if (trials[i].cost < choice.cost) {
                choice.cost = trials[i].cost;
                choice.plan->to = trials[i].to;
            }
            while (choice.next < choice.end &&
                   planner_estimate(planner, choice.plan->from, cells[choice.next]) >= choice.cost)
                choice.next++;
            if (choice.next < choice.end)
                choices[left++] = choice;
        }
        count = left;
    }
    memory_free(trials);
}

void nearest_aim(struct planner *planner, struct plan *plans, int count)
{
    struct lookout look = {.context = &planner->context};
    struct choice *choices = NULL;
    int choice_count = 0;
    for (struct plan *plan = plans; plan < plans + count; plan++) {
        if (search_has_route(look.context, plan))
            continue;
        int region = regions_label(look.context->regions, plan->from);
        if (!look.cells.items || region != look.region || plan->to != look.target) {
            look = (struct lookout){
                look.context, region,     plan->to,        grid_point(look.context->grid, plan->to),
                INT32_MAX,    look.cells, look.cells.count};
            look_for_nearest(&look, plan->from);
        }
        plan->to = look.cells.items[look.first];
        if (look.cells.count == look.first + 1)
            continue;
        choices = choices ? choices : memory_new(count, sizeof *choices);
        choices[choice_count++] =
            (struct choice){plan, look.first, look.cells.count, COST_NO_ROUTE};
    }
    if (choices)
        choose_cheapest(planner, look.cells.items, choices, choice_count);
    memory_free(choices);
    memory_free(look.cells.items);
}
