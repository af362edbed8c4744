/* Fitting a map to characters: which cells each one stands for, and what those cells hold. */
#ifndef GRID_SCALE_H
#define GRID_SCALE_H

#include "grid/grid.h"

/* So many cells take so many characters, across and down. */
struct scale {
    struct point cells, characters;
};

/* The character that a cell falls on. Both are counted from the drawing's top left. */
static inline struct point scale_to_character(struct scale scale, struct point cell)
{
    return (struct point){cell.x * scale.characters.x / scale.cells.x,
                          cell.y * scale.characters.y / scale.cells.y};
}

/* The reverse: the cell at the top left of a character. */
static inline struct point scale_to_cell(struct scale scale, struct point character)
{
    return scale_to_character((struct scale){scale.characters, scale.cells}, character);
}

/* The characters that it takes to draw so many cells across and down. */
static inline struct point scale_size(struct scale scale, int width, int height)
{
    return (struct point){(width * scale.characters.x + scale.cells.x - 1) / scale.cells.x,
                          (height * scale.characters.y + scale.cells.y - 1) / scale.cells.y};
}

struct cost_counts {
    int total, by_cost[GRID_MAX_COST + 1];
};

/* Counts every `stride`th row and column of a block, between two corners that are on the map. */
static inline struct cost_counts scale_count_costs(const struct grid *grid, struct point first,
                                                   struct point last, int stride)
{
    struct cost_counts counts = {};
    for (int y = first.y; y <= last.y; y += stride)
        for (int x = first.x; x <= last.x; x += stride, counts.total++)
            counts.by_cost[grid->costs[grid_cell(grid, x, y)]]++;
    return counts;
}

#endif
