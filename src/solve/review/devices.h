/* The devices that a fox can turn against the pack, and a level with one of them taken away. */
#ifndef SOLVE_REVIEW_DEVICES_H
#define SOLVE_REVIEW_DEVICES_H

#include "level/level.h"

enum device {
    DEVICE_BARRICADE,
    DEVICE_HORN,
    DEVICE_LEVER,
    DEVICE_PORTAL,
    DEVICE_KEY,
    DEVICE_BALE,
    DEVICE_TRIPWIRE,
    DEVICE_COUNT,
};

const char *device_name(enum device device);

/* Leaves a level no barricades, or floor for each tile of a device. Doors and gates stay. */
void device_remove(struct level *level, enum device device);

/* A copy with the device removed, which the caller frees. NULL if the level does not have it. */
struct level *device_take_away(const struct level *level, enum device device);

#endif
