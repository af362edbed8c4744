/* The open cells of a textbook search, in the order that its algorithm and its ties ask for. */
#ifndef PATH_TEXTBOOK_OPEN_LIST_H
#define PATH_TEXTBOOK_OPEN_LIST_H

#include "path/algorithm.h"
#include "path/queue.h"
#include "path/textbook/indexed_heap.h"

/* Only one of the three containers is in use. */
struct open_list {
    enum open_order order;
    enum ties ties;
    struct queue queue;       /* by f, then the newest */
    struct indexed_heap heap; /* by f, then by other ties */
    int added;                /* to the heap so far */
    struct int_list line;     /* a plain queue or a stack */
    size_t served;            /* cells that have left the front of the line */
};

void open_list_init(struct open_list *open, const struct search_context *context);
void open_list_release(struct open_list *open);
void open_list_clear(struct open_list *open);

/* The slow half of open_list_add(). */
void open_list_add_ranked(struct open_list *open, int cell, int64_t f, int64_t h);

/* A cell that is added again counts as new, and may then be taken more than once. */
static inline void open_list_add(struct open_list *open, int cell, int64_t f, int64_t h)
{
    if (open->order != ORDER_LOWEST_F)
        int_list_add(&open->line, cell);
    else if (open->ties == TIES_NEWEST)
        queue_push(&open->queue, f, cell);
    else
        open_list_add_ranked(open, cell, f, h);
}

/* Removes the first cell and returns it, or GRID_NO_CELL if there is none. */
static inline int open_list_take(struct open_list *open)
{
    if (open->queue.level_count)
        return queue_pop(&open->queue);
    if (open->heap.count) {
        int cell = open->heap.entries[1].cell;
        indexed_heap_remove(&open->heap, cell);
        return cell;
    }
    if (open->served == open->line.count)
        return GRID_NO_CELL;
    return open->line.items[open->order == ORDER_QUEUE ? open->served++ : --open->line.count];
}

/* Of a list ordered by f: the lowest, or COST_NO_ROUTE if it is empty. */
static inline int64_t open_list_lowest(const struct open_list *open)
{
    return open->heap.count ? open->heap.entries[1].key.first : queue_lowest(&open->queue);
}

#endif
