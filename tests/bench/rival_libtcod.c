/* libtcod's A*, with one map and one path object kept for all queries. */
#include "bench/rivals.h"

#include <libtcod/fov.h>
#include <libtcod/path.h>

static TCOD_map_t cells;
static TCOD_path_t path;

static void set_cost(struct hounded_point cell, int cost)
{
    TCOD_map_set_properties(cells, cell.x, cell.y, true, cost);
}

static void begin(const struct bench_map *map, int moves)
{
    (void)moves;
    cells = TCOD_map_new(map->width, map->height);
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            set_cost((struct hounded_point){x, y}, map->costs[y * map->width + x]);
    path = TCOD_path_new_using_map(cells, 0);
}

static void plan(struct hounded_query *query, int count)
{
    (void)count;
    bool found = TCOD_path_compute(path, query->from.x, query->from.y, query->to.x, query->to.y);
    query->cost = found ? TCOD_path_size(path) : -1;
}

static void end(void)
{
    TCOD_path_delete(path);
    TCOD_map_delete(cells);
}

const struct racer rival_libtcod = {"libtcod", begin, set_cost, plan, end};
