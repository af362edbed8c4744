#include "bench/planner_maps.h"

#include "base/memory.h"
#include "base/text.h"
#include "level/format/pack.h"
#include "level/generate/generate.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void add_map(struct bench_maps *maps, struct bench_map map)
{
    maps->items = memory_resize(maps->items, maps->count + 1, sizeof map);
    maps->items[maps->count++] = map;
}

/* The peers are given neither terrain nor portals. */
static struct grid *plain_grid(struct level *level)
{
    for (char *tile = level->tiles; tile < level->tiles + level->width * level->height; tile++)
        *tile = tile_has(tile_kind_of(*tile), TILE_IS_SOLID) ? '#' : '.';
    return level_grid(level);
}

static bool read_map(struct bench_maps *large, struct bench_maps *small, const char *path,
                     struct error *error)
{
    struct pack *pack = pack_open(path, "", LEVEL_NEED_MAP, error);
    if (!pack)
        return false;
    struct level_file *file = pack_take(pack, 0);
    bool usable = level_file_usable(file, error);
    if (usable) {
        const char *name = strrchr(path, '/') + 1;
        struct bench_map map = {text_format("%.*s", (int)(strrchr(name, '.') - name), name),
                                text_format("%s.scen", path), plain_grid(file->level)};
        if (access(map.scenario, F_OK) != 0) {
            free(map.scenario);
            map.scenario = NULL;
        }
        add_map(map.grid->width * map.grid->height >= LARGE_MAP_CELLS ? large : small, map);
    }
    level_file_free(file);
    return usable;
}

bool bench_maps_read(struct bench_maps *large, struct bench_maps *small, const char *folder,
                     struct error *error)
{
    char *pattern = text_format("%s/*.map", folder);
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    bool usable = true;
    for (size_t i = 0; usable && i < found.gl_pathc; i++)
        usable = read_map(large, small, found.gl_pathv[i], error);
    globfree(&found);
    free(pattern);
    return usable && (large->count || error_set(error, "%s has no .map file of at least %d cells",
                                                folder, LARGE_MAP_CELLS));
}

void bench_maps_generate(struct bench_maps *maps, int width, int height, bool plain)
{
    for (enum generate_kind kind = 0; kind < GENERATE_KIND_COUNT; kind++) {
        struct level *level = level_generate((struct recipe){kind, width, height, 1, 5});
        add_map(maps, (struct bench_map){
                          text_format("%s %dx%d", generate_kind_names[kind], width, height), NULL,
                          plain ? plain_grid(level) : level_grid(level)});
        level_free(level);
    }
}

void bench_maps_release(struct bench_maps *maps)
{
    for (size_t i = 0; i < maps->count; i++) {
        free(maps->items[i].name);
        free(maps->items[i].scenario);
        grid_free(maps->items[i].grid);
    }
    free(maps->items);
}
