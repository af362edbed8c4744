/* A puzzle's spare pieces: those without which its fewest moves are the same. */
#ifndef SOLVE_REVIEW_PIECES_H
#define SOLVE_REVIEW_PIECES_H

#include "solve/puzzle.h"
#include "solve/review/review.h"

/* As puzzle_solve_level(), with these options. The positions seen are taken from `*budget`. */
struct puzzle_answer pieces_solve(const struct level *level, struct game_options options,
                                  int *budget);

/* Marks them in the review of a puzzle that has been won. Each is judged with the rest in place. */
void pieces_mark_spare(struct review *review, const struct level *level,
                       struct game_options options);

#endif
