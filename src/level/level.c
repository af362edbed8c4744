#include "level/level.h"

#include "base/memory.h"
#include "base/text.h"
#include "level/header.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static size_t area(const struct level *level)
{
    return (size_t)level->width * (size_t)level->height;
}

struct level *level_new(int width, int height)
{
    struct level *level = memory_new(1, sizeof *level);
    level->width = width;
    level->height = height;
    level->tiles = memset(memory_resize(NULL, area(level), 1), '.', area(level));
    for (int number = 0; number < LEVEL_NUMBER_COUNT; number++)
        level->numbers[number] = header_keys[LEVEL_TEXT_COUNT + number].fallback;
    return level;
}

struct level *level_copy(const struct level *level)
{
    struct level *copy = memory_copy(level, 1, sizeof *level);
    copy->tiles = memory_copy(level->tiles, area(level), 1);
    for (int text = 0; text < LEVEL_TEXT_COUNT; text++)
        if (level->texts[text])
            copy->texts[text] = text_format("%s", level->texts[text]);
    return copy;
}

void level_free(struct level *level)
{
    if (!level)
        return;
    for (int text = 0; text < LEVEL_TEXT_COUNT; text++)
        free(level->texts[text]);
    free(level->tiles);
    free(level);
}

static struct point place_of(const struct level *level, const char *tile)
{
    int index = (int)(tile - level->tiles);
    return (struct point){index % level->width, index / level->width};
}

bool level_find(const struct level *level, enum tile_kind kind, struct point *place)
{
    size_t searched = area(level);
    for (char symbol = tile_types[kind].first; symbol <= tile_types[kind].last; symbol++) {
        const char *tile = memchr(level->tiles, symbol, searched);
        if (tile) {
            searched = (size_t)(tile - level->tiles);
            *place = place_of(level, tile);
        }
    }
    return searched < area(level);
}

bool level_find_portal(const struct level *level, char digit, struct point ends[2])
{
    const char *rest = level->tiles;
    for (int end = 0; end < 2; end++) {
        rest = memchr(rest, digit, area(level) - (size_t)(rest - level->tiles));
        if (!rest)
            return false;
        ends[end] = place_of(level, rest++);
    }
    return true;
}

struct grid *level_grid(const struct level *level)
{
    uint8_t cost_of[UCHAR_MAX + 1];
    for (int symbol = 0; symbol <= UCHAR_MAX; symbol++)
        cost_of[symbol] = tile_types[tile_kind_of((char)symbol)].cost;
    size_t cells = area(level);
    const unsigned char *tiles = (const unsigned char *)level->tiles;
    uint8_t *costs = memory_resize(NULL, cells, 1);
    for (size_t i = 0; i < cells; i++)
        costs[i] = cost_of[tiles[i]];
    struct grid *grid = grid_new(level->width, level->height, costs);
    free(costs);

    const struct tile_type *portal = &tile_types[TILE_PORTAL];
    struct point ends[2];
    for (char digit = portal->first; digit <= portal->last; digit++)
        if (level_find_portal(level, digit, ends))
            grid_add_portal(grid, grid_cell(grid, ends[0].x, ends[0].y),
                            grid_cell(grid, ends[1].x, ends[1].y));
    return grid;
}
