/*
 * Makes puzzles, each proven by the exact solver. Its effort is counted in positions and its
 * arithmetic is exact, so a recipe gives the same puzzle on every machine.
 */
#ifndef SOLVE_PUZZLE_GENERATE_H
#define SOLVE_PUZZLE_GENERATE_H

#include "level/generate/generate.h"

struct puzzle_recipe {
    uint64_t seed;
    int difficulty;    /* from 1 to GENERATE_MAX_DIFFICULTY */
    int width, height; /* the most that it may take, from GENERATE_MIN_SIDE; 0 for any */
};

/*
 * A named puzzle whose par is its fewest moves. Without its enemies it takes at most half as many
 * or cannot be won. Without any one other piece, or with a hound for a lurcher or a warden, its par
 * is wrong. It is neither tie-bound nor a plain lap. It never fails, and takes up to about a
 * second. The caller frees it.
 */
struct level *puzzle_generate(struct puzzle_recipe recipe);

/* The same as a .maze file, with blanks outside its walls. The caller frees it. */
char *puzzle_generate_text(struct puzzle_recipe recipe);

#endif
