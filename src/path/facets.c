#include "path/facets.h"

void facets_clear(struct facets *facets)
{
    for (; facets->in_use; facets->in_use &= facets->in_use - 1)
        queue_clear(facets->queues[__builtin_ctz(facets->in_use)]);
}

void facets_release(struct facets *facets)
{
    for (int facet = 0; facet < MOST_FACETS; facet++) {
        if (facets->queues[facet])
            queue_release(facets->queues[facet]);
        memory_free(facets->queues[facet]);
    }
}

size_t facets_memory(const struct facets *facets)
{
    size_t bytes = 0;
    for (uint32_t rest = facets->made; rest; rest &= rest - 1)
        bytes += BLOCK_OVERHEAD + sizeof(struct queue) +
                 queue_memory(facets->queues[__builtin_ctz(rest)]);
    return bytes;
}

void facets_add(struct facets *facets, int facet, int64_t lead)
{
    if (!facets->queues[facet])
        facets->queues[facet] = memory_new(1, sizeof(struct queue));
    facets->made |= 1U << facet;
    facets->in_use |= 1U << facet;
    facets->leads[facet] = lead;
}
