/*
 * A 64-bit value for each cell, 0 until it is written, in memory that follows what was written.
 *
 * Runs of cells share a page. The directory sends every unwritten page to one page of zeros, so a
 * read needs no branch.
 */
#ifndef PATH_CELL_MAP_H
#define PATH_CELL_MAP_H

#include "grid/grid.h"

enum { CELL_MAP_PAGE = 32 };

struct cell_map {
    uint32_t *directory; /* where each page starts in `values` */
    size_t directory_size;
    uint64_t *values;
    uint32_t *pages; /* the directory entries in use; the first stands for the page of zeros */
    size_t page_count, page_capacity;
};

void cell_map_init(struct cell_map *map, const struct grid *grid);
void cell_map_release(struct cell_map *map);

/* Takes time in proportion to what was written. */
void cell_map_clear(struct cell_map *map);

static inline size_t cell_map_memory(const struct cell_map *map)
{
    return map->directory_size * sizeof *map->directory +
           map->page_capacity * (CELL_MAP_PAGE * sizeof *map->values + sizeof *map->pages);
}

/* The slow half of cell_map_at(). */
void cell_map_add_page(struct cell_map *map, int cell);

static inline uint64_t cell_map_get(const struct cell_map *map, int cell)
{
    return map
        ->values[map->directory[(unsigned)cell / CELL_MAP_PAGE] + (unsigned)cell % CELL_MAP_PAGE];
}

/* Where a cell's value can be written, until another is. */
static inline uint64_t *cell_map_at(struct cell_map *map, int cell)
{
    const uint32_t *start = &map->directory[(unsigned)cell / CELL_MAP_PAGE];
    if (!*start)
        cell_map_add_page(map, cell);
    return &map->values[*start + (unsigned)cell % CELL_MAP_PAGE];
}

static inline void cell_map_set(struct cell_map *map, int cell, uint64_t value)
{
    *cell_map_at(map, cell) = value;
}

#endif
