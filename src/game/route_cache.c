#include "game/route_cache.h"

#include "base/memory.h"
#include "base/random.h"

enum {
    MOST_SLOTS = 1 << 17,
    MISS_WORK = 24, /* a call of the planner, beyond its expansions */
};

/* A newer route takes over the slot of an older one. */
struct route_cache {
    size_t slot_count; /* a power of 2 */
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
    struct route_cache *cache = memory_new(1, sizeof *cache + slots * sizeof *cache->slots);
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
        struct cached_route *slot = &cache->slots[key & (cache->slot_count - 1)];
        if (slot->key != key) {
            planner_plan(planner, plan, 1);
            *slot = (struct cached_route){key, plan->cost, plan->next};
            work += MISS_WORK;
        }
        plan->cost = slot->cost;
        plan->next = slot->next;
    }
    return work;
}
