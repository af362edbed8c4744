#ifndef SUPPORT_EQUAL_H
#define SUPPORT_EQUAL_H

#include "level/level.h"

#include <string.h>

/* Whether two levels have the same header and tiles, whatever their formats. */
static inline bool level_equal(const struct level *first, const struct level *second)
{
    for (int text = 0; text < LEVEL_TEXT_COUNT; text++) {
        const char *one = first->texts[text], *other = second->texts[text];
        if (strcmp(one ? one : "", other ? other : "") != 0)
            return false;
    }
    return first->width == second->width && first->height == second->height &&
           memcmp(first->numbers, second->numbers, sizeof first->numbers) == 0 &&
           memcmp(first->tiles, second->tiles, (size_t)first->width * first->height) == 0;
}

#endif
