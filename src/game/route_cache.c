#include "game/route_cache.h"

#include "base/memory.h"
#include "base/random.h"

#include <string.h>

enum {
    WORD_BITS = 64,
    MOST_SLOTS = 1 << 17,
    MISS_WORK = 24, /* a call of the planner, beyond its expansions */
};

/* A newer route takes over the slot of an older one. */
struct route_cache {
    size_t slot_count;                     /* a power of 2 */
    uint64_t used[MOST_SLOTS / WORD_BITS]; /* clearing the slots would outlast a short search */
    struct cached_route {
        uint64_t key;
        int64_t cost;
        int next;
    } slots[];
};

struct route_cache *route_cache_new(const struct grid *grid)
{
    size_t slots = 1, cells = (size_t)grid->cell_count;
    while (slots < MOST_SLOTS && slots / cells < cells)
        slots *= 2;
    struct route_cache *cache =
        memory_resize(NULL, 1, sizeof *cache + slots * sizeof *cache->slots);
    memset(cache->used, 0, (slots + WORD_BITS - 1) / WORD_BITS * sizeof *cache->used);
    cache->slot_count = slots;
    return cache;
}

int route_cache_plan(struct route_cache *cache, struct planner *planner, uint64_t grid_hash,
                     struct plan *plans, int count)
{
    int work = 0;
    for (struct plan *plan = plans; plan < plans + count; plan++) {
        uint64_t ends = (uint64_t)plan->from << 32 | (uint64_t)plan->to;
        uint64_t key = random_mix(ends) ^ grid_hash;
        size_t index = (size_t)key & (cache->slot_count - 1);
        struct cached_route *slot = &cache->slots[index];
        uint64_t *word = &cache->used[index / WORD_BITS], bit = UINT64_C(1) << index % WORD_BITS;
        if (!(*word & bit) || slot->key != key) {
            *word |= bit;
            planner_plan(planner, plan, 1);
            *slot = (struct cached_route){key, plan->cost, plan->next};
            work += MISS_WORK;
        }
        plan->cost = slot->cost;
        plan->next = slot->next;
    }
    return work;
}
