/* The generators' ground plans. Private to level/generate/. */
#ifndef LEVEL_GENERATE_CARVE_H
#define LEVEL_GENERATE_CARVE_H

#include "base/random.h"
#include "level/level.h"

/*
 * Each is given a level of solid wall with odd sides of 5 or more. It carves one connected area of
 * floor and leaves the border whole.
 */
void carve_perfect(struct level *level, struct random *random);
void carve_braid(struct level *level, struct random *random);
void carve_rooms(struct level *level, struct random *random);
void carve_caves(struct level *level, struct random *random);

/* Left and right mirror each other. The middle column and row are the axes of any pen. */
void carve_arena(struct level *level, struct random *random);

/* An arena that is large enough has a pen for the enemies, this many cells to each side. */
enum { CARVE_PEN_REACH = 2 };
bool carve_has_pen(int width, int height);

/* Sets a rectangle, given by two opposite corners. */
void carve_fill(struct level *level, struct point from, struct point to, char symbol);

static inline int carve_between(struct random *random, int least, int most)
{
    return least + random_below(random, most - least + 1);
}

#endif
