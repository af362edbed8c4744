/* Arithmetic that C lacks. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

static inline int smaller(int first, int second)
{
    return first < second ? first : second;
}

static inline int larger(int first, int second)
{
    return first > second ? first : second;
}

/* The number from `least` to `most` that is nearest to `value`. `least` is not above `most`. */
static inline int clamp(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

#endif
