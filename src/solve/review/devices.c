#include "solve/review/devices.h"

#include "level/header.h"

/* A barricade is carried, and is no tile. */
static const enum tile_kind tiles[DEVICE_COUNT] = {
    [DEVICE_HORN] = TILE_HORN, [DEVICE_LEVER] = TILE_LEVER, [DEVICE_PORTAL] = TILE_PORTAL,
    [DEVICE_KEY] = TILE_KEY,   [DEVICE_BALE] = TILE_BALE,   [DEVICE_TRIPWIRE] = TILE_TRIPWIRE,
};

const char *device_name(enum device device)
{
    return device == DEVICE_BARRICADE ? "barricade" : tile_types[tiles[device]].name;
}

void device_remove(struct level *level, enum device device)
{
    if (device == DEVICE_BARRICADE) {
        header_set_number(level, LEVEL_BARRICADES, 0);
        return;
    }
    for (int cell = 0; cell < level->width * level->height; cell++)
        if (tile_kind_of(level->tiles[cell]) == tiles[device])
            level->tiles[cell] = '.';
}

struct level *device_take_away(const struct level *level, enum device device)
{
    struct point place;
    if (device == DEVICE_BARRICADE ? !level->numbers[LEVEL_BARRICADES]
                                   : !level_find(level, tiles[device], &place))
        return NULL;
    struct level *copy = level_copy(level);
    device_remove(copy, device);
    return copy;
}
