/* Keeps each cell's exits and the log of changes true to the costs. */
#include "grid/grid.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* Cells are set up in blocks of this many, which compilers take side by side. */
enum { BLOCK = 16 };

/* The exits that need the cell in this direction to be open. */
static inline uint8_t exits_needing(const struct grid *grid, int direction)
{
    static const uint8_t with_corners[8] = {0x91, 0x32, 0x64, 0xc8, 0x10, 0x20, 0x40, 0x80};
    return grid->diagonal.cuts_corners ? (uint8_t)(1 << direction) : with_corners[direction];
}

/* Adds to the exits that are barred from each of a block of cells. */
static inline void bar_block(uint8_t barred[BLOCK], const uint8_t *neighbours, uint8_t exits)
{
    uint8_t costs[BLOCK];
    memcpy(costs, neighbours, BLOCK);
    for (int i = 0; i < BLOCK; i++)
        barred[i] |= (uint8_t)((costs[i] == GRID_BLOCKED) * exits);
}

static void find_block_exits(const struct grid *grid, int cell)
{
    uint8_t barred[BLOCK] = {0};
    uint16_t exits[BLOCK];
    bar_block(barred, grid->costs + cell, UINT8_MAX);
    UNROLLED
    for (int direction = 0; direction < 8; direction++)
        bar_block(barred, grid->costs + cell + grid->offsets[direction],
                  exits_needing(grid, direction));
    for (int i = 0; i < BLOCK; i++)
        exits[i] = barred[i] ^ UINT8_MAX;
    memcpy(grid->exits + cell, exits, sizeof exits);
}

/* Most blocks hold only walls and the cost that was seen last, `*usual`. */
static void count_block(struct grid *grid, const uint8_t *costs, uint8_t *usual)
{
    uint8_t alike = 0, others = 0;
    for (int i = 0; i < BLOCK; i++) {
        alike = (uint8_t)(alike + (costs[i] == *usual));
        others |= (uint8_t)((costs[i] != GRID_BLOCKED) & (costs[i] != *usual));
    }
    if (!others)
        grid->cells_costing[*usual] += alike;
    for (int i = 0; others && i < BLOCK; i++)
        if (costs[i])
            grid->cells_costing[ *usual = costs[i]]++;
}

static void refresh_exits(struct grid *grid, int cell)
{
    grid->exits[cell] = 0;
    if (!grid->costs[cell])
        return;
    unsigned exits = UINT8_MAX;
    UNROLLED
    for (int direction = 0; direction < 8; direction++)
        exits &= grid->costs[cell + grid->offsets[direction]]
                     ? ~0U
                     : ~(unsigned)exits_needing(grid, direction);
    grid->exits[cell] =
        (uint16_t)(exits | (grid->costs[grid_twin(grid, cell)] ? 1U << DIRECTION_PORTAL : 0));
}

struct grid *grid_new(int width, int height, const uint8_t *costs)
{
    return grid_new_by_rule(width, height, costs, (struct diagonal_rule){false, COST_DIAGONAL});
}

struct grid *grid_new_by_rule(int width, int height, const uint8_t *costs,
                              struct diagonal_rule diagonal)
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
        .diagonal = diagonal,
    };
    grid->costs = memory_new(grid->cell_count + BLOCK, sizeof *grid->costs);
    grid->exits = memory_new(grid->cell_count + BLOCK, sizeof *grid->exits);
    for (int y = 0; y < height; y++) {
        uint8_t *row = grid->costs + grid_cell(grid, 0, y);
        if (costs)
            memcpy(row, costs + (size_t)y * width, width);
        else
            memset(row, 1, width);
    }
    uint8_t usual = 1;
    for (int cell = stride + 1; cell < grid->cell_count - stride; cell += BLOCK) {
        find_block_exits(grid, cell);
        count_block(grid, grid->costs + cell, &usual);
    }
    for (int cost = 1; cost <= UINT8_MAX; cost++)
        grid->open_cells += grid->cells_costing[cost];
    grid->cells_costing[GRID_BLOCKED] = width * height - grid->open_cells;
    grid->costly_cells = grid->open_cells - grid->cells_costing[1];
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

/* Takes away the moves into a cell that has shut, and the diagonals that pass it. */
static void remove_moves_at(struct grid *grid, int cell)
{
    uint16_t *exits = grid->exits + cell;
    *exits = 0;
    for (int direction = 0; direction < 4; direction++) {
        int back = direction ^ 2;
        exits[grid->offsets[direction]] &= (uint16_t)~exits_needing(grid, back);
        exits[grid->offsets[4 + direction]] &= (uint16_t)~(1U << (4 + back));
    }
}

/* Unless it cuts corners, a diagonal is allowed just where the other diagonal of its square is. */
static void add_moves_at(struct grid *grid, int cell)
{
    refresh_exits(grid, cell);
    uint16_t *exits = grid->exits + cell;
    unsigned own = *exits;
    for (int direction = 0; direction < 4; direction++) {
        unsigned straight = own >> direction & 1, square = own >> (4 + direction) & 1;
        int back = direction ^ 2, next = (direction + 1) & 3;
        unsigned other = square & !grid->diagonal.cuts_corners;
        exits[grid->offsets[direction]] |= (uint16_t)(straight << back | other << (4 + next));
        exits[grid->offsets[next]] |= (uint16_t)(other << (4 + (next ^ 2)));
        exits[grid->offsets[4 + direction]] |= (uint16_t)(square << (4 + back));
    }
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
    grid->cells_costing[before]--;
    grid->cells_costing[cost]++;
    if (before && cost)
        return;
    if (cost)
        add_moves_at(grid, cell);
    else
        remove_moves_at(grid, cell);
    if (grid->portal_count)
        refresh_exits(grid, grid_twin(grid, cell));
}

int grid_least_cost(const struct grid *grid)
{
    int cost = 1;
    while (grid->open_cells && !grid->cells_costing[cost])
        cost++;
    return cost;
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
