/* The checker: what a level's tiles get wrong, found in time linear in its cells. */
#ifndef LEVEL_CHECK_H
#define LEVEL_CHECK_H

#include "level/findings.h"
#include "level/level.h"

/* What a level is wanted for. Each need includes those above it. */
enum level_need {
    LEVEL_NEED_MAP,      /* at most one player, portals in pairs, enemies within their limit */
    LEVEL_NEED_PLAYER,   /* a player */
    LEVEL_NEED_PLAYABLE, /* a way to win: every gem and an exit can be reached */
    LEVEL_NEED_REVIEW,   /* every error and warning of `hounded check`, and the whole summary */
};

struct level_summary {
    int gems, enemies;
    int loops;     /* independent ways round an obstacle, where the fox can go */
    int dead_ends; /* cells with one way out, where the fox can go */
};

/* Adds what stands in the way of `need` to `findings`, by place on the map. */
struct level_summary level_check(const struct level *level, enum level_need need,
                                 struct findings *findings);

#endif
