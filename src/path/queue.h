/*
 * A priority queue of cells, for keys with many ties.
 *
 * Cells with one key form a stack, called a level, and a binary heap orders only the levels. A
 * small cache finds the level for a key. On a grid a handful of keys are in use at a time, so most
 * pushes and pops never touch the heap; yet any key may come in any order. Among ties the latest
 * comes out first. A zeroed queue is empty.
 */
#ifndef PATH_QUEUE_H
#define PATH_QUEUE_H

#include "base/memory.h"
#include "grid/grid.h"

enum { QUEUE_CACHE_BITS = 8 };

/* For budgets: about what an allocator adds to a block, the library's own header included. */
#define BLOCK_OVERHEAD ((size_t)48)

/* A link in a stack. Each level starts with a link that holds no cell. 0 ends a stack. */
struct queue_link {
    int cell;
    int next;
};

struct queue_level {
    int64_t key;
    int head;
};

struct queue {
    struct queue_level *heap;
    size_t level_count, heap_capacity;
    struct queue_link *links;
    size_t link_count, link_capacity;
    size_t *tally; /* the owner's count of bytes, to which growth is added; or NULL */
    int spare;     /* a stack of links to use again */
    struct queue_level cache[1 << QUEUE_CACHE_BITS];
};

void queue_clear(struct queue *queue);
void queue_release(struct queue *queue);

/* The bytes that it holds, besides its own size. */
size_t queue_memory(const struct queue *queue);

/* Adds every cell to a list, in no order, and clears the queue. */
void queue_empty_into(struct queue *queue, struct int_list *cells);

/* The slow halves of the inline functions below. */
void queue_grow(struct queue *queue);
void queue_add_level(struct queue *queue, int64_t key);
void queue_drop_level(struct queue *queue);

static inline struct queue_level *queue_cache_slot(struct queue *queue, int64_t key)
{
    return &queue->cache[((uint64_t)key * 0x9e3779b97f4a7c15U) >> (64 - QUEUE_CACHE_BITS)];
}

static inline int queue_take_link(struct queue *queue)
{
    int link = queue->spare;
    if (link) {
        queue->spare = queue->links[link].next;
        return link;
    }
    if (++queue->link_count >= queue->link_capacity)
        queue_grow(queue);
    return (int)queue->link_count;
}

static inline void queue_push(struct queue *queue, int64_t key, int cell)
{
    struct queue_level *level = queue_cache_slot(queue, key);
    if (level->key != key || !level->head)
        queue_add_level(queue, key);
    int link = queue_take_link(queue);
    queue->links[link] = (struct queue_link){cell, queue->links[level->head].next};
    queue->links[level->head].next = link;
}

/* The lowest key, or COST_NO_ROUTE if the queue is empty. */
static inline int64_t queue_lowest(const struct queue *queue)
{
    return queue->level_count ? queue->heap[0].key : COST_NO_ROUTE;
}

/* Removes a cell with the lowest key from a queue that is not empty. */
static inline int queue_pop(struct queue *queue)
{
    struct queue_link *head = &queue->links[queue->heap[0].head];
    int link = head->next;
    struct queue_link taken = queue->links[link];
    head->next = taken.next;
    queue->links[link].next = queue->spare;
    queue->spare = link;
    if (!taken.next)
        queue_drop_level(queue);
    return taken.cell;
}

/*
 * A quicker queue, for the keys that are a little above the lowest. It has a stack for each, which
 * the owner links: every item holds the one under it.
 */
enum { RING_KEYS = 4096 };

struct ring {
    int64_t front; /* no key is lower. While it is empty, the owner may move this */
    int count;
    uint64_t busy[RING_KEYS / 64];
    int tops[RING_KEYS]; /* of the stacks that are busy */
};

static inline bool ring_spans(const struct ring *ring, int64_t key)
{
    return (uint64_t)(key - ring->front) < RING_KEYS;
}

/* Returns the item under the new one, or 0. */
static inline int ring_push(struct ring *ring, int64_t key, int item)
{
    unsigned place = (uint64_t)key % RING_KEYS;
    int under = ring->tops[place] & -(int)(ring->busy[place / 64] >> place % 64 & 1);
    ring->busy[place / 64] |= UINT64_C(1) << place % 64;
    ring->tops[place] = item;
    ring->count++;
    return under;
}

/* Moves the front on to the lowest key, and returns that; or COST_NO_ROUTE. */
static inline int64_t ring_lowest(struct ring *ring)
{
    if (!ring->count)
        return COST_NO_ROUTE;
    uint64_t key = (uint64_t)ring->front, bits;
    while (!(bits = ring->busy[key % RING_KEYS / 64] >> key % 64))
        key += 64 - key % 64;
    return ring->front = (int64_t)key + bits_lowest(bits);
}

static inline int ring_top(const struct ring *ring)
{
    return ring->tops[(uint64_t)ring->front % RING_KEYS];
}

static inline void ring_pop(struct ring *ring, int under)
{
    unsigned place = (uint64_t)ring->front % RING_KEYS;
    ring->busy[place / 64] ^= (uint64_t)!under << place % 64;
    ring->tops[place] = under;
    ring->count--;
}

#endif
