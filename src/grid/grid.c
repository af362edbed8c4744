/* Keeps each cell's exits and the log of changes true to the costs. */
#include "grid/grid.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* A diagonal needs both cells beside it open. */
static inline uint16_t exits_on_the_ground(const uint8_t *cost, ptrdiff_t stride)
{
    unsigned up = cost[-stride] != 0, right = cost[1] != 0;
    unsigned down = cost[stride] != 0, left = cost[-1] != 0;
    unsigned exits =
        up | right << 1 | down << 2 | left << 3 | (up & right & (cost[1 - stride] != 0)) << 4 |
        (down & right & (cost[1 + stride] != 0)) << 5 |
        (down & left & (cost[stride - 1] != 0)) << 6 | (up & left & (cost[-stride - 1] != 0)) << 7;
    return (uint16_t)(exits * (*cost != 0));
}

static void refresh_exits(struct grid *grid, int cell)
{
    grid->exits[cell] = 0;
    if (!grid->costs[cell])
        return;
    grid->exits[cell] = exits_on_the_ground(grid->costs + cell, grid->stride);
    if (grid->costs[grid_twin(grid, cell)])
        grid->exits[cell] |= 1U << DIRECTION_PORTAL;
}

struct grid *grid_new(int width, int height, const uint8_t *costs)
{
    struct grid *grid = memory_new(1, sizeof *grid);
    int stride = width + 2;
    *grid = (struct grid){
        .width = width,
        .height = height,
        .stride = stride,
        .cell_count = stride * (height + 2),
        .reciprocal = (UINT64_C(1) << 40) / (uint64_t)stride + 1,
        .offsets = {-stride, 1, stride, -1, 1 - stride, 1 + stride, stride - 1, -stride - 1},
    };
    grid->costs = memory_new(grid->cell_count, sizeof *grid->costs);
    grid->exits = memory_new(grid->cell_count, sizeof *grid->exits);
    for (int y = 0; y < height; y++) {
        uint8_t *row = grid->costs + grid_cell(grid, 0, y);
        if (costs)
            memcpy(row, costs + (size_t)y * width, width);
        else
            memset(row, 1, width);
    }
    int open = 0, costly = 0;
    for (int y = 0; y < height; y++) {
        const uint8_t *row = grid->costs + grid_cell(grid, 0, y);
        uint16_t *exits = grid->exits + grid_cell(grid, 0, y);
        for (int x = 0; x < width; x++) {
            exits[x] = exits_on_the_ground(row + x, stride);
            open += row[x] > 0;
            costly += row[x] > 1;
        }
    }
    grid->open_cells = open;
    grid->costly_cells = costly;
    return grid;
}

struct grid *grid_copy(const struct grid *grid)
{
    struct grid *copy = memory_copy(grid, 1, sizeof *grid);
    copy->costs = memory_copy(grid->costs, grid->cell_count, sizeof *grid->costs);
    copy->exits = memory_copy(grid->exits, grid->cell_count, sizeof *grid->exits);
    copy->log = NULL;
    copy->log_count = copy->log_capacity = 0;
    return copy;
}

void grid_free(struct grid *grid)
{
    if (!grid)
        return;
    memory_free(grid->costs);
    memory_free(grid->exits);
    memory_free(grid->log);
    memory_free(grid);
}

void grid_add_portal(struct grid *grid, int first, int second)
{
    grid->portals[2 * grid->portal_count] = first;
    grid->portals[2 * grid->portal_count + 1] = second;
    grid->portal_count++;
    refresh_exits(grid, first);
    refresh_exits(grid, second);
}

int grid_twin(const struct grid *grid, int cell)
{
    for (int i = 0; i < 2 * grid->portal_count; i++)
        if (grid->portals[i] == cell)
            return grid->portals[i ^ 1];
    return GRID_NO_CELL;
}

static void log_change(struct grid *grid, struct grid_change change)
{
    size_t kept = grid->cell_count;
    if (grid->log_count == 2 * kept) {
        memmove(grid->log, grid->log + kept, kept * sizeof *grid->log);
        grid->log_count = kept;
    }
    grid->log = memory_reserve(grid->log, &grid->log_capacity, grid->log_count + 1, sizeof change);
    grid->log[grid->log_count++] = change;
    grid->revision++;
}

void grid_set_cost(struct grid *grid, int cell, int cost)
{
    uint8_t before = grid->costs[cell];
    if (before == cost)
        return;
    log_change(grid, (struct grid_change){cell, before, (uint8_t)cost});
    grid->costs[cell] = (uint8_t)cost;
    grid->open_cells += (cost > 0) - (before > 0);
    grid->costly_cells += (cost > 1) - (before > 1);
    refresh_exits(grid, cell);
    refresh_exits(grid, grid_twin(grid, cell));
    for (int direction = 0; direction < 8; direction++)
        refresh_exits(grid, cell + grid->offsets[direction]);
}

bool grid_changes_since(const struct grid *grid, uint64_t revision,
                        const struct grid_change **changes, size_t *count)
{
    *changes = NULL;
    *count = 0;
    if (grid->revision - revision > grid->log_count)
        return false;
    *count = (size_t)(grid->revision - revision);
    if (*count)
        *changes = grid->log + grid->log_count - *count;
    return true;
}

int64_t grid_step_cost(const struct grid *grid, int moves, int from, int to)
{
    int64_t cheapest = COST_NO_ROUTE;
    for (unsigned exits = grid->exits[from] & grid_move_mask(moves); exits;) {
        struct grid_step step = grid_take_exit(grid, from, &exits);
        int64_t cost = (int64_t)step.length * grid->costs[to];
        if (step.cell == to && cost < cheapest)
            cheapest = cost;
    }
    return cheapest;
}

int grid_surroundings(const struct grid *grid, int moves, int cell, int cells[GRID_MAX_STEPS + 1])
{
    int count = 0;
    cells[count++] = cell;
    for (unsigned exits = grid->exits[cell] & grid_move_mask(moves); exits;)
        cells[count++] = grid_take_exit(grid, cell, &exits).cell;
    return count;
}

int grid_vicinity(const struct grid *grid, int moves, int cell, int cells[GRID_MAX_STEPS + 1])
{
    cells[0] = cell;
    cells[1] = grid_twin(grid, cell);
    for (int direction = 0; direction < moves; direction++)
        cells[2 + direction] = cell + grid->offsets[direction];
    return 2 + moves;
}
