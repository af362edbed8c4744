#include "path/cell_map.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

#define PAGE_BYTES (CELL_MAP_PAGE * sizeof(uint64_t))

void cell_map_init(struct cell_map *map, const struct grid *grid)
{
    *map = (struct cell_map){
        .directory_size = (size_t)grid->cell_count / CELL_MAP_PAGE + 1,
        .values = memory_new(1, PAGE_BYTES),
        .page_count = 1,
        .page_capacity = 1,
    };
    map->directory = memory_new(map->directory_size, sizeof *map->directory);
}

void cell_map_release(struct cell_map *map)
{
    memory_free(map->directory);
    memory_free(map->values);
    memory_free(map->pages);
}

void cell_map_clear(struct cell_map *map)
{
    while (map->page_count > 1)
        map->directory[map->pages[--map->page_count]] = 0;
}

void cell_map_add_page(struct cell_map *map, int cell)
{
    size_t page = map->page_count++;
    if (page == map->page_capacity) {
        map->values = memory_reserve(map->values, &map->page_capacity, page + 1, PAGE_BYTES);
        map->pages = memory_resize(map->pages, map->page_capacity, sizeof *map->pages);
    }
    memset(map->values + page * CELL_MAP_PAGE, 0, PAGE_BYTES);
    map->pages[page] = (uint32_t)cell / CELL_MAP_PAGE;
    map->directory[map->pages[page]] = (uint32_t)(page * CELL_MAP_PAGE);
}
