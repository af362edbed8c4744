/* What gcc and clang add to C11, and plain C for other compilers, which the library must suit. */
#ifndef BASE_COMPILER_H
#define BASE_COMPILER_H

#include <stdint.h>

#ifdef __GNUC__

/* For the innermost loops, of which a copy is compiled for each constant argument. */
#define HOT static inline __attribute__((always_inline))
/* For the slow half of an inline function in a header. */
#define COLD static __attribute__((noinline, unused))
#define NEVER_NULL __attribute__((returns_nonnull))
#define RARELY(condition) __builtin_expect((condition), 0)
#define PREFETCH(address) __builtin_prefetch(address)
/* Stands before a loop over the directions. */
#define UNROLLED _Pragma("GCC unroll 9")

static inline int bits_count(uint64_t bits)
{
    return __builtin_popcountll(bits);
}

/* The place of the lowest bit that is set. One must be. */
static inline int bits_lowest(uint64_t bits)
{
    return __builtin_ctzll(bits);
}

#else

#define HOT static inline
#define COLD static inline
#define NEVER_NULL
#define RARELY(condition) (condition)
#define PREFETCH(address) (void)(address)
#define UNROLLED

/* Adds up the bits in pairs, then in fours, then in bytes. */
static inline int bits_count(uint64_t bits)
{
    bits -= bits >> 1 & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    return (int)(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
}

static inline int bits_lowest(uint64_t bits)
{
    return bits_count(~bits & (bits - 1));
}

#endif

/* The model spares a shared library a call to the dynamic loader at each use. */
#if defined __GNUC__ && defined __GLIBC__
#define THREAD_LOCAL __attribute__((tls_model("initial-exec"))) _Thread_local
#else
#define THREAD_LOCAL _Thread_local
#endif

#endif
