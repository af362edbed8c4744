/* A binary heap of cells that knows where each one stands, so that any can be moved or removed. */
#ifndef PATH_TEXTBOOK_INDEXED_HEAP_H
#define PATH_TEXTBOOK_INDEXED_HEAP_H

#include "path/algorithm.h"

/* Ordered by `first`, and then by `second`. */
struct heap_key {
    int64_t first, second;
};

struct heap_entry {
    struct heap_key key;
    int cell;
    int rank; /* of equal keys, the lower goes first; 0 in a heap that does not pay for that */
};

struct indexed_heap {
    struct heap_entry *entries; /* from index 1, the lowest */
    size_t count, capacity;
    int *places; /* by cell: its index, or 0 */
};

/* Without a branch: the second parts count as a carry, which can only settle a tie. */
static inline bool heap_key_below(struct heap_key a, struct heap_key b)
{
    return a.first < b.first + (a.second < b.second);
}

static inline void indexed_heap_init(struct indexed_heap *heap, const struct grid *grid)
{
    *heap = (struct indexed_heap){.places = memory_new(grid->cell_count, sizeof *heap->places)};
}

static inline void indexed_heap_release(struct indexed_heap *heap)
{
    memory_free(heap->entries);
    memory_free(heap->places);
}

/* Takes time in proportion to what it holds. */
static inline void indexed_heap_clear(struct indexed_heap *heap)
{
    for (; heap->count; heap->count--)
        heap->places[heap->entries[heap->count].cell] = 0;
}

static inline void heap_put(struct indexed_heap *heap, size_t at, struct heap_entry entry)
{
    heap->entries[at] = entry;
    heap->places[entry.cell] = (int)at;
}

static inline bool heap_precedes(const struct heap_entry *a, const struct heap_entry *b,
                                 bool ranked)
{
    int64_t carry = ranked && a->rank < b->rank;
    return heap_key_below(a->key, (struct heap_key){b->key.first, b->key.second + carry});
}

/*
 * Fills the hole at `at`. The hole first sinks to the bottom, which takes no branch that is hard to
 * predict, and the entry then rises from there to where it belongs.
 */
HOT void heap_settle(struct indexed_heap *heap, size_t at, struct heap_entry entry, bool ranked)
{
    const struct heap_entry *entries = heap->entries;
    for (size_t child = 2 * at, count = heap->count; child <= count; at = child, child *= 2) {
        child += child < count && heap_precedes(&entries[child + 1], &entries[child], ranked);
        heap_put(heap, at, entries[child]);
    }
    for (; at > 1 && heap_precedes(&entry, &entries[at / 2], ranked); at /= 2)
        heap_put(heap, at, entries[at / 2]);
    heap_put(heap, at, entry);
}

/* The index of a cell, or of a new hole at the bottom for it. */
static inline size_t heap_find_room(struct indexed_heap *heap, int cell)
{
    size_t at = heap->places[cell] ? (size_t)heap->places[cell] : ++heap->count;
    if (at >= heap->capacity)
        heap->entries =
            memory_reserve(heap->entries, &heap->capacity, at + 1, sizeof *heap->entries);
    return at;
}

/* Adds a cell, or changes its key. */
static inline void indexed_heap_set(struct indexed_heap *heap, int cell, struct heap_key key)
{
    heap_settle(heap, heap_find_room(heap, cell), (struct heap_entry){key, cell, 0}, false);
}

/* The same, for a heap in which every entry has a rank other than 0. */
static inline void indexed_heap_set_ranked(struct indexed_heap *heap, struct heap_entry entry)
{
    heap_settle(heap, heap_find_room(heap, entry.cell), entry, true);
}

/* Does nothing if the cell is not there. */
static inline void indexed_heap_remove(struct indexed_heap *heap, int cell)
{
    size_t at = heap->places[cell];
    if (!at)
        return;
    heap->places[cell] = 0;
    struct heap_entry last = heap->entries[heap->count--];
    if (at > heap->count)
        return;
    if (last.rank)
        heap_settle(heap, at, last, true);
    else
        heap_settle(heap, at, last, false);
}

#endif
