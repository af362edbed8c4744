/* SplitMix64: the same numbers on every machine, from a state that is copied by assignment. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

struct random {
    uint64_t state;
};

/* Scrambles 64 bits one to one. It also serves as a hash. */
static inline uint64_t random_mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

/* One seed gives any number of independent streams. */
static inline struct random random_start(uint64_t seed, uint64_t stream)
{
    return (struct random){random_mix(random_mix(seed) + stream)};
}

static inline uint64_t random_next(struct random *random)
{
    return random_mix(random->state += 0x9e3779b97f4a7c15U);
}

/* A number from 0 to `limit` - 1. `limit` is positive. */
static inline int random_below(struct random *random, int limit)
{
    return (int)(((random_next(random) >> 32) * (uint64_t)limit) >> 32);
}

#endif
