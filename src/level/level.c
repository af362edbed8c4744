/* A level's memory, and what is found by looking over its whole map. */
#include "level/level.h"

#include "base/memory.h"
#include "base/text.h"
#include "level/header.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

struct level *level_new(int width, int height)
{
    struct level *level = memory_new(1, sizeof *level);
    level->width = width;
    level->height = height;
    level->tiles = memset(memory_resize(nullptr, level_area(level), 1), '.', level_area(level));
    for (int number = 0; number < LEVEL_NUMBER_COUNT; number++)
        level->numbers[number] = header_keys[LEVEL_TEXT_COUNT + number].fallback;
    return level;
}

struct level *level_copy(const struct level *level)
{
    struct level *copy = memory_copy(level, 1, sizeof *level);
    copy->tiles = memory_copy(level->tiles, level_area(level), 1);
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

bool level_find(const struct level *level, enum tile_kind kind, struct point *place)
{
    size_t searched = level_area(level);
    for (char symbol = tile_types[kind].first; symbol <= tile_types[kind].last; symbol++) {
        const char *tile = memchr(level->tiles, symbol, searched);
        if (tile) {
            searched = (size_t)(tile - level->tiles);
            *place = level_place(level, tile - level->tiles);
        }
    }
    return searched < level_area(level);
}

bool level_find_portal(const struct level *level, char digit, struct point ends[2])
{
    const char *rest = level->tiles;
    for (int end = 0; end < 2; end++) {
        rest = memchr(rest, digit, level_area(level) - (size_t)(rest - level->tiles));
        if (!rest)
            return false;
        ends[end] = level_place(level, rest++ - level->tiles);
    }
    return true;
}

struct grid *level_grid(const struct level *level)
{
    uint8_t cost_of[UCHAR_MAX + 1];
    for (int symbol = 0; symbol <= UCHAR_MAX; symbol++)
        cost_of[symbol] = tile_types[tile_kind_of((char)symbol)].cost;
    size_t cells = level_area(level);
    const unsigned char *tiles = (const unsigned char *)level->tiles;
    uint8_t *costs = memory_resize(nullptr, cells, 1);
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

void level_flood(struct level *level, int cell, char symbol)
{
    char *tiles = level->tiles, old = tiles[cell];
    int width = level->width, count = width * level->height;
    struct int_list pending = {};
    tiles[cell] = symbol;
    for (int_list_add(&pending, cell); old != symbol && pending.count;) {
        int i = pending.items[--pending.count], x = i % width;
        const int sides[] = {x ? i - 1 : -1, x + 1 < width ? i + 1 : -1, i - width, i + width};
        for (size_t side = 0; side < COUNT_OF(sides); side++)
            if (sides[side] >= 0 && sides[side] < count && tiles[sides[side]] == old) {
                tiles[sides[side]] = symbol;
                int_list_add(&pending, sides[side]);
            }
    }
    free(pending.items);
}

bool *inside_find(const struct level *level, inside_wall_test *is_wall, const void *context,
                  const struct point *also, int also_count)
{
    struct level *mask = level_new(level->width, level->height);
    struct int_list seeds = {};
    for (int y = 0, i = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++, i++)
            if (is_wall(context, x, y))
                mask->tiles[i] = '#';
            else if (level->tiles[i] != '.' &&
                     !tile_has(tile_kind_of(level->tiles[i]), TILE_IS_SOLID))
                int_list_add(&seeds, i);
    for (int i = 0; i < also_count; i++)
        int_list_add(&seeds, also[i].y * level->width + also[i].x);
    for (size_t i = 0; i < seeds.count; i++)
        if (mask->tiles[seeds.items[i]] == '.')
            level_flood(mask, seeds.items[i], '*');
    bool *inside = seeds.count ? memory_new(level_area(level), sizeof *inside) : nullptr;
    for (size_t i = 0; inside && i < level_area(level); i++)
        inside[i] = mask->tiles[i] == '*';
    free(seeds.items);
    level_free(mask);
    return inside;
}
