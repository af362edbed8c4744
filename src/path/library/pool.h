/*
 * The library's side of base/memory.h, in place of the game's, which exits.
 *
 * Every block belongs to a pool. When an allocation fails, the work jumps back to pool_run(), and
 * whatever it left half built can be freed with its pool. So the planners need no error paths.
 */
#ifndef PATH_LIBRARY_POOL_H
#define PATH_LIBRARY_POOL_H

#include "path/library/hounded.h"

#include <stdbool.h>

struct pool {
    hounded_allocator *allocate; /* or NULL */
    void *context;
    struct pool_block *blocks;
};

/* Calls `work`, which allocates from this pool. False if it was cut short for lack of memory. */
bool pool_run(struct pool *pool, void (*work)(void *argument), void *argument);

/* Within pool_run(): new blocks come from this pool from here on. Old ones stay in their own. */
void pool_use(struct pool *pool);

/* Frees every block. */
void pool_empty(struct pool *pool);

#endif
