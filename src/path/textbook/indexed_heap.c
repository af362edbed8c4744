#include "path/textbook/indexed_heap.h"

#include "base/memory.h"

#include <stdlib.h>

void indexed_heap_init(struct indexed_heap *heap, const struct grid *grid)
{
    *heap = (struct indexed_heap){.places = memory_new(grid->cell_count, sizeof *heap->places)};
}

void indexed_heap_release(struct indexed_heap *heap)
{
    memory_free(heap->entries);
    memory_free(heap->places);
}

void indexed_heap_clear(struct indexed_heap *heap)
{
    for (; heap->count; heap->count--)
        heap->places[heap->entries[heap->count].cell] = 0;
}

static inline void put(struct indexed_heap *heap, size_t at, struct heap_entry entry)
{
    heap->entries[at] = entry;
    heap->places[entry.cell] = (int)at;
}

static inline bool precedes(const struct heap_entry *a, const struct heap_entry *b, bool ranked)
{
    int64_t carry = ranked && a->rank < b->rank;
    return heap_key_below(a->key, (struct heap_key){b->key.first, b->key.second + carry});
}

/*
 * Fills the hole at `at`. The hole first sinks to the bottom, which takes no branch that is hard to
 * predict, and the entry then rises from there to where it belongs.
 */
static inline __attribute__((always_inline)) void settle(struct indexed_heap *heap, size_t at,
                                                         struct heap_entry entry, bool ranked)
{
    const struct heap_entry *entries = heap->entries;
    for (size_t child = 2 * at, count = heap->count; child <= count; at = child, child *= 2) {
        child += child < count && precedes(&entries[child + 1], &entries[child], ranked);
        put(heap, at, entries[child]);
    }
    for (; at > 1 && precedes(&entry, &entries[at / 2], ranked); at /= 2)
        put(heap, at, entries[at / 2]);
    put(heap, at, entry);
}

/* The index of a cell, or of a new hole at the bottom for it. */
static inline size_t find_room(struct indexed_heap *heap, int cell)
{
    size_t at = heap->places[cell] ? (size_t)heap->places[cell] : ++heap->count;
    if (at >= heap->capacity)
        heap->entries =
            memory_reserve(heap->entries, &heap->capacity, at + 1, sizeof *heap->entries);
    return at;
}

void indexed_heap_set(struct indexed_heap *heap, int cell, struct heap_key key)
{
    settle(heap, find_room(heap, cell), (struct heap_entry){key, cell, 0}, false);
}

void indexed_heap_set_ranked(struct indexed_heap *heap, struct heap_entry entry)
{
    settle(heap, find_room(heap, entry.cell), entry, true);
}

void indexed_heap_remove(struct indexed_heap *heap, int cell)
{
    size_t at = heap->places[cell];
    if (!at)
        return;
    heap->places[cell] = 0;
    struct heap_entry last = heap->entries[heap->count--];
    if (at > heap->count)
        return;
    if (last.rank)
        settle(heap, at, last, true);
    else
        settle(heap, at, last, false);
}
