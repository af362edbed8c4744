/*
 * Doors, gates and what opens them. Locks may go anywhere. The level stays winnable because each
 * key, and the lever, is then put where the fox can get to with only the earlier ones.
 */
#include "level/generate/placement.h"

#include <string.h>

enum { VAULT_CELLS = 72, VAULT_DOORS = 3, VAULT_DEPTH = 2, VAULT_TRIES = 24, START_CLEARANCE = 5 };

struct vault {
    struct point cells[VAULT_CELLS], doors[VAULT_DOORS];
    int depths[VAULT_CELLS];
    int cell_count, door_count;
};

static bool is_among(const struct point *places, int count, struct point place)
{
    for (int i = 0; i < count; i++)
        if (places[i].x == place.x && places[i].y == place.y)
            return true;
    return false;
}

static bool is_far_floor(const struct placement *placement, struct point place)
{
    return placement_is_floor(placement, place) &&
           placement_distance(placement, place) >= START_CLEARANCE;
}

/* Grows a vault from its first cell until passages close it in. False if it would be too large. */
static bool grow_vault(const struct placement *placement, struct vault *vault)
{
    for (int next = 0; next < vault->cell_count; next++) {
        for (int side = 0; side < 4; side++) {
            struct point place = level_step(vault->cells[next], side, 1);
            if (level_at(placement->level, place) == '#' ||
                is_among(vault->cells, vault->cell_count, place) ||
                is_among(vault->doors, vault->door_count, place))
                continue;
            bool is_door =
                vault->depths[next] >= VAULT_DEPTH && placement_is_passage(placement, place);
            if (!is_far_floor(placement, place) ||
                (is_door ? vault->door_count == VAULT_DOORS : vault->cell_count == VAULT_CELLS))
                return false;
            if (is_door) {
                vault->doors[vault->door_count++] = place;
            } else {
                vault->depths[vault->cell_count] = vault->depths[next] + 1;
                vault->cells[vault->cell_count++] = place;
            }
        }
    }
    return true;
}

/* Shuts a prize in, behind doors or gates. */
static bool add_vault(struct placement *placement, char prize, char lock)
{
    for (int attempt = 0; attempt < VAULT_TRIES; attempt++) {
        struct vault vault = {.cell_count = 1};
        if (!placement_choose(placement, is_far_floor, 2, vault.cells))
            return false;
        if (!grow_vault(placement, &vault))
            continue;
        placement_put(placement, vault.cells[0], prize);
        for (int i = 0; i < vault.door_count; i++)
            placement_paint(placement, vault.doors[i], lock);
        return true;
    }
    return false;
}

/* An alcove in rock so thick that a second one can be dug behind it. */
static bool is_deep_alcove(const struct placement *placement, struct point place)
{
    if (!placement_is_alcove(placement, place))
        return false;
    int side = placement_alcove_side(placement, place);
    struct point behind = level_step(place, side, -1);
    return level_at(placement->level, behind) == '#' && !level_ways_out(placement->level, behind) &&
           (!placement->is_mirrored || placement_mirror(placement, behind).x - behind.x >= 3);
}

/* Returns whether the exit got its door. A tiny level may get no exit, and is won at its gems. */
static bool add_exit(struct placement *placement, bool wants_door)
{
    struct point place;
    if (wants_door && placement_choose(placement, is_deep_alcove, 12, &place)) {
        placement_put(placement, level_step(place, placement_alcove_side(placement, place), -1),
                      '>');
        placement_paint(placement, place, 'A');
        return true;
    }
    if (wants_door && add_vault(placement, '>', 'A'))
        return true;
    placement_add(placement, placement_is_alcove, 12, '>');
    return false;
}

static void remove_all(struct level *level, char symbol)
{
    char *end = level->tiles + level->width * level->height;
    for (char *tile = level->tiles; (tile = memchr(tile, symbol, (size_t)(end - tile)));)
        *tile = '.';
}

/* A lever stands in an alcove, so that the fox never works it by merely passing. */
static bool add_opener(struct placement *placement, int lock)
{
    if (lock == LOCK_GATES)
        return placement->level->numbers[LEVEL_GATE_TIMER] ||
               placement_add(placement, placement_is_alcove, 3, '/');
    return placement_add(placement, placement_is_floor, 8,
                         (char)(tile_types[TILE_KEY].first + lock));
}

static char symbol_of(int lock)
{
    return (char)(lock == LOCK_GATES ? '=' : tile_types[TILE_DOOR].first + lock);
}

void placement_add_locks(struct placement *placement, int doors, int gates)
{
    bool is_used[LOCK_COUNT] = {[LOCK_GATES] = gates > 0};
    is_used[0] = add_exit(placement, doors > 0);
    for (int lock = 1; lock < doors; lock++)
        is_used[lock] = add_vault(placement, '*', symbol_of(lock));
    for (int i = 0; i < gates; i++)
        add_vault(placement, '*', symbol_of(LOCK_GATES));
    if (!doors && !gates)
        return;

    struct reach *reach = reach_new(placement->level, placement->start);
    placement->within = reach;
    for (int lock = LOCK_COUNT - 1; lock >= 0; lock--) {
        if (!is_used[lock])
            continue;
        bool has_opener = add_opener(placement, lock);
        if (lock > 0)
            reach_unlock(reach, lock);
        if (!has_opener)
            remove_all(placement->level, symbol_of(lock));
    }
    placement->within = NULL;
    reach_free(reach);
}

bool placement_is_thin_wall(const struct placement *placement, struct point place)
{
    if (level_at(placement->level, place) != '#' || !placement_is_passage(placement, place))
        return false;
    for (int side = 0; side < 4; side++) {
        struct point next = level_step(place, side, 1);
        if (level_at(placement->level, next) == '#' ? level_ways_out(placement->level, next) > 2
                                                    : !placement_is_floor(placement, next))
            return false;
    }
    return true;
}

void placement_add_short_cuts(struct placement *placement, int count)
{
    struct level *level = placement->level;
    struct point place;
    if (!level->numbers[LEVEL_GATE_TIMER] && !level_find(level, TILE_LEVER, &place) &&
        !level_find(level, TILE_TRIPWIRE, &place))
        return;
    for (int i = 0;
         i < count && placement_add(placement, placement_is_thin_wall, 4, i % 2 ? '=' : '_'); i++)
        continue;
    if (!level_find(level, TILE_GATE_SHUT, &place) && !level_find(level, TILE_GATE_OPEN, &place)) {
        remove_all(level, '/');
        remove_all(level, '^');
        level->numbers[LEVEL_GATE_TIMER] = 0;
    }
}
