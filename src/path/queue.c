/* The heap of levels, and the other slow paths of the queue. */
#include "path/queue.h"

void queue_clear(struct queue *queue)
{
    for (size_t i = 0; i < queue->level_count; i++)
        queue_cache_slot(queue, queue->heap[i].key)->head = 0;
    queue->level_count = queue->link_count = 0;
    queue->spare = 0;
}

void queue_empty_into(struct queue *queue, struct int_list *cells)
{
    for (size_t i = 0; i < queue->level_count; i++)
        for (int link = queue->links[queue->heap[i].head].next; link;
             link = queue->links[link].next)
            int_list_add(cells, queue->links[link].cell);
    queue_clear(queue);
}

void queue_release(struct queue *queue)
{
    memory_free(queue->heap);
    memory_free(queue->links);
    *queue = (struct queue){0};
}

size_t queue_memory(const struct queue *queue)
{
    size_t bytes =
        queue->heap_capacity * sizeof *queue->heap + queue->link_capacity * sizeof *queue->links;
    return bytes ? bytes + 2 * BLOCK_OVERHEAD : 0;
}

/* Makes room for the link last taken, and for one more level. */
void queue_grow(struct queue *queue)
{
    size_t before = queue_memory(queue);
    queue->links = memory_reserve(queue->links, &queue->link_capacity, queue->link_count + 1,
                                  sizeof *queue->links);
    queue->heap = memory_reserve(queue->heap, &queue->heap_capacity, queue->level_count + 1,
                                 sizeof *queue->heap);
    if (queue->tally)
        *queue->tally += queue_memory(queue) - before;
}

/* Settles `level` into the heap from the hole at `at`, toward the top. */
static void sift_up(struct queue_level *heap, size_t at, struct queue_level level)
{
    for (; at && heap[(at - 1) / 2].key > level.key; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = level;
}

/* A key whose level fell out of the cache gets a second level, which does no harm. */
void queue_add_level(struct queue *queue, int64_t key)
{
    struct queue_level level = {key, queue_take_link(queue)};
    queue->links[level.head].next = 0;
    *queue_cache_slot(queue, key) = level;
    if (queue->level_count == queue->heap_capacity)
        queue_grow(queue);
    sift_up(queue->heap, queue->level_count++, level);
}

void queue_drop_level(struct queue *queue)
{
    struct queue_level *heap = queue->heap;
    struct queue_level *slot = queue_cache_slot(queue, heap[0].key);
    if (slot->head == heap[0].head)
        slot->head = 0;
    queue->links[heap[0].head].next = queue->spare;
    queue->spare = heap[0].head;

    /* The hole sinks to the bottom without a branch to mispredict; the last level then fills it. */
    size_t last = --queue->level_count, hole = 0;
    for (size_t child = 1; child < last; child = 2 * hole + 1) {
        child += heap[child + 1].key < heap[child].key;
        heap[hole] = heap[child];
        hole = child;
    }
    sift_up(heap, hole, heap[last]);
}
