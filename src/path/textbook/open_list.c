#include "path/textbook/open_list.h"

void open_list_init(struct open_list *open, const struct search_context *context)
{
    *open = (struct open_list){.order = context->info.order, .ties = context->settings.ties};
    if (open->ties != TIES_NEWEST)
        indexed_heap_init(&open->heap, context->grid);
}

void open_list_release(struct open_list *open)
{
    queue_release(&open->queue);
    indexed_heap_release(&open->heap);
    memory_free(open->line.items);
}

void open_list_clear(struct open_list *open)
{
    queue_clear(&open->queue);
    indexed_heap_clear(&open->heap);
    open->added = 0;
    open->line.count = open->served = 0;
}

void open_list_add(struct open_list *open, int cell, int64_t f, int64_t h)
{
    if (open->order != ORDER_LOWEST_F) {
        int_list_add(&open->line, cell);
    } else if (open->ties == TIES_NEWEST) {
        queue_push(&open->queue, f, cell);
    } else {
        open->added++;
        indexed_heap_set(&open->heap, cell, (struct heap_key){f, ties_key(open->ties, h)},
                         open->ties == TIES_OLDEST ? open->added : -open->added);
    }
}

int open_list_take(struct open_list *open)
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
