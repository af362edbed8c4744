/* The lines of JSON that a learner's programs are sent. docs/programs.md lists their fields. */
#ifndef LEARNER_QUESTION_H
#define LEARNER_QUESTION_H

#include "game/game.h"

#include <stdio.h>

/* The map as a fox's program has been told it. Starts as {0}; the caller frees `tiles`. */
struct told_map {
    char *tiles;   /* by cell */
    uint64_t sign; /* differs whenever a tile may */
};

/* For a fox: the state, with the map and the rules the first time, and later what has changed. */
void question_write_state(FILE *stream, const struct game *game, struct told_map *told);

/* For a heuristic. */
void question_write_target(FILE *stream, const struct grid *grid, int moves, int target);

#endif
