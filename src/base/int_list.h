/* A growing list of integers, such as cells: a route, a stack or a frontier. Zeroed, it is empty.
 */
#ifndef BASE_INT_LIST_H
#define BASE_INT_LIST_H

#include "base/memory.h"

struct int_list {
    int *items; /* the owner frees this */
    size_t count, capacity;
};

/* Makes room to write `more` items after the last. */
static inline void int_list_reserve(struct int_list *list, size_t more)
{
    if (list->count + more > list->capacity)
        list->items = memory_reserve(list->items, &list->capacity, list->count + more, sizeof(int));
}

static inline void int_list_add(struct int_list *list, int item)
{
    int_list_reserve(list, 1);
    list->items[list->count++] = item;
}

static inline void int_list_reverse(struct int_list *list)
{
    for (size_t low = 0, high = list->count; low + 1 < high; low++, high--) {
        int item = list->items[low];
        list->items[low] = list->items[high - 1];
        list->items[high - 1] = item;
    }
}

#endif
