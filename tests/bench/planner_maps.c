/* Reads or generates the benchmark's maps. */
#include "bench/planner_maps.h"

#include "base/file.h"
#include "base/memory.h"
#include "level/format/pack.h"
#include "level/generate/generate.h"

#include <fnmatch.h>

enum { LEAST_LARGE_CELLS = 128 * 128, MOST_DUNGEON_CELLS = 200 * 200, LEAST_FLOOR = 500 };

static void add_map(struct map_list *maps, struct named_map map)
{
    maps->items = memory_resize(maps->items, maps->count + 1, sizeof map);
    maps->items[maps->count++] = map;
}

static struct grid *plain_grid(struct level *level)
{
    for (char *tile = level->tiles; tile < level->tiles + level->width * level->height; tile++)
        *tile = tile_has(tile_kind_of(*tile), TILE_IS_SOLID) ? '#' : '.';
    return level_grid(level);
}

static char *stem_of(const char *path)
{
    const char *name = file_base_name(path);
    return text_format("%.*s", (int)(file_extension(name) - name), name);
}

/* By the names that the MovingAI collection gives them. */
static bool is_synthetic(const char *name)
{
    return !fnmatch("maze*", name, 0) || !fnmatch("random*", name, 0) ||
           !fnmatch("*room*", name, 0);
}

/* A chase needs room, and would look for ever for two cells with a route between them. */
static bool has_floor(const struct grid *grid)
{
    int joined = 0;
    for (int cell = 0; cell < grid->cell_count; cell++)
        joined += grid->exits[cell] != 0;
    return joined >= LEAST_FLOOR;
}

static bool read_map(struct map_list *sets, const char *path, struct error *error)
{
    struct pack *pack = pack_open(path, "", LEVEL_NEED_MAP, error);
    if (!pack)
        return false;
    struct level_file *file = pack_take(pack, 0);
    struct grid *grid = level_file_usable(file, error) ? plain_grid(file->level) : nullptr;
    level_file_free(file);
    if (!grid)
        return false;
    bool usable = has_floor(grid);
    if (usable && grid->width * grid->height <= MOST_DUNGEON_CELLS)
        add_map(&sets[MAPS_DUNGEONS], (struct named_map){stem_of(path), .grid = grid_copy(grid)});
    if (usable && grid->width * grid->height >= LEAST_LARGE_CELLS)
        add_map(&sets[is_synthetic(file_base_name(path)) ? MAPS_SYNTHETIC : MAPS_REAL],
                (struct named_map){stem_of(path), .grid = grid_copy(grid)});
    grid_free(grid);
    return usable || error_set(error, "%s has under %d cells to chase over", path, LEAST_FLOOR);
}

bool maps_read(struct map_list sets[MAP_SET_COUNT], const char *folder, struct error *error)
{
    struct text_list paths = {};
    bool usable = file_list(folder, &paths, error), found = false;
    for (size_t i = 0; usable && i < paths.count; i++) {
        const char *path = paths.items[i];
        if (!strcmp(file_extension(path), ".map")) {
            usable = found = read_map(sets, path, error);
        } else if (!strcmp(file_extension(path), ".patch")) {
            add_map(&sets[MAPS_SCENARIOS],
                    (struct named_map){stem_of(path), .path = text_format("%s", path)});
            found = true;
        }
    }
    text_list_clear(&paths);
    return usable && (found || error_set(error, "%s has no .map or .patch file", folder));
}

void maps_generate(struct map_list sets[MAP_SET_COUNT], enum map_set set, int width, int height)
{
    for (enum generate_kind kind = 0; kind < GENERATE_KIND_COUNT; kind++) {
        struct level *level = level_generate((struct recipe){kind, width, height, 1, 5});
        add_map(
            &sets[set],
            (struct named_map){text_format("%s %dx%d", generate_kind_names[kind], width, height),
                               .grid = set == MAPS_LEVELS ? level_grid(level) : plain_grid(level)});
        level_free(level);
    }
}

void maps_release(struct map_list sets[MAP_SET_COUNT])
{
    for (struct map_list *maps = sets; maps < sets + MAP_SET_COUNT; maps++) {
        for (size_t i = 0; i < maps->count; i++) {
            free(maps->items[i].name);
            free(maps->items[i].path);
            grid_free(maps->items[i].grid);
        }
        free(maps->items);
    }
}
