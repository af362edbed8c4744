#include "slide/outside.h"

#include "base/memory.h"
#include "path/regions.h"

#include <stdlib.h>
#include <string.h>

/* Blocked only by walls that stood at the start and still do. */
static struct grid *open_up(const struct level *level, const struct grid *now)
{
    struct grid *grid = level_grid(level);
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++) {
            int cell = grid_cell(grid, x, y);
            bool solid = tile_has(tile_kind_of(level_tile(level, x, y)), TILE_IS_SOLID);
            if (!grid->costs[cell] && (!solid || now->costs[cell]))
                grid_set_cost(grid, cell, 1);
        }
    return grid;
}

bool *outside_find(const struct level *level, const struct grid *grid, const struct plan *plan)
{
    if (!memchr(level->tiles, '\0', (size_t)level->width * level->height))
        return NULL;
    struct grid *open = open_up(level, grid);
    struct regions *regions = regions_new(open);
    bool *in_use = memory_new(grid->cell_count, sizeof *in_use); /* by region */
    if (plan) {
        in_use[regions_label(regions, plan->from)] = true;
        in_use[regions_label(regions, plan->to)] = true;
    }
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            in_use[regions_label(regions, grid_cell(grid, x, y))] |= level_tile(level, x, y) != '.';
    bool *outside = memory_new(grid->cell_count, sizeof *outside);
    for (int cell = 0; cell < grid->cell_count; cell++)
        outside[cell] = !in_use[regions_label(regions, cell)];
    free(in_use);
    regions_free(regions);
    grid_free(open);
    return outside;
}
