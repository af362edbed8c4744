/*
 * The regions say which cells can be reached, so the nearest are found with no search. If several
 * are as near, the hunter's kept search is aimed at each in turn, which seldom adds much to it.
 */
#include "path/library/nearest.h"

#include "path/algorithm.h"
#include "path/cell_map.h"

#include <math.h>

enum {
    NEAR_RADIUS = 8, /* a target that is so near to the hunter's region is found with no flood */
    SCANS_PER_VISIT = 32, /* the flood visits one cell for every so many that are scanned */
};

/* A look for the cells of one region that are nearest to one target. */
struct lookout {
    const struct search_context *context;
    int region, target;
    struct point centre;
    int least;             /* the square of their distance */
    struct int_list cells; /* those of earlier looks, and from `first` on its own */
    size_t first;
};

int nearest_squared_distance(const struct grid *grid, int cell, struct point centre)
{
    struct point place = grid_point(grid, cell);
    int dx = place.x - centre.x, dy = place.y - centre.y;
    return dx * dx + dy * dy;
}

static void consider(struct lookout *look, int cell)
{
    int squared = nearest_squared_distance(look->context->grid, cell, look->centre);
    if (squared > look->least)
        return;
    if (squared < look->least)
        look->cells.count = look->first;
    look->least = squared;
    int_list_add(&look->cells, cell);
}

/* Considers the region's cells within a radius, row by row. Returns how many cells it scanned. */
static size_t scan_circle(struct lookout *look, int radius)
{
    const struct grid *grid = look->context->grid;
    const uint8_t *costs = grid->costs;
    struct point centre = look->centre;
    size_t scanned = 0;
    for (int y = centre.y > radius ? centre.y - radius : 0;
         y <= centre.y + radius && y < grid->height; y++) {
        int most = radius * radius < look->least ? radius * radius : look->least;
        int across = most - (y - centre.y) * (y - centre.y);
        if (across < 0)
            continue;
        int half = (int)sqrt(across);
        int cell = grid_cell(grid, centre.x > half ? centre.x - half : 0, y);
        int end =
            grid_cell(grid, centre.x + half < grid->width ? centre.x + half + 1 : grid->width, y);
        for (scanned += (size_t)(end - cell); cell < end; cell++)
            if (costs[cell] && regions_label(look->context->regions, cell) == look->region)
                consider(look, cell);
    }
    return scanned;
}

static int compare_cells(const void *first, const void *second)
{
    return *(const int *)first - *(const int *)second;
}

/*
 * Scans ever wider circles round the target. A hunter in a small pocket far away would make those
 * cover the map, so a flood of its region keeps pace with them, and whichever ends first is enough.
 */
static void look_for_nearest(struct lookout *look, int from)
{
    const struct grid *grid = look->context->grid;
    struct cell_map seen = {0};
    struct int_list flood = {0};
    size_t visited = 0;
    for (int radius = 1; !visited || visited < flood.count; radius *= 2) {
        size_t allowed = visited + 1 + scan_circle(look, radius) / SCANS_PER_VISIT;
        if (look->least <= radius * radius)
            break;
        if (radius == NEAR_RADIUS) {
            cell_map_init(&seen, grid);
            cell_map_set(&seen, from, 1);
            int_list_add(&flood, from);
        }
        while (visited < allowed && visited < flood.count) {
            int cell = flood.items[visited++];
            for (unsigned exits = search_exits(look->context, cell); exits;) {
                int next = grid_take_exit(grid, cell, &exits).cell;
                if (!(*cell_map_at(&seen, next))++)
                    int_list_add(&flood, next);
            }
        }
    }
    for (size_t i = 0; visited == flood.count && i < visited; i++)
        consider(look, flood.items[i]);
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

/* A plan that cannot reach its target. */
struct stray {
    struct plan *plan;
    int region;
};

static int compare_strays(const void *first, const void *second)
{
    const struct stray *a = first, *b = second;
    return a->plan->to != b->plan->to ? a->plan->to - b->plan->to : a->region - b->region;
}

/* In sorted order, those with one target and one region share a look. */
static void aim_strays(struct planner *planner, struct stray *strays, int count)
{
    struct lookout look = {.context = &planner->context};
    struct choice *choices = memory_new(count, sizeof *choices);
    int choice_count = 0;
    qsort(strays, count, sizeof *strays, compare_strays);
    for (int i = 0; i < count; i++) {
        struct plan *plan = strays[i].plan;
        int region = strays[i].region;
        if (!i || region != look.region || plan->to != look.target) {
            look = (struct lookout){
                look.context, region,     plan->to,        grid_point(look.context->grid, plan->to),
                INT32_MAX,    look.cells, look.cells.count};
            look_for_nearest(&look, plan->from);
        }
        plan->to = look.cells.items[look.first];
        if (look.cells.count > look.first + 1)
            choices[choice_count++] =
                (struct choice){plan, look.first, look.cells.count, COST_NO_ROUTE};
    }
    if (choice_count)
        choose_cheapest(planner, look.cells.items, choices, choice_count);
    memory_free(choices);
    memory_free(look.cells.items);
}

void nearest_aim(struct planner *planner, struct plan *plans, int count)
{
    struct stray *strays = NULL;
    int stray_count = 0;
    regions_update(planner->context.regions);
    for (struct plan *plan = plans; plan < plans + count; plan++) {
        if (search_has_route(&planner->context, plan))
            continue;
        strays = strays ? strays : memory_new(count, sizeof *strays);
        strays[stray_count++] =
            (struct stray){plan, regions_label(planner->context.regions, plan->from)};
    }
    if (strays)
        aim_strays(planner, strays, stray_count);
    memory_free(strays);
}
