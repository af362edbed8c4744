#include "game/route_cache.h"

#include "base/memory.h"
#include "base/random.h"
#include "game/board.h"

enum {
    SLOT_COUNT = 1 << 17,
    MISS_WORK = 24, /* a call of the planner, beyond its expansions */
};

/* A newer route takes over the slot of an older one. */
struct route_cache {
    struct cached_route {
        uint64_t key;
        int64_t cost;
        int next;
    } slots[SLOT_COUNT];
};

struct route_cache *route_cache_new(void)
{
    return memory_new(1, sizeof(struct route_cache));
}

void route_cache_plan(struct game *game)
{
    for (int i = 0; i < game->plan_count; i++) {
        struct plan *plan = &game->plans[i];
        uint64_t ends = (uint64_t)plan->from << 32 | (uint64_t)plan->to;
        uint64_t key = random_mix(ends) ^ game->board->grid_hash;
        struct cached_route *slot = &game->route_cache->slots[key % SLOT_COUNT];
        if (slot->key != key) {
            planner_plan(game->planner, plan, 1);
            *slot = (struct cached_route){key, plan->cost, plan->next};
            game->work += MISS_WORK;
        }
        plan->cost = slot->cost;
        plan->next = slot->next;
    }
}
