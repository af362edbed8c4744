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

void open_list_add_ranked(struct open_list *open, int cell, int64_t f, int64_t h)
{
    open->added++;
    int rank = open->ties == TIES_OLDEST ? open->added : -open->added;
    indexed_heap_set_ranked(&open->heap,
                            (struct heap_entry){{f, ties_key(open->ties, h)}, cell, rank});
}
