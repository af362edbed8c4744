#include "base/memory.h"

#include <stdckdint.h>
#include <stdio.h>
#include <stdlib.h>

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
    size_t bytes;
    bool too_many = ckd_mul(&bytes, count ? count : 1, size);
    return memory_require(too_many ? nullptr : realloc(items, bytes));
}

void memory_free(void *items)
{
    free(items);
}
