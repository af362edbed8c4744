/* The time, for deadlines and measurements. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <stdint.h>
#include <time.h>

constexpr int64_t CLOCK_MILLISECOND = 1'000'000;
constexpr int64_t CLOCK_ONE_SECOND = 1'000'000'000;

/* Nanoseconds on a clock that never goes back. */
static inline int64_t clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * CLOCK_ONE_SECOND + now.tv_nsec;
}

#endif
