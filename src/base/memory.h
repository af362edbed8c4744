/* Allocation that cannot fail: when memory runs out, the program says so and exits with 2. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include "base/compiler.h"

#include <stddef.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Returns `pointer`, the result of an allocating library call, unless it is NULL. */
NEVER_NULL void *memory_require(void *pointer);

/* `count` zeroed items. The caller frees the result of each function here with free(). */
NEVER_NULL void *memory_new(size_t count, size_t size);

/* As realloc(), for `count` items. */
NEVER_NULL void *memory_resize(void *items, size_t count, size_t size);

/* As free(). grid/ and path/ must use this, since the library allocates for them in its own way. */
void memory_free(void *items);

static inline void *memory_copy(const void *items, size_t count, size_t size)
{
    void *copy = memory_resize(NULL, count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

/* Grows `items` by doubling until `*capacity` is at least `needed`. New items are not zeroed. */
static inline void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    size_t doubled = *capacity < 8 ? 16 : *capacity * 2;
    size_t grown = needed > doubled ? needed : doubled;
    items = memory_resize(items, grown, size);
    *capacity = grown;
    return items;
}

/* A growing list of integers, such as a route, a stack or a frontier. Zeroed, it is empty. */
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

/* Ends the program in the same way, for want of something else that it cannot do without. */
_Noreturn void memory_give_up(const char *cause);

/* Sets what to do before either message, such as giving the terminal back. */
void memory_on_failure(void (*clean_up)(void));

#endif
