/* The endless run: a series of generated mazes, with a perk to choose after each. */
#ifndef UI_MODES_ENDLESS_H
#define UI_MODES_ENDLESS_H

#include "level/generate/generate.h"
#include "ui/play/career.h"

enum { PERK_COUNT = 16, PERK_OFFERS = 3, PERK_BURDEN_BOUNTY = 100 };

/*
 * A boon or a burden. Each changes only a maze's tiles and header, so the maze's replay needs
 * nothing else.
 */
struct perk {
    const char *name, *effect; /* a '%' in the effect stands for the time of `change` */
    bool burden;               /* it gives a life at once, and raises the bounty */
    int most;                  /* times in one run */
    int subject; /* unless 0: a boon and a burden about the same thing rule each other out */

    /* What it does, each time that it is taken. */
    enum level_number number;
    int change; /* added to that number, which stays at 0 or more */
    enum tile_kind tile;
    int tile_count;
    char from, to; /* every tile `from` becomes `to` */
};

extern const struct perk perk_types[PERK_COUNT];

enum { ENDLESS_MOST_LIVES = 7 };

/* What a run carries from one maze to the next. Zero it to start. */
struct endless {
    int mazes; /* won so far */
    int64_t points;
    int lives;             /* to start the next maze with, once one has been won */
    int taken[PERK_COUNT]; /* how often each perk has been */
    int seed;              /* of the next maze */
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

/* Draws two boons and a burden while they last, or any that are left. Returns how many. */
int endless_offer(const struct endless *run, uint64_t seed, int offers[PERK_OFFERS]);

/* The names of those taken, as in "Hedger x2, Flood"; "" for none. The caller frees it. */
char *endless_describe_perks(const struct endless *run);

/* Plays runs until the player leaves, starting with the offer of one that was left. */
void endless_run(struct career *career);

/* The best run, for the title menu; or "". */
struct phrase endless_progress(const struct career *career);

#endif
