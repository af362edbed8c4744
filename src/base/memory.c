#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void (*failure_clean_up)(void);

void memory_on_failure(void (*clean_up)(void))
{
    failure_clean_up = clean_up;
}

void memory_give_up(const char *cause)
{
    if (failure_clean_up)
        failure_clean_up();
    fprintf(stderr, "hounded: %s\n", cause);
    _Exit(2);
}

void *memory_require(void *pointer)
{
    if (!pointer)
        memory_give_up("out of memory");
    return pointer;
}

void *memory_new(size_t count, size_t size)
{
    return memory_require(calloc(count ? count : 1, size));
}

void *memory_resize(void *items, size_t count, size_t size)
{
    return memory_require(count > SIZE_MAX / size ? NULL
                                                  : realloc(items, (count ? count : 1) * size));
}

void *memory_copy(const void *items, size_t count, size_t size)
{
    void *copy = memory_resize(NULL, count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    size_t doubled = *capacity < 8 ? 16 : *capacity * 2;
    *capacity = needed > doubled ? needed : doubled;
    return memory_resize(items, *capacity, size);
}
