/* Look-ups in the list that scripts/embed-levels writes at build time. */
#include "level/format/shipped.h"

#include <string.h>

const struct shipped_level *shipped_find(const char *name)
{
    for (const struct shipped_level *shipped = shipped_levels; shipped->name; shipped++)
        if (strcmp(shipped->name, name) == 0)
            return shipped;
    return NULL;
}

int shipped_count(enum shipped_group group)
{
    int count = 0;
    for (const struct shipped_level *shipped = shipped_levels; shipped->name; shipped++)
        count += shipped->group == group;
    return count;
}

const struct shipped_level *shipped_at(enum shipped_group group, int index)
{
    for (const struct shipped_level *shipped = shipped_levels; shipped->name; shipped++)
        if (shipped->group == group && index-- == 0)
            return shipped;
    return NULL;
}

struct level_file *shipped_read(const struct shipped_level *shipped, enum level_need need)
{
    return level_read(shipped->name, shipped->bytes, shipped->size, need);
}
