/* Keeps each pool's blocks in a list, and leaves the work when an allocation fails. */
#include "path/library/pool.h"

#include "base/memory.h"

#include <setjmp.h>
#include <stdlib.h>

/* What stands before each block. */
struct pool_block {
    _Alignas(long double) struct pool *pool;
    struct pool_block *next, **link; /* `link` points to this block */
};

struct pool_run {
    struct pool *pool;
    jmp_buf escape;
};

/* The pool_run() that this thread is in. */
static THREAD_LOCAL struct pool_run *running;

bool pool_run(struct pool *pool, void (*work)(void *argument), void *argument)
{
    struct pool_run run, *outer = running;
    run.pool = pool;
    running = &run;
    if (setjmp(run.escape)) {
        running = outer;
        return false;
    }
    work(argument);
    running = outer;
    return true;
}

void pool_use(struct pool *pool)
{
    running->pool = pool;
}

static void release_block(struct pool_block *block)
{
    if (block->pool->allocate)
        block->pool->allocate(block->pool->context, block, 0);
    else
        free(block);
}

void pool_empty(struct pool *pool)
{
    for (struct pool_block *block = pool->blocks, *next; block; block = next) {
        next = block->next;
        release_block(block);
    }
    pool->blocks = NULL;
}

static size_t block_size(size_t count, size_t size)
{
    if (count > (PTRDIFF_MAX - sizeof(struct pool_block)) / size)
        longjmp(running->escape, 1);
    return sizeof(struct pool_block) + count * size;
}

/* Links a block that is new, or that has moved, into its pool. */
static void *enlist(struct pool_block *block, bool is_new)
{
    struct pool *pool = running->pool;
    if (!block)
        longjmp(running->escape, 1);
    if (is_new)
        *block = (struct pool_block){pool, pool->blocks, &pool->blocks};
    *block->link = block;
    if (block->next)
        block->next->link = &block->next;
    return block + 1;
}

void *memory_resize(void *items, size_t count, size_t size)
{
    struct pool_block *block = items ? (struct pool_block *)items - 1 : NULL;
    const struct pool *pool = running->pool;
    size_t bytes = block_size(count, size);
    block = pool->allocate ? pool->allocate(pool->context, block, bytes) : realloc(block, bytes);
    return enlist(block, !items);
}

void *memory_new(size_t count, size_t size)
{
    if (running->pool->allocate)
        return memset(memory_resize(NULL, count, size), 0, count * size);
    return enlist(calloc(1, block_size(count, size)), true);
}

void memory_free(void *items)
{
    if (!items)
        return;
    struct pool_block *block = (struct pool_block *)items - 1;
    *block->link = block->next;
    if (block->next)
        block->next->link = block->link;
    release_block(block);
}
