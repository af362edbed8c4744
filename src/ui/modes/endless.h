/* What an endless run carries from one maze to the next. */
#ifndef UI_MODES_ENDLESS_H
#define UI_MODES_ENDLESS_H

#include "game/game.h"

/* Zero it to start. */
struct endless {
    int mazes; /* won so far */
    int64_t points;
    int lives; /* to start the next maze with, once one has been won */
};

/* The generator's difficulty for the next maze. */
int endless_difficulty(const struct endless *run);

/* Sets the next maze's header to give the run's lives, or the fewest that the difficulty allows. */
void endless_carry_lives(const struct endless *run, struct level *level,
                         enum difficulty difficulty);

/* Takes the score and the lives with which a maze was won. */
void endless_note_win(struct endless *run, int points, int lives);

#endif
