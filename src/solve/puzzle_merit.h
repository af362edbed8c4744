/* What makes a puzzle worth playing, as a number for the generator to climb on. */
#ifndef SOLVE_PUZZLE_MERIT_H
#define SOLVE_PUZZLE_MERIT_H

#include "solve/puzzle.h"

/*
 * Scores a map with a shortest win of it. It rewards length up to `wanted_moves`, hounds that are
 * made to turn back, changes to the map and many positions to go astray in. It punishes laps,
 * waits, walks on which nothing happens, many ways to win, and floor.
 */
int puzzle_merit(const struct level *level, const struct puzzle_answer *win, int wanted_moves);

/* What may stand in for a piece. If one does and the fewest moves stay, the piece is spare. */
const char *puzzle_stand_ins(char piece);

#endif
