#include "level/inside.h"

#include "base/memory.h"

#include <stdlib.h>

bool *inside_find(const struct level *level, inside_wall_test *is_wall, const void *context,
                  const struct point *also, int also_count)
{
    int width = level->width, count = width * level->height;
    bool *inside = memory_new(count, sizeof *inside), *open = memory_new(count, sizeof *open);
    struct int_list waiting = {0};
    for (int y = 0, i = 0; y < level->height; y++)
        for (int x = 0; x < width; x++, i++) {
            open[i] = !is_wall(context, x, y);
            if (open[i] && level->tiles[i] != '.' &&
                !tile_has(tile_kind_of(level->tiles[i]), TILE_IS_SOLID))
                int_list_add(&waiting, i);
        }
    for (int i = 0; i < also_count; i++)
        int_list_add(&waiting, also[i].y * width + also[i].x);
    bool has_any = waiting.count > 0;
    while (waiting.count > 0) {
        int i = waiting.items[--waiting.count], x = i % width;
        if (!open[i])
            continue;
        open[i] = false;
        inside[i] = true;
        const int sides[] = {i - width, i + width, x ? i - 1 : -1, x + 1 < width ? i + 1 : -1};
        for (size_t side = 0; side < COUNT_OF(sides); side++)
            if (sides[side] >= 0 && sides[side] < count && open[sides[side]])
                int_list_add(&waiting, sides[side]);
    }
    free(waiting.items);
    free(open);
    if (has_any)
        return inside;
    free(inside);
    return NULL;
}
