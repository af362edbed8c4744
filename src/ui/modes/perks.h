/*
 * The boons and burdens of an endless run. Each changes only a maze's tiles and header, so the
 * maze's replay needs nothing else.
 */
#ifndef UI_MODES_PERKS_H
#define UI_MODES_PERKS_H

#include "level/generate/generate.h"

enum { PERK_COUNT = 16, PERK_OFFERS = 3, PERK_BURDEN_BOUNTY = 100 };

struct perk {
    const char *name, *effect;
    bool burden; /* it gives a life at once, and raises the bounty */
    int most;    /* times in one run */
    int subject; /* unless 0: a boon and a burden about the same thing rule each other out */

    /* What it does, each time that it is taken. */
    enum level_number number;
    int change; /* added to that number, which stays at 0 or more */
    enum tile_kind tile;
    int tile_count;
    char from, to; /* every tile `from` becomes `to` */
};

extern const struct perk perk_types[PERK_COUNT];

/* How often each has been taken. Zero it to start. */
struct perks {
    int taken[PERK_COUNT];
};

/* Draws two boons and a burden while they last, or any that are left. Returns how many. */
int perks_offer(const struct perks *perks, uint64_t seed, int offers[PERK_OFFERS]);

void perks_apply(const struct perks *perks, struct level *level, uint64_t seed);

/* Their names, as in "Hedger x2, Flood"; "" for none. The caller frees it. */
char *perks_describe(const struct perks *perks);

#endif
