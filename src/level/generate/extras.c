#include "level/generate/extras.h"

#include "level/generate/placement.h"

enum { CANDIDATES = 4 };

static bool is_far_floor(const struct placement *placement, struct point place)
{
    const struct level *level = placement->level;
    return placement_is_floor(placement, place) &&
           placement_distance(placement, place) >= (level->width + level->height) / 4;
}

static void add_portal_pair(struct placement *placement)
{
    const struct tile_type *type = &tile_types[TILE_PORTAL];
    struct point ends[2];
    char digit = type->first;
    while (digit <= type->last && level_find_portal(placement->level, digit, ends))
        digit++;
    if (digit > type->last || !placement_choose(placement, placement_is_alcove, CANDIDATES, ends))
        return;
    placement_put(placement, ends[0], digit);
    if (!placement_add(placement, placement_is_alcove, CANDIDATES, digit))
        placement_paint(placement, ends[0], '#');
}

void extras_add(struct level *level, uint64_t seed, enum tile_kind kind, int count)
{
    struct placement placement = {level, .random = random_start(seed, tile_types[kind].first)};
    level_find(level, TILE_PLAYER, &placement.start);
    placement_test *test = tile_has(kind, TILE_IS_PUSHED) ? placement_is_thin_wall
                           : tile_is_enemy(kind)          ? is_far_floor
                                                          : placement_is_floor;
    for (int i = 0; i < count; i++)
        if (tile_has(kind, TILE_CARRIES))
            add_portal_pair(&placement);
        else
            placement_add(&placement, test, CANDIDATES, tile_types[kind].first);
}
