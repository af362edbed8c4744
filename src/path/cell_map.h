/*
 * A 64-bit value for each cell, 0 until it is written, in memory that follows what was written.
 *
 * Runs of cells share a page. The directory sends every unwritten page to one page of zeros, so a
 * read needs no branch.
 */
#ifndef PATH_CELL_MAP_H
#define PATH_CELL_MAP_H

#include "base/memory.h"
#include "grid/grid.h"

enum { CELL_MAP_PAGE = 32, CELL_MAP_PAGE_BYTES = CELL_MAP_PAGE * sizeof(uint64_t) };

struct cell_map {
    uint32_t *directory; /* where each page starts in `values` */
    size_t directory_size;
    uint64_t *values;
    uint32_t *pages; /* the directory entries in use; the first stands for the page of zeros */
    size_t page_count, page_capacity;
};

/* Makes room for the cells below `count`. A zeroed map has room for none. */
COLD void cell_map_widen(struct cell_map *map, size_t count)
{
    if (!map->values) {
        map->values = memory_new(1, CELL_MAP_PAGE_BYTES);
        map->page_count = map->page_capacity = 1;
    }
    uint32_t *directory = memory_new(count / CELL_MAP_PAGE + 1, sizeof *directory);
    for (size_t page = 1; page < map->page_count; page++)
        directory[map->pages[page]] = (uint32_t)(page * CELL_MAP_PAGE);
    memory_free(map->directory);
    map->directory = directory;
    map->directory_size = count / CELL_MAP_PAGE + 1;
}

static inline void cell_map_init(struct cell_map *map, const struct grid *grid)
{
    *map = (struct cell_map){0};
    cell_map_widen(map, grid->cell_count);
}

static inline void cell_map_release(struct cell_map *map)
{
    memory_free(map->directory);
    memory_free(map->values);
    memory_free(map->pages);
}

/* Takes time in proportion to what was written. */
static inline void cell_map_clear(struct cell_map *map)
{
    while (map->page_count > 1)
        map->directory[map->pages[--map->page_count]] = 0;
}

/* The slow half of cell_map_at(). */
COLD void cell_map_add_page(struct cell_map *map, int cell)
{
    size_t page = map->page_count++;
    if (page == map->page_capacity) {
        map->values =
            memory_reserve(map->values, &map->page_capacity, page + 1, CELL_MAP_PAGE_BYTES);
        map->pages = memory_resize(map->pages, map->page_capacity, sizeof *map->pages);
    }
    memset(map->values + page * CELL_MAP_PAGE, 0, CELL_MAP_PAGE_BYTES);
    map->pages[page] = (uint32_t)cell / CELL_MAP_PAGE;
    map->directory[map->pages[page]] = (uint32_t)(page * CELL_MAP_PAGE);
}

static inline size_t cell_map_memory(const struct cell_map *map)
{
    return map->directory_size * sizeof *map->directory +
           map->page_capacity * (CELL_MAP_PAGE_BYTES + sizeof *map->pages);
}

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
