/* What an endless run carries from one maze to the next. */
#ifndef UI_MODES_ENDLESS_H
#define UI_MODES_ENDLESS_H

#include "game/game.h"
#include "ui/modes/perks.h"

enum { ENDLESS_MOST_LIVES = 7 };

/* Zero it to start. */
struct endless {
    int mazes; /* won so far */
    int64_t points;
    int lives; /* to start the next maze with, once one has been won */
    struct perks perks;
};

/* The generator's difficulty for the next maze. */
int endless_difficulty(const struct endless *run);

/* Sets the next maze's header to give the run's lives, or the fewest that the difficulty allows. */
void endless_carry_lives(const struct endless *run, struct level *level,
                         enum difficulty difficulty);

/* Takes the score and the lives with which a maze was won. */
void endless_note_win(struct endless *run, int points, int lives);

/* Takes a perk, by its index, and what a burden pays at once. */
void endless_take(struct endless *run, int perk);

/* Gives a maze that was made from this recipe its traps, its bounty and the run's perks. */
void endless_furnish(const struct endless *run, struct level *level, struct recipe recipe);

#endif
