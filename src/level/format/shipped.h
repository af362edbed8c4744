/* The levels built into the program, from levels/campaign, levels/lessons and levels/puzzles. */
#ifndef LEVEL_FORMAT_SHIPPED_H
#define LEVEL_FORMAT_SHIPPED_H

#include "level/format/read.h"

enum shipped_group { SHIPPED_CAMPAIGN, SHIPPED_LESSON, SHIPPED_PUZZLE };

struct shipped_level {
    const char *name; /* "first-scent" for 01-first-scent.maze */
    enum shipped_group group;
    const char *bytes; /* with a NUL after them */
    size_t size;
};

/* Group by group, each in the order of its numbers. A NULL name ends the list. */
extern const struct shipped_level shipped_levels[];

/* The level of that name, or NULL. */
const struct shipped_level *shipped_find(const char *name);

/* How many levels a group has, and the one at `index` within it, from 0, or NULL. */
int shipped_count(enum shipped_group group);
const struct shipped_level *shipped_at(enum shipped_group group, int index);

/* As level_read(). */
struct level_file *shipped_read(const struct shipped_level *shipped, enum level_need need);

#endif
