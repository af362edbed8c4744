/* A growing list of cells: a route, a stack or a frontier. A zeroed list is empty. */
#ifndef PATH_CELL_LIST_H
#define PATH_CELL_LIST_H

#include "base/memory.h"

struct cell_list {
    int *cells; /* the owner frees this */
    size_t count, capacity;
};

static inline void cell_list_add(struct cell_list *list, int cell)
{
    if (list->count == list->capacity)
        list->cells = memory_reserve(list->cells, &list->capacity, list->count + 1, sizeof cell);
    list->cells[list->count++] = cell;
}

static inline void cell_list_reverse(struct cell_list *list)
{
    for (size_t low = 0, high = list->count; low + 1 < high; low++, high--) {
        int cell = list->cells[low];
        list->cells[low] = list->cells[high - 1];
        list->cells[high - 1] = cell;
    }
}

#endif
