/* A binary heap of cells that knows where each one stands, so that any can be moved or removed. */
#ifndef PATH_TEXTBOOK_INDEXED_HEAP_H
#define PATH_TEXTBOOK_INDEXED_HEAP_H

#include "grid/grid.h"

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

void indexed_heap_init(struct indexed_heap *heap, const struct grid *grid);
void indexed_heap_release(struct indexed_heap *heap);

/* Takes time in proportion to what it holds. */
void indexed_heap_clear(struct indexed_heap *heap);

/* Adds a cell, or changes its key. */
void indexed_heap_set(struct indexed_heap *heap, int cell, struct heap_key key);

/* The same, for a heap in which every entry has a rank other than 0. */
void indexed_heap_set_ranked(struct indexed_heap *heap, struct heap_entry entry);

/* Does nothing if the cell is not there. */
void indexed_heap_remove(struct indexed_heap *heap, int cell);

/* Without a branch: the second parts count as a carry, which can only settle a tie. */
static inline bool heap_key_below(struct heap_key a, struct heap_key b)
{
    return a.first < b.first + (a.second < b.second);
}

#endif
