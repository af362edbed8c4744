/* libtcod's A*, with one map and one path object kept for all queries. */
#include "bench/peers.h"

#include "base/memory.h"

#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <stdlib.h>

struct peer {
    const struct grid *grid;
    uint64_t revision;
    TCOD_map_t map;
    TCOD_path_t path;
};

static void *create(const struct grid *grid, struct planner_settings settings, int hunters,
                    struct error *error)
{
    (void)settings;
    (void)hunters;
    (void)error;
    struct peer peer = {grid, grid->revision, TCOD_map_new(grid->width, grid->height), NULL};
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            TCOD_map_set_properties(peer.map, x, y, true, grid->costs[grid_cell(grid, x, y)]);
    peer.path = TCOD_path_new_using_map(peer.map, 0);
    return memory_copy(&peer, 1, sizeof peer);
}

static void destroy(void *state)
{
    struct peer *peer = state;
    TCOD_path_delete(peer->path);
    TCOD_map_delete(peer->map);
    free(peer);
}

static void plan_routes(void *state, struct plan *plans, int count)
{
    struct peer *peer = state;
    const struct grid *grid = peer->grid;
    const struct grid_change *changes;
    size_t change_count;
    grid_changes_since(grid, peer->revision, &changes, &change_count);
    peer->revision = grid->revision;
    for (size_t i = 0; i < change_count; i++) {
        struct point place = grid_point(grid, changes[i].cell);
        TCOD_map_set_properties(peer->map, place.x, place.y, true, changes[i].after);
    }

    for (struct plan *plan = plans; plan < plans + count; plan++) {
        struct point next = grid_point(grid, plan->from), to = grid_point(grid, plan->to);
        bool found = TCOD_path_compute(peer->path, next.x, next.y, to.x, to.y);
        if (found && !TCOD_path_is_empty(peer->path))
            TCOD_path_get(peer->path, 0, &next.x, &next.y);
        plan->cost = found ? TCOD_path_size(peer->path) * COST_STEP : COST_NO_ROUTE;
        plan->next = grid_cell(grid, next.x, next.y);
    }
}

const struct contender peer_libtcod = {create, destroy, NULL, plan_routes};
