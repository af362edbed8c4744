/* The time, for deadlines and measurements. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <stdint.h>
#include <time.h>

#define CLOCK_MILLISECOND INT64_C(1000000)
#define CLOCK_ONE_SECOND INT64_C(1000000000)

/* Nanoseconds on a clock that never goes back. */
static inline int64_t clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * CLOCK_ONE_SECOND + now.tv_nsec;
}

#endif
